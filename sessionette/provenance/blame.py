"""Names the edit and the prompt behind each line of a file."""

import os
import sqlite3
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby
from pathlib import Path

from msgspec import Struct

from sessionette.provenance import clones, matching, spent
from sessionette.provenance.candidates import EditIndex
from sessionette.provenance.checkouts import Checkouts
from sessionette.provenance.credits import StoredCredits
from sessionette.provenance.git import origins
from sessionette.provenance.git.origins import Origin
from sessionette.provenance.git.repository import Repository, decoded
from sessionette.provenance.matching import Change, Lines, essence
from sessionette.provenance.prompts import prompt_behind, prompt_continued_by
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.edits.model import lines_of
from sessionette_ingest.errors import SessionetteError

_CALLS = f"select key, session_id, seq, timestamp, source from tool_calls where key {AMONG}"


class Line(Struct):
    """A line of a file, with what is known of its origin."""

    line: int  # from 1
    text: str
    commit: str | None = None
    session_id: str | None = None  # with `seq`, the call that wrote it
    seq: int | None = None
    prompt: str | None = None  # the person's, also if a subagent made the call
    evidence: str | None = None
    timestamp: str | None = None
    source: str | None = None
    earlier_prompt: str | None = None  # if `prompt` only says to go ahead

    @property
    def request(self) -> str | None:
        """Its prompt for a heading, where "continue" alone would tell nothing."""
        return f"{self.prompt} ← {self.earlier_prompt}" if self.earlier_prompt else self.prompt


@dataclass
class Blame:
    """The lines of a file."""

    path: str
    lines: list[Line]
    in_git: bool = True

    def runs(self) -> list[list[Line]]:
        """Group neighbouring lines that have the same call and commit."""
        groups = groupby(self.lines, lambda line: (line.session_id, line.seq, line.commit))
        return [list(lines) for _, lines in groups]


def at_head(connection: sqlite3.Connection, repository: Repository, path: str) -> Blame:
    """Blame a file as it is committed. `path` is relative to the repository's root."""
    texts, sources = _committed(repository, path)
    return Blame(path, _lines(connection, texts, dict(enumerate(sources)), {}))


def of_file(connection: sqlite3.Connection, path: Path) -> Blame:
    """Blame a file as it is on disk, in a repository or not."""
    texts = _read(path)
    repository = Repository.around(path)
    before, committed = list[str](), dict[int, Origin]()
    names = [path.resolve().as_posix(), Path(os.path.abspath(path)).as_posix()]
    if repository:
        relative = path.resolve().relative_to(repository.root).as_posix()
        before, sources = _committed(repository, relative)
        committed = {now: sources[then] for then, now in _unchanged(before, texts)}
    uncommitted: dict[int, int] = {}
    if added := set(range(len(texts))) - committed.keys():
        index = EditIndex(connection)
        if repository:
            names += [root + relative for root in _checkouts(connection, repository, index)]
        edits = index.of_file([""], *names)
        if repository and edits:
            edits = spent.not_yet_committed(connection, repository, relative, edits)
        uncommitted = _authors(before, texts, added, edits)
    return Blame(str(path), _lines(connection, texts, committed, uncommitted), bool(repository))


def _read(path: Path) -> list[str]:
    if not path.exists():
        raise SessionetteError(f"{path} does not exist. `sessionette recover` may rebuild it.")
    if not path.is_file():
        raise SessionetteError(f"{path} is not a file.")
    if "\0" in (text := decoded(path.read_bytes())):
        raise SessionetteError(f"{path} is not UTF-8 text, so it has no lines to trace.")
    return lines_of(text)


def _committed(repository: Repository, path: str) -> tuple[list[str], list[Origin]]:
    """Return the lines of a file at HEAD and the origin of each, or nothing if it is not there."""
    head = repository.head()
    if not (head and (blob := repository.files(head, path).get(path))):
        return [], []
    texts = lines_of(repository.text("cat-file", "blob", blob))
    return texts, origins.of_file(repository, head, path, follow_moves=True)


def _unchanged(before: Sequence[str], after: Sequence[str]) -> list[tuple[int, int]]:
    """Pair the places of the lines that two texts share, white space aside."""
    old, new = (["".join(line.split()) for line in lines] for lines in (before, after))
    blocks = SequenceMatcher(None, old, new).get_matching_blocks()
    return [(then + n, now + n) for then, now, size in blocks for n in range(size)]


def _checkouts(
    connection: sqlite3.Connection, repository: Repository, index: EditIndex
) -> set[str]:
    clone = clones.at(connection, repository.worktrees()[0])
    name = clone.repository if clone else None
    return Checkouts(connection, repository, name, index.spellings).folders


def _authors(
    before: Sequence[str],
    after: Sequence[str],
    added: Collection[int],
    candidates: Sequence[matching.Candidate],
) -> dict[int, int]:
    """Return the key of the call behind each uncommitted line that can be traced."""
    old, new = Lines(map(essence, before)), Lines(map(essence, after))
    change = Change(old, new, added, {*old.each} - {*new.each})
    return {number: edit.key for number, edit in matching.authors(change, candidates).items()}


def _lines(
    connection: sqlite3.Connection,
    texts: Sequence[str],
    committed: dict[int, Origin],
    uncommitted: dict[int, int],
) -> list[Line]:
    stored = StoredCredits(connection)
    credits = {number: (key, "content") for number, key in uncommitted.items()}
    credits |= {n: credit for n, origin in committed.items() if (credit := stored.of(origin))}
    keys = json_list({key for key, _ in credits.values()})
    calls = {key: call for key, *call in connection.execute(_CALLS, [keys])}
    prompts = {key: prompt_behind(connection, *call[:2]) for key, call in calls.items()}
    earlier = {it: prompt_continued_by(connection, it) for it in {*prompts.values()} if it}
    lines = [Line(number, text) for number, text in enumerate(texts, 1)]
    for number, origin in committed.items():
        lines[number].commit = origin.commit
    for number, (key, evidence) in credits.items():
        if key in calls:
            line, prompt = lines[number], prompts[key]
            line.session_id, line.seq, line.timestamp, line.source = calls[key]
            line.prompt, line.evidence = prompt.text if prompt else None, evidence
            if prompt and (continued := earlier[prompt]):
                line.earlier_prompt = continued.text
    return lines
