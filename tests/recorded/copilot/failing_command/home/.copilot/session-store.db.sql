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
insert into sessions values ('0d9b3789-eb87-4608-bc7e-78e79cf59410', '/projects/shop', NULL, NULL, NULL, 'Run the two tests.', '2026-12-25T20:13:07.421Z', '2026-12-25T20:13:08.125Z');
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
insert into assistant_usage_events values (1, '0d9b3789-eb87-4608-bc7e-78e79cf59410', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 6713, 211, 5003, 701, NULL, NULL, 0.0, 45, 42.686671, 42.692682, 0.005931, 'user', '/v1/messages', 'medium', 'tool_calls', 0, NULL, '2026-12-25T20:13:08.215Z');
insert into assistant_usage_events values (2, '0d9b3789-eb87-4608-bc7e-78e79cf59410', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 7138, 224, 5310, 718, NULL, NULL, 0.0, 3, 2.258017, 2.266372, 0.008265, 'agent', '/v1/messages', 'medium', 'tool_calls', 0, NULL, '2026-12-25T20:13:08.366Z');
insert into assistant_usage_events values (3, '0d9b3789-eb87-4608-bc7e-78e79cf59410', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 7563, 242, 5617, 735, NULL, NULL, 0.0, 6, 2.593255, 2.59675100000000025346e+00, 0.003426, 'agent', '/v1/messages', 'medium', 'stop', 0, NULL, '2026-12-25T20:13:08.463Z');
