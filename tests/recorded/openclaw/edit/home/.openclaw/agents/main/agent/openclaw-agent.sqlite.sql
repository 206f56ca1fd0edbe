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
insert into session_nodes values ('agent:main:explicit:76f3048e-8eb8-4265-b36e-70f77ad743ed', '76f3048e-8eb8-4265-b36e-70f77ad743ed', '{"sessionId":"76f3048e-8eb8-4265-b36e-70f77ad743ed","updatedAt":1798675031032,"sessionStartedAt":1798674968202,"delivery":{"kind":"none"},"skillsSnapshot":{"prompt":"\n\nThe following skills provide specialized instructions for specific [removed]\n</available_skills>","skills":[{"name":"add-model-provider","skillKey":"add-model-provider"},{"name":"clawhub","skillKey":"clawhub"},{"name":"cloud-image-bake","skillKey":"cloud-image-bake"},{"name":"configure-channel","skillKey":"configure-channel"},{"name":"control-ui","skillKey":"control-ui"},{"name":"diagnose-gateway","skillKey":"diagnose-gateway"},{"name":"diagram-maker","skillKey":"diagram-maker"},{"name":"healthcheck","skillKey":"healthcheck"},{"name":"meme-maker","skillKey":"meme-maker","requiredEnv":[]},{"name":"node-connect","skillKey":"node-connect"},{"name":"node-inspect-debugger","skillKey":"node-inspect-debugger","requiredEnv":[]},{"name":"notion","skillKey":"notion","primaryEnv":"NOTION_API_TOKEN","requiredEnv":[]},{"name":"python-debugpy","skillKey":"python-debugpy","requiredEnv":[]},{"name":"skill-creator","skillKey":"skill-creator"},{"name":"spike","skillKey":"spike"},{"name":"taskflow","skillKey":"taskflow"},{"name":"taskflow-inbox-triage","skillKey":"taskflow-inbox-triage"},{"name":"tmux","skillKey":"tmux","requiredEnv":[]},{"name":"visualize","skillKey":"visualize"},{"name":"weather","skillKey":"weather"}],"nodeSkillsEligibility":{"canExec":true},"version":1798674965205,"promptFormatVersion":6},"lastInteractionAt":1798675031002,"activeWriterRunId":"70b46e83-ebb4-4adb-a7f5-fa7f29fbee6a","model":"claude-sonnet-4-6","modelProvider":"scripted","abortedLastRun":false,"lastActivityAt":1798675031002,"contextTokens":200000,"contextTokensSource":"resolved","agentHarnessId":"openclaw","systemPromptReport":{"source":"run","generatedAt":1798675016691,"sessionId":"76f3048e-8eb8-4265-b36e-70f77ad743ed","sessionKey":"agent:main:explicit:76f3048e-8eb8-4265-b36e-70f77ad743ed","provider":"scripted","model":"claude-sonnet-4-6","workspaceDir":"/projects/shop","bootstrapMaxChars":20000,"bootstrapTotalMaxChars":60000,"bootstrapTruncation":{"warningMode":"always","warningShown":false,"truncatedFiles":0,"nearLimitFiles":0,"totalNearLimit":false},"sandbox":{"mode":"off","sandboxed":false},"systemPrompt":{},"injectedWorkspaceFiles":[{"name":"AGENTS.md","path":"/projects/shop/AGENTS.md","missing":true,"rawChars":0,"injectedChars":68,"truncated":false},{"name":"SOUL.md","path":"/projects/shop/SOUL.md","missing":true,"rawChars":0,"injectedChars":66,"truncated":false},{"name":"IDENTITY.md","path":"/projects/shop/IDENTITY.md","missing":true,"rawChars":0,"injectedChars":70,"truncated":false},{"name":"BOOTSTRAP.md","path":"/projects/shop/BOOTSTRAP.md","missing":true,"rawChars":0,"injectedChars":0,"truncated":false}],"skills":{"promptChars":6343,"hash":"99a1d4b0926a1229e41f184868d55e7538f2158ef34a80e4b08675098bfba79c","entries":[{"name":"add-model-provider","blockChars":311},{"name":"clawhub","blockChars":314},{"name":"cloud-image-bake","blockChars":297},{"name":"configure-channel","blockChars":299},{"name":"control-ui","blockChars":350},{"name":"diagnose-gateway","blockChars":291},{"name":"diagram-maker","blockChars":276},{"name":"healthcheck","blockChars":288},{"name":"meme-maker","blockChars":261},{"name":"node-connect","blockChars":345},{"name":"node-inspect-debugger","blockChars":287},{"name":"notion","blockChars":282},{"name":"python-debugpy","blockChars":275},{"name":"skill-creator","blockChars":294},{"name":"spike","blockChars":261},{"name":"taskflow","blockChars":294},{"name":"taskflow-inbox-triage","blockChars":320},{"name":"tmux","blockChars":279},{"name":"visualize","blockChars":292},{"name":"weather","blockChars":299}]},"tools":{},"currentTurn":{"promptChars":25,"runtimeContextChars":52,"modelOnlyPromptChars":0}},"contextBudgetStatus":{"schemaVersion":1,"source":"pre-prompt-estimate","updatedAt":1798675028685,"provider":"scripted","model":"claude-sonnet-4-6","route":"fits","shouldCompact":false,"estimatedPromptTokens":11668,"contextTokenBudget":200000,"promptBudgetBeforeReserve":180000,"reserveTokens":20000,"effectiveReserveTokens":20000,"remainingPromptBudgetTokens":168332,"overflowTokens":0,"toolResultReducibleChars":0,"messageCount":0,"unwindowedMessageCount":0,"sessionId":"76f3048e-8eb8-4265-b36e-70f77ad743ed"},"inputTokens":2119,"outputTokens":439,"cacheRead":10313,"cacheWrite":1419,"totalTokens":7138,"totalTokensFresh":true,"totalTokensVersion":1}', NULL, 1, 1798675031032, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798675031002, 1798675031002);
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
insert into session_windows values ('76f3048e-8eb8-4265-b36e-70f77ad743ed', 'agent:main:explicit:76f3048e-8eb8-4265-b36e-70f77ad743ed', NULL, NULL, 'conversation', 1798674968202, 1798675031032, 1798675030648, 1798675030648, 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'scripted', 'claude-sonnet-4-6', 'openclaw', NULL, NULL, NULL);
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
insert into transcript_events values ('76f3048e-8eb8-4265-b36e-70f77ad743ed', 0, '{"type":"session","version":4,"id":"76f3048e-8eb8-4265-b36e-70f77ad743ed","timestamp":"2026-12-30T23:57:03.415Z","cwd":"/projects/shop"}', 1798675023415, NULL, 157, NULL);
insert into transcript_events values ('76f3048e-8eb8-4265-b36e-70f77ad743ed', 1, '{"type":"model_change","provider":"scripted","modelId":"claude-sonnet-4-6","id":"615c54b2-667c-464b-879c-354561cd6ddb","parentId":null,"timestamp":"2026-12-30T23:57:03.559Z"}', 1798675023559, NULL, 174, NULL);
insert into transcript_events values ('76f3048e-8eb8-4265-b36e-70f77ad743ed', 2, '{"type":"thinking_level_change","thinkingLevel":"off","id":"5802f6ea-2238-464d-9dce-d14e2affe9f1","parentId":"615c54b2-667c-464b-879c-354561cd6ddb","timestamp":"2026-12-30T23:57:07.674Z"}', 1798675027674, NULL, 187, NULL);
insert into transcript_events values ('76f3048e-8eb8-4265-b36e-70f77ad743ed', 3, '{"type":"custom","customType":"model-snapshot","data":{"timestamp":1798675028307,"provider":"scripted","modelApi":"anthropic-messages","modelId":"claude-sonnet-4-6"},"id":"46700852-ef9d-4148-891b-5f3275c1a557","parentId":"5802f6ea-2238-464d-9dce-d14e2affe9f1","timestamp":"2026-12-30T23:57:08.341Z"}', 1798675028341, NULL, 299, NULL);
insert into transcript_events values ('76f3048e-8eb8-4265-b36e-70f77ad743ed', 4, '{"type":"message","id":"31742227-f0fc-42cd-a564-f90a16a07a49","parentId":"46700852-ef9d-4148-891b-5f3275c1a557","timestamp":"2026-12-30T23:57:08.908Z","message":{"role":"user","content":"Raise the price of pears.","timestamp":1798674974127,"__openclaw":{"senderIsOwner":true},"idempotencyKey":"d4852218-9a78-4d85-b772-244fbbcbe0a2:user"}}', 1798675028908, NULL, 338, NULL);
insert into transcript_events values ('76f3048e-8eb8-4265-b36e-70f77ad743ed', 5, '{"type":"message","id":"f8d7f018-5da7-4e2b-a59a-3a96ade57239","parentId":"31742227-f0fc-42cd-a564-f90a16a07a49","timestamp":"2026-12-30T23:57:09.626Z","message":{"role":"assistant","content":[{"type":"toolCall","id":"toolu_016dc274915de84fe3bdb5d1e8","name":"edit","arguments":{"path":"/projects/shop/prices.txt","edits":[{"oldText":"pears 4","newText":"pears 5"}]}}],"api":"anthropic-messages","provider":"scripted","model":"claude-sonnet-4-6","usage":{"input":1009,"output":211,"cacheRead":5003,"cacheWrite":701,"totalTokens":6924,"cost":{"input":0,"output":0,"cacheRead":0,"cacheWrite":0,"total":0},"contextUsage":{"state":"available","promptTokens":6713,"totalTokens":6924}},"stopReason":"toolUse","timestamp":1798675029067,"responseId":"msg_01b1a78b95b29c4a889a6c0795","responseModel":"claude-sonnet-4-6","__openclaw":{"runId":"70b46e83-ebb4-4adb-a7f5-fa7f29fbee6a"}}}', 1798675029626, NULL, 894, NULL);
insert into transcript_events values ('76f3048e-8eb8-4265-b36e-70f77ad743ed', 6, '{"type":"message","id":"857f6919-58b6-41a3-ad28-bde6860d1dae","parentId":"f8d7f018-5da7-4e2b-a59a-3a96ade57239","timestamp":"2026-12-30T23:57:10.210Z","message":{"role":"toolResult","toolCallId":"toolu_016dc274915de84fe3bdb5d1e8","toolName":"edit","content":[{"type":"text","text":"Successfully replaced 1 block(s) in /projects/shop/prices.txt."}],"details":{"changed":true,"diff":" 1 apples 3\n-2 pears 4\n+2 pears 5","patch":"--- /projects/shop/prices.txt\n+++ /projects/shop/prices.txt\n@@ -1,2 +1,2 @@\n apples 3\n-pears 4\n+pears 5\n","firstChangedLine":2},"isError":false,"timestamp":1798675030181,"__openclaw":{"runId":"70b46e83-ebb4-4adb-a7f5-fa7f29fbee6a"}}}', 1798675030210, NULL, 730, NULL);
insert into transcript_events values ('76f3048e-8eb8-4265-b36e-70f77ad743ed', 7, '{"type":"custom","customType":"openclaw.cache-ttl","data":{"prunedToolResults":[],"ambiguousToolResultBaseKeys":[],"frozenToolResults":[{"key":"tool:toolu_016dc274915de84fe3bdb5d1e8:1798675030181","sourceHash":"uIl24DXzcT2qixZ4Br258ttnlmRHxYQ3Z83VE-9suWA"}]},"id":"0151e8be-e659-4a04-a7d0-5fd72a3f356b","parentId":"857f6919-58b6-41a3-ad28-bde6860d1dae","timestamp":"2026-12-30T23:57:10.328Z"}', 1798675030328, NULL, 392, NULL);
insert into transcript_events values ('76f3048e-8eb8-4265-b36e-70f77ad743ed', 8, '{"type":"message","id":"ad159f88-937d-4493-8220-f236a42a0f0e","parentId":"0151e8be-e659-4a04-a7d0-5fd72a3f356b","timestamp":"2026-12-30T23:57:10.579Z","message":{"role":"assistant","content":[{"type":"text","text":"Pears now cost 5."}],"api":"anthropic-messages","provider":"scripted","model":"claude-sonnet-4-6","usage":{"input":1110,"output":228,"cacheRead":5310,"cacheWrite":718,"totalTokens":7366,"cost":{"input":0,"output":0,"cacheRead":0,"cacheWrite":0,"total":0},"contextUsage":{"state":"available","promptTokens":7138,"totalTokens":7366}},"stopReason":"stop","timestamp":1798675030393,"responseId":"msg_0161ba6e8281e647e8ba7648a2","responseModel":"claude-sonnet-4-6","__openclaw":{"runId":"70b46e83-ebb4-4adb-a7f5-fa7f29fbee6a"}}}', 1798675030579, NULL, 738, NULL);
