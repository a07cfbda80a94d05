BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
CREATE TABLE dbos_migrations (version INTEGER NOT NULL PRIMARY KEY);
INSERT INTO "dbos_migrations" VALUES(142);
CREATE TABLE "durable_object_state" (
    "application_name" TEXT NOT NULL,
    "object_name" TEXT NOT NULL,
    "object_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "serialization" TEXT,
    "updated_at" INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY ("application_name", "object_name", "object_id", "key")
);
CREATE TABLE "external_objects" (
    "object_key" TEXT NOT NULL,
    "store_id" TEXT NOT NULL,
    "workflow_uuid" TEXT NOT NULL,
    "created_at" INTEGER NOT NULL,
    PRIMARY KEY ("store_id", "object_key")
);
CREATE TABLE notifications (
    message_uuid TEXT NOT NULL DEFAULT (hex(randomblob(16))) PRIMARY KEY,
    destination_uuid TEXT NOT NULL,
    topic TEXT,
    message TEXT NOT NULL,
    created_at_epoch_ms INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000), "serialization" TEXT DEFAULT NULL, "consumed" BOOLEAN NOT NULL DEFAULT FALSE, consumed_by_function_id INTEGER,
    FOREIGN KEY (destination_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE "operation_outputs" (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    function_name TEXT NOT NULL DEFAULT '',
    output TEXT,
    error TEXT,
    child_workflow_id TEXT,
    started_at_epoch_ms INTEGER,
    completed_at_epoch_ms INTEGER,
    serialization TEXT,
    application_name TEXT DEFAULT NULL,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY (workflow_uuid, function_id)
);
CREATE TABLE queues (
    queue_id TEXT PRIMARY KEY DEFAULT (hex(randomblob(16))),
    name TEXT NOT NULL UNIQUE,
    concurrency INTEGER,
    worker_concurrency INTEGER,
    rate_limit_max INTEGER,
    rate_limit_period_sec REAL,
    priority_enabled BOOLEAN NOT NULL DEFAULT FALSE,
    partition_queue BOOLEAN NOT NULL DEFAULT FALSE,
    polling_interval_sec REAL NOT NULL DEFAULT 1.0,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL, "partition_concurrency" INTEGER DEFAULT NULL, "partition_worker_concurrency" INTEGER DEFAULT NULL, "partition_rate_limit_max" INTEGER DEFAULT NULL, "partition_rate_limit_period_sec" REAL DEFAULT NULL);
CREATE TABLE streams (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    "offset" INTEGER NOT NULL, function_id INTEGER NOT NULL DEFAULT 0, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key, "offset"),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events_history (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, function_id, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid)
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_input (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    inputs TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_input" VALUES('18f6e0be442996a7485116690e8a43caa9bb0b79df767ab8','{"namedArgs":{},"positionalArgs":["polish","b77e4dc894b0",""]}',1798872208000);
INSERT INTO "workflow_input" VALUES('18f6e0be466d52ea8116b4a34e9e47aebdfff0283eb0d234','{"namedArgs":{},"positionalArgs":["polish","1a87c175f271",""]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be47f91977f56b181ae5184a6195a35e62638451ef','{"namedArgs":{},"positionalArgs":["polish","60ecddcfc6cc",""]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be5145477340e940659eb243b193721ca4a25c269a','{"namedArgs":{},"positionalArgs":["version","b77e4dc894b0","director"]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be53e9e7059e10253352ce4423962333fcaa420202','{"namedArgs":{},"positionalArgs":["deliver","bo",""]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be53f2c1c89bf514ded25b421fbd5be7375e8b2b76','{"namedArgs":{},"positionalArgs":["deliver","cy",""]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be53f7f5c3fa4e945b9ee848e7811694c239fd8550','{"namedArgs":{},"positionalArgs":["rework","1a87c175f271","2026-04-10T16:00:00.000077+00:00"]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be565087ffdbf0a353155847a2811a3fb06cbd7294','{"namedArgs":{},"positionalArgs":["deliver","fay",""]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be57848a806a982ae4d3494497b26d288696dbb363','{"namedArgs":{},"positionalArgs":["deliver","fay",""]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be58dabcd4dc9ce493fd2942628e2297249e78833a','{"namedArgs":{},"positionalArgs":["deliver","fay",""]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be5a7950db9da89e34855b4cc1b3a433f4597f7a3c','{"namedArgs":{},"positionalArgs":["deliver","fay",""]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be5a9b43bad68827ca7ad44eccaa5f070f7b6ff536','{"namedArgs":{},"positionalArgs":["deliver","bo",""]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be5aa18d62f557a99355dd48f6a001c040c1338b31','{"namedArgs":{},"positionalArgs":["check_reviewers","60ecddcfc6cc",""]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be5b5234b2c5ccd82dfa754e0ea8bd80f5ca663260','{"namedArgs":{},"positionalArgs":["deliver","bo",""]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be5b5ac93383a409be7fd044fc83893e765676eec7','{"namedArgs":{},"positionalArgs":["draft","d75612baf611","2026-04-10T15:55:00.000083+00:00"]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be5cb37a819d7386b5ac5140618040e583b238fcd6','{"namedArgs":{},"positionalArgs":["deliver","bo",""]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be5cbd5301056031638fb84c4ea0a8d93f36f7f291','{"namedArgs":{},"positionalArgs":["match","accounts","bo"]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be5dbe619dbb755972ac3940f5b300649b06d1618b','{"namedArgs":{},"positionalArgs":["introduce","slack:U05",""]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be5f0d2b2441b44d9fa6e54922af9d777b7363fea0','{"namedArgs":{},"positionalArgs":["run","6f063c8397b9","2026-04-10T15:55:00.000087+00:00"]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be5f38007c3a68f842d029482ca35bd1c19b6760bb','{"namedArgs":{},"positionalArgs":["errand","draft:ledger:0","[[\"gus\", \"2026-W15\"]]"]}',1798872209000);
INSERT INTO "workflow_input" VALUES('18f6e0be5f3f5772a8aa22507a684438b2c87d33f58ae721','{"namedArgs":{},"positionalArgs":["upkeep","mark_old:payments:0","[[\"ann\", \"2026-W15\"], [\"cy\", \"2026-W15\"], [\"fay\", \"2026-W15\"]]"]}',1798872209000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
CREATE TABLE workflow_status (
    workflow_uuid TEXT PRIMARY KEY,
    status TEXT,
    name TEXT,
    authenticated_user TEXT,
    assumed_role TEXT,
    authenticated_roles TEXT,
    request TEXT,
    output TEXT,
    error TEXT,
    executor_id TEXT,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    application_version TEXT,
    application_id TEXT,
    class_name TEXT DEFAULT NULL,
    config_name TEXT DEFAULT NULL,
    recovery_attempts INTEGER DEFAULT 0,
    queue_name TEXT,
    workflow_timeout_ms INTEGER,
    workflow_deadline_epoch_ms INTEGER,
    inputs TEXT,
    started_at_epoch_ms INTEGER,
    deduplication_id TEXT,
    priority INTEGER NOT NULL DEFAULT 0
, queue_partition_key TEXT, forked_from TEXT, "owner_xid" TEXT DEFAULT NULL, "parent_workflow_id" TEXT DEFAULT NULL, "serialization" TEXT DEFAULT NULL, "delay_until_epoch_ms" BIGINT DEFAULT NULL, "was_forked_from" BOOLEAN NOT NULL DEFAULT FALSE, "rate_limited" BOOLEAN NOT NULL DEFAULT FALSE, "completed_at" BIGINT, "attributes" TEXT, "schedule_name" TEXT, "debounce_deadline_epoch_ms" BIGINT DEFAULT NULL, "is_debounced" BOOLEAN NOT NULL DEFAULT FALSE, "application_name" TEXT DEFAULT NULL, "creator_xid" TEXT DEFAULT NULL, "suspend_key" TEXT DEFAULT NULL, "archive_pending" BOOLEAN DEFAULT NULL, "result_waiter_ids" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be442996a7485116690e8a43caa9bb0b79df767ab8','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872208000,1798872208000,'1',NULL,NULL,NULL,0,'polish',NULL,NULL,NULL,NULL,NULL,0,'b77e4dc894b0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','ef662d2a-4c64-4a7a-8278-cf885a5d98bb',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be466d52ea8116b4a34e9e47aebdfff0283eb0d234','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'polish',NULL,NULL,NULL,NULL,NULL,0,'1a87c175f271',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','d03a5c5a-2db4-4b79-a630-0750dabf9942',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be47f91977f56b181ae5184a6195a35e62638451ef','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'polish',NULL,NULL,NULL,NULL,NULL,0,'60ecddcfc6cc',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','c76245b9-f7d3-412f-ba03-d4830d046264',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be5145477340e940659eb243b193721ca4a25c269a','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'version',NULL,NULL,NULL,NULL,NULL,0,'b77e4dc894b0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','e67ceee4-2d0c-462b-bfef-026ceaeb3d82',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be53e9e7059e10253352ce4423962333fcaa420202','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'deliver',NULL,NULL,NULL,NULL,NULL,0,'bo',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','b397a2cc-7895-4a9d-ac72-64b07a1e5c7c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be53f2c1c89bf514ded25b421fbd5be7375e8b2b76','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'deliver',NULL,NULL,NULL,NULL,NULL,0,'cy',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','205cf0b9-6214-4b79-b378-9ca682c405c7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be53f7f5c3fa4e945b9ee848e7811694c239fd8550','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'rework',NULL,NULL,NULL,NULL,NULL,0,'1a87c175f271',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','4e18ab09-8315-46ab-a00a-c95060b95e9b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be565087ffdbf0a353155847a2811a3fb06cbd7294','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'deliver',NULL,NULL,NULL,NULL,NULL,0,'fay',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','1ce2678d-3560-403c-8f04-b36705fd1075',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be57848a806a982ae4d3494497b26d288696dbb363','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'deliver',NULL,NULL,NULL,NULL,NULL,0,'fay',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','53512af4-0ef2-4405-b21c-c5398fed9b92',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be58dabcd4dc9ce493fd2942628e2297249e78833a','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'deliver',NULL,NULL,NULL,NULL,NULL,0,'fay',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','2ff2626d-87ce-41c8-b213-0a99263da3bd',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be5a7950db9da89e34855b4cc1b3a433f4597f7a3c','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'deliver',NULL,NULL,NULL,NULL,NULL,0,'fay',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','143c5d42-3539-442c-b345-cea3da27fe6e',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be5a9b43bad68827ca7ad44eccaa5f070f7b6ff536','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'deliver',NULL,NULL,NULL,NULL,NULL,0,'bo',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','7d6cb413-4812-4755-a098-4f8f30b52530',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be5aa18d62f557a99355dd48f6a001c040c1338b31','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'check_reviewers',NULL,NULL,NULL,NULL,NULL,0,'60ecddcfc6cc',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','66529e55-4bdd-4fba-9b7b-cd07d958424f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be5b5234b2c5ccd82dfa754e0ea8bd80f5ca663260','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'deliver',NULL,NULL,NULL,NULL,NULL,0,'bo',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','1ecdbb75-c4dc-466b-8be7-5ea71abe6fb1',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be5b5ac93383a409be7fd044fc83893e765676eec7','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'draft',NULL,NULL,NULL,NULL,NULL,0,'d75612baf611',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','13377185-cef9-4cae-839d-e57b37c4e5df',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be5cb37a819d7386b5ac5140618040e583b238fcd6','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'deliver',NULL,NULL,NULL,NULL,NULL,0,'bo',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','f07a27c8-7eb5-4a58-9a1b-a4a79ae739dc',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be5cbd5301056031638fb84c4ea0a8d93f36f7f291','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'match',NULL,NULL,NULL,NULL,NULL,0,'accounts',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','e012f21e-cb8d-495b-a8b5-540515cad48f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be5dbe619dbb755972ac3940f5b300649b06d1618b','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'introduce',NULL,NULL,NULL,NULL,NULL,0,'slack:U05',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','be986842-cbe6-4f50-bbb0-758db1dca430',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be5f0d2b2441b44d9fa6e54922af9d777b7363fea0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'run',NULL,NULL,NULL,NULL,NULL,0,'6f063c8397b9',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','0d971b29-82fe-4c3b-a362-261ef9028e8d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be5f38007c3a68f842d029482ca35bd1c19b6760bb','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'errand',NULL,NULL,NULL,NULL,NULL,0,'draft:ledger:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','d6199d84-c2e7-4e41-a3be-f92d93fc50ab',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('18f6e0be5f3f5772a8aa22507a684438b2c87d33f58ae721','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798872209000,1798872209000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,0,'mark_old:payments:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'weekly-report','d979bb65-1cf8-4c29-bf6a-a982681100e0',NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "wr_accounts" VALUES('email','','dee@example.com','dee','settings');
INSERT INTO "wr_accounts" VALUES('email','','eve@example.com','eve','settings');
INSERT INTO "wr_accounts" VALUES('email','','fay@example.com','fay','settings');
INSERT INTO "wr_accounts" VALUES('email','','gus@example.com','gus','settings');
INSERT INTO "wr_accounts" VALUES('slack','','U07','gus','platform');
INSERT INTO "wr_accounts" VALUES('slack','','U02','bo','platform');
INSERT INTO "wr_accounts" VALUES('slack','','U01','ann','platform');
INSERT INTO "wr_accounts" VALUES('slack','','U03','cy','platform');
INSERT INTO "wr_accounts" VALUES('slack','','U06','fay','platform');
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
INSERT INTO "wr_agenda" VALUES('plan','ledger','','waiting','2026-04-13 08:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('digest','ledger','2026-W15','waiting','2026-04-13 12:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('digest','ledger','2026-W16','waiting','2026-04-20 12:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('draft','gus','2026-W15','running','2026-04-10 19:00:00.000001',0);
INSERT INTO "wr_agenda" VALUES('draft','gus','2026-W16','waiting','2026-04-17 18:30:00.000000',0);
INSERT INTO "wr_agenda" VALUES('mark_old','ann','2026-W15','running','2026-04-10 19:00:00.000001',0);
INSERT INTO "wr_agenda" VALUES('mark_old','cy','2026-W15','running','2026-04-10 19:00:00.000001',0);
INSERT INTO "wr_agenda" VALUES('mark_old','fay','2026-W15','running','2026-04-10 19:00:00.000001',0);
INSERT INTO "wr_agenda" VALUES('review_nudge','bo','2026-04-13','waiting','2026-04-13 10:00:00.000000',0);
INSERT INTO "wr_agenda" VALUES('snooze','cy','2026-W15','waiting','2026-04-13 10:00:00.000000',0);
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
INSERT INTO "wr_awaited" VALUES('60ecddcfc6cc','bo');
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
INSERT INTO "wr_claims" VALUES('cy','269a2c2cc0edb336','finished','1a87c175f271');
INSERT INTO "wr_claims" VALUES('cy','c8f1c0e31a7f93bc','finished','1a87c175f271');
INSERT INTO "wr_claims" VALUES('fay','09ee661445beae7b','finished','60ecddcfc6cc');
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
INSERT INTO "wr_inbox" VALUES(1,'slack:U01:command:85a910fed82421e3f4f97ac755817968','slack:U01','2026-04-10 16:00:00.000022',NULL);
INSERT INTO "wr_inbox" VALUES(2,'slack:U03:command:735bfdc1fa6515967150dc83a662a4d7','slack:U03','2026-04-10 16:00:00.000034',NULL);
INSERT INTO "wr_inbox" VALUES(3,'slack:U06:command:5a71043271d7b75ef1fba8ac1ed91523','slack:U06','2026-04-10 16:00:00.000045',NULL);
INSERT INTO "wr_inbox" VALUES(4,'slack:U03:click:518e66727fabaef9edb14898ecf05733','slack:U03','2026-04-10 16:00:00.000056',NULL);
INSERT INTO "wr_inbox" VALUES(5,'slack:U03:V00000062:7976f999bb07d90d04a4a7e617a1510d','slack:U03','2026-04-10 16:00:00.000057',NULL);
INSERT INTO "wr_inbox" VALUES(6,'slack:U03:click:714011c6793986c6f9e5636f731fc5ff','slack:U03','2026-04-10 16:00:00.000060',NULL);
INSERT INTO "wr_inbox" VALUES(7,'slack:U03:V00000090:636351d726376913ab51b40bcba746a1','slack:U03','2026-04-10 16:00:00.000061',NULL);
INSERT INTO "wr_inbox" VALUES(8,'slack:U03:click:503df0f289d98cd6facdebd75dcd6159','slack:U03','2026-04-10 16:00:00.000064',NULL);
INSERT INTO "wr_inbox" VALUES(9,'slack:U01:click:0bd2aa661e326b42868411efed9d6d82','slack:U01','2026-04-10 16:00:00.000074',NULL);
INSERT INTO "wr_inbox" VALUES(10,'slack:U01:click:fe9a58580159678c3c0b800870107f4d','slack:U01','2026-04-10 16:00:00.000075',NULL);
INSERT INTO "wr_inbox" VALUES(11,'slack:U02:click:e6a8b6a1eb5888d4be9bd9db639dd473','slack:U02','2026-04-10 16:00:00.000076',NULL);
INSERT INTO "wr_inbox" VALUES(12,'slack:U02:V00000156:2767df19db27fc0d3ba5b5c620eba4ef','slack:U02','2026-04-10 16:00:00.000077',NULL);
INSERT INTO "wr_inbox" VALUES(13,'slack:U06:click:7d04037e74dabc74ba4af0d91d900028','slack:U06','2026-04-10 16:00:00.000078',NULL);
INSERT INTO "wr_inbox" VALUES(14,'slack:U06:V00000164:b08e6f77e4e54c3434f3169090355a37','slack:U06','2026-04-10 16:00:00.000079',NULL);
INSERT INTO "wr_inbox" VALUES(15,'slack:U06:click:9197ffd3d2a081d3a37b366b74f99080','slack:U06','2026-04-10 16:00:00.000080',NULL);
INSERT INTO "wr_inbox" VALUES(16,'slack:U06:V00000177:a7606da5fe402c01a69035e27478fcc4','slack:U06','2026-04-10 16:00:00.000081',NULL);
INSERT INTO "wr_inbox" VALUES(17,'slack:U06:click:b004fa55044959778947c64732a6cae4','slack:U06','2026-04-10 16:00:00.000082',NULL);
INSERT INTO "wr_inbox" VALUES(18,'slack:U02:command:9d9ca2264d4c97f2e9bc7594c5503b7a','slack:U02','2026-04-10 16:00:00.000083',NULL);
INSERT INTO "wr_inbox" VALUES(19,'slack:U02:command:2f8486379823295dbabcc14f750d1b3d','slack:U02','2026-04-10 16:00:00.000084',NULL);
INSERT INTO "wr_inbox" VALUES(20,'slack:U05:command:b2ed534dc2811767cb39003e05549aca','slack:U05','2026-04-10 16:00:00.000085','{"text":"","typed":false,"mentions":{}}');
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
INSERT INTO "wr_lines" VALUES('2026-W15','cy',0,'1a87c175f271','lines','code','added payout retries 8ac2f15
added refund limits (pay-1) 3e9163e');
INSERT INTO "wr_lines" VALUES('2026-W15','cy',1,'1a87c175f271','reflection','','retries need a budget before they need a queue.');
INSERT INTO "wr_lines" VALUES('2026-W15','fay',0,'60ecddcfc6cc','lines','code','added tax rounding 3770452');
INSERT INTO "wr_lines" VALUES('2026-W15','fay',1,'60ecddcfc6cc','reflection','','rounding once, at the end, removed the odd cent.');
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
INSERT INTO "wr_parts" VALUES(1,0,'747542a484f146dab2a282a907337da3','2026-04-10 16:00:00.000031','fc8dffd4c18fcfa1','DU01:1798872208.989557');
INSERT INTO "wr_parts" VALUES(2,0,'7ded594f493f47958b5392f62e1d7ef8','2026-04-10 16:00:00.000042','242087a06a24eb5b','DU03:1798872209.018159');
INSERT INTO "wr_parts" VALUES(3,0,'2010a29d143c4b13aa007fa739fad660','2026-04-10 16:00:00.000053','5fa476f96cea277c','DU06:1798872209.043769');
INSERT INTO "wr_parts" VALUES(4,0,'118d830f75b74e53b01ee45a73d9d0cf','2026-04-10 16:00:00.000068','aac1b046d82e89ba','DU02:1798872209.154042');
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
INSERT INTO "wr_people" VALUES('ann','Ann Li','[]',1,'9ce498bb17f91fcc',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000024','slack');
INSERT INTO "wr_people" VALUES('bo','Bo Chen','[]',1,'5fb0bd1164d25a07',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000019','slack');
INSERT INTO "wr_people" VALUES('cy','Cy Park','[]',1,'9d3de88fe3f88899',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000036','slack');
INSERT INTO "wr_people" VALUES('dee','Dee','[]',1,'acb3d4a6541e5ed2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "wr_people" VALUES('eve','Eve','[]',1,'f54978ee33297e92',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "wr_people" VALUES('fay','Fay','[]',1,'f76a9fb64882502f',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000047','slack');
INSERT INTO "wr_people" VALUES('gus','Gus','[]',1,'44da4bd1264ec546',NULL,NULL,NULL,NULL,'UTC',NULL,NULL,0,'2026-04-10 16:00:00.000016',NULL);
CREATE TABLE wr_placements (
	report TEXT NOT NULL, 
	places JSON NOT NULL, 
	CONSTRAINT pk_wr_placements PRIMARY KEY (report), 
	CONSTRAINT fk_wr_placements_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_placements" VALUES('b77e4dc894b0','{"4e14769a71f4": "progress", "c8aea9581dbf": "progress", "1b7a55e05760": "other"}');
INSERT INTO "wr_placements" VALUES('1a87c175f271','{"a81164a61065": "progress", "06e3a04a876a": "progress"}');
INSERT INTO "wr_placements" VALUES('60ecddcfc6cc','{"8f8e3bbf6870": "progress"}');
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
INSERT INTO "wr_posts" VALUES(1,'ann','report:b77e4dc894b0','slack','U01',NULL,2,2,0,'2026-04-10 16:00:00.000033',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(2,'cy','report:1a87c175f271','slack','U03',NULL,7,5,1,'2026-04-10 16:00:00.000044',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(3,'fay','report:60ecddcfc6cc','slack','U06',NULL,5,2,0,'2026-04-10 16:00:00.000055',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(4,'bo','report:1a87c175f271','slack','U02',NULL,3,2,0,'2026-04-10 16:00:00.000070',0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(5,'ann','version:b77e4dc894b0:director','slack','U01',NULL,1,0,0,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(6,'bo','report:60ecddcfc6cc','','',NULL,2,0,1,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "wr_posts" VALUES(7,'bo','report:d75612baf611','slack','U02',NULL,1,0,0,NULL,0,0,0,NULL,NULL,NULL);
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
INSERT INTO "wr_reports" VALUES('b77e4dc894b0','ann','2026-W15','draft',NULL,0,0,'2026-04-10 16:00:00.000029','2026-04-10 16:00:00.000028',NULL,NULL,1,'{"id":"b77e4dc894b0","person":"ann","author_name":"Ann Li","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":1,"revision":0,"mode":{"kind":"rules","reason":"0 of 2 lines reworded; 2 not sent yet"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000028Z","required":true}],"items":[{"id":"4e14769a71f4","kind":"finished","rule_text":"Closed the refund replay vulnerability","model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["f7fc7012bce06efe"],"cited":["f7fc7012bce06efe"],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"c8aea9581dbf","kind":"finished","rule_text":"Cut login p95 from 850 to 320 ms","model_text":null,"author_text":null,"impact":"high","confidence":0.9,"flags":[],"evidence":["6e36178837d4d4f0"],"cited":["6e36178837d4d4f0"],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"1b7a55e05760","kind":"routine","rule_text":"Routine: 1 change to docs","model_text":null,"author_text":null,"impact":"low","confidence":0.9,"flags":[],"evidence":["31c7399e9d0214dd"],"cited":["31c7399e9d0214dd"],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"stage":"finished","field":"other","held":false,"blocker":null,"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000029Z","reflection":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null}');
INSERT INTO "wr_reports" VALUES('1a87c175f271','cy','2026-W15','draft','bo',1,0,'2026-04-10 16:00:00.000040','2026-04-10 16:00:00.000028',NULL,NULL,5,'{"id":"1a87c175f271","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"written","version":5,"revision":1,"mode":{"kind":"rules","reason":"0 of 2 lines reworded; 2 not sent yet"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000028Z","required":true}],"items":[{"id":"a81164a61065","kind":"finished","rule_text":"Added payout retries","model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"06e3a04a876a","kind":"finished","rule_text":"Added refund limits (PAY-1)","model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["269a2c2cc0edb336"],"cited":["269a2c2cc0edb336"],"anchors":["change:cd00efc6428d9145","patch:bb1ca349c76d0698","ticket:PAY-1"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_6.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"269a2c2cc0edb336","source":"code","kind":"commit","ref":"3e9163ecf91e06a4f7cd7fbf90836ea0d7b62924","title":"PAY-1: add refund limits","label":"3e9163e","url":"https://github.com/acme/payments/commit/3e9163ecf91e06a4f7cd7fbf90836ea0d7b62924","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:cd00efc6428d9145","patch:bb1ca349c76d0698"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_8.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000040Z","reflection":"Retries need a budget before they need a queue.","no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[{"by":"bo","name":"Bo Chen","text":"How many times?","at":"2026-04-10T16:00:00.000077Z","revision":1,"rework":true,"item":"06e3a04a876a"}],"hint":null}');
INSERT INTO "wr_reports" VALUES('60ecddcfc6cc','fay','2026-W15','tl_approval','bo',1,0,'2026-04-10 16:00:00.000051','2026-04-10 16:00:00.000028',NULL,NULL,4,'{"id":"60ecddcfc6cc","person":"fay","author_name":"Fay","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"0 of 1 lines reworded; 1 not sent yet"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000028Z","required":true}],"items":[{"id":"8f8e3bbf6870","kind":"finished","rule_text":"Added tax rounding","model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["09ee661445beae7b"],"cited":["09ee661445beae7b"],"anchors":["change:62373d4d71c09321","patch:3e8e1558c8a4a3ec"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"09ee661445beae7b","source":"code","kind":"commit","ref":"37704525fe03d9ecd1a22a89ee56cace5ce18924","title":"feat: add tax rounding","label":"3770452","url":"https://github.com/acme/payments/commit/37704525fe03d9ecd1a22a89ee56cace5ce18924","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Fay","accounts":[{"service":"email","name":"fay@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:62373d4d71c09321","patch:3e8e1558c8a4a3ec"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_11.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000051Z","reflection":"Rounding once, at the end, removed the odd cent.","no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null}');
INSERT INTO "wr_reports" VALUES('d75612baf611','bo','2026-W15','draft',NULL,0,0,NULL,NULL,NULL,NULL,0,'{"id":"d75612baf611","person":"bo","author_name":"Bo Chen","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"draft","body":"pending","version":0,"revision":0,"mode":{"kind":"rules","reason":"no model configured"},"quiet":false,"sources":[],"items":[],"evidence":[],"carried":null,"offered_at":null,"reflection":null,"no_blockers":false,"peers":[],"lead":null,"shared":0,"approved":0,"final_wording":null,"comments":[],"hint":null}');
CREATE TABLE wr_reviewers (
	report TEXT NOT NULL, 
	reviewer TEXT NOT NULL, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_wr_reviewers PRIMARY KEY (report, reviewer), 
	CONSTRAINT fk_wr_reviewers_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_reviewers" VALUES('1a87c175f271','bo','cy');
INSERT INTO "wr_reviewers" VALUES('60ecddcfc6cc','bo','fay');
CREATE TABLE wr_revisions (
	report TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_wr_revisions PRIMARY KEY (report, number), 
	CONSTRAINT fk_wr_revisions_report FOREIGN KEY(report) REFERENCES wr_reports (id) ON DELETE CASCADE
);
INSERT INTO "wr_revisions" VALUES('1a87c175f271',1,'2026-04-10 16:00:00.000064','{"id":"1a87c175f271","person":"cy","author_name":"Cy Park","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"0 of 2 lines reworded; 2 not sent yet"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000028Z","required":true}],"items":[{"id":"a81164a61065","kind":"finished","rule_text":"Added payout retries","model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["c8f1c0e31a7f93bc"],"cited":["c8f1c0e31a7f93bc"],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]},{"id":"06e3a04a876a","kind":"finished","rule_text":"Added refund limits (PAY-1)","model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["269a2c2cc0edb336"],"cited":["269a2c2cc0edb336"],"anchors":["change:cd00efc6428d9145","patch:bb1ca349c76d0698","ticket:PAY-1"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_6.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"269a2c2cc0edb336","source":"code","kind":"commit","ref":"3e9163ecf91e06a4f7cd7fbf90836ea0d7b62924","title":"PAY-1: add refund limits","label":"3e9163e","url":"https://github.com/acme/payments/commit/3e9163ecf91e06a4f7cd7fbf90836ea0d7b62924","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:cd00efc6428d9145","patch:bb1ca349c76d0698"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_8.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000040Z","reflection":"Retries need a budget before they need a queue.","no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null}');
INSERT INTO "wr_revisions" VALUES('60ecddcfc6cc',1,'2026-04-10 16:00:00.000082','{"id":"60ecddcfc6cc","person":"fay","author_name":"Fay","period":{"first_day":"2026-04-06","zone":"UTC"},"language":"en","template":{"name":"engineering","fields":[{"key":"progress","label":{"en":"Key progress","zh":"重点进展"},"takes":["finished"],"min_impact":"medium","max_items":3,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"other","label":{"en":"Also done","zh":"其他完成"},"takes":["finished","routine"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"collaboration","label":{"en":"Collaboration","zh":"协作"},"takes":["collaboration"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"risks","label":{"en":"Risks and blockers","zh":"风险与阻塞"},"takes":["risk"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null},{"key":"plan","label":{"en":"Next week","zh":"下周计划"},"takes":["plan"],"min_impact":"low","max_items":null,"required":false,"limit":null,"unit":"code_points","summary_of":null}],"reflection_in":"progress","blocker_plan_in":"risks","links":true,"rule":null,"warnings":[]},"state":"tl_approval","body":"written","version":4,"revision":1,"mode":{"kind":"rules","reason":"0 of 1 lines reworded; 1 not sent yet"},"quiet":false,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000028Z","required":true}],"items":[{"id":"8f8e3bbf6870","kind":"finished","rule_text":"Added tax rounding","model_text":null,"author_text":null,"impact":"medium","confidence":0.9,"flags":[],"evidence":["09ee661445beae7b"],"cited":["09ee661445beae7b"],"anchors":["change:62373d4d71c09321","patch:3e8e1558c8a4a3ec"],"stage":"finished","field":"progress","held":false,"blocker":null,"since":null,"unshown":[],"context":[]}],"evidence":[{"id":"09ee661445beae7b","source":"code","kind":"commit","ref":"37704525fe03d9ecd1a22a89ee56cace5ce18924","title":"feat: add tax rounding","label":"3770452","url":"https://github.com/acme/payments/commit/37704525fe03d9ecd1a22a89ee56cace5ce18924","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Fay","accounts":[{"service":"email","name":"fay@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:62373d4d71c09321","patch:3e8e1558c8a4a3ec"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_11.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"carried":null,"offered_at":"2026-04-10T16:00:00.000051Z","reflection":"Rounding once, at the end, removed the odd cent.","no_blockers":true,"peers":[],"lead":"bo","shared":1,"approved":0,"final_wording":null,"comments":[],"hint":null}');
CREATE TABLE wr_runs (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	period TEXT NOT NULL, 
	progress TEXT NOT NULL, 
	CONSTRAINT pk_wr_runs PRIMARY KEY (id), 
	CONSTRAINT fk_wr_runs_person FOREIGN KEY(person) REFERENCES wr_people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_wr_runs_person_period UNIQUE (person, period)
);
INSERT INTO "wr_runs" VALUES('6f063c8397b9','dee','2026-W15','running');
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
INSERT INTO "wr_snapshots" VALUES('96fa98c74de63388','2026-04-10 16:00:00.000028','{"status":{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000028Z","required":true},"evidence":[{"id":"f7fc7012bce06efe","source":"code","kind":"commit","ref":"c9aa10388b8bfe125841bc5dd0a744f5820d5831","title":"fix(security): close the refund replay vulnerability","label":"c9aa103","url":"https://github.com/acme/payments/commit/c9aa10388b8bfe125841bc5dd0a744f5820d5831","occurred_at":"2026-04-07T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:b665edd533d4fa85","patch:12b4c194bf720fb7"],"finished_at":"2026-04-07T10:00:00Z","visibility":"team","touched_at":"2026-04-07T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_4.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"6e36178837d4d4f0","source":"code","kind":"commit","ref":"9de78f7775d1137ee68546d3751a313c7c6ef39e","title":"perf: cut login p95 from 850 to 320 ms","label":"9de78f7","url":"https://github.com/acme/payments/commit/9de78f7775d1137ee68546d3751a313c7c6ef39e","occurred_at":"2026-04-08T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:6ec593cb2376fc38","patch:4d4deab606ace6e2"],"finished_at":"2026-04-08T10:00:00Z","visibility":"team","touched_at":"2026-04-08T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_5.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"31c7399e9d0214dd","source":"code","kind":"commit","ref":"eac950517c57ee789f8296d781ccd2ed346e4e7a","title":"docs: fix a typo","label":"eac9505","url":"https://github.com/acme/payments/commit/eac950517c57ee789f8296d781ccd2ed346e4e7a","occurred_at":"2026-04-09T10:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Ann Li","accounts":[{"service":"email","name":"ann@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:75ddaf2bebdbb726","patch:32f432998893e3ef"],"finished_at":"2026-04-09T10:00:00Z","visibility":"team","touched_at":"2026-04-09T10:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["README.md"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"c8f1c0e31a7f93bc","source":"code","kind":"commit","ref":"8ac2f1507133c91757df0286741d42f326ea216e","title":"feat: add payout retries","label":"8ac2f15","url":"https://github.com/acme/payments/commit/8ac2f1507133c91757df0286741d42f326ea216e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:156d1a6485662a02","patch:a799343591cf249d"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_6.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"b1e6784b45053269","source":"code","kind":"commit","ref":"2ba00d73f3f858a483439346f333c3f4cb19e358","title":"feat: add ledger export","label":"2ba00d7","url":"https://github.com/acme/payments/commit/2ba00d73f3f858a483439346f333c3f4cb19e358","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Bo Chen","accounts":[{"service":"email","name":"bo@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:8c39e905312e2de3","patch:273c85b67f0e1da9"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_7.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"269a2c2cc0edb336","source":"code","kind":"commit","ref":"3e9163ecf91e06a4f7cd7fbf90836ea0d7b62924","title":"PAY-1: add refund limits","label":"3e9163e","url":"https://github.com/acme/payments/commit/3e9163ecf91e06a4f7cd7fbf90836ea0d7b62924","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Cy Park","accounts":[{"service":"email","name":"cy@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:cd00efc6428d9145","patch:bb1ca349c76d0698"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_8.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"f84367317b40cba6","source":"code","kind":"commit","ref":"8d5d722c179dc7547ba5684f9e2dafdcbff2a40e","title":"feat: add invoice search","label":"8d5d722","url":"https://github.com/acme/payments/commit/8d5d722c179dc7547ba5684f9e2dafdcbff2a40e","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Dee","accounts":[{"service":"email","name":"dee@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:a164215fd799556f","patch:568edabbda1203d6"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_9.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"56a7cca6df7810da","source":"code","kind":"commit","ref":"28a49d2d751577e70d260549d314da27e621b26f","title":"feat: add receipt printing","label":"28a49d2","url":"https://github.com/acme/payments/commit/28a49d2d751577e70d260549d314da27e621b26f","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Eve","accounts":[{"service":"email","name":"eve@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:83ff102c1e94c0b3","patch:c29fbfc79d0019c8"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_10.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"09ee661445beae7b","source":"code","kind":"commit","ref":"37704525fe03d9ecd1a22a89ee56cace5ce18924","title":"feat: add tax rounding","label":"3770452","url":"https://github.com/acme/payments/commit/37704525fe03d9ecd1a22a89ee56cace5ce18924","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Fay","accounts":[{"service":"email","name":"fay@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:62373d4d71c09321","patch:3e8e1558c8a4a3ec"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_11.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null},{"id":"92ac0cdc62fe9bdc","source":"code","kind":"commit","ref":"610894b84b87756a5b96d664f1c195d4892230be","title":"feat: add balance alerts","label":"610894b","url":"https://github.com/acme/payments/commit/610894b84b87756a5b96d664f1c195d4892230be","occurred_at":"2026-04-10T16:00:00Z","fetched_at":"2026-04-10T16:00:00.000028Z","actors":[{"role":"author","name":"Gus","accounts":[{"service":"email","name":"gus@example.com","host":""}],"bot":false,"unlisted":false}],"anchors":["change:1e09d166d65f0ccf","patch:7523fb4496429268"],"finished_at":"2026-04-10T16:00:00Z","visibility":"team","touched_at":"2026-04-10T16:00:00Z","part_of":null,"branch":"","detail":"","notes":[],"paths":["src/part_12.py"],"size":1,"commits":[],"repeats":false,"undoes":[],"reversals":[],"tracking":null,"statement":null}],"known_accounts":[{"service":"email","name":"fay@example.com","host":""},{"service":"email","name":"eve@example.com","host":""},{"service":"email","name":"cy@example.com","host":""},{"service":"email","name":"gus@example.com","host":""},{"service":"email","name":"bo@example.com","host":""},{"service":"email","name":"dee@example.com","host":""},{"service":"email","name":"ann@example.com","host":""}]}');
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
INSERT INTO "wr_traces" VALUES(1,'b77e4dc894b0','2026-04-10 16:00:00.000029','{"at":"2026-04-10T16:00:00.000029Z","drafted":{"read_seconds":0.032654803000014,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000028Z","required":true}],"rule_seconds":0.018885819999923115,"evidence":3,"lines":3},"call":null}');
INSERT INTO "wr_traces" VALUES(2,'1a87c175f271','2026-04-10 16:00:00.000040','{"at":"2026-04-10T16:00:00.000040Z","drafted":{"read_seconds":0.0014441440000609873,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000028Z","required":true}],"rule_seconds":0.0026503950000460463,"evidence":2,"lines":2},"call":null}');
INSERT INTO "wr_traces" VALUES(3,'60ecddcfc6cc','2026-04-10 16:00:00.000051','{"at":"2026-04-10T16:00:00.000051Z","drafted":{"read_seconds":0.0004980490000434656,"sources":[{"name":"code","state":"ok","cause":null,"fetched_at":"2026-04-10T16:00:00.000028Z","required":true}],"rule_seconds":0.0020279509999454604,"evidence":1,"lines":1},"call":null}');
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
INSERT INTO "wr_transitions" VALUES(1,'b77e4dc894b0',0,NULL,'draft','ann','2026-04-10 16:00:00.000026','asked for');
INSERT INTO "wr_transitions" VALUES(2,'1a87c175f271',0,NULL,'draft','cy','2026-04-10 16:00:00.000038','asked for');
INSERT INTO "wr_transitions" VALUES(3,'60ecddcfc6cc',0,NULL,'draft','fay','2026-04-10 16:00:00.000049','asked for');
INSERT INTO "wr_transitions" VALUES(4,'1a87c175f271',1,'draft','tl_approval','cy','2026-04-10 16:00:00.000064','submitted for review');
INSERT INTO "wr_transitions" VALUES(5,'1a87c175f271',1,'tl_approval','draft','bo','2026-04-10 16:00:00.000077','sent back for rework');
INSERT INTO "wr_transitions" VALUES(6,'60ecddcfc6cc',1,'draft','tl_approval','fay','2026-04-10 16:00:00.000082','submitted for review');
INSERT INTO "wr_transitions" VALUES(7,'d75612baf611',0,NULL,'draft','bo','2026-04-10 16:00:00.000083','asked for');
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
CREATE INDEX workflow_status_created_at_index ON workflow_status (created_at);
CREATE INDEX idx_workflow_topic ON notifications (destination_uuid, topic);
CREATE INDEX "idx_workflow_status_delayed" ON "workflow_status" ("delay_until_epoch_ms") WHERE status = 'DELAYED';
CREATE INDEX "idx_workflow_status_forked_from" ON "workflow_status" ("forked_from") WHERE "forked_from" IS NOT NULL;
CREATE INDEX "idx_workflow_status_parent_workflow_id" ON "workflow_status" ("parent_workflow_id") WHERE "parent_workflow_id" IS NOT NULL;
CREATE UNIQUE INDEX "uq_workflow_status_dedup_id" ON "workflow_status" ("queue_name", "deduplication_id") WHERE "deduplication_id" IS NOT NULL;
CREATE INDEX "idx_workflow_status_pending" ON "workflow_status" ("created_at") WHERE "status" = 'PENDING';
CREATE INDEX "idx_workflow_status_failed" ON "workflow_status" ("status", "created_at") WHERE "status" IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED');
CREATE INDEX "idx_workflow_status_rate_limited" ON "workflow_status" ("queue_name", "started_at_epoch_ms") WHERE "rate_limited" = TRUE;
CREATE INDEX "idx_workflow_status_completed_at" ON "workflow_status" ("completed_at") WHERE "completed_at" IS NOT NULL;
CREATE INDEX "idx_workflow_status_started_at" ON "workflow_status" ("started_at_epoch_ms") WHERE "started_at_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_workflow_status_schedule_name" ON "workflow_status" ("schedule_name") WHERE "schedule_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_owner_version"
    ON application_versions ("application_name", "version_name")
    WHERE "application_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_unclaimed_version"
    ON application_versions ("version_name")
    WHERE "application_name" IS NULL;
CREATE INDEX idx_workflow_input_retention
    ON workflow_input (retention_timestamp);
CREATE INDEX idx_workflow_output_retention
    ON workflow_output (retention_timestamp);
CREATE INDEX idx_operation_outputs_retention
    ON operation_outputs (retention_timestamp);
CREATE INDEX "idx_workflow_status_in_flight_v2" ON "workflow_status" ("queue_name", "status", "priority", "created_at", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING');
CREATE INDEX "idx_workflow_status_partition_dequeue_v3" ON "workflow_status" ("queue_name", "status", "queue_partition_key", "priority", "created_at", "workflow_uuid", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING') AND "queue_partition_key" IS NOT NULL;
CREATE INDEX "idx_operation_outputs_completed_at_function_name_v2" ON "operation_outputs" ("completed_at_epoch_ms", "function_name", "application_name");
CREATE INDEX "idx_application_versions_timestamp" ON "application_versions" ("version_timestamp" DESC);
CREATE INDEX "idx_application_versions_owner_timestamp" ON "application_versions" ("application_name", "version_timestamp" DESC);
CREATE INDEX "idx_workflow_status_suspended" ON "workflow_status" ("delay_until_epoch_ms") WHERE "status" = 'SUSPENDED';
CREATE INDEX "idx_workflow_status_deadline_v2" ON "workflow_status" ("workflow_deadline_epoch_ms") WHERE "status" IN ('ENQUEUED', 'PENDING', 'DELAYED', 'SUSPENDED') AND "workflow_deadline_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_external_objects_store_created_at" ON "external_objects" ("store_id", "created_at");
CREATE INDEX "idx_workflow_status_archive_pending" ON "workflow_status" ("application_name", "completed_at", "workflow_uuid") WHERE "archive_pending" IS TRUE;
CREATE INDEX "idx_workflow_status_object" ON "workflow_status" ("object_name", "created_at", "application_name") WHERE "object_name" IS NOT NULL;
CREATE INDEX "idx_workflow_status_object_id" ON "workflow_status" ("object_id", "created_at", "application_name") WHERE "object_id" IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('wr_posts',7);
COMMIT;
