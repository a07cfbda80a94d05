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
INSERT INTO "wr_claims" VALUES('ann','31c7399e9d0214dd','finished','0b974421c73c');
INSERT INTO "wr_claims" VALUES('ann','f7fc7012bce06efe','finished','0b974421c73c');
INSERT INTO "wr_claims" VALUES('ann','4ca0f22e3a1a6c6f','finished','0b974421c73c');
INSERT INTO "wr_claims" VALUES('ann','6e36178837d4d4f0','finished','0b974421c73c');
INSERT INTO "wr_claims" VALUES('ann','395e47e2848c6507','finished','0b974421c73c');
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
INSERT INTO "wr_inbox" VALUES(1,'slack:U01:command:5a71043271d7b75ef1fba8ac1ed91523','slack:U01','2026-04-10 16:00:00.000056',NULL);
INSERT INTO "wr_inbox" VALUES(2,'slack:U01:command:4d6853ed2cc447c4f23b4eca4e787396','slack:U01','2026-04-10 16:00:00.000060',NULL);
INSERT INTO "wr_inbox" VALUES(3,'slack:U01:click:d70e63a51802e3262bef6e281d63f2ea','slack:U01','2026-04-10 16:00:00.000069',NULL);
INSERT INTO "wr_inbox" VALUES(4,'slack:U01:V00000074:a2486eb078ff1494d2fdbc7bc91c63d0','slack:U01','2026-04-10 16:00:00.000071',NULL);
INSERT INTO "wr_inbox" VALUES(5,'slack:U01:click:1571a2020109237363d842acac0cb8d4','slack:U01','2026-04-10 16:00:00.000075',NULL);
INSERT INTO "wr_inbox" VALUES(6,'slack:U01:V00000099:daf3eb15ed76383819e68b3b22a2d6ab','slack:U01','2026-04-10 16:00:00.000077',NULL);
INSERT INTO "wr_inbox" VALUES(7,'slack:U01:click:5b400ae335baa4a0604b68af62549656','slack:U01','2026-04-10 16:00:00.000081',NULL);
INSERT INTO "wr_inbox" VALUES(8,'slack:U01:V00000128:3814dfe430ff2840d966eea7cfc6e0c5','slack:U01','2026-04-10 16:00:00.000083',NULL);
INSERT INTO "wr_inbox" VALUES(9,'slack:U01:click:00e13a3ed316b873b1363610e9e8bef4','slack:U01','2026-04-10 16:00:00.000087',NULL);
INSERT INTO "wr_inbox" VALUES(10,'slack:U01:click:0453b6690e411ed208b299d1b6cd1a5c','slack:U01','2026-04-10 16:00:00.000097',NULL);
INSERT INTO "wr_inbox" VALUES(11,'slack:U01:click:bf7078176bc9db72bc43d8a75f3e563d','slack:U01','2026-04-10 16:00:00.000103',NULL);
INSERT INTO "wr_inbox" VALUES(12,'slack:U01:V00000204:e15f9534bf76fb148a2506dded237b5c','slack:U01','2026-04-10 16:00:00.000105',NULL);
INSERT INTO "wr_inbox" VALUES(13,'slack:U01:click:88a08a336fac8a38241119ba30a1c969','slack:U01','2026-04-10 16:00:00.000111',NULL);
INSERT INTO "wr_inbox" VALUES(14,'slack:U03:click:1cc9f687674665c2f0a96fcd72737c6b','slack:U03','2026-04-10 16:00:00.000121',NULL);
INSERT INTO "wr_inbox" VALUES(15,'slack:U02:click:708b3ec62db887824bbbb21ebc745f4f','slack:U02','2026-04-10 16:00:00.000131',NULL);
INSERT INTO "wr_inbox" VALUES(16,'slack:U02:V00000304:172f7da1287752bcb3623d24341b145c','slack:U02','2026-04-10 16:00:00.000133',NULL);
INSERT INTO "wr_inbox" VALUES(17,'slack:U02:click:8aebed6eb3dba5400fe4c28d76d6e26b','slack:U02','2026-04-10 16:00:00.000145',NULL);
INSERT INTO "wr_inbox" VALUES(18,'slack:U03:command:8c43bbfc7294a3a77fd64c93e53de5c8','slack:U03','2026-04-10 16:00:00.000153',NULL);
INSERT INTO "wr_inbox" VALUES(19,'slack:U03:command:e92cac803fc212afdc205acfda75c9ee','slack:U03','2026-04-10 16:00:00.000157',NULL);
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
INSERT INTO "wr_lines" VALUES('2026-W15','ann',0,'0b974421c73c','lines','code','closed the refund replay vulnerability c9aa103
login is nearly three times as fast 9de78f7
routine: 1 change to docs eac9505');
INSERT INTO "wr_lines" VALUES('2026-W15','ann',1,'0b974421c73c','lines','','paired with support on the 退款 backlog 🎉
the gateway certificate has expired: li si ask the platform team on monday, and use the staging certificate until then.');
INSERT INTO "wr_lines" VALUES('2026-W15','ann',2,'0b974421c73c','reflection','','rehearsing the rollback on staging found two mistakes early.');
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
INSERT INTO "wr_notes" VALUES('a9454f1da383','ann','Paired with support on the 退款 backlog 🎉','2026-04-10 16:00:00.000056','note');
INSERT INTO "wr_notes" VALUES('2423cda20fec','cy','Read the ledger''s design; it''s "sound"','2026-04-10 16:00:00.000153','note');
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
INSERT INTO "wr_parts" VALUES(1,0,'d2c3d9dbf8ca4e5a923cae5b8fd1c3ef','2026-04-10 16:00:00.000028','fc4ace24d2fdab54','DU01:1798793639.496535');
INSERT INTO "wr_parts" VALUES(2,0,'2bc102ba416a458480009c98a9e8e357','2026-04-10 16:00:00.000040','2c8633d3d9048bef','DU02:1798793639.642012');
INSERT INTO "wr_parts" VALUES(3,0,'534fe52a28104eb9ab52211823969695','2026-04-10 16:00:00.000052','d0af09e9b767c55d','DU03:1798793639.810922');
INSERT INTO "wr_parts" VALUES(5,0,'fa6cf03ebe054c7a9f143caa5da470a9','2026-04-10 16:00:00.000115','e1f22bcc9b47ec2a','DU03:1798793640.835729');
INSERT INTO "wr_parts" VALUES(6,0,'4e4519c1975c4224a831eb74f6b43e51','2026-04-10 16:00:00.000127','7d25850f884943f4','DU02:1798793640.953713');
INSERT INTO "wr_parts" VALUES(7,0,'d35fed67dfac49298ce10e067e5057dd','2026-04-10 16:00:00.000137','f25a79ac132e9b06','DU01:1798793641.059191');
INSERT INTO "wr_parts" VALUES(8,0,'efbcd8ece3ec4f689384f1a829b21fcb','2026-04-10 18:00:00.000052','5591a0fade64de91','DU03:1798793641.405437');
INSERT INTO "wr_parts" VALUES(9,0,'7ad5e907d0194423aab7ee6fb562ef3c','2026-04-13 10:00:00.000007','3a03bc2fe442751f','DU03:1798793641.498301');
INSERT INTO "wr_parts" VALUES(10,0,'9b1625f6ba8e4e8eb2903f12bea7cc5c','2026-04-13 12:00:00.000004','5107973c0c8d6653','C00000001:1798793641.535067');
INSERT INTO "wr_parts" VALUES(11,0,'9d7fade75c4648f18de0fb7848c591ef','2026-04-13 12:00:00.000007','3115d6cefcecbfc7','C00000001:1798793641.551896');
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
	last_platform TEXT, guest BOOLEAN, predecessor TEXT, 
	CONSTRAINT pk_wr_people PRIMARY KEY (id)
);
INSERT INTO "wr_people" VALUES('ann','Ann Li','[]',1,'9ce498bb17f91fcc',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000008','slack',0,NULL);
INSERT INTO "wr_people" VALUES('bo','Bo Chen','[]',1,'5fb0bd1164d25a07',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000011','slack',0,NULL);
INSERT INTO "wr_people" VALUES('cy','Cy Park','[]',1,'9d3de88fe3f88899',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000014','slack',0,NULL);
CREATE TABLE wr_placements (
	report TEXT NOT NULL, 
	places JSON NOT NULL, 
	CONSTRAINT pk_wr_placements PRIMARY KEY (report), 
	CONSTRAINT fk_wr_placements_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_placements" VALUES('0b974421c73c','{"96794e22d8b7": "progress", "4dcf838140bf": "progress", "bf275f9c9e7b": "progress", "76b3f588507d": "other"}');
INSERT INTO "wr_placements" VALUES('da61cabe89b1','{"eb7556752a78": "progress"}');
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
INSERT INTO "wr_posts" VALUES(1,'ann','report:0b974421c73c','slack','U01',NULL,14,14,0,'2026-04-10 16:00:00.000030',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(2,'bo','report:de79c25d312e','slack','U02',NULL,1,1,0,'2026-04-10 16:00:00.000042',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(3,'cy','report:da61cabe89b1','slack','U03',NULL,3,3,0,'2026-04-10 16:00:00.000054',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(5,'cy','report:0b974421c73c','slack','U03',NULL,9,9,0,'2026-04-10 16:00:00.000117',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(6,'bo','report:0b974421c73c','slack','U02',NULL,4,4,0,'2026-04-10 16:00:00.000129',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(7,'ann','notice:f8cf0ae13dba','slack','U01',NULL,1,1,0,'2026-04-10 16:00:00.000139',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(8,'cy','notice:e9e3efa5a56e9626','slack','U03',NULL,1,1,0,'2026-04-10 18:00:00.000055',0,0,0,NULL,'2026-04-10 22:00:00.000050',NULL);
INSERT INTO "wr_posts" VALUES(9,'cy','notice:9d175f85bd9beab5','slack','U03',NULL,1,1,0,'2026-04-13 10:00:00.000010',0,0,0,NULL,'2026-04-13 12:00:00.000000',NULL);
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
CREATE TABLE wr_readerships (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_readerships PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_readerships_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_readerships" VALUES('0b974421c73c',1,'{"home":"payments","teams":[{"id":"payments","sources":["code"],"open":true,"members":["ann","bo","cy"]}],"reviewers":[{"person":"bo","part":"lead","team":"payments","sources":["code"]},{"person":"cy","part":"peer","team":"payments","sources":["code"]}],"reflection_readers":["bo"],"reflection_shared":false}');
INSERT INTO "wr_readerships" VALUES('0b974421c73c',2,'{"home":"payments","teams":[{"id":"payments","sources":["code"],"open":true,"members":["ann","bo","cy"]}],"reviewers":[{"person":"bo","part":"lead","team":"payments","sources":["code"]},{"person":"cy","part":"peer","team":"payments","sources":["code"]}],"reflection_readers":["bo"],"reflection_shared":false}');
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
INSERT INTO "wr_report_teams" VALUES('0b974421c73c','payments','ann');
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
INSERT INTO "wr_reports" VALUES('0b974421c73c','ann','2026-W15','final','bo',2,2,'2026-04-10 16:00:00.000026','2026-04-10 16:00:00.000064',NULL,NULL,13,'{"id":"0b974421c73c","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"final","body":"written","version":13,"revision":2,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000064Z","required":true}],"items":[{"id":"96794e22d8b7","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null},{"id":"4dcf838140bf","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null},{"id":"bf275f9c9e7b","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["4ca0f22e3a1a6c6f"],"cited":[],"anchors":["note:a9454f1da383"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null},{"id":"76b3f588507d","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null},{"id":"c21a8b6fbb66","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000064Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000064Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000064Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"4ca0f22e3a1a6c6f","source":"author","kind":"note","ref":"a9454f1da383","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000056Z","fetched_at":"2026-04-10T16:00:00.000056Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000026Z","reflection":"Rehearsing the rollback on staging found two mistakes early.","reflection_week":null,"no_blockers":false,"peers":["cy"],"lead":"bo","shared":2,"approved":2,"final_wording":null,"comments":[{"by":"bo","name":"Bo Chen","text":"Share that rollback list with the team","at":"2026-04-10T16:00:00.000133Z","revision":2,"rework":false,"item":null}],"hint":null}');
INSERT INTO "wr_reports" VALUES('de79c25d312e','bo','2026-W15','archived',NULL,0,0,'2026-04-10 16:00:00.000038','2026-04-10 16:00:00.000023',NULL,NULL,2,'{"id":"de79c25d312e","person":"bo","author_name":"Bo Chen","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"archived","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":true,"sources":[{"name":"code","state":"empty","cause":null,"fetched_at":"2026-04-10T16:00:00.000023Z","required":true}],"items":[],"evidence":[],"carried":null,"offered_at":"2026-04-10T16:00:00.000038Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null}');
INSERT INTO "wr_reports" VALUES('da61cabe89b1','cy','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000050','2026-04-10 16:00:00.000023',NULL,NULL,2,'{"id":"da61cabe89b1","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000023Z","required":true}],"items":[{"id":"eb7556752a78","kind":"finished","content":{"title":"Added payout retries","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null},{"id":"e5fe69ecca40","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":"Read the ledger''s design; it''s \"sound\"","impact":"medium","confidence":1.0,"flags":[],"evidence":["65bfe2fe3310e437"],"cited":[],"anchors":["note:2423cda20fec"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000023Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"65bfe2fe3310e437","source":"author","kind":"note","ref":"2423cda20fec","title":"Read the ledger''s design; it''s \"sound\"","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000153Z","fetched_at":"2026-04-10T16:00:00.000153Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000050Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null}');
CREATE TABLE wr_reviewers (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_wr_reviewers PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_reviewers_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_reviewers" VALUES('0b974421c73c','bo','ann');
INSERT INTO "wr_reviewers" VALUES('0b974421c73c','cy','ann');
CREATE TABLE wr_revisions (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_revisions PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_revisions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_revisions" VALUES('0b974421c73c',1,'2026-04-10 16:00:00.000087','{"id":"0b974421c73c","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"peer_review","body":"written","version":7,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000064Z","required":true}],"items":[{"id":"96794e22d8b7","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null},{"id":"4dcf838140bf","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null},{"id":"bf275f9c9e7b","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["4ca0f22e3a1a6c6f"],"cited":[],"anchors":["note:a9454f1da383"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null},{"id":"76b3f588507d","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null},{"id":"c21a8b6fbb66","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000064Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000064Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000064Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"4ca0f22e3a1a6c6f","source":"author","kind":"note","ref":"a9454f1da383","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000056Z","fetched_at":"2026-04-10T16:00:00.000056Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000026Z","reflection":"Writing the rollback steps first made the migration calm.","reflection_week":null,"no_blockers":false,"peers":["cy"],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null}');
INSERT INTO "wr_revisions" VALUES('0b974421c73c',2,'2026-04-10 16:00:00.000111','{"id":"0b974421c73c","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"peer_review","body":"written","version":10,"revision":2,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000064Z","required":true}],"items":[{"id":"96794e22d8b7","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null},{"id":"4dcf838140bf","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null},{"id":"bf275f9c9e7b","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["4ca0f22e3a1a6c6f"],"cited":[],"anchors":["note:a9454f1da383"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null},{"id":"76b3f588507d","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null},{"id":"c21a8b6fbb66","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"project":"","labels":[],"title_language":"en"},"model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000064Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000064Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000064Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"4ca0f22e3a1a6c6f","source":"author","kind":"note","ref":"a9454f1da383","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000056Z","fetched_at":"2026-04-10T16:00:00.000056Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000026Z","reflection":"Rehearsing the rollback on staging found two mistakes early.","reflection_week":null,"no_blockers":false,"peers":["cy"],"lead":"bo","shared":2,"approved":0,"final_wording":null,"comments":[],"hint":null}');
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
INSERT INTO "wr_scheduled_tasks" VALUES('draft','ann','2026-W15','done','2026-04-10 16:30:00.000017',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','ann','2026-W16','waiting','2026-04-17 16:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','bo','2026-W15','done','2026-04-10 16:30:00.000017',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','bo','2026-W16','waiting','2026-04-17 16:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','cy','2026-W15','done','2026-04-10 16:30:00.000017',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','cy','2026-W16','waiting','2026-04-17 16:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','ann','2026-W15','done','2026-04-10 18:30:00.000065',0);
INSERT INTO "wr_scheduled_tasks" VALUES('nudge','ann','2026-W15','done','2026-04-10 18:30:00.000024',0);
INSERT INTO "wr_scheduled_tasks" VALUES('last_call','ann','2026-W15','done','2026-04-13 10:30:00.000001',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','bo','2026-W15','done','2026-04-10 18:30:00.000024',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','cy','2026-W15','done','2026-04-10 18:30:00.000024',0);
INSERT INTO "wr_scheduled_tasks" VALUES('nudge','cy','2026-W15','done','2026-04-10 18:30:00.000049',0);
INSERT INTO "wr_scheduled_tasks" VALUES('last_call','cy','2026-W15','done','2026-04-13 10:30:00.000001',0);
INSERT INTO "wr_scheduled_tasks" VALUES('review_nudge','cy','2026-04-13','done','2026-04-13 10:30:00.000001',0);
INSERT INTO "wr_scheduled_tasks" VALUES('review_nudge','bo','2026-04-13','done','2026-04-13 10:30:00.000001',0);
INSERT INTO "wr_scheduled_tasks" VALUES('digest','payments','2026-W17','waiting','2026-04-27 12:00:00.000000',0);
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
INSERT INTO "wr_snapshots" VALUES('a5febf2217fff828','2026-04-10 16:00:00.000064','{"status":{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000064Z","required":true},"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000064Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000064Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000064Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000064Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"known_accounts":[{"service":"email","name":"ann@example.com","host":""},{"service":"email","name":"bo@example.com","host":""},{"service":"email","name":"cy@example.com","host":""}]}');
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
INSERT INTO "wr_traces" VALUES(1,'0b974421c73c','2026-04-10 16:00:00.000026','{"at":"2026-04-10T16:00:00.000026Z","drafted":{"read_seconds":0.07172002000015709,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000023Z","required":true}],"rule_seconds":0.07005234500002189,"evidence":3,"lines":3},"call":null}');
INSERT INTO "wr_traces" VALUES(2,'de79c25d312e','2026-04-10 16:00:00.000038','{"at":"2026-04-10T16:00:00.000038Z","drafted":{"read_seconds":0.0022690509999847563,"sources":[{"name":"code","state":"empty","cause":null,"fetched_at":"2026-04-10T16:00:00.000023Z","required":true}],"rule_seconds":0.0018196399996668333,"evidence":0,"lines":0},"call":null}');
INSERT INTO "wr_traces" VALUES(3,'da61cabe89b1','2026-04-10 16:00:00.000050','{"at":"2026-04-10T16:00:00.000050Z","drafted":{"read_seconds":0.011091069000030984,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000023Z","required":true}],"rule_seconds":0.011481150000236084,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(4,'0b974421c73c','2026-04-10 16:00:00.000065','{"at":"2026-04-10T16:00:00.000065Z","drafted":{"read_seconds":0.07761021499982235,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000064Z","required":true}],"rule_seconds":0.010513438000089081,"evidence":4,"lines":4},"call":null}');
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
INSERT INTO "wr_transitions" VALUES(1,'0b974421c73c',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000025','offered');
INSERT INTO "wr_transitions" VALUES(2,'de79c25d312e',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000037','offered');
INSERT INTO "wr_transitions" VALUES(3,'de79c25d312e',0,'draft','archived',NULL,'2026-04-10 16:00:00.000037','nothing rose above routine');
INSERT INTO "wr_transitions" VALUES(4,'da61cabe89b1',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000049','offered');
INSERT INTO "wr_transitions" VALUES(5,'0b974421c73c',1,'draft','peer_review','ann','2026-04-10 16:00:00.000087','submitted for review');
INSERT INTO "wr_transitions" VALUES(6,'0b974421c73c',1,'peer_review','draft','ann','2026-04-10 16:00:00.000097','withdrawn');
INSERT INTO "wr_transitions" VALUES(7,'0b974421c73c',2,'draft','peer_review','ann','2026-04-10 16:00:00.000111','submitted for review');
INSERT INTO "wr_transitions" VALUES(8,'0b974421c73c',2,'peer_review','tl_approval','cy','2026-04-10 16:00:00.000121','approved');
INSERT INTO "wr_transitions" VALUES(9,'0b974421c73c',2,'tl_approval','final','bo','2026-04-10 16:00:00.000145','approved');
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
INSERT INTO "wr_version" VALUES('0003');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('wr_posts',11);
COMMIT;
