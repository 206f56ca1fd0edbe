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
insert into project values ('global', '/', NULL, NULL, NULL, NULL, NULL, 1798229461013, 1798229461013, NULL, '[]', NULL);
CREATE TABLE `message` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_message_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
insert into message values ('msg_2aed40bd30014u7SF46evC6aX5', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229461971, 1798229465283, '{"role":"user","time":{"created":1798229461971},"agent":"build","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2aed412b7001QBJfxAoSQ218hG', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229463735, 1798229465137, '{"parentID":"msg_2aed40bd30014u7SF46evC6aX5","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0109755,"tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229463735,"completed":1798229465132},"finish":"tool-calls"}');
insert into message values ('msg_2aed41839001p7epu37K5gmhkO', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229465145, 1798229465262, '{"parentID":"msg_2aed40bd30014u7SF46evC6aX5","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.01162935,"tokens":{"total":7800,"input":1211,"output":237,"reasoning":0,"cache":{"write":735,"read":5617}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229465145,"completed":1798229465261},"finish":"tool-calls"}');
insert into message values ('msg_2aed418b1001UMk34Jf8aWNgMN', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229465265, 1798229465329, '{"parentID":"msg_2aed40bd30014u7SF46evC6aX5","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0123582,"tokens":{"total":8243,"input":1312,"output":255,"reasoning":0,"cache":{"write":752,"read":5924}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229465265,"completed":1798229465329},"finish":"stop"}');
CREATE TABLE `part` (
          `id` text PRIMARY KEY,
          `message_id` text NOT NULL,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_part_message_id_message_id_fk` FOREIGN KEY (`message_id`) REFERENCES `message`(`id`) ON DELETE CASCADE
        );
insert into part values ('prt_2aed40bdb001i4NvUtnEneP6Wo', 'msg_2aed40bd30014u7SF46evC6aX5', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229461986, 1798229461988, '{"type":"text","text":"Run the two tests."}');
insert into part values ('prt_2aed4174a001sIzIsbd6zFC9aw', 'msg_2aed412b7001QBJfxAoSQ218hG', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229464906, 1798229464907, '{"type":"step-start"}');
insert into part values ('prt_2aed41750001rVp4YFlrGkDAv2', 'msg_2aed412b7001QBJfxAoSQ218hG', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229464913, 1798229465121, '{"type":"tool","tool":"bash","callID":"toolu_0179d7dbcc95ee41ccac2330f6","state":{"status":"completed","input":{"command":"echo stock: $((6 * 7))"},"output":"stock: 42\n","metadata":{"output":"stock: 42\n","exit":0,"truncated":false},"title":"echo stock: $((6 * 7))","time":{"start":1798229464925,"end":1798229465120}}}');
insert into part values ('prt_2aed41824001bJM8aQyvlpC46O', 'msg_2aed412b7001QBJfxAoSQ218hG', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229465124, 1798229465125, '{"reason":"tool-calls","type":"step-finish","tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"cost":0.0109755}');
insert into part values ('prt_2aed41868001c5vtBQIfgBkmhx', 'msg_2aed41839001p7epu37K5gmhkO', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229465192, 1798229465193, '{"type":"step-start"}');
insert into part values ('prt_2aed4186a0016rvAHGGKOC6Dy8', 'msg_2aed41839001p7epu37K5gmhkO', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229465195, 1798229465247, '{"type":"tool","tool":"bash","callID":"toolu_01074c1bf8d7b342f49db6790e","state":{"status":"completed","input":{"command":"echo failed: $((4 + 5)) >&2; exit 3"},"output":"failed: 9\n","metadata":{"output":"failed: 9\n","exit":3,"truncated":false},"title":"echo failed: $((4 + 5)) >&2; exit 3","time":{"start":1798229465210,"end":1798229465246}}}');
insert into part values ('prt_2aed418a2001uilf9jsiJAJHEU', 'msg_2aed41839001p7epu37K5gmhkO', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229465251, 1798229465252, '{"reason":"tool-calls","type":"step-finish","tokens":{"total":7800,"input":1211,"output":237,"reasoning":0,"cache":{"write":735,"read":5617}},"cost":0.01162935}');
insert into part values ('prt_2aed418e3001gXPmoWlrWUWlvv', 'msg_2aed418b1001UMk34Jf8aWNgMN', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229465315, 1798229465316, '{"type":"step-start"}');
insert into part values ('prt_2aed418e6001dFmPioxtYWHVD3', 'msg_2aed418b1001UMk34Jf8aWNgMN', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229465319, 1798229465323, '{"type":"text","text":"The second test fails.","time":{"start":1798229465318,"end":1798229465322}}');
insert into part values ('prt_2aed418ed00196qLSZDoNhhLcS', 'msg_2aed418b1001UMk34Jf8aWNgMN', 'ses_d512bf5a5ffeORyPYlGmKKs0cz', 1798229465325, 1798229465326, '{"reason":"stop","type":"step-finish","tokens":{"total":8243,"input":1312,"output":255,"reasoning":0,"cache":{"write":752,"read":5924}},"cost":0.0123582}');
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
insert into session values ('ses_d512bf5a5ffeORyPYlGmKKs0cz', 'global', NULL, NULL, 'swift-rocket', '/projects/shop', 'projects/shop', 'Note 1 on the work so far.', '1.19.5', NULL, 0, 0, 0, NULL, NULL, 3.49630499999999955207e-02, 3633, 716, 0, 16851, 2205, NULL, '[{"permission":"question","pattern":"*","action":"deny"},{"permission":"plan_enter","pattern":"*","action":"deny"},{"permission":"plan_exit","pattern":"*","action":"deny"}]', 'build', '{"id":"claude-sonnet-4-6","providerID":"anthropic","variant":"default"}', 1798229461595, 1798229465358, NULL, NULL);
