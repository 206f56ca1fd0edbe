"""The expressions that tell how a tool call was approved. Canned queries name them as macros."""

# Only the opening words count, as the person's own may follow them.
_OPENING = "lower(' ' || substr(output, 1, 80) || ' ')"
# Why a call is `denied`.
_DENIAL = f"""(case
  when replace(lower(tool), '_', '') = 'exitplanmode' then 'plan'
  when {_OPENING} like '% could not request %' or {_OPENING} like '% requires user %'
    then 'blocked'
  when {_OPENING} like '%aborted%' or {_OPENING} like '%interrupted%' then 'stopped'
  when {_OPENING} glob '* user[ .:]*' or output like '%rejected by user%' then 'refused'
  else 'blocked' end)"""

_LEAVES_SANDBOX = """(iif(json_valid(input),
  json_extract(input, '$.sandbox_permissions') = 'require_escalated'
  or json_extract(input, '$.with_escalated_permissions'), 0) is 1)"""

EXPRESSIONS = {"denial": _DENIAL, "leaves_sandbox": _LEAVES_SANDBOX}
