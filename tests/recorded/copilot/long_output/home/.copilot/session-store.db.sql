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
insert into sessions values ('3faa6d5c-7858-4b0e-86ec-1e8c4b0a0413', '/projects/shop', NULL, NULL, NULL, 'Print the long report.', '2026-12-25T20:26:17.365Z', '2026-12-25T20:26:17.870Z');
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
insert into assistant_usage_events values (1, '3faa6d5c-7858-4b0e-86ec-1e8c4b0a0413', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 6713, 211, 5003, 701, NULL, NULL, 0.0, 26, 23.718626, 23.725339, 0.006632, 'user', '/v1/messages', 'medium', 'tool_calls', 0, NULL, '2026-12-25T20:26:17.999Z');
insert into assistant_usage_events values (2, '3faa6d5c-7858-4b0e-86ec-1e8c4b0a0413', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 7138, 227, 5310, 718, NULL, NULL, 0.0, 13, 6.17999900000000046418e+00, 6.184998, 4.92899999999999935407e-03, 'agent', '/v1/messages', 'medium', 'stop', 0, NULL, '2026-12-25T20:26:19.154Z');
