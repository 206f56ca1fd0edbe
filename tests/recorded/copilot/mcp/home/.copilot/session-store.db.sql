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
insert into sessions values ('4e4d7ec4-4c85-44c0-a846-d73e35b4a112', '/projects/shop', NULL, NULL, NULL, 'Where are the quinces?', '2026-12-25T20:15:13.023Z', '2026-12-25T20:15:13.189Z');
insert into sessions values ('202e5cc1-f03f-4fac-9793-a5d777e78186', '/projects/shop', NULL, NULL, NULL, 'Search your history for that fruit.', '2026-12-25T20:15:14.190Z', '2026-12-25T20:15:15.584Z');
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
insert into assistant_usage_events values (1, '4e4d7ec4-4c85-44c0-a846-d73e35b4a112', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 6713, 219, 5003, 701, NULL, NULL, 0.0, 24, 21.60515, 21.608687, 0.003456, 'user', '/v1/messages', 'medium', 'stop', 0, NULL, '2026-12-25T20:15:13.310Z');
insert into assistant_usage_events values (2, '202e5cc1-f03f-4fac-9793-a5d777e78186', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 7138, 224, 5310, 718, NULL, NULL, 0.0, 33, 30.465856, 30.473259, 0.007313, 'user', '/v1/messages', 'medium', 'tool_calls', 0, NULL, '2026-12-25T20:15:15.633Z');
insert into assistant_usage_events values (3, '202e5cc1-f03f-4fac-9793-a5d777e78186', 0, NULL, NULL, 'claude-sonnet-4.6', NULL, 7563, 240, 5617, 735, NULL, NULL, 0.0, 5, 2.581212, 2.586632, 0.00533, 'agent', '/v1/messages', 'medium', 'stop', 0, NULL, '2026-12-25T20:15:16.063Z');
