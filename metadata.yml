# Datasette reads this both as metadata (descriptions) and as configuration (all the rest).
title: Sessionette
about: Sessionette

settings:
  default_cache_ttl: 0
  default_facet_size: 10
  default_page_size: 50
  facet_time_limit_ms: 2000
  max_csv_mb: 0
  # One more than searches, statistics or insights can take.
  num_sql_threads: 4
  sql_time_limit_ms: 10000
  suggest_facets: false
  # A download of the main file alone would lack whatever is still in its write-ahead log.
  allow_download: false

databases:
  history:
    description: >-
      Coding-agent transcripts. Each message, call and token is stored once, so count(*) and sum()
      need no conditions. Times are UTC. Costs are estimates, mostly at API list prices.
    tables:
      sessions:
        description: One row for each conversation, subagent run or work item. Counts cover its own rows, not its subagents'.
        label_column: title
        sort_desc: started_at
        fts_table: sessions_fts
        fts_pk: number
        facets: [workspace, {used: branch}, {used: tool}, source, host, model, relation, phase]
        columns:
          id: The agent's own id. A Claude Code subagent's is its parent's id, an underscore and its agent id.
          title: The name that a person or the agent gave it, or else the start of its first prompt, after the heading of a file that it only names.
          source: &source The agent that wrote the transcript, such as claude, codex or dsh.
          workspace: &workspace The project, named after the folder where the agent was started.
          branch: The git branch that it used most.
          model: The model that it sent most requests to.
          started_at: The time of its earliest row.
          ended_at: The time of its latest row.
          prompt_count: Messages that a person typed.
          message_count: Rows in messages, of every kind.
          tool_call_count: Rows in tool_calls.
          error_count: Tool calls whose status is error.
          cost_usd: An estimate, without its subagents. Requests to unpriced models are left out; NULL if all are.
          input_tokens: &input Input tokens that were neither read from the cache nor written to it.
          output_tokens: &output Output tokens, reasoning included.
          cache_read_tokens: &cache_read Input tokens read from the prompt cache.
          cache_write_tokens: &cache_write Input tokens written to the prompt cache.
          first_prompt: Up to 2,000 characters of the first prompt or brief, passing over commands such as /clear.
          summary: The agent's own summary or recap, if it wrote one.
          relation: How it relates to its parent, as subagent, work_item, fork or resume. NULL without a parent.
          parent_id: The session that it came from. That one's transcript may never have reached the archive.
          parent_seq: In the parent, the call that started the subagent, or the last message that the fork shares.
          agent_type: The kind of subagent, such as Explore.
          cwd: The folder where it started.
          resume_command: The agent's command that reopens it, while its transcript and folder exist. `sessionette resume` also restores a deleted transcript. A subagent has its parent's.
          terminals: A JSON array of the terminals that ran it, from a session registry.
          phase: The phase of the work item that it is, or of its latest one.
          notes: A JSON object of facts from side stores, such as a work item's slug, task, progress, effort and document.
          prompts_only: 1 if its transcript is missing and its prompts come from Claude Code's history.jsonl.
          host: The machine that first ingested it, or the name that it was merged under.
          path: The transcript file that holds its last entry.
          number: Its row in sessions_fts. Local to this archive.
          token_note: How its tokens and cost fall short, if they do. With a note, 0 tokens means that none were recorded.
      messages:
        description: One row for each piece of text, stored whole.
        label_column: seq
        sort_desc: timestamp
        facets: [kind, workspace, branch, source, model]
        columns:
          id: &id Local to this archive.
          session_id: &session The session that it belongs to. Copied history belongs to the original.
          seq: &seq Orders a session's messages and tool calls together. It has gaps and never changes.
          timestamp: &timestamp When it happened.
          role: user, assistant or system.
          kind: >-
            prompt (a person typed it), feedback (typed to refuse a call or answer a question),
            reply, thinking, task (an agent's brief or plan), summary (compaction), context
            (injected text), error (the provider or agent failed) or note (a work document).
          text: The text, without terminal escapes, NULs or base64 payloads.
          source: *source
          workspace: *workspace
          branch: &branch The git branch at that moment.
          model: The model that wrote it.
          undone: &undone 1 if the person rolled this turn back.
          file_id: &file The file that it was read from.
          line: &line Its line in that file.
          key: &key A hash that identifies it in every file and archive that holds a copy.
          grade: &grade How complete it is, from 0 (a stand-in) to 30 (whole). A better copy replaces a worse one.
          digest: &digest A checksum of its content, by which ingest sees that it has changed.
      tool_calls:
        description: One row for each tool call, with its result.
        label_column: tool
        sort_desc: timestamp
        facets: [tool, status, outcome, category, workspace, branch, source]
        columns:
          id: *id
          session_id: *session
          seq: *seq
          timestamp: *timestamp
          tool: The tool's name, as the agent spells it.
          category: The same for all agents, as shell, read, edit, search, web, agent, mcp or other.
          status: >-
            ok, error (a non-zero exit counts), denied (refused, never approved, or stopped by the
            person) or unknown (no result).
          exit_code: The command's exit code, where the transcript gives it.
          duration_ms: Time from call to result. It can include waiting for approval.
          command: The shell command.
          program: The command without its arguments, such as uv run pytest.
          file_path: The file that it read or changed; the first, if there are several.
          source: *source
          workspace: *workspace
          branch: *branch
          prompt_id: The message that began the turn.
          call_id: The agent's own id for the call.
          files: A JSON object from each path that it names to read, add, edit, write or delete.
          undone: *undone
          file_id: *file
          line: *line
          key: *key
          grade: *grade
          digest: *digest
          input: The arguments, as JSON.
          input_text: The arguments' values as plain text, which is what search reads.
          output: The whole result.
          patch: A JSON object from each changed path to the agent's own unified diff, where it records one.
          workdir: The folder where a command began, if the transcript says. A folder named in its input overrides it.
          outcome: >-
            passed or failed, for a test, build, lint or type check, judged by its output as well as
            its exit code. Empty for other calls, and where the evidence does not tell.
          signature: >-
            The cause of a failure, without the paths, numbers and ids that vary. Empty unless the
            call failed; a search without a match is no failure.
      usage:
        description: One row for each model request. Sum this table for tokens and cost.
        sort_desc: timestamp
        facets: [model, workspace, branch, source]
        columns:
          id: *id
          session_id: *session
          timestamp: *timestamp
          model: The model, if the transcript names it.
          input_tokens: *input
          output_tokens: *output
          cache_read_tokens: *cache_read
          cache_write_tokens: *cache_write
          cache_write_1h_tokens: The part of cache_write_tokens that was cached for an hour.
          cost_usd: An estimate; see cost_source. NULL if the model is unpriced.
          source: *source
          workspace: *workspace
          branch: *branch
          key: *key
          grade: *grade
          digest: *digest
          tier: A service priced differently from the standard one, such as fast or priority. `summed` marks a row that adds up several requests.
          agent_cost_usd: What the agent itself says that the request cost, if it does.
          cost_source: Where cost_usd comes from. One of config (prices that were set), list (API list prices) or agent (its own figure).
          cost_is_lower_bound: 1 if the rates of its dearer tier are unknown, so that it is priced at the standard ones.
          prompt_id: The message that began its turn, going by the time. NULL if there is none.
          context_tokens: All its input tokens, cached or not. NULL if its session has a token_note.
          cache_miss: Why a quarter or more of the context that had been cached was paid for again, as far as can be inferred. One of compaction, model (it changed), idle (a pause outlasted the cache) or other. NULL if it was not.
          limits: The plan's limits as the agent saw them after this request, if it records them. A JSON array of name, window_minutes, used_percent and resets_at (Unix time).
      turns:
        description: One row for each prompt or brief, with all that followed it, and one for what a session did before any. Its sums equal those of sessions.
        label_column: seq
        sort_desc: started_at
        facets: [ending, workspace, branch, source]
        columns:
          id: *id
          session_id: *session
          seq: The prompt or brief. NULL if there is none, as when a fork inherits it.
          prompt_id: The same message, by its id.
          started_at: When the prompt was typed.
          ended_at: The time of its last reply, call or request.
          ending: By its last entry, done (a reply), interrupted, error, or else unknown, as when a queued prompt takes over.
          tool_call_count: Rows in tool_calls.
          error_count: Tool calls whose status is error.
          request_count: Rows in usage.
          input_tokens: *input
          output_tokens: *output
          cache_read_tokens: *cache_read
          cache_write_tokens: *cache_write
          cost_usd: An estimate, without its subagents. NULL if no request is priced.
          context_tokens: The largest context of its requests.
          source: *source
          workspace: *workspace
          branch: The git branch that it began on.
      waste:
        description: What could have been saved, one row for each occurrence of a cause. No dollar is in two rows. Requests without a time or known rates are left out.
        sort_desc: cost_usd
        facets: [cause, workspace, source]
        columns:
          id: *id
          session_id: *session
          seq: The call that caused it, or else the prompt of its turn.
          timestamp: When it began.
          cause: One of cache_idle, cache_model, cache_compaction, cache_other, repeated_read, large_output, long_context, loop, refusal and error.
          tokens: The most tokens that it accounts for in one request.
          request_count: The requests that paid for it.
          cost_usd: An estimate of what those requests would have saved without it.
          source: *source
          workspace: *workspace
          branch: The git branch that it began on.
      edits:
        description: One row for each file that a call changed. Some changes made through the shell are missed.
        label_column: path
        sort_desc: timestamp
        facets: [action, via, workspace, branch, source]
        columns:
          id: *id
          session_id: *session
          seq: The tool call that made the change.
          timestamp: *timestamp
          path: The file, as the agent's machine named it. After a move, its new path.
          action: add, edit, write (the whole file, which may have existed), delete or move.
          via: tool, or shell if it was read from a command line.
          lines_added: NULL if unknown.
          lines_removed: NULL if unknown.
          moved_from: The path before a move.
          source: *source
          workspace: *workspace
          branch: *branch
          prompt_id: The message that began the turn.
          undone: *undone
          name: The last part of the path.
      commits:
        description: One row for each git commit, on any branch, of the repositories that `sessionette link` has read.
        label_column: subject
        sort_desc: authored_at
        facets: [repository, in_head]
        columns:
          hash: The full hash.
          repository: The name of the first clone that was linked.
          subject: The first line of its message.
          authored_at: When it was first made.
          committed_at: When it was last amended, rebased or picked.
          lines_added: 0 for a merge. NULL for a commit that is far older than every session.
          lines_removed: Likewise.
          agent_lines: The added lines that were traced to an edit in this archive.
          surviving_lines: The agents' lines that git blame still gives to this commit at HEAD.
          pull_request: The number of the pull request that it came in, where git or a transcript says.
          in_head: 1 if HEAD holds it. Sum lines only over these, since a squash repeats its branch's lines.
      commit_sessions:
        description: One row for each commit and a session behind it. A subagent's work counts for the session that a person ran.
        facets: [evidence]
        columns:
          hash: The commit.
          session_id: The session that a person ran.
          lines: How many of the commit's added lines it wrote. 0 if it only made the commit.
          evidence: The strongest there is, of stated (it printed the hash), message (it committed with that subject at that time) and content (its edits hold the lines).
      commit_calls:
        description: One row for each commit, file and call that wrote lines of it, and for the call that made the commit.
        facets: [evidence]
        columns:
          id: *id
          hash: The commit.
          session_id: The session or subagent that made the call.
          seq: The tool call.
          path: The file within the repository. NULL for the call that made the commit.
          lines: How many of the commit's added lines it wrote.
          surviving_lines: How many of those are still at HEAD.
          evidence: content for an edit; stated or message for the call that made the commit.
      artifacts:
        description: One row for each file, URL, commit or pull request that an entry touched or named.
        label_column: value
        sort_desc: id
        facets: [kind, action]
        columns:
          id: *id
          session_id: *session
          seq: The message or tool call that it comes from.
          kind: file, url, commit or pull_request.
          action: read, add, edit, write, delete, fetch, create or mention. A failed call touches nothing.
          value: The path, URL or commit hash, or a commit's subject if its hash is unknown.
      workspaces:
        description: One row for each project. Worktrees are folded into their repository.
        label_column: name
        sort_desc: last_seen
        columns:
          name: The folder's name, unless the configuration renames it.
          path: The folder where most of its sessions started.
          first_seen: &first The time of its earliest activity.
          last_seen: &last The time of its latest activity.
          session_count: &count The sessions that used it, subagents included.
      branches:
        description: One row for each git branch in a workspace.
        sort_desc: last_seen
        facets: [workspace]
        columns:
          workspace: *workspace
          name: The branch.
          first_seen: *first
          last_seen: *last
          session_count: *count
      source_files:
        description: One row for each file that was read, or could not be.
        label_column: path
        sort_desc: read_at
        facets: [status, source]
        columns:
          id: *id
          path: Where the file is, or was.
          source: The agent that wrote it. NULL if that could not be told.
          status: ok, partial (some of it was unreadable), failed, or gone (deleted; its rows remain).
          bad_lines: How many lines could not be read.
          problem: What went wrong, with line numbers.
          unknown_types: A JSON object that counts the record types that this release does not know.
          read_at: When it was last read.
          gaps: A JSON array of the first and last line of each run of unreadable lines. A last of null is the file's end.
