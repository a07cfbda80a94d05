BEGIN TRANSACTION;
CREATE TABLE wr_absences (
	person TEXT NOT NULL, 
	first_day DATE NOT NULL, 
	last_day DATE NOT NULL, 
	origin TEXT NOT NULL, 
	CONSTRAINT pk_wr_absences PRIMARY KEY (person, first_day, last_day, origin), 
	CONSTRAINT fk_wr_absences_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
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
INSERT INTO "wr_accounts" VALUES('email','','dee@example.com','dee','settings',NULL);
INSERT INTO "wr_accounts" VALUES('email','','eve@example.com','eve','settings',NULL);
INSERT INTO "wr_accounts" VALUES('email','','fay@example.com','fay','settings',NULL);
INSERT INTO "wr_accounts" VALUES('email','','gus@example.com','gus','settings',NULL);
INSERT INTO "wr_accounts" VALUES('email','','hal@example.com','hal','settings',NULL);
INSERT INTO "wr_accounts" VALUES('slack','','U10','dee','platform','email:dee@example.com');
INSERT INTO "wr_accounts" VALUES('slack','','U11','eve','platform','email:eve@example.com');
INSERT INTO "wr_accounts" VALUES('slack','','U13','gus','platform','email:gus@example.com');
INSERT INTO "wr_accounts" VALUES('slack','','U12','fay','platform','email:fay@example.com');
INSERT INTO "wr_accounts" VALUES('slack','','U01','ann','platform','email:ann@example.com');
INSERT INTO "wr_accounts" VALUES('slack','','U03','cy','platform','email:cy@example.com');
INSERT INTO "wr_accounts" VALUES('slack','','U02','bo','platform','email:bo@example.com');
INSERT INTO "wr_accounts" VALUES('slack','','U14','hal','platform','email:hal@example.com');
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
INSERT INTO "wr_applied_settings" VALUES('','a1addeab2b1ecaff','','[]','{"payments": "3e85e91b02bb2cfe", "ledger": "a03c86437ed55517", "engineering": "9d8510d38d082f2f", "": "05a27f197f070acf"}',NULL);
CREATE TABLE wr_awaited (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	CONSTRAINT pk_wr_awaited PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_awaited_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_awaited" VALUES('d8f88ac9fffd','bo');
INSERT INTO "wr_awaited" VALUES('c287db4e42d0','fay');
INSERT INTO "wr_awaited" VALUES('661e7f397052','hal');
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
INSERT INTO "wr_claims" VALUES('cy','c8f1c0e31a7f93bc','finished','d8f88ac9fffd');
INSERT INTO "wr_claims" VALUES('gus','2a75a42fd3e4fed1','finished','c287db4e42d0');
INSERT INTO "wr_claims" VALUES('gus','f698c571031f3c99','finished','c287db4e42d0');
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
INSERT INTO "wr_inbox" VALUES(1,'slack:U01:command:85a910fed82421e3f4f97ac755817968','slack:U01','2026-04-10 16:00:00.000036',NULL);
INSERT INTO "wr_inbox" VALUES(2,'slack:U01:click:7581e34cc91956cfb0407d9bf464b261','slack:U01','2026-04-10 16:00:00.000050',NULL);
INSERT INTO "wr_inbox" VALUES(3,'slack:U01:V00000029:b2537dc31653005947d7a8fd1444e352','slack:U01','2026-04-10 16:00:00.000052',NULL);
INSERT INTO "wr_inbox" VALUES(4,'slack:U01:click:caab149cc6f82ac0f5de03d6378eb9af','slack:U01','2026-04-10 16:00:00.000056',NULL);
INSERT INTO "wr_inbox" VALUES(5,'slack:U01:V00000061:66a347a05f1b220b3dd5824a16be0154','slack:U01','2026-04-10 16:00:00.000058',NULL);
INSERT INTO "wr_inbox" VALUES(6,'slack:U03:command:a67da6ef3c64f330d5fa29fc07ff1cb3','slack:U03','2026-04-10 16:00:00.000061',NULL);
INSERT INTO "wr_inbox" VALUES(7,'slack:U03:click:d798831aa85d9e4c951495eefe0906f4','slack:U03','2026-04-10 16:00:00.000074',NULL);
INSERT INTO "wr_inbox" VALUES(8,'slack:U03:V00000112:7f8f2bb4127d0fdece38f06e4a8e87d5','slack:U03','2026-04-10 16:00:00.000076',NULL);
INSERT INTO "wr_inbox" VALUES(9,'slack:U03:click:3801ddc65af7eb5b5396c204ff06a49e','slack:U03','2026-04-10 16:00:00.000080',NULL);
INSERT INTO "wr_inbox" VALUES(10,'slack:U03:V00000144:4eeb9f28937c80597ebd6669da37c746','slack:U03','2026-04-10 16:00:00.000082',NULL);
INSERT INTO "wr_inbox" VALUES(11,'slack:U03:click:a5398cc2984fecfa36bb226d047cd3ad','slack:U03','2026-04-10 16:00:00.000086',NULL);
INSERT INTO "wr_inbox" VALUES(12,'slack:U02:command:33a447607c93c856856f531ad7b5bbde','slack:U02','2026-04-10 16:00:00.000099',NULL);
INSERT INTO "wr_inbox" VALUES(13,'slack:U02:click:cbcc90ee6adf57b9c02186d693eabdf0','slack:U02','2026-04-10 16:00:00.000107',NULL);
INSERT INTO "wr_inbox" VALUES(14,'slack:U14:Ev00000216','slack:U14','2026-04-10 16:00:00.000108',NULL);
INSERT INTO "wr_inbox" VALUES(15,'slack:U10:command:cefda4049455268287c064808f11c258','slack:U10','2026-04-10 16:00:00.000119',NULL);
INSERT INTO "wr_inbox" VALUES(16,'slack:U10:Ev00000248','slack:U10','2026-04-10 16:00:00.000131',NULL);
INSERT INTO "wr_inbox" VALUES(17,'slack:U11:command:bd8b39370a97303d206fbb67e2f6ab76','slack:U11','2026-04-10 16:00:00.000139',NULL);
INSERT INTO "wr_inbox" VALUES(18,'slack:U11:Ev00000295','slack:U11','2026-04-10 16:00:00.000147',NULL);
INSERT INTO "wr_inbox" VALUES(19,'slack:U13:command:01c980a01110bc24e24bd2f56a7a1866','slack:U13','2026-04-10 16:00:00.000153',NULL);
INSERT INTO "wr_inbox" VALUES(20,'slack:U13:command:72f9c2169a989d3d2d4ab1e13e2a4670','slack:U13','2026-04-10 16:00:00.000155',NULL);
INSERT INTO "wr_inbox" VALUES(21,'slack:U13:click:749ea44472bfe0788632b704902e4ebe','slack:U13','2026-04-10 16:00:00.000163',NULL);
INSERT INTO "wr_inbox" VALUES(22,'slack:U13:V00000339:ae18bd8a2d305a738eb982cff8a2131e','slack:U13','2026-04-10 16:00:00.000165',NULL);
INSERT INTO "wr_inbox" VALUES(23,'slack:U12:Ev00000361','slack:U12','2026-04-10 16:00:00.000175',NULL);
INSERT INTO "wr_inbox" VALUES(24,'slack:U12:Ev00000387','slack:U12','2026-04-10 16:00:00.000189',NULL);
INSERT INTO "wr_inbox" VALUES(25,'slack:U12:click:1cc75d09a59f350afe377ea1be1929f5','slack:U12','2026-04-10 16:00:00.000196',NULL);
INSERT INTO "wr_inbox" VALUES(26,'slack:U12:V00000414:d84d154c8f2bea405bb8d9379eba7b8f','slack:U12','2026-04-10 16:00:00.000198',NULL);
INSERT INTO "wr_inbox" VALUES(27,'slack:U12:click:c8fa1711bb2e7aaa1fb6aa601f370f44','slack:U12','2026-04-10 16:00:00.000208',NULL);
INSERT INTO "wr_inbox" VALUES(28,'slack:U12:Ev00000452','slack:U12','2026-04-10 16:00:00.000215',NULL);
INSERT INTO "wr_inbox" VALUES(29,'slack:U12:Ev00000467','slack:U12','2026-04-10 16:00:00.000221',NULL);
INSERT INTO "wr_inbox" VALUES(30,'slack:U12:click:7efbd1fe068d6875634f0ee74c9e17ea','slack:U12','2026-04-10 16:00:00.000227',NULL);
INSERT INTO "wr_inbox" VALUES(31,'slack:U12:Ev00000478','slack:U12','2026-04-10 16:00:00.000235',NULL);
INSERT INTO "wr_inbox" VALUES(32,'slack:U12:click:d36fa2a78b23914e2e17c128bb570df6','slack:U12','2026-04-10 16:00:00.000241',NULL);
INSERT INTO "wr_inbox" VALUES(33,'slack:U12:V00000501:f524908224cffb399757f043c6b75112','slack:U12','2026-04-10 16:00:00.000243',NULL);
INSERT INTO "wr_inbox" VALUES(34,'slack:U15:Ev00000508','slack:U15','2026-04-10 16:00:00.000262',NULL);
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
INSERT INTO "wr_lines" VALUES('2026-W15','cy',0,'d8f88ac9fffd','lines','code','added payout retries 8ac2f15');
INSERT INTO "wr_lines" VALUES('2026-W15','cy',1,'d8f88ac9fffd','reflection','','retries need a budget before they need a queue.');
INSERT INTO "wr_lines" VALUES('2026-W15','gus',0,'c287db4e42d0','lines','code','added balance alerts afb9093');
INSERT INTO "wr_lines" VALUES('2026-W15','gus',1,'c287db4e42d0','lines','','no staging database ask the platform team on monday, and use the staging certificate until then.');
INSERT INTO "wr_lines" VALUES('2026-W15','gus',2,'c287db4e42d0','reflection','','saying no earlier would have saved my week.');
INSERT INTO "wr_lines" VALUES('2026-W15','team:ledger',0,'661e7f397052','lines','team report','no staging database (raised by gus oh) ask the platform team on monday, and use the staging certificate until then.
added balance alerts — gus oh afb9093');
INSERT INTO "wr_lines" VALUES('2026-W15','team:ledger',1,'661e7f397052','reflection','','we plan launches before we know what legal needs.');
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
INSERT INTO "wr_link_requests" VALUES('0be82e5b2584','dee','email','','dee@home.example',NULL,'Dee Roy','2026-04-10 16:00:00.000121',NULL,NULL,NULL,'{"source":"code","title":"feat: add tax rounding","label":"164e07a","url":"https://github.com/acme/payments/commit/164e07a9b7bfb6bc3804851a243a2e0b204a68a5"}');
CREATE TABLE wr_notes (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	text TEXT NOT NULL, 
	written_at DATETIME NOT NULL, 
	saved_as TEXT, 
	CONSTRAINT pk_wr_notes PRIMARY KEY (id), 
	CONSTRAINT fk_wr_notes_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
INSERT INTO "wr_notes" VALUES('6272172e6285','eve','This week
- Met six customers
Next week
- Plan the launch','2026-04-10 16:00:00.000147',NULL);
INSERT INTO "wr_notes" VALUES('1c3828867ad7','gus','blocker: No staging database','2026-04-10 16:00:00.000153','note');
CREATE TABLE wr_page_shares (
	page TEXT NOT NULL, 
	account TEXT NOT NULL, 
	person TEXT, 
	confirmed BOOLEAN NOT NULL, 
	CONSTRAINT pk_wr_page_shares PRIMARY KEY (page, account), 
	CONSTRAINT fk_wr_page_shares_page FOREIGN KEY(page) REFERENCES wr_pages (id) ON DELETE CASCADE, 
	CONSTRAINT fk_wr_page_shares_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE SET NULL
);
INSERT INTO "wr_page_shares" VALUES('c159c6dea96a','U12','fay',1);
INSERT INTO "wr_page_shares" VALUES('c159c6dea96a','U14','hal',1);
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
INSERT INTO "wr_pages" VALUES('c159c6dea96a','slack','661e7f397052',NULL,'ledger','2026-W15','2026-W15','Weekly report of ledger, 6–12 April 2026','2026-04-10 16:00:00.000209','F00000448','https://example.slack.com/docs/T0TEAM/F00000448','325be440ec923087',0);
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
INSERT INTO "wr_parts" VALUES(1,0,'00991d231c2648c39dd597c8916d33e8','2026-04-10 16:00:00.000046','664d9ab7116421a3','DU01:1798916995.992755');
INSERT INTO "wr_parts" VALUES(2,0,'43c1ac2e31a243e097d9b51471aa587d','2026-04-10 16:00:00.000070','09176564ed28aeca','DU03:1798916996.226852');
INSERT INTO "wr_parts" VALUES(3,0,'ab16ae4c8ed8484e906946644f1377df','2026-04-10 16:00:00.000093','9dde7a1eacfa6f0f','DU02:1798916996.415494');
INSERT INTO "wr_parts" VALUES(4,0,'59817abee50e47c28d8c36c96d6807c4','2026-04-10 16:00:00.000103','789da96bf656e244','DU02:1798916996.459067');
INSERT INTO "wr_parts" VALUES(5,0,'6158a67745444507bf212b44925f8a59','2026-04-10 16:00:00.000115','ea05767046d5b260','DU14:1798916996.545144');
INSERT INTO "wr_parts" VALUES(6,0,'39208bbf06cd436ead89fa12c213206d','2026-04-10 16:00:00.000123','555575e6b9f3ec94','DU10:1798916996.622540');
INSERT INTO "wr_parts" VALUES(7,0,'673f95ba72aa442483b941079305799c','2026-04-10 16:00:00.000127','21fdbd7743086d81','DU10:1798916996.641482');
INSERT INTO "wr_parts" VALUES(8,0,'777a5fb7714845e9b5faffabc6852c16','2026-04-10 16:00:00.000135','45c789e8986936d1','DU10:1798916996.734010');
INSERT INTO "wr_parts" VALUES(9,0,'53f3169b98764476b13d143525f36d26','2026-04-10 16:00:00.000143','83957df844cb93dc','DU11:1798916996.802639');
INSERT INTO "wr_parts" VALUES(10,0,'99febc3fd99148eb91c8ed542fd5273f','2026-04-10 16:00:00.000149','f91b0ff5442d237c','DU11:1798916996.844571');
INSERT INTO "wr_parts" VALUES(11,0,'101b5efa03754bbeafcde36a88eac421','2026-04-10 16:00:00.000159','5b14337125ab31ac','DU13:1798916996.905684');
INSERT INTO "wr_parts" VALUES(12,0,'87bed0c096ac4618911c74511bb01dfd','2026-04-10 16:00:00.000169','4606232ad935f663','DU12:1798916996.995411');
INSERT INTO "wr_parts" VALUES(14,0,'08f438d4b3094338a1b9d994706c4b47','2026-04-10 16:00:00.000179','34e9739604ab3522','DU12:1798916997.076667');
INSERT INTO "wr_parts" VALUES(13,0,'6b0ac77b9f34477997ae44441c198502','2026-04-10 16:00:00.000185','13e4b1132daeb657','DU13:1798916997.132484');
INSERT INTO "wr_parts" VALUES(15,0,'bc8c40960d494bc184c1f89adc4eb960','2026-04-10 16:00:00.000192','ceaf0dddb5e67d52','DU12:1798916997.193321');
INSERT INTO "wr_parts" VALUES(16,0,'a6a1a14512ff4b7d80800d0d0dfee76f','2026-04-10 16:00:00.000202','b889a40a21a2fcbb','DU14:1798916997.375241');
INSERT INTO "wr_parts" VALUES(17,0,'dd93e14ac23947a7908027c19f5d10d1','2026-04-10 16:00:00.000211','6adf82321b8c534a','DU12:1798916997.480693');
INSERT INTO "wr_parts" VALUES(18,0,'5603ce17c0f14172aa7279687b2cf6e3','2026-04-10 16:00:00.000217','5d33a7957534754d','DU12:1798916997.548933');
INSERT INTO "wr_parts" VALUES(19,0,'95160b2c871249749b366ccfcd7295f3','2026-04-10 16:00:00.000223','0ca30f518745e5c2','DU12:1798916997.576058');
INSERT INTO "wr_parts" VALUES(20,0,'6ed57ee7521f440fb6876a90f8bccc52','2026-04-10 16:00:00.000231','6bb56f3d30bbb726','DU10:1798916997.653494');
INSERT INTO "wr_parts" VALUES(21,0,'2be0da3c1e92450291472986e3402bb6','2026-04-10 16:00:00.000237','cedd4b32e028338a','DU12:1798916997.691963');
INSERT INTO "wr_parts" VALUES(22,0,'aaea388f46fa4cb7865b4afbe7eecdf4','2026-04-10 16:00:00.000245','c5384361abbfd7c0','DU14:1798916997.792267');
INSERT INTO "wr_parts" VALUES(23,0,'623aaf6b4bc9432fb4351e1b688c34bc','2026-04-10 16:00:00.000266','f648ac51855eafe8','DU15:1798916997.867269');
INSERT INTO "wr_parts" VALUES(24,0,'c589b882dcd24554b300621915cec9c3','2026-04-10 16:00:00.000270','1170dd508a4afefd','DU14:1798916997.893393');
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
INSERT INTO "wr_people" VALUES('ann','Ann Li','[]',1,'9ce498bb17f91fcc',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000039','slack',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('bo','Bo Chen','[]',1,'5fb0bd1164d25a07',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000091','slack',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('cy','Cy Park','[]',1,'9d3de88fe3f88899',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000064','slack',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('dee','Dee Roy','[]',1,'7b8dd7dd391c6297',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000017','slack',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('eve','Eve Ng','[]',1,'c5442b733d12993a',NULL,NULL,'Asia/Shanghai',NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000020','slack',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('fay','Fay Ho','[]',1,'b4083798171b5c47',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000026','slack',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('gus','Gus Oh','[]',1,'8ad2d7dc9869116f',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000023','slack',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('hal','Hal Yu','[]',1,'f4e28c171286f213',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000111','slack',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('team:ledger','ledger','[]',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "wr_people" VALUES('slack-U15','Ivy Ma','[]',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE wr_placements (
	report TEXT NOT NULL, 
	places JSON NOT NULL, 
	CONSTRAINT pk_wr_placements PRIMARY KEY (report), 
	CONSTRAINT fk_wr_placements_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_placements" VALUES('34cfc0c23fc8','{"ddd13279ba9e": "progress", "10486adf282c": "progress", "4695bba1656b": "other", "d23682fe3b74": "other"}');
INSERT INTO "wr_placements" VALUES('d8f88ac9fffd','{"78126c17c986": "progress"}');
INSERT INTO "wr_placements" VALUES('ce37b94547c4','{"78fd2636a6c3": "progress"}');
INSERT INTO "wr_placements" VALUES('fa239ed70acc','{"6c3370c73faa": "progress"}');
INSERT INTO "wr_placements" VALUES('7bd76c660fb1','{"cf0dda8da368": "progress"}');
INSERT INTO "wr_placements" VALUES('c287db4e42d0','{"54b1a25fff5a": "progress", "dab5448fbfc6": "risks"}');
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
INSERT INTO "wr_posts" VALUES(1,'ann','report:34cfc0c23fc8','slack','U01',NULL,4,4,0,'2026-04-10 16:00:00.000048',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(2,'cy','report:d8f88ac9fffd','slack','U03',NULL,5,5,0,'2026-04-10 16:00:00.000072',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(3,'bo','report:d8f88ac9fffd','slack','U02',NULL,2,2,0,'2026-04-10 16:00:00.000095',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(4,'bo','report:ce37b94547c4','slack','U02',NULL,2,2,0,'2026-04-10 16:00:00.000105',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(5,'hal','notice:34cb62c523a7','slack','U14',NULL,1,1,0,'2026-04-10 16:00:00.000117',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(6,'dee','report:fa239ed70acc','slack','U10',NULL,4,3,0,'2026-04-10 16:00:00.000125',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(7,'dee','addresses:fa239ed70acc','slack','U10',NULL,2,2,0,'2026-04-10 16:00:00.000129',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(8,'dee','notice:3d28f3c0430e','slack','U10',NULL,1,1,0,'2026-04-10 16:00:00.000137',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(9,'eve','report:7bd76c660fb1','slack','U11',NULL,3,2,0,'2026-04-10 16:00:00.000145',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(10,'eve','notice:24516ed62c8e','slack','U11',NULL,1,1,0,'2026-04-10 16:00:00.000151',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(11,'gus','report:c287db4e42d0','slack','U13',NULL,5,5,0,'2026-04-10 16:00:00.000161',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(12,'fay','report:c287db4e42d0','slack','U12',NULL,3,3,0,'2026-04-10 16:00:00.000171',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(13,'gus','comment:c287db4e42d0:6a97ce164955','slack','U13',NULL,2,2,0,'2026-04-10 16:00:00.000187',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(14,'fay','notice:4670f8f26451','slack','U12',NULL,1,1,0,'2026-04-10 16:00:00.000181',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(15,'fay','report:661e7f397052','slack','U12',NULL,4,4,0,'2026-04-10 16:00:00.000194',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(16,'hal','report:661e7f397052','slack','U14',NULL,2,2,0,'2026-04-10 16:00:00.000204',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(17,'fay','notice:0eba8925d6e9','slack','U12',NULL,1,1,0,'2026-04-10 16:00:00.000213',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(18,'fay','rollup:33e1b0620bac9ece','slack','U12',NULL,2,2,0,'2026-04-10 16:00:00.000219',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(19,'fay','notice:ab474cd9bbe8','slack','U12',NULL,1,1,0,'2026-04-10 16:00:00.000225',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(20,'dee','notice:e339fe0ef32c9070','slack','U10',NULL,1,1,0,'2026-04-10 16:00:00.000233',0,0,0,NULL,'2026-04-10 20:00:00.000229',NULL);
INSERT INTO "wr_posts" VALUES(21,'fay','notice:cf105a392dc1','slack','U12',NULL,1,1,0,'2026-04-10 16:00:00.000239',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(22,'hal','team_change:2','slack','U14',NULL,2,2,0,'2026-04-10 16:00:00.000247',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(23,'slack:U15','notice:e67fa6bdb8bb','slack','U15',NULL,1,1,0,'2026-04-10 16:00:00.000268',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(24,'hal','join:slack-U15','slack','U14',NULL,2,2,0,'2026-04-10 16:00:00.000272',0,0,0,NULL,NULL,NULL);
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
INSERT INTO "wr_readerships" VALUES('d8f88ac9fffd',1,'{"home":"payments","teams":[{"id":"payments","sources":["code"],"open":false,"members":[],"channel":null}],"reviewers":[{"person":"bo","part":"lead","team":"payments","sources":["code"]}],"reflection_readers":["bo"],"reflection_shared":false,"writer":null,"peers_change":0}');
INSERT INTO "wr_readerships" VALUES('c287db4e42d0',1,'{"home":"ledger","teams":[{"id":"ledger","sources":["code"],"open":false,"members":[],"channel":null}],"reviewers":[{"person":"fay","part":"lead","team":"ledger","sources":["code"]}],"reflection_readers":["fay"],"reflection_shared":false,"writer":null,"peers_change":0}');
INSERT INTO "wr_readerships" VALUES('661e7f397052',1,'{"home":"engineering","teams":[{"id":"engineering","sources":["team report"],"open":false,"members":[],"channel":null}],"reviewers":[{"person":"hal","part":"lead","team":"engineering","sources":["team report"]}],"reflection_readers":["hal"],"reflection_shared":false,"writer":"fay","peers_change":0}');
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
INSERT INTO "wr_report_teams" VALUES('d8f88ac9fffd','payments','cy');
INSERT INTO "wr_report_teams" VALUES('c287db4e42d0','ledger','gus');
INSERT INTO "wr_report_teams" VALUES('661e7f397052','engineering','team:ledger');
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
INSERT INTO "wr_reports" VALUES('34cfc0c23fc8','ann','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000044','2026-04-10 16:00:00.000043',NULL,NULL,3,'{"id":"34cfc0c23fc8","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":3,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"ddd13279ba9e","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":50.4,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"10486adf282c","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":37.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"4695bba1656b","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"payments","belongs_to":[],"parts":[{"id":"d23682fe3b74","kind":"routine","content":{"title":"fixed a typo","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":"docs"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"docs","weight":0.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"theme":{"signal":"routine","key":"","title":"","evidence":null,"name":""},"head":null,"drawn_from":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000044Z","reflection":"Writing the rollback steps first made the migration calm.","reflection_week":null,"no_blockers":true,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["ddd13279ba9e"],["10486adf282c"],["4695bba1656b","d23682fe3b74"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('d8f88ac9fffd','cy','2026-W15','tl_approval','bo',1,0,'2026-04-10 16:00:00.000068','2026-04-10 16:00:00.000043',NULL,NULL,4,'{"id":"d8f88ac9fffd","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"78126c17c986","kind":"finished","content":{"title":"Added payout retries","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000068Z","reflection":"Retries need a budget before they need a queue.","reflection_week":null,"no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('ce37b94547c4','bo','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000101','2026-04-10 16:00:00.000043',NULL,NULL,1,'{"id":"ce37b94547c4","person":"bo","author_name":"Bo Chen","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":1,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"78fd2636a6c3","kind":"finished","content":{"title":"Added ledger export","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["b1e6784b45053269"],"cited":["b1e6784b45053269"],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"b1e6784b45053269","source":"code","kind":"commit","ref":"2ba00d73f3f858a483439346f333c3f4cb19e358","title":"feat: add ledger export","label":"2ba00d7","url":"https://github.com/acme/payments/commit/2ba00d73f3f858a483439346f333c3f4cb19e358","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Bo Chen","accounts":[{"service":"email","name":"bo@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_7.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000101Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["78fd2636a6c3"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('fa239ed70acc','dee','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000121','2026-04-10 16:00:00.000043',NULL,NULL,2,'{"id":"fa239ed70acc","person":"dee","author_name":"Dee Roy","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"partial","cause":{"en":"1 commit from dee@home.example may be yours, and is left out until you answer “Are these yours?” or write “link email dee@home.example”","zh":"有 1 个提交来自 dee@home.example，可能是你的；回答“这些是你的吗？”或发送“关联 邮箱 dee@home.example”后才会计入"},"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"6c3370c73faa","kind":"finished","content":{"title":"Added invoice search","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["d9e9ba6d340bdcec"],"cited":["d9e9ba6d340bdcec"],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"stage":"finished","field":"removed","held":true,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"d9e9ba6d340bdcec","source":"code","kind":"commit","ref":"db600c6f6389a349adcdfc0cbb606d58925b11e7","title":"feat: add invoice search","label":"db600c6","url":"https://github.com/acme/payments/commit/db600c6f6389a349adcdfc0cbb606d58925b11e7","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Dee Roy","accounts":[{"service":"email","name":"dee@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_8.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000121Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["6c3370c73faa"]],"undoable":["d4eb29eccb07e9d1"],"team":null}');
INSERT INTO "wr_reports" VALUES('7bd76c660fb1','eve','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000141','2026-04-10 16:00:00.000043',NULL,NULL,1,'{"id":"7bd76c660fb1","person":"eve","author_name":"Eve Ng","period":{"first_day":"2026-04-06","zone":"Asia/Shanghai"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":1,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"cf0dda8da368","kind":"finished","content":{"title":"Added receipt printing","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["8eca13625acecb48"],"cited":["8eca13625acecb48"],"anchors":["change:83ff102c1e94c0b3","patch:c29fbfc79d0019c8"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"8eca13625acecb48","source":"code","kind":"commit","ref":"5d8faf5ed9b1d197d5a35b23980e33849a4b4507","title":"feat: add receipt printing","label":"5d8faf5","url":"https://github.com/acme/payments/commit/5d8faf5ed9b1d197d5a35b23980e33849a4b4507","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Eve Ng","accounts":[{"service":"email","name":"eve@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:83ff102c1e94c0b3","patch:c29fbfc79d0019c8"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_10.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000141Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["cf0dda8da368"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('c287db4e42d0','gus','2026-W15','tl_approval','fay',1,0,'2026-04-10 16:00:00.000157','2026-04-10 16:00:00.000043',NULL,NULL,4,'{"id":"c287db4e42d0","person":"gus","author_name":"Gus Oh","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"54b1a25fff5a","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["2a75a42fd3e4fed1"],"cited":["2a75a42fd3e4fed1"],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"dab5448fbfc6","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"No staging database","impact":"medium","confidence":1.0,"flags":[],"evidence":["f698c571031f3c99"],"cited":[],"anchors":["note:1c3828867ad7"],"stage":"finished","field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"f698c571031f3c99","source":"author","kind":"note","ref":"1c3828867ad7","title":"blocker: No staging database","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000153Z","fetched_at":"2026-04-10T16:00:00.000153Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"2a75a42fd3e4fed1","source":"code","kind":"commit","ref":"afb9093d342e18302276c835372fb4ffaac35e47","title":"feat: add balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Gus Oh","accounts":[{"service":"email","name":"gus@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_11.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000157Z","reflection":"Saying no earlier would have saved my week.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"fay","shared":1,"approved":0,"final_wording":null,"comments":[{"by":"fay","name":"Fay Ho","text":"which tables are missing?","at":"2026-04-10T16:00:00.000175Z","revision":1,"rework":false,"item":"dab5448fbfc6","to":null}],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('661e7f397052','team:ledger','2026-W15','tl_approval','hal',1,0,'2026-04-10 16:00:00.000190',NULL,NULL,NULL,3,'{"id":"661e7f397052","person":"team:ledger","author_name":"ledger","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"team","fields":[{"key":"risks","label":{"en":"Needs attention","zh":"需要关注"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"progress","label":{"en":"Results","zh":"本周成果"},"takes":["finished","routine","collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"projects","label":{"en":"Projects","zh":"项目状态"},"takes":[],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":3,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[],"items":[{"id":"f24df247a417","kind":"risk","content":{"title":"No staging database","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"raised_by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["d92a19e2fab02cca"],"cited":[],"anchors":["line:0773f8a3c32d80d2"],"stage":null,"field":"risks","held":false,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"f24df247a4174d53","report":"c287db4e42d0","person":"gus","name":"Gus Oh"}]},{"id":"1bf876cbee81","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["d3ef443dae4efe89"],"cited":["d3ef443dae4efe89"],"anchors":["line:9f8e327621f3f0cf","line:7e50aa1528542bde"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":21.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"1bf876cbee81ac0b","report":"c287db4e42d0","person":"gus","name":"Gus Oh"}]}],"evidence":[{"id":"d3ef443dae4efe89","source":"team report","kind":"remark","ref":"afb9093","title":"Added balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"d92a19e2fab02cca","source":"team report","kind":"remark","ref":"","title":"No staging database","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000190Z","reflection":"We plan launches before we know what legal needs.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"hal","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":{"id":"ledger","writer":"fay","rests_on":["c287db4e42d0:1"],"missing":2,"partial":0,"projects":[{"name":"payments","goal":"","owner":"","due":null,"health":"at_risk","last":null,"below":null}]}}');
CREATE TABLE wr_reviewers (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_wr_reviewers PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_reviewers_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_reviewers" VALUES('d8f88ac9fffd','bo','cy');
INSERT INTO "wr_reviewers" VALUES('c287db4e42d0','fay','gus');
INSERT INTO "wr_reviewers" VALUES('661e7f397052','hal','team:ledger');
INSERT INTO "wr_reviewers" VALUES('661e7f397052','fay','team:ledger');
CREATE TABLE wr_revisions (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_revisions PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_revisions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_revisions" VALUES('d8f88ac9fffd',1,'2026-04-10 16:00:00.000086','{"id":"d8f88ac9fffd","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"78126c17c986","kind":"finished","content":{"title":"Added payout retries","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000068Z","reflection":"Retries need a budget before they need a queue.","reflection_week":null,"no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_revisions" VALUES('c287db4e42d0',1,'2026-04-10 16:00:00.000165','{"id":"c287db4e42d0","person":"gus","author_name":"Gus Oh","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":3,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"54b1a25fff5a","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["2a75a42fd3e4fed1"],"cited":["2a75a42fd3e4fed1"],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"dab5448fbfc6","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"No staging database","impact":"medium","confidence":1.0,"flags":[],"evidence":["f698c571031f3c99"],"cited":[],"anchors":["note:1c3828867ad7"],"stage":"finished","field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"f698c571031f3c99","source":"author","kind":"note","ref":"1c3828867ad7","title":"blocker: No staging database","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000153Z","fetched_at":"2026-04-10T16:00:00.000153Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"2a75a42fd3e4fed1","source":"code","kind":"commit","ref":"afb9093d342e18302276c835372fb4ffaac35e47","title":"feat: add balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Gus Oh","accounts":[{"service":"email","name":"gus@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_11.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000157Z","reflection":"Saying no earlier would have saved my week.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"fay","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_revisions" VALUES('661e7f397052',1,'2026-04-10 16:00:00.000198','{"id":"661e7f397052","person":"team:ledger","author_name":"ledger","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"team","fields":[{"key":"risks","label":{"en":"Needs attention","zh":"需要关注"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"progress","label":{"en":"Results","zh":"本周成果"},"takes":["finished","routine","collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"projects","label":{"en":"Projects","zh":"项目状态"},"takes":[],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":3,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[],"items":[{"id":"f24df247a417","kind":"risk","content":{"title":"No staging database","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"raised_by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["d92a19e2fab02cca"],"cited":[],"anchors":["line:0773f8a3c32d80d2"],"stage":null,"field":"risks","held":false,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"f24df247a4174d53","report":"c287db4e42d0","person":"gus","name":"Gus Oh"}]},{"id":"1bf876cbee81","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["d3ef443dae4efe89"],"cited":["d3ef443dae4efe89"],"anchors":["line:9f8e327621f3f0cf","line:7e50aa1528542bde"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":21.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"1bf876cbee81ac0b","report":"c287db4e42d0","person":"gus","name":"Gus Oh"}]}],"evidence":[{"id":"d3ef443dae4efe89","source":"team report","kind":"remark","ref":"afb9093","title":"Added balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"d92a19e2fab02cca","source":"team report","kind":"remark","ref":"","title":"No staging database","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000190Z","reflection":"We plan launches before we know what legal needs.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"hal","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":{"id":"ledger","writer":"fay","rests_on":["c287db4e42d0:1"],"missing":2,"partial":0,"projects":[{"name":"payments","goal":"","owner":"","due":null,"health":"at_risk","last":null,"below":null}]}}');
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
INSERT INTO "wr_scheduled_tasks" VALUES('plan','payments','','waiting','2026-04-13 08:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('plan','ledger','','waiting','2026-04-13 08:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('plan','engineering','','waiting','2026-04-13 08:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('digest','ledger','2026-W15','waiting','2026-04-13 15:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('digest','ledger','2026-W16','waiting','2026-04-20 15:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('team_report','ledger','2026-W15','waiting','2026-04-13 15:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('team_report','ledger','2026-W16','waiting','2026-04-20 15:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','dee','2026-W15','waiting','2026-04-10 17:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','dee','2026-W16','waiting','2026-04-17 17:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','eve','2026-W15','waiting','2026-04-13 00:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','eve','2026-W16','waiting','2026-04-17 09:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','gus','2026-W15','waiting','2026-04-10 17:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('draft','gus','2026-W16','waiting','2026-04-17 17:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('team_report','engineering','2026-W15','waiting','2026-04-14 12:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('team_report','engineering','2026-W16','waiting','2026-04-21 12:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('overview','engineering','2026-W15','waiting','2026-04-14 12:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('overview','engineering','2026-W16','waiting','2026-04-21 12:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','ann','2026-W15','waiting','2026-04-10 18:00:00.000043',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','cy','2026-W15','waiting','2026-04-10 18:00:00.000043',0);
INSERT INTO "wr_scheduled_tasks" VALUES('review_nudge','bo','2026-04-13','waiting','2026-04-13 10:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','bo','2026-W15','waiting','2026-04-10 18:00:00.000043',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','dee','2026-W15','waiting','2026-04-10 18:00:00.000043',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','eve','2026-W15','waiting','2026-04-10 18:00:00.000043',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','gus','2026-W15','waiting','2026-04-10 18:00:00.000043',0);
INSERT INTO "wr_scheduled_tasks" VALUES('review_nudge','fay','2026-04-13','waiting','2026-04-13 10:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('review_nudge','hal','2026-04-13','waiting','2026-04-13 10:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('leads_nudge','dee','2026-04-10 2026-W15 ','done','2026-04-10 16:30:00.000228',0);
INSERT INTO "wr_scheduled_tasks" VALUES('leads_nudge','eve','2026-04-13 2026-W15 ','waiting','2026-04-13 00:00:00.000000',0);
CREATE TABLE wr_searches (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	asked TEXT NOT NULL, 
	asked_at DATETIME NOT NULL, 
	CONSTRAINT pk_wr_searches PRIMARY KEY (id), 
	CONSTRAINT fk_wr_searches_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
INSERT INTO "wr_searches" VALUES('d4eb29eccb07e9d1','dee','{"report":"fa239ed70acc","version":1,"said":"Removed 1 “Added invoice search”.","items":[{"id":"6c3370c73faa","kind":"finished","content":{"title":"Added invoice search","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["d9e9ba6d340bdcec"],"cited":["d9e9ba6d340bdcec"],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"left":{"6c3370c73faa":"95a3bf38fd34179d"},"order":["6c3370c73faa"],"remarks":[{"reflection":null,"reflection_week":null,"no_blockers":false,"summary":null},{"reflection":null,"reflection_week":null,"no_blockers":false,"summary":null}],"numbers":[[["6c3370c73faa"]],[["6c3370c73faa"]]]}','2026-04-10 16:00:00.000131');
INSERT INTO "wr_searches" VALUES('33e1b0620bac9ece','fay','2026-04-10
ledger
this quarter','2026-04-10 16:00:00.000215');
CREATE TABLE wr_snapshots (
	"key" TEXT NOT NULL, 
	fetched_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_snapshots PRIMARY KEY ("key")
);
INSERT INTO "wr_snapshots" VALUES('c1305c5e56f6c921','2026-04-10 16:00:00.000043','{"status":{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true},"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"b1e6784b45053269","source":"code","kind":"commit","ref":"2ba00d73f3f858a483439346f333c3f4cb19e358","title":"feat: add ledger export","label":"2ba00d7","url":"https://github.com/acme/payments/commit/2ba00d73f3f858a483439346f333c3f4cb19e358","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Bo Chen","accounts":[{"service":"email","name":"bo@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_7.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"d9e9ba6d340bdcec","source":"code","kind":"commit","ref":"db600c6f6389a349adcdfc0cbb606d58925b11e7","title":"feat: add invoice search","label":"db600c6","url":"https://github.com/acme/payments/commit/db600c6f6389a349adcdfc0cbb606d58925b11e7","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Dee Roy","accounts":[{"service":"email","name":"dee@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_8.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"178c82da60e589eb","source":"code","kind":"commit","ref":"164e07a9b7bfb6bc3804851a243a2e0b204a68a5","title":"feat: add tax rounding","label":"164e07a","url":"https://github.com/acme/payments/commit/164e07a9b7bfb6bc3804851a243a2e0b204a68a5","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Dee Roy","accounts":[{"service":"email","name":"dee@home.example","host":""}],"bot":false,"unlisted":false}],"anchors":["change:e361fd24257f10d3","patch:b75fb4e33ff8bf26"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_9.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"8eca13625acecb48","source":"code","kind":"commit","ref":"5d8faf5ed9b1d197d5a35b23980e33849a4b4507","title":"feat: add receipt printing","label":"5d8faf5","url":"https://github.com/acme/payments/commit/5d8faf5ed9b1d197d5a35b23980e33849a4b4507","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Eve Ng","accounts":[{"service":"email","name":"eve@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:83ff102c1e94c0b3","patch:c29fbfc79d0019c8"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_10.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"2a75a42fd3e4fed1","source":"code","kind":"commit","ref":"afb9093d342e18302276c835372fb4ffaac35e47","title":"feat: add balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Gus Oh","accounts":[{"service":"email","name":"gus@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_11.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"known_accounts":[{"service":"email","name":"dee@example.com","host":""},{"service":"email","name":"dee@home.example","host":""},{"service":"email","name":"bo@example.com","host":""},{"service":"email","name":"ann@example.com","host":""},{"service":"email","name":"eve@example.com","host":""},{"service":"email","name":"cy@example.com","host":""},{"service":"email","name":"gus@example.com","host":""}]}');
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
INSERT INTO "wr_team_changes" VALUES(1,'ledger','{"deadline": "0 15:00"}','4511c348b78dd9c5','applied',0,'fay',NULL,'2026-04-10 16:00:00.000243',NULL,1);
INSERT INTO "wr_team_changes" VALUES(2,'ledger','{"peers": ["eve"]}','5feceb66ffc86f38','waiting',0,'fay',NULL,'2026-04-10 16:00:00.000243',NULL,1);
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
INSERT INTO "wr_teams" VALUES('ledger','[]',NULL,0,'','');
INSERT INTO "wr_teams" VALUES('engineering','[]',NULL,0,'','');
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
INSERT INTO "wr_terms" VALUES('#done','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('#done','2026-W15','c287db4e42d0','gus');
INSERT INTO "wr_terms" VALUES('#done','2026-W15','d8f88ac9fffd','cy');
INSERT INTO "wr_terms" VALUES('#risk','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('#risk','2026-W15','c287db4e42d0','gus');
INSERT INTO "wr_terms" VALUES('8ac2f15','2026-W15','d8f88ac9fffd','cy');
INSERT INTO "wr_terms" VALUES('add','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('add','2026-W15','c287db4e42d0','gus');
INSERT INTO "wr_terms" VALUES('add','2026-W15','d8f88ac9fffd','cy');
INSERT INTO "wr_terms" VALUES('afb','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('afb','2026-W15','c287db4e42d0','gus');
INSERT INTO "wr_terms" VALUES('afb9093','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('afb9093','2026-W15','c287db4e42d0','gus');
INSERT INTO "wr_terms" VALUES('alert','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('alert','2026-W15','c287db4e42d0','gus');
INSERT INTO "wr_terms" VALUES('balanc','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('balanc','2026-W15','c287db4e42d0','gus');
INSERT INTO "wr_terms" VALUES('databas','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('databas','2026-W15','c287db4e42d0','gus');
INSERT INTO "wr_terms" VALUES('gus','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('no','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('no','2026-W15','c287db4e42d0','gus');
INSERT INTO "wr_terms" VALUES('oh','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','c287db4e42d0','gus');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','d8f88ac9fffd','cy');
INSERT INTO "wr_terms" VALUES('payout','2026-W15','d8f88ac9fffd','cy');
INSERT INTO "wr_terms" VALUES('rais','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('retri','2026-W15','d8f88ac9fffd','cy');
INSERT INTO "wr_terms" VALUES('stage','2026-W15','661e7f397052','team:ledger');
INSERT INTO "wr_terms" VALUES('stage','2026-W15','c287db4e42d0','gus');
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
INSERT INTO "wr_traces" VALUES(1,'34cfc0c23fc8','2026-04-10 16:00:00.000044','{"at":"2026-04-10T16:00:00.000044Z","drafted":{"read_seconds":0.060041955002816394,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.025810686995100696,"evidence":3,"lines":3},"call":null}');
INSERT INTO "wr_traces" VALUES(2,'d8f88ac9fffd','2026-04-10 16:00:00.000068','{"at":"2026-04-10T16:00:00.000068Z","drafted":{"read_seconds":0.001039529000991024,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.0065515669994056225,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(3,'ce37b94547c4','2026-04-10 16:00:00.000101','{"at":"2026-04-10T16:00:00.000101Z","drafted":{"read_seconds":0.0005275570001685992,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.008068807997915428,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(4,'fa239ed70acc','2026-04-10 16:00:00.000121','{"at":"2026-04-10T16:00:00.000121Z","drafted":{"read_seconds":0.0004997750002075918,"sources":[{"name":"code","state":"partial","cause":{"en":"1 commit from dee@home.example may be yours, and is left out until you answer “Are these yours?” or write “link email dee@home.example”","zh":"有 1 个提交来自 dee@home.example，可能是你的；回答“这些是你的吗？”或发送“关联 邮箱 dee@home.example”后才会计入"},"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.019819335000647698,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(5,'7bd76c660fb1','2026-04-10 16:00:00.000141','{"at":"2026-04-10T16:00:00.000141Z","drafted":{"read_seconds":0.0033121570013463497,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.007854184004827403,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(6,'c287db4e42d0','2026-04-10 16:00:00.000157','{"at":"2026-04-10T16:00:00.000157Z","drafted":{"read_seconds":0.00045534899982158095,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.010054792997834738,"evidence":2,"lines":2},"call":null}');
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
INSERT INTO "wr_transitions" VALUES(1,'34cfc0c23fc8',0,NULL,'draft','ann','2026-04-10 16:00:00.000041','asked for');
INSERT INTO "wr_transitions" VALUES(2,'d8f88ac9fffd',0,NULL,'draft','cy','2026-04-10 16:00:00.000066','asked for');
INSERT INTO "wr_transitions" VALUES(3,'d8f88ac9fffd',1,'draft','tl_approval','cy','2026-04-10 16:00:00.000086','submitted for review');
INSERT INTO "wr_transitions" VALUES(4,'ce37b94547c4',0,NULL,'draft','bo','2026-04-10 16:00:00.000099','asked for');
INSERT INTO "wr_transitions" VALUES(5,'fa239ed70acc',0,NULL,'draft','dee','2026-04-10 16:00:00.000119','asked for');
INSERT INTO "wr_transitions" VALUES(6,'7bd76c660fb1',0,NULL,'draft','eve','2026-04-10 16:00:00.000139','asked for');
INSERT INTO "wr_transitions" VALUES(7,'c287db4e42d0',0,NULL,'draft','gus','2026-04-10 16:00:00.000155','asked for');
INSERT INTO "wr_transitions" VALUES(8,'c287db4e42d0',1,'draft','tl_approval','gus','2026-04-10 16:00:00.000165','submitted for review');
INSERT INTO "wr_transitions" VALUES(9,'661e7f397052',0,NULL,'draft','fay','2026-04-10 16:00:00.000189','asked for');
INSERT INTO "wr_transitions" VALUES(10,'661e7f397052',1,'draft','tl_approval','fay','2026-04-10 16:00:00.000198','submitted for review');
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
INSERT INTO "sqlite_sequence" VALUES('wr_posts',24);
COMMIT;
