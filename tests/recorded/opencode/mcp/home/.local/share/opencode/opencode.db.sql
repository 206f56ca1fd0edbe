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
insert into project values ('global', '/', NULL, NULL, NULL, NULL, NULL, 1798229564671, 1798229570234, NULL, '[]', NULL);
CREATE TABLE `message` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_message_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
insert into message values ('msg_2aed5a167001dTF7BIQSZayvQW', 'ses_d512a6018ffepn2Awc3G6SbFpF', 1798229565799, 1798229567819, '{"role":"user","time":{"created":1798229565799},"agent":"build","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2aed5a8b6001J85AOfgUQFto5f', 'ses_d512a6018ffepn2Awc3G6SbFpF', 1798229567670, 1798229568689, '{"parentID":"msg_2aed5a167001dTF7BIQSZayvQW","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0110955,"tokens":{"total":7370,"input":1110,"output":232,"reasoning":0,"cache":{"write":718,"read":5310}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229567670,"completed":1798229568688},"finish":"stop"}');
insert into message values ('msg_2aed5b5f2001j2rHvWqEN9Eacl', 'ses_d512a4a70ffeucMdLtDYxQ8Dwa', 1798229571058, 1798229577516, '{"role":"user","time":{"created":1798229571058},"agent":"build","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2aed5bc68001DSftNgg59cqSo7', 'ses_d512a4a70ffeucMdLtDYxQ8Dwa', 1798229572712, 1798229577157, '{"parentID":"msg_2aed5b5f2001j2rHvWqEN9Eacl","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0122832,"tokens":{"total":8238,"input":1312,"output":250,"reasoning":0,"cache":{"write":752,"read":5924}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229572712,"completed":1798229577155},"finish":"tool-calls"}');
insert into message values ('msg_2aed5cdcb0010X3NxbSArfrjwM', 'ses_d512a4a70ffeucMdLtDYxQ8Dwa', 1798229577163, 1798229577302, '{"parentID":"msg_2aed5b5f2001j2rHvWqEN9Eacl","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.01298205,"tokens":{"total":8679,"input":1413,"output":266,"reasoning":0,"cache":{"write":769,"read":6231}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229577163,"completed":1798229577301},"finish":"stop"}');
CREATE TABLE `part` (
          `id` text PRIMARY KEY,
          `message_id` text NOT NULL,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_part_message_id_message_id_fk` FOREIGN KEY (`message_id`) REFERENCES `message`(`id`) ON DELETE CASCADE
        );
insert into part values ('prt_2aed5a173001O8qCPBqmJIoAUg', 'msg_2aed5a167001dTF7BIQSZayvQW', 'ses_d512a6018ffepn2Awc3G6SbFpF', 1798229565821, 1798229565826, '{"type":"text","text":"Where are the quinces?"}');
insert into part values ('prt_2aed5aca20010sgMbey2IU9h2P', 'msg_2aed5a8b6001J85AOfgUQFto5f', 'ses_d512a6018ffepn2Awc3G6SbFpF', 1798229568674, 1798229568676, '{"type":"step-start"}');
insert into part values ('prt_2aed5aca50010zkn9PuNcmK8Hd', 'msg_2aed5a8b6001J85AOfgUQFto5f', 'ses_d512a6018ffepn2Awc3G6SbFpF', 1798229568677, 1798229568681, '{"type":"text","text":"The quinces are in aisle seventeen.","time":{"start":1798229568677,"end":1798229568680}}');
insert into part values ('prt_2aed5acab001hOvXK3sQPYWgvG', 'msg_2aed5a8b6001J85AOfgUQFto5f', 'ses_d512a6018ffepn2Awc3G6SbFpF', 1798229568683, 1798229568684, '{"reason":"stop","type":"step-finish","tokens":{"total":7370,"input":1110,"output":232,"reasoning":0,"cache":{"write":718,"read":5310}},"cost":0.0110955}');
insert into part values ('prt_2aed5b5fa0013TZy0inrQR7fBS', 'msg_2aed5b5f2001j2rHvWqEN9Eacl', 'ses_d512a4a70ffeucMdLtDYxQ8Dwa', 1798229571074, 1798229571077, '{"type":"text","text":"Search your history for that fruit."}');
insert into part values ('prt_2aed5ca8f00114KWqrtzGR2Eat', 'msg_2aed5bc68001DSftNgg59cqSo7', 'ses_d512a4a70ffeucMdLtDYxQ8Dwa', 1798229576335, 1798229576337, '{"type":"step-start"}');
insert into part values ('prt_2aed5ca97001jOKT3H3xllNTMf', 'msg_2aed5bc68001DSftNgg59cqSo7', 'ses_d512a4a70ffeucMdLtDYxQ8Dwa', 1798229576343, 1798229577130, '{"type":"tool","tool":"sessionette_history_search","callID":"toolu_01ffdb3e82f1cb49efa4472a37","state":{"status":"completed","input":{"query":"quinces"},"output":"{\"notice\":\"This is quoted history, from a past session. [removed]\",\"query\":\"quinces\",\"plan\":{\"terms\":[\"quinces\"],\"required\":[],\"fragments\":[],\"excluded_terms\":[],\"filters\":{},\"excluded_filters\":{},\"mode\":\"text\",\"stage\":2},\"total\":2,\"searched\":{\"opencode\":2},\"corrections\":{},\"cut\":0,\"capped\":false,\"sampled\":false,\"not_embedded\":0,\"facets\":{},\"results\":[{\"session_id\":\"ses_d512a6018ffepn2Awc3G6SbFpF\",\"title\":\"Note 1 on the work so far.\",\"source\":\"opencode\",\"host\":\"some-host\",\"workspace\":\"shop\",\"model\":\"claude-sonnet-4-6\",\"cwd\":\"/projects/shop\",\"started_at\":\"2026-12-25T20:12:45.799Z\",\"ended_at\":\"2026-12-25T20:12:47.670Z\",\"prompt_count\":1,\"tool_call_count\":0,\"resume_command\":\"cd /projects/shop && opencode --session ses_d512a6018ffepn2Awc3G6SbFpF\",\"path\":\"/home/someone/.local/share/opencode/opencode.db\",\"prompts_only\":false,\"notes\":{},\"score\":1.071,\"hit_count\":2,\"hits\":[{\"session_id\":\"ses_d512a6018ffepn2Awc3G6SbFpF\",\"seq\":10,\"kind\":\"prompt\",\"timestamp\":\"2026-12-25T20:12:45.799Z\",\"path\":\"/home/someone/.local/share/opencode/opencode.db\",\"field\":\"text\",\"excerpt\":\"Where are the quinces?\",\"highlights\":[[14,21]],\"by_meaning\":false},{\"session_id\":\"ses_d512a6018ffepn2Awc3G6SbFpF\",\"seq\":20,\"kind\":\"reply\",\"timestamp\":\"2026-12-25T20:12:47.670Z\",\"path\":\"/home/someone/.local/share/opencode/opencode.db\",\"field\":\"text\",\"excerpt\":\"The quinces are in aisle seventeen.\",\"highlights\":[[4,11]],\"by_meaning\":false}]},{\"session_id\":\"ses_d512a4a70ffeucMdLtDYxQ8Dwa\",\"title\":\"Note 2 on the work so far.\",\"source\":\"opencode\",\"host\":\"some-host\",\"workspace\":\"shop\",\"cwd\":\"/projects/shop\",\"started_at\":\"2026-12-25T20:12:51.058Z\",\"ended_at\":\"2026-12-25T20:12:56.363Z\",\"prompt_count\":1,\"tool_call_count\":1,\"resume_command\":\"cd /projects/shop && opencode --session ses_d512a4a70ffeucMdLtDYxQ8Dwa\",\"path\":\"/home/someone/.local/share/opencode/opencode.db\",\"prompts_only\":false,\"notes\":{},\"score\":0.364,\"hit_count\":1,\"hits\":[{\"session_id\":\"ses_d512a4a70ffeucMdLtDYxQ8Dwa\",\"seq\":20,\"kind\":\"tool_call\",\"tool\":\"sessionette_history_search\",\"timestamp\":\"2026-12-25T20:12:56.363Z\",\"path\":\"/home/someone/.local/share/opencode/opencode.db\",\"field\":\"input_text\",\"excerpt\":\"quinces\",\"highlights\":[[0,7]],\"by_meaning\":false}]}],\"next\":null}","metadata":{"truncated":false},"title":"","time":{"start":1798229576363,"end":1798229577128}}}');
insert into part values ('prt_2aed5cdb0001DewSWLdJJrQP9O', 'msg_2aed5bc68001DSftNgg59cqSo7', 'ses_d512a4a70ffeucMdLtDYxQ8Dwa', 1798229577136, 1798229577140, '{"reason":"tool-calls","type":"step-finish","tokens":{"total":8238,"input":1312,"output":250,"reasoning":0,"cache":{"write":752,"read":5924}},"cost":0.0122832}');
insert into part values ('prt_2aed5ce1f0013Yo9084iSNq35O', 'msg_2aed5cdcb0010X3NxbSArfrjwM', 'ses_d512a4a70ffeucMdLtDYxQ8Dwa', 1798229577247, 1798229577249, '{"type":"step-start"}');
insert into part values ('prt_2aed5ce25001o0ROrXoN4DlFAP', 'msg_2aed5cdcb0010X3NxbSArfrjwM', 'ses_d512a4a70ffeucMdLtDYxQ8Dwa', 1798229577253, 1798229577279, '{"type":"text","text":"I looked it up.","time":{"start":1798229577253,"end":1798229577276}}');
insert into part values ('prt_2aed5ce47001TBWWGw1YWYpsLX', 'msg_2aed5cdcb0010X3NxbSArfrjwM', 'ses_d512a4a70ffeucMdLtDYxQ8Dwa', 1798229577287, 1798229577289, '{"reason":"stop","type":"step-finish","tokens":{"total":8679,"input":1413,"output":266,"reasoning":0,"cache":{"write":769,"read":6231}},"cost":0.01298205}');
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
insert into session values ('ses_d512a6018ffepn2Awc3G6SbFpF', 'global', NULL, NULL, 'clever-harbor', '/projects/shop', 'projects/shop', 'Note 1 on the work so far.', '1.19.5', NULL, 0, 0, 0, NULL, NULL, 0.0110955, 1110, 232, 0, 5310, 718, NULL, '[{"permission":"question","pattern":"*","action":"deny"},{"permission":"plan_enter","pattern":"*","action":"deny"},{"permission":"plan_exit","pattern":"*","action":"deny"}]', 'build', '{"id":"claude-sonnet-4-6","providerID":"anthropic","variant":"default"}', 1798229565416, 1798229568712, NULL, NULL);
insert into session values ('ses_d512a4a70ffeucMdLtDYxQ8Dwa', 'global', NULL, NULL, 'clever-moon', '/projects/shop', 'projects/shop', 'Note 2 on the work so far.', '1.19.5', NULL, 0, 0, 0, NULL, NULL, 0.02526525, 2725, 516, 0, 12155, 1521, NULL, '[{"permission":"question","pattern":"*","action":"deny"},{"permission":"plan_enter","pattern":"*","action":"deny"},{"permission":"plan_exit","pattern":"*","action":"deny"}]', 'build', '{"id":"claude-sonnet-4-6","providerID":"anthropic","variant":"default"}', 1798229570959, 1798229577401, NULL, NULL);
