"""The query language. No text is a syntax error: what is not understood is searched for."""

import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from fnmatch import fnmatchcase
from typing import NamedTuple, get_args

from sessionette import dates
from sessionette.db.conditions import Filters
from sessionette.db.filters import FILTERS, name_patterns
from sessionette.search.options import SearchOptions
from sessionette.search.plan import Plan, Term
from sessionette.transcript import session_ids
from sessionette_ingest.errors import UsageError
from sessionette_ingest.readers import all_readers
from sessionette_ingest.records import Kind

CHOICES = {
    "in": (*get_args(Kind), "title", "input", "output"),
    "is": ("error", "failed", "denied", "undone", "fork", "resume", "subagent", "prompts_only"),
}

_TOKEN = re.compile(
    rf"""(?: (?P<key> {"|".join(FILTERS)} ) : (?! : | // ) )?
         (?: ["“] (?P<quoted> [^"“”]+ ) ["”] [,.;:!?)]* (?= \s | $ ) | (?P<bare> \S+ ) )""",
    re.VERBOSE,
)
_UNSTORABLE = re.compile("[\x00\x1b\ud800-\udfff]")
_WORD_IN_A_SENTENCE = re.compile(r"[(“'\"]?([^\W_]+)(?:['’](?:s|t|d|m|ll|re|ve))?[,.;:!?)”'\"]*")
_ID_LIKE = re.compile(r"(?=.*\d)[!-~]+|[a-f]{8,}")
_LONGEST_DATE_PHRASE = 9  # in words
_MOST_TERMS = 40
_LONGEST_TERM = 2000
_STOP_WORDS = frozenset(
    """a about after again all also am an and any are as at be been before being but by can could
    did didn do does doesn doing don for from had has have he her him his how i if in into is isn
    it its just me my no not of on one or our out over she should so some than that the their them
    then there these they thing this those to too us very was wasn we were what when where whether
    which while who why will with won would wouldn you your""".split()
)


class _Token(NamedTuple):
    raw: str
    key: str | None
    value: str
    quoted: bool
    negated: bool

    @property
    def is_plain(self) -> bool:
        return not (self.key or self.quoted or self.negated)


def parse(
    query: str,
    filters: Mapping[str, Sequence[str]] | None = None,
    options: SearchOptions | None = None,
    *,
    aliases: Mapping[str, Sequence[str]] | None = None,
    now: datetime | None = None,
) -> Plan:
    """Turn a query into a plan. `filters` are those given beside it, as flags or in a URL."""
    now, options = now or dates.local_now(), options or SearchOptions(mode="text")
    query = _UNSTORABLE.sub(" ", query).strip()
    plan = Plan(
        query=query,
        stage=options.stage,
        mode=options.mode,
        case_sensitive=options.case_sensitive,
        all_words=options.all_words,
    )
    if options.exact:
        plan.text = query[1:-1] if re.fullmatch(r'"[^"]+"', query) else query
        plan.terms = [Term(plan.text[:_LONGEST_TERM], quoted=True)] if plan.text else []
    else:
        _take_tokens(plan, _without_date_phrase(plan, list(_tokens(query)), now))
    for key, values in (filters or {}).items():
        for value in filter(None, values):
            _add_filter(plan.filters, key, _UNSTORABLE.sub(" ", value))
    left_out = {"thinking": options.exclude_thinking, "output": options.exclude_tool_results}
    for place in (place for place, is_left_out in left_out.items() if is_left_out):
        _add_filter(plan.excluded_filters, "in", place)
    for chosen in (plan.filters, plan.excluded_filters):
        _expand_aliases(chosen, aliases or {})
    _take_dates(plan, now)
    return plan


def check_sources(plan: Plan, connection: sqlite3.Connection | None) -> None:
    """Refuse a source that no reader has, unless a merge has brought it into the archive."""
    values = [*plan.filters.get("source", ()), *plan.excluded_filters.get("source", ())]
    if not values:
        return
    stored = connection.execute("select distinct source from sessions") if connection else ()
    sources = [reader.source for reader in all_readers() if reader.has_sessions]
    sources += [source for (source,) in stored if source not in sources]
    for value in values:
        if not any(fnmatchcase(name, glob) for name in sources for glob in name_patterns(value)):
            raise UsageError(f"Unknown source `{value}`. Use one of: {', '.join(sources)}.")


def looks_like_id(plan: Plan, shortest: int) -> bool:
    """Tell whether a query could be a session's id, of at least `shortest` characters."""
    is_bare = len(plan.terms) == 1 and not plan.terms[0].quoted
    return is_bare and len(plan.text) >= shortest and _ID_LIKE.fullmatch(plan.text) is not None


def recognise_session_id(plan: Plan, connection: sqlite3.Connection) -> None:
    """Turn a query that is a session's id, or enough of it, into a `session` filter."""
    if looks_like_id(plan, shortest=8) and session_ids.matching(connection, plan.text):
        plan.filters["session"], plan.text, plan.terms = [plan.text], "", []


def without_filter(query: str, key: str, value: str) -> str:
    """Return the query with one `key:value` filter removed."""

    def keep(token: re.Match[str]) -> str:
        stated = (token["key"], (token["quoted"] or token["bare"]).lower())
        return "" if stated == (key, value.lower()) else token[0]

    return _TOKEN.sub(keep, query).strip()


def _tokens(query: str) -> Iterator[_Token]:
    matches = list(_TOKEN.finditer(query))
    negated = False
    for match in matches:
        if match[0] == "NOT" and not negated and match is not matches[-1]:
            negated = True
            continue
        key, value = match["key"], match["quoted"] or match["bare"]
        if key in CHOICES and value.lower() not in CHOICES[key]:
            key, value = None, match[0]
        yield _Token(match[0], key, value[:_LONGEST_TERM], bool(match["quoted"]), negated)
        negated = False


def _without_date_phrase(plan: Plan, tokens: list[_Token], now: datetime) -> list[_Token]:
    """Make the first date phrase, at its longest, the plan's window. Returns the other tokens."""
    for start in range(min(len(tokens), _MOST_TERMS)):
        for end in range(min(start + _LONGEST_DATE_PHRASE, len(tokens)), start, -1):
            words = tokens[start:end]
            text = " ".join(token.value for token in words).rstrip(",.?!")
            if all(token.is_plain for token in words) and (window := dates.phrase(text, now)):
                plan.window = window
                return tokens[:start] + tokens[end:]
    return tokens


def _take_tokens(plan: Plan, tokens: list[_Token]) -> None:
    """Add tokens to the plan as filters and terms. Stop words go if any other term is left."""
    wanted = [token for token in tokens if not token.key and not token.negated]
    for token in tokens:
        if token.key:
            chosen = plan.excluded_filters if token.negated else plan.filters
            _add_filter(chosen, token.key, token.value)
        elif token.negated and len(plan.excluded_terms) < _MOST_TERMS:
            plan.excluded_terms.append(Term(token.value, token.quoted))
    plan.text = " ".join(token.raw for token in wanted)[:_LONGEST_TERM]
    terms = list(dict.fromkeys(_term(token, alone=len(wanted) == 1) for token in wanted))
    telling = [term for term in terms if term.quoted or term.text.lower() not in _STOP_WORDS]
    plan.terms = (telling or terms)[:_MOST_TERMS]


def _term(token: _Token, alone: bool) -> Term:
    """Make a term of a token. A word in a sentence loses its commas and brackets."""
    if token.quoted or alone:
        return Term(token.value, token.quoted)
    word = _WORD_IN_A_SENTENCE.fullmatch(token.value)
    return Term(word[1] if word else token.value.rstrip(",?") or token.value)


def _add_filter(filters: Filters, key: str, value: str) -> None:
    if key not in FILTERS:
        raise UsageError(f"Unknown filter `{key}`. Use one of: {', '.join(FILTERS)}.")
    if key in CHOICES and (value := value.lower()) not in CHOICES[key]:
        raise UsageError(f"`{key}` cannot be `{value}`. Use one of: {', '.join(CHOICES[key])}.")
    if value not in filters.setdefault(key, []):
        filters[key].append(value[:_LONGEST_TERM])


def _expand_aliases(filters: Filters, aliases: Mapping[str, Sequence[str]]) -> None:
    for alias in filters.pop("workspace_alias", ()):
        if not aliases.get(alias):
            known = f"Use one of: {', '.join(aliases)}." if aliases else "None is defined."
            raise UsageError(
                f"Unknown workspace alias `{alias}`. {known} "
                "They are set under [workspace_aliases] in config.toml."
            )
        filters.setdefault("workspace", []).extend(aliases[alias])


def _take_dates(plan: Plan, now: datetime) -> None:
    """Move the `since` and `until` filters into the plan's window.

    A repeated bound means either value, so the wider one wins. `NOT since:X` is the time before X.
    """
    since, until = dates.since, dates.until
    starts = [since(value, now) or "" for value in plan.filters.pop("since", ())]
    ends = [until(value, now) or "~" for value in plan.filters.pop("until", ())]
    bounds = [dates.Window(min(starts, default=None), max(ends, default="~").strip("~") or None)]
    bounds += (dates.Window(None, since(v, now)) for v in plan.excluded_filters.pop("since", ()))
    bounds += (dates.Window(until(v, now), None) for v in plan.excluded_filters.pop("until", ()))
    for window in bounds:
        plan.window = plan.window.within(window)
