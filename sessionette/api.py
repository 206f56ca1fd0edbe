"""The Python API."""

import math
import os
import sqlite3
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, cast

from sessionette import config, extras, locations
from sessionette.db import queries, sql
from sessionette.provenance import line_tracing
from sessionette.search import engine, language, meaning
from sessionette.search.options import Depth, Mode, SearchOptions, Sort, Stage
from sessionette.search.results import SearchResults
from sessionette.semantic import EmbeddingReport
from sessionette.sync import ingesting
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.errors import SessionetteError, SessionetteWarning, was_interrupted
from sessionette_ingest.ingestion import IngestReport

if TYPE_CHECKING:
    from sessionette.export.trajectories import Exporter


class Archive:
    """An archive file: by default, the one that the command line uses. It holds nothing open."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        path = path or os.environ.get("SESSIONETTE_DB")
        self.path = Path(path).expanduser() if path else locations.default_archive()

    def ingest(
        self, *paths: str | os.PathLike[str], force: bool = False, workers: int = 1
    ) -> IngestReport:
        """Read transcripts from `paths`, or from the standard stores.

        Several `workers` are processes, so a script then needs `if __name__ == "__main__":`.
        """
        roots, settings = ingesting.real_paths(paths), config.load()
        _warn(settings.warnings)
        return ingesting.ingest(self.path, settings, roots, force=force, workers=workers)

    def embed(self, model: str | None = None, max_seconds: float = math.inf) -> EmbeddingReport:
        """Embed what is new, as `sessionette embed` does. A model of `llm` is sent the text."""
        extras.require("semantic")
        from sessionette.semantic import embedding

        archives.require(self.path)
        embedding.adopt(self.path, embedding.choose_model(self.path, model))
        return embedding.embed_pending(self.path, max_seconds)

    def search(
        self,
        query: str = "",
        *,
        limit: int | None = 10,
        offset: int = 0,
        sort: Sort = "relevance",
        depth: Depth = "auto",
        context: int = 2,
        stage: Stage | Literal[1, 2] = "auto",
        mode: Mode = "auto",
        exact: bool = False,
        case_sensitive: bool = False,
        all_words: bool = False,
        exclude_thinking: bool = False,
        exclude_tool_results: bool = False,
        only_cut: bool = False,
        sync: bool = True,
        **filters: str | Sequence[str],
    ) -> SearchResults:
        """Search as `sessionette search` does. A filter is a value, or a list for any of them."""
        settings = config.load()
        options = SearchOptions(
            *(limit, offset, sort, depth, context, cast(Stage, stage), mode),
            exact=exact,
            case_sensitive=case_sensitive,
            all_words=all_words,
            exclude_thinking=exclude_thinking,
            exclude_tool_results=exclude_tool_results,
            only_cut=only_cut,
        )
        plan = language.parse(query, _listed(filters), options, aliases=settings.workspace_aliases)
        notes = settings.warnings + (ingesting.top_up(self.path, settings) if sync else [])
        _warn(notes)
        with self._reading() as connection:
            if sync:
                meaning.top_up(connection, plan)
                line_tracing.top_up(connection, plan, notes.append)
            found = engine.search(connection, plan, options, trace=line_tracing.in_any_file)
        found.warnings = notes
        return found

    def query(self, name_or_sql: str, /, **parameters: Any) -> Iterator[dict[str, Any]]:
        """Stream the rows of a canned query, a table or read-only SQL. It ingests nothing."""
        with self._reading() as connection:
            query = queries.resolve(connection, config.load(), name_or_sql)
            yield from query.run(connection, parameters).dicts()

    def trajectory(
        self,
        session_id: str,
        *,
        redact: bool = False,
        exclude_thinking: bool = False,
        exclude_tool_results: bool = False,
    ) -> dict[str, Any]:
        """Return a session with its subagents as an ATIF trajectory. It ingests nothing."""
        with self._exporting(redact, exclude_thinking, exclude_tool_results) as exporter:
            return exporter.trajectory(session_id)

    def conversations(
        self,
        query: str = "",
        *,
        include_subagents: bool = False,
        redact: bool = False,
        exclude_thinking: bool = False,
        exclude_tool_results: bool = False,
        **filters: str | Sequence[str],
    ) -> Iterator[dict[str, Any]]:
        """Stream every session that a search finds, in chat format. It ingests nothing."""
        from sessionette.export.trajectories import matching

        with self._exporting(redact, exclude_thinking, exclude_tool_results) as exporter:
            options, aliases = SearchOptions(limit=None), exporter.settings.workspace_aliases
            plan = language.parse(query, _listed(filters), options, aliases=aliases)
            trace = line_tracing.in_any_file
            ids, _ = matching(exporter.connection, plan, options, trace, include_subagents)
            yield from exporter.conversations(ids)

    @contextmanager
    def _exporting(
        self, redact: bool, exclude_thinking: bool, exclude_tool_results: bool
    ) -> Iterator["Exporter"]:
        from sessionette.export.fidelity import Fidelity
        from sessionette.export.trajectories import Exporter

        fidelity = Fidelity(thinking=not exclude_thinking, tool_results=not exclude_tool_results)
        with self._reading() as connection:
            yield Exporter(connection, config.load(), fidelity, redact)

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        with closing(sql.connect(self.path)) as connection:
            try:
                yield connection
            except (SessionetteError, sqlite3.Error) as error:
                if was_interrupted(error):  # no time limit is set here, so it was Ctrl-C
                    raise KeyboardInterrupt from None
                raise


def _listed(filters: dict[str, str | Sequence[str]]) -> dict[str, Sequence[str]]:
    return {key: [value] if isinstance(value, str) else value for key, value in filters.items()}


def _warn(notes: Sequence[str]) -> None:
    for note in notes:
        warnings.warn(note, SessionetteWarning, stacklevel=3)
