"""The five summaries, filled from the record alone."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from sessionette import formatting, markdown
from sessionette.formatting import plural
from sessionette.reports.summaries import SummaryMode, failures
from sessionette.reports.summaries.evidence import Evidence
from sessionette.reports.summaries.failures import COMMONPLACE, Trouble
from sessionette.reports.summaries.phrases import Phrases, bullets, document, section
from sessionette.transcript.entries import StoredCall

_NOTICE = (
    "Extracted from the transcript, not written by a model. A number in brackets cites an entry: "
    "read it with `sessionette show ID --seq N`."
)
_SHORTEST_MEMORY, _LONGEST_MEMORY = 500, 2000
_CHANGED = ("added", "changed", "removed")
# The heading that a commit goes under, by how its subject begins.
_COMMIT_VERBS = {
    "Added": re.compile(r"(?i)(feat|add|implement|introduce|create)"),
    "Fixed": re.compile(r"(?i)(fix|bug|resolve|repair|correct)"),
    "Removed": re.compile(r"(?i)(remove|delete|drop)"),
}


def summarize(record: Evidence, mode: SummaryMode) -> str:
    say = Phrases(record)
    title = markdown.prose(record.session["title"] or "Untitled")
    opening = (f"# {mode.replace('-', ' ').capitalize()}: {title}", f"{say.setting()} {_NOTICE}")
    if mode == "short-memory":
        return _short_memory(record, say, opening)
    return document(*opening, *_SECTIONS[mode](record, say), say.notes(3000))


def _worst(record: Evidence, most: int) -> list[Trouble]:
    """Those that took most mending, in the order in which they happened."""
    found = failures.find(record.calls)
    chosen = sorted(found, key=lambda trouble: trouble.weight, reverse=True)[:most]
    return [trouble for trouble in found if any(trouble is other for other in chosen)]


def _documentation(record: Evidence, say: Phrases) -> Iterator[str]:
    yield section("Problem", say.first_request(1200))
    yield section(
        "Later requests", bullets((say.line(t.request, 240) for t in record.requests[1:]), 20)
    )
    yield section(
        "Changes",
        bullets(map(say.file_with_state, record.files_that_were(*_CHANGED)), 20),
    )
    yield section(
        "Commits and pull requests",
        bullets([*map(say.link, record.pull_requests), *map(say.commit, record.commits)], 20),
    )
    yield section("Lessons", bullets(map(say.trouble, _worst(record, 5)), 5))
    yield section("Outcome", say.quote(record.closing, 2000))
    yield section(
        "Related sessions",
        bullets(
            (
                f"{markdown.code(row['id'])} {markdown.prose(row['title'] or 'Untitled')} "
                f"({plural(row['files'], 'changed file')} in common)"
                for row in record.related()
            ),
            5,
        ),
    )
    alike = (
        f"{markdown.code(row['session_id'])} {markdown.prose(row['title'] or 'Untitled')}"
        for row in record.similar()
    )
    yield section("Similar sessions", bullets(alike, 5))


def _changelog(record: Evidence, say: Phrases) -> Iterator[str]:
    lines: dict[str, list[str]] = {"Added": [], "Changed": [], "Fixed": [], "Removed": []}
    for commit in record.commits:
        verbs = (name for name, verb in _COMMIT_VERBS.items() if verb.match(commit.subject))
        lines[next(verbs, "Changed")].append(say.commit(commit))
    for file in record.files_that_were(*_CHANGED):
        lines[file.state.title()].append(say.file(file))
    mended = (trouble for trouble in _worst(record, 5) if trouble.fix and trouble.weight[0])
    lines["Fixed"] += map(say.trouble, mended) if not lines["Fixed"] else ()
    yield from (section(heading, bullets(items, 30)) for heading, items in lines.items())
    yield section("Pull requests", bullets(map(say.link, record.pull_requests), 10))
    if not any(lines.values()):
        yield "The transcript records no commit, and no file changed by an editing tool."


def _postmortem(record: Evidence, say: Phrases) -> Iterator[str]:
    worst = _worst(record, 6)
    yield section("What was asked", say.first_request(900))
    for number, trouble in enumerate(worst, 1):
        steps = [f"**Symptom:** {say.failure(trouble.failure)}"]
        if trouble.fix and (looked_at := say.touched(trouble.looked_at)):
            steps.append(f"**Investigation:** read {looked_at}")
        steps += (
            f"**Not enough:** edits to {say.touched(attempt.edits)}. {say.failure(attempt.run)}"
            for attempt in trouble.dead_ends[:3]
        )
        if trouble.fix and (explanation := record.reply_between(trouble.failure, trouble.fix.run)):
            steps.append(f"**The agent's diagnosis:** {say.line(explanation, 320)}")
        steps.append(f"**{'Fix' if trouble.fix else 'Left open'}:** {say.ending(trouble)}")
        yield section(f"Failure {number}: {markdown.code(trouble.program)}", bullets(steps, 8))
    if not worst:
        yield "The transcript records no failing command."
        yield section(
            "Changes", bullets(map(say.file_with_state, record.files_that_were(*_CHANGED)), 10)
        )
    yield section("Outcome", say.quote(record.closing, 1500))


def _onboarding(record: Evidence, say: Phrases) -> Iterator[str]:
    yield section("What the work was about", say.first_request(700))
    folders = record.folders().most_common(8)
    yield section(
        "Where it happened",
        bullets(
            (f"{markdown.code(name + '/')}: {plural(n, 'file')}" for name, n in folders),
            8,
        ),
    )
    inside = [file for file in record.files if record.is_inside(file) and file.state != "removed"]
    busiest = sorted(inside, key=lambda file: -len(file.changes) - len(file.reads))[:10]
    uses = (
        (file, {"read": len(file.reads), "change": len(file.changes)}.items()) for file in busiest
    )
    yield section(
        "Key files",
        bullets(
            (
                f"{say.name(file)}: {', '.join(plural(n, use) for use, n in counts if n)} "
                f"{record.cite((file.reads or file.changes)[0])}"
                for file, counts in uses
            ),
            10,
        ),
    )
    yield section("Commands that worked", bullets(_working_commands(record, say), 8))
    yield section("Common issues", bullets(map(say.trouble, _worst(record, 4)), 4))
    yield section("Further reading", bullets(map(say.link, record.links), 6))
    yield section("Where it was left", say.quote(record.closing, 1000))


def _working_commands(record: Evidence, say: Phrases) -> Iterator[str]:
    """The plainest successful run of each program that was used most."""
    runs: dict[str, list[StoredCall]] = {}
    for call in record.calls:
        if call.status == "ok" and call.program and call.program.split()[0] not in COMMONPLACE:
            runs.setdefault(call.program, []).append(call)
    for program, count in Counter({name: len(calls) for name, calls in runs.items()}).most_common(
        8
    ):
        plainest = min(runs[program], key=lambda call: len(call.command or ""))
        yield f"{say.command(plainest)} ({plural(count, 'run')}) {record.cite(plainest)}"


def _short_memory(record: Evidence, say: Phrases, opening: tuple[str, str]) -> str:
    for scale in (6, 5, 4, 3, 2, 1):
        changed = record.files_that_were(*_CHANGED)
        names = ", ".join(map(say.name, changed[:scale])) + (", …" if changed[scale:] else "")
        points = [
            f"Then: {say.line(turn.request, 25 * scale)}" for turn in record.requests[1:][-scale:]
        ]
        points += [f"Changed {plural(len(changed), 'file')}: {names}"] if changed else []
        points += (
            f"Committed {say.commit(commit)}" for commit in record.commits[-(scale // 2 or 1) :]
        )
        points += (f"Opened {say.link(link)}" for link in record.pull_requests[-1:])
        text = document(
            *opening,
            section("Context", *(say.line(turn.gist, 80 * scale) for turn in record.requests[:1])),
            section("Key points", bullets(points, len(points))),
            section("Outcome", say.line(record.closing, 110 * scale) if record.closing else ""),
            say.notes(100 * scale),
        )
        if len(text) <= _LONGEST_MEMORY:
            break
    if len(text) < _SHORTEST_MEMORY:
        text = document(text.rstrip(), section("Session", say.facts()), formatting.HISTORY_NOTE)
    return text[:_LONGEST_MEMORY]


_SECTIONS: dict[SummaryMode, Callable[[Evidence, Phrases], Iterator[str]]] = {
    "documentation": _documentation,
    "changelog": _changelog,
    "debug-postmortem": _postmortem,
    "onboarding": _onboarding,
}
