"""Writes the five kinds of summary from a session's evidence alone, without a model."""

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


def summarize(evidence: Evidence, mode: SummaryMode) -> str:
    """Return a session's summary as Markdown."""
    phrases = Phrases(evidence)
    title = markdown.prose(evidence.session["title"] or "Untitled")
    opening = (
        f"# {mode.replace('-', ' ').capitalize()}: {title}",
        f"{phrases.setting()} {_NOTICE}",
    )
    if mode == "short-memory":
        return _short_memory(evidence, phrases, opening)
    return document(*opening, *_SECTIONS[mode](evidence, phrases), phrases.notes(3000))


def _worst(evidence: Evidence, most: int) -> list[Trouble]:
    """Return the failures that took most work to fix, in the order in which they happened."""
    found = failures.find(evidence.calls)
    chosen = sorted(found, key=lambda trouble: trouble.weight, reverse=True)[:most]
    return [trouble for trouble in found if any(trouble is other for other in chosen)]


def _documentation(evidence: Evidence, phrases: Phrases) -> Iterator[str]:
    yield section("Problem", phrases.first_request(1200))
    yield section(
        "Later requests", bullets((phrases.line(t.request, 240) for t in evidence.requests[1:]), 20)
    )
    yield section(
        "Changes",
        bullets(map(phrases.file_with_state, evidence.files_that_were(*_CHANGED)), 20),
    )
    yield section(
        "Commits and pull requests",
        bullets(
            [*map(phrases.link, evidence.pull_requests), *map(phrases.commit, evidence.commits)], 20
        ),
    )
    yield section("Lessons", bullets(map(phrases.trouble, _worst(evidence, 5)), 5))
    yield section("Outcome", phrases.quote(evidence.closing, 2000))
    yield section(
        "Related sessions",
        bullets(
            (
                f"{markdown.code(row['id'])} {markdown.prose(row['title'] or 'Untitled')} "
                f"({plural(row['files'], 'changed file')} in common)"
                for row in evidence.related()
            ),
            5,
        ),
    )
    alike = (
        f"{markdown.code(row['session_id'])} {markdown.prose(row['title'] or 'Untitled')}"
        for row in evidence.similar()
    )
    yield section("Similar sessions", bullets(alike, 5))


def _changelog(evidence: Evidence, phrases: Phrases) -> Iterator[str]:
    lines: dict[str, list[str]] = {"Added": [], "Changed": [], "Fixed": [], "Removed": []}
    for commit in evidence.commits:
        verbs = (name for name, verb in _COMMIT_VERBS.items() if verb.match(commit.subject))
        lines[next(verbs, "Changed")].append(phrases.commit(commit))
    for file in evidence.files_that_were(*_CHANGED):
        lines[file.state.title()].append(phrases.file(file))
    mended = (trouble for trouble in _worst(evidence, 5) if trouble.fix and trouble.weight[0])
    lines["Fixed"] += map(phrases.trouble, mended) if not lines["Fixed"] else ()
    yield from (section(heading, bullets(items, 30)) for heading, items in lines.items())
    yield section("Pull requests", bullets(map(phrases.link, evidence.pull_requests), 10))
    if not any(lines.values()):
        yield "The transcript records no commit, and no file changed by an editing tool."


def _postmortem(evidence: Evidence, phrases: Phrases) -> Iterator[str]:
    worst = _worst(evidence, 6)
    yield section("What was asked", phrases.first_request(900))
    for number, trouble in enumerate(worst, 1):
        steps = [f"**Symptom:** {phrases.failure(trouble.failure)}"]
        if trouble.fix and (looked_at := phrases.touched(trouble.looked_at)):
            steps.append(f"**Investigation:** read {looked_at}")
        steps += (
            f"**Not enough:** edits to {phrases.touched(attempt.edits)}. "
            f"{phrases.failure(attempt.run)}"
            for attempt in trouble.dead_ends[:3]
        )
        if trouble.fix and (
            explanation := evidence.reply_between(trouble.failure, trouble.fix.run)
        ):
            steps.append(f"**The agent's diagnosis:** {phrases.line(explanation, 320)}")
        steps.append(f"**{'Fix' if trouble.fix else 'Left open'}:** {phrases.ending(trouble)}")
        yield section(f"Failure {number}: {markdown.code(trouble.program)}", bullets(steps, 8))
    if not worst:
        yield "The transcript records no failing command."
        yield section(
            "Changes",
            bullets(map(phrases.file_with_state, evidence.files_that_were(*_CHANGED)), 10),
        )
    yield section("Outcome", phrases.quote(evidence.closing, 1500))


def _onboarding(evidence: Evidence, phrases: Phrases) -> Iterator[str]:
    yield section("What the work was about", phrases.first_request(700))
    folders = evidence.folders().most_common(8)
    yield section(
        "Where it happened",
        bullets(
            (f"{markdown.code(name + '/')}: {plural(n, 'file')}" for name, n in folders),
            8,
        ),
    )
    inside = [
        file for file in evidence.files if evidence.is_inside(file) and file.state != "removed"
    ]
    busiest = sorted(inside, key=lambda file: -len(file.changes) - len(file.reads))[:10]
    uses = (
        (file, {"read": len(file.reads), "change": len(file.changes)}.items()) for file in busiest
    )
    yield section(
        "Key files",
        bullets(
            (
                f"{phrases.name(file)}: {', '.join(plural(n, use) for use, n in counts if n)} "
                f"{evidence.cite((file.reads or file.changes)[0])}"
                for file, counts in uses
            ),
            10,
        ),
    )
    yield section("Commands that worked", bullets(_working_commands(evidence, phrases), 8))
    yield section("Common issues", bullets(map(phrases.trouble, _worst(evidence, 4)), 4))
    yield section("Further reading", bullets(map(phrases.link, evidence.links), 6))
    yield section("Where it was left", phrases.quote(evidence.closing, 1000))


def _working_commands(evidence: Evidence, phrases: Phrases) -> Iterator[str]:
    """Yield a line for each of the most used programs, with its shortest successful command."""
    runs: dict[str, list[StoredCall]] = {}
    for call in evidence.calls:
        if call.status == "ok" and call.program and call.program.split()[0] not in COMMONPLACE:
            runs.setdefault(call.program, []).append(call)
    for program, count in Counter({name: len(calls) for name, calls in runs.items()}).most_common(
        8
    ):
        plainest = min(runs[program], key=lambda call: len(call.command or ""))
        yield f"{phrases.command(plainest)} ({plural(count, 'run')}) {evidence.cite(plainest)}"


def _short_memory(evidence: Evidence, phrases: Phrases, opening: tuple[str, str]) -> str:
    """Write the short summary, with less and less detail until it fits."""
    for scale in (6, 5, 4, 3, 2, 1):
        changed = evidence.files_that_were(*_CHANGED)
        names = ", ".join(map(phrases.name, changed[:scale])) + (", …" if changed[scale:] else "")
        points = [
            f"Then: {phrases.line(turn.request, 25 * scale)}"
            for turn in evidence.requests[1:][-scale:]
        ]
        points += [f"Changed {plural(len(changed), 'file')}: {names}"] if changed else []
        points += (
            f"Committed {phrases.commit(commit)}"
            for commit in evidence.commits[-(scale // 2 or 1) :]
        )
        points += (f"Opened {phrases.link(link)}" for link in evidence.pull_requests[-1:])
        text = document(
            *opening,
            section(
                "Context", *(phrases.line(turn.gist, 80 * scale) for turn in evidence.requests[:1])
            ),
            section("Key points", bullets(points, len(points))),
            section(
                "Outcome", phrases.line(evidence.closing, 110 * scale) if evidence.closing else ""
            ),
            phrases.notes(100 * scale),
        )
        if len(text) <= _LONGEST_MEMORY:
            break
    if len(text) < _SHORTEST_MEMORY:
        text = document(text.rstrip(), section("Session", phrases.facts()), formatting.HISTORY_NOTE)
    return text[:_LONGEST_MEMORY]


_SECTIONS: dict[SummaryMode, Callable[[Evidence, Phrases], Iterator[str]]] = {
    "documentation": _documentation,
    "changelog": _changelog,
    "debug-postmortem": _postmortem,
    "onboarding": _onboarding,
}
