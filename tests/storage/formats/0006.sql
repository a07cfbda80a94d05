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
INSERT INTO "wr_applied_settings" VALUES('','b8f141bf326bcf81','','[]','{"payments": "38f7ba98c39b8d78", "": "4f53cda18c2baa0c"}',NULL);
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
INSERT INTO "wr_claims" VALUES('ann','6e36178837d4d4f0','finished','6f3431a6fb25');
INSERT INTO "wr_claims" VALUES('ann','cb15638fe472a67d','finished','6f3431a6fb25');
INSERT INTO "wr_claims" VALUES('ann','3821cf6db096cd5b','finished','6f3431a6fb25');
INSERT INTO "wr_claims" VALUES('ann','31c7399e9d0214dd','finished','6f3431a6fb25');
INSERT INTO "wr_claims" VALUES('ann','f7fc7012bce06efe','finished','6f3431a6fb25');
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
INSERT INTO "wr_inbox" VALUES(3,'slack:U01:click:c20c53ab15bed1bda6f1b0c5a5b00d9f','slack:U01','2026-04-10 16:00:00.000071',NULL);
INSERT INTO "wr_inbox" VALUES(4,'slack:U01:V00000103:3a61c21610129faedd467dd5d2ec1016','slack:U01','2026-04-10 16:00:00.000073',NULL);
INSERT INTO "wr_inbox" VALUES(5,'slack:U01:click:74d09ce5f7948c0838d69f0a3f6901d8','slack:U01','2026-04-10 16:00:00.000077',NULL);
INSERT INTO "wr_inbox" VALUES(6,'slack:U01:V00000131:33f8dc64729979ae8af3c237f00e6bd9','slack:U01','2026-04-10 16:00:00.000079',NULL);
INSERT INTO "wr_inbox" VALUES(7,'slack:U01:click:dc4493bf9b3af959c8903a3b7938286c','slack:U01','2026-04-10 16:00:00.000083',NULL);
INSERT INTO "wr_inbox" VALUES(8,'slack:U01:V00000163:ab85ddf3cc926a51217b4a0c1ea785cf','slack:U01','2026-04-10 16:00:00.000085',NULL);
INSERT INTO "wr_inbox" VALUES(9,'slack:U01:click:03e111d3c1409ae91cf18ee9edc0c4f2','slack:U01','2026-04-10 16:00:00.000089',NULL);
INSERT INTO "wr_inbox" VALUES(10,'slack:U01:click:235f90c6e116b46dd06a4f55c516bfaa','slack:U01','2026-04-10 16:00:00.000099',NULL);
INSERT INTO "wr_inbox" VALUES(11,'slack:U01:click:6687955071ae74984f432dcecdc17a25','slack:U01','2026-04-10 16:00:00.000105',NULL);
INSERT INTO "wr_inbox" VALUES(12,'slack:U01:V00000238:b0b825127f9a17b71162e7744a927d50','slack:U01','2026-04-10 16:00:00.000107',NULL);
INSERT INTO "wr_inbox" VALUES(13,'slack:U01:click:4f98a7cec88143a7ac0ebfcbddb37530','slack:U01','2026-04-10 16:00:00.000113',NULL);
INSERT INTO "wr_inbox" VALUES(14,'slack:U03:click:8fd6d6f3b746a106b63763385dd6676c','slack:U03','2026-04-10 16:00:00.000123',NULL);
INSERT INTO "wr_inbox" VALUES(15,'slack:U02:click:d61d7af436d1b2345913a684c525cbbc','slack:U02','2026-04-10 16:00:00.000133',NULL);
INSERT INTO "wr_inbox" VALUES(16,'slack:U02:V00000323:e58d88bb846b21dbb66bc91d263293a1','slack:U02','2026-04-10 16:00:00.000135',NULL);
INSERT INTO "wr_inbox" VALUES(17,'slack:U02:click:179e3325ab8af4f1aed64c0daec8dcdf','slack:U02','2026-04-10 16:00:00.000147',NULL);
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
INSERT INTO "wr_lines" VALUES('2026-W15','ann',0,'6f3431a6fb25','lines','code','closed the refund replay vulnerability c9aa103
login is nearly three times as fast 9de78f7
docs: fixed a typo eac9505');
INSERT INTO "wr_lines" VALUES('2026-W15','ann',1,'6f3431a6fb25','lines','','paired with support on the 退款 backlog 🎉
the gateway certificate has expired: li si ask the platform team on monday, and use the staging certificate until then.');
INSERT INTO "wr_lines" VALUES('2026-W15','ann',2,'6f3431a6fb25','reflection','','rehearsing the rollback on staging found two mistakes early.');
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
INSERT INTO "wr_notes" VALUES('3c8ef95aa369','ann','Paired with support on the 退款 backlog 🎉','2026-04-10 16:00:00.000058','note');
INSERT INTO "wr_notes" VALUES('517f33d345ff','cy','Read the ledger''s design; it''s "sound"','2026-04-10 16:00:00.000155','note');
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
INSERT INTO "wr_parts" VALUES(1,0,'4bd6e6e0ea074044a9e82dec0006606a','2026-04-10 16:00:00.000030','6c3387496747fc18','DU01:1798907766.245661');
INSERT INTO "wr_parts" VALUES(2,0,'81cfcc7d9cd34a32b0e4af72541729d1','2026-04-10 16:00:00.000042','c27f906d22141a0c','DU02:1798907766.276089');
INSERT INTO "wr_parts" VALUES(3,0,'0b4c185347144e23b3c4c624942e2a0a','2026-04-10 16:00:00.000054','043dc8ba4859df2f','DU03:1798907766.307181');
INSERT INTO "wr_parts" VALUES(5,0,'3a31da5e25404abc8889df63540dfcbc','2026-04-10 16:00:00.000117','40c80f9bb5ea07e1','DU03:1798907767.004031');
INSERT INTO "wr_parts" VALUES(6,0,'51c00d8b501040889066199220c55a7b','2026-04-10 16:00:00.000129','646d254ec2dde5d7','DU02:1798907767.106055');
INSERT INTO "wr_parts" VALUES(7,0,'c63be5be39334e29aa57d09956aca985','2026-04-10 16:00:00.000139','3630b1c7ead645bb','DU01:1798907767.192922');
INSERT INTO "wr_parts" VALUES(8,0,'9dc0b618bf144403948aee54d42c09d8','2026-04-10 18:00:00.000054','239092bc17d2d605','DU03:1798907767.416077');
INSERT INTO "wr_parts" VALUES(9,0,'4c1f2c8bec51496d8ede7a83af4ffad2','2026-04-13 10:00:00.000007','04edc76fdd641b21','DU03:1798907767.524646');
INSERT INTO "wr_parts" VALUES(10,0,'09cc4761f28f419b8c2b6105d7bd2012','2026-04-13 12:00:00.000004','e37412ec8ff91b19','C00000001:1798907767.557211');
INSERT INTO "wr_parts" VALUES(11,0,'811a648ec3d24f04a8fc0b6623b245dc','2026-04-13 12:00:00.000007','d0ae76919e8a21a9','C00000001:1798907767.580048');
INSERT INTO "wr_parts" VALUES(12,0,'cbdffb63106642648578c019d5b969cb','2026-04-13 12:00:00.000012','2ed489515b38c283','DU02:1798907767.617551');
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
INSERT INTO "wr_placements" VALUES('6f3431a6fb25','{"076fa979b0db": "progress", "92ba2ce6de29": "progress", "8daa8c8c910f": "progress", "320bf9ad2dc6": "other", "054ae06346af": "other"}');
INSERT INTO "wr_placements" VALUES('496ce7751f92','{"b47152dd9e29": "progress"}');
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
INSERT INTO "wr_posts" VALUES(1,'ann','report:6f3431a6fb25','slack','U01',NULL,14,14,0,'2026-04-10 16:00:00.000032',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(2,'bo','report:4ab8916fc876','slack','U02',NULL,1,1,0,'2026-04-10 16:00:00.000044',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(3,'cy','report:496ce7751f92','slack','U03',NULL,3,3,0,'2026-04-10 16:00:00.000056',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(5,'cy','report:6f3431a6fb25','slack','U03',NULL,9,9,0,'2026-04-10 16:00:00.000119',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(6,'bo','report:6f3431a6fb25','slack','U02',NULL,4,4,0,'2026-04-10 16:00:00.000131',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(7,'ann','comment:6f3431a6fb25:7cf771b45dd9','slack','U01',NULL,2,2,0,'2026-04-10 16:00:00.000141',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(8,'cy','notice:8959b90eeb758b70','slack','U03',NULL,1,1,0,'2026-04-10 18:00:00.000057',0,0,0,NULL,'2026-04-10 22:00:00.000052',NULL);
INSERT INTO "wr_posts" VALUES(9,'cy','notice:3f99de2041bccf9c','slack','U03',NULL,1,1,0,'2026-04-13 10:00:00.000010',0,0,0,NULL,'2026-04-13 12:00:00.000000',NULL);
INSERT INTO "wr_posts" VALUES(10,'team:payments','digest:payments:2026-W15','slack','C00000001',NULL,2,2,0,'2026-04-13 12:00:00.000005',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(11,'team:payments','details:payments:2026-W15','slack','C00000001',NULL,2,2,0,'2026-04-13 12:00:00.000008',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(12,'bo','report:9085af51a4c5','slack','U02',NULL,2,2,0,'2026-04-13 12:00:00.000015',0,0,0,NULL,NULL,NULL);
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
INSERT INTO "wr_readerships" VALUES('6f3431a6fb25',1,'{"home":"payments","teams":[{"id":"payments","sources":["code"],"open":true,"members":["ann","bo","cy"],"channel":"C00000001","digest_change":0}],"reviewers":[{"person":"bo","part":"lead","team":"payments","sources":["code"]},{"person":"cy","part":"peer","team":"payments","sources":["code"]}],"reflection_readers":["bo"],"reflection_shared":false,"writer":null,"peers_change":0}');
INSERT INTO "wr_readerships" VALUES('6f3431a6fb25',2,'{"home":"payments","teams":[{"id":"payments","sources":["code"],"open":true,"members":["ann","bo","cy"],"channel":"C00000001","digest_change":0}],"reviewers":[{"person":"bo","part":"lead","team":"payments","sources":["code"]},{"person":"cy","part":"peer","team":"payments","sources":["code"]}],"reflection_readers":["bo"],"reflection_shared":false,"writer":null,"peers_change":0}');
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
INSERT INTO "wr_report_teams" VALUES('6f3431a6fb25','payments','ann');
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
INSERT INTO "wr_reports" VALUES('6f3431a6fb25','ann','2026-W15','final','bo',2,2,'2026-04-10 16:00:00.000028','2026-04-10 16:00:00.000066',NULL,NULL,13,'{"id":"6f3431a6fb25","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"final","body":"written","version":13,"revision":2,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true}],"items":[{"id":"076fa979b0db","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":50.4,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"92ba2ce6de29","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":37.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"8daa8c8c910f","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["cb15638fe472a67d"],"cited":[],"anchors":["note:3c8ef95aa369"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"320bf9ad2dc6","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"payments","belongs_to":[],"parts":[{"id":"054ae06346af","kind":"routine","content":{"title":"fixed a typo","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":"docs"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"docs","weight":0.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"theme":{"signal":"routine","key":"","title":"","evidence":null,"name":""},"head":null,"drawn_from":[]},{"id":"30bdc0a3effa","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":true,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"cb15638fe472a67d","source":"author","kind":"note","ref":"3c8ef95aa369","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000058Z","fetched_at":"2026-04-10T16:00:00.000058Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""}],"carried":null,"offered_at":"2026-04-10T16:00:00.000028Z","reflection":"Rehearsing the rollback on staging found two mistakes early.","reflection_week":null,"no_blockers":false,"peers":["cy"],"lead":"bo","shared":2,"approved":2,"final_wording":null,"comments":[{"by":"bo","name":"Bo Chen","text":"Share that rollback list with the team","at":"2026-04-10T16:00:00.000135Z","revision":2,"rework":false,"item":null,"to":null}],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('4ab8916fc876','bo','2026-W15','archived',NULL,0,0,'2026-04-10 16:00:00.000040','2026-04-10 16:00:00.000025',NULL,NULL,2,'{"id":"4ab8916fc876","person":"bo","author_name":"Bo Chen","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"archived","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":true,"sources":[{"name":"code","state":"empty","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"items":[],"evidence":[],"carried":null,"offered_at":"2026-04-10T16:00:00.000040Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":[],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('496ce7751f92','cy','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000052','2026-04-10 16:00:00.000025',NULL,NULL,2,'{"id":"496ce7751f92","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"items":[{"id":"b47152dd9e29","kind":"finished","content":{"title":"Added payout retries","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"790123513c3f","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Read the ledger''s design; it''s \"sound\"","impact":"medium","confidence":1.0,"flags":[],"evidence":["4440b5bceab56618"],"cited":[],"anchors":["note:517f33d345ff"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000025Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"4440b5bceab56618","source":"author","kind":"note","ref":"517f33d345ff","title":"Read the ledger''s design; it''s \"sound\"","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000155Z","fetched_at":"2026-04-10T16:00:00.000155Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""}],"carried":null,"offered_at":"2026-04-10T16:00:00.000052Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["b47152dd9e29"],["790123513c3f"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('9085af51a4c5','team:payments','2026-W15','draft',NULL,0,0,'2026-04-13 12:00:00.000010',NULL,NULL,NULL,1,'{"id":"9085af51a4c5","person":"team:payments","author_name":"payments","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"team","fields":[{"key":"risks","label":{"en":"Needs attention","zh":"需要关注"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"progress","label":{"en":"Results","zh":"本周成果"},"takes":["finished","routine","collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"projects","label":{"en":"Projects","zh":"项目状态"},"takes":[],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":1,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[],"items":[{"id":"e79bcc730073","kind":"risk","content":{"title":"The gateway certificate has expired","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"raised_by","values":["Ann Li"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["b0be91cd0ee139fc"],"cited":[],"anchors":["line:85ec92358ee2bf79"],"stage":null,"field":"risks","held":false,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"e79bcc73007348ec","report":"6f3431a6fb25","person":"ann","name":"Ann Li"}]},{"id":"212f80947eb0","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Ann Li"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["3acb36761944fb23"],"cited":["3acb36761944fb23"],"anchors":["line:8f5d558668df2846","line:73343b60a10fc281"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":201.6,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"212f80947eb0baa9","report":"6f3431a6fb25","person":"ann","name":"Ann Li"}]},{"id":"14bce665f04d","kind":"finished","content":{"title":"Login is nearly three times as fast","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Ann Li"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["a88e2feac876a9fd"],"cited":["a88e2feac876a9fd"],"anchors":["line:3e49e1d80706fcb2","line:56f5e02c83384e9a"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":111.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"14bce665f04de3af","report":"6f3431a6fb25","person":"ann","name":"Ann Li"}]},{"id":"3b838b892e61","kind":"finished","content":{"title":"Paired with support on the 退款 backlog 🎉","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Ann Li"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["957a19dedeadfff2"],"cited":[],"anchors":["line:3886b5a0b835313c"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":33.33333333333333,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"3b838b892e612648","report":"6f3431a6fb25","person":"ann","name":"Ann Li"}]}],"evidence":[{"id":"3acb36761944fb23","source":"team report","kind":"remark","ref":"c9aa103","title":"Closed the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""},{"id":"a88e2feac876a9fd","source":"team report","kind":"remark","ref":"9de78f7","title":"Login is nearly three times as fast","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""},{"id":"957a19dedeadfff2","source":"team report","kind":"remark","ref":"","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""},{"id":"b0be91cd0ee139fc","source":"team report","kind":"remark","ref":"","title":"The gateway certificate has expired","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""}],"carried":null,"offered_at":"2026-04-13T12:00:00.000010Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["e79bcc730073"],["212f80947eb0"],["14bce665f04d"],["3b838b892e61"]],"undoable":[],"team":{"id":"payments","writer":"bo","rests_on":["6f3431a6fb25:2"],"missing":1,"partial":0,"projects":[{"name":"payments","goal":"","owner":"","due":null,"health":null,"last":null,"below":null}]}}');
CREATE TABLE wr_reviewers (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_wr_reviewers PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_reviewers_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_reviewers" VALUES('6f3431a6fb25','cy','ann');
INSERT INTO "wr_reviewers" VALUES('6f3431a6fb25','bo','ann');
CREATE TABLE wr_revisions (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_revisions PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_revisions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_revisions" VALUES('6f3431a6fb25',1,'2026-04-10 16:00:00.000089','{"id":"6f3431a6fb25","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"peer_review","body":"written","version":7,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true}],"items":[{"id":"076fa979b0db","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":50.4,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"92ba2ce6de29","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":37.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"8daa8c8c910f","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["cb15638fe472a67d"],"cited":[],"anchors":["note:3c8ef95aa369"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"320bf9ad2dc6","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"payments","belongs_to":[],"parts":[{"id":"054ae06346af","kind":"routine","content":{"title":"fixed a typo","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":"docs"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"docs","weight":0.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"theme":{"signal":"routine","key":"","title":"","evidence":null,"name":""},"head":null,"drawn_from":[]},{"id":"30bdc0a3effa","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":true,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"cb15638fe472a67d","source":"author","kind":"note","ref":"3c8ef95aa369","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000058Z","fetched_at":"2026-04-10T16:00:00.000058Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""}],"carried":null,"offered_at":"2026-04-10T16:00:00.000028Z","reflection":"Writing the rollback steps first made the migration calm.","reflection_week":null,"no_blockers":false,"peers":["cy"],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_revisions" VALUES('6f3431a6fb25',2,'2026-04-10 16:00:00.000113','{"id":"6f3431a6fb25","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"peer_review","body":"written","version":10,"revision":2,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true}],"items":[{"id":"076fa979b0db","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":50.4,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"92ba2ce6de29","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":37.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"8daa8c8c910f","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["cb15638fe472a67d"],"cited":[],"anchors":["note:3c8ef95aa369"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"320bf9ad2dc6","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"payments","belongs_to":[],"parts":[{"id":"054ae06346af","kind":"routine","content":{"title":"fixed a typo","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":"docs"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"docs","weight":0.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"theme":{"signal":"routine","key":"","title":"","evidence":null,"name":""},"head":null,"drawn_from":[]},{"id":"30bdc0a3effa","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":true,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"cb15638fe472a67d","source":"author","kind":"note","ref":"3c8ef95aa369","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000058Z","fetched_at":"2026-04-10T16:00:00.000058Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":""}],"carried":null,"offered_at":"2026-04-10T16:00:00.000028Z","reflection":"Rehearsing the rollback on staging found two mistakes early.","reflection_week":null,"no_blockers":false,"peers":["cy"],"lead":"bo","shared":2,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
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
INSERT INTO "wr_snapshots" VALUES('c601a0a082fec75f','2026-04-10 16:00:00.000066','{"status":{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true},"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""},{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":""}],"known_accounts":[{"service":"email","name":"bo@example.com","host":""},{"service":"email","name":"ann@example.com","host":""},{"service":"email","name":"cy@example.com","host":""}]}');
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
CREATE TABLE wr_team_changes (
	id INTEGER NOT NULL, 
	team TEXT NOT NULL, 
	body TEXT NOT NULL, 
	file_value TEXT NOT NULL, 
	state TEXT NOT NULL, 
	to_file BOOLEAN NOT NULL, 
	person TEXT, 
	decided_by TEXT, 
	made_at DATETIME NOT NULL, 
	decided_at DATETIME, 
	version INTEGER NOT NULL, 
	CONSTRAINT pk_wr_team_changes PRIMARY KEY (id), 
	CONSTRAINT fk_wr_team_changes_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_wr_team_changes_decided_by FOREIGN KEY(decided_by) REFERENCES wr_people (id) ON DELETE SET NULL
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
INSERT INTO "wr_terms" VALUES('#done','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('#risk','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('9de78f7','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('backlog','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('c9aa103','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('certif','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('close','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('doc','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('eac','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('eac9505','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('expir','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('fast','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('fix','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('gateway','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('has','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('li','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('login','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('near','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('pair','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('refund','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('replay','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('si','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('support','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('three','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('time','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('typo','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('vulner','2026-W15','6f3431a6fb25','ann');
INSERT INTO "wr_terms" VALUES('退款','2026-W15','6f3431a6fb25','ann');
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
INSERT INTO "wr_traces" VALUES(1,'6f3431a6fb25','2026-04-10 16:00:00.000028','{"at":"2026-04-10T16:00:00.000028Z","drafted":{"read_seconds":0.07940498100288096,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"rule_seconds":0.03729676900184131,"evidence":3,"lines":3},"call":null}');
INSERT INTO "wr_traces" VALUES(2,'4ab8916fc876','2026-04-10 16:00:00.000040','{"at":"2026-04-10T16:00:00.000040Z","drafted":{"read_seconds":0.0014342689974000677,"sources":[{"name":"code","state":"empty","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"rule_seconds":0.0012993570016988087,"evidence":0,"lines":0},"call":null}');
INSERT INTO "wr_traces" VALUES(3,'496ce7751f92','2026-04-10 16:00:00.000052','{"at":"2026-04-10T16:00:00.000052Z","drafted":{"read_seconds":0.0008078639984887559,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"rule_seconds":0.0024516949997632764,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(4,'6f3431a6fb25','2026-04-10 16:00:00.000067','{"at":"2026-04-10T16:00:00.000067Z","drafted":{"read_seconds":0.05534987099963473,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true}],"rule_seconds":0.005596473001787672,"evidence":4,"lines":4},"call":null}');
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
INSERT INTO "wr_transitions" VALUES(1,'6f3431a6fb25',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000027','offered');
INSERT INTO "wr_transitions" VALUES(2,'4ab8916fc876',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000039','offered');
INSERT INTO "wr_transitions" VALUES(3,'4ab8916fc876',0,'draft','archived',NULL,'2026-04-10 16:00:00.000039','nothing rose above routine');
INSERT INTO "wr_transitions" VALUES(4,'496ce7751f92',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000051','offered');
INSERT INTO "wr_transitions" VALUES(5,'6f3431a6fb25',1,'draft','peer_review','ann','2026-04-10 16:00:00.000089','submitted for review');
INSERT INTO "wr_transitions" VALUES(6,'6f3431a6fb25',1,'peer_review','draft','ann','2026-04-10 16:00:00.000099','withdrawn');
INSERT INTO "wr_transitions" VALUES(7,'6f3431a6fb25',2,'draft','peer_review','ann','2026-04-10 16:00:00.000113','submitted for review');
INSERT INTO "wr_transitions" VALUES(8,'6f3431a6fb25',2,'peer_review','tl_approval','cy','2026-04-10 16:00:00.000123','approved');
INSERT INTO "wr_transitions" VALUES(9,'6f3431a6fb25',2,'tl_approval','final','bo','2026-04-10 16:00:00.000147','approved');
INSERT INTO "wr_transitions" VALUES(10,'9085af51a4c5',0,NULL,'draft',NULL,'2026-04-13 12:00:00.000009','offered');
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
CREATE INDEX ix_wr_team_changes_team ON wr_team_changes (team);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('wr_posts',12);
COMMIT;
