"""A transcript for the terminal."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from click import style

from sessionette.entries import Call, Message
from sessionette.output import words
from sessionette.output.terminal import one_line, safe
from sessionette.stats import total_tokens
from sessionette.transcripts import Transcript

_COLOURS = {"prompt": "cyan", "task": "cyan", "reply": "green", "summary": "yellow", "note": "blue"}
_DIFF_COLOURS = {"+": "green", "-": "red"}
_LONGEST_MESSAGE = 3000


def heading(transcript: Transcript) -> Iterator[str]:
    facts = transcript.facts()
    yield style(one_line(facts["title"] or "Untitled"), bold=True)
    for name, value in described(facts).items():
        yield f"{style(f'{name:10}', dim=True)} {safe(value)}"


def described(facts: dict[str, Any]) -> dict[str, str]:
    """A session's facts, in words."""
    cost = f"{words.dollars(facts['cost_usd'])}. {words.cost_note(facts['unpriced_models'])}"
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
            filter(None, map(words.local_time, (facts["started_at"], facts["ended_at"])))
        ),
        "Size": ", ".join(words.plural(facts[column], noun) for column, noun in counts),
        "Tokens": total_tokens(facts) and f"{words.compact(total_tokens(facts))}, {cost}",
        "Summary": facts["summary"] and one_line(facts["summary"]),
        "Resume": facts["resume_command"],
        "Note": facts["resume_note"],
        "Holds": facts["prompts_only"] and "prompts only, since its transcript is missing",
        **{name.title(): one_line(note) for name, note in facts["notes"].items()},
    }
    return {name: value for name, value in values.items() if value}


def body(
    transcript: Transcript, entries: Sequence[Message | Call], whole: bool, opened: Sequence[int]
) -> Iterator[str]:
    """Unless `whole`, or among the `opened`, calls, thinking and context take one line each."""
    children = {child["parent_seq"]: child for child in transcript.children}
    for entry in entries:
        in_full = whole or entry.seq in opened
        mark = style(f"#{entry.seq}", dim=True) + (" (undone)" if entry.undone else "")
        if isinstance(entry, Call):
            headline = entry.headline(transcript.session["cwd"])
            yield f"{mark} {style(headline, fg='red' if entry.status == 'error' else None)}"
            if in_full:
                yield from (_indent(part) for part in _call_details(entry))
        elif entry.kind in _COLOURS or in_full:
            name = style(entry.kind, fg=_COLOURS.get(entry.kind), bold=True)
            yield f"\n{mark} {name} {style(words.local_time(entry.timestamp), dim=True)}"
            text = entry.text if in_full else words.clipped(entry.text, _LONGEST_MESSAGE)
            yield _indent(safe(text))
        else:
            yield f"{mark} {style(f'{entry.kind}: {one_line(entry.text[:400], 90)}', dim=True)}"
        if child := children.get(entry.seq):
            yield _indent(one_line(f"↳ {child['relation']} {child['id']}"))


def _call_details(call: Call) -> Iterator[str]:
    if call.command:
        yield safe(f"$ {call.command}")
    elif not call.diffs and call.input:
        yield safe(call.readable_input)
    for diff in call.diffs:
        yield from (style(safe(line), fg=_DIFF_COLOURS.get(line[0])) for line in diff.lines)
    if call.output:
        yield safe(call.output.rstrip())


def _indent(text: str) -> str:
    return textwrap.indent(text, "    ")
