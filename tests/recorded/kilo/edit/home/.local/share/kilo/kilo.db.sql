CREATE TABLE `project` (
          `id` text PRIMARY KEY,
          `worktree` text NOT NULL,
          `vcs` text,
          `name` text,
          `icon_url` text,
          `icon_url_override` text,
          `icon_color` text,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `time_initialized` integer,
          `sandboxes` text NOT NULL,
          `commands` text
        );
insert into project values ('global', '/', NULL, NULL, NULL, NULL, NULL, 1798675647582, 1798675647582, NULL, '[]', NULL);
CREATE TABLE `message` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_message_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
insert into message values ('msg_2c96cba5300183Lr3wBupDW3MO', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675675731, 1798675683509, '{"role":"user","time":{"created":1798675675731},"agent":"code","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2c96cca99001iu9n2ypoY9Mtco', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675679898, 1798675681988, '{"parentID":"msg_2c96cba5300183Lr3wBupDW3MO","role":"assistant","mode":"code","agent":"code","path":{"cwd":"/projects/shop","root":"/"},"cost":0.01032165,"tokens":{"total":6924,"input":1009,"output":211,"reasoning":0,"cache":{"write":701,"read":5003}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798675679898,"completed":1798675681985},"finish":"tool-calls"}');
insert into message values ('msg_2c96cd2d40013SfKEv0z6dQTG4', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675682004, 1798675683161, '{"parentID":"msg_2c96cba5300183Lr3wBupDW3MO","role":"assistant","mode":"code","agent":"code","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0109755,"tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798675682004,"completed":1798675683150},"finish":"tool-calls"}');
insert into message values ('msg_2c96cd89f001vkqykWBCYLEuNe', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675683487, 1798675684135, '{"parentID":"msg_2c96cba5300183Lr3wBupDW3MO","role":"assistant","mode":"code","agent":"code","path":{"cwd":"/projects/shop","root":"/"},"cost":0.01168935,"tokens":{"total":7804,"input":1211,"output":241,"reasoning":0,"cache":{"write":735,"read":5617}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798675683487,"completed":1798675684133},"finish":"stop"}');
CREATE TABLE `part` (
          `id` text PRIMARY KEY,
          `message_id` text NOT NULL,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_part_message_id_message_id_fk` FOREIGN KEY (`message_id`) REFERENCES `message`(`id`) ON DELETE CASCADE
        );
insert into part values ('prt_2c96cbc49001miiDfKB9dfyuwH', 'msg_2c96cba5300183Lr3wBupDW3MO', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675676254, 1798675676269, '{"type":"text","text":"Raise the price of pears."}');
insert into part values ('prt_2c96cd14a001ey5V9IEuqCctZx', 'msg_2c96cca99001iu9n2ypoY9Mtco', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675681611, 1798675681632, '{"type":"step-start","time":{"start":1798675681201}}');
insert into part values ('prt_2c96cd163001KMKyMi1vlySkbv', 'msg_2c96cca99001iu9n2ypoY9Mtco', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675681635, 1798675681705, '{"type":"tool","tool":"read","callID":"toolu_01731706e4b4674fc68bb0cf49","state":{"status":"completed","input":{"filePath":"/projects/shop/prices.txt"},"output":"<path>/projects/shop/prices.txt</path>\n<type>file</type>\n<content>\n1: apples 3\n2: pears 4\n\n(End of file - total 2 lines)\n</content>","metadata":{"preview":"apples 3\npears 4","truncated":false,"loaded":[],"display":{"type":"file","path":"/projects/shop/prices.txt","text":"apples 3\npears 4","lineStart":1,"lineEnd":2,"totalLines":2,"truncated":false},"approval":{"source":"global","rule":{"permission":"*","pattern":"*","action":"allow"}}},"title":"projects/shop/prices.txt","time":{"start":1798675681662,"end":1798675681698}}}');
insert into part values ('prt_2c96cd2960014rA9Fkoi3zT4h0', 'msg_2c96cca99001iu9n2ypoY9Mtco', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675681942, 1798675681953, '{"reason":"tool-calls","type":"step-finish","time":{"start":1798675681201,"end":1798675681935,"elapsed":734},"metrics":{"generation":287.4659400544959,"source":"computed"},"tokens":{"total":6924,"input":1009,"output":211,"reasoning":0,"cache":{"write":701,"read":5003}},"cost":0.01032165}');
insert into part values ('prt_2c96cd6120014Gp2RvIwa7jtup', 'msg_2c96cd2d40013SfKEv0z6dQTG4', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675682834, 1798675682835, '{"type":"step-start","time":{"start":1798675682423}}');
insert into part values ('prt_2c96cd62200168MNkIn6DSQRkh', 'msg_2c96cd2d40013SfKEv0z6dQTG4', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675682850, 1798675682926, '{"type":"tool","tool":"edit","callID":"toolu_013f356bc6a75f4cbd979aad45","state":{"status":"completed","input":{"filePath":"/projects/shop/prices.txt","oldString":"pears 4","newString":"pears 5"},"output":"Edit applied successfully.","metadata":{"diagnostics":{},"diff":"Index: /projects/shop/prices.txt\n===================================================================\n--- /projects/shop/prices.txt\n+++ /projects/shop/prices.txt\n@@ -1,2 +1,2 @@\n apples 3\n-pears 4\n+pears 5\n","filediff":{"file":"/projects/shop/prices.txt","patch":"Index: /projects/shop/prices.txt\n===================================================================\n--- /projects/shop/prices.txt\n+++ /projects/shop/prices.txt\n@@ -1,2 +1,2 @@\n apples 3\n-pears 4\n+pears 5\n","additions":1,"deletions":1},"truncated":false,"approval":{"source":"global","rule":{"permission":"*","pattern":"*","action":"allow"}}},"title":"projects/shop/prices.txt","time":{"start":1798675682882,"end":1798675682918}}}');
insert into part values ('prt_2c96cd71f001hkD3Pk0V9iQq2P', 'msg_2c96cd2d40013SfKEv0z6dQTG4', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675683103, 1798675683115, '{"reason":"tool-calls","type":"step-finish","time":{"start":1798675682423,"end":1798675683101,"elapsed":678},"metrics":{"generation":330.3834808259587,"source":"computed"},"tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"cost":0.0109755}');
insert into part values ('prt_2c96cda9a001J3mrw4ufOdNjx6', 'msg_2c96cd89f001vkqykWBCYLEuNe', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675683995, 1798675684006, '{"type":"step-start","time":{"start":1798675683889}}');
insert into part values ('prt_2c96cdab0001DjJ3F3yVdIo5d4', 'msg_2c96cd89f001vkqykWBCYLEuNe', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675684016, 1798675684041, '{"type":"text","text":"Pears now cost 5.","time":{"start":1798675684016,"end":1798675684037}}');
insert into part values ('prt_2c96cdaf6001jO1H4n27bkLYH0', 'msg_2c96cd89f001vkqykWBCYLEuNe', 'ses_d36939751ffeJwRSpD0x5PAUhB', 1798675684086, 1798675684098, '{"reason":"stop","type":"step-finish","time":{"start":1798675683889,"end":1798675684085,"elapsed":195},"metrics":{"generation":1235.8974358974358,"source":"computed"},"tokens":{"total":7804,"input":1211,"output":241,"reasoning":0,"cache":{"write":735,"read":5617}},"cost":0.01168935}');
CREATE TABLE `session_message` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `type` text NOT NULL,
          `seq` integer,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_session_message_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
CREATE TABLE `session` (
          `id` text PRIMARY KEY,
          `project_id` text NOT NULL,
          `workspace_id` text,
          `parent_id` text,
          `slug` text NOT NULL,
          `directory` text NOT NULL,
          `path` text,
          `title` text NOT NULL,
          `version` text NOT NULL,
          `share_url` text,
          `summary_additions` integer,
          `summary_deletions` integer,
          `summary_files` integer,
          `summary_diffs` text,
          `metadata` text,
          `cost` real DEFAULT 0 NOT NULL,
          `tokens_input` integer DEFAULT 0 NOT NULL,
          `tokens_output` integer DEFAULT 0 NOT NULL,
          `tokens_reasoning` integer DEFAULT 0 NOT NULL,
          `tokens_cache_read` integer DEFAULT 0 NOT NULL,
          `tokens_cache_write` integer DEFAULT 0 NOT NULL,
          `revert` text,
          `permission` text,
          `agent` text,
          `model` text,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `time_compacting` integer,
          `time_archived` integer,
          CONSTRAINT `fk_session_project_id_project_id_fk` FOREIGN KEY (`project_id`) REFERENCES `project`(`id`) ON DELETE CASCADE
        );
insert into session values ('ses_d36939751ffeJwRSpD0x5PAUhB', 'global', NULL, NULL, 'kind-orchid', '/projects/shop', 'projects/shop', 'New session - 2026-12-31T00:07:34.831Z', '7.7.7', NULL, 0, 0, 0, NULL, NULL, 0.0329865, 3330, 676, 0, 15930, 2154, NULL, '[{"permission":"question","pattern":"*","action":"deny"},{"permission":"suggest","pattern":"*","action":"deny"},{"permission":"plan_enter","pattern":"*","action":"deny"},{"permission":"plan_exit","pattern":"*","action":"deny"}]', 'code', '{"id":"claude-sonnet-4-6","providerID":"anthropic","variant":"default"}', 1798675654831, 1798675683467, NULL, NULL);
