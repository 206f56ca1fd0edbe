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
insert into project values ('global', '/', NULL, NULL, NULL, NULL, NULL, 1798229469224, 1798229469224, NULL, '[]', NULL);
CREATE TABLE `message` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_message_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
insert into message values ('msg_2aed42bc6001FFIoPq6RfunnlI', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229470150, 1798229472798, '{"role":"user","time":{"created":1798229470150},"agent":"build","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2aed43196001DmFVvCE5uLMIgO', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229471638, 1798229472680, '{"parentID":"msg_2aed42bc6001FFIoPq6RfunnlI","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0109755,"tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229471638,"completed":1798229472679},"finish":"tool-calls"}');
insert into message values ('msg_2aed435ae001udhKGT2sRAMbhl', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229472686, 1798229472788, '{"parentID":"msg_2aed42bc6001FFIoPq6RfunnlI","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.01162935,"tokens":{"total":7800,"input":1211,"output":237,"reasoning":0,"cache":{"write":735,"read":5617}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229472686,"completed":1798229472787},"finish":"tool-calls"}');
insert into message values ('msg_2aed43616001lXX5c2pX0YYIJQ', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229472790, 1798229472858, '{"parentID":"msg_2aed42bc6001FFIoPq6RfunnlI","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0123432,"tokens":{"total":8242,"input":1312,"output":254,"reasoning":0,"cache":{"write":752,"read":5924}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229472790,"completed":1798229472849},"finish":"stop"}');
CREATE TABLE `part` (
          `id` text PRIMARY KEY,
          `message_id` text NOT NULL,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_part_message_id_message_id_fk` FOREIGN KEY (`message_id`) REFERENCES `message`(`id`) ON DELETE CASCADE
        );
insert into part values ('prt_2aed42bd60016eXveNj3UZ6wux', 'msg_2aed42bc6001FFIoPq6RfunnlI', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229470176, 1798229470180, '{"type":"text","text":"Raise the price of pears."}');
insert into part values ('prt_2aed4355a0016tIx65tUZUdZhi', 'msg_2aed43196001DmFVvCE5uLMIgO', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229472602, 1798229472605, '{"type":"step-start"}');
insert into part values ('prt_2aed4355f001jXDb6zTXwMtOes', 'msg_2aed43196001DmFVvCE5uLMIgO', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229472607, 1798229472668, '{"type":"tool","tool":"read","callID":"toolu_01eb3ae320ff1b4bc4b7f85e9f","state":{"status":"completed","input":{"filePath":"/projects/shop/prices.txt"},"output":"<path>/projects/shop/prices.txt</path>\n<type>file</type>\n<content>\n1: apples 3\n2: pears 4\n\n(End of file - total 2 lines)\n</content>","metadata":{"preview":"apples 3\npears 4","truncated":false,"loaded":[],"display":{"type":"file","path":"/projects/shop/prices.txt","text":"apples 3\npears 4","lineStart":1,"lineEnd":2,"totalLines":2,"truncated":false}},"title":"projects/shop/prices.txt","time":{"start":1798229472626,"end":1798229472666}}}');
insert into part values ('prt_2aed435a0001ljB3l1dzW4u1BP', 'msg_2aed43196001DmFVvCE5uLMIgO', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229472672, 1798229472673, '{"reason":"tool-calls","type":"step-finish","tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"cost":0.0109755}');
insert into part values ('prt_2aed435e5001qR01eiN8aJPjBy', 'msg_2aed435ae001udhKGT2sRAMbhl', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229472741, 1798229472743, '{"type":"step-start"}');
insert into part values ('prt_2aed435e8001SBLDJJiJAjelCn', 'msg_2aed435ae001udhKGT2sRAMbhl', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229472744, 1798229472781, '{"type":"tool","tool":"edit","callID":"toolu_01cf12bafaffe14243aacb40dc","state":{"status":"completed","input":{"filePath":"/projects/shop/prices.txt","oldString":"pears 4","newString":"pears 5"},"output":"Edit applied successfully.","metadata":{"diagnostics":{},"diff":"Index: /projects/shop/prices.txt\n===================================================================\n--- /projects/shop/prices.txt\n+++ /projects/shop/prices.txt\n@@ -1,2 +1,2 @@\n apples 3\n-pears 4\n+pears 5\n","filediff":{"file":"/projects/shop/prices.txt","patch":"Index: /projects/shop/prices.txt\n===================================================================\n--- /projects/shop/prices.txt\n+++ /projects/shop/prices.txt\n@@ -1,2 +1,2 @@\n apples 3\n-pears 4\n+pears 5\n","additions":1,"deletions":1},"truncated":false},"title":"projects/shop/prices.txt","time":{"start":1798229472752,"end":1798229472779}}}');
insert into part values ('prt_2aed4360f001aokeKt0yyF2EMQ', 'msg_2aed435ae001udhKGT2sRAMbhl', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229472783, 1798229472784, '{"reason":"tool-calls","type":"step-finish","tokens":{"total":7800,"input":1211,"output":237,"reasoning":0,"cache":{"write":735,"read":5617}},"cost":0.01162935}');
insert into part values ('prt_2aed4363b001HmJ27Ibz61dykb', 'msg_2aed43616001lXX5c2pX0YYIJQ', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229472827, 1798229472829, '{"type":"step-start"}');
insert into part values ('prt_2aed4363e0010u7j0gRvCxuS61', 'msg_2aed43616001lXX5c2pX0YYIJQ', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229472830, 1798229472834, '{"type":"text","text":"Pears now cost 5.","time":{"start":1798229472830,"end":1798229472833}}');
insert into part values ('prt_2aed43644001iDS3E3fsQHyodY', 'msg_2aed43616001lXX5c2pX0YYIJQ', 'ses_d512bd484ffeYPbiVeTjexmk68', 1798229472836, 1798229472837, '{"reason":"stop","type":"step-finish","tokens":{"total":8242,"input":1312,"output":254,"reasoning":0,"cache":{"write":752,"read":5924}},"cost":0.0123432}');
CREATE TABLE `session_message` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `type` text NOT NULL,
          `seq` integer NOT NULL,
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
insert into session values ('ses_d512bd484ffeYPbiVeTjexmk68', 'global', NULL, NULL, 'mighty-orchid', '/projects/shop', 'projects/shop', 'Note 1 on the work so far.', '1.19.5', NULL, 0, 0, 0, NULL, NULL, 0.03494805, 3633, 715, 0, 16851, 2205, NULL, '[{"permission":"question","pattern":"*","action":"deny"},{"permission":"plan_enter","pattern":"*","action":"deny"},{"permission":"plan_exit","pattern":"*","action":"deny"}]', 'build', '{"id":"claude-sonnet-4-6","providerID":"anthropic","variant":"default"}', 1798229470075, 1798229472884, NULL, NULL);
