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
	proof TEXT NOT NULL, via TEXT, 
	CONSTRAINT pk_wr_accounts PRIMARY KEY (service, host, name), 
	CONSTRAINT fk_wr_accounts_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
INSERT INTO "wr_accounts" VALUES('email','','ann@example.com','ann','settings',NULL);
INSERT INTO "wr_accounts" VALUES('email','','bo@example.com','bo','settings',NULL);
INSERT INTO "wr_accounts" VALUES('email','','cy@example.com','cy','settings',NULL);
INSERT INTO "wr_accounts" VALUES('slack','','U01','ann','platform','email:ann@example.com');
INSERT INTO "wr_accounts" VALUES('slack','','U02','bo','platform','email:bo@example.com');
INSERT INTO "wr_accounts" VALUES('slack','','U03','cy','platform','email:cy@example.com');
CREATE TABLE wr_api_address (
	url TEXT NOT NULL, 
	CONSTRAINT pk_wr_api_address PRIMARY KEY (url)
);
CREATE TABLE wr_applied_settings (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	problem TEXT NOT NULL, 
	earlier JSON NOT NULL, 
	teams JSON NOT NULL, 
	held_until DATETIME, 
	CONSTRAINT pk_wr_applied_settings PRIMARY KEY (id)
);
INSERT INTO "wr_applied_settings" VALUES('','5913b9be7251e2e3','','[]','{"payments": "4e5fa113e70eb3d7"}',NULL);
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
INSERT INTO "wr_claims" VALUES('ann','f0840bc076a23498','finished','8e99a330726c');
INSERT INTO "wr_claims" VALUES('ann','8fef7c640251dc9d','finished','8e99a330726c');
INSERT INTO "wr_claims" VALUES('ann','31c7399e9d0214dd','finished','8e99a330726c');
INSERT INTO "wr_claims" VALUES('ann','6e36178837d4d4f0','finished','8e99a330726c');
INSERT INTO "wr_claims" VALUES('ann','f7fc7012bce06efe','finished','8e99a330726c');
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
INSERT INTO "wr_inbox" VALUES(1,'slack:U01:command:37ad467d339ec7a4677e74e439947cb3','slack:U01','2026-04-10 16:00:00.000058',NULL);
INSERT INTO "wr_inbox" VALUES(2,'slack:U01:command:b7e036cfa6a076d1a1ad1bd791c44ed3','slack:U01','2026-04-10 16:00:00.000062',NULL);
INSERT INTO "wr_inbox" VALUES(3,'slack:U01:click:6b22c36e3e830a257354cdc1a058f6a9','slack:U01','2026-04-10 16:00:00.000071',NULL);
INSERT INTO "wr_inbox" VALUES(4,'slack:U01:V00000103:11a4175655c0dbe3b92aa03c56d9418c','slack:U01','2026-04-10 16:00:00.000073',NULL);
INSERT INTO "wr_inbox" VALUES(5,'slack:U01:click:b2c04d70814efb151de187d918455bea','slack:U01','2026-04-10 16:00:00.000077',NULL);
INSERT INTO "wr_inbox" VALUES(6,'slack:U01:V00000131:e7e3944fa4259e19988576e888ccb6cf','slack:U01','2026-04-10 16:00:00.000079',NULL);
INSERT INTO "wr_inbox" VALUES(7,'slack:U01:click:c9e5a161e5124d3f0cdf7dfd2caf5e8c','slack:U01','2026-04-10 16:00:00.000083',NULL);
INSERT INTO "wr_inbox" VALUES(8,'slack:U01:V00000163:067164e295fea9e1518e6e424765beb1','slack:U01','2026-04-10 16:00:00.000085',NULL);
INSERT INTO "wr_inbox" VALUES(9,'slack:U01:click:e2edcfcb6937d2d7363f08cd86e14285','slack:U01','2026-04-10 16:00:00.000089',NULL);
INSERT INTO "wr_inbox" VALUES(10,'slack:U01:click:76f34b3d54d5c48d01bd3307b2a63728','slack:U01','2026-04-10 16:00:00.000099',NULL);
INSERT INTO "wr_inbox" VALUES(11,'slack:U01:click:02b5b9fcac2c51a036b0b3e6f1b73767','slack:U01','2026-04-10 16:00:00.000105',NULL);
INSERT INTO "wr_inbox" VALUES(12,'slack:U01:V00000238:698ff5a9e576bf3266e0bba8ce2124ca','slack:U01','2026-04-10 16:00:00.000107',NULL);
INSERT INTO "wr_inbox" VALUES(13,'slack:U01:click:202de012874f2a3acf38c85cbc2fd957','slack:U01','2026-04-10 16:00:00.000113',NULL);
INSERT INTO "wr_inbox" VALUES(14,'slack:U03:click:5c9efd8a77422574658127d42e770980','slack:U03','2026-04-10 16:00:00.000123',NULL);
INSERT INTO "wr_inbox" VALUES(15,'slack:U02:click:154fd2ce46ca95b72f0ad17844a57033','slack:U02','2026-04-10 16:00:00.000133',NULL);
INSERT INTO "wr_inbox" VALUES(16,'slack:U02:V00000323:6849991665ce9759154d1fe79bf0bc46','slack:U02','2026-04-10 16:00:00.000135',NULL);
INSERT INTO "wr_inbox" VALUES(17,'slack:U02:click:a4982592b61e749af721f46682fe8136','slack:U02','2026-04-10 16:00:00.000147',NULL);
INSERT INTO "wr_inbox" VALUES(18,'slack:U03:command:8c43bbfc7294a3a77fd64c93e53de5c8','slack:U03','2026-04-10 16:00:00.000155',NULL);
INSERT INTO "wr_inbox" VALUES(19,'slack:U03:command:9da318718cf102736033cab89b0b52a7','slack:U03','2026-04-10 16:00:00.000159',NULL);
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
INSERT INTO "wr_lines" VALUES('2026-W15','ann',0,'8e99a330726c','lines','code','closed the refund replay vulnerability c9aa103
login is nearly three times as fast 9de78f7
docs: fixed a typo eac9505');
INSERT INTO "wr_lines" VALUES('2026-W15','ann',1,'8e99a330726c','lines','','paired with support on the 退款 backlog 🎉
the gateway certificate has expired: li si ask the platform team on monday, and use the staging certificate until then.');
INSERT INTO "wr_lines" VALUES('2026-W15','ann',2,'8e99a330726c','reflection','','rehearsing the rollback on staging found two mistakes early.');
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
INSERT INTO "wr_notes" VALUES('7ea31d7e93ab','ann','Paired with support on the 退款 backlog 🎉','2026-04-10 16:00:00.000058','note');
INSERT INTO "wr_notes" VALUES('0df7b33c5332','cy','Read the ledger''s design; it''s "sound"','2026-04-10 16:00:00.000155','note');
CREATE TABLE wr_page_shares (
	page TEXT NOT NULL, 
	account TEXT NOT NULL, 
	person TEXT, 
	confirmed BOOLEAN NOT NULL, 
	CONSTRAINT pk_wr_page_shares PRIMARY KEY (page, account), 
	CONSTRAINT fk_wr_page_shares_page FOREIGN KEY(page) REFERENCES wr_pages (id) ON DELETE CASCADE, 
	CONSTRAINT fk_wr_page_shares_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE SET NULL
);
CREATE TABLE wr_pages (
	id TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	report TEXT, 
	person TEXT, 
	team TEXT NOT NULL, 
	first_week TEXT NOT NULL, 
	last_week TEXT NOT NULL, 
	title TEXT NOT NULL, 
	tried_at DATETIME, 
	ref TEXT, 
	url TEXT, 
	digest TEXT, 
	attempts INTEGER NOT NULL, 
	CONSTRAINT pk_wr_pages PRIMARY KEY (id), 
	CONSTRAINT fk_wr_pages_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE SET NULL, 
	CONSTRAINT fk_wr_pages_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE SET NULL, 
	CONSTRAINT uq_wr_pages_report_platform UNIQUE (report, platform), 
	CONSTRAINT uq_wr_pages_person_team_title_platform UNIQUE (person, team, title, platform)
);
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
INSERT INTO "wr_parts" VALUES(1,0,'27a813d829474aa38ca1fc246b89a82b','2026-04-10 16:00:00.000030','68a684006d06c98f','DU01:1798907204.668820');
INSERT INTO "wr_parts" VALUES(2,0,'1eb66727cb324be8ad8cba1eb0a1d8a0','2026-04-10 16:00:00.000042','00ea135b6a8a04b3','DU02:1798907204.707944');
INSERT INTO "wr_parts" VALUES(3,0,'371ad0bf826a4935b807a9401de9895f','2026-04-10 16:00:00.000054','20d7021876d7fd38','DU03:1798907204.748613');
INSERT INTO "wr_parts" VALUES(5,0,'a654a6ced2ca4fb189aa44ff628e39d0','2026-04-10 16:00:00.000117','26c754bef1af6928','DU03:1798907205.574879');
INSERT INTO "wr_parts" VALUES(6,0,'caed2f7e3f9541769ac4b1e0c3c84826','2026-04-10 16:00:00.000129','f23baea35d2cda78','DU02:1798907205.674319');
INSERT INTO "wr_parts" VALUES(7,0,'e964b43105ba49dba3f529cc98301f37','2026-04-10 16:00:00.000139','beb3f164ad3d3b95','DU01:1798907205.802961');
INSERT INTO "wr_parts" VALUES(8,0,'de0e778480d147cbbc9406befb585a63','2026-04-10 18:00:00.000054','4c7692d7229c2f49','DU03:1798907206.059978');
INSERT INTO "wr_parts" VALUES(9,0,'3b3bbc30ef2f4c5c94a5d3da6f062f1e','2026-04-13 10:00:00.000007','83a90d36c780530b','DU03:1798907206.114300');
INSERT INTO "wr_parts" VALUES(10,0,'32be4930e3734dca9801f0c3467458b0','2026-04-13 12:00:00.000004','e37412ec8ff91b19','C00000001:1798907206.134939');
INSERT INTO "wr_parts" VALUES(11,0,'c30d3aa9cf2149989a91dd6ef3fa39be','2026-04-13 12:00:00.000007','d0ae76919e8a21a9','C00000001:1798907206.148211');
INSERT INTO "wr_parts" VALUES(12,0,'ddfac4726d794f499572e7f26f73d903','2026-04-13 12:00:00.000012','61b3ff6f85ffb856','DU02:1798907206.179215');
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
	last_platform TEXT, guest BOOLEAN, predecessor TEXT, suspended_at DATETIME, 
	CONSTRAINT pk_wr_people PRIMARY KEY (id)
);
INSERT INTO "wr_people" VALUES('ann','Ann Li','[]',1,'9ce498bb17f91fcc',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000010','slack',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('bo','Bo Chen','[]',1,'5fb0bd1164d25a07',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000013','slack',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('cy','Cy Park','[]',1,'9d3de88fe3f88899',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000016','slack',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('team:payments','payments','[]',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE wr_placements (
	report TEXT NOT NULL, 
	places JSON NOT NULL, 
	CONSTRAINT pk_wr_placements PRIMARY KEY (report), 
	CONSTRAINT fk_wr_placements_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_placements" VALUES('8e99a330726c','{"bca92601de89": "progress", "c709f1c9049d": "progress", "a8d1f2728bec": "progress", "fa80f5c99c57": "other", "1bafcc99ffe8": "other"}');
INSERT INTO "wr_placements" VALUES('c3d6d5833065','{"9207078d393c": "progress"}');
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
INSERT INTO "wr_posts" VALUES(1,'ann','report:8e99a330726c','slack','U01',NULL,14,14,0,'2026-04-10 16:00:00.000032',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(2,'bo','report:34cbef5e4e63','slack','U02',NULL,1,1,0,'2026-04-10 16:00:00.000044',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(3,'cy','report:c3d6d5833065','slack','U03',NULL,3,3,0,'2026-04-10 16:00:00.000056',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(5,'cy','report:8e99a330726c','slack','U03',NULL,9,9,0,'2026-04-10 16:00:00.000119',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(6,'bo','report:8e99a330726c','slack','U02',NULL,4,4,0,'2026-04-10 16:00:00.000131',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(7,'ann','comment:8e99a330726c:7cf771b45dd9','slack','U01',NULL,2,2,0,'2026-04-10 16:00:00.000141',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(8,'cy','notice:1ffffe3691b9f3b1','slack','U03',NULL,1,1,0,'2026-04-10 18:00:00.000057',0,0,0,NULL,'2026-04-10 22:00:00.000052',NULL);
INSERT INTO "wr_posts" VALUES(9,'cy','notice:03e1cc677a570d5d','slack','U03',NULL,1,1,0,'2026-04-13 10:00:00.000010',0,0,0,NULL,'2026-04-13 12:00:00.000000',NULL);
INSERT INTO "wr_posts" VALUES(10,'team:payments','digest:payments:2026-W15','slack','C00000001',NULL,2,2,0,'2026-04-13 12:00:00.000005',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(11,'team:payments','details:payments:2026-W15','slack','C00000001',NULL,2,2,0,'2026-04-13 12:00:00.000008',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(12,'bo','report:75da4dfa046b','slack','U02',NULL,2,2,0,'2026-04-13 12:00:00.000015',0,0,0,NULL,NULL,NULL);
CREATE TABLE wr_preferences (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_preferences PRIMARY KEY (id), 
	CONSTRAINT fk_wr_preferences_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
CREATE TABLE wr_quota_pauses (
	"key" TEXT NOT NULL, 
	until DATETIME NOT NULL, 
	CONSTRAINT pk_wr_quota_pauses PRIMARY KEY ("key")
);
CREATE TABLE wr_readerships (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_readerships PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_readerships_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_readerships" VALUES('8e99a330726c',1,'{"home":"payments","teams":[{"id":"payments","sources":["code"],"open":true,"members":["ann","bo","cy"]}],"reviewers":[{"person":"bo","part":"lead","team":"payments","sources":["code"]},{"person":"cy","part":"peer","team":"payments","sources":["code"]}],"reflection_readers":["bo"],"reflection_shared":false,"writer":null}');
INSERT INTO "wr_readerships" VALUES('8e99a330726c',2,'{"home":"payments","teams":[{"id":"payments","sources":["code"],"open":true,"members":["ann","bo","cy"]}],"reviewers":[{"person":"bo","part":"lead","team":"payments","sources":["code"]},{"person":"cy","part":"peer","team":"payments","sources":["code"]}],"reflection_readers":["bo"],"reflection_shared":false,"writer":null}');
CREATE TABLE wr_replicas (
	id TEXT NOT NULL, 
	alive_until DATETIME NOT NULL, 
	CONSTRAINT pk_wr_replicas PRIMARY KEY (id)
);
CREATE TABLE wr_report_teams (
	report TEXT NOT NULL, 
	team TEXT NOT NULL, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_wr_report_teams PRIMARY KEY (report, team), 
	CONSTRAINT fk_wr_report_teams_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_report_teams" VALUES('8e99a330726c','payments','ann');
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
INSERT INTO "wr_reports" VALUES('8e99a330726c','ann','2026-W15','final','bo',2,2,'2026-04-10 16:00:00.000028','2026-04-10 16:00:00.000066',NULL,NULL,13,'{"id":"8e99a330726c","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"final","body":"written","version":13,"revision":2,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true}],"items":[{"id":"bca92601de89","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":50.4,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"c709f1c9049d","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":37.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"a8d1f2728bec","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["f0840bc076a23498"],"cited":[],"anchors":["note:7ea31d7e93ab"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"fa80f5c99c57","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"payments","belongs_to":[],"parts":[{"id":"1bafcc99ffe8","kind":"routine","content":{"title":"fixed a typo","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":"docs"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"docs","weight":0.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"theme":{"signal":"routine","key":"","title":"","evidence":null,"name":""},"head":null,"drawn_from":[]},{"id":"7a9fccf8eacb","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":true,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"f0840bc076a23498","source":"author","kind":"note","ref":"7ea31d7e93ab","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000058Z","fetched_at":"2026-04-10T16:00:00.000058Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""}],"carried":null,"offered_at":"2026-04-10T16:00:00.000028Z","reflection":"Rehearsing the rollback on staging found two mistakes early.","reflection_week":null,"no_blockers":false,"peers":["cy"],"lead":"bo","shared":2,"approved":2,"final_wording":null,"comments":[{"by":"bo","name":"Bo Chen","text":"Share that rollback list with the team","at":"2026-04-10T16:00:00.000135Z","revision":2,"rework":false,"item":null,"to":null}],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('34cbef5e4e63','bo','2026-W15','archived',NULL,0,0,'2026-04-10 16:00:00.000040','2026-04-10 16:00:00.000025',NULL,NULL,2,'{"id":"34cbef5e4e63","person":"bo","author_name":"Bo Chen","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"archived","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":true,"sources":[{"name":"code","state":"empty","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"items":[],"evidence":[],"carried":null,"offered_at":"2026-04-10T16:00:00.000040Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":[],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('c3d6d5833065','cy','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000052','2026-04-10 16:00:00.000025',NULL,NULL,2,'{"id":"c3d6d5833065","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"items":[{"id":"9207078d393c","kind":"finished","content":{"title":"Added payout retries","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"300c4e7261c1","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Read the ledger''s design; it''s \"sound\"","impact":"medium","confidence":1.0,"flags":[],"evidence":["d2e9c3ed9b63d2af"],"cited":[],"anchors":["note:0df7b33c5332"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000025Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"d2e9c3ed9b63d2af","source":"author","kind":"note","ref":"0df7b33c5332","title":"Read the ledger''s design; it''s \"sound\"","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000155Z","fetched_at":"2026-04-10T16:00:00.000155Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""}],"carried":null,"offered_at":"2026-04-10T16:00:00.000052Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["9207078d393c"],["300c4e7261c1"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('75da4dfa046b','team:payments','2026-W15','draft',NULL,0,0,'2026-04-13 12:00:00.000010',NULL,NULL,NULL,1,'{"id":"75da4dfa046b","person":"team:payments","author_name":"payments","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"team","fields":[{"key":"risks","label":{"en":"Needs attention","zh":"需要关注"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"progress","label":{"en":"Results","zh":"本周成果"},"takes":["finished","routine","collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"projects","label":{"en":"Projects","zh":"项目状态"},"takes":[],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":1,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[],"items":[{"id":"582893cdd96d","kind":"risk","content":{"title":"The gateway certificate has expired","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"raised_by","values":["Ann Li"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["595864d9c9c4b9c3"],"cited":[],"anchors":["line:85ec92358ee2bf79"],"stage":null,"field":"risks","held":false,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"582893cdd96dbb76","report":"8e99a330726c","person":"ann","name":"Ann Li"}]},{"id":"b606055ba261","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Ann Li"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["6719a0069303205a"],"cited":["6719a0069303205a"],"anchors":["line:8f5d558668df2846","line:73343b60a10fc281"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":201.6,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"b606055ba261c1db","report":"8e99a330726c","person":"ann","name":"Ann Li"}]},{"id":"116b6c61d829","kind":"finished","content":{"title":"Login is nearly three times as fast","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Ann Li"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["90e76ae65162c497"],"cited":["90e76ae65162c497"],"anchors":["line:3e49e1d80706fcb2","line:56f5e02c83384e9a"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":111.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"116b6c61d82953b4","report":"8e99a330726c","person":"ann","name":"Ann Li"}]},{"id":"580c5bdae69b","kind":"finished","content":{"title":"Paired with support on the 退款 backlog 🎉","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Ann Li"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["72f64518ceb97786"],"cited":[],"anchors":["line:3886b5a0b835313c"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":33.33333333333333,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"580c5bdae69bb9a8","report":"8e99a330726c","person":"ann","name":"Ann Li"}]}],"evidence":[{"id":"6719a0069303205a","source":"team report","kind":"remark","ref":"c9aa103","title":"Closed the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""},{"id":"90e76ae65162c497","source":"team report","kind":"remark","ref":"9de78f7","title":"Login is nearly three times as fast","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""},{"id":"72f64518ceb97786","source":"team report","kind":"remark","ref":"","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""},{"id":"595864d9c9c4b9c3","source":"team report","kind":"remark","ref":"","title":"The gateway certificate has expired","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""}],"carried":null,"offered_at":"2026-04-13T12:00:00.000010Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["582893cdd96d"],["b606055ba261"],["116b6c61d829"],["580c5bdae69b"]],"undoable":[],"team":{"id":"payments","writer":"bo","rests_on":["8e99a330726c:2"],"missing":1,"partial":0,"projects":[{"name":"payments","goal":"","owner":"","due":null,"health":null,"last":null,"below":null}]}}');
CREATE TABLE wr_reviewers (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_wr_reviewers PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_reviewers_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_reviewers" VALUES('8e99a330726c','bo','ann');
INSERT INTO "wr_reviewers" VALUES('8e99a330726c','cy','ann');
CREATE TABLE wr_revisions (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_revisions PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_revisions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_revisions" VALUES('8e99a330726c',1,'2026-04-10 16:00:00.000089','{"id":"8e99a330726c","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"peer_review","body":"written","version":7,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true}],"items":[{"id":"bca92601de89","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":50.4,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"c709f1c9049d","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":37.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"a8d1f2728bec","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["f0840bc076a23498"],"cited":[],"anchors":["note:7ea31d7e93ab"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"fa80f5c99c57","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"payments","belongs_to":[],"parts":[{"id":"1bafcc99ffe8","kind":"routine","content":{"title":"fixed a typo","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":"docs"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"docs","weight":0.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"theme":{"signal":"routine","key":"","title":"","evidence":null,"name":""},"head":null,"drawn_from":[]},{"id":"7a9fccf8eacb","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":true,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"f0840bc076a23498","source":"author","kind":"note","ref":"7ea31d7e93ab","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000058Z","fetched_at":"2026-04-10T16:00:00.000058Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""}],"carried":null,"offered_at":"2026-04-10T16:00:00.000028Z","reflection":"Writing the rollback steps first made the migration calm.","reflection_week":null,"no_blockers":false,"peers":["cy"],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_revisions" VALUES('8e99a330726c',2,'2026-04-10 16:00:00.000113','{"id":"8e99a330726c","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"peer_review","body":"written","version":10,"revision":2,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true}],"items":[{"id":"bca92601de89","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":50.4,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"c709f1c9049d","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":37.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"a8d1f2728bec","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["f0840bc076a23498"],"cited":[],"anchors":["note:7ea31d7e93ab"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"fa80f5c99c57","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"payments","belongs_to":[],"parts":[{"id":"1bafcc99ffe8","kind":"routine","content":{"title":"fixed a typo","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":"docs"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"docs","weight":0.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"theme":{"signal":"routine","key":"","title":"","evidence":null,"name":""},"head":null,"drawn_from":[]},{"id":"7a9fccf8eacb","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":true,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"f0840bc076a23498","source":"author","kind":"note","ref":"7ea31d7e93ab","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000058Z","fetched_at":"2026-04-10T16:00:00.000058Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""}],"carried":null,"offered_at":"2026-04-10T16:00:00.000028Z","reflection":"Rehearsing the rollback on staging found two mistakes early.","reflection_week":null,"no_blockers":false,"peers":["cy"],"lead":"bo","shared":2,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
CREATE TABLE wr_runs (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	period TEXT NOT NULL, 
	progress TEXT NOT NULL, 
	CONSTRAINT pk_wr_runs PRIMARY KEY (id), 
	CONSTRAINT fk_wr_runs_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_wr_runs_person_period UNIQUE (person, period)
);
CREATE TABLE wr_scheduled_tasks (
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	occasion TEXT NOT NULL, 
	progress TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	attempts INTEGER NOT NULL, 
	CONSTRAINT pk_wr_scheduled_tasks PRIMARY KEY (kind, subject, occasion)
);
INSERT INTO "wr_scheduled_tasks" VALUES('plan','payments','','waiting','2026-04-14 08:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('digest','payments','2026-W15','done','2026-04-13 12:30:00.000001',0);
INSERT INTO "wr_scheduled_tasks" VALUES('digest','payments','2026-W16','waiting','2026-04-20 12:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('team_report','payments','2026-W15','done','2026-04-13 12:30:00.000001',0);
INSERT INTO "wr_scheduled_tasks" VALUES('team_report','payments','2026-W16','waiting','2026-04-20 12:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','ann','2026-W15','done','2026-04-10 16:30:00.000019',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','ann','2026-W16','waiting','2026-04-17 16:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','bo','2026-W15','done','2026-04-10 16:30:00.000019',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','bo','2026-W16','waiting','2026-04-17 16:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','cy','2026-W15','done','2026-04-10 16:30:00.000019',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','cy','2026-W16','waiting','2026-04-17 16:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','ann','2026-W15','done','2026-04-10 18:30:00.000067',0);
INSERT INTO "wr_scheduled_tasks" VALUES('nudge','ann','2026-W15','done','2026-04-10 18:30:00.000026',0);
INSERT INTO "wr_scheduled_tasks" VALUES('last_call','ann','2026-W15','done','2026-04-13 10:30:00.000001',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','bo','2026-W15','done','2026-04-10 18:30:00.000026',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','cy','2026-W15','done','2026-04-10 18:30:00.000026',0);
INSERT INTO "wr_scheduled_tasks" VALUES('nudge','cy','2026-W15','done','2026-04-10 18:30:00.000051',0);
INSERT INTO "wr_scheduled_tasks" VALUES('last_call','cy','2026-W15','done','2026-04-13 10:30:00.000001',0);
INSERT INTO "wr_scheduled_tasks" VALUES('review_nudge','cy','2026-04-13','done','2026-04-13 10:30:00.000001',0);
INSERT INTO "wr_scheduled_tasks" VALUES('review_nudge','bo','2026-04-13','done','2026-04-13 10:30:00.000001',0);
INSERT INTO "wr_scheduled_tasks" VALUES('digest','payments','2026-W17','waiting','2026-04-27 12:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('team_report','payments','2026-W17','waiting','2026-04-27 12:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','ann','2026-W17','waiting','2026-04-24 16:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','bo','2026-W17','waiting','2026-04-24 16:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','cy','2026-W17','waiting','2026-04-24 16:00:00.000000',0);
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
INSERT INTO "wr_snapshots" VALUES('96d3c94374ce093d','2026-04-10 16:00:00.000066','{"status":{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true},"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""}],"known_accounts":[{"service":"email","name":"bo@example.com","host":""},{"service":"email","name":"cy@example.com","host":""},{"service":"email","name":"ann@example.com","host":""}]}');
CREATE TABLE wr_source_partitions (
	id TEXT NOT NULL, 
	source TEXT NOT NULL, 
	name TEXT NOT NULL, 
	covered_from DATETIME, 
	cursor TEXT NOT NULL, 
	version TEXT NOT NULL, 
	saved_at DATETIME NOT NULL, 
	CONSTRAINT pk_wr_source_partitions PRIMARY KEY (id)
);
CREATE TABLE wr_source_records (
	partition TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	data TEXT NOT NULL, 
	last_change DATETIME, 
	CONSTRAINT pk_wr_source_records PRIMARY KEY (partition, "key"), 
	CONSTRAINT fk_wr_source_records_partition FOREIGN KEY(partition) REFERENCES wr_source_partitions (id) ON DELETE CASCADE
);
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
CREATE TABLE wr_terms (
	term TEXT NOT NULL, 
	period TEXT NOT NULL, 
	report TEXT NOT NULL, 
	person TEXT NOT NULL, 
	CONSTRAINT pk_wr_terms PRIMARY KEY (term, period, report), 
	CONSTRAINT fk_wr_terms_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "wr_terms" VALUES('#done','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('#risk','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('9de78f7','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('backlog','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('c9aa103','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('certif','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('close','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('doc','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('eac','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('eac9505','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('expir','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('fast','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('fix','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('gateway','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('has','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('li','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('login','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('near','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('pair','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('refund','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('replay','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('si','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('support','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('three','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('time','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('typo','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('vulner','2026-W15','8e99a330726c','ann');
INSERT INTO "wr_terms" VALUES('退款','2026-W15','8e99a330726c','ann');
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
INSERT INTO "wr_traces" VALUES(1,'8e99a330726c','2026-04-10 16:00:00.000028','{"at":"2026-04-10T16:00:00.000028Z","drafted":{"read_seconds":0.08600836400000844,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"rule_seconds":0.032979764000629075,"evidence":3,"lines":3},"call":null}');
INSERT INTO "wr_traces" VALUES(2,'34cbef5e4e63','2026-04-10 16:00:00.000040','{"at":"2026-04-10T16:00:00.000040Z","drafted":{"read_seconds":0.006196668000484351,"sources":[{"name":"code","state":"empty","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"rule_seconds":0.001207459998113336,"evidence":0,"lines":0},"call":null}');
INSERT INTO "wr_traces" VALUES(3,'c3d6d5833065','2026-04-10 16:00:00.000052','{"at":"2026-04-10T16:00:00.000052Z","drafted":{"read_seconds":0.0007072849984979257,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"rule_seconds":0.009802032000152394,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(4,'8e99a330726c','2026-04-10 16:00:00.000067','{"at":"2026-04-10T16:00:00.000067Z","drafted":{"read_seconds":0.0745543800003361,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true}],"rule_seconds":0.013644259997818153,"evidence":4,"lines":4},"call":null}');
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
INSERT INTO "wr_transitions" VALUES(1,'8e99a330726c',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000027','offered');
INSERT INTO "wr_transitions" VALUES(2,'34cbef5e4e63',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000039','offered');
INSERT INTO "wr_transitions" VALUES(3,'34cbef5e4e63',0,'draft','archived',NULL,'2026-04-10 16:00:00.000039','nothing rose above routine');
INSERT INTO "wr_transitions" VALUES(4,'c3d6d5833065',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000051','offered');
INSERT INTO "wr_transitions" VALUES(5,'8e99a330726c',1,'draft','peer_review','ann','2026-04-10 16:00:00.000089','submitted for review');
INSERT INTO "wr_transitions" VALUES(6,'8e99a330726c',1,'peer_review','draft','ann','2026-04-10 16:00:00.000099','withdrawn');
INSERT INTO "wr_transitions" VALUES(7,'8e99a330726c',2,'draft','peer_review','ann','2026-04-10 16:00:00.000113','submitted for review');
INSERT INTO "wr_transitions" VALUES(8,'8e99a330726c',2,'peer_review','tl_approval','cy','2026-04-10 16:00:00.000123','approved');
INSERT INTO "wr_transitions" VALUES(9,'8e99a330726c',2,'tl_approval','final','bo','2026-04-10 16:00:00.000147','approved');
INSERT INTO "wr_transitions" VALUES(10,'75da4dfa046b',0,NULL,'draft',NULL,'2026-04-13 12:00:00.000009','offered');
CREATE TABLE wr_vectors (
	report TEXT NOT NULL, 
	model TEXT NOT NULL, 
	numbers JSON NOT NULL, 
	CONSTRAINT pk_wr_vectors PRIMARY KEY (report), 
	CONSTRAINT fk_wr_vectors_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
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
INSERT INTO "wr_version" VALUES('0006');
CREATE TABLE wr_versions (
	report TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_versions PRIMARY KEY (report, audience), 
	CONSTRAINT fk_wr_versions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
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
CREATE INDEX ix_wr_report_teams_team_author ON wr_report_teams (team, author);
CREATE INDEX ix_wr_scheduled_tasks_progress_due_at ON wr_scheduled_tasks (progress, due_at);
CREATE INDEX ix_wr_terms_report ON wr_terms (report);
CREATE INDEX ix_wr_pages_team ON wr_pages (team);
CREATE INDEX ix_wr_source_partitions_source ON wr_source_partitions (source);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('wr_posts',12);
COMMIT;
