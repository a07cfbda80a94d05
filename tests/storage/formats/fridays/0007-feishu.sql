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
INSERT INTO "wr_accounts" VALUES('feishu','','U10','dee','platform','email:dee@example.com');
INSERT INTO "wr_accounts" VALUES('feishu','','U11','eve','platform','email:eve@example.com');
INSERT INTO "wr_accounts" VALUES('feishu','','U13','gus','platform','email:gus@example.com');
INSERT INTO "wr_accounts" VALUES('feishu','','U12','fay','platform','email:fay@example.com');
INSERT INTO "wr_accounts" VALUES('feishu','','U01','ann','platform','email:ann@example.com');
INSERT INTO "wr_accounts" VALUES('feishu','','U03','cy','platform','email:cy@example.com');
INSERT INTO "wr_accounts" VALUES('feishu','','U02','bo','platform','email:bo@example.com');
INSERT INTO "wr_accounts" VALUES('feishu','','U14','hal','platform','email:hal@example.com');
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
INSERT INTO "wr_applied_settings" VALUES('','a1addeab2b1ecaff','','[]','{"payments": "53daaf339c9e7408", "ledger": "4435302840e24f64", "engineering": "40462a38ebcd4eba", "": "05a27f197f070acf"}',NULL);
CREATE TABLE wr_awaited (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	CONSTRAINT pk_wr_awaited PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_awaited_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_awaited" VALUES('61c109a1c9ce','bo');
INSERT INTO "wr_awaited" VALUES('f63382f396fe','fay');
INSERT INTO "wr_awaited" VALUES('f9db4f954f33','hal');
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
INSERT INTO "wr_claims" VALUES('cy','c8f1c0e31a7f93bc','finished','61c109a1c9ce');
INSERT INTO "wr_claims" VALUES('gus','3617533bdf60b8a3','finished','f63382f396fe');
INSERT INTO "wr_claims" VALUES('gus','2a75a42fd3e4fed1','finished','f63382f396fe');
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
INSERT INTO "wr_inbox" VALUES(1,'feishu:U01:om_00000001','feishu:U01','2026-04-10 16:00:00.000027',NULL);
INSERT INTO "wr_inbox" VALUES(2,'feishu:U01:event_00000008','feishu:U01','2026-04-10 16:00:00.000039',NULL);
INSERT INTO "wr_inbox" VALUES(3,'feishu:U01:om_00000012:d538c61e9857e2b4b51e1ed0bf308934','feishu:U01','2026-04-10 16:00:00.000042',NULL);
INSERT INTO "wr_inbox" VALUES(4,'feishu:U01:event_00000018','feishu:U01','2026-04-10 16:00:00.000046',NULL);
INSERT INTO "wr_inbox" VALUES(5,'feishu:U01:om_00000022:e05de6c969637c4e0da786012de3d15a','feishu:U01','2026-04-10 16:00:00.000049',NULL);
INSERT INTO "wr_inbox" VALUES(6,'feishu:U03:om_00000027','feishu:U03','2026-04-10 16:00:00.000052',NULL);
INSERT INTO "wr_inbox" VALUES(7,'feishu:U03:event_00000034','feishu:U03','2026-04-10 16:00:00.000063',NULL);
INSERT INTO "wr_inbox" VALUES(8,'feishu:U03:om_00000038:566ca69599e9ff164182b638078e7363','feishu:U03','2026-04-10 16:00:00.000066',NULL);
INSERT INTO "wr_inbox" VALUES(9,'feishu:U03:event_00000044','feishu:U03','2026-04-10 16:00:00.000070',NULL);
INSERT INTO "wr_inbox" VALUES(10,'feishu:U03:om_00000048:8090ccec457484cf3c64fe85b052af96','feishu:U03','2026-04-10 16:00:00.000073',NULL);
INSERT INTO "wr_inbox" VALUES(11,'feishu:U03:event_00000054','feishu:U03','2026-04-10 16:00:00.000077',NULL);
INSERT INTO "wr_inbox" VALUES(12,'feishu:U02:om_00000059','feishu:U02','2026-04-10 16:00:00.000087',NULL);
INSERT INTO "wr_inbox" VALUES(13,'feishu:U02:event_00000065','feishu:U02','2026-04-10 16:00:00.000094',NULL);
INSERT INTO "wr_inbox" VALUES(14,'feishu:U14:om_00000070','feishu:U14','2026-04-10 16:00:00.000095',NULL);
INSERT INTO "wr_inbox" VALUES(15,'feishu:U10:om_00000075','feishu:U10','2026-04-10 16:00:00.000104',NULL);
INSERT INTO "wr_inbox" VALUES(16,'feishu:U10:om_00000081','feishu:U10','2026-04-10 16:00:00.000114',NULL);
INSERT INTO "wr_inbox" VALUES(17,'feishu:U11:om_00000086','feishu:U11','2026-04-10 16:00:00.000121',NULL);
INSERT INTO "wr_inbox" VALUES(18,'feishu:U11:om_00000091','feishu:U11','2026-04-10 16:00:00.000128',NULL);
INSERT INTO "wr_inbox" VALUES(19,'feishu:U13:om_00000096','feishu:U13','2026-04-10 16:00:00.000133',NULL);
INSERT INTO "wr_inbox" VALUES(20,'feishu:U13:om_00000101','feishu:U13','2026-04-10 16:00:00.000135',NULL);
INSERT INTO "wr_inbox" VALUES(21,'feishu:U13:event_00000107','feishu:U13','2026-04-10 16:00:00.000142',NULL);
INSERT INTO "wr_inbox" VALUES(22,'feishu:U13:om_00000111:a4694c874a24adb1109806417d3c37f2','feishu:U13','2026-04-10 16:00:00.000145',NULL);
INSERT INTO "wr_inbox" VALUES(23,'feishu:U12:om_00000117','feishu:U12','2026-04-10 16:00:00.000154',NULL);
INSERT INTO "wr_inbox" VALUES(24,'feishu:U12:om_00000123','feishu:U12','2026-04-10 16:00:00.000166',NULL);
INSERT INTO "wr_inbox" VALUES(25,'feishu:U12:event_00000129','feishu:U12','2026-04-10 16:00:00.000172',NULL);
INSERT INTO "wr_inbox" VALUES(26,'feishu:U12:om_00000133:5803efab132819b42ae200a76300039b','feishu:U12','2026-04-10 16:00:00.000175',NULL);
INSERT INTO "wr_inbox" VALUES(27,'feishu:U12:event_00000140','feishu:U12','2026-04-10 16:00:00.000184',NULL);
INSERT INTO "wr_inbox" VALUES(28,'feishu:U12:om_00000147','feishu:U12','2026-04-10 16:00:00.000190',NULL);
INSERT INTO "wr_inbox" VALUES(29,'feishu:U12:om_00000152','feishu:U12','2026-04-10 16:00:00.000195',NULL);
INSERT INTO "wr_inbox" VALUES(30,'feishu:U12:event_00000158','feishu:U12','2026-04-10 16:00:00.000200',NULL);
INSERT INTO "wr_inbox" VALUES(31,'feishu:U12:om_00000164','feishu:U12','2026-04-10 16:00:00.000207',NULL);
INSERT INTO "wr_inbox" VALUES(32,'feishu:U12:event_00000170','feishu:U12','2026-04-10 16:00:00.000212',NULL);
INSERT INTO "wr_inbox" VALUES(33,'feishu:U12:om_00000174:f524908224cffb399757f043c6b75112','feishu:U12','2026-04-10 16:00:00.000215',NULL);
INSERT INTO "wr_inbox" VALUES(34,'feishu:U15:om_00000180','feishu:U15','2026-04-10 16:00:00.000233',NULL);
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
INSERT INTO "wr_lines" VALUES('2026-W15','cy',0,'61c109a1c9ce','lines','code','added payout retries 8ac2f15');
INSERT INTO "wr_lines" VALUES('2026-W15','cy',1,'61c109a1c9ce','reflection','','retries need a budget before they need a queue.');
INSERT INTO "wr_lines" VALUES('2026-W15','gus',0,'f63382f396fe','lines','code','added balance alerts afb9093');
INSERT INTO "wr_lines" VALUES('2026-W15','gus',1,'f63382f396fe','lines','','no staging database ask the platform team on monday, and use the staging certificate until then.');
INSERT INTO "wr_lines" VALUES('2026-W15','gus',2,'f63382f396fe','reflection','','saying no earlier would have saved my week.');
INSERT INTO "wr_lines" VALUES('2026-W15','team:ledger',0,'f9db4f954f33','lines','team report','no staging database (raised by gus oh) ask the platform team on monday, and use the staging certificate until then.
added balance alerts — gus oh afb9093');
INSERT INTO "wr_lines" VALUES('2026-W15','team:ledger',1,'f9db4f954f33','reflection','','we plan launches before we know what legal needs.');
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
INSERT INTO "wr_link_requests" VALUES('6acc8491be39','dee','email','','dee@home.example',NULL,'Dee Roy','2026-04-10 16:00:00.000106',NULL,NULL,NULL,'{"source":"code","title":"feat: add tax rounding","label":"164e07a","url":"https://github.com/acme/payments/commit/164e07a9b7bfb6bc3804851a243a2e0b204a68a5"}');
CREATE TABLE wr_notes (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	text TEXT NOT NULL, 
	written_at DATETIME NOT NULL, 
	saved_as TEXT, 
	CONSTRAINT pk_wr_notes PRIMARY KEY (id), 
	CONSTRAINT fk_wr_notes_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
INSERT INTO "wr_notes" VALUES('5fbe4d97bb02','eve','This week
- Met six customers
Next week
- Plan the launch','2026-04-10 16:00:00.000128',NULL);
INSERT INTO "wr_notes" VALUES('6ca58898dd6a','gus','blocker: No staging database','2026-04-10 16:00:00.000133','note');
CREATE TABLE wr_page_shares (
	page TEXT NOT NULL, 
	account TEXT NOT NULL, 
	person TEXT, 
	confirmed BOOLEAN NOT NULL, 
	CONSTRAINT pk_wr_page_shares PRIMARY KEY (page, account), 
	CONSTRAINT fk_wr_page_shares_page FOREIGN KEY(page) REFERENCES wr_pages (id) ON DELETE CASCADE, 
	CONSTRAINT fk_wr_page_shares_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE SET NULL
);
INSERT INTO "wr_page_shares" VALUES('10a13d39f40e','U12','fay',1);
INSERT INTO "wr_page_shares" VALUES('10a13d39f40e','U14','hal',1);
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
INSERT INTO "wr_pages" VALUES('10a13d39f40e','feishu','f9db4f954f33',NULL,'ledger','2026-W15','2026-W15','Weekly report of ledger, 6–12 April 2026','2026-04-10 16:00:00.000185','dox_00000145','https://example.feishu.cn/docx/dox_00000145','c71bea22391d704a',0);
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
INSERT INTO "wr_parts" VALUES(1,0,'41f891176cb245968410b77f1424e3c4','2026-04-10 16:00:00.000036','f1bd4d68015beefb','interactive:om_00000006');
INSERT INTO "wr_parts" VALUES(2,0,'47722d78fc4244d09b1ac278547b2230','2026-04-10 16:00:00.000060','e751f95915bedcd4','interactive:om_00000032');
INSERT INTO "wr_parts" VALUES(3,0,'6fdde068cfbb4171b3a10616bf25edda','2026-04-10 16:00:00.000082','c1c6b0ac047deeb2','interactive:om_00000058');
INSERT INTO "wr_parts" VALUES(4,0,'91da5284e227405b845eb6deeecd8096','2026-04-10 16:00:00.000091','60263a1e01883d53','interactive:om_00000063');
INSERT INTO "wr_parts" VALUES(5,0,'34c14b57304b4a9abb57feab31efd816','2026-04-10 16:00:00.000101','90160f486f277732','interactive:om_00000074');
INSERT INTO "wr_parts" VALUES(6,0,'7e2f4f20d10b463a91c526dbbee2d3f3','2026-04-10 16:00:00.000108','f5a28e16d95f7bc8','interactive:om_00000079');
INSERT INTO "wr_parts" VALUES(7,0,'2f7d6155c2e047e4a121dfd9fc5d75fd','2026-04-10 16:00:00.000111','b8f2e853aedd1b47','interactive:om_00000080');
INSERT INTO "wr_parts" VALUES(8,0,'1df8790c4c96421abedb8f51f4beaeba','2026-04-10 16:00:00.000118','8e3dcf6986938af4','interactive:om_00000085');
INSERT INTO "wr_parts" VALUES(9,0,'3577c4ffe9e946c8b503aa1f94e4d4b6','2026-04-10 16:00:00.000125','7e0922630ee03c36','interactive:om_00000090');
INSERT INTO "wr_parts" VALUES(10,0,'75ca800719934a27b524150acc25cb40','2026-04-10 16:00:00.000130','29db63f7e16df264','interactive:om_00000095');
INSERT INTO "wr_parts" VALUES(11,0,'1fdd5f06cec74a3b9ecd963321924d34','2026-04-10 16:00:00.000139','7f72e30cdaf51211','interactive:om_00000105');
INSERT INTO "wr_parts" VALUES(12,0,'af55f3a39bf84bb79d57bc6ffeaf7eb8','2026-04-10 16:00:00.000149','d2cd883c3ab62b2e','interactive:om_00000116');
INSERT INTO "wr_parts" VALUES(14,0,'cf7ed2d019404dbb8c1817402dd583ca','2026-04-10 16:00:00.000158','dff119fdae89f447','interactive:om_00000121');
INSERT INTO "wr_parts" VALUES(13,0,'5ed4404141414f2a9661991513e96d64','2026-04-10 16:00:00.000163','f113f55e44faf3b6','interactive:om_00000122');
INSERT INTO "wr_parts" VALUES(15,0,'7518ae37596c41cd8cf64f3586adfcc4','2026-04-10 16:00:00.000169','097560377f2a6557','interactive:om_00000127');
INSERT INTO "wr_parts" VALUES(16,0,'a40152d2790844b2b4085d2c93239028','2026-04-10 16:00:00.000179','5af43c4c77a9ba49','interactive:om_00000138');
INSERT INTO "wr_parts" VALUES(17,0,'ccd5a7252583430ca3fcfdfdb2f83233','2026-04-10 16:00:00.000187','b492ed2a0c311cf6','interactive:om_00000146');
INSERT INTO "wr_parts" VALUES(18,0,'ff946591676f4ed28d3c2a87261b6f00','2026-04-10 16:00:00.000192','d48e97050af0b1d3','interactive:om_00000151');
INSERT INTO "wr_parts" VALUES(19,0,'f4df4c34ab224ae8b72f2eb10d8f084f','2026-04-10 16:00:00.000197','0b2d5dc01724e5e6','interactive:om_00000156');
INSERT INTO "wr_parts" VALUES(20,0,'4bbf71ed9bf04b77be962184e0063f34','2026-04-10 16:00:00.000204','4dc8eedbc78be3b9','interactive:om_00000163');
INSERT INTO "wr_parts" VALUES(21,0,'b7400f9a1fb844af9dd2e0e6d1008c07','2026-04-10 16:00:00.000209','48102d6ffe936954','interactive:om_00000168');
INSERT INTO "wr_parts" VALUES(22,0,'e2ffe2b110744bceabdf471c06321a3e','2026-04-10 16:00:00.000217','825da2f49f24a412','interactive:om_00000179');
INSERT INTO "wr_parts" VALUES(23,0,'20e3bdc0af944837b8a571f3d25bd87b','2026-04-10 16:00:00.000236','3d7743d132ef6054','interactive:om_00000184');
INSERT INTO "wr_parts" VALUES(24,0,'727df3109d8e442aa925c25bf6563226','2026-04-10 16:00:00.000239','5eb89673160692c9','interactive:om_00000185');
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
INSERT INTO "wr_people" VALUES('ann','Ann Li','[]',1,'9ce498bb17f91fcc',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'2026-04-10 16:00:00.000029','feishu',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('bo','Bo Chen','[]',1,'5fb0bd1164d25a07',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'2026-04-10 16:00:00.000080','feishu',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('cy','Cy Park','[]',1,'9d3de88fe3f88899',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'2026-04-10 16:00:00.000054','feishu',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('dee','Dee Roy','[]',1,'7b8dd7dd391c6297',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'2026-04-10 16:00:00.000014','feishu',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('eve','Eve Ng','[]',1,'c5442b733d12993a',NULL,NULL,'Asia/Shanghai',NULL,NULL,NULL,NULL,0,'2026-04-10 16:00:00.000015','feishu',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('fay','Fay Ho','[]',1,'b4083798171b5c47',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'2026-04-10 16:00:00.000017','feishu',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('gus','Gus Oh','[]',1,'8ad2d7dc9869116f',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'2026-04-10 16:00:00.000016','feishu',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('hal','Hal Yu','[]',1,'f4e28c171286f213',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'2026-04-10 16:00:00.000097','feishu',0,NULL,NULL);
INSERT INTO "wr_people" VALUES('team:ledger','ledger','[]',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "wr_people" VALUES('feishu-U15','Ivy Ma','[]',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE wr_placements (
	report TEXT NOT NULL, 
	places JSON NOT NULL, 
	CONSTRAINT pk_wr_placements PRIMARY KEY (report), 
	CONSTRAINT fk_wr_placements_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_placements" VALUES('af13e6a30fa7','{"1b832932c8c0": "progress", "af38da3156ec": "progress", "143ed9afc649": "other", "a249c57035c1": "other"}');
INSERT INTO "wr_placements" VALUES('61c109a1c9ce','{"33248d02bf87": "progress"}');
INSERT INTO "wr_placements" VALUES('403be7a019e7','{"b2bd9803f3a2": "progress"}');
INSERT INTO "wr_placements" VALUES('8645302511d7','{"8908ecd6b2b3": "progress"}');
INSERT INTO "wr_placements" VALUES('7548f6a10f8b','{"33491673787e": "progress"}');
INSERT INTO "wr_placements" VALUES('f63382f396fe','{"e6779ec129f5": "progress", "7159573b79d1": "risks"}');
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
INSERT INTO "wr_posts" VALUES(1,'ann','report:af13e6a30fa7','feishu','U01',NULL,4,4,0,'2026-04-10 16:00:00.000037',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(2,'cy','report:61c109a1c9ce','feishu','U03',NULL,5,5,0,'2026-04-10 16:00:00.000061',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(3,'bo','report:61c109a1c9ce','feishu','U02',NULL,2,2,0,'2026-04-10 16:00:00.000083',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(4,'bo','report:403be7a019e7','feishu','U02',NULL,2,2,0,'2026-04-10 16:00:00.000092',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(5,'hal','notice:2564a499fbef','feishu','U14',NULL,1,1,0,'2026-04-10 16:00:00.000102',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(6,'dee','report:8645302511d7','feishu','U10',NULL,4,3,0,'2026-04-10 16:00:00.000109',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(7,'dee','addresses:8645302511d7','feishu','U10',NULL,2,2,0,'2026-04-10 16:00:00.000112',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(8,'dee','notice:2c3c4558ee1c','feishu','U10',NULL,1,1,0,'2026-04-10 16:00:00.000119',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(9,'eve','report:7548f6a10f8b','feishu','U11',NULL,3,2,0,'2026-04-10 16:00:00.000126',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(10,'eve','notice:c3ba2611cf6f','feishu','U11',NULL,1,1,0,'2026-04-10 16:00:00.000131',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(11,'gus','report:f63382f396fe','feishu','U13',NULL,5,5,0,'2026-04-10 16:00:00.000140',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(12,'fay','report:f63382f396fe','feishu','U12',NULL,3,3,0,'2026-04-10 16:00:00.000150',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(13,'gus','comment:f63382f396fe:1c409082ab49','feishu','U13',NULL,2,2,0,'2026-04-10 16:00:00.000164',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(14,'fay','notice:04fb6bc76387','feishu','U12',NULL,1,1,0,'2026-04-10 16:00:00.000159',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(15,'fay','report:f9db4f954f33','feishu','U12',NULL,4,4,0,'2026-04-10 16:00:00.000170',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(16,'hal','report:f9db4f954f33','feishu','U14',NULL,2,2,0,'2026-04-10 16:00:00.000180',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(17,'fay','notice:1572a3d6f15f','feishu','U12',NULL,1,1,0,'2026-04-10 16:00:00.000188',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(18,'fay','rollup:33e1b0620bac9ece','feishu','U12',NULL,2,2,0,'2026-04-10 16:00:00.000193',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(19,'fay','notice:acefdea76e90','feishu','U12',NULL,1,1,0,'2026-04-10 16:00:00.000198',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(20,'dee','notice:e339fe0ef32c9070','feishu','U10',NULL,1,1,0,'2026-04-10 16:00:00.000205',0,0,0,NULL,'2026-04-10 20:00:00.000202',NULL);
INSERT INTO "wr_posts" VALUES(21,'fay','notice:fe5352b61fd4','feishu','U12',NULL,1,1,0,'2026-04-10 16:00:00.000210',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(22,'hal','team_change:2','feishu','U14',NULL,2,2,0,'2026-04-10 16:00:00.000218',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(23,'feishu:U15','notice:4cff1044f454','feishu','U15',NULL,1,1,0,'2026-04-10 16:00:00.000237',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(24,'hal','join:feishu-U15','feishu','U14',NULL,2,2,0,'2026-04-10 16:00:00.000240',0,0,0,NULL,NULL,NULL);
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
INSERT INTO "wr_readerships" VALUES('61c109a1c9ce',1,'{"home":"payments","teams":[{"id":"payments","sources":["code"],"open":false,"members":[],"channel":null}],"reviewers":[{"person":"bo","part":"lead","team":"payments","sources":["code"]}],"reflection_readers":["bo"],"reflection_shared":false,"writer":null,"peers_change":0}');
INSERT INTO "wr_readerships" VALUES('f63382f396fe',1,'{"home":"ledger","teams":[{"id":"ledger","sources":["code"],"open":false,"members":[],"channel":null}],"reviewers":[{"person":"fay","part":"lead","team":"ledger","sources":["code"]}],"reflection_readers":["fay"],"reflection_shared":false,"writer":null,"peers_change":0}');
INSERT INTO "wr_readerships" VALUES('f9db4f954f33',1,'{"home":"engineering","teams":[{"id":"engineering","sources":["team report"],"open":false,"members":[],"channel":null}],"reviewers":[{"person":"hal","part":"lead","team":"engineering","sources":["team report"]}],"reflection_readers":["hal"],"reflection_shared":false,"writer":"fay","peers_change":0}');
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
INSERT INTO "wr_report_teams" VALUES('61c109a1c9ce','payments','cy');
INSERT INTO "wr_report_teams" VALUES('f63382f396fe','ledger','gus');
INSERT INTO "wr_report_teams" VALUES('f9db4f954f33','engineering','team:ledger');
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
INSERT INTO "wr_reports" VALUES('af13e6a30fa7','ann','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000034','2026-04-10 16:00:00.000033',NULL,NULL,3,'{"id":"af13e6a30fa7","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":3,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"items":[{"id":"1b832932c8c0","kind":"finished","content":{"title":"Closed the refund replay vulnerability","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"security","weight":50.4,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"af38da3156ec","kind":"finished","content":{"title":"Cut login p95 from 850 to 320 ms","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"performance","weight":37.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"143ed9afc649","kind":"routine","content":{"title":"Routine: 1 change to docs","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":0.0,"project":"payments","belongs_to":[],"parts":[{"id":"a249c57035c1","kind":"routine","content":{"title":"fixed a typo","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":"docs"},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"docs","weight":0.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"theme":{"signal":"routine","key":"","title":"","evidence":null,"name":""},"head":null,"drawn_from":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000034Z","reflection":"Writing the rollback steps first made the migration calm.","reflection_week":null,"no_blockers":true,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["1b832932c8c0"],["af38da3156ec"],["143ed9afc649","a249c57035c1"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('61c109a1c9ce','cy','2026-W15','tl_approval','bo',1,0,'2026-04-10 16:00:00.000058','2026-04-10 16:00:00.000033',NULL,NULL,4,'{"id":"61c109a1c9ce","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"items":[{"id":"33248d02bf87","kind":"finished","content":{"title":"Added payout retries","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000058Z","reflection":"Retries need a budget before they need a queue.","reflection_week":null,"no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('403be7a019e7','bo','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000089','2026-04-10 16:00:00.000033',NULL,NULL,1,'{"id":"403be7a019e7","person":"bo","author_name":"Bo Chen","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":1,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"items":[{"id":"b2bd9803f3a2","kind":"finished","content":{"title":"Added ledger export","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["b1e6784b45053269"],"cited":["b1e6784b45053269"],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"b1e6784b45053269","source":"code","kind":"commit","ref":"2ba00d73f3f858a483439346f333c3f4cb19e358","title":"feat: add ledger export","label":"2ba00d7","url":"https://github.com/acme/payments/commit/2ba00d73f3f858a483439346f333c3f4cb19e358","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Bo Chen","accounts":[{"service":"email","name":"bo@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_7.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000089Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["b2bd9803f3a2"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('8645302511d7','dee','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000106','2026-04-10 16:00:00.000033',NULL,NULL,2,'{"id":"8645302511d7","person":"dee","author_name":"Dee Roy","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":2,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"partial","cause":{"en":"1 commit from dee@home.example may be yours, and is left out until you answer “Are these yours?” or write “link email dee@home.example”","zh":"有 1 个提交来自 dee@home.example，可能是你的；回答“这些是你的吗？”或发送“关联 邮箱 dee@home.example”后才会计入"},"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"items":[{"id":"8908ecd6b2b3","kind":"finished","content":{"title":"Added invoice search","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["d9e9ba6d340bdcec"],"cited":["d9e9ba6d340bdcec"],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"stage":"finished","field":"removed","held":true,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"d9e9ba6d340bdcec","source":"code","kind":"commit","ref":"db600c6f6389a349adcdfc0cbb606d58925b11e7","title":"feat: add invoice search","label":"db600c6","url":"https://github.com/acme/payments/commit/db600c6f6389a349adcdfc0cbb606d58925b11e7","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Dee Roy","accounts":[{"service":"email","name":"dee@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_8.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000106Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["8908ecd6b2b3"]],"undoable":["05ba23ed849c6a62"],"team":null}');
INSERT INTO "wr_reports" VALUES('7548f6a10f8b','eve','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000123','2026-04-10 16:00:00.000033',NULL,NULL,1,'{"id":"7548f6a10f8b","person":"eve","author_name":"Eve Ng","period":{"first_day":"2026-04-06","zone":"Asia/Shanghai"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":1,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"items":[{"id":"33491673787e","kind":"finished","content":{"title":"Added receipt printing","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["8eca13625acecb48"],"cited":["8eca13625acecb48"],"anchors":["change:83ff102c1e94c0b3","patch:c29fbfc79d0019c8"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"8eca13625acecb48","source":"code","kind":"commit","ref":"5d8faf5ed9b1d197d5a35b23980e33849a4b4507","title":"feat: add receipt printing","label":"5d8faf5","url":"https://github.com/acme/payments/commit/5d8faf5ed9b1d197d5a35b23980e33849a4b4507","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Eve Ng","accounts":[{"service":"email","name":"eve@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:83ff102c1e94c0b3","patch:c29fbfc79d0019c8"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_10.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000123Z","reflection":null,"reflection_week":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[["33491673787e"]],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('f63382f396fe','gus','2026-W15','tl_approval','fay',1,0,'2026-04-10 16:00:00.000137','2026-04-10 16:00:00.000033',NULL,NULL,4,'{"id":"f63382f396fe","person":"gus","author_name":"Gus Oh","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"items":[{"id":"e6779ec129f5","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["2a75a42fd3e4fed1"],"cited":["2a75a42fd3e4fed1"],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"7159573b79d1","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"No staging database","impact":"medium","confidence":1.0,"flags":[],"evidence":["3617533bdf60b8a3"],"cited":[],"anchors":["note:6ca58898dd6a"],"stage":"finished","field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"3617533bdf60b8a3","source":"author","kind":"note","ref":"6ca58898dd6a","title":"blocker: No staging database","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000133Z","fetched_at":"2026-04-10T16:00:00.000133Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"2a75a42fd3e4fed1","source":"code","kind":"commit","ref":"afb9093d342e18302276c835372fb4ffaac35e47","title":"feat: add balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Gus Oh","accounts":[{"service":"email","name":"gus@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_11.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000137Z","reflection":"Saying no earlier would have saved my week.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"fay","shared":1,"approved":0,"final_wording":null,"comments":[{"by":"fay","name":"Fay Ho","text":"which tables are missing?","at":"2026-04-10T16:00:00.000154Z","revision":1,"rework":false,"item":"7159573b79d1","to":null}],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_reports" VALUES('f9db4f954f33','team:ledger','2026-W15','tl_approval','hal',1,0,'2026-04-10 16:00:00.000167',NULL,NULL,NULL,3,'{"id":"f9db4f954f33","person":"team:ledger","author_name":"ledger","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"team","fields":[{"key":"risks","label":{"en":"Needs attention","zh":"需要关注"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"progress","label":{"en":"Results","zh":"本周成果"},"takes":["finished","routine","collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"projects","label":{"en":"Projects","zh":"项目状态"},"takes":[],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":3,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[],"items":[{"id":"7630bf57d774","kind":"risk","content":{"title":"No staging database","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"raised_by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["4d8546c2b43d6e87"],"cited":[],"anchors":["line:0773f8a3c32d80d2"],"stage":null,"field":"risks","held":false,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"7630bf57d77459f1","report":"f63382f396fe","person":"gus","name":"Gus Oh"}]},{"id":"93781e2b7cf5","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["92e857c3b79d496a"],"cited":["92e857c3b79d496a"],"anchors":["line:9f8e327621f3f0cf","line:7e50aa1528542bde"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":21.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"93781e2b7cf58200","report":"f63382f396fe","person":"gus","name":"Gus Oh"}]}],"evidence":[{"id":"92e857c3b79d496a","source":"team report","kind":"remark","ref":"afb9093","title":"Added balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"4d8546c2b43d6e87","source":"team report","kind":"remark","ref":"","title":"No staging database","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000167Z","reflection":"We plan launches before we know what legal needs.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"hal","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":{"id":"ledger","writer":"fay","rests_on":["f63382f396fe:1"],"missing":2,"partial":0,"projects":[{"name":"payments","goal":"","owner":"","due":null,"health":"at_risk","last":null,"below":null}]}}');
CREATE TABLE wr_reviewers (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_wr_reviewers PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_reviewers_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_reviewers" VALUES('61c109a1c9ce','bo','cy');
INSERT INTO "wr_reviewers" VALUES('f63382f396fe','fay','gus');
INSERT INTO "wr_reviewers" VALUES('f9db4f954f33','fay','team:ledger');
INSERT INTO "wr_reviewers" VALUES('f9db4f954f33','hal','team:ledger');
CREATE TABLE wr_revisions (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_revisions PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_revisions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_revisions" VALUES('61c109a1c9ce',1,'2026-04-10 16:00:00.000077','{"id":"61c109a1c9ce","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"items":[{"id":"33248d02bf87","kind":"finished","content":{"title":"Added payout retries","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000058Z","reflection":"Retries need a budget before they need a queue.","reflection_week":null,"no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_revisions" VALUES('f63382f396fe',1,'2026-04-10 16:00:00.000145','{"id":"f63382f396fe","person":"gus","author_name":"Gus Oh","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":3,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"items":[{"id":"e6779ec129f5","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["2a75a42fd3e4fed1"],"cited":["2a75a42fd3e4fed1"],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]},{"id":"7159573b79d1","kind":"risk","content":{"title":"","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":"No staging database","impact":"medium","confidence":1.0,"flags":[],"evidence":["3617533bdf60b8a3"],"cited":[],"anchors":["note:6ca58898dd6a"],"stage":"finished","field":"risks","held":true,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"evidence":[{"id":"3617533bdf60b8a3","source":"author","kind":"note","ref":"6ca58898dd6a","title":"blocker: No staging database","label":"","url":null,"occurred_at":"2026-04-10T16:00:00.000133Z","fetched_at":"2026-04-10T16:00:00.000133Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"2a75a42fd3e4fed1","source":"code","kind":"commit","ref":"afb9093d342e18302276c835372fb4ffaac35e47","title":"feat: add balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Gus Oh","accounts":[{"service":"email","name":"gus@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_11.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000137Z","reflection":"Saying no earlier would have saved my week.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"fay","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":null}');
INSERT INTO "wr_revisions" VALUES('f9db4f954f33',1,'2026-04-10 16:00:00.000175','{"id":"f9db4f954f33","person":"team:ledger","author_name":"ledger","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"team","fields":[{"key":"risks","label":{"en":"Needs attention","zh":"需要关注"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"progress","label":{"en":"Results","zh":"本周成果"},"takes":["finished","routine","collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"ongoing","label":{"en":"In progress","zh":"进行中"},"takes":["ongoing"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"projects","label":{"en":"Projects","zh":"项目状态"},"takes":[],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":3,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[],"items":[{"id":"7630bf57d774","kind":"risk","content":{"title":"No staging database","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"raised_by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["4d8546c2b43d6e87"],"cited":[],"anchors":["line:0773f8a3c32d80d2"],"stage":null,"field":"risks","held":false,"blocker":{"first_seen":"2026-W15","owner":null,"expected":null,"plan":"Ask the platform team on Monday, and use the staging certificate until then.","last_plan":null},"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":null,"weight":25.0,"project":"","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"7630bf57d77459f1","report":"f63382f396fe","person":"gus","name":"Gus Oh"}]},{"id":"93781e2b7cf5","kind":"finished","content":{"title":"Added balance alerts","language":"en","state":"done","details":[],"scope":"","labels":[{"kind":"by","values":["Gus Oh"],"count":0,"day":null,"shows_year":false}],"prefix":null},"model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["92e857c3b79d496a"],"cited":["92e857c3b79d496a"],"anchors":["line:9f8e327621f3f0cf","line:7e50aa1528542bde"],"stage":null,"field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":21.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[{"key":"93781e2b7cf58200","report":"f63382f396fe","person":"gus","name":"Gus Oh"}]}],"evidence":[{"id":"92e857c3b79d496a","source":"team report","kind":"remark","ref":"afb9093","title":"Added balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]},{"id":"4d8546c2b43d6e87","source":"team report","kind":"remark","ref":"","title":"No staging database","label":"","url":null,"occurred_at":"2026-04-06T00:00:00Z","fetched_at":"2026-04-06T00:00:00Z","actors":[],"anchors":[],"finished_at":null,"visibility":"team","touched_at":null,"part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":[],"size":0,"changed_lines":0,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"","result":"","subjects":[]}],"carried":null,"offered_at":"2026-04-10T16:00:00.000167Z","reflection":"We plan launches before we know what legal needs.","reflection_week":null,"no_blockers":false,"peers":[],"lead":"hal","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null,"summary":null,"projects":["payments"],"model_summary":null,"unwritten":[],"times_written":0,"numbers":[],"undoable":[],"team":{"id":"ledger","writer":"fay","rests_on":["f63382f396fe:1"],"missing":2,"partial":0,"projects":[{"name":"payments","goal":"","owner":"","due":null,"health":"at_risk","last":null,"below":null}]}}');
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
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','ann','2026-W15','waiting','2026-04-10 18:00:00.000033',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','cy','2026-W15','waiting','2026-04-10 18:00:00.000033',0);
INSERT INTO "wr_scheduled_tasks" VALUES('review_nudge','bo','2026-04-13','waiting','2026-04-13 10:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','bo','2026-W15','waiting','2026-04-10 18:00:00.000033',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','dee','2026-W15','waiting','2026-04-10 18:00:00.000033',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','eve','2026-W15','waiting','2026-04-10 18:00:00.000033',0);
INSERT INTO "wr_scheduled_tasks" VALUES('mark_old','gus','2026-W15','waiting','2026-04-10 18:00:00.000033',0);
INSERT INTO "wr_scheduled_tasks" VALUES('review_nudge','fay','2026-04-13','waiting','2026-04-13 10:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('review_nudge','hal','2026-04-13','waiting','2026-04-13 10:00:00.000000',0);
INSERT INTO "wr_scheduled_tasks" VALUES('leads_nudge','dee','2026-04-10 2026-W15 ','done','2026-04-10 16:30:00.000201',0);
INSERT INTO "wr_scheduled_tasks" VALUES('leads_nudge','eve','2026-04-13 2026-W15 ','waiting','2026-04-13 00:00:00.000000',0);
CREATE TABLE wr_searches (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	asked TEXT NOT NULL, 
	asked_at DATETIME NOT NULL, 
	CONSTRAINT pk_wr_searches PRIMARY KEY (id), 
	CONSTRAINT fk_wr_searches_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
INSERT INTO "wr_searches" VALUES('77e1b5a0d687f6c5','ann','{"title":"","action":{"name":"reflect","args":["af13e6a30fa7",""]},"inputs":[{"name":"reflection_e3b0c442","label":"","control":"text","value":"","hint":"","options":[],"attached":false,"required":false}],"submit":"","cancel":"","language":"en","intro":[],"key":""}','2026-04-10 16:00:00.000039');
INSERT INTO "wr_searches" VALUES('fa3390479dbc47ad','ann','{"title":"","action":{"name":"plan","args":["af13e6a30fa7",""]},"inputs":[{"name":"none","label":"","control":"check","value":"","hint":"","options":[],"attached":false,"required":false},{"name":"blocker","label":"","control":"line","value":"","hint":"","options":[],"attached":false,"required":false},{"name":"plan","label":"","control":"text","value":"","hint":"","options":[],"attached":false,"required":false},{"name":"owner","label":"","control":"line","value":"","hint":"","options":[],"attached":false,"required":false},{"name":"expected","label":"","control":"day","value":"","hint":"","options":[],"attached":false,"required":false}],"submit":"","cancel":"","language":"en","intro":[],"key":""}','2026-04-10 16:00:00.000046');
INSERT INTO "wr_searches" VALUES('697cc8dc2cd0e203','cy','{"title":"","action":{"name":"reflect","args":["61c109a1c9ce",""]},"inputs":[{"name":"reflection_e3b0c442","label":"","control":"text","value":"","hint":"","options":[],"attached":false,"required":false}],"submit":"","cancel":"","language":"en","intro":[],"key":""}','2026-04-10 16:00:00.000063');
INSERT INTO "wr_searches" VALUES('35ae1fa6e3432991','cy','{"title":"","action":{"name":"plan","args":["61c109a1c9ce",""]},"inputs":[{"name":"none","label":"","control":"check","value":"","hint":"","options":[],"attached":false,"required":false},{"name":"blocker","label":"","control":"line","value":"","hint":"","options":[],"attached":false,"required":false},{"name":"plan","label":"","control":"text","value":"","hint":"","options":[],"attached":false,"required":false},{"name":"owner","label":"","control":"line","value":"","hint":"","options":[],"attached":false,"required":false},{"name":"expected","label":"","control":"day","value":"","hint":"","options":[],"attached":false,"required":false}],"submit":"","cancel":"","language":"en","intro":[],"key":""}','2026-04-10 16:00:00.000070');
INSERT INTO "wr_searches" VALUES('cd75ab4d9cc8d452','bo','{"title":"","action":{"name":"reflect","args":["403be7a019e7",""]},"inputs":[{"name":"reflection_e3b0c442","label":"","control":"text","value":"","hint":"","options":[],"attached":false,"required":false}],"submit":"","cancel":"","language":"en","intro":[],"key":""}','2026-04-10 16:00:00.000094');
INSERT INTO "wr_searches" VALUES('05ba23ed849c6a62','dee','{"report":"8645302511d7","version":1,"said":"Removed 1 “Added invoice search”.","items":[{"id":"8908ecd6b2b3","kind":"finished","content":{"title":"Added invoice search","language":"en","state":"done","details":[],"scope":"","labels":[],"prefix":null},"model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["d9e9ba6d340bdcec"],"cited":["d9e9ba6d340bdcec"],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"stage":"finished","field":"progress","held":false,"blocker":null,"blocker_edited":false,"since":null,"unshown":[],"context":[],"disclosed":false,"inherited":null,"type":"feature","weight":7.0,"project":"payments","belongs_to":[],"parts":[],"theme":null,"head":null,"drawn_from":[]}],"left":{"8908ecd6b2b3":"95a3bf38fd34179d"},"order":["8908ecd6b2b3"],"remarks":[{"reflection":null,"reflection_week":null,"no_blockers":false,"summary":null},{"reflection":null,"reflection_week":null,"no_blockers":false,"summary":null}],"numbers":[[["8908ecd6b2b3"]],[["8908ecd6b2b3"]]]}','2026-04-10 16:00:00.000114');
INSERT INTO "wr_searches" VALUES('32852769b03eae56','gus','{"title":"","action":{"name":"submit","args":["f63382f396fe","0","9f8e3276.92beaa3938dcf80b"]},"inputs":[{"name":"reflection_e3b0c442","label":"","control":"text","value":"","hint":"","options":[],"attached":false,"required":false},{"name":"plan_7159573b79d1_e3b0c442","label":"","control":"text","value":"","hint":"","options":[],"attached":false,"required":false},{"name":"owner_7159573b79d1_e3b0c442","label":"","control":"line","value":"","hint":"","options":[],"attached":false,"required":false},{"name":"expected_7159573b79d1_e3b0c442","label":"","control":"day","value":"","hint":"","options":[],"attached":false,"required":false}],"submit":"","cancel":"","language":"en","intro":[],"key":""}','2026-04-10 16:00:00.000142');
INSERT INTO "wr_searches" VALUES('8f3a8a782bf38962','fay','{"title":"","action":{"name":"submit","args":["f9db4f954f33","0","05ce70e6.232554cace01d137"]},"inputs":[{"name":"reflection_e3b0c442","label":"","control":"text","value":"","hint":"","options":[],"attached":false,"required":false},{"name":"health_df384ae9","label":"","control":"choice","value":"at_risk","hint":"","options":[],"attached":false,"required":false}],"submit":"","cancel":"","language":"en","intro":[],"key":""}','2026-04-10 16:00:00.000172');
INSERT INTO "wr_searches" VALUES('33e1b0620bac9ece','fay','2026-04-10
ledger
this quarter','2026-04-10 16:00:00.000190');
INSERT INTO "wr_searches" VALUES('eaecc8201a0f5a84','fay','{"title":"","action":{"name":"team_settings","args":["ledger","0815d04511c359a984a0082e6f49cd"]},"inputs":[{"name":"draft_at","label":"","control":"line","value":"17:00","hint":"","options":[],"attached":false,"required":false},{"name":"deadline","label":"","control":"line","value":"12:00","hint":"","options":[],"attached":false,"required":false},{"name":"peers","label":"","control":"line","value":"0","hint":"","options":[],"attached":false,"required":false},{"name":"template","label":"","control":"choice","value":"engineering","hint":"","options":[],"attached":false,"required":false},{"name":"digest","label":"","control":"line","value":"","hint":"","options":[],"attached":false,"required":false}],"submit":"","cancel":"","language":"en","intro":[],"key":""}','2026-04-10 16:00:00.000212');
CREATE TABLE wr_snapshots (
	"key" TEXT NOT NULL, 
	fetched_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_snapshots PRIMARY KEY ("key")
);
INSERT INTO "wr_snapshots" VALUES('5eb7357dcebd31d6','2026-04-10 16:00:00.000033','{"status":{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000033Z","required":true},"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_4.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_5.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["README.md"],"size":1,"changed_lines":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_6.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"b1e6784b45053269","source":"code","kind":"commit","ref":"2ba00d73f3f858a483439346f333c3f4cb19e358","title":"feat: add ledger export","label":"2ba00d7","url":"https://github.com/acme/payments/commit/2ba00d73f3f858a483439346f333c3f4cb19e358","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Bo Chen","accounts":[{"service":"email","name":"bo@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_7.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"d9e9ba6d340bdcec","source":"code","kind":"commit","ref":"db600c6f6389a349adcdfc0cbb606d58925b11e7","title":"feat: add invoice search","label":"db600c6","url":"https://github.com/acme/payments/commit/db600c6f6389a349adcdfc0cbb606d58925b11e7","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Dee Roy","accounts":[{"service":"email","name":"dee@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:a164215fd799556f","patch:cf49b46647d16941"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_8.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"178c82da60e589eb","source":"code","kind":"commit","ref":"164e07a9b7bfb6bc3804851a243a2e0b204a68a5","title":"feat: add tax rounding","label":"164e07a","url":"https://github.com/acme/payments/commit/164e07a9b7bfb6bc3804851a243a2e0b204a68a5","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Dee Roy","accounts":[{"service":"email","name":"dee@home.example","host":""}],"bot":false,"unlisted":false}],"anchors":["change:e361fd24257f10d3","patch:b75fb4e33ff8bf26"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_9.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"8eca13625acecb48","source":"code","kind":"commit","ref":"5d8faf5ed9b1d197d5a35b23980e33849a4b4507","title":"feat: add receipt printing","label":"5d8faf5","url":"https://github.com/acme/payments/commit/5d8faf5ed9b1d197d5a35b23980e33849a4b4507","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Eve Ng","accounts":[{"service":"email","name":"eve@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:83ff102c1e94c0b3","patch:c29fbfc79d0019c8"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_10.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]},{"id":"2a75a42fd3e4fed1","source":"code","kind":"commit","ref":"afb9093d342e18302276c835372fb4ffaac35e47","title":"feat: add balance alerts","label":"afb9093","url":"https://github.com/acme/payments/commit/afb9093d342e18302276c835372fb4ffaac35e47","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000033Z","actors":[{"role":"author","name":"Gus Oh","accounts":[{"service":"email","name":"gus@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:1e09d166d65f0ccf","patch:5fd3353740cdfafc"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","tickets":[],"notes":[],"paths":["src/part_11.py"],"size":1,"changed_lines":2,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null,"project":"payments","result":"","subjects":[]}],"known_accounts":[{"service":"email","name":"bo@example.com","host":""},{"service":"email","name":"dee@home.example","host":""},{"service":"email","name":"ann@example.com","host":""},{"service":"email","name":"eve@example.com","host":""},{"service":"email","name":"dee@example.com","host":""},{"service":"email","name":"gus@example.com","host":""},{"service":"email","name":"cy@example.com","host":""}]}');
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
INSERT INTO "wr_team_changes" VALUES(1,'ledger','{"deadline": "0 15:00"}','4511c348b78dd9c5','applied',0,'fay',NULL,'2026-04-10 16:00:00.000215',NULL,1);
INSERT INTO "wr_team_changes" VALUES(2,'ledger','{"peers": ["eve"]}','5feceb66ffc86f38','waiting',0,'fay',NULL,'2026-04-10 16:00:00.000215',NULL,1);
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
INSERT INTO "wr_terms" VALUES('#done','2026-W15','61c109a1c9ce','cy');
INSERT INTO "wr_terms" VALUES('#done','2026-W15','f63382f396fe','gus');
INSERT INTO "wr_terms" VALUES('#done','2026-W15','f9db4f954f33','team:ledger');
INSERT INTO "wr_terms" VALUES('#risk','2026-W15','f63382f396fe','gus');
INSERT INTO "wr_terms" VALUES('#risk','2026-W15','f9db4f954f33','team:ledger');
INSERT INTO "wr_terms" VALUES('8ac2f15','2026-W15','61c109a1c9ce','cy');
INSERT INTO "wr_terms" VALUES('add','2026-W15','61c109a1c9ce','cy');
INSERT INTO "wr_terms" VALUES('add','2026-W15','f63382f396fe','gus');
INSERT INTO "wr_terms" VALUES('add','2026-W15','f9db4f954f33','team:ledger');
INSERT INTO "wr_terms" VALUES('afb','2026-W15','f63382f396fe','gus');
INSERT INTO "wr_terms" VALUES('afb','2026-W15','f9db4f954f33','team:ledger');
INSERT INTO "wr_terms" VALUES('afb9093','2026-W15','f63382f396fe','gus');
INSERT INTO "wr_terms" VALUES('afb9093','2026-W15','f9db4f954f33','team:ledger');
INSERT INTO "wr_terms" VALUES('alert','2026-W15','f63382f396fe','gus');
INSERT INTO "wr_terms" VALUES('alert','2026-W15','f9db4f954f33','team:ledger');
INSERT INTO "wr_terms" VALUES('balanc','2026-W15','f63382f396fe','gus');
INSERT INTO "wr_terms" VALUES('balanc','2026-W15','f9db4f954f33','team:ledger');
INSERT INTO "wr_terms" VALUES('databas','2026-W15','f63382f396fe','gus');
INSERT INTO "wr_terms" VALUES('databas','2026-W15','f9db4f954f33','team:ledger');
INSERT INTO "wr_terms" VALUES('gus','2026-W15','f9db4f954f33','team:ledger');
INSERT INTO "wr_terms" VALUES('no','2026-W15','f63382f396fe','gus');
INSERT INTO "wr_terms" VALUES('no','2026-W15','f9db4f954f33','team:ledger');
INSERT INTO "wr_terms" VALUES('oh','2026-W15','f9db4f954f33','team:ledger');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','61c109a1c9ce','cy');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','f63382f396fe','gus');
INSERT INTO "wr_terms" VALUES('payment','2026-W15','f9db4f954f33','team:ledger');
INSERT INTO "wr_terms" VALUES('payout','2026-W15','61c109a1c9ce','cy');
INSERT INTO "wr_terms" VALUES('rais','2026-W15','f9db4f954f33','team:ledger');
INSERT INTO "wr_terms" VALUES('retri','2026-W15','61c109a1c9ce','cy');
INSERT INTO "wr_terms" VALUES('stage','2026-W15','f63382f396fe','gus');
INSERT INTO "wr_terms" VALUES('stage','2026-W15','f9db4f954f33','team:ledger');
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
INSERT INTO "wr_traces" VALUES(1,'af13e6a30fa7','2026-04-10 16:00:00.000034','{"at":"2026-04-10T16:00:00.000034Z","drafted":{"read_seconds":0.04186602900153957,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"rule_seconds":0.010523847995500546,"evidence":3,"lines":3},"call":null}');
INSERT INTO "wr_traces" VALUES(2,'61c109a1c9ce','2026-04-10 16:00:00.000058','{"at":"2026-04-10T16:00:00.000058Z","drafted":{"read_seconds":0.0010931590004474856,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"rule_seconds":0.0038796139997430146,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(3,'403be7a019e7','2026-04-10 16:00:00.000089','{"at":"2026-04-10T16:00:00.000089Z","drafted":{"read_seconds":0.00047288500354625285,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"rule_seconds":0.009433933002583217,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(4,'8645302511d7','2026-04-10 16:00:00.000106','{"at":"2026-04-10T16:00:00.000106Z","drafted":{"read_seconds":0.0006438599957618862,"sources":[{"name":"code","state":"partial","cause":{"en":"1 commit from dee@home.example may be yours, and is left out until you answer “Are these yours?” or write “link email dee@home.example”","zh":"有 1 个提交来自 dee@home.example，可能是你的；回答“这些是你的吗？”或发送“关联 邮箱 dee@home.example”后才会计入"},"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"rule_seconds":0.01950193000084255,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(5,'7548f6a10f8b','2026-04-10 16:00:00.000123','{"at":"2026-04-10T16:00:00.000123Z","drafted":{"read_seconds":0.0007221470004878938,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"rule_seconds":0.0034232329999213107,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(6,'f63382f396fe','2026-04-10 16:00:00.000137','{"at":"2026-04-10T16:00:00.000137Z","drafted":{"read_seconds":0.0005184620022191666,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000033Z","required":true}],"rule_seconds":0.0025037320010596886,"evidence":2,"lines":2},"call":null}');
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
INSERT INTO "wr_transitions" VALUES(1,'af13e6a30fa7',0,NULL,'draft','ann','2026-04-10 16:00:00.000031','asked for');
INSERT INTO "wr_transitions" VALUES(2,'61c109a1c9ce',0,NULL,'draft','cy','2026-04-10 16:00:00.000056','asked for');
INSERT INTO "wr_transitions" VALUES(3,'61c109a1c9ce',1,'draft','tl_approval','cy','2026-04-10 16:00:00.000077','submitted for review');
INSERT INTO "wr_transitions" VALUES(4,'403be7a019e7',0,NULL,'draft','bo','2026-04-10 16:00:00.000087','asked for');
INSERT INTO "wr_transitions" VALUES(5,'8645302511d7',0,NULL,'draft','dee','2026-04-10 16:00:00.000104','asked for');
INSERT INTO "wr_transitions" VALUES(6,'7548f6a10f8b',0,NULL,'draft','eve','2026-04-10 16:00:00.000121','asked for');
INSERT INTO "wr_transitions" VALUES(7,'f63382f396fe',0,NULL,'draft','gus','2026-04-10 16:00:00.000135','asked for');
INSERT INTO "wr_transitions" VALUES(8,'f63382f396fe',1,'draft','tl_approval','gus','2026-04-10 16:00:00.000145','submitted for review');
INSERT INTO "wr_transitions" VALUES(9,'f9db4f954f33',0,NULL,'draft','fay','2026-04-10 16:00:00.000166','asked for');
INSERT INTO "wr_transitions" VALUES(10,'f9db4f954f33',1,'draft','tl_approval','fay','2026-04-10 16:00:00.000175','submitted for review');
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
