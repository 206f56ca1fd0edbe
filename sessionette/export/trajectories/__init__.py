"""Sessions as data for evaluation or fine-tuning: ATIF trajectories, and chat conversations."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from sessionette.config import Config
from sessionette.db import sql
from sessionette.export.fidelity import Fidelity
from sessionette.export.trajectories import atif, chat
from sessionette.formatting import to_json
from sessionette.search import engine
from sessionette.search.options import SearchOptions
from sessionette.search.plan import Plan
from sessionette.search.references import LineTracer
from sessionette.transcript import session_ids
from sessionette_ingest.archive.families import with_subagents
from sessionette_ingest.errors import SessionetteError

if TYPE_CHECKING:
    from sessionette.sharing.redaction.report import RedactionReport


@dataclass
class Exporter:
    """Writes an archive's sessions in either form."""

    connection: sqlite3.Connection
    settings: Config
    fidelity: Fidelity
    redact: bool = False
    on_redacted: Callable[["RedactionReport"], None] = lambda report: None

    def trajectory(self, prefix: str) -> dict[str, Any]:
        """Return the session whose id begins with `prefix`, and its subagents, as ATIF."""
        session_id = session_ids.resolve(self.connection, prefix)
        with self._source([session_id]) as (source, found):
            if not found:
                raise SessionetteError(
                    "This session holds nothing but copies of another's history."
                )
            return atif.trajectory(source, found[0], self.fidelity)

    def conversations(self, ids: Sequence[str]) -> Iterator[dict[str, Any]]:
        """Yield each of these sessions in chat format, unless the model said nothing in it."""
        with self._source(ids) as (source, found):
            for session_id in found:
                if conversation := chat.conversation(source, session_id, self.fidelity):
                    yield conversation

    @contextmanager
    def _source(self, ids: Sequence[str]) -> Iterator[tuple[sqlite3.Connection, Sequence[str]]]:
        """Yield the archive or its redacted copy, and the ids of those sessions that it has."""
        if not (self.redact and ids):
            with sql.snapshot(self.connection):
                yield self.connection, ids
            return
        from sessionette import sharing

        with sharing.passing_copy(self.connection, self.settings, ids) as (copy, redaction):
            self.on_redacted(redaction.report)
            copied = {name for (name,) in copy.execute("select id from sessions")}
            yield copy, [name for name in map(redaction.id_of, ids) if name in copied]


def matching(
    connection: sqlite3.Connection,
    plan: Plan,
    options: SearchOptions,
    trace: LineTracer | None,
    subagents: bool = False,
) -> tuple[list[str], list[str]]:
    """Return the ids of the sessions that a search lists, and what it notes about them.

    With `subagents`, each session is followed by its own.
    """
    if engine.names_a_session(connection, plan):
        ids, notes = [session_ids.resolve(connection, plan.text)], []
    else:
        brief = replace(options, depth="summary", facets=False)
        found = engine.search(connection, plan, brief, trace=trace)
        ids, notes = [result.session_id for result in found.results], found.notes()
    if subagents:
        families = (with_subagents(connection, [session_id]) for session_id in ids)
        ids = list(dict.fromkeys(member for family in families for member in family))
    return ids, notes


def json_lines(conversations: Iterable[dict[str, Any]]) -> Iterator[str]:
    """Yield each conversation as one line, with nothing in it that could pass for a line's end."""
    for conversation in conversations:
        line = to_json(conversation, indent=None)
        yield line.replace("\u2028", r"\u2028").replace("\u2029", r"\u2029") + "\n"
