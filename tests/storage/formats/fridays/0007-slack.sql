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
INSERT INTO "wr_awaited" VALUES('5e658f18f344','bo');
INSERT INTO "wr_awaited" VALUES('d77d97ac6d27','fay');
INSERT INTO "wr_awaited" VALUES('b3a4a93fd548','hal');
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
INSERT INTO "wr_claims" VALUES('cy','c8f1c0e31a7f93bc','finished','5e658f18f344');
INSERT INTO "wr_claims" VALUES('gus','2a75a42fd3e4fed1','finished','d77d97ac6d27');
INSERT INTO "wr_claims" VALUES('gus','44ca8d00ea48ab95','finished','d77d97ac6d27');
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
INSERT INTO "wr_inbox" VALUES(2,'slack:U01:click:a27cccfea343c1633b80dbd1c42a1860','slack:U01','2026-04-10 16:00:00.000050',NULL);
INSERT INTO "wr_inbox" VALUES(3,'slack:U01:V00000029:1e8feeffd44339b9a2eb2f4638c2b511','slack:U01','2026-04-10 16:00:00.000052',NULL);
INSERT INTO "wr_inbox" VALUES(4,'slack:U01:click:42c91aecf2069573890ae33eeb27a01d','slack:U01','2026-04-10 16:00:00.000056',NULL);
INSERT INTO "wr_inbox" VALUES(5,'slack:U01:V00000061:d8600e061b791533b0a3added55a7d82','slack:U01','2026-04-10 16:00:00.000058',NULL);
INSERT INTO "wr_inbox" VALUES(6,'slack:U03:command:a67da6ef3c64f330d5fa29fc07ff1cb3','slack:U03','2026-04-10 16:00:00.000061',NULL);
INSERT INTO "wr_inbox" VALUES(7,'slack:U03:click:1d5527e6a47764ce320053d045e8d739','slack:U03','2026-04-10 16:00:00.000074',NULL);
INSERT INTO "wr_inbox" VALUES(8,'slack:U03:V00000112:7c9b7dc66d78d8b8f415c8e56d3a13a5','slack:U03','2026-04-10 16:00:00.000076',NULL);
INSERT INTO "wr_inbox" VALUES(9,'slack:U03:click:b2453658307c6bbf8cce18a7cf0b4719','slack:U03','2026-04-10 16:00:00.000080',NULL);
INSERT INTO "wr_inbox" VALUES(10,'slack:U03:V00000144:b9cdeeb8f2ffc071f720fb8ba29753a7','slack:U03','2026-04-10 16:00:00.000082',NULL);
INSERT INTO "wr_inbox" VALUES(11,'slack:U03:click:e3e2e05fafa58a7e8c6fa3712c1502a5','slack:U03','2026-04-10 16:00:00.000086',NULL);
INSERT INTO "wr_inbox" VALUES(12,'slack:U02:command:33a447607c93c856856f531ad7b5bbde','slack:U02','2026-04-10 16:00:00.000099',NULL);
INSERT INTO "wr_inbox" VALUES(13,'slack:U02:click:031f24ba6dad1b9ef6e8a53a5c56c37d','slack:U02','2026-04-10 16:00:00.000107',NULL);
INSERT INTO "wr_inbox" VALUES(14,'slack:U14:Ev00000216','slack:U14','2026-04-10 16:00:00.000108',NULL);
INSERT INTO "wr_inbox" VALUES(15,'slack:U10:command:cefda4049455268287c064808f11c258','slack:U10','2026-04-10 16:00:00.000119',NULL);
INSERT INTO "wr_inbox" VALUES(16,'slack:U10:Ev00000248','slack:U10','2026-04-10 16:00:00.000131',NULL);
INSERT INTO "wr_inbox" VALUES(17,'slack:U11:command:bd8b39370a97303d206fbb67e2f6ab76','slack:U11','2026-04-10 16:00:00.000139',NULL);
INSERT INTO "wr_inbox" VALUES(18,'slack:U11:Ev00000295','slack:U11','2026-04-10 16:00:00.000147',NULL);
INSERT INTO "wr_inbox" VALUES(19,'slack:U13:command:01c980a01110bc24e24bd2f56a7a1866','slack:U13','2026-04-10 16:00:00.000153',NULL);
INSERT INTO "wr_inbox" VALUES(20,'slack:U13:command:72f9c2169a989d3d2d4ab1e13e2a4670','slack:U13','2026-04-10 16:00:00.000155',NULL);
INSERT INTO "wr_inbox" VALUES(21,'slack:U13:click:a6d31ab8877ae26f4d6668a49389d985','slack:U13','2026-04-10 16:00:00.000163',NULL);
INSERT INTO "wr_inbox" VALUES(22,'slack:U13:V00000339:3d50addb8c0c80787de9ebc95aa9a4be','slack:U13','2026-04-10 16:00:00.000165',NULL);
INSERT INTO "wr_inbox" VALUES(23,'slack:U12:Ev00000361','slack:U12','2026-04-10 16:00:00.000175',NULL);
INSERT INTO "wr_inbox" VALUES(24,'slack:U12:Ev00000387','slack:U12','2026-04-10 16:00:00.000189',NULL);
INSERT INTO "wr_inbox" VALUES(25,'slack:U12:click:3289eda9794459fe4ebe45346df6fef4','slack:U12','2026-04-10 16:00:00.000196',NULL);
INSERT INTO "wr_inbox" VALUES(26,'slack:U12:V00000414:047959a4249dc792aca8434b98714468','slack:U12','2026-04-10 16:00:00.000198',NULL);
INSERT INTO "wr_inbox" VALUES(27,'slack:U12:click:e5b992c1e2bd6968fa332d7b9338e7bf','slack:U12','2026-04-10 16:00:00.000208',NULL);
INSERT INTO "wr_inbox" VALUES(28,'slack:U12:Ev00000452','slack:U12','2026-04-10 16:00:00.000215',NULL);
INSERT INTO "wr_inbox" VALUES(29,'slack:U12:Ev00000467','slack:U12','2026-04-10 16:00:00.000221',NULL);
INSERT INTO "wr_inbox" VALUES(30,'slack:U12:click:9fcd53774f452761bd99f17a17561ddd','slack:U12','2026-04-10 16:00:00.000227',NULL);
INSERT INTO "wr_inbox" VALUES(31,'slack:U12:Ev00000478','slack:U12','2026-04-10 16:00:00.000235',NULL);
INSERT INTO "wr_inbox" VALUES(32,'slack:U12:click:7d96b6d1a4074a34cbb41bcb005cd89b','slack:U12','2026-04-10 16:00:00.000241',NULL);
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
INSERT INTO "wr_lines" VALUES('2026-W15','cy',0,'5e658f18f344','lines','code','added payout retries 8ac2f15');
INSERT INTO "wr_lines" VALUES('2026-W15','cy',1,'5e658f18f344','reflection','','retries need a budget before they need a queue.');
INSERT INTO "wr_lines" VALUES('2026-W15','gus',0,'d77d97ac6d27','lines','code','added balance alerts afb9093');
INSERT INTO "wr_lines" VALUES('2026-W15','gus',1,'d77d97ac6d27','lines','','no staging database ask the platform team on monday, and use the staging certificate until then.');
INSERT INTO "wr_lines" VALUES('2026-W15','gus',2,'d77d97ac6d27','reflection','','saying no earlier would have saved my week.');
INSERT INTO "wr_lines" VALUES('2026-W15','team:ledger',0,'b3a4a93fd548','lines','team report','no staging database (raised by gus oh) ask the platform team on monday, and use the staging certificate until then.
added balance alerts — gus oh afb9093');
INSERT INTO "wr_lines" VALUES('2026-W15','team:ledger',1,'b3a4a93fd548','reflection','','we plan launches before we know what legal needs.');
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
INSERT INTO "wr_link_requests" VALUES('58194c829668','dee','email','','dee@home.example',NULL,'Dee Roy','2026-04-10 16:00:00.000121',NULL,NULL,NULL,'{"source":"code","title":"feat: add tax rounding","label":"164e07a","url":"https://github.com/acme/payments/commit/164e07a9b7bfb6bc3804851a243a2e0b204a68a5"}');
CREATE TABLE wr_notes (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	text TEXT NOT NULL, 
	written_at DATETIME NOT NULL, 
	saved_as TEXT, 
	CONSTRAINT pk_wr_notes PRIMARY KEY (id), 
	CONSTRAINT fk_wr_notes_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
INSERT INTO "wr_notes" VALUES('cee169bdaa5a','eve','This week
- Met six customers
Next week
- Plan the launch','2026-04-10 16:00:00.000147',NULL);
INSERT INTO "wr_notes" VALUES('453a597bec69','gus','blocker: No staging database','2026-04-10 16:00:00.000153','note');
CREATE TABLE wr_page_shares (
	page TEXT NOT NULL, 
	account TEXT NOT NULL, 
	person TEXT, 
	confirmed BOOLEAN NOT NULL, 
	CONSTRAINT pk_wr_page_shares PRIMARY KEY (page, account), 
	CONSTRAINT fk_wr_page_shares_page FOREIGN KEY(page) REFERENCES wr_pages (id) ON DELETE CASCADE, 
	CONSTRAINT fk_wr_page_shares_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE SET NULL
);
INSERT INTO "wr_page_shares" VALUES('352e8fa99413','U12','fay',1);
INSERT INTO "wr_page_shares" VALUES('352e8fa99413','U14','hal',1);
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
INSERT INTO "wr_pages" VALUES('352e8fa99413','slack','b3a4a93fd548',NULL,'ledger','2026-W15','2026-W15','Weekly report of ledger, 6–12 April 2026','2026-04-10 16:00:00.000209','F00000448','https://example.slack.com/docs/T0TEAM/F00000448','325be440ec923087',0);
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
INSERT INTO "wr_parts" VALUES(1,0,'f22cbd5305824b319b3c27332d212d66','2026-04-10 16:00:00.000046','47557c70e5ddebf4','DU01:1798917148.332896');
INSERT INTO "wr_parts" VALUES(2,0,'11fbb0ad1d6f4f06b55691b927e9f5fe','2026-04-10 16:00:00.000070','83fc57c4c18c3c32','DU03:1798917148.526761');
INSERT INTO "wr_parts" VALUES(3,0,'d6d891c747a4433ba71ff2cf8db37243','2026-04-10 16:00:00.000093','707eafd033409329','DU02:1798917148.793744');
INSERT INTO "wr_parts" VALUES(4,0,'974edd1f9cd243a8b24db81fe6d4e2d6','2026-04-10 16:00:00.000103','2714747c2e529e65','DU02:1798917148.837120');
INSERT INTO "wr_parts" VALUES(5,0,'d40bc01588c14e05923788c71fc134ab','2026-04-10 16:00:00.000115','ea05767046d5b260','DU14:1798917148.920561');
INSERT INTO "wr_parts" VALUES(6,0,'a8f2ef95c0e141f19090d0de78f2ade3','2026-04-10 16:00:00.000123','48c3239e7f7710ee','DU10:1798917148.981910');
INSERT INTO "wr_parts" VALUES(7,0,'29a044a00a4d48748f4fe502577e56a3','2026-04-10 16:00:00.000127','992b4c154fa6f516','DU10:1798917149.004760');
INSERT INTO "wr_parts" VALUES(8,0,'ea92129f76454e42907aecbdd5f60b18','2026-04-10 16:00:00.000135','295b47d8df28563e','DU10:1798917149.071263');
INSERT INTO "wr_parts" VALUES(9,0,'6f00145bd883437881ddca58f548fb3b','2026-04-10 16:00:00.000143','f8d746dda43fd5f2','DU11:1798917149.109618');
INSERT INTO "wr_parts" VALUES(10,0,'eff374daf03343bd8e1d0d646c67f023','2026-04-10 16:00:00.000149','01e530fa54c14af2','DU11:1798917149.131611');
INSERT INTO "wr_parts" VALUES(11,0,'8b2dab9dded0419e84f0b8fac992bc23','2026-04-10 16:00:00.000159','79ec93cbb3e943b6','DU13:1798917149.183709');
INSERT INTO "wr_parts" VALUES(12,0,'e4d91ff461a2484092f07b87010713ff','2026-04-10 16:00:00.000169','6c5b0821d301b4e4','DU12:1798917149.281965');
INSERT INTO "wr_parts" VALUES(14,0,'623b5a266ffd4b6b92f24b72a327c5df','2026-04-10 16:00:00.000179','34e9739604ab3522','DU12:1798917149.349413');
INSERT INTO "wr_parts" VALUES(13,0,'fe7ebe8628ca4a21b7089bd6ec83ecf4','2026-04-10 16:00:00.000185','93d756a14f820732','DU13:1798917149.376862');
INSERT INTO "wr_parts" VALUES(15,0,'6cd97961041d42c7aafce2084f3063aa','2026-04-10 16:00:00.000192','37bbff9d0ec5f2de','DU12:1798917149.445346');
INSERT INTO "wr_parts" VALUES(16,0,'607940a3370949ce89d592cac2cbf4fd','2026-04-10 16:00:00.000202','0867d2b69b5ef1a9','DU14:1798917149.577853');
INSERT INTO "wr_parts" VALUES(17,0,'cde30417f39842199ed709f3977f5cb0','2026-04-10 16:00:00.000211','6adf82321b8c534a','DU12:1798917149.694287');
INSERT INTO "wr_parts" VALUES(18,0,'f48056ce0a234c05bb76fc320ae37aab','2026-04-10 16:00:00.000217','5d33a7957534754d','DU12:1798917149.760350');
INSERT INTO "wr_parts" VALUES(19,0,'3302d66515cd4eada86898c8de65a9f0','2026-04-10 16:00:00.000223','0ca30f518745e5c2','DU12:1798917149.786569');
INSERT INTO "wr_parts" VALUES(20,0,'38b3f2a0529546bf8eb6e3795ff8ef5c','2026-04-10 16:00:00.000231','6bb56f3d30bbb726','DU10:1798917149.864775');
INSERT INTO "wr_parts" VALUES(21,0,'1add119682e54a7db1a4480479fb141f','2026-04-10 16:00:00.000237','cedd4b32e028338a','DU12:1798917149.903802');
INSERT INTO "wr_parts" VALUES(22,0,'622eae3e9c4045e0812825c8093a6fd5','2026-04-10 16:00:00.000245','c5384361abbfd7c0','DU14:1798917150.012659');
INSERT INTO "wr_parts" VALUES(23,0,'92c2ea58a631402eafed3c7c6129bcba','2026-04-10 16:00:00.000266','f648ac51855eafe8','DU15:1798917150.113326');
INSERT INTO "wr_parts" VALUES(24,0,'4521d4bda7b842ea9bbdb27b0a24842a','2026-04-10 16:00:00.000270','1170dd508a4afefd','DU14:1798917150.159547');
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
INSERT INTO "wr_placements" VALUES('56029a0c4438','{"d11de6c0b846": "progress", "54eed5f3a232": "progress", "1cc7363c0dd2": "other", "27cd5bf07995": "other"}');
INSERT INTO "wr_placements" VALUES('5e658f18f344','{"d124d83f8245": "progress"}');
INSERT INTO "wr_placements" VALUES('fa75552bdf6f','{"6516c3f11114": "progress"}');
INSERT INTO "wr_placements" VALUES('0505ff058b3b','{"ed8558ffdde2": "progress"}');
INSERT INTO "wr_placements" VALUES('b4dee0472a41','{"81d4e48132a4": "progress"}');
INSERT INTO "wr_placements" VALUES('d77d97ac6d27','{"f1bd2428d9d3": "progress", "31e12d738819": "risks"}');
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
INSERT INTO "wr_posts" VALUES(1,'ann','report:56029a0c4438','slack','U01',NULL,4,4,0,'2026-04-10 16:00:00.000048',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(2,'cy','report:5e658f18f344','slack','U03',NULL,5,5,0,'2026-04-10 16:00:00.000072',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(3,'bo','report:5e658f18f344','slack','U02',NULL,2,2,0,'2026-04-10 16:00:00.000095',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(4,'bo','report:fa75552bdf6f','slack','U02',NULL,2,2,0,'2026-04-10 16:00:00.000105',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(5,'hal','notice:cc617933dcbc','slack','U14',NULL,1,1,0,'2026-04-10 16:00:00.000117',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(6,'dee','report:0505ff058b3b','slack','U10',NULL,4,3,0,'2026-04-10 16:00:00.000125',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(7,'dee','addresses:0505ff058b3b','slack','U10',NULL,2,2,0,'2026-04-10 16:00:00.000129',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(8,'dee','notice:3140477e0fdd','slack','U10',NULL,1,1,0,'2026-04-10 16:00:00.000137',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(9,'eve','report:b4dee0472a41','slack','U11',NULL,3,2,0,'2026-04-10 16:00:00.000145',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(10,'eve','notice:3ca61a9b39f1','slack','U11',NULL,1,1,0,'2026-04-10 16:00:00.000151',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(11,'gus','report:d77d97ac6d27','slack','U13',NULL,5,5,0,'2026-04-10 16:00:00.000161',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(12,'fay','report:d77d97ac6d27','slack','U12',NULL,3,3,0,'2026-04-10 16:00:00.000171',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(13,'gus','comment:d77d97ac6d27:bb132c5a821f','slack','U13',NULL,2,2,0,'2026-04-10 16:00:00.000187',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(14,'fay','notice:aae9e4810c14','slack','U12',NULL,1,1,0,'2026-04-10 16:00:00.000181',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(15,'fay','report:b3a4a93fd548','slack','U12',NULL,4,4,0,'2026-04-10 16:00:00.000194',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(16,'hal','report:b3a4a93fd548','slack','U14',NULL,2,2,0,'2026-04-10 16:00:00.000204',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(17,'fay','notice:7a0371a09a35','slack','U12',NULL,1,1,0,'2026-04-10 16:00:00.000213',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(18,'fay','rollup:33e1b0620bac9ece','slack','U12',NULL,2,2,0,'2026-04-10 16:00:00.000219',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(19,'fay','notice:bbb831cea930','slack','U12',NULL,1,1,0,'2026-04-10 16:00:00.000225',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(20,'dee','notice:e339fe0ef32c9070','slack','U10',NULL,1,1,0,'2026-04-10 16:00:00.000233',0,0,0,NULL,'2026-04-10 20:00:00.000229',NULL);
INSERT INTO "wr_posts" VALUES(21,'fay','notice:31002cbf6df4','slack','U12',NULL,1,1,0,'2026-04-10 16:00:00.000239',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(22,'hal','team_change:2','slack','U14',NULL,2,2,0,'2026-04-10 16:00:00.000247',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(23,'slack:U15','notice:b1c3ffbf24d1','slack','U15',NULL,1,1,0,'2026-04-10 16:00:00.000268',0,0,0,NULL,NULL,NULL);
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
INSERT INTO "wr_readerships" VALUES('5e658f18f344',1,'{"home":"payments","teams":[{"id":"payments","sources":["code"],"open":false,"members":[],"channel":null}],"reviewers":[{"person":"bo","part":"lead","team":"payments","sources":["code"]}],"reflection_readers":["bo"],"reflection_shared":false,"writer":null,"peers_change":0}');
INSERT INTO "wr_readerships" VALUES('d77d97ac6d27',1,'{"home":"ledger","teams":[{"id":"ledger","sources":["code"],"open":false,"members":[],"channel":null}],"reviewers":[{"person":"fay","part":"lead","team":"ledger","sources":["code"]}],"reflection_readers":["fay"],"reflection_shared":false,"writer":null,"peers_change":0}');
INSERT INTO "wr_readerships" VALUES('b3a4a93fd548',1,'{"home":"engineering","teams":[{"id":"engineering","sources":["team report"],"open":false,"members":[],"channel":null}],"reviewers":[{"person":"hal","part":"lead","team":"engineering","sources":["team report"]}],"reflection_readers":["hal"],"reflection_shared":false,"writer":"fay","peers_change":0}');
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
INSERT INTO "wr_report_teams" VALUES('5e658f18f344','payments','cy');
INSERT INTO "wr_report_teams" VALUES('d77d97ac6d27','ledger','gus');
INSERT INTO "wr_report_teams" VALUES('b3a4a93fd548','engineering','team:ledger');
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
INSERT INTO "wr_reports" VALUES('56029a0c4438','ann','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000044','2026-04-10 16:00:00.000043',NULL,NULL,3,'{"id":"56029a0c4438","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":3,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"d11de6c0b846","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":50.4,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"54eed5f3a232","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":37.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"1cc7363c0dd2","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"payments","belongs_to":[],"parts":[{"id":"27cd5bf07995","kind":"routine","content":{"title":"fixed a typo","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":"docs"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"docs","weight":0.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"theme":{"signal":"routine","key":"","title":"","evidence":null,"name":""},"head":null,"drawn_from":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000044Z","reflection":"Writing the rollback steps first made the migration calm.","reflection_week":null,"no_blockers":true,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["d11de6c0b846"],["54eed5f3a232"],["1cc7363c0dd2","27cd5bf07995"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('5e658f18f344','cy','2026-W15','tl_approval','bo',1,0,'2026-04-10 16:00:00.000068','2026-04-10 16:00:00.000043',NULL,NULL,4,'{"id":"5e658f18f344","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"d124d83f8245","kind":"finished","content":{"title":"Added payout retries","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000068Z","reflection":"Retries need a budget before they need a queue.","reflection_week":null,"no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('fa75552bdf6f','bo','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000101','2026-04-10 16:00:00.000043',NULL,NULL,1,'{"id":"fa75552bdf6f","person":"bo","author_name":"Bo Chen","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":1,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"6516c3f11114","kind":"finished","content":{"title":"Added ledger export","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["b1e6784b45053269"],"cited":["b1e6784b45053269"],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"b1e6784b45053269","source":"code","kind":"commit","ref":"2ba00d73f3f858a483439346f333c3f4cb19e358","title":"feat: add ledger export","label":"2ba00d7","url":"https://github.com/acme/payments/commit/2ba00d73f3f858a483439346f333c3f4cb19e358","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Bo Chen","accounts":[{"service":"email","name":"bo@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_7.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000101Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["6516c3f11114"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('0505ff058b3b','dee','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000121','2026-04-10 16:00:00.000043',NULL,NULL,2,'{"id":"0505ff058b3b","person":"dee","author_name":"Dee Roy","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"partial","cause":{"en":"1 commit from dee@home.example may be yours, and is left out until you answer “Are these yours?” or write “link email dee@home.example”","zh":"有 1 个提交来自 dee@home.example，可能是你的；回答“这些是你的吗？”或发送“关联 邮箱 dee@home.example”后才会计入"},"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"ed8558ffdde2","kind":"finished","content":{"title":"Added invoice search","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["d9e9ba6d340bdcec"],"cited":["d9e9ba6d340bdcec"],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"stage":"finished","field":"removed","held":true,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"d9e9ba6d340bdcec","source":"code","kind":"commit","ref":"db600c6f6389a349adcdfc0cbb606d58925b11e7","title":"feat: add invoice search","label":"db600c6","url":"https://github.com/acme/payments/commit/db600c6f6389a349adcdfc0cbb606d58925b11e7","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Dee Roy","accounts":[{"service":"email","name":"dee@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_8.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000121Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["ed8558ffdde2"]],"undoable":["8e1e67ed4485e246"],"team":null}');
INSERT INTO "wr_reports" VALUES('b4dee0472a41','eve','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000141','2026-04-10 16:00:00.000043',NULL,NULL,1,'{"id":"b4dee0472a41","person":"eve","author_name":"Eve Ng","period":{"first_day":"2026-04-06","zone":"Asia/Shanghai"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":1,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"81d4e48132a4","kind":"finished","content":{"title":"Added receipt printing","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["8eca13625acecb48"],"cited":["8eca13625acecb48"],"anchors":["change:83ff102c1e94c0b3","patch:c29fbfc79d0019c8"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"8eca13625acecb48","source":"code","kind":"commit","ref":"5d8faf5ed9b1d197d5a35b23980e33849a4b4507","title":"feat: add receipt printing","label":"5d8faf5","url":"https://github.com/acme/payments/commit/5d8faf5ed9b1d197d5a35b23980e33849a4b4507","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Eve Ng","accounts":[{"service":"email","name":"eve@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:83ff102c1e94c0b3","patch:c29fbfc79d0019c8"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_10.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000141Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["81d4e48132a4"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('d77d97ac6d27','gus','2026-W15','tl_approval','fay',1,0,'2026-04-10 16:00:00.000157','2026-04-10 16:00:00.000043',NULL,NULL,4,'{"id":"d77d97ac6d27","person":"gus","author_name":"Gus Oh","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"f1bd2428d9d3","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["2a75a42fd3e4fed1"],"cited":["2a75a42fd3e4fed1"],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"31e12d738819","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"No staging database","impact":"medium","confidence":1.0,"flags":[],"evidence":["44ca8d00ea48ab95"],"cited":[],"anchors":["note:453a597bec69"],"stage":"finished","field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"44ca8d00ea48ab95","source":"author","kind":"note","ref":"453a597bec69","title":"blocker: No staging database","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000153Z","fetched_at":"2026-04-10T16:00:00.000153Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"2a75a42fd3e4fed1","source":"code","kind":"commit","ref":"afb9093d342e18302276c835372fb4ffaac35e47","title":"feat: add balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Gus Oh","accounts":[{"service":"email","name":"gus@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_11.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000157Z","reflection":"Saying no earlier would have saved my week.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"fay","shared":1,"approved":0,"final_wording":null,"comments":[{"by":"fay","name":"Fay Ho","text":"which tables are missing?","at":"2026-04-10T16:00:00.000175Z","revision":1,"rework":false,"item":"31e12d738819","to":null}],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('b3a4a93fd548','team:ledger','2026-W15','tl_approval','hal',1,0,'2026-04-10 16:00:00.000190',NULL,NULL,NULL,3,'{"id":"b3a4a93fd548","person":"team:ledger","author_name":"ledger","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"team","fields":[{"key":"risks","label":{"en":"Needs attention","zh":"需要关注"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"progress","label":{"en":"Results","zh":"本周成果"},"takes":["finished","routine","collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"projects","label":{"en":"Projects","zh":"项目状态"},"takes":[],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":3,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[],"items":[{"id":"84385311b6a4","kind":"risk","content":{"title":"No staging database","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"raised_by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["8c34b12c55d8a007"],"cited":[],"anchors":["line:0773f8a3c32d80d2"],"stage":null,"field":"risks","held":false,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"84385311b6a40ffd","report":"d77d97ac6d27","person":"gus","name":"Gus Oh"}]},{"id":"8f67a4c03f62","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["c53fabd888fd1693"],"cited":["c53fabd888fd1693"],"anchors":["line:9f8e327621f3f0cf","line:7e50aa1528542bde"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":21.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"8f67a4c03f62b3a8","report":"d77d97ac6d27","person":"gus","name":"Gus Oh"}]}],"evidence":[{"id":"c53fabd888fd1693","source":"team report","kind":"remark","ref":"afb9093","title":"Added balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"8c34b12c55d8a007","source":"team report","kind":"remark","ref":"","title":"No staging database","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000190Z","reflection":"We plan launches before we know what legal needs.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"hal","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":{"id":"ledger","writer":"fay","rests_on":["d77d97ac6d27:1"],"missing":2,"partial":0,"projects":[{"name":"payments","goal":"","owner":"","due":null,"health":"at_risk","last":null,"below":null}]}}');
CREATE TABLE wr_reviewers (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_wr_reviewers PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_reviewers_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_reviewers" VALUES('5e658f18f344','bo','cy');
INSERT INTO "wr_reviewers" VALUES('d77d97ac6d27','fay','gus');
INSERT INTO "wr_reviewers" VALUES('b3a4a93fd548','hal','team:ledger');
INSERT INTO "wr_reviewers" VALUES('b3a4a93fd548','fay','team:ledger');
CREATE TABLE wr_revisions (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_revisions PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_revisions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_revisions" VALUES('5e658f18f344',1,'2026-04-10 16:00:00.000086','{"id":"5e658f18f344","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"d124d83f8245","kind":"finished","content":{"title":"Added payout retries","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000068Z","reflection":"Retries need a budget before they need a queue.","reflection_week":null,"no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_revisions" VALUES('d77d97ac6d27',1,'2026-04-10 16:00:00.000165','{"id":"d77d97ac6d27","person":"gus","author_name":"Gus Oh","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":3,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"items":[{"id":"f1bd2428d9d3","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["2a75a42fd3e4fed1"],"cited":["2a75a42fd3e4fed1"],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"31e12d738819","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"No staging database","impact":"medium","confidence":1.0,"flags":[],"evidence":["44ca8d00ea48ab95"],"cited":[],"anchors":["note:453a597bec69"],"stage":"finished","field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"44ca8d00ea48ab95","source":"author","kind":"note","ref":"453a597bec69","title":"blocker: No staging database","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000153Z","fetched_at":"2026-04-10T16:00:00.000153Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"2a75a42fd3e4fed1","source":"code","kind":"commit","ref":"afb9093d342e18302276c835372fb4ffaac35e47","title":"feat: add balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Gus Oh","accounts":[{"service":"email","name":"gus@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_11.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000157Z","reflection":"Saying no earlier would have saved my week.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"fay","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_revisions" VALUES('b3a4a93fd548',1,'2026-04-10 16:00:00.000198','{"id":"b3a4a93fd548","person":"team:ledger","author_name":"ledger","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"team","fields":[{"key":"risks","label":{"en":"Needs attention","zh":"需要关注"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"progress","label":{"en":"Results","zh":"本周成果"},"takes":["finished","routine","collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"projects","label":{"en":"Projects","zh":"项目状态"},"takes":[],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":3,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[],"items":[{"id":"84385311b6a4","kind":"risk","content":{"title":"No staging database","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"raised_by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["8c34b12c55d8a007"],"cited":[],"anchors":["line:0773f8a3c32d80d2"],"stage":null,"field":"risks","held":false,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"84385311b6a40ffd","report":"d77d97ac6d27","person":"gus","name":"Gus Oh"}]},{"id":"8f67a4c03f62","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["c53fabd888fd1693"],"cited":["c53fabd888fd1693"],"anchors":["line:9f8e327621f3f0cf","line:7e50aa1528542bde"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":21.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"8f67a4c03f62b3a8","report":"d77d97ac6d27","person":"gus","name":"Gus Oh"}]}],"evidence":[{"id":"c53fabd888fd1693","source":"team report","kind":"remark","ref":"afb9093","title":"Added balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"8c34b12c55d8a007","source":"team report","kind":"remark","ref":"","title":"No staging database","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000190Z","reflection":"We plan launches before we know what legal needs.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"hal","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":{"id":"ledger","writer":"fay","rests_on":["d77d97ac6d27:1"],"missing":2,"partial":0,"projects":[{"name":"payments","goal":"","owner":"","due":null,"health":"at_risk","last":null,"below":null}]}}');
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
INSERT INTO "wr_searches" VALUES('8e1e67ed4485e246','dee','{"report":"0505ff058b3b","version":1,"said":"Removed 1 “Added invoice search”.","items":[{"id":"ed8558ffdde2","kind":"finished","content":{"title":"Added invoice search","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["d9e9ba6d340bdcec"],"cited":["d9e9ba6d340bdcec"],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"left":{"ed8558ffdde2":"95a3bf38fd34179d"},"order":["ed8558ffdde2"],"remarks":[{"reflection":null,"reflection_week":null,"no_blockers":false,"summary":null},{"reflection":null,"reflection_week":null,"no_blockers":false,"summary":null}],"numbers":[[["ed8558ffdde2"]],[["ed8558ffdde2"]]]}','2026-04-10 16:00:00.000131');
INSERT INTO "wr_searches" VALUES('33e1b0620bac9ece','fay','2026-04-10
ledger
this quarter','2026-04-10 16:00:00.000215');
CREATE TABLE wr_snapshots (
	"key" TEXT NOT NULL, 
	fetched_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_snapshots PRIMARY KEY ("key")
);
INSERT INTO "wr_snapshots" VALUES('a024791cb1eef270','2026-04-10 16:00:00.000043','{"status":{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true},"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"b1e6784b45053269","source":"code","kind":"commit","ref":"2ba00d73f3f858a483439346f333c3f4cb19e358","title":"feat: add ledger export","label":"2ba00d7","url":"https://github.com/acme/payments/commit/2ba00d73f3f858a483439346f333c3f4cb19e358","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Bo Chen","accounts":[{"service":"email","name":"bo@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_7.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"d9e9ba6d340bdcec","source":"code","kind":"commit","ref":"db600c6f6389a349adcdfc0cbb606d58925b11e7","title":"feat: add invoice search","label":"db600c6","url":"https://github.com/acme/payments/commit/db600c6f6389a349adcdfc0cbb606d58925b11e7","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Dee Roy","accounts":[{"service":"email","name":"dee@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_8.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"178c82da60e589eb","source":"code","kind":"commit","ref":"164e07a9b7bfb6bc3804851a243a2e0b204a68a5","title":"feat: add tax rounding","label":"164e07a","url":"https://github.com/acme/payments/commit/164e07a9b7bfb6bc3804851a243a2e0b204a68a5","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Dee Roy","accounts":[{"service":"email","name":"dee@home.example","host":""}],"bot":false,"unlisted":false}],"anchors":["change:e361fd24257f10d3","patch:b75fb4e33ff8bf26"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_9.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"8eca13625acecb48","source":"code","kind":"commit","ref":"5d8faf5ed9b1d197d5a35b23980e33849a4b4507","title":"feat: add receipt printing","label":"5d8faf5","url":"https://github.com/acme/payments/commit/5d8faf5ed9b1d197d5a35b23980e33849a4b4507","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Eve Ng","accounts":[{"service":"email","name":"eve@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:83ff102c1e94c0b3","patch:c29fbfc79d0019c8"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_10.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"2a75a42fd3e4fed1","source":"code","kind":"commit","ref":"afb9093d342e18302276c835372fb4ffaac35e47","title":"feat: add balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000043Z","actors":[{"role":"author","name":"Gus Oh","accounts":[{"service":"email","name":"gus@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_11.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"known_accounts":[{"service":"email","name":"dee@home.example","host":""},{"service":"email","name":"bo@example.com","host":""},{"service":"email","name":"eve@example.com","host":""},{"service":"email","name":"dee@example.com","host":""},{"service":"email","name":"ann@example.com","host":""},{"service":"email","name":"cy@example.com","host":""},{"service":"email","name":"gus@example.com","host":""}]}');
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
INSERT INTO "wr_terms" VALUES('#done','2026-W15','5e658f18f344','cy');
INSERT INTO "wr_terms" VALUES('#done','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('#done','2026-W15','d77d97ac6d27','gus');
INSERT INTO "wr_terms" VALUES('#risk','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('#risk','2026-W15','d77d97ac6d27','gus');
INSERT INTO "wr_terms" VALUES('8ac2f15','2026-W15','5e658f18f344','cy');
INSERT INTO "wr_terms" VALUES('add','2026-W15','5e658f18f344','cy');
INSERT INTO "wr_terms" VALUES('add','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('add','2026-W15','d77d97ac6d27','gus');
INSERT INTO "wr_terms" VALUES('afb','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('afb','2026-W15','d77d97ac6d27','gus');
INSERT INTO "wr_terms" VALUES('afb9093','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('afb9093','2026-W15','d77d97ac6d27','gus');
INSERT INTO "wr_terms" VALUES('alert','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('alert','2026-W15','d77d97ac6d27','gus');
INSERT INTO "wr_terms" VALUES('balanc','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('balanc','2026-W15','d77d97ac6d27','gus');
INSERT INTO "wr_terms" VALUES('databas','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('databas','2026-W15','d77d97ac6d27','gus');
INSERT INTO "wr_terms" VALUES('gus','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('no','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('no','2026-W15','d77d97ac6d27','gus');
INSERT INTO "wr_terms" VALUES('oh','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','5e658f18f344','cy');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','d77d97ac6d27','gus');
INSERT INTO "wr_terms" VALUES('payout','2026-W15','5e658f18f344','cy');
INSERT INTO "wr_terms" VALUES('rais','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('retri','2026-W15','5e658f18f344','cy');
INSERT INTO "wr_terms" VALUES('stage','2026-W15','b3a4a93fd548','team:ledger');
INSERT INTO "wr_terms" VALUES('stage','2026-W15','d77d97ac6d27','gus');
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
INSERT INTO "wr_traces" VALUES(1,'56029a0c4438','2026-04-10 16:00:00.000044','{"at":"2026-04-10T16:00:00.000044Z","drafted":{"read_seconds":0.07496691399865085,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.044646424998063594,"evidence":3,"lines":3},"call":null}');
INSERT INTO "wr_traces" VALUES(2,'5e658f18f344','2026-04-10 16:00:00.000068','{"at":"2026-04-10T16:00:00.000068Z","drafted":{"read_seconds":0.0034320560007472523,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.01059703800274292,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(3,'fa75552bdf6f','2026-04-10 16:00:00.000101','{"at":"2026-04-10T16:00:00.000101Z","drafted":{"read_seconds":0.0017803340015234426,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.002520957998058293,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(4,'0505ff058b3b','2026-04-10 16:00:00.000121','{"at":"2026-04-10T16:00:00.000121Z","drafted":{"read_seconds":0.0005455030041048303,"sources":[{"name":"code","state":"partial","cause":{"en":"1 commit from dee@home.example may be yours, and is left out until you answer “Are these yours?” or write “link email dee@home.example”","zh":"有 1 个提交来自 dee@home.example，可能是你的；回答“这些是你的吗？”或发送“关联 邮箱 dee@home.example”后才会计入"},"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.016891721003048588,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(5,'b4dee0472a41','2026-04-10 16:00:00.000141','{"at":"2026-04-10T16:00:00.000141Z","drafted":{"read_seconds":0.000492373997985851,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.004414030001498759,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(6,'d77d97ac6d27','2026-04-10 16:00:00.000157','{"at":"2026-04-10T16:00:00.000157Z","drafted":{"read_seconds":0.0005135259998496622,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000043Z","required":true}],"rule_seconds":0.006143869002698921,"evidence":2,"lines":2},"call":null}');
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
INSERT INTO "wr_transitions" VALUES(1,'56029a0c4438',0,NULL,'draft','ann','2026-04-10 16:00:00.000041','asked for');
INSERT INTO "wr_transitions" VALUES(2,'5e658f18f344',0,NULL,'draft','cy','2026-04-10 16:00:00.000066','asked for');
INSERT INTO "wr_transitions" VALUES(3,'5e658f18f344',1,'draft','tl_approval','cy','2026-04-10 16:00:00.000086','submitted for review');
INSERT INTO "wr_transitions" VALUES(4,'fa75552bdf6f',0,NULL,'draft','bo','2026-04-10 16:00:00.000099','asked for');
INSERT INTO "wr_transitions" VALUES(5,'0505ff058b3b',0,NULL,'draft','dee','2026-04-10 16:00:00.000119','asked for');
INSERT INTO "wr_transitions" VALUES(6,'b4dee0472a41',0,NULL,'draft','eve','2026-04-10 16:00:00.000139','asked for');
INSERT INTO "wr_transitions" VALUES(7,'d77d97ac6d27',0,NULL,'draft','gus','2026-04-10 16:00:00.000155','asked for');
INSERT INTO "wr_transitions" VALUES(8,'d77d97ac6d27',1,'draft','tl_approval','gus','2026-04-10 16:00:00.000165','submitted for review');
INSERT INTO "wr_transitions" VALUES(9,'b3a4a93fd548',0,NULL,'draft','fay','2026-04-10 16:00:00.000189','asked for');
INSERT INTO "wr_transitions" VALUES(10,'b3a4a93fd548',1,'draft','tl_approval','fay','2026-04-10 16:00:00.000198','submitted for review');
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
