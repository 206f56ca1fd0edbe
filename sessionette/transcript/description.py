"""Puts a session's facts into words, for the heading of a transcript, export or summary."""

from typing import Any

from sessionette import formatting
from sessionette.formatting import one_line, total_tokens


def described(facts: dict[str, Any]) -> dict[str, str]:
    """Return a session's facts as labelled lines of text, leaving out the empty ones."""
    counts = (
        ("prompt_count", "prompt"),
        ("tool_call_count", "tool call"),
        ("error_count", "error"),
    )
    values = {
        "Session": f"{facts['id']} ({facts['source']})",
        "Parent": facts["parent_id"] and f"{facts['parent_id']} ({facts['relation']})",
        "Workspace": f"{facts['workspace']} ({facts['cwd']})"
        if facts["cwd"]
        else facts["workspace"],
        "Branches": ", ".join(facts["branches"]),
        "Model": facts["model"],
        "Time": " to ".join(
            filter(None, map(formatting.local_time, (facts["started_at"], facts["ended_at"])))
        ),
        "Size": ", ".join(formatting.plural(facts[column], noun) for column, noun in counts),
        "Tokens": _tokens(facts),
        "Summary": facts["summary"] and one_line(facts["summary"]),
        "Resume": facts["resume_command"],
        "Note": facts["resume_note"],
        "Holds": facts["prompts_only"] and "prompts only, since its transcript is missing",
        "Incomplete": facts["partly_read"] and one_line(facts["partly_read"]),
        **{name.title(): one_line(note) for name, note in facts["notes"].items()},
    }
    return {name: value for name, value in values.items() if value}


def _tokens(facts: dict[str, Any]) -> str:
    """Describe a session's tokens and cost. An agent can state a cost without any tokens."""
    tokens, note = total_tokens(facts), formatting.token_note(facts)
    if not tokens and not facts["cost_usd"]:
        return note and f"{formatting.NOT_RECORDED}. {note}"
    amount = formatting.NOT_RECORDED
    if tokens:
        amount = formatting.compact(tokens) + " (partial)" * bool(note)
    return f"{amount}, {formatting.dollars(facts['cost_usd'])}. {formatting.cost_note(facts)}"
