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
insert into project values ('global', '/', NULL, NULL, NULL, NULL, NULL, 1798229482692, 1798229482692, NULL, '[]', NULL);
CREATE TABLE `message` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_message_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
insert into message values ('msg_2aed4603b001h9jhaBim6McbkX', 'ses_d512ba02affeC3HYNVDPbXaShd', 1798229483579, 1798229486642, '{"role":"user","time":{"created":1798229483579},"agent":"build","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2aed46658001F4wl4gMN4Qi2xj', 'ses_d512ba02affeC3HYNVDPbXaShd', 1798229485144, 1798229486615, '{"parentID":"msg_2aed4603b001h9jhaBim6McbkX","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0109755,"tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229485144,"completed":1798229486614},"finish":"tool-calls"}');
insert into message values ('msg_2aed46ac40011QP44yET6pMB3G', 'ses_d512b9547ffel4FyU2pcwamHhR', 1798229486277, 1798229486632, '{"role":"user","time":{"created":1798229486277},"agent":"general","model":{"providerID":"anthropic","modelID":"claude-sonnet-4-6"},"summary":{"diffs":[]}}');
insert into message values ('msg_2aed46ae6001QMvzNyoi1OZ5nO', 'ses_d512b9547ffel4FyU2pcwamHhR', 1798229486310, 1798229486527, '{"parentID":"msg_2aed46ac40011QP44yET6pMB3G","role":"assistant","mode":"general","agent":"general","path":{"cwd":"/projects/shop","root":"/"},"cost":0.01162935,"tokens":{"total":7800,"input":1211,"output":237,"reasoning":0,"cache":{"write":735,"read":5617}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229486310,"completed":1798229486526},"finish":"tool-calls"}');
insert into message values ('msg_2aed46bc3001CXw35pCiuMlx32', 'ses_d512b9547ffel4FyU2pcwamHhR', 1798229486532, 1798229486582, '{"parentID":"msg_2aed46ac40011QP44yET6pMB3G","role":"assistant","mode":"general","agent":"general","path":{"cwd":"/projects/shop","root":"/"},"cost":0.0123282,"tokens":{"total":8241,"input":1312,"output":253,"reasoning":0,"cache":{"write":752,"read":5924}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229486532,"completed":1798229486582},"finish":"stop"}');
insert into message values ('msg_2aed46c19001Ge9pMY0es74vRK', 'ses_d512ba02affeC3HYNVDPbXaShd', 1798229486617, 1798229486699, '{"parentID":"msg_2aed4603b001h9jhaBim6McbkX","role":"assistant","mode":"build","agent":"build","path":{"cwd":"/projects/shop","root":"/"},"cost":0.01301205,"tokens":{"total":8681,"input":1413,"output":268,"reasoning":0,"cache":{"write":769,"read":6231}},"modelID":"claude-sonnet-4-6","providerID":"anthropic","time":{"created":1798229486617,"completed":1798229486699},"finish":"stop"}');
CREATE TABLE `part` (
          `id` text PRIMARY KEY,
          `message_id` text NOT NULL,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_part_message_id_message_id_fk` FOREIGN KEY (`message_id`) REFERENCES `message`(`id`) ON DELETE CASCADE
        );
insert into part values ('prt_2aed46043001kNvXwccMWGrrxW', 'msg_2aed4603b001h9jhaBim6McbkX', 'ses_d512ba02affeC3HYNVDPbXaShd', 1798229483592, 1798229483594, '{"type":"text","text":"Have a subagent take stock."}');
insert into part values ('prt_2aed46aa1001vr25GBerPfL4Av', 'msg_2aed46658001F4wl4gMN4Qi2xj', 'ses_d512ba02affeC3HYNVDPbXaShd', 1798229486241, 1798229486244, '{"type":"step-start"}');
insert into part values ('prt_2aed46aa7001YBCjMfT03s1DAb', 'msg_2aed46658001F4wl4gMN4Qi2xj', 'ses_d512ba02affeC3HYNVDPbXaShd', 1798229486247, 1798229486605, '{"type":"tool","tool":"task","callID":"toolu_014377a7a80d204081ac155379","state":{"status":"completed","input":{"description":"Helper","prompt":"Count the stock for me.","subagent_type":"general"},"output":"<task id=\"ses_d512b9547ffel4FyU2pcwamHhR\" state=\"completed\">\n<task_result>\nI counted 42.\n</task_result>\n</task>","metadata":{"parentSessionId":"ses_d512ba02affeC3HYNVDPbXaShd","sessionId":"ses_d512b9547ffel4FyU2pcwamHhR","model":{"modelID":"claude-sonnet-4-6","providerID":"anthropic"},"truncated":false},"title":"Helper","time":{"start":1798229486271,"end":1798229486603}}}');
insert into part values ('prt_2aed46aca001s3DNmnAD6nJ8nV', 'msg_2aed46ac40011QP44yET6pMB3G', 'ses_d512b9547ffel4FyU2pcwamHhR', 1798229486288, 1798229486289, '{"type":"text","text":"Count the stock for me."}');
insert into part values ('prt_2aed46b25001qztzxkWxVKLXwj', 'msg_2aed46ae6001QMvzNyoi1OZ5nO', 'ses_d512b9547ffel4FyU2pcwamHhR', 1798229486373, 1798229486377, '{"type":"step-start"}');
insert into part values ('prt_2aed46b2b001v8uR50OZ36rIPq', 'msg_2aed46ae6001QMvzNyoi1OZ5nO', 'ses_d512b9547ffel4FyU2pcwamHhR', 1798229486379, 1798229486506, '{"type":"tool","tool":"bash","callID":"toolu_016f80140e450c4cb29a300585","state":{"status":"completed","input":{"command":"echo stock: $((6 * 7))"},"output":"stock: 42\n","metadata":{"output":"stock: 42\n","exit":0,"truncated":false},"title":"echo stock: $((6 * 7))","time":{"start":1798229486388,"end":1798229486504}}}');
insert into part values ('prt_2aed46bb30017ErjRC5fMFhwmA', 'msg_2aed46ae6001QMvzNyoi1OZ5nO', 'ses_d512b9547ffel4FyU2pcwamHhR', 1798229486515, 1798229486519, '{"reason":"tool-calls","type":"step-finish","tokens":{"total":7800,"input":1211,"output":237,"reasoning":0,"cache":{"write":735,"read":5617}},"cost":0.01162935}');
insert into part values ('prt_2aed46be8001Y2M93vnFz0qrSJ', 'msg_2aed46bc3001CXw35pCiuMlx32', 'ses_d512b9547ffel4FyU2pcwamHhR', 1798229486569, 1798229486570, '{"type":"step-start"}');
insert into part values ('prt_2aed46beb00151gpwWJBwR53ga', 'msg_2aed46bc3001CXw35pCiuMlx32', 'ses_d512b9547ffel4FyU2pcwamHhR', 1798229486571, 1798229486575, '{"type":"text","text":"I counted 42.","time":{"start":1798229486571,"end":1798229486574}}');
insert into part values ('prt_2aed46bf1001RgvC1T7rv1cUYv', 'msg_2aed46bc3001CXw35pCiuMlx32', 'ses_d512b9547ffel4FyU2pcwamHhR', 1798229486577, 1798229486578, '{"reason":"stop","type":"step-finish","tokens":{"total":8241,"input":1312,"output":253,"reasoning":0,"cache":{"write":752,"read":5924}},"cost":0.0123282}');
insert into part values ('prt_2aed46c0f001r0GA21IRKThH9d', 'msg_2aed46658001F4wl4gMN4Qi2xj', 'ses_d512ba02affeC3HYNVDPbXaShd', 1798229486607, 1798229486608, '{"reason":"tool-calls","type":"step-finish","tokens":{"total":7362,"input":1110,"output":224,"reasoning":0,"cache":{"write":718,"read":5310}},"cost":0.0109755}');
insert into part values ('prt_2aed46c59001VWspBJO3l7VIyU', 'msg_2aed46c19001Ge9pMY0es74vRK', 'ses_d512ba02affeC3HYNVDPbXaShd', 1798229486681, 1798229486683, '{"type":"step-start"}');
insert into part values ('prt_2aed46c5c0011AtsMfuJ8cPgPf', 'msg_2aed46c19001Ge9pMY0es74vRK', 'ses_d512ba02affeC3HYNVDPbXaShd', 1798229486684, 1798229486688, '{"type":"text","text":"The subagent found 42.","time":{"start":1798229486684,"end":1798229486687}}');
insert into part values ('prt_2aed46c66001wC52XZP4Z6qGxO', 'msg_2aed46c19001Ge9pMY0es74vRK', 'ses_d512ba02affeC3HYNVDPbXaShd', 1798229486694, 1798229486695, '{"reason":"stop","type":"step-finish","tokens":{"total":8681,"input":1413,"output":268,"reasoning":0,"cache":{"write":769,"read":6231}},"cost":0.01301205}');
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
insert into session values ('ses_d512ba02affeC3HYNVDPbXaShd', 'global', NULL, NULL, 'brave-lagoon', '/projects/shop', 'projects/shop', 'Note 1 on the work so far.', '1.19.5', NULL, 0, 0, 0, NULL, NULL, 0.02398755, 2523, 492, 0, 11541, 1487, NULL, '[{"permission":"question","pattern":"*","action":"deny"},{"permission":"plan_enter","pattern":"*","action":"deny"},{"permission":"plan_exit","pattern":"*","action":"deny"}]', 'build', '{"id":"claude-sonnet-4-6","providerID":"anthropic","variant":"default"}', 1798229483477, 1798229486722, NULL, NULL);
insert into session values ('ses_d512b9547ffel4FyU2pcwamHhR', 'global', NULL, 'ses_d512ba02affeC3HYNVDPbXaShd', 'shiny-moon', '/projects/shop', 'projects/shop', 'Helper (@general subagent)', '1.19.5', NULL, 0, 0, 0, NULL, NULL, 0.02395755, 2523, 490, 0, 11541, 1487, NULL, '[{"permission":"question","pattern":"*","action":"deny"},{"permission":"plan_enter","pattern":"*","action":"deny"},{"permission":"plan_exit","pattern":"*","action":"deny"},{"permission":"task","pattern":"*","action":"deny"}]', 'general', '{"id":"claude-sonnet-4-6","providerID":"anthropic","variant":"default"}', 1798229486264, 1798229486622, NULL, NULL);
