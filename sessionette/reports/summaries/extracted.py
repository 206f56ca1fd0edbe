"""Writes the five kinds of summary from a session's evidence alone, without a model."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise, takewhile

from sessionette import formatting, markdown
from sessionette.formatting import plural
from sessionette.reports.summaries import SummaryMode
from sessionette.reports.summaries.evidence import Evidence
from sessionette.reports.summaries.failures import Repair
from sessionette.reports.summaries.phrases import (
    LONGEST_COMMAND,
    Phrases,
    bullets,
    cut,
    document,
    section,
)
from sessionette.transcript.entries import StoredCall, StoredMessage
from sessionette_ingest.checks.verdicts import STILL_RUNNING

_NOTICE = (
    "Extracted from the transcript, not written by a model. A number in brackets cites an entry: "
    "read it with `sessionette show ID --seq N`."
)
_SHORTEST_MEMORY, _LONGEST_MEMORY = 500, 2000
# The heading that a commit goes under, by the first word of its subject.
_COMMIT_VERBS = {
    "Added": re.compile(r"(?i)(feat|(add|implement)(s|ed)?|(introduce|create)[sd]?)\b"),
    "Fixed": re.compile(r"(?i)((bug|hot)?fix(e[sd])?|resolve[sd]?|(repair|correct)(s|ed)?)\b"),
    "Removed": re.compile(r"(?i)((remove|delete)[sd]?|drop(s|ped)?)\b"),
}
# Everyone knows these, so they teach a newcomer nothing.
_COMMONPLACE = frozenset(
    """ls cat grep rg find head tail sed nl wc which test [ diff pwd echo printf tree awk sleep cd
    exit mkdir true git cp mv rm touch chmod""".split()
)
_HIDES_ITS_EXIT = re.compile(r"[|;\n]|&\s*$")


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


def _hardest(evidence: Evidence, most: int) -> list[Repair]:
    """Return the repairs that took the most runs, in the order in which they happened."""
    repairs = evidence.failures.repairs
    chosen = sorted(range(len(repairs)), key=lambda index: -len(repairs[index].failures))[:most]
    return [repairs[index] for index in sorted(chosen)]


def _documentation(evidence: Evidence, phrases: Phrases) -> Iterator[str]:
    yield section("Problem", phrases.first_request(1200))
    yield section(
        "Later requests", bullets((phrases.line(t.request, 240) for t in evidence.requests[1:]), 20)
    )
    yield section("Changes", phrases.files(20))
    yield phrases.commits_and_pull_requests(20)
    yield section("Lessons", bullets(map(phrases.repair, _hardest(evidence, 5)), 5))
    yield section("Outcome", phrases.outcome(2000))
    yield phrases.todos(10)
    yield phrases.still_failing(5)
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
    headings = ("Added", "Changed", "Written", "Moved", "Fixed", "Removed")
    lines: dict[str, list[str]] = {heading: [] for heading in headings}
    for commit in evidence.commits:
        words = re.sub(r"^\W+", "", commit.subject)  # an emoji often comes first
        verbs = (name for name, verb in _COMMIT_VERBS.items() if verb.match(words))
        lines[next(verbs, "Changed")].append(phrases.commit(commit))
    for file in evidence.changed_files:
        if not evidence.is_scratch(file):
            lines[file.state.title()].append(phrases.file(file))
    lines["Fixed"] = lines["Fixed"] or list(map(phrases.repair, _hardest(evidence, 5)))
    yield from (section(heading, bullets(items, 30)) for heading, items in lines.items())
    yield section("Pull requests", bullets(map(phrases.link, evidence.pull_requests), 10))
    if not any(lines.values()):
        yield "No commit, and no change to a project's file, was recognised in the transcript."


def _postmortem(evidence: Evidence, phrases: Phrases) -> Iterator[str]:
    failures = evidence.failures
    yield section("What was asked", phrases.first_request(900))
    for number, repair in enumerate(_hardest(evidence, 6), 1):
        run = failures.runs[repair.failures[0].session_id, repair.failures[0].seq]
        names = ", ".join(map(markdown.code, run.check_names))
        steps = "\n".join(f"- {step}" for step in _steps(evidence, phrases, repair))
        yield section(f"Failure {number}: {names}", steps)
    if len(failures.repairs) > 6:
        yield f"{plural(len(failures.repairs) - 6, 'more check')} failed and then passed."
    yield phrases.still_failing(6)
    others = map(phrases.failure, reversed(failures.others))
    yield section("Other failures, newest first", bullets(others, 8))
    if not (failures.repairs or failures.still_failing or failures.others):
        yield "No failing command was recognised in the transcript."
        yield section("Changes", phrases.files(10))
    yield section("Outcome", phrases.outcome(1500))


def _steps(evidence: Evidence, phrases: Phrases, repair: Repair) -> Iterator[str]:
    """Yield the steps from a check's first failure to its pass."""
    runs = [*repair.failures, repair.success]
    yield f"**Symptom:** {phrases.failure(runs[0])}"
    for before, run in pairwise(runs):
        span = [e for e in evidence.between(before, run) if e.session_id == run.session_id]
        lead_up = takewhile(lambda e: not (isinstance(e, StoredCall) and e.changes), span)
        replies = [e for e in lead_up if isinstance(e, StoredMessage) and e.kind == "reply"]
        calls = [e for e in span if isinstance(e, StoredCall) and not e.outcome]
        if before is runs[0] and replies:
            yield f"**The agent then said:** {phrases.line(replies[-1], 320)}"
        if read := {c.file_path: c for c in calls if c.category == "read" and c.file_path}:
            yield f"**Read:** {phrases.touched(read)}"
        if run is repair.success:
            yield f"**Fix:** {phrases.passing(repair)}"
        elif edits := {edit.path: call for call in calls for edit in call.changes}:
            yield f"**Not enough:** edits to {phrases.touched(edits)}. It {phrases.cause(run)}"
        elif evidence.failures.cause(run) != evidence.failures.cause(before):
            yield f"**Run again:** it {phrases.cause(run)}"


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
                f"{phrases.path(file.path)}: {', '.join(plural(n, use) for use, n in counts if n)} "
                f"{evidence.cite((file.reads or file.changes)[0])}"
                for file, counts in uses
            ),
            10,
        ),
    )
    yield section("Commands that worked", bullets(_working_commands(evidence, phrases), 8))
    yield section("Common issues", bullets(map(phrases.repair, _hardest(evidence, 4)), 4))
    yield section("Links that came up", bullets(map(phrases.link, evidence.links), 6))
    yield section("Where it was left", phrases.outcome(1000))


def _working_commands(evidence: Evidence, phrases: Phrases) -> Iterator[str]:
    """Yield the shortest command that succeeded for each program, the most used first."""
    runs: dict[str, list[StoredCall]] = {}
    for call in evidence.calls:
        command, run = call.command or "", evidence.failures.runs.get((call.session_id, call.seq))
        if not call.program or call.program.split()[0] in _COMMONPLACE:
            continue
        is_whole = len(command) <= LONGEST_COMMAND and "\n" not in command.strip()
        if is_whole and (run.outcome == "passed" if run else _exited_well(call)):
            runs.setdefault(call.program, []).append(call)
    for calls in sorted(runs.values(), key=len, reverse=True)[:8]:
        plainest = min(calls, key=lambda call: len(call.command or ""))
        yield f"{phrases.command(plainest)} {evidence.cite(plainest)}"


def _exited_well(call: StoredCall) -> bool:
    """Tell whether a command ran to its end, and its own exit code said that it succeeded."""
    is_running = STILL_RUNNING.search(call.output or "")
    return call.status == "ok" and not (is_running or _HIDES_ITS_EXIT.search(call.command or ""))


def _short_memory(evidence: Evidence, phrases: Phrases, opening: tuple[str, str]) -> str:
    """Write the short summary, with less and less detail until it fits."""
    for scale in (6, 5, 4, 3, 2, 1):
        changed = [file for file in evidence.changed_files if not evidence.is_scratch(file)]
        names = ", ".join(phrases.path(file.path) for file in changed[:scale])
        names += ", …" if changed[scale:] else ""
        points = [
            f"Then: {phrases.line(turn.request, 25 * scale)}"
            for turn in evidence.requests[1:][-scale:]
        ]
        points += (
            [f"Added, changed or removed {plural(len(changed), 'file')}: {names}"]
            if changed
            else []
        )
        points += (
            f"Commit: {phrases.commit(commit)}" for commit in evidence.commits[-(scale // 2 or 1) :]
        )
        points += (f"Opened {phrases.link(link)}" for link in evidence.pull_requests[-1:])
        text = document(
            *opening,
            section(
                "Context", *(phrases.line(turn.gist, 80 * scale) for turn in evidence.requests[:1])
            ),
            section("Key points", bullets(points, len(points))),
            section("Outcome", phrases.outcome(110 * scale, as_line=True)),
            phrases.todos(scale),
            phrases.still_failing(scale // 3 + 1),
            phrases.notes(100 * scale),
        )
        if len(text) <= _LONGEST_MEMORY:
            break
    if len(text) < _SHORTEST_MEMORY:
        text = document(text.rstrip(), section("Session", phrases.facts()), formatting.HISTORY_NOTE)
    return cut(text, _LONGEST_MEMORY) if len(text) > _LONGEST_MEMORY else text


_SECTIONS: dict[SummaryMode, Callable[[Evidence, Phrases], Iterator[str]]] = {
    "documentation": _documentation,
    "changelog": _changelog,
    "debug-postmortem": _postmortem,
    "onboarding": _onboarding,
}
