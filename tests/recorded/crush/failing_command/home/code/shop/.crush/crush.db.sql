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
insert into sessions values ('5f155b49-7580-41a0-aeef-cd636f2393f6', NULL, 'Note 1 on the work so far.', 6, 13160, 255, 6.0455999999999995853e-02, 1798674562, 1798674560, NULL, NULL);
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
insert into messages values ('ba49410a-44fe-45d6-b978-1a96e5e9029f', '5f155b49-7580-41a0-aeef-cd636f2393f6', 'user', '[{"type":"text","data":{"text":"Run the two tests."}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674560, 1798674560, NULL, NULL, 0);
insert into messages values ('7513c066-a332-41b4-8dd8-82a7089035e8', '5f155b49-7580-41a0-aeef-cd636f2393f6', 'assistant', '[{"type":"tool_call","data":{"id":"call_eb52fb41c49441cab8e02f42","name":"bash","input":"{\"command\": \"echo stock: $((6 * 7))\", \"description\": \"Run it\"}","provider_executed":false,"finished":true}},{"type":"finish","data":{"reason":"tool_use","time":1798674561}}]', 'gpt-4.1', 1798674560, 1798674561, 1798674561, 'scripted', 0);
insert into messages values ('f1286d73-97f8-4de6-84d0-e1fb31b3fa48', '5f155b49-7580-41a0-aeef-cd636f2393f6', 'tool', '[{"type":"tool_result","data":{"tool_call_id":"call_eb52fb41c49441cab8e02f42","name":"bash","content":"stock: 42\n\n\n\u003ccwd\u003e/home/someone/code/shop\u003c/cwd\u003e","data":"","mime_type":"","metadata":"{\"start_time\":1798674560906,\"end_time\":1798674561008,\"output\":\"stock: 42\\n\",\"description\":\"Run it\",\"working_directory\":\"/home/someone/code/shop\"}","is_error":false}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674561, 1798674561, NULL, NULL, 0);
insert into messages values ('40971096-90ae-4742-a71c-61565d56e7c0', '5f155b49-7580-41a0-aeef-cd636f2393f6', 'assistant', '[{"type":"tool_call","data":{"id":"call_5929074246a9472b8993d7fc","name":"bash","input":"{\"command\": \"echo failed: $((4 + 5)) \u003e\u00262; sleep 1; exit 3\", \"description\": \"Run it\"}","provider_executed":false,"finished":true}},{"type":"finish","data":{"reason":"tool_use","time":1798674562}}]', 'gpt-4.1', 1798674561, 1798674562, 1798674562, 'scripted', 0);
insert into messages values ('658699b2-4e80-4a17-9f43-a95ebcd5dc38', '5f155b49-7580-41a0-aeef-cd636f2393f6', 'tool', '[{"type":"tool_result","data":{"tool_call_id":"call_5929074246a9472b8993d7fc","name":"bash","content":"\nfailed: 9\n\nExit code 3\n\n\u003ccwd\u003e/home/someone/code/shop\u003c/cwd\u003e","data":"","mime_type":"","metadata":"{\"start_time\":1798674561038,\"end_time\":1798674562140,\"output\":\"\\nfailed: 9\\n\\nExit code 3\",\"description\":\"Run it\",\"working_directory\":\"/home/someone/code/shop\"}","is_error":false}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674562, 1798674562, NULL, NULL, 0);
insert into messages values ('04d8ece8-6872-4a86-965f-7a8bc37c52ef', '5f155b49-7580-41a0-aeef-cd636f2393f6', 'assistant', '[{"type":"text","data":{"text":"The second test fails."}},{"type":"finish","data":{"reason":"end_turn","time":1798674562}}]', 'gpt-4.1', 1798674562, 1798674562, 1798674562, 'scripted', 0);
