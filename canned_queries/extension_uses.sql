-- title: Uses of skills, MCP servers, subagents and commands
-- description: Each use, newest first. The kind is skill, mcp, subagent or command.
select session_id, seq, timestamp, source, workspace, kind, name, status,
  (select substr(output, 1, 300) from tool_calls where id = uses.call_id and status = 'error') as error
from {{ extension_uses }}
where (:kind = '' or kind = :kind) and (:name = '' or name = :name)
  and (:status = '' or status = :status)
order by timestamp desc, session_id, seq desc
