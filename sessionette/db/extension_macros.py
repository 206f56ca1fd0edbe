"""The subquery of uses of skills, MCP servers, subagents and slash commands, as a macro."""

# An error without a signature only followed from that of a call beside it.
_USES = """(
  select session_id, seq, timestamp, source, workspace, prompt_id, _extensions.kind, name,
    iif(status = 'error' and signature is null, 'cancelled', status) as status,
    tool_calls.id as call_id
  from _extensions cross join tool_calls on tool_calls.id = _extensions.call_id
  where {{ filters(tool_calls) }}
  union all
  select session_id, seq, timestamp, source, workspace,
    iif(messages.kind = 'prompt', messages.id, null), _extensions.kind, name, null, null
  from _extensions cross join messages on messages.id = message_id
  where event = 'used' and {{ filters(messages) }}
) as uses"""

EXTENSION_SUBQUERIES = {"extension_uses": _USES}
