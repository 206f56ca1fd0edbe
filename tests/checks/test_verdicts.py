import pytest

from sessionette_ingest.checks.commands import read
from sessionette_ingest.checks.signatures import UNEXPLAINED
from sessionette_ingest.checks.tools import TOOLS
from sessionette_ingest.checks.verdicts import Call, judge

# A command, the end of a failing run, and the end of a passing one.
RUNS = [
    ("uv run --with x pytest -k a", "=== 1 failed, 3 passed in 0.2s ===", "4 passed in 0.1s"),
    (".venv/bin/python3 -m unittest", "FAILED (errors=1)", "OK (skipped=1)"),
    ("ruff check --fix", "Found 3 errors (2 fixed, 1 remaining).", "Found 2 errors (2 fixed, 0 re"),
    ("poetry run mypy .", "Found 1 error in 1 file", "Success: no issues found in 3 source files"),
    ("npx pyright@latest", "1 error, 0 warnings", "0 errors, 2 warnings"),
    ("flake8", "a.py:1:1: F401 'os' imported but unused", ""),
    ("tox -e py", "  evaluation failed :( (2 seconds)", "  congratulations :) (2 seconds)"),
    ("pre-commit run -a", "ruff........Failed", "ruff........Passed"),
    ("env A=b go test ./...", "ok  \ta\t0.1s\nFAIL\tb\t0.2s\nFAIL", "ok  \ta\t(cached)"),
    ("go vet ./...", "./a.go:3:1: undefined: x", ""),
    ("mise exec go@1 -- golangci-lint run", "2 issues:\n* errcheck: 2", "0 issues."),
    ("cargo +nightly test", "test result: FAILED. 1 passed", "test result: ok. 2 passed; 0 failed"),
    ("cargo clippy", "error: could not compile `a`", "Finished `dev` profile target(s) in 1s"),
    ("pnpm exec vitest run", "\x1b[2m Tests \x1b[0m 1 failed | 2 passed", " Tests  3 passed (3)"),
    ("yarn jest", "Tests:       1 failed, 2 passed", "Tests:       1 skipped, 2 passed, 3 total"),
    ("doppler run --config ci -- bun test", " 9 pass\n 0 fail\n 2 errors", " 9 pass\n 0 fail"),
    ("npx mocha", "  2 passing (1s)\n  1 failing", "  2 passing (1s)"),
    ("node --import tsx --test", "# pass 1\n# fail 1", "ℹ pass 2\nℹ fail 0"),
    ("npx playwright test", "  1 failed\n  2 passed (3s)", "  3 passed (3s)"),
    ("deno test", "FAILED | 1 passed | 1 failed", "ok | 2 passed | 0 failed"),
    ("./node_modules/.bin/tsc -p .", "a.ts(1,2): error TS2304: Cannot find name 'x'.", ""),
    ("eslint .", "✖ 2 problems (1 error, 1 warning)", "✖ 1 problem (0 errors, 1 warning)"),
    ("npx knip", "Unused exports (2)", ""),
    (
        "bunx @biomejs/biome check",
        "Checked 2 files in 1ms.\nFound 1 error.",
        "Checked 2 files in 1ms",
    ),
    ("prettier . --check", "[warn] Code style issues found", "All matched files use Prettier"),
    ("vite build", "error during build:", "✓ built in 2s"),
    ("mix test", "2 doctests, 9 tests, 1 failure", "9 tests, 0 failures, 1 skipped"),
    ("mix compile", "== Compilation error in file lib/a.ex ==", ""),
    ("mix credo", "4 mods/funs, found 1 warning.", "4 mods/funs, found no issues."),
    ("mix dialyzer", "done (warnings were emitted)", "done (passed successfully)"),
    ("bundle exec rspec", "3 examples, 1 failure", "3 examples, 0 failures, 1 pending"),
    ("rubocop", "2 files inspected, 1 offense detected", "2 files inspected, no offenses detected"),
    ("vendor/bin/phpunit", "FAILURES!\nTests: 2, Failures: 1.", "OK (2 tests, 2 assertions)"),
    ("./gradlew :app:testDebugUnitTest", "BUILD FAILED in 3s", "BUILD SUCCESSFUL in 3s"),
    ("mvn -B clean verify", "[INFO] BUILD FAILURE", "[INFO] BUILD SUCCESS"),
    ("sbt test", "[error] Failed tests:", "[success] Total time: 2 s"),
    ("dotnet test", "Failed!  - Failed: 1, Passed: 2", "Passed!  - Failed: 0, Passed: 3"),
    ("xcodebuild -scheme A test", "** TEST FAILED **", "** TEST SUCCEEDED **"),
    ("ctest", "50% tests passed, 1 tests failed out of 2", "100% tests passed, 0 tests failed"),
    ("cmake --build out", "a.c:1:2: error: expected ';'", "[100%] Built target a"),
    ("bazel test //...", "//a:b   FAILED in 1s", "INFO: Build completed successfully"),
    ("flutter test", "00:02 +1 -1: Some tests failed.", "00:02 +2: All tests passed!"),
    ("shellcheck a.sh", "In a.sh line 3:", ""),
    ("pnpm --filter web test:unit", "web:test:  Tests  1 failed", "web:test:  Tests  2 passed"),
    ("npx turbo run lint", "Failed:    a#lint", " Tasks:    2 successful, 2 total"),
    ("make -C api test", "make: *** [test] Error 1", "3 passed in 0.1s"),
    ("mise run lint", "[lint:go] ERROR task failed", "[lint:go] 0 issues."),
    ("just check", "error: Recipe `check` failed on line 2", "All checks passed!"),
    ("docker compose exec -T web pytest", "1 error in 0.1s", "1 passed in 0.1s"),
]


def ran(command, output="", code=0):
    return judge(Call("error" if code else "ok", code, command, output))


@pytest.mark.parametrize(("command", "failing", "passing"), RUNS, ids=[run[0] for run in RUNS])
def test_a_piped_run_is_judged_by_its_output(command, failing, passing):
    piped = f"cd api && {command} 2>&1 | tail -20"
    assert ran(piped, failing).outcome == "failed"
    assert ran(piped, failing.replace("\n", "\r\n") + "\r\n").outcome == "failed"
    assert ran(piped, passing) == ("passed", None)


def test_every_tool_has_an_example():
    assert {check.tool for run in RUNS for check in read(run[0])[1]} >= set(TOOLS)


@pytest.mark.parametrize(
    ("command", "output", "code", "outcome"),
    [
        ("cat test.log", "--- FAIL: TestA\nFAIL", 0, None),
        ("git commit -m 'a; pytest'", "1 failed in 1s", 0, None),
        ("echo pytest", "1 failed in 1s", 0, None),
        ("pytest --version", "pytest 8", 0, None),
        ("npm install jest", "", 0, None),
        ("npm run dev", "", 0, None),
        ("ruff format", "1 file reformatted", 0, None),
        ("pytest -s", "FAILED a.py::on_purpose\n1 passed in 1s", 0, "passed"),
        ("pytest", "Segmentation fault", 139, "failed"),
        ("pytest", "", 124, None),
        ("cd gone && pytest", "bash: cd: gone: No such file or directory", 1, None),
        ("./generate && pytest", "boom", 1, None),
        ("pytest && git push", "2 passed in 1s\nfatal: no remote", 128, "passed"),
        ("pytest | tail", "bash: pytest: command not found", 0, "failed"),
        ("pytest || true", "1 failed in 1s", 0, "failed"),
        ("pytest > log; echo done", "done", 0, None),
        ("go test ./... | head -1", "ok  \ta\t0.1s", 0, None),
        ("go test ./... | grep FAIL", "", 1, None),
        ("tsc | grep a.ts", "", 1, None),
        ("npm run build | tail -1", "copying assets", 0, None),
        ("cat old.log; go vet ./... | tail", "1 failed in 1s", 0, None),
        ("bash -lc 'cargo test | tail'", "test result: FAILED.", 0, "failed"),
    ],
)
def test_only_evidence_decides(command, output, code, outcome):
    assert ran(command, output, code).outcome == outcome


def test_a_run_that_was_refused_cancelled_or_left_running_has_no_outcome():
    cancelled = "<tool_use_error>Sibling tool call errored</tool_use_error>"
    for status, output in [
        ("denied", "no"),
        ("error", cancelled),
        ("ok", "Command running in background with ID: b1"),
        ("unknown", "ok  \ta\t0.1s"),
    ]:
        assert judge(Call(status, None, "go test ./...", output)) == (None, None)


def test_a_search_without_a_match_is_no_failure():
    assert ran("cd a && rg needle", "", 1).signature is None
    assert ran("grep a b", "grep: b: No such file or directory", 2).signature
    assert ran("cd a && rg b", "bash: cd: a: No such file or directory", 1).signature
    assert ran("false", "", 1).signature == UNEXPLAINED


@pytest.mark.parametrize(
    ("command", "one", "other", "signature"),
    [
        ("jq", "bash: line 1: jq: command not found", "zsh:3: command not found: jq",
         "command not found: jq"),
        ("git add .", "fatal: Unable to create '/a/index.lock'", "fatal: Unable to create 'C:\\b'",
         "fatal: Unable to create '<path>'"),
        ("./up", "Error: job 3f9a12bc took 31.5 s", "Error: job 77ab01ef took 2 s",
         "Error: job <id> took <n> s"),
        ("go vet", "a/b.go:3:1: undefined: x", "./c.go:40:2: undefined: x", "undefined: x"),
        ("pytest", "E   assert 1 == 2\nFAILED a.py::test_x - assert", "FAILED b/a.py::test_x",
         "Test failed: test_x"),
    ],
)  # fmt: skip
def test_one_cause_has_one_signature(command, one, other, signature):
    assert ran(command, one, 1).signature == ran(command, other, 1).signature == signature


def test_the_cause_is_not_a_passing_tests_error_nor_the_runners_last_words():
    lines = [
        "a:test: error: connection refused, on purpose",
        "a:test: (pass) copes without a server",
        "b:test: error: permission denied, on purpose",
        "a:test: error: Missing API_KEY",
        "a:test: (fail) logs in [3.1ms]",
        "b:test: (pass) refuses strangers",
        " ERROR  run failed: command exited (1)",
    ]
    assert ran("npm test", "\n".join(lines), 1).signature == "error: Missing API_KEY"
    assert ran("npm test", "\n".join([*lines[:2], lines[-1]]), 1).signature == UNEXPLAINED
