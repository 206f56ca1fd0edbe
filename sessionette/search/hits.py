"""Shows where a session matched: its best rows, each with a highlighted excerpt."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import Any

from sessionette import sql
from sessionette.search import excerpts
from sessionette.search.clauses import Reader
from sessionette.search.excerpts import Span
from sessionette.search.matching import Match
from sessionette.search.needles import Needle
from sessionette.search.plan import Plan
from sessionette.search.results import Hit
from sessionette.search.sources import TOOL_CALLS, Source, sources_of
from sessionette.search.spelling import MARK
from sessionette_ingest.archive.derived.fulltext import INDEXES

# A title is already in sight, so it is quoted only when nothing else matched.
_TABLE_WEIGHTS = {"sessions": 0.0, "messages": 1.0, "tool_calls": 0.6}
_MOST_REPEATS = 20
_WHOLE_FILES = ("pai", "oma")  # sources where an entry is a text file, not one line of JSON
_AGENT = "iif(relation = 'subagent', coalesce(agent_type, 'subagent'), null) as agent_type"
_ENTRY = f"""
    select session_id, seq, {{kind}}, {_AGENT}, timestamp, source_files.path, line, {{texts}},
        entry.source in {_WHOLE_FILES} as is_whole_file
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


class Quoter:
    def __init__(
        self,
        reader: Reader,
        plan: Plan,
        needles: Sequence[Needle],
        whole: bool,
        context: int | None,
    ) -> None:
        self._reader = reader
        self._whole = whole
        self._context = context
        self._sources = {source.table: source for source in [TOOL_CALLS, *sources_of(plan)]}
        self._words = [needle.word for needle in needles if needle.word]
        written = [plan.text] * (" " in plan.text) + [n.fragment for n in needles if n.fragment]
        flags = re.NOFLAG if plan.case_sensitive else re.IGNORECASE
        self._pattern = re.compile("|".join(map(re.escape, written)) or r"\A(?!)", flags)

    def best(self, matches: Sequence[Match], count: int, meaning_first: bool) -> list[Hit]:
        """Equal text shows once. Hits by words and by meaning take turns."""
        near = sorted((m for m in matches if m.passage), key=_cosine, reverse=True)
        ordered = sorted(
            (match for match in matches if match.id and not match.passage),
            key=lambda m: (m.literal, m.score * _TABLE_WEIGHTS[m.table], m.timestamp or ""),
            reverse=True,
        )
        entries = [match for match in ordered if match.table != "sessions"] or ordered
        entries = entries[: count + _MOST_REPEATS]
        pairs = zip_longest(near, entries) if meaning_first else zip_longest(entries, near)
        return list(islice(self._distinct(filter(None, chain(*pairs))), count))

    def _distinct(self, matches: Iterable[Match]) -> Iterator[Hit]:
        seen: set[object] = set()
        for match in matches:
            hit = self._hit(match)
            words = " ".join(hit.excerpt.split())
            if seen.isdisjoint(marks := (words, (match.table, match.id))):
                seen.update(marks)
                yield hit

    def _hit(self, match: Match) -> Hit:
        (row,) = sql.select(self._reader.connection, _ROW[match.table], [match.id])
        source = self._sources[match.table]
        texts = {name: row.pop(name) or "" for name in INDEXES[match.table].columns.split(", ")}
        spans = self._spans(source, match.id, texts)
        field = max(source.columns, key=lambda name: excerpts.focus(texts[name], spans[name])[0])
        if match.passage:
            field = "text" if "text" in texts else "summary" if texts["summary"] else "title"
        excerpt, highlights = texts[field], spans[field]
        if row.pop("is_whole_file", False) and row["line"]:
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
        )

    def _spans(self, source: Source, row_id: int, texts: dict[str, str]) -> dict[str, list[Span]]:
        marked: Any = None
        if self._words:  # only the index knows which words share a stem
            columns = ", ".join(f"highlight({source.fts}, {n}, ?1, ?1)" for n in range(len(texts)))
            marked = self._reader.connection.execute(
                f"select {columns} from {source.fts}(?2) where rowid = ?3",
                [MARK, source.expression(*self._words), row_id],
            ).fetchone()
        spans = {}
        for number, (name, text) in enumerate(texts.items()):
            found = excerpts.spans_between(marked[number] or "", MARK) if marked else []
            spans[name] = excerpts.merged(found + excerpts.spans_of(self._pattern, text))
        return spans


def _cosine(match: Match) -> float:
    return match.passage.cosine if match.passage else 0
