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
insert into sessions values ('dec12faf-dc91-46f6-aa90-ee92f25546ac', '/projects/shop', NULL, NULL, NULL, 'Count the stock.', '2026-12-25T20:13:52.330Z', '2026-12-25T20:14:57.230Z');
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
insert into assistant_usage_events values (1, 'dec12faf-dc91-46f6-aa90-ee92f25546ac', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 6713, 211, 5003, 701, NULL, NULL, 0.0, 28, 24.792867, 24.799059, 0.006112, 'user', '/v1/messages', 'medium', 'tool_calls', 0, NULL, '2026-12-25T20:13:52.722Z');
insert into assistant_usage_events values (2, 'dec12faf-dc91-46f6-aa90-ee92f25546ac', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 7138, 227, 5310, 718, NULL, NULL, 0.0, 8, 5.85654299999999938819e+00, 5.86032, 0.003707, 'agent', '/v1/messages', 'medium', 'stop', 0, NULL, '2026-12-25T20:13:52.821Z');
insert into assistant_usage_events values (3, 'dec12faf-dc91-46f6-aa90-ee92f25546ac', 1, NULL, NULL, 'claude-sonnet-4.6', NULL, 7563, 3709, 5617, 735, NULL, NULL, 0.0, 24, 2.2129300999999998111e+01, 2.21441999999999978849e+01, 0.014818, 'user', '/v1/messages', 'medium', 'stop', 0, NULL, '2026-12-25T20:13:54.315Z');
insert into assistant_usage_events values (4, 'dec12faf-dc91-46f6-aa90-ee92f25546ac', 2, NULL, NULL, 'claude-sonnet-4.6', NULL, 7988, 256, 5924, 752, NULL, NULL, NULL, 24, NULL, NULL, NULL, 'compaction', NULL, NULL, NULL, NULL, NULL, '2026-12-25T20:13:56.208Z');
insert into assistant_usage_events values (5, 'dec12faf-dc91-46f6-aa90-ee92f25546ac', 2, NULL, NULL, 'claude-sonnet-4.6', NULL, 8413, 266, 6231, 769, NULL, NULL, 0.0, 22, 2.01774180000000029626e+01, 20.181014, 0.003526, 'user', '/v1/messages', 'medium', 'stop', 0, NULL, '2026-12-25T20:14:57.281Z');
