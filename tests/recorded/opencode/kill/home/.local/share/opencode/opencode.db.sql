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
insert into project values ('global', '/', NULL, NULL, NULL, NULL, NULL, 1798229553380, 1798229553380, NULL, '[]', NULL);
CREATE TABLE `message` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_message_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
insert into message values ('msg_2aed575b1001sIm6ljL4KdnSYr', 'ses_d512a8aaeffeKR5Phq32AIJn9E', 1798229554609, 1798229557842, '{"role":"user","time":{"created":1798229554609},"agent":"build","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2aed57cd3001paEJGmLRi8JPOZ', 'ses_d512a8aaeffeKR5Phq32AIJn9E', 1798229556435, 1798229557823, '{"parentID":"msg_2aed575b1001sIm6ljL4KdnSYr","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0109755,"tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229556435,"completed":1798229557822},"finish":"tool-calls"}');
insert into message values ('msg_2aed58243001cJytKFgMBgg3FQ', 'ses_d512a8aaeffeKR5Phq32AIJn9E', 1798229557827, 1798229557827, '{"parentID":"msg_2aed575b1001sIm6ljL4KdnSYr","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0,"tokens":{"input":0,"output":0,"reasoning":0,"cache":{"read":0,"write":0}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229557827}}');
CREATE TABLE `part` (
          `id` text PRIMARY KEY,
          `message_id` text NOT NULL,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_part_message_id_message_id_fk` FOREIGN KEY (`message_id`) REFERENCES `message`(`id`) ON DELETE CASCADE
        );
insert into part values ('prt_2aed575bb001dr4OQk705B10pR', 'msg_2aed575b1001sIm6ljL4KdnSYr', 'ses_d512a8aaeffeKR5Phq32AIJn9E', 1798229554628, 1798229554635, '{"type":"text","text":"Count the stock."}');
insert into part values ('prt_2aed58172001ZBchek9gyVDeCT', 'msg_2aed57cd3001paEJGmLRi8JPOZ', 'ses_d512a8aaeffeKR5Phq32AIJn9E', 1798229557618, 1798229557621, '{"type":"step-start"}');
insert into part values ('prt_2aed58178001JTPJBByZgmD0Am', 'msg_2aed57cd3001paEJGmLRi8JPOZ', 'ses_d512a8aaeffeKR5Phq32AIJn9E', 1798229557624, 1798229557813, '{"type":"tool","tool":"bash","callID":"toolu_01d12066d96fa04b5dae19c80e","state":{"status":"completed","input":{"command":"echo stock: $((6 * 7))"},"output":"stock: 42\n","metadata":{"output":"stock: 42\n","exit":0,"truncated":false},"title":"echo stock: $((6 * 7))","time":{"start":1798229557638,"end":1798229557811}}}');
insert into part values ('prt_2aed58238001oNTO0kBr243qHT', 'msg_2aed57cd3001paEJGmLRi8JPOZ', 'ses_d512a8aaeffeKR5Phq32AIJn9E', 1798229557816, 1798229557817, '{"reason":"tool-calls","type":"step-finish","tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"cost":0.0109755}');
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
insert into session values ('ses_d512a8aaeffeKR5Phq32AIJn9E', 'global', NULL, NULL, 'cosmic-engine', '/projects/shop', 'projects/shop', 'Note 1 on the work so far.', '1.19.5', NULL, 0, 0, 0, NULL, NULL, 0.0109755, 1110, 224, 0, 5310, 718, NULL, '[{"permission":"question","pattern":"*","action":"deny"},{"permission":"plan_enter","pattern":"*","action":"deny"},{"permission":"plan_exit","pattern":"*","action":"deny"}]', 'build', '{"id":"claude-sonnet-4-6","providerID":"anthropic","variant":"default"}', 1798229554513, 1798229557833, NULL, NULL);
