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
INSERT INTO "wr_agenda" VALUES('draft','ann','2026-W15','done','2026-04-10 16:30:00.000017',0);
INSERT INTO "wr_agenda" VALUES('draft','ann','2026-W16','waiting','2026-04-17 16:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('draft','bo','2026-W15','done','2026-04-10 16:30:00.000017',0);
INSERT INTO "wr_agenda" VALUES('draft','bo','2026-W16','waiting','2026-04-17 16:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('draft','cy','2026-W15','done','2026-04-10 16:30:00.000017',0);
INSERT INTO "wr_agenda" VALUES('draft','cy','2026-W16','waiting','2026-04-17 16:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('mark_old','ann','2026-W15','done','2026-04-10 18:30:00.000060',0);
INSERT INTO "wr_agenda" VALUES('nudge','ann','2026-W15','done','2026-04-10 18:30:00.000023',0);
INSERT INTO "wr_agenda" VALUES('last_call','ann','2026-W15','done','2026-04-13 10:30:00.000001',0);
INSERT INTO "wr_agenda" VALUES('mark_old','bo','2026-W15','done','2026-04-10 18:30:00.000023',0);
INSERT INTO "wr_agenda" VALUES('mark_old','cy','2026-W15','done','2026-04-10 18:30:00.000023',0);
INSERT INTO "wr_agenda" VALUES('nudge','cy','2026-W15','done','2026-04-10 18:30:00.000046',0);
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
INSERT INTO "wr_claims" VALUES('ann','6e36178837d4d4f0','finished','f371bd8d5b96');
INSERT INTO "wr_claims" VALUES('ann','31c7399e9d0214dd','finished','f371bd8d5b96');
INSERT INTO "wr_claims" VALUES('ann','f7fc7012bce06efe','finished','f371bd8d5b96');
INSERT INTO "wr_claims" VALUES('ann','95c20ab276b8d53a','finished','f371bd8d5b96');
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
INSERT INTO "wr_inbox" VALUES(1,'slack:U01:command:c8b2eb0ff86c023d6b9b576062d57bb5','slack:U01','2026-04-10 16:00:00.000052',NULL);
INSERT INTO "wr_inbox" VALUES(2,'slack:U01:command:94683d209ba56fad7c8a7af07583e086','slack:U01','2026-04-10 16:00:00.000055',NULL);
INSERT INTO "wr_inbox" VALUES(3,'slack:U01:click:caee88ccc2d962f68f3fc41b8e1bcd01','slack:U01','2026-04-10 16:00:00.000063',NULL);
INSERT INTO "wr_inbox" VALUES(4,'slack:U01:V00000071:3ee51595ee8fd1e3005774087563e712','slack:U01','2026-04-10 16:00:00.000064',NULL);
INSERT INTO "wr_inbox" VALUES(5,'slack:U01:click:3f566b91b08f0e4df3e00cf8c3833ab7','slack:U01','2026-04-10 16:00:00.000067',NULL);
INSERT INTO "wr_inbox" VALUES(6,'slack:U01:V00000094:0bf7953204fca68c01c1c3a9148bd33d','slack:U01','2026-04-10 16:00:00.000068',NULL);
INSERT INTO "wr_inbox" VALUES(7,'slack:U01:click:4478d011f678ba8a66f39d12ee6cdbe0','slack:U01','2026-04-10 16:00:00.000071',NULL);
INSERT INTO "wr_inbox" VALUES(8,'slack:U01:V00000122:a32cabf068874d25fcaecdb50af8a46f','slack:U01','2026-04-10 16:00:00.000072',NULL);
INSERT INTO "wr_inbox" VALUES(9,'slack:U01:click:02d7689e078f9e5100e173ecddc2b6bf','slack:U01','2026-04-10 16:00:00.000075',NULL);
INSERT INTO "wr_inbox" VALUES(10,'slack:U01:click:1c2b09c6a79f21f32d3328d8a566dcfb','slack:U01','2026-04-10 16:00:00.000084',NULL);
INSERT INTO "wr_inbox" VALUES(11,'slack:U01:click:4038399d979c1b88bc82dc21b3024b26','slack:U01','2026-04-10 16:00:00.000089',NULL);
INSERT INTO "wr_inbox" VALUES(12,'slack:U01:V00000195:09ca4a6fea0693b987bbc22428a948c5','slack:U01','2026-04-10 16:00:00.000090',NULL);
INSERT INTO "wr_inbox" VALUES(13,'slack:U01:click:f3727866393e93cade6a2f53d2da538b','slack:U01','2026-04-10 16:00:00.000095',NULL);
INSERT INTO "wr_inbox" VALUES(14,'slack:U03:click:94d62cac1d8dee72f6247004770074de','slack:U03','2026-04-10 16:00:00.000104',NULL);
INSERT INTO "wr_inbox" VALUES(15,'slack:U02:click:e8e0dc60702e58237ec1869c06d02e6b','slack:U02','2026-04-10 16:00:00.000113',NULL);
INSERT INTO "wr_inbox" VALUES(16,'slack:U02:V00000294:29eadbabeb435572f04e8850ae165f31','slack:U02','2026-04-10 16:00:00.000114',NULL);
INSERT INTO "wr_inbox" VALUES(17,'slack:U02:click:163ddcdbf27313159e4bebf4d10a1988','slack:U02','2026-04-10 16:00:00.000125',NULL);
INSERT INTO "wr_inbox" VALUES(18,'slack:U03:command:04150cf4bf99902971d6c584e6cdefe7','slack:U03','2026-04-10 16:00:00.000132',NULL);
INSERT INTO "wr_inbox" VALUES(19,'slack:U03:command:2ab0be74255e8273d1d7dee2d9c3baca','slack:U03','2026-04-10 16:00:00.000135',NULL);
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
INSERT INTO "wr_lines" VALUES('2026-W15','ann',0,'f371bd8d5b96','lines','code','closed the refund replay vulnerability c9aa103
login is nearly three times as fast 9de78f7
routine: 1 change to docs eac9505');
INSERT INTO "wr_lines" VALUES('2026-W15','ann',1,'f371bd8d5b96','lines','','paired with support on the 退款 backlog 🎉
the gateway certificate has expired: li si ask the platform team on monday, and use the staging certificate until then.');
INSERT INTO "wr_lines" VALUES('2026-W15','ann',2,'f371bd8d5b96','reflection','','rehearsing the rollback on staging found two mistakes early.');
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
INSERT INTO "wr_notes" VALUES('f7d1d7790fc9','ann','Paired with support on the 退款 backlog 🎉','2026-04-10 16:00:00.000052','note');
INSERT INTO "wr_notes" VALUES('dac685291456','cy','Read the ledger''s design; it''s "sound"','2026-04-10 16:00:00.000132','note');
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
INSERT INTO "wr_parts" VALUES(1,0,'5ac70d24c94e4384a937ff0a317031b8','2026-04-10 16:00:00.000027','fe6dc03249165fa3','DU01:1798275756.825632');
INSERT INTO "wr_parts" VALUES(2,0,'fa0f35185a9748bab7f695dd7346290c','2026-04-10 16:00:00.000038','e6cb23eac8b1d4c6','DU02:1798275756.847253');
INSERT INTO "wr_parts" VALUES(3,0,'b4f470e6b64e4f178e5eba1be0850c80','2026-04-10 16:00:00.000049','eba008312a3ab5fe','DU03:1798275756.868362');
INSERT INTO "wr_parts" VALUES(5,0,'5e71c93c58ec4cfcafc03f0202185e59','2026-04-10 16:00:00.000099','b644142e5111f36f','DU03:1798275757.577029');
INSERT INTO "wr_parts" VALUES(6,0,'3a5f63a778ec4aac8e1e9922f33eade1','2026-04-10 16:00:00.000110','c736dfb4e613af2e','DU02:1798275757.781906');
INSERT INTO "wr_parts" VALUES(7,0,'51023a7a49d14647b5178d113799de9b','2026-04-10 16:00:00.000118','ad09a479679bd332','DU01:1798275757.937179');
INSERT INTO "wr_parts" VALUES(8,0,'71116bb484e74688b81bbf22d0fe4f4b','2026-04-10 18:00:00.000049','bc844d7f55e1d233','DU03:1798275758.195533');
INSERT INTO "wr_parts" VALUES(9,0,'1b4391095b41438aafca32fa7ec723c9','2026-04-13 10:00:00.000007','26384a6e1c0a4d86','DU03:1798275758.259222');
INSERT INTO "wr_parts" VALUES(10,0,'190031f20e3449b5af8aca7e6c01a6fc','2026-04-13 12:00:00.000004','5107973c0c8d6653','C00000001:1798275758.281013');
INSERT INTO "wr_parts" VALUES(11,0,'cd1efad998494de288bdc4864e32ac89','2026-04-13 12:00:00.000007','3115d6cefcecbfc7','C00000001:1798275758.303438');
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
INSERT INTO "wr_people" VALUES('ann','Ann Li','[]',1,'9ce498bb17f91fcc',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000008','slack');
INSERT INTO "wr_people" VALUES('bo','Bo Chen','[]',1,'5fb0bd1164d25a07',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000011','slack');
INSERT INTO "wr_people" VALUES('cy','Cy Park','[]',1,'9d3de88fe3f88899',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000014','slack');
CREATE TABLE wr_placements (
	report TEXT NOT NULL, 
	places JSON NOT NULL, 
	CONSTRAINT pk_wr_placements PRIMARY KEY (report), 
	CONSTRAINT fk_wr_placements_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_placements" VALUES('f371bd8d5b96','{"0e2e3d5ee9e9": "progress", "324b7d5787ef": "progress", "bbf6574b7235": "progress", "7040098c8766": "other"}');
INSERT INTO "wr_placements" VALUES('f08077d9c9eb','{"b3b72e0435d9": "progress"}');
CREATE TABLE wr_posts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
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
	CONSTRAINT uq_wr_posts_viewer_subject_platform UNIQUE (viewer, subject, platform)
);
INSERT INTO "wr_posts" VALUES(1,'ann','report:f371bd8d5b96','slack','U01',NULL,15,15,0,'2026-04-10 16:00:00.000029',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(2,'bo','report:347cf7325cd4','slack','U02',NULL,2,2,0,'2026-04-10 16:00:00.000040',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(3,'cy','report:f08077d9c9eb','slack','U03',NULL,4,4,0,'2026-04-10 16:00:00.000051',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(5,'cy','report:f371bd8d5b96','slack','U03',NULL,9,9,0,'2026-04-10 16:00:00.000101',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(6,'bo','report:f371bd8d5b96','slack','U02',NULL,4,4,0,'2026-04-10 16:00:00.000112',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(7,'ann','notice:23f4d1c63912','slack','U01',NULL,1,1,0,'2026-04-10 16:00:00.000120',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(8,'cy','notice:caf3bdb31351bd8f','slack','U03',NULL,1,1,0,'2026-04-10 18:00:00.000052',0,0,0,NULL,'2026-04-10 22:00:00.000047',NULL);
INSERT INTO "wr_posts" VALUES(9,'cy','notice:9820eb754bb4340c','slack','U03',NULL,1,1,0,'2026-04-13 10:00:00.000010',0,0,0,NULL,'2026-04-13 12:00:00.000000',NULL);
INSERT INTO "wr_posts" VALUES(10,'team:payments','digest:payments:2026-W15','slack','C00000001',NULL,2,2,0,'2026-04-13 12:00:00.000005',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(11,'team:payments','details:payments:2026-W15','slack','C00000001',NULL,2,2,0,'2026-04-13 12:00:00.000008',0,0,0,NULL,NULL,NULL);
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
INSERT INTO "wr_reports" VALUES('f371bd8d5b96','ann','2026-W15','final','bo',2,2,'2026-04-10 16:00:00.000025','2026-04-10 16:00:00.000059',NULL,NULL,13,'{"id":"f371bd8d5b96","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"final","body":"written","version":13,"revision":2,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000059Z","required":true}],"items":[{"id":"0e2e3d5ee9e9","kind":"finished","rule_text":"Closed the refund replay vulnerability","model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"324b7d5787ef","kind":"finished","rule_text":"Cut login p95 from 850 to 320 ms","model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"bbf6574b7235","kind":"finished","rule_text":"","model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["95c20ab276b8d53a"],"cited":[],"anchors":["note:f7d1d7790fc9"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"7040098c8766","kind":"routine","rule_text":"Routine: 1 change to docs","model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"b300edd633c9","kind":"risk","rule_text":"","model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000059Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000059Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000059Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"95c20ab276b8d53a","source":"author","kind":"note","ref":"f7d1d7790fc9","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000052Z","fetched_at":"2026-04-10T16:00:00.000052Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","notes":[],"paths":[],"size":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000025Z","reflection":"Rehearsing the rollback on staging found two mistakes early.","no_blockers":false,"peers":["cy"],"lead":"bo","shared":2,"approved":2,"final_wording":null,"comments":[{"by":"bo","name":"Bo Chen","text":"Share that rollback list with the team","at":"2026-04-10T16:00:00.000114Z","revision":2,"rework":false,"item":null}],"hint":null}');
INSERT INTO "wr_reports" VALUES('347cf7325cd4','bo','2026-W15','archived',NULL,0,0,'2026-04-10 16:00:00.000036','2026-04-10 16:00:00.000022',NULL,NULL,2,'{"id":"347cf7325cd4","person":"bo","author_name":"Bo Chen","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"archived","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":true,"sources":[{"name":"code","state":"empty","cause":null,"fetched_at":"2026-04-10T16:00:00.000022Z","required":true}],"items":[],"evidence":[],"carried":null,"offered_at":"2026-04-10T16:00:00.000036Z","reflection":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null}');
INSERT INTO "wr_reports" VALUES('f08077d9c9eb','cy','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000047','2026-04-10 16:00:00.000022',NULL,NULL,2,'{"id":"f08077d9c9eb","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000022Z","required":true}],"items":[{"id":"b3b72e0435d9","kind":"finished","rule_text":"Added payout retries","model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"022468874e3f","kind":"finished","rule_text":"","model_text":null,"author_text":"Read the ledger''s design; it''s \"sound\"","impact":"medium","confidence":1.0,"flags":[],"evidence":["9983184a79906881"],"cited":[],"anchors":["note:dac685291456"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000022Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_6.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"9983184a79906881","source":"author","kind":"note","ref":"dac685291456","title":"Read the ledger''s design; it''s \"sound\"","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000132Z","fetched_at":"2026-04-10T16:00:00.000132Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","notes":[],"paths":[],"size":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000047Z","reflection":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null}');
CREATE TABLE wr_reviewers (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_wr_reviewers PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_reviewers_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_reviewers" VALUES('f371bd8d5b96','bo','ann');
INSERT INTO "wr_reviewers" VALUES('f371bd8d5b96','cy','ann');
CREATE TABLE wr_revisions (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_revisions PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_revisions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_revisions" VALUES('f371bd8d5b96',1,'2026-04-10 16:00:00.000075','{"id":"f371bd8d5b96","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"peer_review","body":"written","version":7,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000059Z","required":true}],"items":[{"id":"0e2e3d5ee9e9","kind":"finished","rule_text":"Closed the refund replay vulnerability","model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"324b7d5787ef","kind":"finished","rule_text":"Cut login p95 from 850 to 320 ms","model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"bbf6574b7235","kind":"finished","rule_text":"","model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["95c20ab276b8d53a"],"cited":[],"anchors":["note:f7d1d7790fc9"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"7040098c8766","kind":"routine","rule_text":"Routine: 1 change to docs","model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"b300edd633c9","kind":"risk","rule_text":"","model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000059Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000059Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000059Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"95c20ab276b8d53a","source":"author","kind":"note","ref":"f7d1d7790fc9","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000052Z","fetched_at":"2026-04-10T16:00:00.000052Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","notes":[],"paths":[],"size":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000025Z","reflection":"Writing the rollback steps first made the migration calm.","no_blockers":false,"peers":["cy"],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null}');
INSERT INTO "wr_revisions" VALUES('f371bd8d5b96',2,'2026-04-10 16:00:00.000095','{"id":"f371bd8d5b96","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"peer_review","body":"written","version":10,"revision":2,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000059Z","required":true}],"items":[{"id":"0e2e3d5ee9e9","kind":"finished","rule_text":"Closed the refund replay vulnerability","model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"324b7d5787ef","kind":"finished","rule_text":"Cut login p95 from 850 to 320 ms","model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"bbf6574b7235","kind":"finished","rule_text":"","model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["95c20ab276b8d53a"],"cited":[],"anchors":["note:f7d1d7790fc9"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"7040098c8766","kind":"routine","rule_text":"Routine: 1 change to docs","model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"b300edd633c9","kind":"risk","rule_text":"","model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000059Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000059Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000059Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"95c20ab276b8d53a","source":"author","kind":"note","ref":"f7d1d7790fc9","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000052Z","fetched_at":"2026-04-10T16:00:00.000052Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","notes":[],"paths":[],"size":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000025Z","reflection":"Rehearsing the rollback on staging found two mistakes early.","no_blockers":false,"peers":["cy"],"lead":"bo","shared":2,"approved":0,"final_wording":null,"comments":[],"hint":null}');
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
	asked_at DATETIME NOT NULL, 
	CONSTRAINT pk_wr_searches PRIMARY KEY (id), 
	CONSTRAINT fk_wr_searches_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
CREATE TABLE wr_snapshots (
	"key" TEXT NOT NULL, 
	fetched_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_snapshots PRIMARY KEY ("key")
);
INSERT INTO "wr_snapshots" VALUES('3cf33496182a1e8d','2026-04-10 16:00:00.000059','{"status":{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000059Z","required":true},"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000059Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000059Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000059Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000059Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_6.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"known_accounts":[{"service":"email","name":"cy@example.com","host":""},{"service":"email","name":"ann@example.com","host":""},{"service":"email","name":"bo@example.com","host":""}]}');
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
	expires_at DATETIME NOT NULL, 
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
INSERT INTO "wr_traces" VALUES(1,'f371bd8d5b96','2026-04-10 16:00:00.000025','{"at":"2026-04-10T16:00:00.000025Z","drafted":{"read_seconds":0.04890718499996183,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000022Z","required":true}],"rule_seconds":0.04381889299997965,"evidence":3,"lines":3},"call":null}');
INSERT INTO "wr_traces" VALUES(2,'347cf7325cd4','2026-04-10 16:00:00.000036','{"at":"2026-04-10T16:00:00.000036Z","drafted":{"read_seconds":0.0033582749999823136,"sources":[{"name":"code","state":"empty","cause":null,"fetched_at":"2026-04-10T16:00:00.000022Z","required":true}],"rule_seconds":0.0011759020001136378,"evidence":0,"lines":0},"call":null}');
INSERT INTO "wr_traces" VALUES(3,'f08077d9c9eb','2026-04-10 16:00:00.000047','{"at":"2026-04-10T16:00:00.000047Z","drafted":{"read_seconds":0.0009426969998003187,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000022Z","required":true}],"rule_seconds":0.0025298979999206495,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(4,'f371bd8d5b96','2026-04-10 16:00:00.000060','{"at":"2026-04-10T16:00:00.000060Z","drafted":{"read_seconds":0.05975895899996431,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000059Z","required":true}],"rule_seconds":0.0067070869999952265,"evidence":4,"lines":4},"call":null}');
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
INSERT INTO "wr_transitions" VALUES(1,'f371bd8d5b96',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000024','offered');
INSERT INTO "wr_transitions" VALUES(2,'347cf7325cd4',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000035','offered');
INSERT INTO "wr_transitions" VALUES(3,'347cf7325cd4',0,'draft','archived',NULL,'2026-04-10 16:00:00.000035','nothing rose above routine');
INSERT INTO "wr_transitions" VALUES(4,'f08077d9c9eb',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000046','offered');
INSERT INTO "wr_transitions" VALUES(5,'f371bd8d5b96',1,'draft','peer_review','ann','2026-04-10 16:00:00.000075','submitted for review');
INSERT INTO "wr_transitions" VALUES(6,'f371bd8d5b96',1,'peer_review','draft','ann','2026-04-10 16:00:00.000084','withdrawn');
INSERT INTO "wr_transitions" VALUES(7,'f371bd8d5b96',2,'draft','peer_review','ann','2026-04-10 16:00:00.000095','submitted for review');
INSERT INTO "wr_transitions" VALUES(8,'f371bd8d5b96',2,'peer_review','tl_approval','cy','2026-04-10 16:00:00.000104','approved');
INSERT INTO "wr_transitions" VALUES(9,'f371bd8d5b96',2,'tl_approval','final','bo','2026-04-10 16:00:00.000125','approved');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('wr_posts',11);
COMMIT;
