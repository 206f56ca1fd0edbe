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
insert into sessions values ('6ecf6ae1-84c9-4638-846a-ec9add46cdcb', '/projects/shop', NULL, NULL, NULL, 'Count the stock.', '2026-12-25T20:15:05.469Z', '2026-12-25T20:15:05.630Z');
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
insert into assistant_usage_events values (1, '6ecf6ae1-84c9-4638-846a-ec9add46cdcb', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 6713, 211, 5003, 701, NULL, NULL, 0.0, 33, 30.290267, 30.296929, 0.006562, 'user', '/v1/messages', 'medium', 'tool_calls', 0, NULL, '2026-12-25T20:15:05.778Z');
