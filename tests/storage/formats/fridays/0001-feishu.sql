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
	proof TEXT NOT NULL, 
	CONSTRAINT pk_wr_accounts PRIMARY KEY (service, host, name), 
	CONSTRAINT fk_wr_accounts_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE
);
INSERT INTO "wr_accounts" VALUES('email','','ann@example.com','ann','settings');
INSERT INTO "wr_accounts" VALUES('email','','bo@example.com','bo','settings');
INSERT INTO "wr_accounts" VALUES('email','','cy@example.com','cy','settings');
INSERT INTO "wr_accounts" VALUES('feishu','','U01','ann','platform');
INSERT INTO "wr_accounts" VALUES('feishu','','U03','cy','platform');
INSERT INTO "wr_accounts" VALUES('feishu','','U02','bo','platform');
CREATE TABLE wr_agenda (
	errand TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	occasion TEXT NOT NULL, 
	progress TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	attempts INTEGER NOT NULL, 
	CONSTRAINT pk_wr_agenda PRIMARY KEY (errand, subject, occasion)
);
INSERT INTO "wr_agenda" VALUES('plan','payments','','waiting','2026-04-13 08:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('mark_old','ann','2026-W15','waiting','2026-04-10 18:00:00.000013',0);
INSERT INTO "wr_agenda" VALUES('mark_old','cy','2026-W15','waiting','2026-04-10 18:00:00.000013',0);
INSERT INTO "wr_agenda" VALUES('review_nudge','bo','2026-04-13','waiting','2026-04-13 10:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('mark_old','bo','2026-W15','waiting','2026-04-10 18:00:00.000013',0);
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
INSERT INTO "wr_awaited" VALUES('3670e03c4db5','bo');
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
INSERT INTO "wr_claims" VALUES('cy','c8f1c0e31a7f93bc','finished','3670e03c4db5');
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
INSERT INTO "wr_inbox" VALUES(1,'feishu:U01:om_00000001','feishu:U01','2026-04-10 16:00:00.000008',NULL);
INSERT INTO "wr_inbox" VALUES(2,'feishu:U01:event_00000008','feishu:U01','2026-04-10 16:00:00.000018',NULL);
INSERT INTO "wr_inbox" VALUES(3,'feishu:U01:om_00000012:7fe6c0c56af02be651f346f92ff13d14','feishu:U01','2026-04-10 16:00:00.000019',NULL);
INSERT INTO "wr_inbox" VALUES(4,'feishu:U01:event_00000018','feishu:U01','2026-04-10 16:00:00.000022',NULL);
INSERT INTO "wr_inbox" VALUES(5,'feishu:U01:om_00000022:3fde2168169b42a227afd9339aeb236d','feishu:U01','2026-04-10 16:00:00.000023',NULL);
INSERT INTO "wr_inbox" VALUES(6,'feishu:U03:om_00000027','feishu:U03','2026-04-10 16:00:00.000026',NULL);
INSERT INTO "wr_inbox" VALUES(7,'feishu:U03:event_00000034','feishu:U03','2026-04-10 16:00:00.000035',NULL);
INSERT INTO "wr_inbox" VALUES(8,'feishu:U03:om_00000038:3963fc11b81c634bfe9e6f8e6da10b7c','feishu:U03','2026-04-10 16:00:00.000036',NULL);
INSERT INTO "wr_inbox" VALUES(9,'feishu:U03:event_00000044','feishu:U03','2026-04-10 16:00:00.000039',NULL);
INSERT INTO "wr_inbox" VALUES(10,'feishu:U03:om_00000048:f5e01e41d3c696287b6fedb5c69953cb','feishu:U03','2026-04-10 16:00:00.000040',NULL);
INSERT INTO "wr_inbox" VALUES(11,'feishu:U03:event_00000054','feishu:U03','2026-04-10 16:00:00.000043',NULL);
INSERT INTO "wr_inbox" VALUES(12,'feishu:U02:om_00000059','feishu:U02','2026-04-10 16:00:00.000052',NULL);
INSERT INTO "wr_inbox" VALUES(13,'feishu:U02:event_00000065','feishu:U02','2026-04-10 16:00:00.000058',NULL);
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
INSERT INTO "wr_lines" VALUES('2026-W15','cy',0,'3670e03c4db5','lines','code','added payout retries 8ac2f15');
INSERT INTO "wr_lines" VALUES('2026-W15','cy',1,'3670e03c4db5','reflection','','retries need a budget before they need a queue.');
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
INSERT INTO "wr_parts" VALUES(1,0,'bdee96435abd43f7b82aa6f5b5ed2e75','2026-04-10 16:00:00.000016','04ddf169f463dddf','interactive:om_00000006');
INSERT INTO "wr_parts" VALUES(2,0,'59137eaf5e1549228ec076958d40c043','2026-04-10 16:00:00.000033','5f561acd06c41dc1','interactive:om_00000032');
INSERT INTO "wr_parts" VALUES(3,0,'8662bb51931445468c3a4f99c0157d10','2026-04-10 16:00:00.000048','9a3fd78b81939dca','interactive:om_00000058');
INSERT INTO "wr_parts" VALUES(4,0,'2bd3b591812f4187900ad32caeeb9536','2026-04-10 16:00:00.000056','8a65df17e58cb74a','interactive:om_00000063');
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
INSERT INTO "wr_people" VALUES('ann','Ann Li','[]',1,'9ce498bb17f91fcc',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'2026-04-10 16:00:00.000009','feishu');
INSERT INTO "wr_people" VALUES('bo','Bo Chen','[]',1,'5fb0bd1164d25a07',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'2026-04-10 16:00:00.000046','feishu');
INSERT INTO "wr_people" VALUES('cy','Cy Park','[]',1,'9d3de88fe3f88899',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'2026-04-10 16:00:00.000027','feishu');
CREATE TABLE wr_placements (
	report TEXT NOT NULL, 
	places JSON NOT NULL, 
	CONSTRAINT pk_wr_placements PRIMARY KEY (report), 
	CONSTRAINT fk_wr_placements_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_placements" VALUES('e2d155728b08','{"0e9f3c096617": "progress", "8f80c4002cdf": "progress", "25a88f37385b": "other"}');
INSERT INTO "wr_placements" VALUES('3670e03c4db5','{"5bb8f17edcd4": "progress"}');
INSERT INTO "wr_placements" VALUES('abd33e8ad5a4','{"f6c158d6277e": "progress"}');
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
INSERT INTO "wr_posts" VALUES(1,'ann','report:e2d155728b08','feishu','U01',NULL,4,4,0,'2026-04-10 16:00:00.000017',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(2,'cy','report:3670e03c4db5','feishu','U03',NULL,5,5,0,'2026-04-10 16:00:00.000034',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(3,'bo','report:3670e03c4db5','feishu','U02',NULL,2,2,0,'2026-04-10 16:00:00.000049',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(4,'bo','report:abd33e8ad5a4','feishu','U02',NULL,2,2,0,'2026-04-10 16:00:00.000057',0,0,0,NULL,NULL,NULL);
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
INSERT INTO "wr_reports" VALUES('e2d155728b08','ann','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000014','2026-04-10 16:00:00.000013',NULL,NULL,3,'{"id":"e2d155728b08","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":3,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000013Z","required":true}],"items":[{"id":"0e9f3c096617","kind":"finished","rule_text":"Closed the refund replay vulnerability","model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"8f80c4002cdf","kind":"finished","rule_text":"Cut login p95 from 850 to 320 ms","model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"25a88f37385b","kind":"routine","rule_text":"Routine: 1 change to docs","model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000013Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000013Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000013Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000014Z","reflection":"Writing the rollback steps first made the migration calm.","no_blockers":true,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null}');
INSERT INTO "wr_reports" VALUES('3670e03c4db5','cy','2026-W15','tl_approval','bo',1,0,'2026-04-10 16:00:00.000031','2026-04-10 16:00:00.000013',NULL,NULL,4,'{"id":"3670e03c4db5","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000013Z","required":true}],"items":[{"id":"5bb8f17edcd4","kind":"finished","rule_text":"Added payout retries","model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000013Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_6.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000031Z","reflection":"Retries need a budget before they need a queue.","no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null}');
INSERT INTO "wr_reports" VALUES('abd33e8ad5a4','bo','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000054','2026-04-10 16:00:00.000013',NULL,NULL,1,'{"id":"abd33e8ad5a4","person":"bo","author_name":"Bo Chen","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":1,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000013Z","required":true}],"items":[{"id":"f6c158d6277e","kind":"finished","rule_text":"Added ledger export","model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["b1e6784b45053269"],"cited":["b1e6784b45053269"],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"b1e6784b45053269","source":"code","kind":"commit","ref":"2ba00d73f3f858a483439346f333c3f4cb19e358","title":"feat: add ledger export","label":"2ba00d7","url":"https://github.com/acme/payments/commit/2ba00d73f3f858a483439346f333c3f4cb19e358","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000013Z","actors":[{"role":"author","name":"Bo Chen","accounts":[{"service":"email","name":"bo@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_7.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000054Z","reflection":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null}');
CREATE TABLE wr_reviewers (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_wr_reviewers PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_reviewers_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_reviewers" VALUES('3670e03c4db5','bo','cy');
CREATE TABLE wr_revisions (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_revisions PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_revisions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_revisions" VALUES('3670e03c4db5',1,'2026-04-10 16:00:00.000043','{"id":"3670e03c4db5","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000013Z","required":true}],"items":[{"id":"5bb8f17edcd4","kind":"finished","rule_text":"Added payout retries","model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000013Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_6.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000031Z","reflection":"Retries need a budget before they need a queue.","no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null}');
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
INSERT INTO "wr_snapshots" VALUES('607060e21bb64cb4','2026-04-10 16:00:00.000013','{"status":{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000013Z","required":true},"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000013Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000013Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000013Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000013Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_6.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"b1e6784b45053269","source":"code","kind":"commit","ref":"2ba00d73f3f858a483439346f333c3f4cb19e358","title":"feat: add ledger export","label":"2ba00d7","url":"https://github.com/acme/payments/commit/2ba00d73f3f858a483439346f333c3f4cb19e358","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000013Z","actors":[{"role":"author","name":"Bo Chen","accounts":[{"service":"email","name":"bo@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_7.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"known_accounts":[{"service":"email","name":"cy@example.com","host":""},{"service":"email","name":"bo@example.com","host":""},{"service":"email","name":"ann@example.com","host":""}]}');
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
INSERT INTO "wr_traces" VALUES(1,'e2d155728b08','2026-04-10 16:00:00.000014','{"at":"2026-04-10T16:00:00.000014Z","drafted":{"read_seconds":0.032276000000024396,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000013Z","required":true}],"rule_seconds":0.008067244000017126,"evidence":3,"lines":3},"call":null}');
INSERT INTO "wr_traces" VALUES(2,'3670e03c4db5','2026-04-10 16:00:00.000031','{"at":"2026-04-10T16:00:00.000031Z","drafted":{"read_seconds":0.0019084450000264042,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000013Z","required":true}],"rule_seconds":0.0019096879999551675,"evidence":1,"lines":1},"call":null}');
INSERT INTO "wr_traces" VALUES(3,'abd33e8ad5a4','2026-04-10 16:00:00.000054','{"at":"2026-04-10T16:00:00.000054Z","drafted":{"read_seconds":0.000840625000023465,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000013Z","required":true}],"rule_seconds":0.0016953859999375709,"evidence":1,"lines":1},"call":null}');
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
INSERT INTO "wr_transitions" VALUES(1,'e2d155728b08',0,NULL,'draft','ann','2026-04-10 16:00:00.000011','asked for');
INSERT INTO "wr_transitions" VALUES(2,'3670e03c4db5',0,NULL,'draft','cy','2026-04-10 16:00:00.000029','asked for');
INSERT INTO "wr_transitions" VALUES(3,'3670e03c4db5',1,'draft','tl_approval','cy','2026-04-10 16:00:00.000043','submitted for review');
INSERT INTO "wr_transitions" VALUES(4,'abd33e8ad5a4',0,NULL,'draft','bo','2026-04-10 16:00:00.000052','asked for');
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
INSERT INTO "sqlite_sequence" VALUES('wr_posts',4);
COMMIT;
