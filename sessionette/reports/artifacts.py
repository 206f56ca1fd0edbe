"""The files, links, commits and pull requests of a session, or those that fit a description."""

import os
import re
import sqlite3
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from sessionette import dates
from sessionette.db import sql
from sessionette.db.clauses import Parameters
from sessionette.search.engine import Search
from sessionette.search.plan import Plan
from sessionette.transcript import session_ids
from sessionette_ingest import paths
from sessionette_ingest.archive.families import with_subagents

# What people call things, with the extensions or the kind of artifact that they mean.
_EXTENSIONS_BY_WORDS = {
    "spreadsheet sheet excel workbook": "xlsx xls csv tsv ods",
    "document doc report": "docx doc pdf md odt rtf txt html",
    "slide deck presentation powerpoint": "pptx ppt odp key pdf",
    "image picture photo screenshot chart diagram logo icon": "png jpg jpeg gif svg webp",
    "video recording": "mp4 mov webm",
    "audio sound": "mp3 wav",
    "archive tarball": "zip tgz gz tar",
    "notebook": "ipynb",
    "markdown readme": "md",
    "script": "sh py js ts rb ps1",
    "config configuration setting": "toml yaml yml json ini env",
    "database": "db sqlite sql",
    "stylesheet": "css scss",
    **{name: name for name in "pdf csv tsv xlsx docx pptx png svg zip json html parquet".split()},
}
_EXTENSIONS = {
    w: set(e.split()) for words, e in _EXTENSIONS_BY_WORDS.items() for w in words.split()
}
_KINDS = {
    "link": "url",
    "url": "url",
    "commit": "commit",
    "pr": "pull_request",
    "pull": "pull_request",
}
_FILLERS = frozenset("file made wrote saved exported created generated request".split())
_SYSTEM_PATH = re.compile(
    r"^/(?:usr|bin|sbin|etc|lib|lib64|proc|sys|dev|opt|System|Library|var/(?!folders|tmp))\b"
    r"|^[A-Za-z]:/(?:Windows|Program Files)"
    r"|/(?:node_modules|site-packages|__pycache__|\.git|\.venv|\.cache|\.claude/projects)/"
    r"|^/tmp/claude"
)
# What a session can do to an artifact, from the weakest to the strongest.
_ACTIONS = ("mention", "read", "fetch", "edit", "write", "add", "create", "delete")
_ROWS = """
    select kind, action, value, session_id, seq, title, sessions.workspace, ended_at
    from artifacts join sessions on sessions.id = session_id where session_id in {}
    order by ended_at desc, session_id, seq
"""


@dataclass(frozen=True)
class Wanted:
    """The options that narrow a list of artifacts."""

    extensions: Collection[str] = ()
    exists_only: bool = False
    include_system_paths: bool = False


def find(
    connection: sqlite3.Connection, prefix: str | None, plan: Plan, wanted: Wanted
) -> list[sql.Row]:
    """Return the artifacts of the session `prefix`, or that fit the plan, or both."""
    if prefix and not plan.terms:
        return _of_session(connection, prefix, wanted)
    if prefix:
        plan.filters["session"] = [session_ids.resolve(connection, prefix)]
    return _search(connection, plan, wanted)


def _of_session(connection: sqlite3.Connection, prefix: str, wanted: Wanted) -> list[sql.Row]:
    """Return the artifacts of a session and its subagents, what was made or changed first."""
    family = with_subagents(connection, [session_ids.resolve(connection, prefix)])
    return sorted(_select(connection, family, wanted), key=_strength, reverse=True)


def _search(connection: sqlite3.Connection, plan: Plan, wanted: Wanted) -> list[sql.Row]:
    """Return the artifacts that fit a description, best first.

    Words for a type, such as `spreadsheet`, narrow the artifacts. The other words are matched to
    their names and their sessions.
    """
    typed = {term: term.text.lower().removesuffix("s") for term in plan.terms}
    extensions = {extension for word in typed.values() for extension in _EXTENSIONS.get(word, ())}
    kinds = {_KINDS[word] for word in typed.values() if word in _KINDS}
    rest = [t for t, word in typed.items() if word not in {*_EXTENSIONS, *_KINDS, *_FILLERS}]
    with sql.snapshot(connection):
        found = Search(connection, replace(plan, terms=rest), dates.local_now())
        scores = {candidate.session_id: candidate.score for candidate in found.ranking.candidates}
        rows = _select(connection, [member.id for member in found.scope.allowed()], wanted)
    best = max(scores.values(), default=0) or 1

    def relevance(row: sql.Row) -> float:
        value = row["value"].lower()
        in_name = sum(_names(value, word) for word in map(str.lower, (term.text for term in rest)))
        session = scores.get(found.scope[row["session_id"]].root)
        return in_name + (0 if session is None else 0.1 + session / best)

    is_typed = bool(kinds or extensions) and not wanted.extensions
    rows = [r for r in rows if not is_typed or r["kind"] in kinds or _extension(r) in extensions]
    # A type alone is worth showing even if the other words fit nothing.
    rows = list(filter(relevance, rows)) or (rows if is_typed and not any(plan.window) else [])
    return sorted(rows, key=lambda row: (relevance(row), _strength(row)), reverse=True)


def _names(value: str, word: str) -> bool:
    """Tell whether a word names an artifact.

    A commit is stored by its short hash, but people may give the full one.
    """
    return word in value or (len(value) >= 7 and word.startswith(value))


def _select(
    connection: sqlite3.Connection, session_ids: Iterable[str], wanted: Wanted
) -> list[sql.Row]:
    """Return each wanted artifact once for each session, with the entry that did most to it."""
    bind = Parameters()
    distinct: dict[tuple[str, str], sql.Row] = {}
    for row in sql.run(connection, _ROWS.format(bind.among(session_ids)), bind).dicts():
        kept = distinct.setdefault((row["session_id"], row["value"]), row)
        if _strength(row) > _strength(kept):
            kept.update(row)
    extensions = {extension.lower().lstrip("*.") for extension in wanted.extensions}
    return [
        row
        for row in distinct.values()
        if (not extensions or _extension(row) in extensions)
        and (wanted.include_system_paths or not _is_system_path(row))
        and (not wanted.exists_only or exists(row))
    ]


def exists(row: sql.Row) -> bool | None:
    """Tell whether a file is on this machine now, or return None for other artifacts.

    The file is never opened, nor looked for on a network.
    """
    if row["kind"] != "file":
        return None
    path = os.path.expanduser(row["value"])
    return paths.is_local(path) and os.path.exists(path)


def _strength(row: sql.Row) -> int:
    return _ACTIONS.index(row["action"])


def _extension(row: sql.Row) -> str:
    name = "".join(paths.segments(row["value"].partition("?")[0])[-1:])
    return name.rpartition(".")[2].lower() if "." in name else ""


def _is_system_path(row: sql.Row) -> bool:
    return row["kind"] == "file" and bool(_SYSTEM_PATH.search(row["value"].replace("\\", "/")))
