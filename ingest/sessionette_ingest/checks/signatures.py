"""Names an error by its cause, in words that stay the same from one occurrence to the next."""

import re
from collections.abc import Sequence

from sessionette_ingest.checks.output import Output

UNEXPLAINED = "(no cause in the output)"
FAILED_TEST = "Test failed: "
_LONGEST = 160
_BRIEF_LINES = 4

# What is wrong with the machine or the set-up, and not with the code under test.
SURROUNDINGS = re.compile(
    r"(?i)command not found|: not found$|is not recognized as|operation not permitted"
    r"|permission denied|read-only file system|no module named|cannot find (?:module|package)"
    r"|(?:could not|couldn't|failed to) (?:resolve|connect)|connection refused|ECONNREFUSED"
    r"|EADDRINUSE|EACCES|address already in use|no such host|no space left|missing script"
    r"|script not found|no rule to make|unknown (?:option|flag|command)|unrecognized (?:option|arg)"
    r"|environment variable|env var|not trusted|dependency is not available|no matches found"
    r"|not the tsc command|could not locate|exec format error|unbound variable|externally-managed"
    r"|(?:missing|set|requires?) (?-i:[A-Z]+_[A-Z_]+)|(?-i:[A-Z]+_[A-Z_]+) (?:is|must be) "
)
# A runner's last words, which say that something failed but not why.
_CLOSING = re.compile(
    r"(?i)(?:error:? +)?(?:script \".*\" (?:exited|was term)|run failed|command (?:finished with"
    r"|failed"
    r"|exited)|recipe .* failed|task failed|could not compile|test failed, to rerun|exit (?:code"
    r"|status)"
    r"|process (?:exited|completed))|.*ELIFECYCLE|.*: command \(.*exited|Failed: +\S+#"
    r"|g?make.*: \*\*\* \["
    r"|npm (?:ERR!|error) (?:code|path|command|workspace|location|Lifecycle|A complete)"
    r"|FAIL(?:\t|$)"
    r"|(?:Found )?\d+ (?:errors?|(?:tests? )?fail\w*)\b|=+ |# Unhandled|Traceback"
    r"|.*Some errors were emitted"
)
# Source code, stack frames, warnings and passing tests, whose words can look like an error's.
_NOISE = re.compile(
    r"(?i)>? ?\d+ ?[|│:]|at \S|File \"|\$ |> |[-+] |\(pass\)|[✓✔]|--- PASS|=== RUN|hint:|throw "
    r"|raise |(?:-\w, )?--\w"
    r"|.*━━|[\w./-]+\.\w+:\d+:(?!\d| error)|(?:npm |level=)?warn|.* PASSED\b"
)
_PASSING = re.compile(r"\(pass\) |[✓✔] |--- PASS|ok\s|PASS\b|test .* ok$|.* PASSED\b")
_FAILED_TEST = re.compile(
    r"(?:--- FAIL:|FAIL:|FAILED) ([^\s(]+)|(\S+::\S+) FAILED|test (\S+) \.\.\. FAILED"
    r"|rspec \S+ # (.+)"
    r"|(?:\(fail\)|\d+\) test|not ok \d+(?: -)?|●|FAIL ) *(.+?)(?: \[[\d.]+m?s\])?$"
)
_STATED = re.compile(
    r"(?i:(?:fatal|error|panic)(?:\[[\w-]+\])?:)|ssh: |E {2,}(?:assert |[\w.]+: )"
    r"|\[?[\w.]*(?:Error|Exception)\b.*:|\*\* \("
    r"|\S+(?:\(\d+,\d+\):|:\d+:\d+:?| -|:\d+:(?= error)) .*\w|\d+:\d+ +error|\[ERROR\]|✘|×"
    r"|[A-Z]{1,4}\d{3,4} \S|┃ \[[A-Z]\] "
)
_COMPLAINING = re.compile(
    r"(?i)\b(?:error|fatal|failed|cannot|can't|could not|unable to|invalid|unknown|no such"
    r"|not found"
    r"|denied|rejected|conflict|timed out|unexpected|unmatched|unbound)\b"
)
_VARYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"</?(?:tool_use_error|error)>|^E {2,}|^[\d:.TZ-]{8,} +", ""),
        (r"^(?:/\S*/)?(?:(?:ba|z|da)?sh|\(eval\))(?:: eval|: -c)?(?:: line \d+|: ?\d+)?: ?", ""),
        (r"^(\S+): (?:command )?not found$", r"command not found: \1"),
        (r"^(?:vet: )?\S+\.\w+(?:\(\d+,\d+\)|(?::\d+)+)(?::| -)? ", ""),
        (
            r"(no matches found|Failed to find expected lines|String to replace not found"
            r"|does not exist)\b.*",
            r"\1",
        ),
        (r"\b\w+://[^\s'\"]+", "<url>"),
        (r"(?<![\w@/.-])(?!fork/exec)(?:[A-Za-z]:\\|[\w.~*-]*/)[^\s'\"`:,()]+", "<path>"),
        (
            r"(?<![\w@/.-])[\w.-]+\.(?:[cm]?[jt]sx?|py|go|rs|exs?|rb|md|json|ya?ml|toml|txt|sh)\b",
            "<path>",
        ),
        (r"\b(?:0x[\da-f]+|(?=[a-f-]*\d)[\da-f][\da-f-]{6,}|(?=[A-Za-z_]*\d)\w{20,})\b", "<id>"),
        (r"(?<![\w<])(?<!status code )(?<!HTTP )-?\d+(?:[.:]\d+)*", "<n>"),
        (r" \[recovered.*|\s+", " "),
    )
]


def of_run(output: Output, failure: int) -> str | None:
    """Name the cause of a failed check. `failure` is the first line that shows the failure.

    Other tasks' lines, and what passing tests printed, are no cause.
    """
    task = output.tasks[failure]
    own = [index for index, other in enumerate(output.tasks) if other == task]
    passing = [index for index in own if _PASSING.match(output.lines[index])]
    start = max((index for index in passing if index < failure), default=-1)
    end = min((index for index in passing if index > failure), default=len(output.lines))
    lines = _telling([output.lines[index] for index in own if start < index < end])
    test = next(filter(None, map(_FAILED_TEST.match, lines)), None)
    if not test:
        return _cause(lines) or (None if task else _cause(_after_last_pass(output.lines)))
    for line in lines:
        if _STATED.match(line) and SURROUNDINGS.search(line) and "ssert" not in line:
            return generalised(line)
    name = next(filter(None, test.groups()))
    return f"{FAILED_TEST}{name.split('::', 1)[-1]}"[:_LONGEST]


def of_output(output: Output, is_command: bool = True) -> str | None:
    """Name the cause in a command's output, or in the message with which another tool failed."""
    if is_command and "<tool_use_error>" not in output.text[:20]:
        lines = _telling(output.lines)
        is_brief = len(output.lines) <= _BRIEF_LINES  # then all of it is the complaint
        brief = (generalised(line) for line in lines if is_brief)
        return _cause(lines) or next(filter(is_specific, brief), None)
    return next(filter(None, map(generalised, output.lines)), None)


def of_text(text: str) -> list[str]:
    """List the signatures that some pasted text could have, the likeliest first."""
    output = Output(text)
    tests = [index for index, line in enumerate(output.lines) if _FAILED_TEST.match(line)]
    found = [*(of_run(output, index) for index in tests[:1]), of_output(output)]
    found.append(of_output(output, is_command=False))
    return list(dict.fromkeys(filter(None, found)))


def is_specific(signature: str) -> bool:
    """Tell whether a signature says enough to tell one cause from another."""
    return signature != UNEXPLAINED and len(re.sub(r"<\w+>|\W", "", signature)) >= 10


def generalised(line: str) -> str:
    """Return a line with placeholders for its paths, numbers and ids."""
    for pattern, replacement in _VARYING:
        line = pattern.sub(replacement, line)
    return line if len(line := line.strip()) <= _LONGEST else f"{line[: _LONGEST - 1]}…"


def _telling(lines: Sequence[str]) -> list[str]:
    return [
        line
        for line in lines
        if line and (_FAILED_TEST.match(line) or not (_CLOSING.match(line) or _NOISE.match(line)))
    ]


def _after_last_pass(lines: Sequence[str]) -> list[str]:
    last = max((index for index, line in enumerate(lines) if _PASSING.match(line)), default=-1)
    return _telling(lines[last + 1 :])


def _cause(lines: Sequence[str]) -> str | None:
    """Return the first line that states an error, or else the last that complains."""
    stated = (line for line in lines if _STATED.match(line))
    complaints = (
        line
        for pattern in (SURROUNDINGS, _COMPLAINING)
        for line in reversed(lines[-20:])
        if pattern.search(line)
    )
    line = next(stated, None) or next(complaints, None)
    return generalised(line) if line else None
