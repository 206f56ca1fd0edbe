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
insert into sessions values ('746ebccc-3d22-473e-9bf9-6bc68ea844fd', NULL, 'Note 1 on the work so far.', 4, 11730, 224, 0.028392, 1798674593, 1798674593, NULL, NULL);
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
insert into messages values ('e5dcb276-ea08-41d0-856f-e0779fc2ac24', '746ebccc-3d22-473e-9bf9-6bc68ea844fd', 'user', '[{"type":"text","data":{"text":"Count the stock."}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674593, 1798674593, NULL, NULL, 0);
insert into messages values ('4b9164f8-ff2f-4f28-aac7-e9471ed0640d', '746ebccc-3d22-473e-9bf9-6bc68ea844fd', 'assistant', '[{"type":"tool_call","data":{"id":"call_ac3a2b8384424f7dabd07e58","name":"bash","input":"{\"command\": \"echo stock: $((6 * 7))\", \"description\": \"Run it\"}","provider_executed":false,"finished":true}},{"type":"finish","data":{"reason":"tool_use","time":1798674593}}]', 'gpt-4.1', 1798674593, 1798674593, 1798674593, 'scripted', 0);
insert into messages values ('2255a153-b0bf-4c48-b2ab-05695a963294', '746ebccc-3d22-473e-9bf9-6bc68ea844fd', 'tool', '[{"type":"tool_result","data":{"tool_call_id":"call_ac3a2b8384424f7dabd07e58","name":"bash","content":"stock: 42\n\n\n\u003ccwd\u003e/home/someone/code/shop\u003c/cwd\u003e","data":"","mime_type":"","metadata":"{\"start_time\":1798674593534,\"end_time\":1798674593637,\"output\":\"stock: 42\\n\",\"description\":\"Run it\",\"working_directory\":\"/home/someone/code/shop\"}","is_error":false}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674593, 1798674593, NULL, NULL, 0);
insert into messages values ('c8113bc0-b571-4c8b-954a-c34b12d05edd', '746ebccc-3d22-473e-9bf9-6bc68ea844fd', 'assistant', '[{"type":"finish","data":{"reason":"error","time":1798674593,"message":"Bad Request","details":"The scripted provider rejects this request."}}]', 'gpt-4.1', 1798674593, 1798674593, 1798674593, 'scripted', 0);
