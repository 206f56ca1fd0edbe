"""The query language. No text is a syntax error: what is not understood is searched for."""

import re
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from fnmatch import fnmatchcase
from itertools import pairwise
from typing import NamedTuple, get_args

from msgspec.structs import replace

from sessionette import dates
from sessionette.db.conditions import Filters
from sessionette.db.filters import FILTERS, name_patterns
from sessionette.search import questions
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

AS_QUERY = "as:query"  # keeps a query from being read as pasted text

# Quotes within quoted text come in pairs.
_TOKEN = re.compile(
    rf"""(?: (?P<key> {"|".join(FILTERS)} ) : (?! : | // ) )?
         (?: ["“] (?P<quoted> (?: [^"“”] | ["“] [^"“”]* ["”] )+? ) ["”] [,.;:!?)]* (?= \s | $ )
           | (?P<bare> \S+ ) )""",
    re.VERBOSE,
)
_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d")
_UNSTORABLE = re.compile("[\x00\x1b\ud800-\udfff]")
_WORD_IN_A_SENTENCE = re.compile(r"[(“'\"]?([^\W_]+)(?:['’](?:s|t|d|m|ll|re|ve))?[,.;:!?)”'\"]*")
_ID_LIKE = re.compile(r"(?=.*\d)[!-~]+|[a-f]{8,}")
_LONGEST_DATE_PHRASE = 9  # in words
_MOST_TERMS = 40
_MOST_WORDS_OF_A_NAME = 3  # more may be pasted, and broken into lines differently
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
    is_alternative: bool = False  # OR joins it to the token before

    @property
    def is_plain(self) -> bool:
        return not (self.key or self.quoted or self.negated or self.is_alternative)


def parse(
    query: str,
    filters: Mapping[str, Sequence[str]] | None = None,
    options: SearchOptions | None = None,
    *,
    aliases: Mapping[str, Sequence[str]] | None = None,
    now: datetime | None = None,
) -> Plan:
    """Turn a query into a plan. `filters` are those given beside it, as flags or in a URL.

    Only the archive can tell whether the query is pasted text, so the plan carries that reading
    too, for `readings` to choose.
    """
    now, options = now or dates.local_now(), options or SearchOptions(mode="text")
    query = _UNSTORABLE.sub(" ", query).replace("\r\n", "\n").strip()

    def read(take: Callable[[Plan, datetime], None]) -> Plan:
        plan = Plan(
            query=query,
            stage=options.stage,
            mode=options.mode,
            case_sensitive=options.case_sensitive,
            all_words=options.all_words,
        )
        take(plan, now)
        _add_filters(plan, filters or {}, options, aliases or {}, now)
        return plan

    if options.exact:
        return read(_take_exact_text)
    text = read(_take_pasted_text)
    if "\n" in _TOKEN.sub("", query) and AS_QUERY not in query.split():
        return text
    try:
        plan = read(_take_query)
    except UsageError as error:
        if AS_QUERY in query.split():
            raise
        return replace(text, refusal=str(error))
    if plan.date_phrase and any((filters or {}).values()):
        plan.unfiltered = parse(query, None, options, aliases=aliases, now=now)
    tokens = list(_tokens(query))
    is_one_quotation = len(tokens) == 1 and tokens[0].quoted and not tokens[0].key
    if AS_QUERY in query.split() or is_one_quotation:
        return plan
    if plan.date_phrase or not all(token.is_plain for token in tokens):
        plan.as_text = text
    elif len(tokens) > _MOST_WORDS_OF_A_NAME or len(query) > len(plan.text):
        plan.pasted = query
    return plan


def check_sources(plan: Plan, connection: sqlite3.Connection | None) -> None:
    """Refuse a faulty filter, such as a source that no reader has and no merge has brought."""
    if plan.refusal:
        raise UsageError(plan.refusal)
    values = [*plan.filters.get("source", ()), *plan.excluded_filters.get("source", ())]
    if not values:
        return
    stored = connection.execute("select distinct source from sessions") if connection else ()
    sources = [*dict.fromkeys(reader.source for reader in all_readers() if reader.has_sessions)]
    sources += [source for (source,) in stored if source not in sources]
    for value in values:
        if not any(fnmatchcase(name, glob) for name in sources for glob in name_patterns(value)):
            raise UsageError(f"Unknown source `{value}`. Use one of: {', '.join(sorted(sources))}.")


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


def stated_filters(query: str) -> list[tuple[str, str]]:
    """Return the key and value of each filter in a query."""
    return [(token.key, token.value) for token in _tokens(query) if token.key]


def has_words(query: str) -> bool:
    """Tell whether a query holds anything besides filters and operators."""
    return any(not token.key for token in _tokens(query))


def _tokens(query: str) -> Iterator[_Token]:
    matches = [match for match in _TOKEN.finditer(query) if match[0] != AS_QUERY]
    negated = is_alternative = was_negated = False
    for match in matches:
        if match is not matches[-1] and not negated:
            if match[0] == "NOT":
                negated = True
                continue
            if match[0] == "OR" and match is not matches[0] and not is_alternative:
                is_alternative = True
                continue
        key, value = match["key"], match["quoted"] or match["bare"]
        if key in CHOICES and value.lower() not in CHOICES[key]:
            key, value = None, match[0]
        was_negated = negated or (is_alternative and was_negated)
        is_quoted = bool(match["quoted"])
        yield _Token(match[0], key, value[:_LONGEST_TERM], is_quoted, was_negated, is_alternative)
        negated = is_alternative = False


def _take_exact_text(plan: Plan, now: datetime) -> None:
    plan.text = plan.query[1:-1] if re.fullmatch(r'"[^"]+"', plan.query) else plan.query
    plan.terms = [Term(plan.text[:_LONGEST_TERM], quoted=True)] if plan.text else []


def _take_pasted_text(plan: Plan, now: datetime) -> None:
    """Take the query as words, none of which is a filter, a date or an operator."""
    # Each term with punctuation costs a scan, and several lines can have very many.
    words = "\n" in plan.query and re.findall(r"[^\W_]{2,}", plan.query)
    _take_tokens(plan, [_Token(w, None, w, False, False) for w in words or plan.query.split()])
    plan.text, plan.pasted = plan.query[:_LONGEST_TERM], plan.query


def _take_query(plan: Plan, now: datetime) -> None:
    tokens = list(_tokens(plan.query))
    for before, token in pairwise(tokens):
        if token.is_alternative and (token.key, token.negated) != (before.key, before.negated):
            raise UsageError(
                f"OR cannot join `{before.raw}` and `{token.raw}`. It joins words, quoted texts, "
                "or filters with the same key."
            )
    _take_tokens(plan, _without_date_phrase(plan, tokens, now))


def _without_date_phrase(plan: Plan, tokens: list[_Token], now: datetime) -> list[_Token]:
    """Make the first date phrase, at its longest, the plan's window. Returns the other tokens."""
    for start in range(min(len(tokens), _MOST_TERMS)):
        if _TIMESTAMP.match(" ".join(token.raw for token in tokens[start : start + 2])):
            continue  # as in a line of a log
        for end in range(min(start + _LONGEST_DATE_PHRASE, len(tokens)), start, -1):
            words, rest = tokens[start:end], tokens[end:]
            text = " ".join(token.value for token in words).rstrip(",.?!")
            is_free = all(t.is_plain for t in words) and not (rest and rest[0].is_alternative)
            if is_free and (window := dates.phrase(text, now)):
                plan.window, plan.date_phrase = window, text
                return tokens[:start] + rest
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
    plan.text = " ".join("OR " * t.is_alternative + t.raw for t in wanted)[:_LONGEST_TERM]
    groups: list[list[Term]] = []
    for token in wanted[questions.preamble_length(plan.text) :] or wanted:
        if not (token.is_alternative and groups):
            groups.append([])
        groups[-1].append(_term(token, alone=len(wanted) == 1))
    terms = list(dict.fromkeys(Term.either(group[:_MOST_TERMS]) for group in groups))
    telling = [term for term in terms if term.quoted or term.text.lower() not in _STOP_WORDS]
    plan.terms = (telling or terms)[:_MOST_TERMS]


def _term(token: _Token, alone: bool) -> Term:
    """Make a term of a token. A word in a sentence loses its commas and brackets."""
    if token.quoted or alone:
        return Term(token.value, token.quoted)
    word = _WORD_IN_A_SENTENCE.fullmatch(token.value)
    return Term(word[1] if word else token.value.rstrip(",?") or token.value)


def _add_filters(
    plan: Plan,
    filters: Mapping[str, Sequence[str]],
    options: SearchOptions,
    aliases: Mapping[str, Sequence[str]],
    now: datetime,
) -> None:
    """Add the filters that were given beside the query, and resolve all aliases and dates."""
    _take_dates(plan, now)  # first, so that a date given beside the query narrows one in it
    for key, values in filters.items():
        for value in filter(None, values):
            _add_filter(plan.filters, key, _UNSTORABLE.sub(" ", value))
    left_out = {"thinking": options.exclude_thinking, "output": options.exclude_tool_results}
    for place in (place for place, is_left_out in left_out.items() if is_left_out):
        _add_filter(plan.excluded_filters, "in", place)
    for chosen in (plan.filters, plan.excluded_filters):
        _expand_aliases(chosen, aliases)
    _take_dates(plan, now)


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
        plan.strict_window = plan.strict_window.within(window)
    plan.window = plan.window.within(plan.strict_window)
