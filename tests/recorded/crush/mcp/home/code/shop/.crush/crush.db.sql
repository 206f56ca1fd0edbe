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
insert into sessions values ('0860b4a9-2f01-4089-8541-7c869ef030cd', NULL, 'Note 1 on the work so far.', 2, 11730, 232, 0.028456, 1798674606, 1798674606, NULL, NULL);
insert into sessions values ('d5b120a7-6466-45d8-8419-59d66bb1d834', NULL, 'Note 2 on the work so far.', 4, 13875, 266, 4.94880000000000042081e-02, 1798674611, 1798674610, NULL, NULL);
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
insert into messages values ('fa9bf3a9-61f5-45f4-b212-00aee113c587', '0860b4a9-2f01-4089-8541-7c869ef030cd', 'user', '[{"type":"text","data":{"text":"Where are the quinces?"}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674606, 1798674606, NULL, NULL, 0);
insert into messages values ('c2d467bf-deaf-4b51-aa1f-6c0535e34477', '0860b4a9-2f01-4089-8541-7c869ef030cd', 'assistant', '[{"type":"text","data":{"text":"The quinces are in aisle seventeen."}},{"type":"finish","data":{"reason":"end_turn","time":1798674606}}]', 'gpt-4.1', 1798674606, 1798674606, 1798674606, 'scripted', 0);
insert into messages values ('d5885b98-aa9c-45fe-b284-5c75ed66d273', 'd5b120a7-6466-45d8-8419-59d66bb1d834', 'user', '[{"type":"text","data":{"text":"Search your history for that fruit."}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674610, 1798674610, NULL, NULL, 0);
insert into messages values ('b343770d-c316-4158-b6ac-449ea85a4af4', 'd5b120a7-6466-45d8-8419-59d66bb1d834', 'assistant', '[{"type":"tool_call","data":{"id":"call_1c38546a807b4fe5a7c182b0","name":"mcp_sessionette_history_search","input":"{\"query\": \"quinces\"}","provider_executed":false,"finished":true}},{"type":"finish","data":{"reason":"tool_use","time":1798674611}}]', 'gpt-4.1', 1798674610, 1798674611, 1798674611, 'scripted', 0);
insert into messages values ('f903083f-99b1-4166-81e6-7b8ba482a125', 'd5b120a7-6466-45d8-8419-59d66bb1d834', 'tool', '[{"type":"tool_result","data":{"tool_call_id":"call_1c38546a807b4fe5a7c182b0","name":"mcp_sessionette_history_search","content":"{\"notice\":\"This is quoted history, from a past session. [removed]\",\"query\":\"quinces\",\"plan\":{\"terms\":[\"quinces\"],\"required\":[],\"fragments\":[],\"excluded_terms\":[],\"filters\":{},\"excluded_filters\":{},\"mode\":\"text\",\"stage\":2},\"total\":1,\"searched\":{\"crush\":2},\"corrections\":{},\"cut\":0,\"capped\":false,\"sampled\":false,\"not_embedded\":0,\"facets\":{},\"results\":[{\"session_id\":\"0860b4a9-2f01-4089-8541-7c869ef030cd\",\"title\":\"Note 1 on the work so far.\",\"source\":\"crush\",\"host\":\"some-host\",\"workspace\":\"shop\",\"model\":\"gpt-4.1\",\"cwd\":\"/home/someone/code/shop\",\"started_at\":\"2026-12-30T23:50:06.000Z\",\"ended_at\":\"2026-12-30T23:50:06.000Z\",\"prompt_count\":1,\"tool_call_count\":0,\"resume_command\":\"cd /home/someone/code/shop && crush --session 0860b4a9-2f01-4089-8541-7c869ef030cd\",\"path\":\"/home/someone/code/shop/.crush/crush.db\",\"prompts_only\":false,\"notes\":{},\"score\":1.681,\"hit_count\":2,\"hits\":[{\"session_id\":\"0860b4a9-2f01-4089-8541-7c869ef030cd\",\"seq\":1,\"kind\":\"prompt\",\"timestamp\":\"2026-12-30T23:50:06.000Z\",\"path\":\"/home/someone/code/shop/.crush/crush.db\",\"field\":\"text\",\"excerpt\":\"Where are the quinces?\",\"highlights\":[[14,21]],\"by_meaning\":false},{\"session_id\":\"0860b4a9-2f01-4089-8541-7c869ef030cd\",\"seq\":2,\"kind\":\"reply\",\"timestamp\":\"2026-12-30T23:50:06.000Z\",\"path\":\"/home/someone/code/shop/.crush/crush.db\",\"field\":\"text\",\"excerpt\":\"The quinces are in aisle seventeen.\",\"highlights\":[[4,11]],\"by_meaning\":false}]}],\"offset\":0,\"only_cut\":false,\"absent\":[],\"as_typed\":0,\"partly_embedded\":0,\"weak\":false,\"warnings\":[],\"next\":null}","data":"","mime_type":"","metadata":"","is_error":false}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674611, 1798674611, NULL, NULL, 0);
insert into messages values ('d3411663-bf88-4419-b7e3-475ffca44c8b', 'd5b120a7-6466-45d8-8419-59d66bb1d834', 'assistant', '[{"type":"text","data":{"text":"I looked it up."}},{"type":"finish","data":{"reason":"end_turn","time":1798674611}}]', 'gpt-4.1', 1798674611, 1798674611, 1798674611, 'scripted', 0);
