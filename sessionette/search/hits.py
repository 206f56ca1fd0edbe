"""Shows where a session matched: its best rows, each with a highlighted excerpt."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest

from sessionette.db import sql
from sessionette.db.clauses import SqlRunner
from sessionette.db.text_tables import TOOL_CALLS, TextTable
from sessionette.search import answers, cjk_highlights, excerpts, questions
from sessionette.search.excerpts import Span
from sessionette.search.plan import Plan, searched_tables
from sessionette.search.results import Hit
from sessionette.search.row_scoring import Match
from sessionette.search.spelling import MARK
from sessionette.search.term_lookup import TermLookup
from sessionette.search.weights import Weights
from sessionette_ingest.archive.derived.fulltext import INDEXES
from sessionette_ingest.readers import reader_of

# A title is already in sight, so it is quoted only when nothing else matched.
_TABLE_WEIGHTS = {"sessions": 0.0, "messages": 1.0, "tool_calls": 0.6}
_MOST_REPEATS = 20
_AGENT = "iif(relation = 'subagent', coalesce(agent_type, 'subagent'), null) as agent_type"
_ENTRY = f"""
    select session_id, seq, {{kind}}, {_AGENT}, timestamp, source_files.path, line, {{texts}},
        entry.source
    from {{table}} as entry join sessions on sessions.id = session_id
    left join source_files on source_files.id = file_id where entry.id = ?
"""
_ROW = {
    "messages": _ENTRY.format(table="messages", kind="kind, null as tool", texts="text"),
    "tool_calls": _ENTRY.format(
        table="tool_calls", kind="'tool_call' as kind, tool", texts="input_text, output"
    ),
    "sessions": f"""
        select id as session_id, null as seq, 'title' as kind, null as tool, {_AGENT},
            started_at as timestamp, path, null as line, title, first_prompt, summary, branch,
            terminals
        from sessions where number = ?
    """,
}


class HitFinder:
    """Turns a session's matching rows into hits, with excerpts or with their `whole` text."""

    def __init__(
        self,
        runner: SqlRunner,
        plan: Plan,
        lookups: Sequence[TermLookup],
        whole: bool,
        context: int | None,
    ) -> None:
        self._runner = runner
        self._whole = whole
        self._context = context
        self._is_question = questions.is_question(plan.text) and not plan.looks_literal
        self._text_tables = {
            text_table.name: text_table for text_table in [TOOL_CALLS, *searched_tables(plan)]
        }
        self._words = [lookup.word for lookup in lookups if lookup.word]
        written = [plan.text] * (plan.is_phrase or bool(plan.pasted))
        written += [lookup.fragment for lookup in lookups if lookup.fragment]
        patterns = (
            r"\s+".join(map(re.escape, text.split())) or re.escape(text) for text in written
        )
        flags = re.NOFLAG if plan.case_sensitive else re.IGNORECASE
        self._pattern = re.compile("|".join(patterns) or r"\A(?!)", flags)

    def best(
        self, matches: Sequence[Match], count: int, meaning_first: bool, weights: Weights | None
    ) -> list[Hit]:
        """Return up to `count` of the best hits, without repeating any text.

        Those behind a commit or a line lead, or the likeliest answer to a question. Then hits by
        words alternate with those by meaning.
        """
        origins = sorted((m for m in matches if m.origin), key=_directness, reverse=True)
        near = sorted((m for m in matches if m.passage), key=_nearness, reverse=True)
        ordered = sorted(
            (match for match in matches if match.id and not (match.passage or match.origin)),
            key=lambda m: (m.literal, m.score * _TABLE_WEIGHTS[m.table], m.timestamp or ""),
            reverse=True,
        )
        entries = [match for match in ordered if match.table != "sessions"] or ordered
        entries = entries[: count + _MOST_REPEATS]
        pairs = zip_longest(near, entries) if meaning_first else zip_longest(entries, near)
        answer = None
        if self._is_question:
            answer = answers.likeliest(self._runner, entries, near, weights)
        return list(islice(self._distinct(filter(None, chain(origins, [answer], *pairs))), count))

    def _distinct(self, matches: Iterable[Match]) -> Iterator[Hit]:
        seen: set[object] = set()
        for match in matches:
            hit = self._hit(match)
            words = " ".join(hit.excerpt.split())
            if seen.isdisjoint(marks := (words, (match.table, match.id))):
                seen.update(marks)
                yield hit

    def _hit(self, match: Match) -> Hit:
        (row,) = sql.select(self._runner.connection, _ROW[match.table], [match.id])
        text_table = self._text_tables[match.table]
        texts = {name: row.pop(name) or "" for name in INDEXES[match.table].columns.split(", ")}
        spans = self._spans(text_table, match.id, texts)
        if match.origin and (sought := (match.origin.sought or "").strip()):
            pattern = re.compile(re.escape(sought))
            spans = {name: excerpts.spans_of(pattern, text) for name, text in texts.items()}
        field = max(
            text_table.columns, key=lambda name: excerpts.focus(texts[name], spans[name])[0]
        )
        if match.passage:
            field = "text" if "text" in texts else "summary" if texts["summary"] else "title"
        excerpt, highlights = texts[field], spans[field]
        reader = reader_of(row.pop("source", None))
        if reader and reader.entries_are_files and row["line"]:
            row["line"] += excerpt.count("\n", 0, excerpts.focus(excerpt, highlights)[1][0])
        if match.passage and field == "text" and not self._whole:
            excerpt, highlights = excerpts.part(excerpt, highlights, match.passage.span)
        elif not self._whole:
            excerpt, highlights = excerpts.around(excerpt, highlights, self._context)
        return Hit(
            **row,
            field=field,
            excerpt=excerpt,
            highlights=highlights,
            by_meaning=bool(match.passage),
            reason=match.origin.reason if match.origin else None,
        )

    def _spans(
        self, text_table: TextTable, row_id: int, texts: dict[str, str]
    ) -> dict[str, list[Span]]:
        """Return where the terms occur in each column of a row."""
        marked, spaced = (self._marked(table, row_id, texts) for table in text_table.indexed)
        return {
            name: excerpts.merged(
                [
                    *excerpts.spans_between(marked.get(name, ""), MARK),
                    *cjk_highlights.spans(text, spaced.get(name, "")),
                    *excerpts.spans_of(self._pattern, text),
                ]
            )
            for name, text in texts.items()
        }

    def _marked(self, text_table: TextTable, row_id: int, names: Collection[str]) -> dict[str, str]:
        """Return a row's columns with marks around the words. Only the index knows their stems."""
        if not self._words:
            return {}
        columns = ", ".join(f"highlight({text_table.fts}, {n}, ?1, ?1)" for n in range(len(names)))
        marked = self._runner.connection.execute(
            f"select {columns} from {text_table.fts}(?2) where rowid = ?3",
            [MARK, text_table.expression(*self._words), row_id],
        ).fetchone()
        return {name: text or "" for name, text in zip(names, marked or (), strict=False)}


def _directness(match: Match) -> tuple[bool, bool, float, str]:
    """Put the entry that shows the very hash, address or line ahead of the edits behind it."""
    sought = (match.origin and match.origin.sought) or ""
    return "://" in sought, bool(sought), match.score, match.timestamp or ""


def _nearness(match: Match) -> float:
    return match.passage.nearness if match.passage else 0
