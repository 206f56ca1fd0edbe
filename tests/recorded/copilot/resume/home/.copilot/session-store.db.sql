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
insert into sessions values ('816f9cb2-82f5-406a-b70a-a8cbcead9966', '/projects/shop', NULL, NULL, NULL, 'Is that enough?', '2026-12-25T20:13:36.714Z', '2026-12-25T20:13:42.977Z');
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
insert into assistant_usage_events values (1, '816f9cb2-82f5-406a-b70a-a8cbcead9966', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 6713, 211, 5003, 701, NULL, NULL, 0.0, 48, 46.389792, 46.395643, 0.00577, 'user', '/v1/messages', 'medium', 'tool_calls', 0, NULL, '2026-12-25T20:13:37.508Z');
insert into assistant_usage_events values (2, '816f9cb2-82f5-406a-b70a-a8cbcead9966', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 7138, 227, 5310, 718, NULL, NULL, 0.0, 4, 1.93919, 1.942957, 0.003687, 'agent', '/v1/messages', 'medium', 'stop', 0, NULL, '2026-12-25T20:13:37.663Z');
insert into assistant_usage_events values (3, '816f9cb2-82f5-406a-b70a-a8cbcead9966', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 7563, 240, 5617, 735, NULL, NULL, 0.0, 49, 4.28161829999999952187e+01, 42.819579, 0.003326, 'user', '/v1/messages', 'medium', 'stop', 0, NULL, '2026-12-25T20:13:40.054Z');
insert into assistant_usage_events values (4, '816f9cb2-82f5-406a-b70a-a8cbcead9966', 1, NULL, NULL, 'claude-sonnet-4.6', NULL, 7988, 251, 5924, 752, NULL, NULL, 0.0, 41, 39.214421, 39.218047, 0.003546, 'user', '/v1/messages', 'medium', 'stop', 0, NULL, '2026-12-25T20:13:43.131Z');
