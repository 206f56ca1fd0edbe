"""Words a report as headings and nested lists, for both the Markdown and the page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sessionette import dates, markdown
from sessionette.formatting import NOT_RECORDED, dollars, one_line, plural
from sessionette.reports.periods import excerpts
from sessionette.reports.periods.model import (
    Commit,
    Project,
    PullRequest,
    Quote,
    Report,
    SessionWork,
    Unfinished,
)
from sessionette.reports.periods.period import day_name
from sessionette.transcript import session_ids
from sessionette_ingest.archive.derived.titles import ONLY_A_FILE

MOST_SESSIONS = 8
MOST_LINES = 10
MOST_PULL_REQUESTS = 30
_OPEN = {
    "interrupted": "Interrupted during",
    "error": "Stopped by an error during",
    "running": "Still under way at the end",
    "unanswered": "No final reply to",
    "question": "The agent asked",
    "failing": "Last seen failing",
    "todo": "To-do not ticked off",
}


class Item(NamedTuple):
    """A statement, as one line of Markdown, with the entry that bears it out."""

    text: str
    session_id: str
    seq: int | None  # None cites the session as a whole
    note: str = ""
    details: Sequence["Item"] = ()
    commit: str | None = None  # the hash of a linked commit that it names


class Section(NamedTuple):
    """A list of statements, and the words for what it leaves out."""

    title: str
    items: list[Item]
    left_out: str = ""


def totals(projects: Sequence[Project], cost: float | None, is_lower_bound: bool = False) -> str:
    """Count the sessions, pull requests and other commits of some projects, and give their cost."""
    sessions = {w.session_id for each in projects for w in each.sessions if not w.is_orphaned}
    pull_requests = sum(len(each.pull_requests) for each in projects)
    counts = {
        "session": len(sessions),
        "pull request": pull_requests,
        "other commit" if pull_requests else "commit": sum(len(p.commits) for p in projects),
    }
    amount = _amount([work for each in projects for work in each.sessions], cost, is_lower_bound)
    return ", ".join([*(plural(n, noun) for noun, n in counts.items() if n), amount])


def _amount(works: Sequence[SessionWork], cost: float | None, is_lower_bound: bool = False) -> str:
    """Word the cost of some sessions, so that one without tokens does not pass for free."""
    metered = [work for work in works if not work.is_unmetered]
    if not cost and len(metered) < len(works) and all(work.cost_usd == 0 for work in metered):
        return f"cost {NOT_RECORDED}"
    is_lower_bound |= any(work.token_note for work in works)
    return "at least " * bool(is_lower_bound and cost) + dollars(cost)


def sections(project: Project, is_full: bool) -> list[Section]:
    """Return what there is to say of a project. Unless `is_full`, long lists are shortened."""
    most = None if is_full else MOST_LINES
    pull_requests = [_pull_request(each, is_full) for each in project.pull_requests]
    found = (
        _work(project.sessions, is_full),
        _latest("Pull requests", pull_requests, None if is_full else MOST_PULL_REQUESTS),
        _latest(
            "Other commits" if project.pull_requests else "Commits",
            list(map(_commit, project.commits)),
            most,
        ),
        _latest("Unfinished", _unfinished(project.sessions, is_full), most),
    )
    return [section for section in found if section.items]


def as_markdown(report: Report, is_full: bool) -> str:
    """Return the report as a Markdown document."""
    parts = [f"# Report: {report.period}"]
    chosen = {key: value for key, value in report.filters.items() if key not in ("since", "until")}
    if chosen:
        only = ", ".join(f"{key} {markdown.code(value)}" for key, value in chosen.items())
        parts.append(f"Only {only}.")
    if not report.projects:
        return "\n\n".join([*parts, "No work in this period."]) + "\n"
    parts.append(f"In all: {totals(report.projects, report.cost_usd, report.cost_is_lower_bound)}.")
    for project in report.projects:
        name = markdown.text(project.workspace or "No workspace")
        parts.append(f"## {name}: {totals([project], project.cost_usd)}")
        for title, items, left_out in sections(project, is_full):
            more = [f"- {left_out}; `--full` lists all."] if left_out else []
            parts += [f"### {title}", "\n".join([*_bullets(items), *more])]
    opening = "`sessionette show ID --seq N` opens a citation."
    return "\n\n".join([*parts, f"{markdown.text(report.cost_note)} {opening}"]) + "\n"


def _bullets(items: Sequence[Item], indent: str = "") -> Iterator[str]:
    for item in items:
        entry = "" if item.seq is None else f" #{item.seq}"
        cited = f"[{markdown.text(session_ids.shortened(item.session_id))}{entry}]"
        yield " ".join(
            filter(None, (f"{indent}-", item.text, item.note and f"({item.note})", cited))
        )
        yield from _bullets(item.details, f"{indent}  ")


def _place(cited: Quote | Commit | PullRequest | Unfinished) -> tuple[str, int]:
    return cited.session_id, cited.seq


def _latest(title: str, items: list[Item], most: int | None) -> Section:
    shown = items[-most:] if most else items
    earlier = len(items) - len(shown)
    return Section(title, shown, f"And {plural(earlier, 'earlier one')}" if earlier else "")


def _work(sessions: list[SessionWork], is_full: bool) -> Section:
    costliest = sorted(sessions, key=lambda work: -(work.cost_usd or 0))
    rest = [] if is_full else costliest[MOST_SESSIONS:]
    left_out = {work.session_id for work in rest}
    costs = [work.cost_usd for work in rest if work.cost_usd is not None]
    amount = _amount(rest, sum(costs) if costs else None)
    return Section(
        "Work",
        [_session(work, is_full) for work in sessions if work.session_id not in left_out],
        f"And {plural(len(rest), 'smaller session')}, {amount}" if rest else "",
    )


def _session(work: SessionWork, is_full: bool) -> Item:
    facts = (
        day_name(dates.moment(work.started_at)),
        work.files_changed and f"{plural(work.files_changed, 'file')} changed",
        *(f"PR #{number}" for number in work.pull_requests),
        _amount([work], work.cost_usd),
    )
    note = ", ".join(map(str, filter(None, facts)))
    details = list(_every_exchange(work) if is_full and work.requests else _last_exchange(work))
    if work.requests:
        first = work.requests[0]
        asked = "Asked earlier: " * first.is_earlier + _headline(work)
        return Item(asked, *_place(first.prompt), note, details)
    what = "Session"
    runs = plural(work.subagents, "subagent run")
    if work.is_orphaned:
        what = f"{runs} whose session is not in the archive, from"
    elif work.subagents and not work.last_reply:
        what = f"{runs} of the session"
    return Item(f"{what} {_quoted(work.title or 'Untitled')}", work.session_id, None, note, details)


def _headline(work: SessionWork, most: int = 140) -> str:
    """Quote the first request or, if it only names a file, the session's title."""
    asked = work.requests[0].prompt.text
    return _quoted(work.title if work.title and ONLY_A_FILE.fullmatch(asked) else asked, most)


def _every_exchange(work: SessionWork) -> Iterator[Item]:
    for number, request in enumerate(work.requests):
        if number:
            yield Item(f"Then: {_quoted(request.prompt.text)}", *_place(request.prompt))
        if request.reply:
            yield _reply("Reply", request.reply)


def _last_exchange(work: SessionWork) -> list[Item]:
    """Give the last request and the last reply in their order, as the reply may be the earlier."""
    items = [_reply("Last reply", work.last_reply)] if work.last_reply else []
    if later := work.requests[1:]:
        label = f"Last of {len(later)} more requests" if later[1:] else "Then"
        prompt = later[-1].prompt
        items.append(Item(f"{label}: {_quoted(prompt.text, 90)}", *_place(prompt)))
    return sorted(items, key=lambda item: item.seq or 0)


def _reply(label: str, reply: Quote) -> Item:
    return Item(f"{label}: {excerpts.reply(reply.text, 180)}", *_place(reply))


def _quoted(text: str, most: int = 140) -> str:
    return f"“{excerpts.typed(text, most)}”"


def _pull_request(pull_request: PullRequest, is_full: bool) -> Item:
    commits, squash = pull_request.commits, pull_request.merged_as
    own = [commit for commit in commits if not squash or commit.hash != squash]
    facts = [
        pull_request.url and "opened",
        own and plural(len(own), "commit"),
        squash and f"merged as {squash[:7]}",
    ]
    name, cited = f"PR #{pull_request.number}", _place(pull_request)
    if pull_request.title:
        name += f": {excerpts.typed(pull_request.title, 120)}"
    elif commits:
        name += f", latest commit {_quoted(commits[-1].subject, 120)}"
        cited = _place(commits[-1])
    details = list(map(_commit, own)) if is_full else []
    return Item(name, *cited, ", ".join(map(str, filter(None, facts))), details, squash)


def _commit(commit: Commit) -> Item:
    name = markdown.code(commit.hash[:7]) if commit.hash else "Commit:"
    text = f"{name} {excerpts.typed(commit.subject, 120)}".rstrip()
    return Item(text, *_place(commit), commit=commit.hash if commit.is_linked else None)


def _unfinished(sessions: list[SessionWork], is_full: bool) -> list[Item]:
    """List what the sessions left open.

    Unless `is_full`, one line stands for a session's to-dos, or for all failures of one check.
    """
    alike: dict[object, list[tuple[SessionWork, Unfinished]]] = {}
    for work in sorted(sessions, key=lambda work: work.ended_at):
        for end in work.unfinished:
            shared = {"todo": work.session_id, "failing": end.text}.get(end.kind)
            key = (end.kind, shared) if shared and not is_full else id(end)
            alike.setdefault(key, []).append((work, end))
    return [_open_end(group) for group in alike.values()]


def _open_end(group: list[tuple[SessionWork, Unfinished]]) -> Item:
    work, end = group[-1] if group[0][1].kind == "failing" else group[0]
    text, others = _quoted(end.text, 100), len(group) - 1
    note = f"and {others} more" if others else ""
    if end.kind == "failing":
        text = markdown.code(one_line(end.text, 100))
        note = f"also in {plural(others, 'earlier session')}" if others else ""
    elif end.kind == "question":
        text = f"“{excerpts.reply(end.text, 180)}”"
    opening = work.requests[0].prompt.text if work.requests else None
    if opening and (opening != end.text or ONLY_A_FILE.fullmatch(opening)):
        text += f", in {_headline(work, 45)}"
    return Item(f"{_OPEN[end.kind]}: {text}", *_place(end), note)
