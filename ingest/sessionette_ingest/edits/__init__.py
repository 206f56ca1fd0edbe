"""What a tool call did to files, in one shape for every agent.

The `edits` table, every diff that is shown, `blame` and `recover` all come from `of_call`.
"""

import json
from typing import Any

from sessionette_ingest import paths
from sessionette_ingest.edits import commands, tools
from sessionette_ingest.edits.model import CALL_COLUMNS, Call, Edit

__all__ = ["CALL_COLUMNS", "Call", "Edit", "attempted", "columns_of_call", "of_call"]


def of_call(call: Call) -> list[Edit]:
    """List the files that a call changed, each once.

    An editing tool that failed changed none. A command may have, before the step that failed.
    """
    if call.command and not call.patch and (found := commands.edits(call)) is not None:
        return found
    return [] if call.status in ("error", "denied") else attempted(call)


def columns_of_call(call: Call) -> list[tuple[Any, ...]]:
    """List a call's changes as the `edits` table has them, from `path` to `moved_from`."""
    return [
        (
            *(edit.path, paths.name(edit.path), edit.action, edit.via),
            *(edit.lines_added, edit.lines_removed, edit.moved_from),
        )
        for edit in of_call(call)
    ]


def attempted(call: Call) -> list[Edit]:
    """List the changes that a call's editing tool was asked for, whether or not it made them."""
    files = json.loads(call.files or "{}")
    changed = {path: action for path, action in files.items() if action != "read"}
    if not changed:
        return []
    return tools.edits(json.loads(call.input or "null"), changed, json.loads(call.patch or "{}"))
