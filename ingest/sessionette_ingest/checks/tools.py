"""The table of checking tools. To teach Sessionette another, add a `Tool` to `TOOLS`.

Patterns for output match at the start of a line, after its colours, its indentation and any prefix
that a task runner gave it have been removed.
"""

from typing import NamedTuple


class Tool(NamedTuple):
    """How a tool is run, and what it prints."""

    command: str  # matches the first words after any launcher, such as `npx`; it may not capture
    failed: str  # a line that only a failing run prints
    passed: str = ""  # a line that a passing run prints
    is_quiet: bool = False  # it may pass without saying so
    sums_up: bool = True  # its `passed` line speaks for the whole run, and not for a part


_SOME = r"[1-9]\d*"
_DIAGNOSTIC = r"\S+:\d+(?::\d+)?:(?: fatal)? error\b"
_GO_DIAGNOSTIC = r"(?:vet: )?\S+\.go:\d+:\d+: "
_ANY_WORDS = r"(?:\S+ )*?"

TOOLS = (
    # Python
    Tool(
        r"pytest|py\.test",
        rf"(?:=+ )?(?:\d+ \w+, )*{_SOME} (?:failed|errors?)\b.* in \d|(?:FAILED|ERROR) \S+\.py\b"
        r"|\S+\.py::\S+ (?:FAILED|ERROR)\b|=+ (?:FAILURES|ERRORS) =|ERROR: (?:file or dir|usage)"
        r"|ImportError while loading conftest",
        r"(?:=+ )?\d+ passed\b.* in \d",
    ),
    Tool(
        r"unittest|(?:manage\.py|django(?:-admin)?) test",
        r"FAILED \((?:failures|errors)=|(?:FAIL|ERROR): \w+ \(",
        r"OK(?: \(.*\))?$",
    ),
    Tool(
        rf"ruff(?: check|$| \.)|ty check|(?:ruff format|black|isort) {_ANY_WORDS}--check(?:-only)?",
        rf"Found {_SOME} (?:errors?|diagnostics?)(?:\.?$| in | \(\d+ fixed, [1-9])"
        rf"|[Ww]ould reformat"
        r"|\d+ files? would be reformatted|\S+\.pyi?:\d+:\d+: [A-Z]+\d+|error\[[\w-]+\]",
        r"All checks passed|Found \d+ errors? \(\d+ fixed, 0 "
        r"|\d+ files? (?:already form|would be left)",
    ),
    Tool(
        r"mypy|dmypy (?:run|check)",
        rf"Found {_SOME} errors? in|{_DIAGNOSTIC}",
        "Success: no issues",
    ),
    Tool(
        r"(?:based)?pyright",
        rf"{_SOME} errors?, \d+ warn|\S+:\d+:\d+ - error",
        r"0 errors, \d+ warn",
    ),
    Tool(r"flake8|pylint|pyflakes", r"\S+\.py:\d+:\d+: [A-Z]+\d+", is_quiet=True),
    Tool(r"tox|nox", r"evaluation failed :\(|nox > Session \S+ failed", r"congratulations :\)"),
    Tool(r"(?:pre-commit|prek) run", r"\S.*\.{3}Failed$", r"\S.*\.{3}Passed$", sums_up=False),
    # Go
    Tool(
        r"go test|gotestsum",
        rf"--- FAIL: |FAIL(?:\t|$| +\S+ +(?:\[|\d))|{_GO_DIAGNOSTIC}"
        rf"|DONE \d+ tests.* (?:failure|error)",
        r"ok\s+\S+\s+(?:\(cached\)|[\d.]+s)|PASS$|DONE \d+ tests",
        sums_up=False,
    ),
    Tool(r"go (?:build|vet)|staticcheck", _GO_DIAGNOSTIC, is_quiet=True),
    Tool(
        "golangci-lint run",
        rf"{_SOME} issues?:|{_GO_DIAGNOSTIC}|level=error |The command is terminated due to",
        r"0 issues\.",
        is_quiet=True,
    ),
    # Rust
    Tool(
        r"cargo (?:\+\S+ )?(?:test|nextest)",
        r"test result: FAILED|test \S+ \.\.\. FAILED|error\[E\d+\]"
        r"|error: (?:could not compile|test (?:run )?failed)",
        r"test result: ok|Summary \[.*\] \d+ tests? run: \d+ passed",
        sums_up=False,
    ),
    Tool(
        rf"cargo (?:\+\S+ )?(?:build|check|clippy|fmt {_ANY_WORDS}--check)",
        r"error\[E\d+\]|error: (?:could not compile|failed to )|Diff in \S+",
        r"Finished .*target\(s\) in",
        is_quiet=True,
    ),
    # JavaScript
    Tool(
        r"jest|vitest|react-scripts test",
        rf"(?:Tests|Test Suites|Test Files):? +{_SOME} failed|FAIL +\S.*\.[cm]?[jt]sx?\b"
        rf"|Errors +{_SOME} error|No test(?:s| files) found, exiting with code 1",
        r"(?:Tests|Test Files):? +(?:\d+ (?:skipped|todo), )*\d+ passed",
    ),
    Tool(
        "bun test",
        rf"\(fail\) |{_SOME} (?:fail|errors?)$|# Unhandled error between tests"
        r"|The following filters did not match|note: Tests need |at .*\n-{31}$",
        r"0 fail$",
    ),
    Tool(r"mocha|cypress run", rf"{_SOME} failing$", r"\d+ passing\b"),
    Tool(
        rf"(?:node|tsx) {_ANY_WORDS}--test|bats",
        rf"[#ℹ] fail {_SOME}|not ok \d+ (?!.*# TODO)",
        "[#ℹ] fail 0",
    ),
    Tool("playwright test", rf"{_SOME} failed$|\d+\) \[[\w -]+\] › ", r"\d+ passed \("),
    Tool(r"deno (?:test|check|lint)", r"FAILED \| \d+ passed|TS\d+ \[ERROR\]", r"ok \| \d+ passed"),
    Tool(r"tsc|tsgo|vue-tsc", r"(?:\S.*?(?:\): | - ))?error TS\d+", is_quiet=True),
    Tool(
        r"eslint|next lint|oxlint|stylelint",
        rf"✖ \d+ problems? \({_SOME} error|\d+:\d+ +[Ee]rror\b|ESLint found too many"
        rf"|Found \d+ warnings? and {_SOME} error",
        r"✖ \d+ problems? \(0 errors|✔ No ESLint|Found \d+ warnings? and 0 errors",
        is_quiet=True,
    ),
    Tool("knip", r"(?:Unused|Unlisted|Unresolved) [\w ]+ \(\d+\)$", is_quiet=True),
    Tool(
        r"biome (?:check|lint|ci)",
        rf"Found {_SOME} errors?\.|× Some (?:errors|warnings) were emitted",
        r"Checked \d+ files? in",
        sums_up=False,
    ),
    Tool(
        rf"prettier {_ANY_WORDS}(?:--check|-c)",
        r"(?:\[warn\] )?Code style issues found",
        "All matched files use Prettier",
    ),
    Tool(
        r"(?:vite|next|astro|nuxt|ng|docusaurus) build|astro check|svelte-check|webpack|tsup",
        r"error during build|Failed to compile|> Build (?:error occurred|failed)|[✗x] Build failed"
        rf"|webpack .*compiled with {_SOME} error|svelte-check found {_SOME} error"
        rf"|- {_SOME} errors?$",
        r"✓ built in|.*\[build\] Complete!|○ +\(Static\)|webpack .*compiled successfully"
        r"|svelte-check found 0 errors|- 0 errors$",
    ),
    # Elixir
    Tool(
        "mix test",
        rf"(?:\d+ \w+, )+{_SOME} failures?|\d+\) (?:doc)?test |== Compilation error|\*\* \(Mix\)",
        r"(?:\d+ \w+, )+0 failures",
    ),
    Tool(
        rf"mix (?:compile|format {_ANY_WORDS}--check-formatted)",
        r"== Compilation error|Compilation failed due to|\*\* \((?:Mix|\w+Error)\)",
        r"Generated \w+ app",
        is_quiet=True,
    ),
    Tool(
        "mix credo",
        rf"\d+ mods/funs, found {_SOME}|┃ \[[A-Z]\] ",
        r"\d+ mods/funs, found no issues",
    ),
    Tool("mix dialyzer", r"done \(warnings were emitted", r"done \(passed successfully"),
    # Ruby and PHP
    Tool(
        r"rspec|(?:rails|rake) (?:test|spec)\S*",
        rf"\d+ (?:examples?|runs), .*\b{_SOME} (?:failure|error)|rspec \./\S+ #",
        r"\d+ (?:examples?|runs, \d+ assertions), 0 failures",
    ),
    Tool(
        r"rubocop|standardrb",
        r"\d+ files? inspected, (\d+) offenses? detected(?!, \1 offenses? corrected)",
        r"\d+ files? inspected, ",
    ),
    Tool(
        r"phpunit|pest|artisan test|phpstan",
        rf"(?:FAILURES|ERRORS)!|Tests: +{_SOME} failed|(?:\[ERROR\] )?Found {_SOME} errors?$",
        r"OK \(\d+ test|OK, but |Tests: +\d+ passed|\[OK\] No errors",
    ),
    # The JVM and .NET
    Tool(
        rf"gradlew? {_ANY_WORDS}\S*(?:[tT]est|build|check|assemble|compile|lint)\w*"
        rf"|mvnw? {_ANY_WORDS}(?:test|verify|package|install|compile)",
        r"(?:\[\w+\] )?BUILD FAIL(?:ED|URE)|FAILURE: Build|> Task \S+ FAILED"
        r"|\[ERROR\] (?:Failed to execute goal|COMPILATION ERROR|Tests run:)",
        r"(?:\[INFO\] )?BUILD SUCCESS",
    ),
    Tool(
        r"sbt (?:test|compile)\w*", r"\[error\] (?:Failed|\(.*\) Compilation)", r"\[success\] Total"
    ),
    Tool(
        r"dotnet (?:test|build)|msbuild",
        rf"Build FAILED|Failed! +- |Test Run Failed|.*: error [A-Z]+\d+:"
        rf"|Test summary: .*failed: {_SOME}",
        r"Build succeeded|Passed! +- |Test Run Successful|Test summary: .*failed: 0",
    ),
    # Swift, C and others
    Tool(
        rf"swift (?:test|build)|xcodebuild {_ANY_WORDS}(?:test|build)\S*|swiftlint",
        rf"\*\* [A-Z ]+ FAILED \*\*|Executed \d+ tests?, with .*\b{_SOME} failure|✘ Test run"
        rf"|{_DIAGNOSTIC}",
        r"\*\* [A-Z ]+ SUCCEEDED \*\*|(?:Build|Compiling) complete!"
        r"|Test Suite 'All tests' passed|✔ Test run",
    ),
    Tool(
        "ctest", rf"\d+% tests passed, {_SOME} test|The following tests FAILED", "100% tests passed"
    ),
    Tool(
        r"cmake --build|ninja|meson (?:test|compile)|zig (?:build|test)",
        rf"{_DIAGNOSTIC}|ninja: build stopped|g?make(?:\[\d+\])?: \*\*\* |Fail: +{_SOME}",
        r"\[100%\] Built target",
        is_quiet=True,
    ),
    Tool(
        r"bazel(?:isk)? (?:test|build)",
        r"(?:FAILED|ERROR): Build did NOT|//\S+ +FAILED in",
        "INFO: Build completed successfully",
    ),
    Tool(
        r"(?:flutter|dart) (?:test|analyze)",
        rf".*Some tests failed\.|{_SOME} issues? found",
        r".*All tests passed!|No issues found!",
    ),
    Tool("shellcheck", r"In \S+ line \d+:|\S+:\d+:\d+: .*\[SC\d+\]", is_quiet=True),
)

_TASK = (
    r"(?:[\w@/.-]*[:#_-])?(?:tests?|spec|e2e|build|compile|lint|check|type-?check|tsc|types|verify"
    r"|validate|vet|clippy|mypy|precommit)(?:[:._-][\w:.-]*)?(?<!watch)"
)
# A project's own script, which may run any of the tools.
SCRIPT = Tool(
    r"(?:(?:npm|pnpm|yarn|bun|turbo|nx|lerna|mise|composer|hatch|pdm|pixi)(?: run(?:-script"
    r"|-many)?)?"
    rf"|deno task|just|task|rake|poe|mix) {_TASK}|g?make(?:$| all| ci| {_ANY_WORDS}{_TASK})"
    r"|(?:run[_-])?(?:tests?|lint|check|build)\.(?:sh|py)",
    r"Failed: +\S+#|ERROR +run failed|error: script \".*\" exited with|npm (?:ERR!|error) "
    r"|ELIFECYCLE|ERR_PNPM_|error Command failed with exit|g?make(?:\[\d+\])?: \*\*\* (?!.*ignored)"
    r"|error: Recipe .* failed|(?:mise )?ERROR task failed|task: Failed to run|NX .* failed"
    r"|error: Script not found",
    r"Tasks: +(\d+) successful, \1 total|NX +Successfully ran",
    is_quiet=True,
)
