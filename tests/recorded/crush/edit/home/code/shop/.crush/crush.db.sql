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
insert into sessions values ('1dd1ece7-528c-4b86-bb1d-2486362d55c8', NULL, 'Note 1 on the work so far.', 6, 13160, 254, 6.04479999999999947912e-02, 1798674568, 1798674568, NULL, NULL);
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
insert into messages values ('99bb8897-cada-4e6c-a77d-e533e0b4e30c', '1dd1ece7-528c-4b86-bb1d-2486362d55c8', 'user', '[{"type":"text","data":{"text":"Raise the price of pears."}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674568, 1798674568, NULL, NULL, 0);
insert into messages values ('3b0e8072-7a3b-4c30-b863-f17c892dfddf', '1dd1ece7-528c-4b86-bb1d-2486362d55c8', 'assistant', '[{"type":"tool_call","data":{"id":"call_728c070f87b7474e9dd77513","name":"view","input":"{\"file_path\": \"/home/someone/code/shop/prices.txt\"}","provider_executed":false,"finished":true}},{"type":"finish","data":{"reason":"tool_use","time":1798674568}}]', 'gpt-4.1', 1798674568, 1798674568, 1798674568, 'scripted', 0);
insert into messages values ('a9f563af-3f92-4cf4-8d56-0ac9a4942017', '1dd1ece7-528c-4b86-bb1d-2486362d55c8', 'tool', '[{"type":"tool_result","data":{"tool_call_id":"call_728c070f87b7474e9dd77513","name":"view","content":"\u003cfile\u003e\n     1|apples 3\n     2|pears 4\n\u003c/file\u003e\n","data":"","mime_type":"","metadata":"{\"file_path\":\"/home/someone/code/shop/prices.txt\",\"content\":\"apples 3\\npears 4\"}","is_error":false}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674568, 1798674568, NULL, NULL, 0);
insert into messages values ('bf98d998-2e6e-419c-ab8c-1f3e9579dd82', '1dd1ece7-528c-4b86-bb1d-2486362d55c8', 'assistant', '[{"type":"tool_call","data":{"id":"call_df7cd09c7876483d85ce10e8","name":"edit","input":"{\"file_path\": \"/home/someone/code/shop/prices.txt\", \"old_string\": \"pears 4\", \"new_string\": \"pears 5\"}","provider_executed":false,"finished":true}},{"type":"finish","data":{"reason":"tool_use","time":1798674568}}]', 'gpt-4.1', 1798674568, 1798674568, 1798674568, 'scripted', 0);
insert into messages values ('bd3e843c-c7c2-4ac8-806b-e91c0b8966da', '1dd1ece7-528c-4b86-bb1d-2486362d55c8', 'tool', '[{"type":"tool_result","data":{"tool_call_id":"call_df7cd09c7876483d85ce10e8","name":"edit","content":"\u003cresult\u003e\nContent replaced in file: /home/someone/code/shop/prices.txt\n\u003c/result\u003e\n","data":"","mime_type":"","metadata":"{\"additions\":1,\"removals\":1,\"old_content\":\"apples 3\\npears 4\\n\",\"new_content\":\"apples 3\\npears 5\\n\"}","is_error":false}},{"type":"finish","data":{"reason":"stop","time":0}}]', '', 1798674568, 1798674568, NULL, NULL, 0);
insert into messages values ('2e59c5c7-cc51-431e-9950-3f39ee9289a8', '1dd1ece7-528c-4b86-bb1d-2486362d55c8', 'assistant', '[{"type":"text","data":{"text":"Pears now cost 5."}},{"type":"finish","data":{"reason":"end_turn","time":1798674568}}]', 'gpt-4.1', 1798674568, 1798674568, 1798674568, 'scripted', 0);
