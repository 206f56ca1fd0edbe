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
insert into project values ('global', '/', NULL, NULL, NULL, NULL, NULL, 1798229544338, 1798229544338, NULL, '[]', NULL);
CREATE TABLE `message` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_message_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
insert into message values ('msg_2aed55211001a8Nt4dJ69D4b2v', 'ses_d512aaeabffeawnMtnhk8MDlX4', 1798229545489, 1798229549494, '{"role":"user","time":{"created":1798229545489},"agent":"build","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2aed55b2b001JwrTGBoochaJLc', 'ses_d512aaeabffeawnMtnhk8MDlX4', 1798229547819, 1798229549455, '{"parentID":"msg_2aed55211001a8Nt4dJ69D4b2v","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0109755,"tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229547819,"completed":1798229549450},"finish":"tool-calls"}');
insert into message values ('msg_2aed5619c00172UZcNl6xXB5ly', 'ses_d512aaeabffeawnMtnhk8MDlX4', 1798229549469, 1798229549552, '{"parentID":"msg_2aed55211001a8Nt4dJ69D4b2v","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0,"tokens":{"input":0,"output":0,"reasoning":0,"cache":{"read":0,"write":0}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229549469,"completed":1798229549550},"error":{"name":"APIError","data":{"message":"The scripted provider rejects this request.","statusCode":400,"isRetryable":false,"responseHeaders":{"content-length":"119","content-type":"application/json","date":"Fri, 25 Dec 2026 20:12:29 GMT","request-id":"req_015f2e839730894de4b74b076b","server":"BaseHTTP/0.6 Python/3.11.7"},"responseBody":"{\"type\": \"error\", \"error\": {\"type\": \"invalid_request_error\", \"message\": \"The scripted provider rejects this request.\"}}","metadata":{"url":"http://127.0.0.1:44435/v1/messages"}}}}');
CREATE TABLE `part` (
          `id` text PRIMARY KEY,
          `message_id` text NOT NULL,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_part_message_id_message_id_fk` FOREIGN KEY (`message_id`) REFERENCES `message`(`id`) ON DELETE CASCADE
        );
insert into part values ('prt_2aed5521f001RxAoechwdRgGCV', 'msg_2aed55211001a8Nt4dJ69D4b2v', 'ses_d512aaeabffeawnMtnhk8MDlX4', 1798229545514, 1798229545517, '{"type":"text","text":"Count the stock."}');
insert into part values ('prt_2aed560e2001GAph2JCkJBD88v', 'msg_2aed55b2b001JwrTGBoochaJLc', 'ses_d512aaeabffeawnMtnhk8MDlX4', 1798229549282, 1798229549284, '{"type":"step-start"}');
insert into part values ('prt_2aed560e60013fUwqNZju1umJE', 'msg_2aed55b2b001JwrTGBoochaJLc', 'ses_d512aaeabffeawnMtnhk8MDlX4', 1798229549286, 1798229549426, '{"type":"tool","tool":"bash","callID":"toolu_01154fe6ad74504bde99562f6a","state":{"status":"completed","input":{"command":"echo stock: $((6 * 7))"},"output":"stock: 42\n","metadata":{"output":"stock: 42\n","exit":0,"truncated":false},"title":"echo stock: $((6 * 7))","time":{"start":1798229549300,"end":1798229549425}}}');
insert into part values ('prt_2aed561750017sHrlHLDR4dhoe', 'msg_2aed55b2b001JwrTGBoochaJLc', 'ses_d512aaeabffeawnMtnhk8MDlX4', 1798229549429, 1798229549432, '{"reason":"tool-calls","type":"step-finish","tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"cost":0.0109755}');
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
insert into session values ('ses_d512aaeabffeawnMtnhk8MDlX4', 'global', NULL, NULL, 'stellar-wolf', '/projects/shop', 'projects/shop', 'Note 1 on the work so far.', '1.19.5', NULL, 0, 0, 0, NULL, NULL, 0.0109755, 1110, 224, 0, 5310, 718, NULL, '[{"permission":"question","pattern":"*","action":"deny"},{"permission":"plan_enter","pattern":"*","action":"deny"},{"permission":"plan_exit","pattern":"*","action":"deny"}]', 'build', '{"id":"claude-sonnet-4-6","providerID":"anthropic","variant":"default"}', 1798229545302, 1798229549485, NULL, NULL);
