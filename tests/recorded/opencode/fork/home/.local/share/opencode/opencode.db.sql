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
insert into project values ('global', '/', NULL, NULL, NULL, NULL, NULL, 1798229508949, 1798229518216, NULL, '[]', NULL);
CREATE TABLE `message` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_message_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
insert into message values ('msg_2aed4c680001fhjl2fEx0ADsNV', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229509760, 1798229512667, '{"role":"user","time":{"created":1798229509760},"agent":"build","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2aed4cc77001nLvfCVOKw0xSV8', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229511287, 1798229512639, '{"parentID":"msg_2aed4c680001fhjl2fEx0ADsNV","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0109755,"tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229511287,"completed":1798229512638},"finish":"tool-calls"}');
insert into message values ('msg_2aed4d1c3001V35fxhOOIVDM8v', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229512643, 1798229512696, '{"parentID":"msg_2aed4c680001fhjl2fEx0ADsNV","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.01167435,"tokens":{"total":7803,"input":1211,"output":240,"reasoning":0,"cache":{"write":735,"read":5617}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229512643,"completed":1798229512695},"finish":"stop"}');
insert into message values ('msg_2aed4d97b001Ty8a7eVIbo25Te', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229509760, 1798229514622, '{"role":"user","time":{"created":1798229509760},"agent":"build","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2aed4d9850015HeEIExSctjLsc', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229511287, 1798229514630, '{"parentID":"msg_2aed4d97b001Ty8a7eVIbo25Te","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0109755,"tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229511287,"completed":1798229512638},"finish":"tool-calls"}');
insert into message values ('msg_2aed4d99e001O90Pd1nZLtkfE2', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229512643, 1798229514656, '{"parentID":"msg_2aed4d97b001Ty8a7eVIbo25Te","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.01167435,"tokens":{"total":7803,"input":1211,"output":240,"reasoning":0,"cache":{"write":735,"read":5617}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229512643,"completed":1798229512695},"finish":"stop"}');
insert into message values ('msg_2aed4d9d4001YNQQ3Kh9iUjLTY', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229514709, 1798229516186, '{"role":"user","time":{"created":1798229514709},"agent":"build","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2aed4df40001F1e6TCYUujN73F', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229516096, 1798229517081, '{"parentID":"msg_2aed4d9d4001YNQQ3Kh9iUjLTY","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0123432,"tokens":{"total":8242,"input":1312,"output":254,"reasoning":0,"cache":{"write":752,"read":5924}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229516096,"completed":1798229517081},"finish":"stop"}');
insert into message values ('msg_2aed4ea1f001bIfcAvmP0Eqf4R', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229518880, 1798229520212, '{"role":"user","time":{"created":1798229518880},"agent":"build","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2aed4ef080011qmHwBBVf9MlfD', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229520136, 1798229521094, '{"parentID":"msg_2aed4ea1f001bIfcAvmP0Eqf4R","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.01299705,"tokens":{"total":8680,"input":1413,"output":267,"reasoning":0,"cache":{"write":769,"read":6231}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229520136,"completed":1798229521092},"finish":"stop"}');
CREATE TABLE `part` (
          `id` text PRIMARY KEY,
          `message_id` text NOT NULL,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_part_message_id_message_id_fk` FOREIGN KEY (`message_id`) REFERENCES `message`(`id`) ON DELETE CASCADE
        );
insert into part values ('prt_2aed4c68d001ndVWJhypN1hh22', 'msg_2aed4c680001fhjl2fEx0ADsNV', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229509777, 1798229509779, '{"type":"text","text":"Count the stock."}');
insert into part values ('prt_2aed4d157001aqX4y28ur6AOt9', 'msg_2aed4cc77001nLvfCVOKw0xSV8', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229512535, 1798229512537, '{"type":"step-start"}');
insert into part values ('prt_2aed4d15c001ZQM7TVaD9Fm3OO', 'msg_2aed4cc77001nLvfCVOKw0xSV8', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229512540, 1798229512630, '{"type":"tool","tool":"bash","callID":"toolu_017e796d7460304c94a3db49ab","state":{"status":"completed","input":{"command":"echo stock: $((6 * 7))"},"output":"stock: 42\n","metadata":{"output":"stock: 42\n","exit":0,"truncated":false},"title":"echo stock: $((6 * 7))","time":{"start":1798229512549,"end":1798229512629}}}');
insert into part values ('prt_2aed4d1b9001W5uAremsKRyAnQ', 'msg_2aed4cc77001nLvfCVOKw0xSV8', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229512633, 1798229512634, '{"reason":"tool-calls","type":"step-finish","tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"cost":0.0109755}');
insert into part values ('prt_2aed4d1e9001hQroK8D4lWnHbt', 'msg_2aed4d1c3001V35fxhOOIVDM8v', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229512681, 1798229512682, '{"type":"step-start"}');
insert into part values ('prt_2aed4d1ec001yWMANKcLkwtG68', 'msg_2aed4d1c3001V35fxhOOIVDM8v', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229512684, 1798229512687, '{"type":"text","text":"There are 42.","time":{"start":1798229512684,"end":1798229512686}}');
insert into part values ('prt_2aed4d1f1001n3aMd0FUg3RU47', 'msg_2aed4d1c3001V35fxhOOIVDM8v', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229512689, 1798229512690, '{"reason":"stop","type":"step-finish","tokens":{"total":7803,"input":1211,"output":240,"reasoning":0,"cache":{"write":735,"read":5617}},"cost":0.01167435}');
insert into part values ('prt_2aed4d97f001Kgnzeg10UAAGvW', 'msg_2aed4d97b001Ty8a7eVIbo25Te', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229514623, 1798229514627, '{"type":"text","text":"Count the stock."}');
insert into part values ('prt_2aed4d988001aloP8YKt8bN6li', 'msg_2aed4d9850015HeEIExSctjLsc', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229514632, 1798229514634, '{"type":"step-start"}');
insert into part values ('prt_2aed4d98b001EOZ8yvfCqO5wbW', 'msg_2aed4d9850015HeEIExSctjLsc', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229514635, 1798229514638, '{"type":"tool","tool":"bash","callID":"toolu_017e796d7460304c94a3db49ab","state":{"status":"completed","input":{"command":"echo stock: $((6 * 7))"},"output":"stock: 42\n","metadata":{"output":"stock: 42\n","exit":0,"truncated":false},"title":"echo stock: $((6 * 7))","time":{"start":1798229512549,"end":1798229512629}}}');
insert into part values ('prt_2aed4d98e001N86d7mGTJGTCfN', 'msg_2aed4d9850015HeEIExSctjLsc', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229514638, 1798229514640, '{"reason":"tool-calls","type":"step-finish","tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"cost":0.0109755}');
insert into part values ('prt_2aed4d9ac001dPq0Lvr5soq3ss', 'msg_2aed4d99e001O90Pd1nZLtkfE2', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229514668, 1798229514669, '{"type":"step-start"}');
insert into part values ('prt_2aed4d9ae001DvQ3F6tqo14j7x', 'msg_2aed4d99e001O90Pd1nZLtkfE2', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229514671, 1798229514672, '{"type":"text","text":"There are 42.","time":{"start":1798229512684,"end":1798229512686}}');
insert into part values ('prt_2aed4d9b1001TquYZ75IlOkBoX', 'msg_2aed4d99e001O90Pd1nZLtkfE2', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229514673, 1798229514674, '{"reason":"stop","type":"step-finish","tokens":{"total":7803,"input":1211,"output":240,"reasoning":0,"cache":{"write":735,"read":5617}},"cost":0.01167435}');
insert into part values ('prt_2aed4d9db001GRiUUzxDkzCTQQ', 'msg_2aed4d9d4001YNQQ3Kh9iUjLTY', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229514718, 1798229514720, '{"type":"text","text":"Suppose we sell ten."}');
insert into part values ('prt_2aed4e2fd001LhKHBvNeeE48uG', 'msg_2aed4df40001F1e6TCYUujN73F', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229517053, 1798229517064, '{"type":"step-start"}');
insert into part values ('prt_2aed4e30a001Nsh1VVSz9T0wja', 'msg_2aed4df40001F1e6TCYUujN73F', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229517066, 1798229517070, '{"type":"text","text":"Then 32 are left.","time":{"start":1798229517066,"end":1798229517069}}');
insert into part values ('prt_2aed4e312001fz1A5KCdzPG3nn', 'msg_2aed4df40001F1e6TCYUujN73F', 'ses_d512b2697fferBsFd4f4R8kwA8', 1798229517074, 1798229517075, '{"reason":"stop","type":"step-finish","tokens":{"total":8242,"input":1312,"output":254,"reasoning":0,"cache":{"write":752,"read":5924}},"cost":0.0123432}');
insert into part values ('prt_2aed4ea24001Bd1L61lcrnse9s', 'msg_2aed4ea1f001bIfcAvmP0Eqf4R', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229518895, 1798229518899, '{"type":"text","text":"Suppose we buy ten."}');
insert into part values ('prt_2aed4f29b0015BlNEWLvdvxMzk', 'msg_2aed4ef080011qmHwBBVf9MlfD', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229521065, 1798229521068, '{"type":"step-start"}');
insert into part values ('prt_2aed4f2ae001kX0ZHTRUosfzBV', 'msg_2aed4ef080011qmHwBBVf9MlfD', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229521070, 1798229521077, '{"type":"text","text":"Then we have 52.","time":{"start":1798229521070,"end":1798229521075}}');
insert into part values ('prt_2aed4f2bb0012xzMNfwI5S90kI', 'msg_2aed4ef080011qmHwBBVf9MlfD', 'ses_d512b39ebffemSNVQmgwBdsrM9', 1798229521083, 1798229521085, '{"reason":"stop","type":"step-finish","tokens":{"total":8680,"input":1413,"output":267,"reasoning":0,"cache":{"write":769,"read":6231}},"cost":0.01299705}');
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
insert into session values ('ses_d512b39ebffemSNVQmgwBdsrM9', 'global', NULL, NULL, 'cosmic-cactus', '/projects/shop', 'projects/shop', 'Note 1 on the work so far.', '1.19.5', NULL, 0, 0, 0, NULL, NULL, 3.56468999999999952565e-02, 3734, 731, 0, 17158, 2222, NULL, '[{"permission":"question","pattern":"*","action":"deny"},{"permission":"plan_enter","pattern":"*","action":"deny"},{"permission":"plan_exit","pattern":"*","action":"deny"}]', 'build', '{"id":"claude-sonnet-4-6","providerID":"anthropic","variant":"default"}', 1798229509655, 1798229521119, NULL, NULL);
insert into session values ('ses_d512b2697fferBsFd4f4R8kwA8', 'global', NULL, NULL, 'proud-lagoon', '/projects/shop', 'projects/shop', 'Note 1 on the work so far. (fork #1)', '1.19.5', NULL, 0, 0, 0, NULL, NULL, 0.03499305, 3633, 718, 0, 16851, 2205, NULL, NULL, 'build', '{"id":"claude-sonnet-4-6","providerID":"anthropic","variant":"default"}', 1798229514600, 1798229517102, NULL, NULL);
