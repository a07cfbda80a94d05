BEGIN TRANSACTION;
CREATE TABLE wr_absences (
	person TEXT NOT NULL, 
	first_day DATE NOT NULL, 
	last_day DATE NOT NULL, 
	origin TEXT NOT NULL, 
	CONSTRAINT pk_wr_absences PRIMARY KEY (person, first_day, last_day, origin), 
	CONSTRAINT fk_wr_absences_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
INSERT INTO "wr_absences" VALUES('cy','2026-04-20','2026-04-20','');
CREATE TABLE wr_accounts (
	service TEXT NOT NULL, 
	host TEXT NOT NULL, 
	name TEXT NOT NULL, 
	person TEXT NOT NULL, 
	proof TEXT NOT NULL, 
	CONSTRAINT pk_wr_accounts PRIMARY KEY (service, host, name), 
	CONSTRAINT fk_wr_accounts_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
INSERT INTO "wr_accounts" VALUES('email','','ann@example.com','ann','settings');
INSERT INTO "wr_accounts" VALUES('email','','bo@example.com','bo','settings');
INSERT INTO "wr_accounts" VALUES('email','','cy@example.com','cy','settings');
INSERT INTO "wr_accounts" VALUES('slack','','U01','ann','platform');
INSERT INTO "wr_accounts" VALUES('slack','','U02','bo','platform');
INSERT INTO "wr_accounts" VALUES('slack','','U03','cy','platform');
CREATE TABLE wr_agenda (
	errand TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	occasion TEXT NOT NULL, 
	progress TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	attempts INTEGER NOT NULL, 
	CONSTRAINT pk_wr_agenda PRIMARY KEY (errand, subject, occasion)
);
INSERT INTO "wr_agenda" VALUES('plan','payments','','waiting','2026-04-14 08:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('digest','payments','2026-W15','done','2026-04-13 12:30:00.000001',0);
INSERT INTO "wr_agenda" VALUES('digest','payments','2026-W16','waiting','2026-04-20 12:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('draft','ann','2026-W15','done','2026-04-10 16:30:00.000010',0);
INSERT INTO "wr_agenda" VALUES('draft','ann','2026-W16','waiting','2026-04-17 16:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('draft','bo','2026-W15','done','2026-04-10 16:30:00.000010',0);
INSERT INTO "wr_agenda" VALUES('draft','bo','2026-W16','waiting','2026-04-17 16:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('draft','cy','2026-W15','done','2026-04-10 16:30:00.000010',0);
INSERT INTO "wr_agenda" VALUES('draft','cy','2026-W16','waiting','2026-04-17 16:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('mark_old','ann','2026-W15','done','2026-04-10 18:30:00.000050',0);
INSERT INTO "wr_agenda" VALUES('nudge','ann','2026-W15','done','2026-04-10 18:30:00.000016',0);
INSERT INTO "wr_agenda" VALUES('last_call','ann','2026-W15','done','2026-04-13 10:30:00.000001',0);
INSERT INTO "wr_agenda" VALUES('mark_old','bo','2026-W15','done','2026-04-10 18:30:00.000016',0);
INSERT INTO "wr_agenda" VALUES('mark_old','cy','2026-W15','done','2026-04-10 18:30:00.000016',0);
INSERT INTO "wr_agenda" VALUES('nudge','cy','2026-W15','done','2026-04-10 18:30:00.000037',0);
INSERT INTO "wr_agenda" VALUES('last_call','cy','2026-W15','done','2026-04-13 10:30:00.000001',0);
INSERT INTO "wr_agenda" VALUES('review_nudge','cy','2026-04-13','done','2026-04-13 10:30:00.000001',0);
INSERT INTO "wr_agenda" VALUES('review_nudge','bo','2026-04-13','done','2026-04-13 10:30:00.000001',0);
INSERT INTO "wr_agenda" VALUES('digest','payments','2026-W17','waiting','2026-04-27 12:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('draft','ann','2026-W17','waiting','2026-04-24 16:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('draft','bo','2026-W17','waiting','2026-04-24 16:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('draft','cy','2026-W17','waiting','2026-04-24 16:00:00.000000',0);
CREATE TABLE wr_api_address (
	url TEXT NOT NULL, 
	CONSTRAINT pk_wr_api_address PRIMARY KEY (url)
);
CREATE TABLE wr_awaited (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	CONSTRAINT pk_wr_awaited PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_awaited_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
CREATE TABLE wr_calls (
	id INTEGER NOT NULL, 
	"limit" TEXT NOT NULL, 
	counts_until DATETIME NOT NULL, 
	CONSTRAINT pk_wr_calls PRIMARY KEY (id)
);
CREATE TABLE wr_claims (
	person TEXT NOT NULL, 
	evidence TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	report TEXT NOT NULL, 
	CONSTRAINT pk_wr_claims PRIMARY KEY (person, evidence, stage), 
	CONSTRAINT fk_wr_claims_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_wr_claims_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_claims" VALUES('ann','f7fc7012bce06efe','finished','5f38998a138c');
INSERT INTO "wr_claims" VALUES('ann','31c7399e9d0214dd','finished','5f38998a138c');
INSERT INTO "wr_claims" VALUES('ann','ae43a0eabe10d7eb','finished','5f38998a138c');
INSERT INTO "wr_claims" VALUES('ann','6e36178837d4d4f0','finished','5f38998a138c');
CREATE TABLE wr_corrections (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_corrections PRIMARY KEY (id), 
	CONSTRAINT fk_wr_corrections_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
CREATE TABLE wr_inbox (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	received_at DATETIME NOT NULL, 
	waiting TEXT, 
	CONSTRAINT pk_wr_inbox PRIMARY KEY (id), 
	CONSTRAINT uq_wr_inbox_key UNIQUE ("key")
);
INSERT INTO "wr_inbox" VALUES(1,'slack:U01:command:c8b2eb0ff86c023d6b9b576062d57bb5','slack:U01','2026-04-10 16:00:00.000042',NULL);
INSERT INTO "wr_inbox" VALUES(2,'slack:U01:command:94683d209ba56fad7c8a7af07583e086','slack:U01','2026-04-10 16:00:00.000045',NULL);
INSERT INTO "wr_inbox" VALUES(3,'slack:U01:click:00c79a5ecd52b883328da0cf2f021c2c','slack:U01','2026-04-10 16:00:00.000053',NULL);
INSERT INTO "wr_inbox" VALUES(4,'slack:U01:V00000071:c3bfb553c19d9f3eb89fd08155d9963b','slack:U01','2026-04-10 16:00:00.000054',NULL);
INSERT INTO "wr_inbox" VALUES(5,'slack:U01:click:2d9617a32838d19aed819743334104df','slack:U01','2026-04-10 16:00:00.000057',NULL);
INSERT INTO "wr_inbox" VALUES(6,'slack:U01:V00000094:30b7acc696ff575cd14310c9dcc28ec2','slack:U01','2026-04-10 16:00:00.000058',NULL);
INSERT INTO "wr_inbox" VALUES(7,'slack:U01:click:b389b3bb8db0c796ea5efb65ca99a819','slack:U01','2026-04-10 16:00:00.000061',NULL);
INSERT INTO "wr_inbox" VALUES(8,'slack:U01:V00000122:142e31a163fec2abe569c18232945c72','slack:U01','2026-04-10 16:00:00.000062',NULL);
INSERT INTO "wr_inbox" VALUES(9,'slack:U01:click:2348e86b079952b06b010cbfefc616a5','slack:U01','2026-04-10 16:00:00.000065',NULL);
INSERT INTO "wr_inbox" VALUES(10,'slack:U01:click:aa424a832ebbfe3e07b8d1005d4c830e','slack:U01','2026-04-10 16:00:00.000073',NULL);
INSERT INTO "wr_inbox" VALUES(11,'slack:U01:click:322979ef7f7cfc479fca12d219d436f2','slack:U01','2026-04-10 16:00:00.000078',NULL);
INSERT INTO "wr_inbox" VALUES(12,'slack:U01:V00000195:104500481c75f2329e697c0d24a9e8ac','slack:U01','2026-04-10 16:00:00.000079',NULL);
INSERT INTO "wr_inbox" VALUES(13,'slack:U01:click:ca9f10d49a93e252e6d181023ef2f83f','slack:U01','2026-04-10 16:00:00.000084',NULL);
INSERT INTO "wr_inbox" VALUES(14,'slack:U03:click:381a4ef3c0f26f35cf4a4f5101d167b4','slack:U03','2026-04-10 16:00:00.000092',NULL);
INSERT INTO "wr_inbox" VALUES(15,'slack:U02:click:c8a44afd0b0b1c1f6f382c9a0e396075','slack:U02','2026-04-10 16:00:00.000100',NULL);
INSERT INTO "wr_inbox" VALUES(16,'slack:U02:V00000294:0cc729503089beb116fa3b587e62c896','slack:U02','2026-04-10 16:00:00.000101',NULL);
INSERT INTO "wr_inbox" VALUES(17,'slack:U02:click:e8623d97e439db4294b492ab1fca803f','slack:U02','2026-04-10 16:00:00.000111',NULL);
INSERT INTO "wr_inbox" VALUES(18,'slack:U03:command:04150cf4bf99902971d6c584e6cdefe7','slack:U03','2026-04-10 16:00:00.000118',NULL);
INSERT INTO "wr_inbox" VALUES(19,'slack:U03:command:2ab0be74255e8273d1d7dee2d9c3baca','slack:U03','2026-04-10 16:00:00.000121',NULL);
CREATE TABLE wr_lines (
	period TEXT NOT NULL, 
	person TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	report TEXT NOT NULL, 
	sort TEXT NOT NULL, 
	sources TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_wr_lines PRIMARY KEY (period, person, position), 
	CONSTRAINT fk_wr_lines_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "wr_lines" VALUES('2026-W15','ann',0,'5f38998a138c','lines','code','closed the refund replay vulnerability c9aa103
login is nearly three times as fast 9de78f7
routine: 1 change to docs eac9505');
INSERT INTO "wr_lines" VALUES('2026-W15','ann',1,'5f38998a138c','lines','','paired with support on the 退款 backlog 🎉
the gateway certificate has expired: li si ask the platform team on monday, and use the staging certificate until then.');
INSERT INTO "wr_lines" VALUES('2026-W15','ann',2,'5f38998a138c','reflection','','rehearsing the rollback on staging found two mistakes early.');
CREATE TABLE wr_link_codes (
	person TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_wr_link_codes PRIMARY KEY (person), 
	CONSTRAINT fk_wr_link_codes_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_wr_link_codes_digest UNIQUE (digest)
);
CREATE TABLE wr_link_requests (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	service TEXT NOT NULL, 
	host TEXT NOT NULL, 
	name TEXT NOT NULL, 
	reason TEXT, 
	shown_as TEXT NOT NULL, 
	asked_at DATETIME NOT NULL, 
	approved BOOLEAN, 
	decided_by TEXT, 
	decided_at DATETIME, 
	CONSTRAINT pk_wr_link_requests PRIMARY KEY (id), 
	CONSTRAINT fk_wr_link_requests_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
CREATE TABLE wr_notes (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	text TEXT NOT NULL, 
	written_at DATETIME NOT NULL, 
	saved_as TEXT, 
	CONSTRAINT pk_wr_notes PRIMARY KEY (id), 
	CONSTRAINT fk_wr_notes_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
INSERT INTO "wr_notes" VALUES('fe46f46e680b','ann','Paired with support on the 退款 backlog 🎉','2026-04-10 16:00:00.000042','note');
INSERT INTO "wr_notes" VALUES('009bf68c5759','cy','Read the ledger''s design; it''s "sound"','2026-04-10 16:00:00.000118','note');
CREATE TABLE wr_parts (
	post INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	tried_at DATETIME NOT NULL, 
	digest TEXT NOT NULL, 
	ref TEXT, 
	CONSTRAINT pk_wr_parts PRIMARY KEY (post, position), 
	CONSTRAINT fk_wr_parts_post FOREIGN KEY(post) REFERENCES wr_posts (id) ON DELETE CASCADE
);
INSERT INTO "wr_parts" VALUES(1,0,'88fb89761b7e4232ba71e1c8343aa68f','2026-04-10 16:00:00.000020','6f94a5949c7898c6','DU01:1798234078.965159');
INSERT INTO "wr_parts" VALUES(2,0,'04c6657423b740eb826e7d8300feb9fe','2026-04-10 16:00:00.000030','577dda904eec4107','DU02:1798234078.997937');
INSERT INTO "wr_parts" VALUES(3,0,'2b12d866267847e2a014e9e407f32eaa','2026-04-10 16:00:00.000040','0daae59edd80389b','DU03:1798234079.027575');
INSERT INTO "wr_parts" VALUES(4,0,'512a8d3a01a6415b8868b1c8611ec62e','2026-04-10 16:00:00.000088','384ede788d5f0708','DU03:1798234079.555212');
INSERT INTO "wr_parts" VALUES(5,0,'91c26bfa1010436da7283b7f3cd9c581','2026-04-10 16:00:00.000098','6b690b4ea003df15','DU02:1798234079.665378');
INSERT INTO "wr_parts" VALUES(6,0,'36f70cc71c7146599bd369a426ecc9b7','2026-04-10 16:00:00.000105','d96a97171950d5db','DU01:1798234079.792323');
INSERT INTO "wr_parts" VALUES(7,0,'5b254163d189418783e440e6ead118df','2026-04-10 18:00:00.000040','0a68727d9ab112cd','DU03:1798234080.189895');
INSERT INTO "wr_parts" VALUES(8,0,'d3b28b96904e43a78657ac4267313843','2026-04-13 10:00:00.000007','23282f085133ef76','DU03:1798234080.323020');
INSERT INTO "wr_parts" VALUES(9,0,'35ff5d3d62ff4bd4b07dee2f8b10851a','2026-04-13 12:00:00.000004','5107973c0c8d6653','C00000001:1798234080.389157');
INSERT INTO "wr_parts" VALUES(10,0,'7fe92c55c48f40b0ae0f061e5dd5eecd','2026-04-13 12:00:00.000007','3115d6cefcecbfc7','C00000001:1798234080.418755');
CREATE TABLE wr_people (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	aliases JSON NOT NULL, 
	active BOOLEAN NOT NULL, 
	listed_as TEXT, 
	chosen_zone TEXT, 
	chosen_language TEXT, 
	listed_zone TEXT, 
	listed_language TEXT, 
	profile_zone TEXT, 
	profile_language TEXT, 
	chosen_time TIME, 
	deactivated BOOLEAN NOT NULL, 
	profile_read_at DATETIME, 
	last_platform TEXT, 
	CONSTRAINT pk_wr_people PRIMARY KEY (id)
);
INSERT INTO "wr_people" VALUES('ann','Ann Li','[]',1,'9ce498bb17f91fcc',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000005','slack');
INSERT INTO "wr_people" VALUES('bo','Bo Chen','[]',1,'5fb0bd1164d25a07',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000006','slack');
INSERT INTO "wr_people" VALUES('cy','Cy Park','[]',1,'9d3de88fe3f88899',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000007','slack');
CREATE TABLE wr_placements (
	report TEXT NOT NULL, 
	places JSON NOT NULL, 
	CONSTRAINT pk_wr_placements PRIMARY KEY (report), 
	CONSTRAINT fk_wr_placements_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_placements" VALUES('5f38998a138c','{"444b875018fb": "progress", "0bc888c59812": "progress", "38eeda5e5013": "progress", "8ce25fafe6eb": "other"}');
INSERT INTO "wr_placements" VALUES('d2fc78ba43d4','{"3afc70ac7f9b": "progress"}');
CREATE TABLE wr_posts (
	id INTEGER NOT NULL, 
	viewer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	account TEXT NOT NULL, 
	message TEXT, 
	wanted INTEGER NOT NULL, 
	delivered INTEGER NOT NULL, 
	repost BOOLEAN NOT NULL, 
	shown_at DATETIME, 
	squeeze INTEGER NOT NULL, 
	bare BOOLEAN NOT NULL, 
	attempts INTEGER NOT NULL, 
	retry_at DATETIME, 
	expires_at DATETIME, 
	failure TEXT, 
	CONSTRAINT pk_wr_posts PRIMARY KEY (id), 
	CONSTRAINT uq_wr_posts_viewer_subject_platform UNIQUE (viewer, subject, platform)
);
INSERT INTO "wr_posts" VALUES(1,'ann','report:5f38998a138c','slack','U01',NULL,15,15,0,'2026-04-10 16:00:00.000021',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(2,'bo','report:bf1958f414cc','slack','U02',NULL,2,2,0,'2026-04-10 16:00:00.000031',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(3,'cy','report:d2fc78ba43d4','slack','U03',NULL,4,4,0,'2026-04-10 16:00:00.000041',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(4,'cy','report:5f38998a138c','slack','U03',NULL,9,9,0,'2026-04-10 16:00:00.000089',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(5,'bo','report:5f38998a138c','slack','U02',NULL,4,4,0,'2026-04-10 16:00:00.000099',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(6,'ann','notice:e60d45e23658','slack','U01',NULL,1,1,0,'2026-04-10 16:00:00.000106',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(7,'cy','notice:50aa3cb9f816106f','slack','U03',NULL,1,1,0,'2026-04-10 18:00:00.000041',0,0,0,NULL,'2026-04-10 22:00:00.000038',NULL);
INSERT INTO "wr_posts" VALUES(8,'cy','notice:2a148734a335f24a','slack','U03',NULL,1,1,0,'2026-04-13 10:00:00.000008',0,0,0,NULL,'2026-04-13 12:00:00.000000',NULL);
INSERT INTO "wr_posts" VALUES(9,'team:payments','digest:payments:2026-W15','slack','C00000001',NULL,2,2,0,'2026-04-13 12:00:00.000005',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(10,'team:payments','details:payments:2026-W15','slack','C00000001',NULL,2,2,0,'2026-04-13 12:00:00.000008',0,0,0,NULL,NULL,NULL);
CREATE TABLE wr_preferences (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_preferences PRIMARY KEY (id), 
	CONSTRAINT fk_wr_preferences_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
CREATE TABLE wr_replicas (
	id TEXT NOT NULL, 
	alive_until DATETIME NOT NULL, 
	CONSTRAINT pk_wr_replicas PRIMARY KEY (id)
);
CREATE TABLE wr_reports (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	period TEXT NOT NULL, 
	state TEXT NOT NULL, 
	lead TEXT, 
	shared INTEGER NOT NULL, 
	approved INTEGER NOT NULL, 
	offered_at DATETIME, 
	read_at DATETIME, 
	carried_from DATETIME, 
	carried_until DATETIME, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_reports PRIMARY KEY (id), 
	CONSTRAINT fk_wr_reports_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_wr_reports_person_period UNIQUE (person, period)
);
INSERT INTO "wr_reports" VALUES('5f38998a138c','ann','2026-W15','final','bo',2,2,'2026-04-10 16:00:00.000018','2026-04-10 16:00:00.000049',NULL,NULL,13,'{"id":"5f38998a138c","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"final","body":"written","version":13,"revision":2,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000049Z","required":true}],"items":[{"id":"444b875018fb","kind":"finished","rule_text":"Closed the refund replay vulnerability","model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"0bc888c59812","kind":"finished","rule_text":"Cut login p95 from 850 to 320 ms","model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"38eeda5e5013","kind":"finished","rule_text":"","model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["ae43a0eabe10d7eb"],"cited":[],"anchors":["note:fe46f46e680b"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"8ce25fafe6eb","kind":"routine","rule_text":"Routine: 1 change to docs","model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"9ba3915a8cef","kind":"risk","rule_text":"","model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000049Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000049Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000049Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"ae43a0eabe10d7eb","source":"author","kind":"note","ref":"fe46f46e680b","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000042Z","fetched_at":"2026-04-10T16:00:00.000042Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","notes":[],"paths":[],"size":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000018Z","reflection":"Rehearsing the rollback on staging found two mistakes early.","no_blockers":false,"peers":["cy"],"lead":"bo","shared":2,"approved":2,"final_wording":null,"comments":[{"by":"bo","name":"Bo Chen","text":"Share that rollback list with the team","at":"2026-04-10T16:00:00.000101Z","revision":2,"rework":false,"item":null}],"hint":null}');
INSERT INTO "wr_reports" VALUES('bf1958f414cc','bo','2026-W15','archived',NULL,0,0,'2026-04-10 16:00:00.000028','2026-04-10 16:00:00.000015',NULL,NULL,2,'{"id":"bf1958f414cc","person":"bo","author_name":"Bo Chen","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"archived","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":true,"sources":[{"name":"code","state":"empty","cause":null,"fetched_at":"2026-04-10T16:00:00.000015Z","required":true}],"items":[],"evidence":[],"carried":null,"offered_at":"2026-04-10T16:00:00.000028Z","reflection":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null}');
INSERT INTO "wr_reports" VALUES('d2fc78ba43d4','cy','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000038','2026-04-10 16:00:00.000015',NULL,NULL,2,'{"id":"d2fc78ba43d4","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000015Z","required":true}],"items":[{"id":"3afc70ac7f9b","kind":"finished","rule_text":"Added payout retries","model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"b1e08c273687","kind":"finished","rule_text":"","model_text":null,"author_text":"Read the ledger''s design; it''s \"sound\"","impact":"medium","confidence":1.0,"flags":[],"evidence":["128ba6ddc449103d"],"cited":[],"anchors":["note:009bf68c5759"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000015Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_6.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"128ba6ddc449103d","source":"author","kind":"note","ref":"009bf68c5759","title":"Read the ledger''s design; it''s \"sound\"","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000118Z","fetched_at":"2026-04-10T16:00:00.000118Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","notes":[],"paths":[],"size":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000038Z","reflection":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null}');
CREATE TABLE wr_reviewers (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_wr_reviewers PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_reviewers_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_reviewers" VALUES('5f38998a138c','cy','ann');
INSERT INTO "wr_reviewers" VALUES('5f38998a138c','bo','ann');
CREATE TABLE wr_revisions (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_revisions PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_revisions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_revisions" VALUES('5f38998a138c',1,'2026-04-10 16:00:00.000065','{"id":"5f38998a138c","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"peer_review","body":"written","version":7,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000049Z","required":true}],"items":[{"id":"444b875018fb","kind":"finished","rule_text":"Closed the refund replay vulnerability","model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"0bc888c59812","kind":"finished","rule_text":"Cut login p95 from 850 to 320 ms","model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"38eeda5e5013","kind":"finished","rule_text":"","model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["ae43a0eabe10d7eb"],"cited":[],"anchors":["note:fe46f46e680b"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"8ce25fafe6eb","kind":"routine","rule_text":"Routine: 1 change to docs","model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"9ba3915a8cef","kind":"risk","rule_text":"","model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000049Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000049Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000049Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"ae43a0eabe10d7eb","source":"author","kind":"note","ref":"fe46f46e680b","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000042Z","fetched_at":"2026-04-10T16:00:00.000042Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","notes":[],"paths":[],"size":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000018Z","reflection":"Writing the rollback steps first made the migration calm.","no_blockers":false,"peers":["cy"],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null}');
INSERT INTO "wr_revisions" VALUES('5f38998a138c',2,'2026-04-10 16:00:00.000084','{"id":"5f38998a138c","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"peer_review","body":"written","version":10,"revision":2,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000049Z","required":true}],"items":[{"id":"444b875018fb","kind":"finished","rule_text":"Closed the refund replay vulnerability","model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"0bc888c59812","kind":"finished","rule_text":"Cut login p95 from 850 to 320 ms","model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"38eeda5e5013","kind":"finished","rule_text":"","model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["ae43a0eabe10d7eb"],"cited":[],"anchors":["note:fe46f46e680b"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"8ce25fafe6eb","kind":"routine","rule_text":"Routine: 1 change to docs","model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"9ba3915a8cef","kind":"risk","rule_text":"","model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000049Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000049Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000049Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"ae43a0eabe10d7eb","source":"author","kind":"note","ref":"fe46f46e680b","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000042Z","fetched_at":"2026-04-10T16:00:00.000042Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","notes":[],"paths":[],"size":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000018Z","reflection":"Rehearsing the rollback on staging found two mistakes early.","no_blockers":false,"peers":["cy"],"lead":"bo","shared":2,"approved":0,"final_wording":null,"comments":[],"hint":null}');
CREATE TABLE wr_runs (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	period TEXT NOT NULL, 
	progress TEXT NOT NULL, 
	CONSTRAINT pk_wr_runs PRIMARY KEY (id), 
	CONSTRAINT fk_wr_runs_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_wr_runs_person_period UNIQUE (person, period)
);
CREATE TABLE wr_searches (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	asked TEXT NOT NULL, 
	CONSTRAINT pk_wr_searches PRIMARY KEY (id), 
	CONSTRAINT fk_wr_searches_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
CREATE TABLE wr_snapshots (
	"key" TEXT NOT NULL, 
	fetched_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_snapshots PRIMARY KEY ("key")
);
INSERT INTO "wr_snapshots" VALUES('fab37a933704f6e3','2026-04-10 16:00:00.000049','{"status":{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000049Z","required":true},"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000049Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000049Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000049Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000049Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_6.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"known_accounts":[{"service":"email","name":"bo@example.com","host":""},{"service":"email","name":"ann@example.com","host":""},{"service":"email","name":"cy@example.com","host":""}]}');
CREATE TABLE wr_teams (
	id TEXT NOT NULL, 
	roster JSON NOT NULL, 
	roster_read_at DATETIME, 
	roster_version INTEGER NOT NULL, 
	focus TEXT NOT NULL, 
	focus_since TEXT NOT NULL, 
	CONSTRAINT pk_wr_teams PRIMARY KEY (id)
);
INSERT INTO "wr_teams" VALUES('payments','[]',NULL,0,'','');
CREATE TABLE wr_tokens (
	person TEXT NOT NULL, 
	name TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	from_shell BOOLEAN NOT NULL, 
	made_at DATETIME NOT NULL, 
	used_at DATETIME, 
	CONSTRAINT pk_wr_tokens PRIMARY KEY (person, name), 
	CONSTRAINT fk_wr_tokens_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_wr_tokens_digest UNIQUE (digest)
);
CREATE TABLE wr_traces (
	id INTEGER NOT NULL, 
	report TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_traces PRIMARY KEY (id), 
	CONSTRAINT fk_wr_traces_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_traces" VALUES(1,'5f38998a138c','2026-04-10 16:00:00.000018','{"at":"2026-04-10T16:00:00.000018Z","drafted":{"read_seconds":0.04793674800021108,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000015Z","required":true}],"rule_seconds":0.032571716000347806,"evidence":3,"lines":3},"call":null}');
INSERT INTO "wr_traces" VALUES(2,'bf1958f414cc','2026-04-10 16:00:00.000028','{"at":"2026-04-10T16:00:00.000028Z","drafted":{"read_seconds":0.003986114000326779,"sources":[{"name":"code","state":"empty","cause":null,"fetched_at":"2026-04-10T16:00:00.000015Z","required":true}],"rule_seconds":0.0029991040000822977,"evidence":0,"lines":0},"call":null}');
INSERT INTO "wr_traces" VALUES(3,'d2fc78ba43d4','2026-04-10 16:00:00.000038','{"at":"2026-04-10T16:00:00.000038Z","drafted":{"read_seconds":0.0019651349994092016,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000015Z","required":true}],"rule_seconds":0.004949221000060788,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(4,'5f38998a138c','2026-04-10 16:00:00.000050','{"at":"2026-04-10T16:00:00.000050Z","drafted":{"read_seconds":0.03491135300009773,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000049Z","required":true}],"rule_seconds":0.013839990999258589,"evidence":4,"lines":4},"call":null}');
CREATE TABLE wr_transitions (
	id INTEGER NOT NULL, 
	report TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	old_state TEXT, 
	new_state TEXT NOT NULL, 
	actor TEXT, 
	at DATETIME NOT NULL, 
	reason TEXT NOT NULL, 
	CONSTRAINT pk_wr_transitions PRIMARY KEY (id), 
	CONSTRAINT fk_wr_transitions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_transitions" VALUES(1,'5f38998a138c',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000017','offered');
INSERT INTO "wr_transitions" VALUES(2,'bf1958f414cc',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000027','offered');
INSERT INTO "wr_transitions" VALUES(3,'bf1958f414cc',0,'draft','archived',NULL,'2026-04-10 16:00:00.000027','nothing rose above routine');
INSERT INTO "wr_transitions" VALUES(4,'d2fc78ba43d4',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000037','offered');
INSERT INTO "wr_transitions" VALUES(5,'5f38998a138c',1,'draft','peer_review','ann','2026-04-10 16:00:00.000065','submitted for review');
INSERT INTO "wr_transitions" VALUES(6,'5f38998a138c',1,'peer_review','draft','ann','2026-04-10 16:00:00.000073','withdrawn');
INSERT INTO "wr_transitions" VALUES(7,'5f38998a138c',2,'draft','peer_review','ann','2026-04-10 16:00:00.000084','submitted for review');
INSERT INTO "wr_transitions" VALUES(8,'5f38998a138c',2,'peer_review','tl_approval','cy','2026-04-10 16:00:00.000092','approved');
INSERT INTO "wr_transitions" VALUES(9,'5f38998a138c',2,'tl_approval','final','bo','2026-04-10 16:00:00.000111','approved');
CREATE TABLE wr_verdicts (
	person TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_wr_verdicts PRIMARY KEY (person, fingerprint), 
	CONSTRAINT fk_wr_verdicts_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
CREATE TABLE wr_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT wr_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "wr_version" VALUES('0001');
CREATE TABLE wr_versions (
	report TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_versions PRIMARY KEY (report, audience), 
	CONSTRAINT fk_wr_versions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
CREATE INDEX ix_wr_agenda_progress_due_at ON wr_agenda (progress, due_at);
CREATE INDEX ix_wr_calls_limit_counts_until ON wr_calls ("limit", counts_until);
CREATE INDEX ix_wr_inbox_actor ON wr_inbox (actor);
CREATE INDEX ix_wr_inbox_received_at ON wr_inbox (received_at);
CREATE INDEX ix_wr_posts_due ON wr_posts (viewer) WHERE wanted > delivered;
CREATE INDEX ix_wr_posts_subject ON wr_posts (subject);
CREATE INDEX ix_wr_snapshots_fetched_at ON wr_snapshots (fetched_at);
CREATE INDEX ix_wr_accounts_person ON wr_accounts (person);
CREATE INDEX ix_wr_corrections_person ON wr_corrections (person);
CREATE INDEX ix_wr_link_requests_person ON wr_link_requests (person);
CREATE INDEX ix_wr_notes_person ON wr_notes (person);
CREATE INDEX ix_wr_preferences_person ON wr_preferences (person);
CREATE INDEX ix_wr_reports_lead_period ON wr_reports (lead, period);
CREATE INDEX ix_wr_searches_person ON wr_searches (person);
CREATE INDEX ix_wr_awaited_reviewer ON wr_awaited (reviewer);
CREATE INDEX ix_wr_claims_report ON wr_claims (report);
CREATE INDEX ix_wr_lines_person_period ON wr_lines (person, period);
CREATE INDEX ix_wr_lines_report ON wr_lines (report);
CREATE INDEX ix_wr_reviewers_reviewer_author ON wr_reviewers (reviewer, author);
CREATE INDEX ix_wr_traces_at ON wr_traces (at);
CREATE INDEX ix_wr_traces_report ON wr_traces (report);
CREATE INDEX ix_wr_transitions_report ON wr_transitions (report);
COMMIT;
