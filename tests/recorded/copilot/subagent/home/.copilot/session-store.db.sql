CREATE TABLE sessions (
                id TEXT PRIMARY KEY,
                cwd TEXT,
                repository TEXT,
                host_type TEXT,
                branch TEXT,
                summary TEXT,
                created_at TEXT DEFAULT (datetime('now')),
                updated_at TEXT DEFAULT (datetime('now'))
            );
insert into sessions values ('1922bb85-f39c-4119-8099-1349817f4871', '/projects/shop', NULL, NULL, NULL, 'Have a subagent take stock.', '2026-12-25T20:13:30.727Z', '2026-12-25T20:13:31.116Z');
CREATE TABLE assistant_usage_events (
                id INTEGER PRIMARY KEY AUTOINCREMENT,
                session_id TEXT NOT NULL REFERENCES sessions(id),
                turn_index INTEGER,
                agent_id TEXT,
                parent_tool_call_id TEXT,
                model TEXT NOT NULL,
                copilot_usage_model TEXT,
                input_tokens INTEGER,
                output_tokens INTEGER,
                cache_read_tokens INTEGER,
                cache_write_tokens INTEGER,
                reasoning_tokens INTEGER,
                total_nano_aiu INTEGER,
                request_multiplier REAL,
                duration_ms INTEGER,
                time_to_first_token_ms INTEGER,
                output_ttft_ms REAL,
                inter_token_latency_ms INTEGER,
                initiator TEXT,
                api_endpoint TEXT,
                reasoning_effort TEXT,
                finish_reason TEXT,
                content_filter_triggered INTEGER,
                token_details_json TEXT,
                created_at TEXT DEFAULT (datetime('now'))
            );
insert into assistant_usage_events values (1, '1922bb85-f39c-4119-8099-1349817f4871', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 6713, 211, 5003, 701, NULL, NULL, 0.0, 24, 22.661458, 22.668692, 7.1439999999999993091e-03, 'user', '/v1/messages', 'medium', 'tool_calls', 0, NULL, '2026-12-25T20:13:31.167Z');
insert into assistant_usage_events values (2, '1922bb85-f39c-4119-8099-1349817f4871', 0, 'c4635ccb-7f8b-466c-857f-32388cd57e19', 'toolu_01be30b6f90f194b51baebcb8c', 'claude-sonnet-4.6', NULL, 7138, 224, 5310, 718, NULL, NULL, 0.0, 6, 2.21078700000000027969e+00, 2.216298, 0.005431, 'sub-agent', '/v1/messages', 'medium', 'tool_calls', 0, NULL, '2026-12-25T20:13:31.235Z');
insert into assistant_usage_events values (3, '1922bb85-f39c-4119-8099-1349817f4871', 0, 'c4635ccb-7f8b-466c-857f-32388cd57e19', 'toolu_01be30b6f90f194b51baebcb8c', 'claude-sonnet-4.6', NULL, 7563, 240, 5617, 735, NULL, NULL, 0.0, 9, 6.581699, 6.585406, 0.003637, 'sub-agent', '/v1/messages', 'medium', 'stop', 0, NULL, '2026-12-25T20:13:31.324Z');
insert into assistant_usage_events values (4, '1922bb85-f39c-4119-8099-1349817f4871', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 7988, 255, 5924, 752, NULL, NULL, 0.0, 6, 4.377985, 4.381612, 0.003556, 'agent', '/v1/messages', 'medium', 'stop', 0, NULL, '2026-12-25T20:13:31.352Z');
