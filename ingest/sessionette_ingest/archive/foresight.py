"""Works out in a parser process what the one writer would otherwise derive from each new row.

It only saves the writer time: a row without it gets the same derived data, from the same functions.
"""

import json
from typing import Any

from sessionette_ingest import cjk, edits
from sessionette_ingest.archive import artifact_rules
from sessionette_ingest.archive.rows import MESSAGES, TOOL_CALLS, Foreseen, SessionRows
from sessionette_ingest.checks import verdicts


def add_to(session: SessionRows) -> None:
    """Give each of a session's messages and calls its `foreseen`."""
    for row in session.rows:
        if row.table == MESSAGES.name:
            _, kind, _, text = row.content
            artifacts = artifact_rules.of_message(kind, text.decode())
            row.foreseen = Foreseen(artifacts, cjk.occurs_in_utf8(text))
        elif row.table == TOOL_CALLS.name:
            content = dict(zip(TOOL_CALLS.content, row.content, strict=True))
            row.foreseen = _of_call(content, session.cwd)


def _of_call(content: dict[str, Any], cwd: str | None) -> Foreseen:
    has_cjk = any(cjk.occurs_in_utf8(content[name] or b"") for name in ("input_text", "output"))
    for name in ("input", "input_text", "output"):
        content[name] = content[name] and content[name].decode()
    content["workdir"] = content["workdir"] or cwd
    call = edits.Call._make(content[name] for name in edits.Call._fields)
    category = content["category"]
    files = json.loads(call.files) if call.files else {}
    artifacts = artifact_rules.of_call(
        category, call.status, files, call.command, content["input_text"], call.output
    )
    foreseen = Foreseen(artifacts, has_cjk, call.workdir)
    if call.command or (files and category != "read"):
        foreseen.edits = edits.columns_of_call(call)
    if not verdicts.running_handle(call.command, call.output):  # or else later calls decide
        output = call.output if call.command or call.status == "error" else None
        judged = verdicts.Call(call.status, call.exit_code, call.command, output)
        foreseen.verdict = verdicts.judge(judged)
    return foreseen
