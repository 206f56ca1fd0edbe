CREATE TABLE session_nodes (
  session_key TEXT NOT NULL PRIMARY KEY,
  current_session_id TEXT NOT NULL,
  entry_json TEXT NOT NULL,
  legacy_acp_migration_json TEXT,
  entry_valid INTEGER NOT NULL DEFAULT 0 CHECK (entry_valid IN (-1, 0, 1)),
  updated_at INTEGER NOT NULL,
  status TEXT CHECK (status IS NULL OR status IN ('running', 'done', 'failed', 'killed', 'timeout')),
  created_at INTEGER,
  created_via TEXT CHECK (created_via IS NULL OR created_via IN ('operator', 'spawn', 'channel', 'cron', 'talk', 'run', 'plugin', 'internal')),
  created_actor_type TEXT CHECK (created_actor_type IS NULL OR created_actor_type IN ('human', 'agent', 'system')),
  created_actor_id TEXT,
  owner_actor_type TEXT,
  owner_actor_id TEXT,
  owner_assigned_by_type TEXT,
  owner_assigned_by_id TEXT,
  owner_assigned_at INTEGER,
  project_id TEXT,
  parent_session_key TEXT,
  spawned_by TEXT,
  fork_source_session_key TEXT,
  fork_source_session_id TEXT,
  fork_source_entry_id TEXT,
  label TEXT,
  display_name TEXT,
  category TEXT,
  icon TEXT,
  pinned_at INTEGER,
  archived_at INTEGER,
  last_read_at INTEGER,
  last_interaction_at INTEGER,
  last_activity_at INTEGER
) STRICT;
insert into session_nodes values ('agent:main:explicit:0dad800d-2b91-42fd-85df-b33725c11176', '0dad800d-2b91-42fd-85df-b33725c11176', '{"sessionId":"0dad800d-2b91-42fd-85df-b33725c11176","updatedAt":1798674882156,"sessionStartedAt":1798674825490,"delivery":{"kind":"none"},"skillsSnapshot":{"prompt":"\n\nThe following skills provide specialized instructions for specific [removed]\n</available_skills>","skills":[{"name":"add-model-provider","skillKey":"add-model-provider"},{"name":"clawhub","skillKey":"clawhub"},{"name":"cloud-image-bake","skillKey":"cloud-image-bake"},{"name":"configure-channel","skillKey":"configure-channel"},{"name":"control-ui","skillKey":"control-ui"},{"name":"diagnose-gateway","skillKey":"diagnose-gateway"},{"name":"diagram-maker","skillKey":"diagram-maker"},{"name":"healthcheck","skillKey":"healthcheck"},{"name":"meme-maker","skillKey":"meme-maker","requiredEnv":[]},{"name":"node-connect","skillKey":"node-connect"},{"name":"node-inspect-debugger","skillKey":"node-inspect-debugger","requiredEnv":[]},{"name":"notion","skillKey":"notion","primaryEnv":"NOTION_API_TOKEN","requiredEnv":[]},{"name":"python-debugpy","skillKey":"python-debugpy","requiredEnv":[]},{"name":"skill-creator","skillKey":"skill-creator"},{"name":"spike","skillKey":"spike"},{"name":"taskflow","skillKey":"taskflow"},{"name":"taskflow-inbox-triage","skillKey":"taskflow-inbox-triage"},{"name":"tmux","skillKey":"tmux","requiredEnv":[]},{"name":"visualize","skillKey":"visualize"},{"name":"weather","skillKey":"weather"}],"nodeSkillsEligibility":{"canExec":true},"version":1798674823307,"promptFormatVersion":6},"lastInteractionAt":1798674882137,"activeWriterRunId":"b8cf8100-f719-4ebb-9aaa-e8d74e2f2309","model":"claude-sonnet-4-6","modelProvider":"scripted","abortedLastRun":false,"lastActivityAt":1798674882137,"contextTokens":200000,"contextTokensSource":"resolved","agentHarnessId":"openclaw","systemPromptReport":{"source":"run","generatedAt":1798674854926,"sessionId":"0dad800d-2b91-42fd-85df-b33725c11176","sessionKey":"agent:main:explicit:0dad800d-2b91-42fd-85df-b33725c11176","provider":"scripted","model":"claude-sonnet-4-6","workspaceDir":"/projects/shop","bootstrapMaxChars":20000,"bootstrapTotalMaxChars":60000,"bootstrapTruncation":{"warningMode":"always","warningShown":false,"truncatedFiles":0,"nearLimitFiles":0,"totalNearLimit":false},"sandbox":{"mode":"off","sandboxed":false},"systemPrompt":{},"injectedWorkspaceFiles":[{"name":"AGENTS.md","path":"/projects/shop/AGENTS.md","missing":true,"rawChars":0,"injectedChars":79,"truncated":false},{"name":"SOUL.md","path":"/projects/shop/SOUL.md","missing":true,"rawChars":0,"injectedChars":77,"truncated":false},{"name":"IDENTITY.md","path":"/projects/shop/IDENTITY.md","missing":true,"rawChars":0,"injectedChars":81,"truncated":false},{"name":"BOOTSTRAP.md","path":"/projects/shop/BOOTSTRAP.md","missing":true,"rawChars":0,"injectedChars":0,"truncated":false}],"skills":{"promptChars":6343,"hash":"99a1d4b0926a1229e41f184868d55e7538f2158ef34a80e4b08675098bfba79c","entries":[{"name":"add-model-provider","blockChars":311},{"name":"clawhub","blockChars":314},{"name":"cloud-image-bake","blockChars":297},{"name":"configure-channel","blockChars":299},{"name":"control-ui","blockChars":350},{"name":"diagnose-gateway","blockChars":291},{"name":"diagram-maker","blockChars":276},{"name":"healthcheck","blockChars":288},{"name":"meme-maker","blockChars":261},{"name":"node-connect","blockChars":345},{"name":"node-inspect-debugger","blockChars":287},{"name":"notion","blockChars":282},{"name":"python-debugpy","blockChars":275},{"name":"skill-creator","blockChars":294},{"name":"spike","blockChars":261},{"name":"taskflow","blockChars":294},{"name":"taskflow-inbox-triage","blockChars":320},{"name":"tmux","blockChars":279},{"name":"visualize","blockChars":292},{"name":"weather","blockChars":299}]},"tools":{},"currentTurn":{"promptChars":18,"runtimeContextChars":52,"modelOnlyPromptChars":0}},"contextBudgetStatus":{"schemaVersion":1,"source":"pre-prompt-estimate","updatedAt":1798674865385,"provider":"scripted","model":"claude-sonnet-4-6","route":"fits","shouldCompact":false,"estimatedPromptTokens":11690,"contextTokenBudget":200000,"promptBudgetBeforeReserve":180000,"reserveTokens":20000,"effectiveReserveTokens":20000,"remainingPromptBudgetTokens":168310,"overflowTokens":0,"toolResultReducibleChars":0,"messageCount":0,"unwindowedMessageCount":0,"sessionId":"0dad800d-2b91-42fd-85df-b33725c11176"},"inputTokens":3330,"outputTokens":677,"cacheRead":15930,"cacheWrite":2154,"totalTokens":7563,"totalTokensFresh":true,"totalTokensVersion":1}', NULL, 1, 1798674882156, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798674882137, 1798674882137);
CREATE TABLE session_windows (
  session_id TEXT NOT NULL PRIMARY KEY,
  session_key TEXT NOT NULL,
  previous_session_id TEXT,
  reason TEXT CHECK (reason IS NULL OR reason IN ('initial', 'reset', 'rollover', 'fork', 'rewind', 'switch', 'recovery', 'compaction')),
  session_scope TEXT NOT NULL DEFAULT 'conversation' CHECK (session_scope IN ('conversation', 'shared-main', 'group', 'channel')),
  created_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  transcript_updated_at INTEGER DEFAULT NULL,
  transcript_observed_at INTEGER DEFAULT NULL,
  session_entry_provenance INTEGER NOT NULL DEFAULT 0 CHECK (session_entry_provenance IN (0, 1)),
  acp_owned INTEGER NOT NULL DEFAULT 0 CHECK (acp_owned IN (0, 1)),
  plugin_owner_id TEXT,
  hook_external_content_source TEXT CHECK (hook_external_content_source IS NULL OR hook_external_content_source IN ('gmail', 'webhook')),
  started_at INTEGER,
  ended_at INTEGER,
  status TEXT CHECK (status IS NULL OR status IN ('running', 'done', 'failed', 'killed', 'timeout')),
  chat_type TEXT CHECK (chat_type IS NULL OR chat_type IN ('direct', 'group', 'channel')),
  channel TEXT,
  account_id TEXT,
  primary_conversation_id TEXT,
  model_provider TEXT,
  model TEXT,
  agent_harness_id TEXT,
  parent_session_key TEXT,
  spawned_by TEXT,
  display_name TEXT,
  FOREIGN KEY (session_key) REFERENCES session_nodes(session_key) ON DELETE CASCADE,
  FOREIGN KEY (primary_conversation_id) REFERENCES conversations(conversation_id) ON DELETE SET NULL
) STRICT;
insert into session_windows values ('0dad800d-2b91-42fd-85df-b33725c11176', 'agent:main:explicit:0dad800d-2b91-42fd-85df-b33725c11176', NULL, NULL, 'conversation', 1798674825490, 1798674882156, 1798674881588, 1798674881588, 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'scripted', 'claude-sonnet-4-6', 'openclaw', NULL, NULL, NULL);
CREATE TABLE transcript_events (
  session_id TEXT NOT NULL,
  seq INTEGER NOT NULL,
  event_json TEXT,
  created_at INTEGER NOT NULL,
  event_zstd BLOB,
  event_utf8_bytes INTEGER CHECK (event_utf8_bytes IS NULL OR event_utf8_bytes >= 0),
  navigation_json TEXT,
  PRIMARY KEY (session_id, seq),
  FOREIGN KEY (session_id) REFERENCES "session_windows"(session_id) ON DELETE CASCADE,
  CHECK (
    (event_json IS NOT NULL AND event_zstd IS NULL)
    OR (
      event_json IS NULL AND event_zstd IS NOT NULL
      AND event_utf8_bytes IS NOT NULL
      AND event_utf8_bytes BETWEEN 1 AND 4194304
      AND length(event_zstd) BETWEEN 1 AND 4194304
      AND navigation_json IS NOT NULL
    )
  ),
  CHECK (
    navigation_json IS NULL OR CASE WHEN json_valid(navigation_json) THEN coalesce(
      octet_length(navigation_json) <= 16384
      AND json_type(navigation_json, '$.version') = 'integer'
      AND json_extract(navigation_json, '$.version') = 1
      AND json_type(navigation_json, '$.report') = 'object'
      AND json_extract(navigation_json, '$.report.kind') IN ('canonical', 'leaf', 'link', 'ignored')
      AND json_type(navigation_json, '$.navigation') = 'object'
      AND json_type(navigation_json, '$.reset') = 'object'
      AND json_type(navigation_json, '$.model') = 'object'
      AND json_type(navigation_json, '$.modelBytes') = 'integer'
      AND json_extract(navigation_json, '$.modelBytes') BETWEEN 0 AND 4194304
      AND json_type(navigation_json, '$.modelWithoutCheckpointBytes') = 'integer'
      AND json_extract(navigation_json, '$.modelWithoutCheckpointBytes') BETWEEN 0 AND 4194304
      AND json_type(navigation_json, '$.withoutCustomDataBytes') = 'integer'
      AND json_extract(navigation_json, '$.withoutCustomDataBytes') BETWEEN 0 AND 4194304,
      0) ELSE 0 END
  )
) STRICT;
insert into transcript_events values ('0dad800d-2b91-42fd-85df-b33725c11176', 0, '{"type":"session","version":4,"id":"0dad800d-2b91-42fd-85df-b33725c11176","timestamp":"2026-12-30T23:54:20.881Z","cwd":"/projects/shop"}', 1798674860881, NULL, 168, NULL);
insert into transcript_events values ('0dad800d-2b91-42fd-85df-b33725c11176', 1, '{"type":"model_change","provider":"scripted","modelId":"claude-sonnet-4-6","id":"97ea9778-a651-49fe-bff4-83e852a66d43","parentId":null,"timestamp":"2026-12-30T23:54:21.056Z"}', 1798674861056, NULL, 174, NULL);
insert into transcript_events values ('0dad800d-2b91-42fd-85df-b33725c11176', 2, '{"type":"thinking_level_change","thinkingLevel":"off","id":"da24375c-9893-418b-828a-d20f9457ea53","parentId":"97ea9778-a651-49fe-bff4-83e852a66d43","timestamp":"2026-12-30T23:54:24.477Z"}', 1798674864477, NULL, 187, NULL);
insert into transcript_events values ('0dad800d-2b91-42fd-85df-b33725c11176', 3, '{"type":"custom","customType":"model-snapshot","data":{"timestamp":1798674864827,"provider":"scripted","modelApi":"anthropic-messages","modelId":"claude-sonnet-4-6"},"id":"3ede0d80-e316-4931-8773-3735d49bda96","parentId":"da24375c-9893-418b-828a-d20f9457ea53","timestamp":"2026-12-30T23:54:24.846Z"}', 1798674864846, NULL, 299, NULL);
insert into transcript_events values ('0dad800d-2b91-42fd-85df-b33725c11176', 4, '{"type":"message","id":"54326ad4-2306-432d-bd2c-737065c25587","parentId":"3ede0d80-e316-4931-8773-3735d49bda96","timestamp":"2026-12-30T23:54:25.582Z","message":{"role":"user","content":"Run the two tests.","timestamp":1798674828645,"__openclaw":{"senderIsOwner":true},"idempotencyKey":"05f8cf33-42be-4dbb-be62-cb81f39bae55:user"}}', 1798674865582, NULL, 331, NULL);
insert into transcript_events values ('0dad800d-2b91-42fd-85df-b33725c11176', 5, '{"type":"message","id":"6b25c239-9c0e-4034-9480-ce766ea6f77f","parentId":"54326ad4-2306-432d-bd2c-737065c25587","timestamp":"2026-12-30T23:54:26.308Z","message":{"role":"assistant","content":[{"type":"toolCall","id":"toolu_011c4e287d933c4811a5409316","name":"exec","arguments":{"command":"echo stock: $((6 * 7))"}}],"api":"anthropic-messages","provider":"scripted","model":"claude-sonnet-4-6","usage":{"input":1009,"output":211,"cacheRead":5003,"cacheWrite":701,"totalTokens":6924,"cost":{"input":0,"output":0,"cacheRead":0,"cacheWrite":0,"total":0},"contextUsage":{"state":"available","promptTokens":6713,"totalTokens":6924}},"stopReason":"toolUse","timestamp":1798674865732,"responseId":"msg_010e6b5455d8344e36b084f08c","responseModel":"claude-sonnet-4-6","__openclaw":{"runId":"b8cf8100-f719-4ebb-9aaa-e8d74e2f2309"}}}', 1798674866308, NULL, 821, NULL);
insert into transcript_events values ('0dad800d-2b91-42fd-85df-b33725c11176', 6, '{"type":"message","id":"b040d749-9b68-426f-a3c4-e32f944cd589","parentId":"6b25c239-9c0e-4034-9480-ce766ea6f77f","timestamp":"2026-12-30T23:54:35.481Z","message":{"role":"toolResult","toolCallId":"toolu_011c4e287d933c4811a5409316","toolName":"exec","content":[{"type":"text","text":"stock: 42"}],"details":{"status":"completed","exitCode":0,"exitSignal":null,"exitReason":"exit","durationMs":6298,"aggregated":"stock: 42","noOutputTimedOut":false,"cwd":"/projects/shop"},"isError":false,"timestamp":1798674875441,"__openclaw":{"runId":"b8cf8100-f719-4ebb-9aaa-e8d74e2f2309"}}}', 1798674875481, NULL, 607, NULL);
insert into transcript_events values ('0dad800d-2b91-42fd-85df-b33725c11176', 7, '{"type":"custom","customType":"openclaw.cache-ttl","data":{"prunedToolResults":[],"ambiguousToolResultBaseKeys":[],"frozenToolResults":[{"key":"tool:toolu_011c4e287d933c4811a5409316:1798674875441","sourceHash":"CZ10vDaUC3ip_1feiyDFp9pahRi4TZ3tgp58YdoIN74"}]},"id":"93670599-5c98-4f9a-94d6-41705b3aa302","parentId":"b040d749-9b68-426f-a3c4-e32f944cd589","timestamp":"2026-12-30T23:54:35.893Z"}', 1798674875893, NULL, 392, NULL);
insert into transcript_events values ('0dad800d-2b91-42fd-85df-b33725c11176', 8, '{"type":"message","id":"8e1fe229-019c-483e-8076-0b49f6ad8c9f","parentId":"93670599-5c98-4f9a-94d6-41705b3aa302","timestamp":"2026-12-30T23:54:36.238Z","message":{"role":"assistant","content":[{"type":"toolCall","id":"toolu_01124419f52f6c43a287f6082e","name":"exec","arguments":{"command":"echo failed: $((4 + 5)) >&2; sleep 1; exit 3"}}],"api":"anthropic-messages","provider":"scripted","model":"claude-sonnet-4-6","usage":{"input":1110,"output":224,"cacheRead":5310,"cacheWrite":718,"totalTokens":7362,"cost":{"input":0,"output":0,"cacheRead":0,"cacheWrite":0,"total":0},"contextUsage":{"state":"available","promptTokens":7138,"totalTokens":7362}},"stopReason":"toolUse","timestamp":1798674875994,"responseId":"msg_01a030a4648cf34b8ea82e64af","responseModel":"claude-sonnet-4-6","__openclaw":{"runId":"b8cf8100-f719-4ebb-9aaa-e8d74e2f2309"}}}', 1798674876238, NULL, 843, NULL);
insert into transcript_events values ('0dad800d-2b91-42fd-85df-b33725c11176', 9, '{"type":"message","id":"16c436e0-ac39-4dc5-bd90-86695ae6d1e3","parentId":"8e1fe229-019c-483e-8076-0b49f6ad8c9f","timestamp":"2026-12-30T23:54:41.007Z","message":{"role":"toolResult","toolCallId":"toolu_01124419f52f6c43a287f6082e","toolName":"exec","content":[{"type":"text","text":"failed: 9\n\n(Command exited with code 3)"}],"details":{"status":"completed","exitCode":3,"exitSignal":null,"exitReason":"exit","durationMs":4276,"aggregated":"failed: 9\n\n(Command exited with code 3)","noOutputTimedOut":false,"cwd":"/projects/shop"},"isError":false,"timestamp":1798674881005,"__openclaw":{"runId":"b8cf8100-f719-4ebb-9aaa-e8d74e2f2309"}}}', 1798674881007, NULL, 671, NULL);
insert into transcript_events values ('0dad800d-2b91-42fd-85df-b33725c11176', 10, '{"type":"custom","customType":"openclaw.cache-ttl","data":{"prunedToolResults":[],"ambiguousToolResultBaseKeys":[],"frozenToolResults":[{"key":"tool:toolu_011c4e287d933c4811a5409316:1798674875441","sourceHash":"CZ10vDaUC3ip_1feiyDFp9pahRi4TZ3tgp58YdoIN74"},{"key":"tool:toolu_01124419f52f6c43a287f6082e:1798674881005","sourceHash":"WdDpOAvcaLOVvl5MBiZK1YSjs3JMwmdnYUvOpx2CGew"}]},"id":"16ff9fe9-f01b-4236-a8dc-97f6faee64cf","parentId":"16c436e0-ac39-4dc5-bd90-86695ae6d1e3","timestamp":"2026-12-30T23:54:41.080Z"}', 1798674881080, NULL, 513, NULL);
insert into transcript_events values ('0dad800d-2b91-42fd-85df-b33725c11176', 11, '{"type":"message","id":"4f6d4949-7742-48eb-a2ef-6062d0f8b864","parentId":"16ff9fe9-f01b-4236-a8dc-97f6faee64cf","timestamp":"2026-12-30T23:54:41.398Z","message":{"role":"assistant","content":[{"type":"text","text":"The second test fails."}],"api":"anthropic-messages","provider":"scripted","model":"claude-sonnet-4-6","usage":{"input":1211,"output":242,"cacheRead":5617,"cacheWrite":735,"totalTokens":7805,"cost":{"input":0,"output":0,"cacheRead":0,"cacheWrite":0,"total":0},"contextUsage":{"state":"available","promptTokens":7563,"totalTokens":7805}},"stopReason":"stop","timestamp":1798674881105,"responseId":"msg_01a5f30a42f29642dd97d5fc6a","responseModel":"claude-sonnet-4-6","__openclaw":{"runId":"b8cf8100-f719-4ebb-9aaa-e8d74e2f2309"}}}', 1798674881398, NULL, 743, NULL);
