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
insert into sessions values ('53d79c4f-7fce-4a4a-96aa-7c162269bfd5', '/projects/shop', NULL, NULL, NULL, 'Raise the price of pears.', '2026-12-25T20:13:15.185Z', '2026-12-25T20:13:15.517Z');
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
insert into assistant_usage_events values (1, '53d79c4f-7fce-4a4a-96aa-7c162269bfd5', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 6713, 211, 5003, 701, NULL, NULL, 0.0, 37, 3.0598933000000002381e+01, 30.606337, 0.007324, 'user', '/v1/messages', 'medium', 'tool_calls', 0, NULL, '2026-12-25T20:13:15.738Z');
insert into assistant_usage_events values (2, '53d79c4f-7fce-4a4a-96aa-7c162269bfd5', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 7138, 228, 5310, 718, NULL, NULL, 0.0, 4, 2.46032499999999965112e+00, 2.46385199999999970899e+00, 0.003457, 'agent', '/v1/messages', 'medium', 'stop', 0, NULL, '2026-12-25T20:13:15.795Z');
