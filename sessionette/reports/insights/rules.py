"""The draft that `insights --rules` prints: lines for an agent's instructions, and allow-lists."""

from collections.abc import Iterator, Sequence

from sessionette import markdown
from sessionette.formatting import plural
from sessionette.reports.insights.allow_lists import AllowList
from sessionette.reports.insights.finding import Finding

_NOTHING = "No rule to suggest: nothing recurs often enough in these sessions."
_READ_FIRST = "These lines quote transcripts. Read and edit each one before an agent does."
_ABOUT_APPROVAL = (
    "A transcript shows that a command ran or was refused, but not whether you were asked, so some "
    "of these may be allowed already. A rule allows any arguments, and tests and builds run your "
    "project's code."
)


def as_markdown(findings: Sequence[Finding], allow_lists: Sequence[AllowList]) -> str:
    """Return the draft as a Markdown document."""
    return "\n\n".join(_blocks(findings, allow_lists)) or _NOTHING


def _blocks(findings: Sequence[Finding], allow_lists: Sequence[AllowList]) -> Iterator[str]:
    rules = {finding.rule: finding for finding in reversed(findings) if finding.rule}
    if rules:
        yield from ("## For CLAUDE.md or AGENTS.md", _READ_FIRST)
        yield "\n".join(
            f"- {markdown.prose(rule)} ({plural(finding.sessions, 'session')})"
            for rule, finding in reversed(rules.items())
        )
    if allow_lists:
        yield from ("## Commands to allow or deny", _ABOUT_APPROVAL)
    for each in allow_lists:
        yield f"### {each.source}: merge into {markdown.code(each.file)}"
        yield "\n".join(f"- {markdown.code(e.program)}: {e.reason}." for e in each.entries)
        yield markdown.block(each.text, each.language)
