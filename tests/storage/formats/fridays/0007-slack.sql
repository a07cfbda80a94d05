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
INSERT INTO "wr_awaited" VALUES('9a8eab0f80e7','bo');
INSERT INTO "wr_awaited" VALUES('a38061171d46','fay');
INSERT INTO "wr_awaited" VALUES('ea0f2152e17c','hal');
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
INSERT INTO "wr_claims" VALUES('cy','c8f1c0e31a7f93bc','finished','9a8eab0f80e7');
INSERT INTO "wr_claims" VALUES('gus','f8cb720d649d189e','finished','a38061171d46');
INSERT INTO "wr_claims" VALUES('gus','2a75a42fd3e4fed1','finished','a38061171d46');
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
INSERT INTO "wr_inbox" VALUES(2,'slack:U01:click:c0a6a82d83edec2568fa76ad0e648b1e','slack:U01','2026-04-10 16:00:00.000050',NULL);
INSERT INTO "wr_inbox" VALUES(3,'slack:U01:V00000029:a89e1f4903b231a44d231eb540b062c1','slack:U01','2026-04-10 16:00:00.000052',NULL);
INSERT INTO "wr_inbox" VALUES(4,'slack:U01:click:00c1242191530cd72125c0ebd7d614ed','slack:U01','2026-04-10 16:00:00.000056',NULL);
INSERT INTO "wr_inbox" VALUES(5,'slack:U01:V00000061:79377664cba0c741373c4357e6265597','slack:U01','2026-04-10 16:00:00.000058',NULL);
INSERT INTO "wr_inbox" VALUES(6,'slack:U03:command:a67da6ef3c64f330d5fa29fc07ff1cb3','slack:U03','2026-04-10 16:00:00.000061',NULL);
INSERT INTO "wr_inbox" VALUES(7,'slack:U03:click:c2bd830458e386ce0d4920457abf9371','slack:U03','2026-04-10 16:00:00.000074',NULL);
INSERT INTO "wr_inbox" VALUES(8,'slack:U03:V00000112:839fbcd320fab92065b34bcc4e2b9dd3','slack:U03','2026-04-10 16:00:00.000076',NULL);
INSERT INTO "wr_inbox" VALUES(9,'slack:U03:click:2c3099f4fcbe68192b3de7d231788747','slack:U03','2026-04-10 16:00:00.000080',NULL);
INSERT INTO "wr_inbox" VALUES(10,'slack:U03:V00000144:c71404ccdbe5a63ebfd98784559a1628','slack:U03','2026-04-10 16:00:00.000082',NULL);
INSERT INTO "wr_inbox" VALUES(11,'slack:U03:click:0e7b6717bbd97b27fc68cf450f1e073e','slack:U03','2026-04-10 16:00:00.000086',NULL);
INSERT INTO "wr_inbox" VALUES(12,'slack:U02:command:33a447607c93c856856f531ad7b5bbde','slack:U02','2026-04-10 16:00:00.000099',NULL);
INSERT INTO "wr_inbox" VALUES(13,'slack:U02:click:96d274775293e7f8344bdbee2a7e6321','slack:U02','2026-04-10 16:00:00.000107',NULL);
INSERT INTO "wr_inbox" VALUES(14,'slack:U14:Ev00000216','slack:U14','2026-04-10 16:00:00.000108',NULL);
INSERT INTO "wr_inbox" VALUES(15,'slack:U10:command:cefda4049455268287c064808f11c258','slack:U10','2026-04-10 16:00:00.000119',NULL);
INSERT INTO "wr_inbox" VALUES(16,'slack:U10:Ev00000248','slack:U10','2026-04-10 16:00:00.000131',NULL);
INSERT INTO "wr_inbox" VALUES(17,'slack:U11:command:bd8b39370a97303d206fbb67e2f6ab76','slack:U11','2026-04-10 16:00:00.000139',NULL);
INSERT INTO "wr_inbox" VALUES(18,'slack:U11:Ev00000295','slack:U11','2026-04-10 16:00:00.000147',NULL);
INSERT INTO "wr_inbox" VALUES(19,'slack:U13:command:01c980a01110bc24e24bd2f56a7a1866','slack:U13','2026-04-10 16:00:00.000153',NULL);
INSERT INTO "wr_inbox" VALUES(20,'slack:U13:command:72f9c2169a989d3d2d4ab1e13e2a4670','slack:U13','2026-04-10 16:00:00.000155',NULL);
INSERT INTO "wr_inbox" VALUES(21,'slack:U13:click:67d21dfb94f00cdb80ec60415e1b2896','slack:U13','2026-04-10 16:00:00.000163',NULL);
INSERT INTO "wr_inbox" VALUES(22,'slack:U13:V00000339:6dd259f1cb6cefccbb373e73759920a6','slack:U13','2026-04-10 16:00:00.000165',NULL);
INSERT INTO "wr_inbox" VALUES(23,'slack:U12:Ev00000361','slack:U12','2026-04-10 16:00:00.000175',NULL);
INSERT INTO "wr_inbox" VALUES(24,'slack:U12:Ev00000387','slack:U12','2026-04-10 16:00:00.000189',NULL);
INSERT INTO "wr_inbox" VALUES(25,'slack:U12:click:1df179599b104e3968d8da6522a2bb4b','slack:U12','2026-04-10 16:00:00.000196',NULL);
INSERT INTO "wr_inbox" VALUES(26,'slack:U12:V00000414:ac858dc2b2848459b23adbf61d510e18','slack:U12','2026-04-10 16:00:00.000198',NULL);
INSERT INTO "wr_inbox" VALUES(27,'slack:U12:click:29d764cbd67ce5072aeecdb745885457','slack:U12','2026-04-10 16:00:00.000208',NULL);
INSERT INTO "wr_inbox" VALUES(28,'slack:U12:Ev00000452','slack:U12','2026-04-10 16:00:00.000215',NULL);
INSERT INTO "wr_inbox" VALUES(29,'slack:U12:Ev00000467','slack:U12','2026-04-10 16:00:00.000221',NULL);
INSERT INTO "wr_inbox" VALUES(30,'slack:U12:click:5f67665e166cd7cd57e8a54da2da34d5','slack:U12','2026-04-10 16:00:00.000227',NULL);
INSERT INTO "wr_inbox" VALUES(31,'slack:U12:Ev00000478','slack:U12','2026-04-10 16:00:00.000235',NULL);
INSERT INTO "wr_inbox" VALUES(32,'slack:U12:click:a63dfc0513a919df183c8e53a7131ed7','slack:U12','2026-04-10 16:00:00.000241',NULL);
INSERT INTO "wr_inbox" VALUES(33,'slack:U12:V00000493:f524908224cffb399757f043c6b75112','slack:U12','2026-04-10 16:00:00.000243',NULL);
INSERT INTO "wr_inbox" VALUES(34,'slack:U15:Ev00000500','slack:U15','2026-04-10 16:00:00.000262',NULL);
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
INSERT INTO "wr_lines" VALUES('2026-W15','cy',0,'9a8eab0f80e7','lines','code','added payout retries 8ac2f15');
INSERT INTO "wr_lines" VALUES('2026-W15','cy',1,'9a8eab0f80e7','reflection','','retries need a budget before they need a queue.');
INSERT INTO "wr_lines" VALUES('2026-W15','gus',0,'a38061171d46','lines','code','added balance alerts afb9093');
INSERT INTO "wr_lines" VALUES('2026-W15','gus',1,'a38061171d46','lines','','no staging database ask the platform team on monday, and use the staging certificate until then.');
INSERT INTO "wr_lines" VALUES('2026-W15','gus',2,'a38061171d46','reflection','','saying no earlier would have saved my week.');
INSERT INTO "wr_lines" VALUES('2026-W15','team:ledger',0,'ea0f2152e17c','lines','team report','no staging database (raised by gus oh) ask the platform team on monday, and use the staging certificate until then.
added balance alerts — gus oh afb9093');
INSERT INTO "wr_lines" VALUES('2026-W15','team:ledger',1,'ea0f2152e17c','reflection','','we plan launches before we know what legal needs.');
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
INSERT INTO "wr_link_requests" VALUES('857a6b9dfdfa','dee','email','','dee@home.example',NULL,'Dee Roy','2026-04-10 16:00:00.000121',NULL,NULL,NULL,'{"source":"code","title":"feat: add tax rounding","label":"164e07a","url":"https://github.com/acme/payments/commit/164e07a9b7bfb6bc3804851a243a2e0b204a68a5"}');
CREATE TABLE wr_notes (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	text TEXT NOT NULL, 
	written_at DATETIME NOT NULL, 
	saved_as TEXT, 
	CONSTRAINT pk_wr_notes PRIMARY KEY (id), 
	CONSTRAINT fk_wr_notes_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
INSERT INTO "wr_notes" VALUES('5583b322a76f','eve','This week
- Met six customers
Next week
- Plan the launch','2026-04-10 16:00:00.000147',NULL);
INSERT INTO "wr_notes" VALUES('86dd14c38cb7','gus','blocker: No staging database','2026-04-10 16:00:00.000153','note');
CREATE TABLE wr_page_shares (
	page TEXT NOT NULL, 
	account TEXT NOT NULL, 
	person TEXT, 
	confirmed BOOLEAN NOT NULL, 
	CONSTRAINT pk_wr_page_shares PRIMARY KEY (page, account), 
	CONSTRAINT fk_wr_page_shares_page FOREIGN KEY(page) REFERENCES wr_pages (id) ON DELETE CASCADE, 
	CONSTRAINT fk_wr_page_shares_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE SET NULL
);
INSERT INTO "wr_page_shares" VALUES('65c3dd98d221','U12','fay',1);
INSERT INTO "wr_page_shares" VALUES('65c3dd98d221','U14','hal',1);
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
INSERT INTO "wr_pages" VALUES('65c3dd98d221','slack','ea0f2152e17c',NULL,'ledger','2026-W15','2026-W15','Weekly report of ledger, 6–12 April 2026','2026-04-10 16:00:00.000209','F00000448','https://example.slack.com/docs/T0TEAM/F00000448','c71bea22391d704a',0);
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
INSERT INTO "wr_parts" VALUES(1,0,'c68b446d6eba4b56b52b098b17dc2bfa','2026-04-10 16:00:00.000046','944f5682da409143','DU01:1798918539.172884');
INSERT INTO "wr_parts" VALUES(2,0,'cdd8da23dd2646228703b95b72a50a36','2026-04-10 16:00:00.000070','14e0abea464afa18','DU03:1798918539.387789');
INSERT INTO "wr_parts" VALUES(3,0,'15c0fad105384dff83870f5cf3888bc4','2026-04-10 16:00:00.000093','78155532168d3ba2','DU02:1798918539.591994');
INSERT INTO "wr_parts" VALUES(4,0,'d5138b1979284e939eb2f219f15c8bcb','2026-04-10 16:00:00.000103','eb620dfb09cdb3b0','DU02:1798918539.655848');
INSERT INTO "wr_parts" VALUES(5,0,'f93c16ca44fc45308cf7ddbd5a4e3c6f','2026-04-10 16:00:00.000115','ea05767046d5b260','DU14:1798918539.734387');
INSERT INTO "wr_parts" VALUES(6,0,'41d73374928c4f9cac33fce1a2aaba3b','2026-04-10 16:00:00.000123','3bf708209c7c2b40','DU10:1798918539.783048');
INSERT INTO "wr_parts" VALUES(7,0,'811a86abdf734b71958177abd45450c9','2026-04-10 16:00:00.000127','7b31b38bf6e88beb','DU10:1798918539.811348');
INSERT INTO "wr_parts" VALUES(8,0,'1e6e306731864222b330fac4f0b1017b','2026-04-10 16:00:00.000135','6ba602b3f6f7f12f','DU10:1798918539.948593');
INSERT INTO "wr_parts" VALUES(9,0,'6eefdcc950cb4f8b8ad6b77d05b7fcbd','2026-04-10 16:00:00.000143','a1bc13c571b5f381','DU11:1798918540.059291');
INSERT INTO "wr_parts" VALUES(10,0,'fcca6e4178f5439ea344969804a25df7','2026-04-10 16:00:00.000149','eb7b5a293ceb0697','DU11:1798918540.090715');
INSERT INTO "wr_parts" VALUES(11,0,'8b789fc8374f41db9f1a2c65ea190424','2026-04-10 16:00:00.000159','ff224f205fd45195','DU13:1798918540.164871');
INSERT INTO "wr_parts" VALUES(12,0,'219f30fdcad1472dad79ff8816eba358','2026-04-10 16:00:00.000169','2d51628d23aad734','DU12:1798918540.312309');
INSERT INTO "wr_parts" VALUES(14,0,'392a6059eb684051922a192a4b173760','2026-04-10 16:00:00.000179','faea30bb438fd4b4','DU12:1798918540.366377');
INSERT INTO "wr_parts" VALUES(13,0,'c60203f0fff040779fc0acae11893537','2026-04-10 16:00:00.000185','aa2c1655ae2f913a','DU13:1798918540.400738');
INSERT INTO "wr_parts" VALUES(15,0,'159030dc30ea49368cdd21df80577f62','2026-04-10 16:00:00.000192','93c6f01d80156805','DU12:1798918540.432293');
INSERT INTO "wr_parts" VALUES(16,0,'f383507ecdc545db8aebfed7af23c5d7','2026-04-10 16:00:00.000202','9b4556b6df15720c','DU14:1798918540.544644');
INSERT INTO "wr_parts" VALUES(17,0,'07933fe9f8944bd8b1af7b2abb716e4f','2026-04-10 16:00:00.000211','6adf82321b8c534a','DU12:1798918540.626382');
INSERT INTO "wr_parts" VALUES(18,0,'9013aab49eb04496b54e1f7bbba565fc','2026-04-10 16:00:00.000217','272a7ecf27b4d4a2','DU12:1798918540.670911');
INSERT INTO "wr_parts" VALUES(19,0,'7a610c781ead4a3ba148037410b3afd1','2026-04-10 16:00:00.000223','00d3b1faab7c04e8','DU12:1798918540.713040');
INSERT INTO "wr_parts" VALUES(20,0,'a12baeb895814d6ebaea7117ecd207d3','2026-04-10 16:00:00.000231','6bb56f3d30bbb726','DU10:1798918540.796611');
INSERT INTO "wr_parts" VALUES(21,0,'46a14f8fcff841dda53e6788b9af77a5','2026-04-10 16:00:00.000237','02a33f10838ca1a0','DU12:1798918540.827936');
INSERT INTO "wr_parts" VALUES(22,0,'a2a5b1e4c28e4db2a0ae83c20abe8b78','2026-04-10 16:00:00.000245','99c9901b1a022acf','DU14:1798918540.878828');
INSERT INTO "wr_parts" VALUES(23,0,'f4d0c36942234327a712ed5bea46f03d','2026-04-10 16:00:00.000266','b6445392515da146','DU15:1798918540.953481');
INSERT INTO "wr_parts" VALUES(24,0,'a7f4062a020d48638e22414b02981f84','2026-04-10 16:00:00.000270','1170dd508a4afefd','DU14:1798918540.971972');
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
INSERT INTO "wr_placements" VALUES('2030434549a1','{"219251d04380": "progress", "ac8b596e09c2": "progress", "35325b78b26c": "other", "d53e51435db4": "other"}');
INSERT INTO "wr_placements" VALUES('9a8eab0f80e7','{"1df8fde939a2": "progress"}');
INSERT INTO "wr_placements" VALUES('ef5a59c301f4','{"ba7fdd342c98": "progress"}');
INSERT INTO "wr_placements" VALUES('37c7e3189673','{"2cd43806564c": "progress"}');
INSERT INTO "wr_placements" VALUES('a13b10825c70','{"4f2f298a2ce2": "progress"}');
INSERT INTO "wr_placements" VALUES('a38061171d46','{"26e86cef2279": "progress", "b6c317026c12": "risks"}');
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
INSERT INTO "wr_posts" VALUES(1,'ann','report:2030434549a1','slack','U01',NULL,4,4,0,'2026-04-10 16:00:00.000048',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(2,'cy','report:9a8eab0f80e7','slack','U03',NULL,5,5,0,'2026-04-10 16:00:00.000072',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(3,'bo','report:9a8eab0f80e7','slack','U02',NULL,2,2,0,'2026-04-10 16:00:00.000095',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(4,'bo','report:ef5a59c301f4','slack','U02',NULL,2,2,0,'2026-04-10 16:00:00.000105',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(5,'hal','notice:a8a274d34bb9','slack','U14',NULL,1,1,0,'2026-04-10 16:00:00.000117',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(6,'dee','report:37c7e3189673','slack','U10',NULL,4,3,0,'2026-04-10 16:00:00.000125',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(7,'dee','addresses:37c7e3189673','slack','U10',NULL,2,2,0,'2026-04-10 16:00:00.000129',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(8,'dee','notice:3c794728282f','slack','U10',NULL,1,1,0,'2026-04-10 16:00:00.000137',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(9,'eve','report:a13b10825c70','slack','U11',NULL,3,2,0,'2026-04-10 16:00:00.000145',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(10,'eve','notice:5034d0239237','slack','U11',NULL,1,1,0,'2026-04-10 16:00:00.000151',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(11,'gus','report:a38061171d46','slack','U13',NULL,5,5,0,'2026-04-10 16:00:00.000161',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(12,'fay','report:a38061171d46','slack','U12',NULL,3,3,0,'2026-04-10 16:00:00.000171',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(13,'gus','comment:a38061171d46:9636838c5b78','slack','U13',NULL,2,2,0,'2026-04-10 16:00:00.000187',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(14,'fay','notice:63a4873e8f98','slack','U12',NULL,1,1,0,'2026-04-10 16:00:00.000181',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(15,'fay','report:ea0f2152e17c','slack','U12',NULL,4,4,0,'2026-04-10 16:00:00.000194',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(16,'hal','report:ea0f2152e17c','slack','U14',NULL,2,2,0,'2026-04-10 16:00:00.000204',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(17,'fay','notice:65bc5f7da602','slack','U12',NULL,1,1,0,'2026-04-10 16:00:00.000213',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(18,'fay','rollup:33e1b0620bac9ece','slack','U12',NULL,2,2,0,'2026-04-10 16:00:00.000219',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(19,'fay','notice:1f7c9caccc4c','slack','U12',NULL,1,1,0,'2026-04-10 16:00:00.000225',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(20,'dee','notice:e339fe0ef32c9070','slack','U10',NULL,1,1,0,'2026-04-10 16:00:00.000233',0,0,0,NULL,'2026-04-10 20:00:00.000229',NULL);
INSERT INTO "wr_posts" VALUES(21,'fay','notice:cf9021da8747','slack','U12',NULL,1,1,0,'2026-04-10 16:00:00.000239',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(22,'hal','team_change:2','slack','U14',NULL,2,2,0,'2026-04-10 16:00:00.000247',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(23,'slack:U15','notice:0988f6dd831a','slack','U15',NULL,1,1,0,'2026-04-10 16:00:00.000268',0,0,0,NULL,NULL,NULL);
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
INSERT INTO "wr_readerships" VALUES('9a8eab0f80e7',1,'{"home":"payments","teams":[{"id":"payments","sources":["code"],"open":false,"members":[],"channel":null}],"reviewers":[{"person":"bo","part":"lead","team":"payments","sources":["code"]}],"reflection_readers":["bo"],"reflection_shared":false,"writer":null,"peers_change":0}');
INSERT INTO "wr_readerships" VALUES('a38061171d46',1,'{"home":"ledger","teams":[{"id":"ledger","sources":["code"],"open":false,"members":[],"channel":null}],"reviewers":[{"person":"fay","part":"lead","team":"ledger","sources":["code"]}],"reflection_readers":["fay"],"reflection_shared":false,"writer":null,"peers_change":0}');
INSERT INTO "wr_readerships" VALUES('ea0f2152e17c',1,'{"home":"engineering","teams":[{"id":"engineering","sources":["team report"],"open":false,"members":[],"channel":null}],"reviewers":[{"person":"hal","part":"lead","team":"engineering","sources":["team report"]}],"reflection_readers":["hal"],"reflection_shared":false,"writer":"fay","peers_change":0}');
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
INSERT INTO "wr_report_teams" VALUES('9a8eab0f80e7','payments','cy');
INSERT INTO "wr_report_teams" VALUES('a38061171d46','ledger','gus');
INSERT INTO "wr_report_teams" VALUES('ea0f2152e17c','engineering','team:ledger');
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
INSERT INTO "wr_reports" VALUES('2030434549a1','ann','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000044','2026-04-10 16:00:00.000043',NULL,NULL,3,'{"id":"2030434549a1","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":3,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"219251d04380","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":50.4,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"ac8b596e09c2","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":37.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"35325b78b26c","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"payments","belongs_to":[],"parts":[{"id":"d53e51435db4","kind":"routine","content":{"title":"fixed a typo","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":"docs"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"docs","weight":0.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"theme":{"signal":"routine","key":"","title":"","evidence":null,"name":""},"head":null,"drawn_from":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000044Z","reflection":"Writing the rollback steps first made the migration calm.","reflection_week":null,"no_blockers":true,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["219251d04380"],["ac8b596e09c2"],["35325b78b26c","d53e51435db4"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('9a8eab0f80e7','cy','2026-W15','tl_approval','bo',1,0,'2026-04-10 16:00:00.000068','2026-04-10 16:00:00.000043',NULL,NULL,4,'{"id":"9a8eab0f80e7","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"1df8fde939a2","kind":"finished","content":{"title":"Added payout retries","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000068Z","reflection":"Retries need a budget before they need a queue.","reflection_week":null,"no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('ef5a59c301f4','bo','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000101','2026-04-10 16:00:00.000043',NULL,NULL,1,'{"id":"ef5a59c301f4","person":"bo","author_name":"Bo Chen","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":1,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"ba7fdd342c98","kind":"finished","content":{"title":"Added ledger export","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["b1e6784b45053269"],"cited":["b1e6784b45053269"],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"b1e6784b45053269","source":"code","kind":"commit","ref":"2ba00d73f3f858a483439346f333c3f4cb19e358","title":"feat: add ledger export","label":"2ba00d7","url":"https://github.com/acme/payments/commit/2ba00d73f3f858a483439346f333c3f4cb19e358","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Bo Chen","accounts":[{"service":"email","name":"bo@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_7.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000101Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["ba7fdd342c98"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('37c7e3189673','dee','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000121','2026-04-10 16:00:00.000043',NULL,NULL,2,'{"id":"37c7e3189673","person":"dee","author_name":"Dee Roy","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"partial","cause":{"en":"1 commit from dee@home.example may be yours, and is left out until you answer “Are these yours?” or write “link email dee@home.example”","zh":"有 1 个提交来自 dee@home.example，可能是你的；回答“这些是你的吗？”或发送“关联 邮箱 dee@home.example”后才会计入"},"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"2cd43806564c","kind":"finished","content":{"title":"Added invoice search","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["d9e9ba6d340bdcec"],"cited":["d9e9ba6d340bdcec"],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"stage":"finished","field":"removed","held":true,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"d9e9ba6d340bdcec","source":"code","kind":"commit","ref":"db600c6f6389a349adcdfc0cbb606d58925b11e7","title":"feat: add invoice search","label":"db600c6","url":"https://github.com/acme/payments/commit/db600c6f6389a349adcdfc0cbb606d58925b11e7","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Dee Roy","accounts":[{"service":"email","name":"dee@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_8.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000121Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["2cd43806564c"]],"undoable":["c11d8c4c035b15e0"],"team":null}');
INSERT INTO "wr_reports" VALUES('a13b10825c70','eve','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000141','2026-04-10 16:00:00.000043',NULL,NULL,1,'{"id":"a13b10825c70","person":"eve","author_name":"Eve Ng","period":{"first_day":"2026-04-06","zone":"Asia/Shanghai"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":1,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"4f2f298a2ce2","kind":"finished","content":{"title":"Added receipt printing","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["8eca13625acecb48"],"cited":["8eca13625acecb48"],"anchors":["change:83ff102c1e94c0b3","patch:c29fbfc79d0019c8"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"8eca13625acecb48","source":"code","kind":"commit","ref":"5d8faf5ed9b1d197d5a35b23980e33849a4b4507","title":"feat: add receipt printing","label":"5d8faf5","url":"https://github.com/acme/payments/commit/5d8faf5ed9b1d197d5a35b23980e33849a4b4507","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Eve Ng","accounts":[{"service":"email","name":"eve@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:83ff102c1e94c0b3","patch:c29fbfc79d0019c8"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_10.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000141Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["4f2f298a2ce2"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('a38061171d46','gus','2026-W15','tl_approval','fay',1,0,'2026-04-10 16:00:00.000157','2026-04-10 16:00:00.000043',NULL,NULL,4,'{"id":"a38061171d46","person":"gus","author_name":"Gus Oh","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"26e86cef2279","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["2a75a42fd3e4fed1"],"cited":["2a75a42fd3e4fed1"],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"b6c317026c12","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"No staging database","impact":"medium","confidence":1.0,"flags":[],"evidence":["f8cb720d649d189e"],"cited":[],"anchors":["note:86dd14c38cb7"],"stage":"finished","field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"f8cb720d649d189e","source":"author","kind":"note","ref":"86dd14c38cb7","title":"blocker: No staging database","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000153Z","fetched_at":"2026-04-10T16:00:00.000153Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"2a75a42fd3e4fed1","source":"code","kind":"commit","ref":"afb9093d342e18302276c835372fb4ffaac35e47","title":"feat: add balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Gus Oh","accounts":[{"service":"email","name":"gus@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_11.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000157Z","reflection":"Saying no earlier would have saved my week.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"fay","shared":1,"approved":0,"final_wording":null,"comments":[{"by":"fay","name":"Fay Ho","text":"which tables are missing?","at":"2026-04-10T16:00:00.000175Z","revision":1,"rework":false,"item":"b6c317026c12","to":null}],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('ea0f2152e17c','team:ledger','2026-W15','tl_approval','hal',1,0,'2026-04-10 16:00:00.000190',NULL,NULL,NULL,3,'{"id":"ea0f2152e17c","person":"team:ledger","author_name":"ledger","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"team","fields":[{"key":"risks","label":{"en":"Needs attention","zh":"需要关注"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"progress","label":{"en":"Results","zh":"本周成果"},"takes":["finished","routine","collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"projects","label":{"en":"Projects","zh":"项目状态"},"takes":[],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":3,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[],"items":[{"id":"164e73be6518","kind":"risk","content":{"title":"No staging database","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"raised_by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["e4cfb4ecc314a2c2"],"cited":[],"anchors":["line:0773f8a3c32d80d2"],"stage":null,"field":"risks","held":false,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"164e73be6518fe39","report":"a38061171d46","person":"gus","name":"Gus Oh"}]},{"id":"41c893e0639e","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["9fc6833827f4afa9"],"cited":["9fc6833827f4afa9"],"anchors":["line:9f8e327621f3f0cf","line:7e50aa1528542bde"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":21.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"41c893e0639ed99d","report":"a38061171d46","person":"gus","name":"Gus Oh"}]}],"evidence":[{"id":"9fc6833827f4afa9","source":"team report","kind":"remark","ref":"afb9093","title":"Added balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"e4cfb4ecc314a2c2","source":"team report","kind":"remark","ref":"","title":"No staging database","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000190Z","reflection":"We plan launches before we know what legal needs.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"hal","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":{"id":"ledger","writer":"fay","rests_on":["a38061171d46:1"],"missing":2,"partial":0,"projects":[{"name":"payments","goal":"","owner":"","due":null,"health":"at_risk","last":null,"below":null}]}}');
CREATE TABLE wr_reviewers (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_wr_reviewers PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_reviewers_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_reviewers" VALUES('9a8eab0f80e7','bo','cy');
INSERT INTO "wr_reviewers" VALUES('a38061171d46','fay','gus');
INSERT INTO "wr_reviewers" VALUES('ea0f2152e17c','fay','team:ledger');
INSERT INTO "wr_reviewers" VALUES('ea0f2152e17c','hal','team:ledger');
CREATE TABLE wr_revisions (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_revisions PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_revisions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_revisions" VALUES('9a8eab0f80e7',1,'2026-04-10 16:00:00.000086','{"id":"9a8eab0f80e7","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"1df8fde939a2","kind":"finished","content":{"title":"Added payout retries","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000068Z","reflection":"Retries need a budget before they need a queue.","reflection_week":null,"no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_revisions" VALUES('a38061171d46',1,'2026-04-10 16:00:00.000165','{"id":"a38061171d46","person":"gus","author_name":"Gus Oh","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":3,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"26e86cef2279","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["2a75a42fd3e4fed1"],"cited":["2a75a42fd3e4fed1"],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"b6c317026c12","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"No staging database","impact":"medium","confidence":1.0,"flags":[],"evidence":["f8cb720d649d189e"],"cited":[],"anchors":["note:86dd14c38cb7"],"stage":"finished","field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"f8cb720d649d189e","source":"author","kind":"note","ref":"86dd14c38cb7","title":"blocker: No staging database","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000153Z","fetched_at":"2026-04-10T16:00:00.000153Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"2a75a42fd3e4fed1","source":"code","kind":"commit","ref":"afb9093d342e18302276c835372fb4ffaac35e47","title":"feat: add balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Gus Oh","accounts":[{"service":"email","name":"gus@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_11.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000157Z","reflection":"Saying no earlier would have saved my week.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"fay","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_revisions" VALUES('ea0f2152e17c',1,'2026-04-10 16:00:00.000198','{"id":"ea0f2152e17c","person":"team:ledger","author_name":"ledger","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"team","fields":[{"key":"risks","label":{"en":"Needs attention","zh":"需要关注"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"progress","label":{"en":"Results","zh":"本周成果"},"takes":["finished","routine","collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"projects","label":{"en":"Projects","zh":"项目状态"},"takes":[],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":3,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[],"items":[{"id":"164e73be6518","kind":"risk","content":{"title":"No staging database","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"raised_by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["e4cfb4ecc314a2c2"],"cited":[],"anchors":["line:0773f8a3c32d80d2"],"stage":null,"field":"risks","held":false,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"164e73be6518fe39","report":"a38061171d46","person":"gus","name":"Gus Oh"}]},{"id":"41c893e0639e","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["9fc6833827f4afa9"],"cited":["9fc6833827f4afa9"],"anchors":["line:9f8e327621f3f0cf","line:7e50aa1528542bde"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":21.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"41c893e0639ed99d","report":"a38061171d46","person":"gus","name":"Gus Oh"}]}],"evidence":[{"id":"9fc6833827f4afa9","source":"team report","kind":"remark","ref":"afb9093","title":"Added balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"e4cfb4ecc314a2c2","source":"team report","kind":"remark","ref":"","title":"No staging database","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000190Z","reflection":"We plan launches before we know what legal needs.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"hal","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":{"id":"ledger","writer":"fay","rests_on":["a38061171d46:1"],"missing":2,"partial":0,"projects":[{"name":"payments","goal":"","owner":"","due":null,"health":"at_risk","last":null,"below":null}]}}');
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
INSERT INTO "wr_searches" VALUES('c11d8c4c035b15e0','dee','{"report":"37c7e3189673","version":1,"said":"Removed 1 “Added invoice search”.","items":[{"id":"2cd43806564c","kind":"finished","content":{"title":"Added invoice search","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["d9e9ba6d340bdcec"],"cited":["d9e9ba6d340bdcec"],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"left":{"2cd43806564c":"95a3bf38fd34179d"},"order":["2cd43806564c"],"remarks":[{"reflection":null,"reflection_week":null,"no_blockers":false,"summary":null},{"reflection":null,"reflection_week":null,"no_blockers":false,"summary":null}],"numbers":[[["2cd43806564c"]],[["2cd43806564c"]]]}','2026-04-10 16:00:00.000131');
INSERT INTO "wr_searches" VALUES('33e1b0620bac9ece','fay','2026-04-10
ledger
this quarter','2026-04-10 16:00:00.000215');
CREATE TABLE wr_snapshots (
	"key" TEXT NOT NULL, 
	fetched_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_snapshots PRIMARY KEY ("key")
);
INSERT INTO "wr_snapshots" VALUES('6797966f18bc02c5','2026-04-10 16:00:00.000043','{"status":{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true},"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"b1e6784b45053269","source":"code","kind":"commit","ref":"2ba00d73f3f858a483439346f333c3f4cb19e358","title":"feat: add ledger export","label":"2ba00d7","url":"https://github.com/acme/payments/commit/2ba00d73f3f858a483439346f333c3f4cb19e358","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Bo Chen","accounts":[{"service":"email","name":"bo@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_7.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"d9e9ba6d340bdcec","source":"code","kind":"commit","ref":"db600c6f6389a349adcdfc0cbb606d58925b11e7","title":"feat: add invoice search","label":"db600c6","url":"https://github.com/acme/payments/commit/db600c6f6389a349adcdfc0cbb606d58925b11e7","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Dee Roy","accounts":[{"service":"email","name":"dee@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_8.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"178c82da60e589eb","source":"code","kind":"commit","ref":"164e07a9b7bfb6bc3804851a243a2e0b204a68a5","title":"feat: add tax rounding","label":"164e07a","url":"https://github.com/acme/payments/commit/164e07a9b7bfb6bc3804851a243a2e0b204a68a5","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Dee Roy","accounts":[{"service":"email","name":"dee@home.example","host":""}],"bot":false,"unlisted":false}],"anchors":["change:e361fd24257f10d3","patch:b75fb4e33ff8bf26"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_9.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"8eca13625acecb48","source":"code","kind":"commit","ref":"5d8faf5ed9b1d197d5a35b23980e33849a4b4507","title":"feat: add receipt printing","label":"5d8faf5","url":"https://github.com/acme/payments/commit/5d8faf5ed9b1d197d5a35b23980e33849a4b4507","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Eve Ng","accounts":[{"service":"email","name":"eve@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:83ff102c1e94c0b3","patch:c29fbfc79d0019c8"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_10.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"2a75a42fd3e4fed1","source":"code","kind":"commit","ref":"afb9093d342e18302276c835372fb4ffaac35e47","title":"feat: add balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Gus Oh","accounts":[{"service":"email","name":"gus@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_11.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"known_accounts":[{"service":"email","name":"bo@example.com","host":""},{"service":"email","name":"dee@home.example","host":""},{"service":"email","name":"ann@example.com","host":""},{"service":"email","name":"eve@example.com","host":""},{"service":"email","name":"dee@example.com","host":""},{"service":"email","name":"gus@example.com","host":""},{"service":"email","name":"cy@example.com","host":""}]}');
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
INSERT INTO "wr_terms" VALUES('#done','2026-W15','9a8eab0f80e7','cy');
INSERT INTO "wr_terms" VALUES('#done','2026-W15','a38061171d46','gus');
INSERT INTO "wr_terms" VALUES('#done','2026-W15','ea0f2152e17c','team:ledger');
INSERT INTO "wr_terms" VALUES('#risk','2026-W15','a38061171d46','gus');
INSERT INTO "wr_terms" VALUES('#risk','2026-W15','ea0f2152e17c','team:ledger');
INSERT INTO "wr_terms" VALUES('8ac2f15','2026-W15','9a8eab0f80e7','cy');
INSERT INTO "wr_terms" VALUES('add','2026-W15','9a8eab0f80e7','cy');
INSERT INTO "wr_terms" VALUES('add','2026-W15','a38061171d46','gus');
INSERT INTO "wr_terms" VALUES('add','2026-W15','ea0f2152e17c','team:ledger');
INSERT INTO "wr_terms" VALUES('afb','2026-W15','a38061171d46','gus');
INSERT INTO "wr_terms" VALUES('afb','2026-W15','ea0f2152e17c','team:ledger');
INSERT INTO "wr_terms" VALUES('afb9093','2026-W15','a38061171d46','gus');
INSERT INTO "wr_terms" VALUES('afb9093','2026-W15','ea0f2152e17c','team:ledger');
INSERT INTO "wr_terms" VALUES('alert','2026-W15','a38061171d46','gus');
INSERT INTO "wr_terms" VALUES('alert','2026-W15','ea0f2152e17c','team:ledger');
INSERT INTO "wr_terms" VALUES('balanc','2026-W15','a38061171d46','gus');
INSERT INTO "wr_terms" VALUES('balanc','2026-W15','ea0f2152e17c','team:ledger');
INSERT INTO "wr_terms" VALUES('databas','2026-W15','a38061171d46','gus');
INSERT INTO "wr_terms" VALUES('databas','2026-W15','ea0f2152e17c','team:ledger');
INSERT INTO "wr_terms" VALUES('gus','2026-W15','ea0f2152e17c','team:ledger');
INSERT INTO "wr_terms" VALUES('no','2026-W15','a38061171d46','gus');
INSERT INTO "wr_terms" VALUES('no','2026-W15','ea0f2152e17c','team:ledger');
INSERT INTO "wr_terms" VALUES('oh','2026-W15','ea0f2152e17c','team:ledger');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','9a8eab0f80e7','cy');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','a38061171d46','gus');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','ea0f2152e17c','team:ledger');
INSERT INTO "wr_terms" VALUES('payout','2026-W15','9a8eab0f80e7','cy');
INSERT INTO "wr_terms" VALUES('rais','2026-W15','ea0f2152e17c','team:ledger');
INSERT INTO "wr_terms" VALUES('retri','2026-W15','9a8eab0f80e7','cy');
INSERT INTO "wr_terms" VALUES('stage','2026-W15','a38061171d46','gus');
INSERT INTO "wr_terms" VALUES('stage','2026-W15','ea0f2152e17c','team:ledger');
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
INSERT INTO "wr_traces" VALUES(1,'2030434549a1','2026-04-10 16:00:00.000044','{"at":"2026-04-10T16:00:00.000044Z","drafted":{"read_seconds":0.10278808700240916,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.08004780899500474,"evidence":3,"lines":3},"call":null}');
INSERT INTO "wr_traces" VALUES(2,'9a8eab0f80e7','2026-04-10 16:00:00.000068','{"at":"2026-04-10T16:00:00.000068Z","drafted":{"read_seconds":0.0010868410026887432,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.0075805009983014315,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(3,'ef5a59c301f4','2026-04-10 16:00:00.000101','{"at":"2026-04-10T16:00:00.000101Z","drafted":{"read_seconds":0.0006122430058894679,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.008229257000493817,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(4,'37c7e3189673','2026-04-10 16:00:00.000121','{"at":"2026-04-10T16:00:00.000121Z","drafted":{"read_seconds":0.00047300499863922596,"sources":[{"name":"code","state":"partial","cause":{"en":"1 commit from dee@home.example may be yours, and is left out until you answer “Are these yours?” or write “link email dee@home.example”","zh":"有 1 个提交来自 dee@home.example，可能是你的；回答“这些是你的吗？”或发送“关联 邮箱 dee@home.example”后才会计入"},"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.009416246997716371,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(5,'a13b10825c70','2026-04-10 16:00:00.000141','{"at":"2026-04-10T16:00:00.000141Z","drafted":{"read_seconds":0.0006696179989376105,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.017538713000249118,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(6,'a38061171d46','2026-04-10 16:00:00.000157','{"at":"2026-04-10T16:00:00.000157Z","drafted":{"read_seconds":0.0016780420046416111,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.007779236999340355,"evidence":2,"lines":2},"call":null}');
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
INSERT INTO "wr_transitions" VALUES(1,'2030434549a1',0,NULL,'draft','ann','2026-04-10 16:00:00.000041','asked for');
INSERT INTO "wr_transitions" VALUES(2,'9a8eab0f80e7',0,NULL,'draft','cy','2026-04-10 16:00:00.000066','asked for');
INSERT INTO "wr_transitions" VALUES(3,'9a8eab0f80e7',1,'draft','tl_approval','cy','2026-04-10 16:00:00.000086','submitted for review');
INSERT INTO "wr_transitions" VALUES(4,'ef5a59c301f4',0,NULL,'draft','bo','2026-04-10 16:00:00.000099','asked for');
INSERT INTO "wr_transitions" VALUES(5,'37c7e3189673',0,NULL,'draft','dee','2026-04-10 16:00:00.000119','asked for');
INSERT INTO "wr_transitions" VALUES(6,'a13b10825c70',0,NULL,'draft','eve','2026-04-10 16:00:00.000139','asked for');
INSERT INTO "wr_transitions" VALUES(7,'a38061171d46',0,NULL,'draft','gus','2026-04-10 16:00:00.000155','asked for');
INSERT INTO "wr_transitions" VALUES(8,'a38061171d46',1,'draft','tl_approval','gus','2026-04-10 16:00:00.000165','submitted for review');
INSERT INTO "wr_transitions" VALUES(9,'ea0f2152e17c',0,NULL,'draft','fay','2026-04-10 16:00:00.000189','asked for');
INSERT INTO "wr_transitions" VALUES(10,'ea0f2152e17c',1,'draft','tl_approval','fay','2026-04-10 16:00:00.000198','submitted for review');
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
