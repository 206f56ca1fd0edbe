"""Puts a session's facts into words, for the heading of a transcript, export or summary."""

from typing import Any

from sessionette import formatting
from sessionette.formatting import one_line, total_tokens


def described(facts: dict[str, Any]) -> dict[str, str]:
    """Return a session's facts as labelled lines of text, leaving out the empty ones."""
    cost = f"{formatting.dollars(facts['cost_usd'])}. {formatting.cost_note(facts)}"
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
        "Tokens": total_tokens(facts) and f"{formatting.compact(total_tokens(facts))}, {cost}",
        "Summary": facts["summary"] and one_line(facts["summary"]),
        "Resume": facts["resume_command"],
        "Note": facts["resume_note"],
        "Holds": facts["prompts_only"] and "prompts only, since its transcript is missing",
        "Incomplete": facts["partly_read"] and one_line(facts["partly_read"]),
        **{name.title(): one_line(note) for name, note in facts["notes"].items()},
    }
    return {name: value for name, value in values.items() if value}
