"""The MCP tools. Each public method is one, and its docstring is what the agent reads."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from sqlite3 import Connection
from typing import Annotated, Any, Literal, cast

from pydantic import Field

from sessionette import config, dates
from sessionette.agents import answer_limits
from sessionette.agents.tool_base import ArchiveTools
from sessionette.db import queries, sql
from sessionette.provenance import line_tracing
from sessionette.reports import artifacts, stats
from sessionette.reports.summaries import MODES, SummaryMode, extracted, handover
from sessionette.reports.summaries.evidence import Evidence
from sessionette.reports.summaries.phrases import cut
from sessionette.search import language, meaning, preview
from sessionette.search.engine import search
from sessionette.search.options import Mode as SearchMode
from sessionette.search.options import SearchOptions, Sort
from sessionette.search.plan import Plan
from sessionette.sync import ingesting
from sessionette.transcript import reading
from sessionette.transcript.reading import Transcript
from sessionette.upkeep import maintenance, status

Answer = dict[str, Any]
Id = Annotated[str, Field(description="A session's id, or enough of its start.")]
Offset = Annotated[int, Field(ge=0, le=2**53)]
Limit = Annotated[int, Field(ge=1, le=200)]
Date = Annotated[str, Field(description="Such as 2026-01-31, yesterday or '7 days ago'.")]

SQL_SECONDS = 5
_LONGEST_TEXT = 1500


class HistoryTools(ArchiveTools):
    """The tools for one archive. The server offers each as `history_NAME`."""

    def search(
        self,
        query: str = "",
        source: Annotated[str, Field(description="An agent, such as claude, or all.")] = "all",
        project: Annotated[str, Field(description="A path, or any part of one.")] = "",
        workspace: str = "",
        branch: str = "",
        tool: str = "",
        file: str = "",
        model: str = "",
        session: str = "",
        terminal: str = "",
        host: str = "",
        since: Date = "",
        until: Date = "",
        mode: SearchMode | SummaryMode = "auto",
        sort: Sort = "relevance",
        limit: Limit = 10,
        offset: Offset = 0,
    ) -> Answer:
        """Find past sessions, best first, each with excerpts that have a session_id and seq.

        The query takes plain words, "exact phrases", identifiers and paths, NOT word, date phrases
        (last week) and filters (is:error, in:prompt, file:*.py). A commit hash, #94 or
        path:line finds the sessions behind it. With no words it lists the newest.
        The mode is text (words), vector (meaning) or hybrid (both); auto is hybrid if the
        archive has vectors. Any other mode also summarises the best session.
        """
        filters = {"project": project, "workspace": workspace, "branch": branch, "tool": tool}
        filters |= {"file": file, "model": model, "session": session, "terminal": terminal}
        filters |= {"source": source, "host": host, "since": since, "until": until}
        summary_mode = next((name for name in MODES if name == mode), None)
        search_mode = "auto" if summary_mode else cast(SearchMode, mode)
        options = SearchOptions(limit, offset, sort, context=None, mode=search_mode, facets=False)
        plan = _plan(query, filters, options)
        with self._answering() as (connection, answer):
            notes = answer.get("warnings", [])
            if self._sync:
                meaning.top_up(connection, plan)
                line_tracing.top_up(connection, plan, notes.append)
            found = search(connection, plan, options, trace=line_tracing.in_any_file)
            found.warnings = notes
            answer |= answer_limits.clip(found.as_json() | {"results": []}, _LONGEST_TEXT)
            results = (answer_limits.clip(r, _LONGEST_TEXT) for r in found.as_json()["results"])
            answer["results"], cut_at = answer_limits.page(results, offset, limit)
            answer["next"] = cut_at or found.next
            if summary_mode and found.results:
                evidence = Evidence(connection, found.results[0].session_id)
                answer["summary"] = extracted.summarize(evidence, summary_mode)
        return answer

    def plan(
        self, query: str, now: Annotated[str, Field(description="An ISO time.")] = ""
    ) -> Answer:
        """Show how history_search would read a query: its terms, filters and time window."""
        moment = dates.moment(now) if now else None
        aliases = config.load().workspace_aliases
        plan = language.parse(query, options=SearchOptions(), aliases=aliases, now=moment)
        return answer_limits.clip(preview.settle(plan, self._archive), 500)  # type: ignore[no-any-return]

    def show(
        self,
        session_id: Id,
        seq: Annotated[
            int | None, Field(ge=0, le=2**53, description="Centre on this entry.")
        ] = None,
        match: Annotated[str | None, Field(description="Centre on this text.")] = None,
        context: Annotated[int, Field(ge=0, le=100, description="Entries on each side.")] = 5,
        offset: Annotated[int | None, Field(ge=0, description="Read on from this entry.")] = None,
        text_offset: Annotated[int | None, Field(ge=0)] = None,
    ) -> Answer:
        """Read a session from its start, or around an entry. Long texts are cut.

        To read one of them whole, give its seq with text_offset 0, then the next_text_offset.
        """
        with self._answering() as (connection, answer):
            transcript, seq = reading.locate(connection, session_id, seq)
            if seq is not None and text_offset is not None:
                return answer | _part_of_entry(transcript, seq, text_offset)
            if offset is None and (seq is not None or match):
                seqs = transcript.window(seq=seq, match=match, context=context)
            else:
                seqs = transcript.window(seq=offset, most=60)
            entries = (
                answer_limits.clip(e.as_json(), _LONGEST_TEXT) for e in transcript.entries(seqs)
            )
            shown, _ = answer_limits.page(entries, 0, len(seqs))
            later = [n for n in transcript.seqs if shown and n > shown[-1]["seq"]]
            session = answer_limits.clip(transcript.as_json([])["session"], 300)
            return answer | {"session": session, "entries": shown, "next": min(later, default=None)}

    def extract(
        self,
        session_id: Id,
        include_transcript: bool = False,
        max_tokens: Annotated[int, Field(ge=handover.FEWEST_TOKENS, le=15_000)] = 4000,
    ) -> Answer:
        """A session as context for carrying on: its requests, outcome, files, commits and links."""
        with self._answering() as (connection, answer):
            evidence = Evidence(connection, session_id)
            text = handover.write(evidence, max_tokens, include_transcript)
            return answer | {"session_id": evidence.transcript.id, "text": text}

    def summarize(self, session_id: Id, mode: SummaryMode = "short-memory") -> Answer:
        """A summary extracted from a session's record, citing its entries. No model is called."""
        with self._answering() as (connection, answer):
            evidence = Evidence(connection, session_id)
            text = cut(extracted.summarize(evidence, mode), answer_limits.ANSWER_CHARACTERS)
            return answer | {"session_id": evidence.transcript.id, "mode": mode, "text": text}

    def artifacts(
        self,
        session_id: Id = "",
        query: Annotated[str, Field(description="Such as 'the spreadsheet I exported'.")] = "",
        extensions: list[str] | None = None,
        exists_only: bool = False,
        include_system_paths: bool = False,
        limit: Limit = 30,
        offset: Offset = 0,
    ) -> Answer:
        """Files, URLs, commits and pull requests: of one session, or fitting a description."""
        wanted = artifacts.Wanted(extensions or (), exists_only, include_system_paths)
        with self._answering() as (connection, answer):
            rows = artifacts.find(connection, session_id, _plan(query, {}), wanted)
        shown = (
            answer_limits.clip(row | {"exists": artifacts.exists(row)}, 500)
            for row in rows[offset:]
        )
        answer["artifacts"], answer["next"] = answer_limits.page(shown, offset, limit)
        return answer | {"total": len(rows)}

    def stats(
        self,
        workspace: str = "",
        project: str = "",
        branch: str = "",
        source: str = "all",
        host: str = "",
        since: Date = "",
        until: Date = "",
        model: str = "",
    ) -> Answer:
        """Totals, and the top workspaces, branches, models, tools, failing commands and files.

        Each section is a canned query; history_sql gives all its rows by name.
        """
        filters = {"workspace": workspace, "project": project, "branch": branch, "source": source}
        plan = _plan("", filters | {"host": host, "model": model, "since": since, "until": until})
        with self._answering() as (connection, answer):
            values = stats.values_of(connection, plan)
            names = ["overview", *(ranking.query for ranking in stats.BAR_LISTS), "terminals"]
            answers = stats.collect(connection, values, names)
        tops = {name: rows[: stats.MOST_RANKED] for name, rows in answers.items()}
        return answer | answer_limits.clip(stats.as_json(values, tops), 200)  # type: ignore[no-any-return]

    def sql(
        self,
        sql: Annotated[str, Field(description="A SELECT, or a canned query's or table's name.")],
        parameters: dict[str, str] | None = None,
        limit: Limit = 50,
        offset: Offset = 0,
    ) -> Answer:
        """Read-only SQLite, 5 s at most. Tables: sessions (id, title, workspace, started_at,
        cost_usd), turns, messages (session_id, seq, kind, text), tool_calls (tool, command, status,
        outcome, signature), usage, edits (path), commits, commit_sessions. Plain sums are right.
        """
        with self._answering() as (connection, answer):
            return answer | _rows(connection, sql, parameters or {}, limit, offset)

    def status(self, check_integrity: bool = False) -> Answer:
        """How fresh the archive is, where it and its stores are, and what could not be read.

        check_integrity also looks for damage, which takes a while on a large archive.
        """
        answer = status.status(self._archive, config.load())
        if check_integrity:
            answer["faults"] = maintenance.check(self._archive)
        lists = {key: value for key, value in answer.items() if isinstance(value, list)}
        counts = {f"{key}_count": len(value) for key, value in lists.items()}
        return counts | answer_limits.clip(answer | {k: v[:25] for k, v in lists.items()}, 200)  # type: ignore[no-any-return]

    def sync(
        self,
        max_seconds: Annotated[float, Field(gt=0, le=600)] = 20,
        session_id: Annotated[str, Field(description="Only this session.")] = "",
        upkeep: Literal["reindex", "reprice", "vacuum"] | None = None,
    ) -> Answer:
        """Take in pending transcripts, or do one upkeep step. Other tools top up by themselves."""
        if upkeep:
            maintenance.maintain(self._archive, [upkeep], wait=False)
            return {"done": upkeep}
        selection = ingesting.Selection(session=session_id or None, seconds=max_seconds)
        report = ingesting.catch_up(self._archive, config.load(), selection)
        return answer_limits.clip(report.as_json(), 300)  # type: ignore[no-any-return]

    @contextmanager
    def _answering(self) -> Iterator[tuple[Connection, Answer]]:
        """Yield a connection, and an answer that holds any warnings."""
        with self._reading() as (connection, notes):
            yield connection, {"warnings": notes} if notes else {}


def _plan(query: str, filters: dict[str, str], options: SearchOptions | None = None) -> Plan:
    given = {key: [value] for key, value in filters.items() if (key, value) != ("source", "all")}
    return language.parse(query, given, options, aliases=config.load().workspace_aliases)


def _part_of_entry(transcript: Transcript, seq: int, start: int) -> Answer:
    """Return a stretch of one entry's whole text, and the offset at which the next begins."""
    text = "".join(e.whole_text for e in transcript.entries(transcript.window(seq=seq, most=1)))
    end = start + answer_limits.ANSWER_CHARACTERS // 2
    return {"text": text[start:end], "next_text_offset": end if end < len(text) else None}


def _rows(
    connection: Connection, text: str, values: dict[str, str], limit: int, offset: int
) -> Answer:
    query = queries.resolve(connection, config.load(), text)
    sql.limit_time(connection, SQL_SECONDS)
    sql.forbid_settings(connection)
    result = query.run(connection, values)
    longest = min(_LONGEST_TEXT, answer_limits.ANSWER_CHARACTERS // max(len(result.columns), 1))
    rows = (
        [answer_limits.clip(cell, longest) for cell in row]
        for row in islice(result.rows, offset, None)
    )
    shown, following = answer_limits.page(rows, offset, limit)
    return {"columns": answer_limits.clip(result.columns, 100), "rows": shown, "next": following}
