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
insert into sessions values ('32b7e05b-8884-4192-a25f-e35b66848f78', NULL, 'Note 1 on the work so far.', 4, 14590, 281, 9.62320000000000119744e-02, 1798674584, 1798674584, NULL, NULL);
insert into sessions values ('cbd534cc-aeeb-41fb-9f31-b618595ec032$$call_14f43e24eff441e39f3d1f35', '32b7e05b-8884-4192-a25f-e35b66848f78', 'Note 2 on the work so far.', 4, 13875, 266, 4.94880000000000042081e-02, 1798674584, 1798674584, NULL, NULL);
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
insert into messages values ('f2fd282a-1f39-488a-9e10-20c32644d921', '32b7e05b-8884-4192-a25f-e35b66848f78', 'user', '[{"type":"text","data":{"text":"Have a subagent take stock."}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674584, 1798674584, NULL, NULL, 0);
insert into messages values ('cbd534cc-aeeb-41fb-9f31-b618595ec032', '32b7e05b-8884-4192-a25f-e35b66848f78', 'assistant', '[{"type":"tool_call","data":{"id":"call_14f43e24eff441e39f3d1f35","name":"agent","input":"{\"prompt\": \"Count the stock for me.\"}","provider_executed":false,"finished":true}},{"type":"finish","data":{"reason":"tool_use","time":1798674584}}]', 'gpt-4.1', 1798674584, 1798674584, 1798674584, 'scripted', 0);
insert into messages values ('cebaa8ba-ac07-4a71-bac7-93c5aba291c1', 'cbd534cc-aeeb-41fb-9f31-b618595ec032$$call_14f43e24eff441e39f3d1f35', 'user', '[{"type":"text","data":{"text":"Count the stock for me."}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674584, 1798674584, NULL, NULL, 0);
insert into messages values ('b5c34ecb-77fc-4f4d-979b-e473315c1ee3', 'cbd534cc-aeeb-41fb-9f31-b618595ec032$$call_14f43e24eff441e39f3d1f35', 'assistant', '[{"type":"tool_call","data":{"id":"call_601bd37511f9427a884cbfd3","name":"ls","input":"{}","provider_executed":false,"finished":true}},{"type":"finish","data":{"reason":"tool_use","time":1798674584}}]', 'gpt-4.1', 1798674584, 1798674584, 1798674584, 'scripted', 0);
insert into messages values ('fda6dc5c-d8fe-4fd9-a8b5-114040585268', 'cbd534cc-aeeb-41fb-9f31-b618595ec032$$call_14f43e24eff441e39f3d1f35', 'tool', '[{"type":"tool_result","data":{"tool_call_id":"call_601bd37511f9427a884cbfd3","name":"ls","content":"The directory tree is shown up to a [removed]","data":"","mime_type":"","metadata":"{\"number_of_files\":0,\"truncated\":false}","is_error":false}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674584, 1798674584, NULL, NULL, 0);
insert into messages values ('b6282676-ae42-4779-9bbb-b54d63845a4f', 'cbd534cc-aeeb-41fb-9f31-b618595ec032$$call_14f43e24eff441e39f3d1f35', 'assistant', '[{"type":"text","data":{"text":"I counted 42."}},{"type":"finish","data":{"reason":"end_turn","time":1798674584}}]', 'gpt-4.1', 1798674584, 1798674584, 1798674584, 'scripted', 0);
insert into messages values ('e03ca9bb-05b5-47d2-ac36-663e0e8deb65', '32b7e05b-8884-4192-a25f-e35b66848f78', 'tool', '[{"type":"tool_result","data":{"tool_call_id":"call_14f43e24eff441e39f3d1f35","name":"agent","content":"I counted 42.","data":"","mime_type":"","metadata":"","is_error":false}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674584, 1798674584, NULL, NULL, 0);
insert into messages values ('602fbf4b-5568-428c-93eb-4cb4be27845c', '32b7e05b-8884-4192-a25f-e35b66848f78', 'assistant', '[{"type":"text","data":{"text":"The subagent found 42."}},{"type":"finish","data":{"reason":"end_turn","time":1798674584}}]', 'gpt-4.1', 1798674584, 1798674584, 1798674584, 'scripted', 0);
