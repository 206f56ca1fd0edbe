"""Puts a session's evidence into lines of Markdown, each citing its entries."""

import re
from collections.abc import Iterable, Mapping

from sessionette import formatting, markdown
from sessionette.formatting import one_line, plural
from sessionette.reports.summaries.evidence import CitedArtifact, Evidence
from sessionette.reports.summaries.failures import Repair
from sessionette.reports.summaries.files import File
from sessionette.transcript.description import described
from sessionette.transcript.entries import StoredCall, StoredMessage
from sessionette_ingest.checks.verdicts import STILL_RUNNING

_MOST_NAMED = 4
LONGEST_COMMAND = 140
_STATES = {"written": "Wrote"}
# Claude Code's compaction summary retells the whole session before it says where things stand.
_PRESENT_STATE = re.compile(r"(?im)^[\s#*\d.]*(?:Pending Tasks|Current Work)[:*\s]*$")


def section(title: str, *parts: str | None) -> str:
    """Return a section under a heading, or an empty string if all its parts are empty."""
    return "\n\n".join([f"## {title}", *filter(None, parts)]) if any(parts) else ""


def bullets(items: Iterable[str], most: int) -> str:
    """Return a list of up to `most` distinct items, which says how many more there are."""
    lines = list(dict.fromkeys(items))
    more = [f"and {len(lines) - most} more"] if len(lines) > most else []
    return "\n".join(f"- {line}" for line in [*lines[:most], *more])


def document(*parts: str) -> str:
    """Join the parts that are not empty into one Markdown text."""
    return "\n\n".join(filter(None, parts)) + "\n"


def cut(text: str, most_bytes: int) -> str:
    """Cut a document between paragraphs or bullets, as a cut inside code could expose a tag."""
    if len(text.encode()) <= most_bytes:
        return text
    start = text.encode()[: most_bytes - 5].decode(errors="ignore")
    return start[: max(start.rfind("\n\n"), start.rfind("\n- "), 0)] + "\n\n…"


class Phrases:
    """The pieces of Markdown that summaries are made of. `most` is a number of characters."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._cite = evidence.cite

    def setting(self) -> str:
        """Say which session this is, and where and when it ran."""
        session = self._evidence.session
        where = f" in {markdown.code(session['workspace'])}" if session["workspace"] else ""
        branches = ", ".join(map(markdown.code, session["branches"][:3]))
        when = formatting.local_time(session["started_at"], ", %Y-%m-%d")
        origin = ""
        if session["parent_id"]:
            origin = f" It is a {session['relation']} of {markdown.code(session['parent_id'])}."
        return (
            f"{session['source'].title()} session {markdown.code(session['id'])}{where}"
            f"{branches and ' on ' + branches}{when}.{origin}"
        )

    def facts(self) -> str:
        return markdown.facts(described(self._evidence.session))

    def line(self, message: StoredMessage, most: int) -> str:
        """Shorten a message to one line, with its citation."""
        return f"{markdown.prose(one_line(message.text[: 4 * most], most))} {self._cite(message)}"

    def quote(self, message: StoredMessage | None, most: int) -> str:
        """Show the start of a message as a block quote, with its citation."""
        if message is None:
            return ""
        return (
            f"{markdown.quote(formatting.shortened(message.text, most))}\n\n{self._cite(message)}"
        )

    def first_request(self, most: int) -> str:
        """Quote the first request, and also its answer if it says as little as `continue`."""
        turn = next(iter(self._evidence.requests), None)
        if turn is None or turn.is_substantial or turn.closing is None:
            return self.quote(turn.request if turn else None, most)
        answer = self.quote(turn.closing, most)
        return f"{self.quote(turn.request, most)}\n\nThe agent answered:\n\n{answer}"

    def outcome(self, most: int, as_line: bool = False) -> str:
        """Show the last reply, and say so if the session went on after it."""
        work = self._evidence.work
        if work.last_reply is None:
            return ""
        parts = [(self.line if as_line else self.quote)(work.last_reply, most)]
        if calls := [entry for entry in work.later if isinstance(entry, StoredCall)]:
            count = plural(len(calls), "tool call")
            parts.append(f"This last reply was followed by {count}, up to {self._cite(calls[-1])}.")
        asked = (turn.request for turn in self._evidence.requests[-1:])
        parts += (
            f"No reply followed the request: {self.line(request, most // 4)}"
            for request in asked
            if request.seq > work.last_reply.seq
        )
        parts += (
            f"It ended with an error: {self.line(entry, 200)}"
            for entry in work.later[-1:]
            if isinstance(entry, StoredMessage) and entry.kind == "error"
        )
        return "\n\n".join(parts)

    def recap(self, most: int) -> str:
        """Quote the latest compaction summary or recap, and say how much came after it."""
        recap = self._evidence.work.recap
        if recap is None:
            return ""
        present = _PRESENT_STATE.search(recap.text) if len(recap.text) > most else None
        text = f"…\n\n{recap.text[present.start() :].strip()}" if present else recap.text
        later = sum(turn.request.seq > recap.seq for turn in self._evidence.turns)
        calls = sum(isinstance(entry, StoredCall) for entry in self._evidence.between(recap))
        since = f"{plural(later, 'request')} and {plural(calls, 'tool call')} came after this"
        quote = f"{markdown.quote(formatting.shortened(text, most))}\n\n{self._cite(recap)}"
        return f"{since}, so it may be out of date.\n\n{quote}" if later or calls else quote

    def todos(self, most: int) -> str:
        """List the to-dos that the agent did not mark as done."""
        lines = (
            f"{markdown.prose(one_line(todo.text, 200))} "
            f"({markdown.text(todo.status.replace('_', ' '))}) {self._cite(todo.call)}"
            for todo in self._evidence.work.todos
        )
        return section("To-dos not marked done", bullets(lines, most))

    def still_failing(self, most: int) -> str:
        """List the checks whose last run failed, newest first."""
        changes = [
            self._evidence.position(file.changes[-1])
            for file in self._evidence.changed_files
            if not self._evidence.is_scratch(file)
        ]
        lines = []
        for run in reversed(self._evidence.failures.still_failing):
            later = sum(position > self._evidence.position(run) for position in changes)
            since = [f"{plural(later, 'file')} changed after that"] if later else []
            since += (
                f"Later, another check passed: {self.command(other)} {self._run(other)}"
                for other in self._evidence.failures.passes[-1:]
                if self._evidence.position(other) > self._evidence.position(run)
            )
            lines.append(". ".join([self.failure(run), *since]))
        return section("Last seen failing", bullets(lines, most))

    def notes(self, most: int) -> str:
        """Quote the last few work documents and event summaries, which share `most` equally."""
        notes = self._evidence.notes[-_MOST_NAMED:]
        return section("Notes", *(self.quote(note, most // len(notes)) for note in notes))

    def path(self, path: str) -> str:
        return markdown.code(self._evidence.short(path))

    def file(self, file: File) -> str:
        """Name a changed file, with the size of its changes and the first and last of them."""
        name = self.path(file.path)
        if file.moved_from:
            name = f"{self.path(file.moved_from)} to {name}"
        has_size = file.is_counted and (file.added or file.removed)
        size = f" +{file.added} -{file.removed}" if has_size else ""
        if all(call.status == "unknown" for call in file.changes):
            size += " (no result is recorded)"
        first, last = map(self._cite, (file.changes[0], file.changes[-1]))
        if len(file.changes) == 1:
            return f"{name}{size} {first}"
        return f"{name}{size} in {len(file.changes)} edits, {first} to {last}"

    def files(self, most: int) -> str:
        """List the changed files, each with what became of it."""
        lines = (
            f"{_STATES.get(file.state, file.state.title())} {self.file(file)}"
            for file in self._evidence.changed_files
        )
        return bullets(lines, most)

    def commits_and_pull_requests(self, most: int) -> str:
        """List the commits and pull requests, newest first."""
        made = [(self.commit(commit), commit.entry) for commit in self._evidence.commits]
        made += [(self.link(link), link.entry) for link in self._evidence.pull_requests]
        made.sort(key=lambda pair: self._evidence.position(pair[1]))
        lines = (line for line, _ in reversed(made))
        return section("Commits and pull requests, newest first", bullets(lines, most))

    def commit(self, commit: CitedArtifact) -> str:
        subject = markdown.prose(one_line(commit.subject, 160))
        name = f"`{commit.value}` {subject}" if commit.value else subject
        is_unsure = isinstance(commit.entry, StoredCall) and commit.entry.status == "unknown"
        doubt = " (attempted; no result is recorded)" if is_unsure and not commit.value else ""
        return f"{name}{doubt} {self._cite(commit.entry)}"

    def link(self, link: CitedArtifact) -> str:
        return f"{markdown.code(link.value)} {self._cite(link.entry)}"

    def command(self, call: StoredCall) -> str:
        """Show a short command in full. A longer one is named by its checks, or else cut."""
        command = (call.command or "").strip()
        run = self._evidence.failures.runs.get((call.session_id, call.seq))
        if run and ("\n" in command or len(command) > LONGEST_COMMAND):
            return f"A command with {' and '.join(map(markdown.code, run.check_names))}"
        return markdown.code(one_line(command, LONGEST_COMMAND))

    def cause(self, call: StoredCall) -> str:
        """Say that a call failed, and why if its output tells."""
        cause = self._evidence.failures.cause(call)
        said = f": {markdown.code(one_line(cause, 200))}" if cause else ""
        return f"failed{said} {self._run(call)}"

    def failure(self, call: StoredCall) -> str:
        return f"{self.command(call)} {self.cause(call)}"

    def touched(self, calls: Mapping[str, StoredCall]) -> str:
        """Name the first few of some paths, each citing its call."""
        named = [f"{self.path(path)} {self._cite(call)}" for path, call in calls.items()]
        more = f" and {len(named) - _MOST_NAMED} more" if len(named) > _MOST_NAMED else ""
        return ", ".join(named[:_MOST_NAMED]) + more

    def passing(self, repair: Repair) -> str:
        return f"It passed {self._run(repair.success)} after edits to {self.touched(repair.edits)}."

    def repair(self, repair: Repair) -> str:
        return f"{self.failure(repair.failures[-1])}. {self.passing(repair)}"

    def _run(self, call: StoredCall) -> str:
        """Cite a command, and say so if that entry does not show its end."""
        is_polled = STILL_RUNNING.search((call.output or "")[:400])
        return self._cite(call) + (" (continued in later calls)" if is_polled else "")
