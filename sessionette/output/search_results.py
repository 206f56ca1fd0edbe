"""Search results as text, Markdown or CSV."""

import textwrap
from collections.abc import Iterator
from typing import Any

from click import style

from sessionette import markdown
from sessionette.dates import Window
from sessionette.db.sql import Result
from sessionette.formatting import local_time, one_line, plural, safe, to_json, window_text
from sessionette.output import rows, spreadsheet
from sessionette.search.results import NO_GOOD_MATCH, Hit, SearchResults, SessionResult
from sessionette.transcript import session_ids
from sessionette.transcript.resuming import FOLDER_IS_GONE

_SESSION_COLUMNS = (
    *("session_id", "title", "source", "workspace", "branch", "model", "started_at", "ended_at"),
    *("score", "hit_count", "resume_command", "cwd", "path"),
)
_HIT_COLUMNS = ("session_id", "seq", "kind", "tool", "line", "excerpt", "by_meaning")


def render(results: SearchResults, format: str) -> str:
    """Return the results as text, Markdown, JSON or CSV.

    Text carries colour codes, which `click.echo` drops when it is not writing to a terminal.
    """
    if format == "json":
        return to_json(results.as_json()) + "\n"
    if format == "csv":
        return "".join(spreadsheet.lines(_rows(results)))
    return "\n".join(_markdown(results) if format == "markdown" else _text(results)) + "\n"


def table(results: SearchResults, width: int | None) -> Iterator[str]:
    """Yield the lines of a table with a row for each session."""
    columns = ["id", "last active", "source", "workspace", "branch", "prompts", "title"]
    lines = (
        (
            found.session_id if width is None else session_ids.shortened(found.session_id),
            *(local_time(found.ended_at), found.source, found.workspace, found.branch),
            *(found.prompt_count, found.title),
        )
        for found in results.results
    )
    return rows.table(Result(columns, lines), width)


def heading(results: SearchResults) -> str:
    """Return a line such as `3 of 12 sessions. Searched 640 claude, 12 codex, …`."""
    searched = ", ".join(f"{count:,} {source}" for source, count in results.searched.items())
    window = window_text(Window(results.plan["since"], results.plan["until"]))
    found = f"{len(results.results):,} of {plural(results.total, 'session')}"
    is_filtered = results.plan["filters"] or results.plan["excluded_filters"]
    nothing = "No session passes the filters." if is_filtered else "Nothing to search."
    scope = f"Searched {searched}, subagents included." if searched else nothing
    return f"{found}{window and ', ' + window}. {scope}"


def facts(found: SessionResult) -> str:
    """Return a session's workspace, branch, last activity and source on one line."""
    parts = (
        found.workspace,
        found.branch,
        local_time(found.ended_at),
        found.source,
        found.relation,
        "prompts only" if found.prompts_only else None,
    )
    return one_line(" · ".join(filter(None, parts)))


def _notes(found: SessionResult) -> str:
    return one_line(" · ".join(f"{name}: {note}" for name, note in found.notes.items()))


def _place(hit: Hit) -> str:
    return one_line(f"{hit.path}:{hit.line}" if hit.line else hit.path or "")


def _label(hit: Hit) -> str:
    return one_line(hit.label if hit.seq is None else f"{hit.label} #{hit.seq}")


def missing_folders(results: SearchResults) -> str | None:
    """Say once whose folders are gone. With short-lived worktrees, that can be most results."""
    numbers = [str(n) for n, f in enumerate(results.results, 1) if f.resume_note == FOLDER_IS_GONE]
    if not numbers:
        return None
    return (
        f"No longer there: the folder of result {', '.join(numbers)}. "
        "`sessionette resume ID --in FOLDER` goes on in another."
    )


def _text(results: SearchResults) -> Iterator[str]:
    yield heading(results)
    notes = results.notes()
    if results.cut and results.plan["terms"]:
        notes.append("Add --only-cut to see the weak matches.")
    notes.sort(key=lambda note: note == NO_GOOD_MATCH)
    yield from (style(safe(note), fg="yellow") for note in notes)
    for number, found in enumerate(results.results, 1):
        yield ""
        yield style(f"{number}. {one_line(found.title or 'Untitled')}", bold=True)
        yield f"   {style(facts(found), fg='cyan')} · {one_line(found.session_id)}"
        if found.notes:
            yield f"   {style(_notes(found), dim=True)}"
        for hit in found.hits:
            yield f"   {style(_label(hit), fg='green')}  {style(_place(hit), dim=True)}"
            excerpt = "".join(
                style(safe(text), fg="red", bold=True) if matched else safe(text)
                for text, matched in hit.pieces()
            )
            yield textwrap.indent(excerpt, "   │ ", lambda _: True)
        if found.resume_command:
            yield f"   {safe(found.resume_command)}"
        if found.resume_note not in (None, FOLDER_IS_GONE):  # see `missing_folders`
            yield f"   {style(one_line(found.resume_note), dim=True)}"


def _markdown(results: SearchResults) -> Iterator[str]:
    yield f"# Search: {markdown.text(results.query)}\n"
    yield markdown.text(" ".join([heading(results), *results.notes()]))
    for number, found in enumerate(results.results, 1):
        yield f"\n## {number}. {markdown.text(found.title or 'Untitled')}\n"
        yield f"{markdown.text(facts(found))} · {markdown.code(found.session_id)}"
        if found.notes:
            yield f"\n{markdown.text(_notes(found))}"
        for hit in found.hits:
            yield f"\n{markdown.text(_label(hit))}, in {markdown.code(_place(hit))}:\n"
            yield markdown.block(hit.excerpt)
        if found.resume_command:
            yield f"\nResume:\n\n{markdown.block(found.resume_command, 'sh')}"
        if found.resume_note:
            yield f"\n{markdown.text(found.resume_note)}"


def _rows(results: SearchResults) -> Iterator[list[Any]]:
    """Yield the CSV header, and a row for each session with its best hit."""
    yield [*_SESSION_COLUMNS, *(f"hit_{column}" for column in _HIT_COLUMNS), "resume_note"]
    for found in results.results:
        hit = found.hits[0] if found.hits else None
        session = (getattr(found, column) for column in _SESSION_COLUMNS)
        yield [*session, *(getattr(hit, c, None) for c in _HIT_COLUMNS), found.resume_note]
