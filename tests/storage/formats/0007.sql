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
INSERT INTO "wr_claims" VALUES('ann','6e36178837d4d4f0','finished','4889b2daef82');
INSERT INTO "wr_claims" VALUES('ann','31c7399e9d0214dd','finished','4889b2daef82');
INSERT INTO "wr_claims" VALUES('ann','53e2f09e691408e9','finished','4889b2daef82');
INSERT INTO "wr_claims" VALUES('ann','f7fc7012bce06efe','finished','4889b2daef82');
INSERT INTO "wr_claims" VALUES('ann','643bcae0a02a8222','finished','4889b2daef82');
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
INSERT INTO "wr_inbox" VALUES(3,'slack:U01:click:8fbed39378636b5433f81ed74a89ffe5','slack:U01','2026-04-10 16:00:00.000071',NULL);
INSERT INTO "wr_inbox" VALUES(4,'slack:U01:V00000103:5de1b3785f5f5203b6a54bbe8a3dd67b','slack:U01','2026-04-10 16:00:00.000073',NULL);
INSERT INTO "wr_inbox" VALUES(5,'slack:U01:click:2a134733de6d8a0b04c7a90eb188dbe3','slack:U01','2026-04-10 16:00:00.000077',NULL);
INSERT INTO "wr_inbox" VALUES(6,'slack:U01:V00000131:a5fa14b370200d8c835d47cb0205c17d','slack:U01','2026-04-10 16:00:00.000079',NULL);
INSERT INTO "wr_inbox" VALUES(7,'slack:U01:click:f2fe7365d81d546014afcb380bcc5926','slack:U01','2026-04-10 16:00:00.000083',NULL);
INSERT INTO "wr_inbox" VALUES(8,'slack:U01:V00000163:4aac19e2c177f72124eebe48928789ab','slack:U01','2026-04-10 16:00:00.000085',NULL);
INSERT INTO "wr_inbox" VALUES(9,'slack:U01:click:aff9939e88600f3d58609bba6a2b1616','slack:U01','2026-04-10 16:00:00.000089',NULL);
INSERT INTO "wr_inbox" VALUES(10,'slack:U01:click:42b5086a25d1e1d330dec0075ef9a653','slack:U01','2026-04-10 16:00:00.000099',NULL);
INSERT INTO "wr_inbox" VALUES(11,'slack:U01:click:2197d7079dab56d3bc735bca1fbed274','slack:U01','2026-04-10 16:00:00.000105',NULL);
INSERT INTO "wr_inbox" VALUES(12,'slack:U01:V00000238:8007e24ed25ca8b571e87b8cdcd2477d','slack:U01','2026-04-10 16:00:00.000107',NULL);
INSERT INTO "wr_inbox" VALUES(13,'slack:U01:click:adb1cc6dacfd9b90f57c8f1723dd2fda','slack:U01','2026-04-10 16:00:00.000113',NULL);
INSERT INTO "wr_inbox" VALUES(14,'slack:U03:click:464053ff572cae0d7ac725e4b03830aa','slack:U03','2026-04-10 16:00:00.000123',NULL);
INSERT INTO "wr_inbox" VALUES(15,'slack:U02:click:2cef9cb582bbb85e57dbc0d37b5f4218','slack:U02','2026-04-10 16:00:00.000133',NULL);
INSERT INTO "wr_inbox" VALUES(16,'slack:U02:V00000323:5deae6e01f038894294c1f58ad0dcf96','slack:U02','2026-04-10 16:00:00.000135',NULL);
INSERT INTO "wr_inbox" VALUES(17,'slack:U02:click:d5ce39edbd6dde75392e160f00a69133','slack:U02','2026-04-10 16:00:00.000147',NULL);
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
INSERT INTO "wr_lines" VALUES('2026-W15','ann',0,'4889b2daef82','lines','code','closed the refund replay vulnerability c9aa103
login is nearly three times as fast 9de78f7
docs: fixed a typo eac9505');
INSERT INTO "wr_lines" VALUES('2026-W15','ann',1,'4889b2daef82','lines','','paired with support on the 退款 backlog 🎉
the gateway certificate has expired: li si ask the platform team on monday, and use the staging certificate until then.');
INSERT INTO "wr_lines" VALUES('2026-W15','ann',2,'4889b2daef82','reflection','','rehearsing the rollback on staging found two mistakes early.');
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
	decided_at DATETIME, example TEXT, 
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
INSERT INTO "wr_notes" VALUES('4cb5e0ec6ffc','ann','Paired with support on the 退款 backlog 🎉','2026-04-10 16:00:00.000058','note');
INSERT INTO "wr_notes" VALUES('d2f399f4a964','cy','Read the ledger''s design; it''s "sound"','2026-04-10 16:00:00.000155','note');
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
INSERT INTO "wr_parts" VALUES(1,0,'d5a852e0d2134e75945a4fb66ebca55c','2026-04-10 16:00:00.000030','775e8680ef1b53ba','DU01:1798908654.369097');
INSERT INTO "wr_parts" VALUES(2,0,'3c9ffd065b714948828f51ddd0fcbbdf','2026-04-10 16:00:00.000042','9bcc32f477082c2d','DU02:1798908654.386083');
INSERT INTO "wr_parts" VALUES(3,0,'499e9604aeda4d62bcd67df8bc614b6d','2026-04-10 16:00:00.000054','ac187bc3dc5608f2','DU03:1798908654.401789');
INSERT INTO "wr_parts" VALUES(5,0,'a146cc0f6b294906878a69d80a3d4ad5','2026-04-10 16:00:00.000117','980b89381f3a9d63','DU03:1798908654.747683');
INSERT INTO "wr_parts" VALUES(6,0,'8f288e62690347f0a05789108e4e7d73','2026-04-10 16:00:00.000129','12e30c273034281e','DU02:1798908654.787658');
INSERT INTO "wr_parts" VALUES(7,0,'dd9998a2de8946adb2d998c3e6458f67','2026-04-10 16:00:00.000139','ea3ee4fcc5875c87','DU01:1798908654.839888');
INSERT INTO "wr_parts" VALUES(8,0,'ff982682356140be822503a07d609b2f','2026-04-10 18:00:00.000054','1ff9cbbf7cefecfe','DU03:1798908654.961739');
INSERT INTO "wr_parts" VALUES(9,0,'04c48d85ebd141398f60528d20b96503','2026-04-13 10:00:00.000007','8631ce301cb59234','DU03:1798908654.995397');
INSERT INTO "wr_parts" VALUES(10,0,'c1406b4fde864b868bcd2ea44f6d092a','2026-04-13 12:00:00.000004','e37412ec8ff91b19','C00000001:1798908655.010454');
INSERT INTO "wr_parts" VALUES(11,0,'1f2e521f16154019bb5196a0e5851771','2026-04-13 12:00:00.000007','d0ae76919e8a21a9','C00000001:1798908655.019261');
INSERT INTO "wr_parts" VALUES(12,0,'9717d8fd2100439c85587942f759b7e0','2026-04-13 12:00:00.000012','b449fa1d215a2901','DU02:1798908655.038410');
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
INSERT INTO "wr_placements" VALUES('4889b2daef82','{"f120754c3158": "progress", "362c39f55b3a": "progress", "5dcb675fa075": "progress", "879773709b1f": "other", "593b439723d9": "other"}');
INSERT INTO "wr_placements" VALUES('b32cc5e741a2','{"b446502c7bee": "progress"}');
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
INSERT INTO "wr_posts" VALUES(1,'ann','report:4889b2daef82','slack','U01',NULL,14,14,0,'2026-04-10 16:00:00.000032',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(2,'bo','report:49a1d21feca5','slack','U02',NULL,1,1,0,'2026-04-10 16:00:00.000044',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(3,'cy','report:b32cc5e741a2','slack','U03',NULL,3,3,0,'2026-04-10 16:00:00.000056',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(5,'cy','report:4889b2daef82','slack','U03',NULL,9,9,0,'2026-04-10 16:00:00.000119',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(6,'bo','report:4889b2daef82','slack','U02',NULL,4,4,0,'2026-04-10 16:00:00.000131',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(7,'ann','comment:4889b2daef82:7cf771b45dd9','slack','U01',NULL,2,2,0,'2026-04-10 16:00:00.000141',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(8,'cy','notice:9858a237f97b2c9d','slack','U03',NULL,1,1,0,'2026-04-10 18:00:00.000057',0,0,0,NULL,'2026-04-10 22:00:00.000052',NULL);
INSERT INTO "wr_posts" VALUES(9,'cy','notice:26021831f7f88478','slack','U03',NULL,1,1,0,'2026-04-13 10:00:00.000010',0,0,0,NULL,'2026-04-13 12:00:00.000000',NULL);
INSERT INTO "wr_posts" VALUES(10,'team:payments','digest:payments:2026-W15','slack','C00000001',NULL,2,2,0,'2026-04-13 12:00:00.000005',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(11,'team:payments','details:payments:2026-W15','slack','C00000001',NULL,2,2,0,'2026-04-13 12:00:00.000008',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(12,'bo','report:98f8764ded9d','slack','U02',NULL,2,2,0,'2026-04-13 12:00:00.000015',0,0,0,NULL,NULL,NULL);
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
INSERT INTO "wr_readerships" VALUES('4889b2daef82',1,'{"home":"payments","teams":[{"id":"payments","sources":["code"],"open":true,"members":["ann","bo","cy"],"channel":"C00000001"}],"reviewers":[{"person":"bo","part":"lead","team":"payments","sources":["code"]},{"person":"cy","part":"peer","team":"payments","sources":["code"]}],"reflection_readers":["bo"],"reflection_shared":false,"writer":null,"peers_change":0}');
INSERT INTO "wr_readerships" VALUES('4889b2daef82',2,'{"home":"payments","teams":[{"id":"payments","sources":["code"],"open":true,"members":["ann","bo","cy"],"channel":"C00000001"}],"reviewers":[{"person":"bo","part":"lead","team":"payments","sources":["code"]},{"person":"cy","part":"peer","team":"payments","sources":["code"]}],"reflection_readers":["bo"],"reflection_shared":false,"writer":null,"peers_change":0}');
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
INSERT INTO "wr_report_teams" VALUES('4889b2daef82','payments','ann');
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
INSERT INTO "wr_reports" VALUES('4889b2daef82','ann','2026-W15','final','bo',2,2,'2026-04-10 16:00:00.000028','2026-04-10 16:00:00.000066',NULL,NULL,13,'{"id":"4889b2daef82","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"final","body":"written","version":13,"revision":2,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true}],"items":[{"id":"f120754c3158","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":50.4,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"362c39f55b3a","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":37.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"5dcb675fa075","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["643bcae0a02a8222"],"cited":[],"anchors":["note:4cb5e0ec6ffc"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"879773709b1f","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"payments","belongs_to":[],"parts":[{"id":"593b439723d9","kind":"routine","content":{"title":"fixed a typo","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":"docs"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"docs","weight":0.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"theme":{"signal":"routine","key":"","title":"","evidence":null,"name":""},"head":null,"drawn_from":[]},{"id":"6aa752bfc5e8","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":true,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"643bcae0a02a8222","source":"author","kind":"note","ref":"4cb5e0ec6ffc","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000058Z","fetched_at":"2026-04-10T16:00:00.000058Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000028Z","reflection":"Rehearsing the rollback on staging found two mistakes early.","reflection_week":null,"no_blockers":false,"peers":["cy"],"lead":"bo","shared":2,"approved":2,"final_wording":null,"comments":[{"by":"bo","name":"Bo Chen","text":"Share that rollback list with the team","at":"2026-04-10T16:00:00.000135Z","revision":2,"rework":false,"item":null,"to":null}],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('49a1d21feca5','bo','2026-W15','archived',NULL,0,0,'2026-04-10 16:00:00.000040','2026-04-10 16:00:00.000025',NULL,NULL,2,'{"id":"49a1d21feca5","person":"bo","author_name":"Bo Chen","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"archived","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":true,"sources":[{"name":"code","state":"empty","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"items":[],"evidence":[],"carried":null,"offered_at":"2026-04-10T16:00:00.000040Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":[],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('b32cc5e741a2','cy','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000052','2026-04-10 16:00:00.000025',NULL,NULL,2,'{"id":"b32cc5e741a2","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"items":[{"id":"b446502c7bee","kind":"finished","content":{"title":"Added payout retries","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"a0ef84df3694","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Read the ledger''s design; it''s \"sound\"","impact":"medium","confidence":1.0,"flags":[],"evidence":["38f0f4adf6aab3ad"],"cited":[],"anchors":["note:d2f399f4a964"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000025Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"38f0f4adf6aab3ad","source":"author","kind":"note","ref":"d2f399f4a964","title":"Read the ledger''s design; it''s \"sound\"","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000155Z","fetched_at":"2026-04-10T16:00:00.000155Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000052Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["b446502c7bee"],["a0ef84df3694"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('98f8764ded9d','team:payments','2026-W15','draft',NULL,0,0,'2026-04-13 12:00:00.000010',NULL,NULL,NULL,1,'{"id":"98f8764ded9d","person":"team:payments","author_name":"payments","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"team","fields":[{"key":"risks","label":{"en":"Needs attention","zh":"需要关注"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"progress","label":{"en":"Results","zh":"本周成果"},"takes":["finished","routine","collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"projects","label":{"en":"Projects","zh":"项目状态"},"takes":[],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":1,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[],"items":[{"id":"4b412678ccdd","kind":"risk","content":{"title":"The gateway certificate has expired","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"raised_by","values":["Ann Li"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["30906147ec077d3f"],"cited":[],"anchors":["line:85ec92358ee2bf79"],"stage":null,"field":"risks","held":false,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"4b412678ccddcea6","report":"4889b2daef82","person":"ann","name":"Ann Li"}]},{"id":"c95694b88b31","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Ann Li"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["e00fc85e71dd4bb1"],"cited":["e00fc85e71dd4bb1"],"anchors":["line:8f5d558668df2846","line:73343b60a10fc281"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":201.6,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"c95694b88b317565","report":"4889b2daef82","person":"ann","name":"Ann Li"}]},{"id":"ce5a855b842b","kind":"finished","content":{"title":"Login is nearly three times as fast","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Ann Li"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["fb0e4742df2879f3"],"cited":["fb0e4742df2879f3"],"anchors":["line:3e49e1d80706fcb2","line:56f5e02c83384e9a"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":111.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"ce5a855b842b3d54","report":"4889b2daef82","person":"ann","name":"Ann Li"}]},{"id":"3d9bd75f6b9c","kind":"finished","content":{"title":"Paired with support on the 退款 backlog 🎉","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Ann Li"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["bf3f2c9f7d266bec"],"cited":[],"anchors":["line:3886b5a0b835313c"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":33.33333333333333,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"3d9bd75f6b9c54a1","report":"4889b2daef82","person":"ann","name":"Ann Li"}]}],"evidence":[{"id":"e00fc85e71dd4bb1","source":"team report","kind":"remark","ref":"c9aa103","title":"Closed the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"fb0e4742df2879f3","source":"team report","kind":"remark","ref":"9de78f7","title":"Login is nearly three times as fast","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"bf3f2c9f7d266bec","source":"team report","kind":"remark","ref":"","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"30906147ec077d3f","source":"team report","kind":"remark","ref":"","title":"The gateway certificate has expired","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-13T12:00:00.000010Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["4b412678ccdd"],["c95694b88b31"],["ce5a855b842b"],["3d9bd75f6b9c"]],"undoable":[],"team":{"id":"payments","writer":"bo","rests_on":["4889b2daef82:2"],"missing":1,"partial":0,"projects":[{"name":"payments","goal":"","owner":"","due":null,"health":null,"last":null,"below":null}]}}');
CREATE TABLE wr_reviewers (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_wr_reviewers PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_reviewers_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_reviewers" VALUES('4889b2daef82','cy','ann');
INSERT INTO "wr_reviewers" VALUES('4889b2daef82','bo','ann');
CREATE TABLE wr_revisions (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_revisions PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_revisions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_revisions" VALUES('4889b2daef82',1,'2026-04-10 16:00:00.000089','{"id":"4889b2daef82","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"peer_review","body":"written","version":7,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true}],"items":[{"id":"f120754c3158","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":50.4,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"362c39f55b3a","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":37.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"5dcb675fa075","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["643bcae0a02a8222"],"cited":[],"anchors":["note:4cb5e0ec6ffc"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"879773709b1f","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"payments","belongs_to":[],"parts":[{"id":"593b439723d9","kind":"routine","content":{"title":"fixed a typo","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":"docs"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"docs","weight":0.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"theme":{"signal":"routine","key":"","title":"","evidence":null,"name":""},"head":null,"drawn_from":[]},{"id":"6aa752bfc5e8","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":true,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"643bcae0a02a8222","source":"author","kind":"note","ref":"4cb5e0ec6ffc","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000058Z","fetched_at":"2026-04-10T16:00:00.000058Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000028Z","reflection":"Writing the rollback steps first made the migration calm.","reflection_week":null,"no_blockers":false,"peers":["cy"],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_revisions" VALUES('4889b2daef82',2,'2026-04-10 16:00:00.000113','{"id":"4889b2daef82","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"peer_review","body":"written","version":10,"revision":2,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true}],"items":[{"id":"f120754c3158","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":50.4,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"362c39f55b3a","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Login is nearly three times as fast","impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":true,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":37.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"5dcb675fa075","kind":"finished","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"Paired with support on the 退款 backlog 🎉","impact":"medium","confidence":1.0,"flags":[],"evidence":["643bcae0a02a8222"],"cited":[],"anchors":["note:4cb5e0ec6ffc"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"879773709b1f","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"payments","belongs_to":[],"parts":[{"id":"593b439723d9","kind":"routine","content":{"title":"fixed a typo","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":"docs"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"docs","weight":0.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"theme":{"signal":"routine","key":"","title":"","evidence":null,"name":""},"head":null,"drawn_from":[]},{"id":"6aa752bfc5e8","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"The gateway certificate has expired","impact":"medium","confidence":1.0,"flags":[],"evidence":[],"cited":[],"anchors":[],"stage":null,"field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":"Li Si","expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":true,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"643bcae0a02a8222","source":"author","kind":"note","ref":"4cb5e0ec6ffc","title":"Paired with support on the 退款 backlog 🎉","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000058Z","fetched_at":"2026-04-10T16:00:00.000058Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000028Z","reflection":"Rehearsing the rollback on staging found two mistakes early.","reflection_week":null,"no_blockers":false,"peers":["cy"],"lead":"bo","shared":2,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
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
INSERT INTO "wr_snapshots" VALUES('e09b205e35bd7cbb','2026-04-10 16:00:00.000066','{"status":{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true},"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000066Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"known_accounts":[{"service":"email","name":"cy@example.com","host":""},{"service":"email","name":"bo@example.com","host":""},{"service":"email","name":"ann@example.com","host":""}]}');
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
INSERT INTO "wr_terms" VALUES('#done','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('#risk','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('9de78f7','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('backlog','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('c9aa103','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('certif','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('close','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('doc','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('eac','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('eac9505','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('expir','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('fast','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('fix','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('gateway','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('has','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('li','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('login','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('near','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('pair','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('refund','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('replay','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('si','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('support','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('three','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('time','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('typo','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('vulner','2026-W15','4889b2daef82','ann');
INSERT INTO "wr_terms" VALUES('退款','2026-W15','4889b2daef82','ann');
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
INSERT INTO "wr_traces" VALUES(1,'4889b2daef82','2026-04-10 16:00:00.000028','{"at":"2026-04-10T16:00:00.000028Z","drafted":{"read_seconds":0.03605432699987432,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"rule_seconds":0.02118538200011244,"evidence":3,"lines":3},"call":null}');
INSERT INTO "wr_traces" VALUES(2,'49a1d21feca5','2026-04-10 16:00:00.000040','{"at":"2026-04-10T16:00:00.000040Z","drafted":{"read_seconds":0.002161923002859112,"sources":[{"name":"code","state":"empty","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"rule_seconds":0.0019628259979072027,"evidence":0,"lines":0},"call":null}');
INSERT INTO "wr_traces" VALUES(3,'b32cc5e741a2','2026-04-10 16:00:00.000052','{"at":"2026-04-10T16:00:00.000052Z","drafted":{"read_seconds":0.0005605260012089275,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000025Z","required":true}],"rule_seconds":0.003017868999450002,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(4,'4889b2daef82','2026-04-10 16:00:00.000067','{"at":"2026-04-10T16:00:00.000067Z","drafted":{"read_seconds":0.012234531001013238,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000066Z","required":true}],"rule_seconds":0.004868226998951286,"evidence":4,"lines":4},"call":null}');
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
INSERT INTO "wr_transitions" VALUES(1,'4889b2daef82',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000027','offered');
INSERT INTO "wr_transitions" VALUES(2,'49a1d21feca5',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000039','offered');
INSERT INTO "wr_transitions" VALUES(3,'49a1d21feca5',0,'draft','archived',NULL,'2026-04-10 16:00:00.000039','nothing rose above routine');
INSERT INTO "wr_transitions" VALUES(4,'b32cc5e741a2',0,NULL,'draft',NULL,'2026-04-10 16:00:00.000051','offered');
INSERT INTO "wr_transitions" VALUES(5,'4889b2daef82',1,'draft','peer_review','ann','2026-04-10 16:00:00.000089','submitted for review');
INSERT INTO "wr_transitions" VALUES(6,'4889b2daef82',1,'peer_review','draft','ann','2026-04-10 16:00:00.000099','withdrawn');
INSERT INTO "wr_transitions" VALUES(7,'4889b2daef82',2,'draft','peer_review','ann','2026-04-10 16:00:00.000113','submitted for review');
INSERT INTO "wr_transitions" VALUES(8,'4889b2daef82',2,'peer_review','tl_approval','cy','2026-04-10 16:00:00.000123','approved');
INSERT INTO "wr_transitions" VALUES(9,'4889b2daef82',2,'tl_approval','final','bo','2026-04-10 16:00:00.000147','approved');
INSERT INTO "wr_transitions" VALUES(10,'98f8764ded9d',0,NULL,'draft',NULL,'2026-04-13 12:00:00.000009','offered');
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
INSERT INTO "wr_version" VALUES('0007');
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
