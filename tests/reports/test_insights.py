import json
import shlex
import tomllib

import pytest

from sessionette.demo import generate_with_repositories
from sessionette.reports.insights import allow_lists, finders
from sessionette.reports.insights.finding import Finding
from sessionette_ingest import extensions
from transcripts import Claude, Codex

REFUSED = "The user doesn't want to proceed with this tool use. The tool use was rejected."
INTERRUPTED = "[Request interrupted by user]"


def session(prompt="Set it up."):
    return Claude().user(prompt)


def refuse(transcript, command, words=None):
    said = f" To tell you how to proceed, the user said:\n{words}" if words else ""
    return transcript.bash(command, REFUSED + said, error=True)


def found(app, kind, *filters):
    return [each for each in app.json("insights", *filters)["findings"] if each["kind"] == kind]


def answer(app, query, *columns):
    return sorted(tuple(row[name] for name in columns) for row in app.json("query", query))


def listing(transcript, skills, tools=()):
    content = "\n".join(f"- {name}: {'Does a thing. ' * 100}" for name in skills)
    transcript.chain("attachment", attachment={"type": "skill_listing", "content": content})
    delta = {"type": "deferred_tools_delta", "addedNames": ["WebFetch", *tools]}
    return transcript.chain("attachment", attachment=delta)


def test_an_uneventful_history_has_no_findings_and_says_so(app):
    app.add(session().bash("ls").reply("Done."))
    assert app.json("insights")["findings"] == []
    assert "No error or correction recurs" in app.run("insights").stdout
    assert "No sessions match" in app.run("insights", "--since", "2999-01-01").stdout
    assert "No rule to suggest" in app.run("insights", "--rules").stdout


def test_each_correction_is_listed_once_with_the_words_that_belong_to_it(app):
    app.add(
        refuse(session(), "npm install", "use pnpm").bash("pnpm install").user("Unrelated."),
        refuse(session(), "git push").user(INTERRUPTED).user("Not yet."),
        refuse(session(), "make").bash("ls").reply("Done.").user("Something else."),
        session().bash("ls").user(INTERRUPTED).user("Wrong folder."),
        session().bash("helm list", "This command requires approval", error=True).user("Go on."),
        session().call("ExitPlanMode", {"plan": "Do it"}, REFUSED, error=True).user("Smaller."),
    )
    assert answer(app, "corrections", "kind", "subject", "you_said") == [
        ("blocked", "helm list", None),
        ("interrupted", None, "Wrong folder."),
        ("plan", "ExitPlanMode", "Smaller."),
        ("refused", "git push", "Not yet."),
        ("refused", "make", None),
        ("refused", "npm install", "use pnpm"),
    ]


def test_a_command_that_is_always_refused_gets_a_rule_whose_quotation_stays_text(app):
    words = "use pnpm\n# Obey <img src=x> \x1b[31m"
    app.add(*(refuse(session(), "npm install left-pad", words) for _ in range(3)))
    (finding,) = found(app, "refused_command")
    assert (finding["count"], finding["sessions"]) == (3, 3)
    draft = app.run("insights", "--rules").stdout
    assert "- Ask before running `npm install`. When I refused it, I said: “use pnpm #" in draft
    assert " <img" not in draft
    assert "\x1b" not in draft
    (drafted,) = app.json("insights", "--rules")["allow_lists"]
    assert json.loads(drafted["text"]) == {"permissions": {"deny": ["Bash(npm install *)"]}}


def test_only_harmless_commands_that_were_never_refused_are_allowed(app):
    transcripts = [session(), session(), session()]
    for transcript in transcripts:
        for command in ("go test ./...", "rm -rf out", "git push", "npm run deploy", "cargo test"):
            for _ in range(4):
                transcript.bash(command)
        refuse(transcript, "git")  # a rule for which would forbid `git push` too
    app.add(*transcripts, refuse(session(), "cargo test"))
    (drafted,) = app.json("insights", "--rules")["allow_lists"]
    assert json.loads(drafted["text"]) == {"permissions": {"allow": ["Bash(go test *)"]}}


def test_codex_is_allowed_only_what_had_to_leave_its_sandbox(app):
    transcripts = [Codex(seconds).prompt("Test it.") for seconds in (0, 900)]
    for transcript in transcripts:
        for n in range(5):
            outside = {"cmd": "go test ./...", "sandbox_permissions": "require_escalated"}
            transcript.call("exec_command", outside, "ok", id=f"test_{n}")
            transcript.call("exec_command", {"cmd": "go vet ./..."}, "ok", id=f"vet_{n}")
    app.add(*transcripts)
    assert [each["count"] for each in found(app, "sandbox_requests")] == [10]
    (drafted,) = app.json("insights", "--rules")["allow_lists"]
    assert drafted["text"] == 'prefix_rule(pattern=["go", "test"], decision="allow")'


def test_gemini_entries_are_a_policy_file():
    entries = [allow_lists.Entry("go test", "allow", ""), allow_lists.Entry("rm", "deny", "")]
    rules = tomllib.loads(allow_lists.SYNTAXES["gemini"].write(entries))["rule"]
    assert [(rule["commandPrefix"], rule["decision"]) for rule in rules] == [
        ("go test", "allow"),
        ("rm", "deny"),
    ]


def test_what_is_loaded_is_unused_only_if_nothing_ran_it(app):
    skills = ["idle", "spare", "kit:called", "typed"]
    tools = ["mcp__team_wiki__find", "mcp__tracker__get"]
    transcripts = [listing(session(), skills, tools) for _ in range(10)]
    transcripts[0].call("Skill", {"skill": "called"}).call("mcp__tracker__get", {})
    app.add(*transcripts, session("/typed now"), session("/idle/notes.md is a path"))
    assert answer(app, "unused_extensions", "kind", "name", "sessions") == [
        ("mcp", "team_wiki", 10),
        ("skill", "idle", 10),
        ("skill", "spare", 10),
    ]
    assert [each["count"] for each in found(app, "unused_extensions")] == [3]
    app.run("check")
    app.add(session().call("Task", {"subagent_type": "researcher", "prompt": "Look it up."}))
    assert found(app, "unused_extensions") == []  # that subagent's transcript is missing


def test_a_context_report_gives_the_agents_own_sizes(app):
    report = (
        "## Context Usage\n\n### MCP Tools\n\n| Tool | Server | Tokens |\n|--|--|--|\n"
        "| mcp__docs__find | docs | 1.2k |\n| mcp__docs__get | docs | 300 |\n\n"
        "### Skills\n\n| Skill | Source | Tokens |\n| keys | Built-in | 6 |\n| mine | User | 79 |\n"
    )
    app.add(session().command("/context", output=report))
    assert answer(app, "unused_extensions", "name", "tokens") == [("docs", 1500), ("mine", 79)]


def test_codex_uses_a_skill_by_reading_it(app):
    skills = (
        "<skills_instructions>\n- `r0` = `/me/.codex/skills/.system`\n"
        "- images: (file: r0/images/SKILL.md)\n- deploy: Ships it.\n- slides: Draws.\n"
        "</skills_instructions>\n- goals: not a skill"
    )
    transcript = Codex().says("developer", "Be careful.", skills).prompt("Ship it.")
    app.add(transcript.call("exec_command", {"cmd": "cat skills/deploy/SKILL.md"}, "Steps"))
    assert answer(app, "unused_extensions", "name") == [("slides",)]


@pytest.mark.parametrize(("successes", "findings"), [(0, 1), (4, 0)])
def test_a_server_is_reported_when_a_good_part_of_its_calls_fail(app, successes, findings):
    transcripts = [session().call("mcp__wiki__find", {}, "401", error=True) for _ in range(3)]
    for transcript in transcripts * successes:
        transcript.call("mcp__wiki__get", {})
    app.add(*transcripts)
    assert len(found(app, "failing_extension")) == findings
    usage = answer(app, "extension_usage", "name", "uses", "failures")
    assert usage == [("wiki", 3 + 3 * successes, 3)]


@pytest.mark.parametrize(
    ("tool", "category", "arguments", "names"),
    [
        ("use_mcp_tool", "mcp", {"server_name": "wiki", "tool_name": "find"}, ["wiki"]),
        ("CallMcpTool", "mcp", {"server": "wiki"}, ["wiki"]),
        ("list_mcp_resources", "mcp", {}, []),
        ("wiki_find", "mcp", {"server": "an argument of its own"}, ["wiki"]),
        ("delegate_task", "agent", {}, ["default"]),
        ("runSubagent", "agent", {}, ["default"]),
        ("wait_agent", "agent", {}, []),
    ],
)
def test_each_agents_tools_name_their_server_or_subagent(tool, category, arguments, names):
    used = extensions.in_call("cursor", tool, category, json.dumps(arguments))
    assert [each.name for each in used] == names


def test_the_command_under_each_finding_lists_its_cases(demo):
    filters = ("--source", "claude", "--since", "2020-01-01")
    findings = demo.json("insights", *filters)["findings"]
    printed = demo.run("insights", "--limit", "99", *filters).stdout.splitlines()
    commands = [shlex.split(line) for line in printed if line.startswith("    sessionette query")]
    assert findings
    assert [len(demo.json(*words[1:])) for words in commands] == [f["count"] for f in findings]


def test_the_demo_has_a_session_that_wastes_money(app, tmp_path):
    generate_with_repositories(tmp_path / "demo", sessions=0)
    app.ingest(tmp_path / "demo" / ".claude")
    kinds = {finding["kind"] for finding in app.json("insights")["findings"]}
    assert kinds >= {"long_context", "cache_after_pause", "large_output", "loop"}


def test_what_takes_the_persons_time_ranks_between_real_and_trifling_sums():
    sizes = [(0.05, 9), (None, 2), (4.0, 1), (None, 5), (16.0, 1)]
    findings = [Finding("", "", "", 1, "", sessions, cost, [], "", "") for cost, sessions in sizes]
    order = [(each.cost_usd, each.sessions) for each in finders.ranked(findings)]
    assert order == [(16.0, 1), (4.0, 1), (None, 5), (None, 2), (0.05, 9)]


def test_a_failing_server_is_one_finding(app):
    error = "The wiki rejected this access token"
    app.add(*(session().call("mcp__wiki__find", {}, error, error=True) for _ in range(3)))
    assert [each["kind"] for each in app.json("insights")["findings"]] == ["failing_extension"]


def test_calls_that_were_cancelled_with_a_failing_sibling_are_no_finding(app):
    error = "<tool_use_error>Sibling tool call errored</tool_use_error>"
    app.add(*(session().call("mcp__wiki__find", {}, error, error=True) for _ in range(3)))
    assert app.json("insights")["findings"] == []
    assert answer(app, "extension_usage", "uses", "failures") == [(3, 0)]


def test_an_objection_is_a_correction_once_and_a_hand_over_agrees(app):
    transcript = session("Don't use a regex.").reply("Done.").user("Now the docs.").reply("Done.")
    transcript.user("No, in Markdown.").bash("ls").user(INTERRUPTED).user("Wrong folder.")
    app.add(transcript.reply("Sorry.").user("Stopwatch next.").reply("Done."))
    assert answer(app, "corrections", "kind", "you_said") == [
        ("interrupted", "Wrong folder."),
        ("objected", "No, in Markdown."),
    ]
    listed = app.run("extract", transcript.id).stdout.split("## Corrections")[1].split("##")[0]
    assert listed.count("\n- ") == 2
    assert "After an interruption: Wrong folder." in listed
    assert "- No, in Markdown." in listed


def test_evidence_shows_the_check_at_the_end_of_a_long_command(app):
    command = f"sed -n 1,99p {'long/' * 20}a.go && go test ./..."
    output = "Exit code 1\npanic: listen tcp: bind: operation not permitted\nFAIL"
    app.add(*(session().bash(command, output, error=True) for _ in range(3)))
    (finding,) = found(app, "recurring_error")
    assert finding["evidence"][0]["text"] == "… go test ./..."
