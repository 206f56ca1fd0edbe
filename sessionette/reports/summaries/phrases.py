"""Puts a session's evidence into lines of Markdown, each citing its entries."""

from collections.abc import Iterable, Sequence

from sessionette import formatting, markdown
from sessionette.formatting import one_line
from sessionette.reports.summaries.evidence import CitedArtifact, Evidence, File
from sessionette.reports.summaries.failures import Trouble, error_line
from sessionette.transcript.description import described
from sessionette.transcript.entries import StoredCall, StoredMessage

_MOST_NAMED = 4
_LONGEST_COMMAND = 110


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

    def notes(self, most: int) -> str:
        """Quote the last few work documents and event summaries, which share `most` equally."""
        notes = self._evidence.notes[-_MOST_NAMED:]
        return section("Notes", *(self.quote(note, most // len(notes)) for note in notes))

    def name(self, file: File) -> str:
        return markdown.code(self._evidence.short(file.path))

    def file(self, file: File) -> str:
        has_size = file.is_counted and (file.added or file.removed)
        size = f" +{file.added} -{file.removed}" if has_size else ""
        return f"{self.name(file)}{size} {self._cite((file.changes or file.reads)[-1])}"

    def file_with_state(self, file: File) -> str:
        return f"{file.state.title()} {self.file(file)}"

    def commit(self, commit: CitedArtifact) -> str:
        subject = markdown.prose(one_line(commit.subject, 160))
        name = f"`{commit.value}` {subject}" if commit.value else subject
        return f"{name} {self._cite(commit.entry)}"

    def link(self, link: CitedArtifact) -> str:
        return f"{markdown.code(link.value)} {self._cite(link.entry)}"

    def command(self, call: StoredCall) -> str:
        """Show a short command in full. A script, or a long commit, is named by its program."""
        command = (call.command or "").strip()
        is_long = "\n" in command or len(command) > _LONGEST_COMMAND
        shown = call.program if is_long and call.program else command
        return markdown.code(one_line(shown, _LONGEST_COMMAND))

    def failure(self, call: StoredCall) -> str:
        error = error_line(call)
        said = f": {markdown.code(one_line(error, 170))}" if error else ""
        return f"{self.command(call)} failed{said} {self._cite(call)}"

    def touched(self, calls: Sequence[StoredCall]) -> str:
        """Name the first few files that the calls touched, citing the last call on each."""
        last = {self._evidence.short(call.file_path): call for call in calls if call.file_path}
        named = [f"{markdown.code(path)} {self._cite(call)}" for path, call in last.items()]
        more = f" and {len(named) - _MOST_NAMED} more" if len(named) > _MOST_NAMED else ""
        return ", ".join(named[:_MOST_NAMED]) + more

    def ending(self, trouble: Trouble) -> str:
        """Say whether a failing command passed in the end, and after what."""
        fix = trouble.fix
        if fix is None:
            return "It was not seen to pass afterwards."
        if edits := [edit for attempt in trouble.attempts for edit in attempt.edits]:
            return f"It passed {self._cite(fix.run)} after edits to {self.touched(edits)}."
        if fix.commands:
            between = ", ".join(f"{self.command(c)} {self._cite(c)}" for c in fix.commands[-2:])
            return f"It passed {self._cite(fix.run)} after {between}."
        if self.command(fix.run) == self.command(trouble.failure):
            return f"It passed on another try, with no file edited {self._cite(fix.run)}."
        return f"It passed as {self.command(fix.run)} {self._cite(fix.run)}."

    def trouble(self, trouble: Trouble) -> str:
        return f"{self.failure(trouble.failure)}. {self.ending(trouble)}"
