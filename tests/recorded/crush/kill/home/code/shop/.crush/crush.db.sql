CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    parent_session_id TEXT,
    title TEXT NOT NULL,
    message_count INTEGER NOT NULL DEFAULT 0 CHECK (message_count >= 0),
    prompt_tokens  INTEGER NOT NULL DEFAULT 0 CHECK (prompt_tokens >= 0),
    completion_tokens  INTEGER NOT NULL DEFAULT 0 CHECK (completion_tokens>= 0),
    cost REAL NOT NULL DEFAULT 0.0 CHECK (cost >= 0.0),
    updated_at INTEGER NOT NULL,  -- Unix timestamp in milliseconds
    created_at INTEGER NOT NULL   -- Unix timestamp in milliseconds
, summary_message_id TEXT, todos TEXT);
insert into sessions values ('7e2cd2e7-a675-4802-867c-cdde6f16ef9a', NULL, 'Note 1 on the work so far.', 4, 11730, 224, 0.028392, 1798674599, 1798674599, NULL, NULL);
CREATE TABLE messages (
    id TEXT PRIMARY KEY,
    session_id TEXT NOT NULL,
    role TEXT NOT NULL,
    parts TEXT NOT NULL default '[]',
    model TEXT,
    created_at INTEGER NOT NULL,  -- Unix timestamp in milliseconds
    updated_at INTEGER NOT NULL,  -- Unix timestamp in milliseconds
    finished_at INTEGER, provider TEXT, is_summary_message INTEGER DEFAULT 0 NOT NULL,  -- Unix timestamp in milliseconds
    FOREIGN KEY (session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
insert into messages values ('bcaed7fb-e996-4821-b186-e53430c99388', '7e2cd2e7-a675-4802-867c-cdde6f16ef9a', 'user', '[{"type":"text","data":{"text":"Count the stock."}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674599, 1798674599, NULL, NULL, 0);
insert into messages values ('3bcc8108-f55a-4787-91aa-dee9314ae80a', '7e2cd2e7-a675-4802-867c-cdde6f16ef9a', 'assistant', '[{"type":"tool_call","data":{"id":"call_2baf949ff6dc488097fd0a39","name":"bash","input":"{\"command\": \"echo stock: $((6 * 7))\", \"description\": \"Run it\"}","provider_executed":false,"finished":true}},{"type":"finish","data":{"reason":"tool_use","time":1798674599}}]', 'gpt-4.1', 1798674599, 1798674599, 1798674599, 'scripted', 0);
insert into messages values ('9ba4aad8-ed8b-45b3-a558-1a0a152b093f', '7e2cd2e7-a675-4802-867c-cdde6f16ef9a', 'tool', '[{"type":"tool_result","data":{"tool_call_id":"call_2baf949ff6dc488097fd0a39","name":"bash","content":"stock: 42\n\n\n\u003ccwd\u003e/home/someone/code/shop\u003c/cwd\u003e","data":"","mime_type":"","metadata":"{\"start_time\":1798674599404,\"end_time\":1798674599505,\"output\":\"stock: 42\\n\",\"description\":\"Run it\",\"working_directory\":\"/home/someone/code/shop\"}","is_error":false}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674599, 1798674599, NULL, NULL, 0);
insert into messages values ('ddcc296c-06d2-4d83-b789-0cd4c22d36b1', '7e2cd2e7-a675-4802-867c-cdde6f16ef9a', 'assistant', '[]', 'gpt-4.1', 1798674599, 1798674599, NULL, 'scripted', 0);
