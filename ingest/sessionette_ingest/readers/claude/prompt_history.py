"""Reads history.jsonl, the list of prompts behind the up arrow. It outlives the transcripts."""

import re
import zlib
from pathlib import Path

from msgspec import Struct

from sessionette_ingest import times
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.claude import layout
from sessionette_ingest.records import Completeness, Message, Session

_PASTE = re.compile(r"\[Pasted text #(\d+)[^\]]*\]")
_BARE_COMMAND = re.compile(r"/\S+\s*")


class _Paste(Struct):
    """A pasted text, which the prompt refers to by number."""

    content: str | None = None


class _Line(Struct, rename="camel"):
    """One prompt in the list."""

    display: str
    timestamp: float | str
    project: str | None = None
    session_id: str | None = None
    pasted_contents: dict[str, _Paste] = {}

    @property
    def text(self) -> str:
        def pasted(mark: re.Match[str]) -> str:
            return self.pasted_contents.get(mark[1], _Paste()).content or mark[0]

        return _PASTE.sub(pasted, self.display)


def read(path: Path, log: ReadLog) -> list[Session]:
    """Return sessions of prompts alone, except excluded ones and those of only bare commands."""
    sessions: dict[str, Session] = {}
    with_real_prompt: set[str] = set()

    def add(line: _Line, place: jsonl.Place) -> None:
        is_bare = _BARE_COMMAND.fullmatch(line.display)
        if is_bare and not line.session_id:
            return
        moment = times.timestamp(line.timestamp)
        name = line.session_id or _day_in_project(moment, line.project)
        session = sessions.setdefault(name, Session(id=name, cwd=line.project, prompts_only=True))
        prompt = Message(
            key=f"history/{name}/{moment}/{line.display[:100]}",
            kind="prompt",
            role="user",
            text=line.text,
            timestamp=moment,
            grade=Completeness.STAND_IN,
            position=len(session.entries) + 1,
            line=place.line,
        )
        if all(prompt.key != earlier.key for earlier in session.entries[-1:]):
            session.entries.append(prompt)
        if not is_bare:
            with_real_prompt.add(name)

    jsonl.read(path, _Line, add, log)
    return [
        s
        for s in sessions.values()
        if s.id in with_real_prompt and not log.hides(_transcript(path, s))
    ]


def _transcript(history: Path, session: Session) -> Path:
    """Return where Claude Code keeps, or kept, the session's transcript."""
    project = layout.project_name(session.cwd or "")
    return history.parent / "projects" / project / f"{session.id}.jsonl".replace("\0", "")


def _day_in_project(moment: str | None, project: str | None) -> str:
    """Make up a session id from the day and the project, since early lines name no session."""
    return f"history_{(moment or 'undated')[:10]}_{zlib.crc32((project or '').encode()):08x}"
