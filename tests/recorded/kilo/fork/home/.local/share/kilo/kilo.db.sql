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
insert into project values ('global', '/', NULL, NULL, NULL, NULL, NULL, 1798675455413, 1798675589379, NULL, '[]', NULL);
CREATE TABLE `message` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_message_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
insert into message values ('msg_2c96a0736001YwrJHi5yxJ1Fon', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675498806, 1798675517325, '{"role":"user","time":{"created":1798675498806},"agent":"code","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2c96a2bdb001qzTmjwYKZGjUoW', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675508187, 1798675517194, '{"parentID":"msg_2c96a0736001YwrJHi5yxJ1Fon","role":"assistant","mode":"code","agent":"code","path":{"cwd":"/projects/shop","root":"/"},"cost":0.01032165,"tokens":{"total":6924,"input":1009,"output":211,"reasoning":0,"cache":{"write":701,"read":5003}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798675508187,"completed":1798675517184},"finish":"tool-calls"}');
insert into message values ('msg_2c96a4f8f001F5REyJGL6PGaaP', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675517327, 1798675519311, '{"parentID":"msg_2c96a0736001YwrJHi5yxJ1Fon","role":"assistant","mode":"code","agent":"code","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0110205,"tokens":{"total":7365,"input":1110,"output":227,"reasoning":0,"cache":{"write":718,"read":5310}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798675517327,"completed":1798675519309},"finish":"stop"}');
insert into message values ('msg_2c96abc6d001WoerQkCFrS4hSq', 'ses_d36954529ffetZL3naDcngbmrq', 1798675498806, 1798675545252, '{"role":"user","time":{"created":1798675498806},"agent":"code","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2c96abc6d0035Wtp0IfMI4bPtg', 'ses_d36954529ffetZL3naDcngbmrq', 1798675508187, 1798675545281, '{"parentID":"msg_2c96abc6d001WoerQkCFrS4hSq","role":"assistant","mode":"code","agent":"code","path":{"cwd":"/projects/shop","root":"/"},"cost":0,"tokens":{"total":6924,"input":1009,"output":211,"reasoning":0,"cache":{"write":701,"read":5003}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798675508187,"completed":1798675517184},"finish":"tool-calls"}');
insert into message values ('msg_2c96abc6e004V4Oh6jRHxCKp7I', 'ses_d36954529ffetZL3naDcngbmrq', 1798675517327, 1798675545345, '{"parentID":"msg_2c96abc6d001WoerQkCFrS4hSq","role":"assistant","mode":"code","agent":"code","path":{"cwd":"/projects/shop","root":"/"},"cost":0,"tokens":{"total":7365,"input":1110,"output":227,"reasoning":0,"cache":{"write":718,"read":5310}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798675517327,"completed":1798675519309},"finish":"stop"}');
insert into message values ('msg_2c96b1b8a001X3TrYaCnK2y6Sn', 'ses_d36954529ffetZL3naDcngbmrq', 1798675569546, 1798675575053, '{"role":"user","time":{"created":1798675569546},"agent":"code","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2c96b2bd10017ewroISZZfbaEk', 'ses_d36954529ffetZL3naDcngbmrq', 1798675573713, 1798675576177, '{"parentID":"msg_2c96b1b8a001X3TrYaCnK2y6Sn","role":"assistant","mode":"code","agent":"code","path":{"cwd":"/projects/shop","root":"/"},"cost":0.01168935,"tokens":{"total":7804,"input":1211,"output":241,"reasoning":0,"cache":{"write":735,"read":5617}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798675573713,"completed":1798675576139},"finish":"stop"}');
insert into message values ('msg_2c96bd6100010hwuouEPhsyObQ', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675617296, 1798675625258, '{"role":"user","time":{"created":1798675617296},"agent":"code","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2c96bec41001JMcjsGjvEZgET3', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675622977, 1798675626952, '{"parentID":"msg_2c96bd6100010hwuouEPhsyObQ","role":"assistant","mode":"code","agent":"code","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0123432,"tokens":{"total":8242,"input":1312,"output":254,"reasoning":0,"cache":{"write":752,"read":5924}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798675622977,"completed":1798675626944},"finish":"stop"}');
CREATE TABLE `part` (
          `id` text PRIMARY KEY,
          `message_id` text NOT NULL,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_part_message_id_message_id_fk` FOREIGN KEY (`message_id`) REFERENCES `message`(`id`) ON DELETE CASCADE
        );
insert into part values ('prt_2c96a0863001MjIeCEL0xocQhW', 'msg_2c96a0736001YwrJHi5yxJ1Fon', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675499163, 1798675499194, '{"type":"text","text":"Count the stock."}');
insert into part values ('prt_2c96a3b85001uV7bTPj2ZvekHd', 'msg_2c96a2bdb001qzTmjwYKZGjUoW', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675512198, 1798675512293, '{"type":"step-start","time":{"start":1798675511470}}');
insert into part values ('prt_2c96a3cb30013sCVD9NGohm97I', 'msg_2c96a2bdb001qzTmjwYKZGjUoW', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675512500, 1798675516447, '{"type":"tool","tool":"bash","callID":"toolu_01508b10f2b2ca484db17564ff","state":{"status":"completed","input":{"command":"echo stock: $((6 * 7))"},"output":"stock: 42\n","metadata":{"output":"stock: 42\n","exit":0,"description":"echo stock: $((6 * 7))","truncated":false,"approval":{"source":"global","rule":{"permission":"*","pattern":"*","action":"allow"}}},"title":"echo stock: $((6 * 7))","time":{"start":1798675513038,"end":1798675516445}}}');
insert into part values ('prt_2c96a4e02001s5TWaXRWrKbgjf', 'msg_2c96a2bdb001qzTmjwYKZGjUoW', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675516930, 1798675516945, '{"reason":"tool-calls","type":"step-finish","time":{"start":1798675511470,"end":1798675516907,"elapsed":5437},"metrics":{"generation":38.80816626816259,"source":"computed"},"tokens":{"total":6924,"input":1009,"output":211,"reasoning":0,"cache":{"write":701,"read":5003}},"cost":0.01032165}');
insert into part values ('prt_2c96a5581001GBdFX4QuTTAoon', 'msg_2c96a4f8f001F5REyJGL6PGaaP', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675518849, 1798675518850, '{"type":"step-start","time":{"start":1798675518306}}');
insert into part values ('prt_2c96a559d001prI8xSnZGLt7AO', 'msg_2c96a4f8f001F5REyJGL6PGaaP', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675518877, 1798675518907, '{"type":"text","text":"There are 42.","time":{"start":1798675518877,"end":1798675518905}}');
insert into part values ('prt_2c96a5714001usYm55hRoOWdV0', 'msg_2c96a4f8f001F5REyJGL6PGaaP', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675519259, 1798675519260, '{"reason":"stop","type":"step-finish","time":{"start":1798675518306,"end":1798675519246,"elapsed":940},"metrics":{"generation":241.48936170212767,"source":"computed"},"tokens":{"total":7365,"input":1110,"output":227,"reasoning":0,"cache":{"write":718,"read":5310}},"cost":0.0110205}');
insert into part values ('prt_2c96abc6d002mciswnGf8phVMQ', 'msg_2c96abc6d001WoerQkCFrS4hSq', 'ses_d36954529ffetZL3naDcngbmrq', 1798675545197, 1798675545255, '{"type":"text","text":"Count the stock."}');
insert into part values ('prt_2c96abc6e001do6GTNi2Pt3SO5', 'msg_2c96abc6d0035Wtp0IfMI4bPtg', 'ses_d36954529ffetZL3naDcngbmrq', 1798675545198, 1798675545293, '{"type":"step-start","time":{"start":1798675511470}}');
insert into part values ('prt_2c96abc6e002EtMsdfJE5LYzte', 'msg_2c96abc6d0035Wtp0IfMI4bPtg', 'ses_d36954529ffetZL3naDcngbmrq', 1798675545198, 1798675545295, '{"type":"tool","tool":"bash","callID":"toolu_01508b10f2b2ca484db17564ff","state":{"status":"completed","input":{"command":"echo stock: $((6 * 7))"},"output":"stock: 42\n","metadata":{"output":"stock: 42\n","exit":0,"description":"echo stock: $((6 * 7))","truncated":false,"approval":{"source":"global","rule":{"permission":"*","pattern":"*","action":"allow"}}},"title":"echo stock: $((6 * 7))","time":{"start":1798675513038,"end":1798675516445}}}');
insert into part values ('prt_2c96abc6e003HCYPEViH3IIVgi', 'msg_2c96abc6d0035Wtp0IfMI4bPtg', 'ses_d36954529ffetZL3naDcngbmrq', 1798675545198, 1798675545321, '{"reason":"tool-calls","type":"step-finish","time":{"start":1798675511470,"end":1798675516907,"elapsed":5437},"metrics":{"generation":38.80816626816259,"source":"computed"},"tokens":{"total":6924,"input":1009,"output":211,"reasoning":0,"cache":{"write":701,"read":5003}},"cost":0}');
insert into part values ('prt_2c96abc6e0056hJRygJ4KD5dN2', 'msg_2c96abc6e004V4Oh6jRHxCKp7I', 'ses_d36954529ffetZL3naDcngbmrq', 1798675545198, 1798675545346, '{"type":"step-start","time":{"start":1798675518306}}');
insert into part values ('prt_2c96abc6e006FS0yhFCSUKftwR', 'msg_2c96abc6e004V4Oh6jRHxCKp7I', 'ses_d36954529ffetZL3naDcngbmrq', 1798675545198, 1798675545347, '{"type":"text","text":"There are 42.","time":{"start":1798675518877,"end":1798675518905}}');
insert into part values ('prt_2c96abc6e007Is9bHNhkMocwQd', 'msg_2c96abc6e004V4Oh6jRHxCKp7I', 'ses_d36954529ffetZL3naDcngbmrq', 1798675545198, 1798675545347, '{"reason":"stop","type":"step-finish","time":{"start":1798675518306,"end":1798675519246,"elapsed":940},"metrics":{"generation":241.48936170212767,"source":"computed"},"tokens":{"total":7365,"input":1110,"output":227,"reasoning":0,"cache":{"write":718,"read":5310}},"cost":0}');
insert into part values ('prt_2c96b1c17001Yc1ZHj2aFPZAHj', 'msg_2c96b1b8a001X3TrYaCnK2y6Sn', 'ses_d36954529ffetZL3naDcngbmrq', 1798675569747, 1798675569753, '{"type":"text","text":"Suppose we sell ten."}');
insert into part values ('prt_2c96b32cf001HSZkw1xOxlSYHQ', 'msg_2c96b2bd10017ewroISZZfbaEk', 'ses_d36954529ffetZL3naDcngbmrq', 1798675575520, 1798675575522, '{"type":"step-start","time":{"start":1798675575185}}');
insert into part values ('prt_2c96b32fa001kjNM7jSQm533J2', 'msg_2c96b2bd10017ewroISZZfbaEk', 'ses_d36954529ffetZL3naDcngbmrq', 1798675575551, 1798675575611, '{"type":"text","text":"Then 32 are left.","time":{"start":1798675575546,"end":1798675575587}}');
insert into part values ('prt_2c96b34f7001qucIWUzUn3oP4y', 'msg_2c96b2bd10017ewroISZZfbaEk', 'ses_d36954529ffetZL3naDcngbmrq', 1798675576064, 1798675576066, '{"reason":"stop","type":"step-finish","time":{"start":1798675575185,"end":1798675576052,"elapsed":867},"metrics":{"generation":277.9700115340254,"source":"computed"},"tokens":{"total":7804,"input":1211,"output":241,"reasoning":0,"cache":{"write":735,"read":5617}},"cost":0.01168935}');
insert into part values ('prt_2c96bd79f001zhUgppyiThnJzx', 'msg_2c96bd6100010hwuouEPhsyObQ', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675617794, 1798675617810, '{"type":"text","text":"Suppose we buy ten."}');
insert into part values ('prt_2c96bf9f8001MJrLAvNCFrdu0k', 'msg_2c96bec41001JMcjsGjvEZgET3', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675626489, 1798675626490, '{"type":"step-start","time":{"start":1798675626197}}');
insert into part values ('prt_2c96bfa18001uiMhZuRilW3LHp', 'msg_2c96bec41001JMcjsGjvEZgET3', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675626520, 1798675626556, '{"type":"text","text":"Then we have 52.","time":{"start":1798675626520,"end":1798675626539}}');
insert into part values ('prt_2c96bfb85001umT4514mDLtKvq', 'msg_2c96bec41001JMcjsGjvEZgET3', 'ses_d36967e88ffesiDZ0pg708lyLQ', 1798675626885, 1798675626900, '{"reason":"stop","type":"step-finish","time":{"start":1798675626197,"end":1798675626880,"elapsed":684},"metrics":{"generation":371.34502923976606,"source":"computed"},"tokens":{"total":8242,"input":1312,"output":254,"reasoning":0,"cache":{"write":752,"read":5924}},"cost":0.0123432}');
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
insert into session values ('ses_d36967e88ffesiDZ0pg708lyLQ', 'global', NULL, NULL, 'crisp-meadow', '/projects/shop', 'projects/shop', 'New session - 2026-12-31T00:04:24.567Z', '7.7.7', NULL, 0, 0, 0, NULL, NULL, 0.03368535, 3431, 692, 0, 16237, 2171, NULL, '[{"permission":"question","pattern":"*","action":"deny"},{"permission":"suggest","pattern":"*","action":"deny"},{"permission":"plan_enter","pattern":"*","action":"deny"},{"permission":"plan_exit","pattern":"*","action":"deny"}]', 'code', '{"id":"claude-sonnet-4-6","providerID":"anthropic","variant":"default"}', 1798675464567, 1798675625137, NULL, NULL);
insert into session values ('ses_d36954529ffetZL3naDcngbmrq', 'global', NULL, NULL, 'clever-wizard', '/projects/shop', 'projects/shop', 'New session - 2026-12-31T00:04:24.567Z (fork #1)', '7.7.7', NULL, 0, 0, 0, NULL, NULL, 0.01168935, 3330, 679, 0, 15930, 2154, NULL, NULL, 'code', '{"id":"claude-sonnet-4-6","providerID":"anthropic","variant":"default"}', 1798675544790, 1798675575006, NULL, NULL);
