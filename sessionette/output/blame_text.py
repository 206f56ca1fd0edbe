"""Blame as text, for a terminal or an agent."""

import os
import sqlite3
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from click import style

from sessionette.formatting import local_time, one_line, plural, safe, shortened
from sessionette.output.transcript_text import diff_line
from sessionette.provenance import explanation
from sessionette.provenance.blame import Blame, Line
from sessionette.provenance.prompts import Said
from sessionette.transcript import session_ids
from sessionette_ingest.archive.resume_command import quoted

_EVIDENCE = {
    "content": "this edit holds the text",
    "reformatted": "this edit holds the text, which the commit only laid out anew",
    "stated": "it printed the hash",
    "message": "it gave the message",
}
_LABELS = {"prompt": "Prompt", "task": "Brief", "thinking": "Thought", "reply": "Said"}
_UNKNOWN = "may be a person's, a generator's, or an agent's whose edit is not in the archive"
_LABEL_WIDTH = 11
_MOST_EXPLAINED = 5
_MOST_DIFF_LINES = 30
_MOST_SPANS = 4


def runs(blame: Blame, width: int | None) -> Iterator[str]:
    """Yield the file's code, with a heading over each run of lines from one prompt and commit."""
    yield _summary(blame)
    digits = len(str(blame.lines[-1].line)) if blame.lines else 0
    for _, group in groupby(blame.lines, lambda it: (it.session_id, it.request, it.commit)):
        lines = list(group)
        yield _heading(lines, _commit_name(blame, lines[0]), width)
        yield from (_code(line, digits) for line in lines)


def by_prompt(blame: Blame, width: int | None = None) -> Iterator[str]:
    """Yield one line for each prompt that is behind some of the file, and no code."""
    yield _summary(blame)
    groups = defaultdict(list)
    for line in blame.lines:
        groups[line.session_id, line.request].append(line)
    yield from (_heading(lines, None, width) for lines in groups.values() if lines[0].session_id)


def details(
    connection: sqlite3.Connection, blame: Blame, longest: int, with_code: bool = True
) -> Iterator[str]:
    """Yield the story of each edit behind the lines. Messages are cut at `longest` characters."""
    groups = defaultdict(list)
    for line in blame.lines:
        groups[line.session_id, line.seq, line.commit].append(line)
    by_size = sorted(groups.values(), key=lambda lines: (not lines[0].session_id, -len(lines)))
    for number, lines in enumerate(sorted(by_size[:_MOST_EXPLAINED], key=lambda it: it[0].line)):
        yield "\n" * bool(number) + style(one_line(f"{blame.path}:{_spans(lines)}"), bold=True)
        yield from (_code(line, len(str(lines[-1].line))) for line in lines if with_code)
        fields = _fields(connection, blame, lines, longest)
        yield from (_field(label, text) for label, text in fields)
    if rest := sorted(chain(*by_size[_MOST_EXPLAINED:]), key=lambda line: line.line):
        yield f"\nNot shown: lines {_spans(rest)}. Ask for them apart."


def _fields(
    connection: sqlite3.Connection, blame: Blame, lines: Sequence[Line], longest: int
) -> Iterator[tuple[str, str]]:
    first = lines[0]
    if not (story := explanation.of_edit(connection, lines)):
        yield "Session", f"None is known. The text {_UNKNOWN}."
        yield from _commit_fields(connection, blame, first)
        return
    facts = (story.title, first.source, local_time(first.timestamp))
    yield "Session", one_line(" · ".join(filter(None, facts)))
    if story.continued:
        yield "Earlier", _quoted(story.continued, shortened(story.continued.text, longest), first)
    if story.answered:
        yield "Reply to", _quoted(story.answered, _ending(story.answered.text, longest // 2), first)
    for said in story.requests:
        yield _LABELS.get(said.kind, "Prompt"), _quoted(said, shortened(said.text, longest), first)
    for said in story.reasoning:
        yield _LABELS[said.kind], _quoted(said, _ending(said.text, longest), first)
    diff = story.diff[:_MOST_DIFF_LINES]
    part = f", {len(diff)} of its {story.diff_length} lines" * (len(diff) < story.diff_length)
    heading = one_line(f"#{first.seq} {story.call.tool}{part}")
    yield "Edit", "\n".join([heading, *map(diff_line, diff)])
    yield "Evidence", f"{first.evidence}: {_EVIDENCE[first.evidence or '']}"
    yield from _commit_fields(connection, blame, first)
    yield "Read on", _show_command(story.call.session_id, story.call.seq)
    if story.resume.resume_command:
        yield "Resume", safe("\n".join(filter(None, story.resume)))


def _commit_fields(
    connection: sqlite3.Connection, blame: Blame, line: Line
) -> Iterator[tuple[str, str]]:
    if not (commit := explanation.of_commit(connection, line.commit)):
        yield "Commit", _commit_name(blame, line) or "None: the file is not in a git repository."
        return
    request = f", pull request #{commit['pull_request']}" if commit["pull_request"] else ""
    date = local_time(commit["authored_at"], "%Y-%m-%d")
    yield "Commit", one_line(f"{commit['hash'][:7]} {commit['subject']} ({date}{request})")
    if commit["session_id"]:
        place = f"{session_ids.shortened(commit['session_id'])}:{commit['seq']}"
        yield "", one_line(f"Committed at {place} ({_EVIDENCE[commit['evidence']]})")


def _heading(lines: Sequence[Line], commit: str | None, width: int | None) -> str:
    first = lines[0]
    facts = [_spans(lines), commit]
    if not first.session_id:
        return style("  ".join(filter(None, [*facts, "no known session"])), dim=True)
    place = f"{session_ids.shortened(first.session_id)}:{first.seq}"
    facts += [local_time(first.timestamp, "%Y-%m-%d"), first.source, place, f"({first.evidence})"]
    start = safe("  ".join(filter(None, facts)))
    room = max(width - len(start) - 2, 30) if width else 120
    prompt = one_line(first.request or "(no prompt)", room)
    return f"{style(start, fg='yellow')}  {style(prompt, fg='cyan')}"


def _summary(blame: Blame) -> str:
    traced = [line.session_id for line in blame.lines if line.session_id]
    return one_line(
        f"{blame.path}: {len(traced):,} of {plural(len(blame.lines), 'line')} traced to "
        f"{plural(len(set(traced)), 'session')}. Add :LINE to the path for the story of one."
    )


def _show_command(session_id: str, seq: int) -> str:
    return safe(f"sessionette show {quoted(session_id, os.name == 'nt')} --seq {seq} --context 5")


def _commit_name(blame: Blame, line: Line) -> str | None:
    return line.commit[:7] if line.commit else "uncommitted" if blame.in_git else None


def _spans(lines: Sequence[Line]) -> str:
    """Write line numbers as `3-5,9`. Of many stretches, only the longest are named."""
    groups = groupby(enumerate(lines), lambda pair: pair[1].line - pair[0])
    spans = [[line.line for _, line in pairs] for _, pairs in groups]
    longest = sorted(sorted(spans, key=len, reverse=True)[:_MOST_SPANS])
    text = ",".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in longest)
    others = len(lines) - sum(map(len, longest))
    return f"{text} and {others:,} more" if others else text


def _code(line: Line, digits: int) -> str:
    number = style(f"{line.line:>{digits + 2}} │", dim=True)
    return f"{number} {_one_row(line.text)}".rstrip()


def _one_row(text: str) -> str:
    return safe(text).replace("\n", "\ufffd")


def _quoted(said: Said, text: str, line: Line) -> str:
    session = session_ids.shortened(said.session_id) + ":"
    place = f"{'#' if said.session_id == line.session_id else session}{said.seq}"
    return f"{style(one_line(place), dim=True)} {safe(text).strip()}"


def _ending(text: str, most: int) -> str:
    """Cut a text from its start, since its end is what led to the next step."""
    return text if len(text) <= most else "… " + text[-most:].partition(" ")[2]


def _field(label: str, text: str) -> str:
    indented = textwrap.indent(text, " " * _LABEL_WIDTH).lstrip()
    return style(f"  {label}".ljust(_LABEL_WIDTH), dim=True) + indented
