"""The stores that agents' add-ons keep beside the transcripts."""

import json
from itertools import permutations

import pytest

from harness import Sessionette
from transcripts import Claude, uuid

SLUG = "20260302-090000_retry-policy"
DOCUMENT = """---
task: "Retries: a policy"
effort: E3
phase: climbing
progress: 3/8
---

## Criteria

- [ ] Back off with jitter.
"""


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
    return path


def row(root, session_id, **fields):
    fields = {"task": "Retries", "phase": "starting", "sessionUUID": session_id, **fields}
    rows = {SLUG: fields, "__pulse_strip": {"ratings": [7]}}
    return write(root / "MEMORY/STATE/work.json", {"sessions": rows})


def document(root, name="ISA.md", text=DOCUMENT):
    return write(root / "MEMORY/WORK" / SLUG / name, text)


def results(app, query):
    return app.json("search", query)["results"]


@pytest.mark.parametrize(
    ("folder", "name"),
    [(".claude/LIFEOS", "ISA.md"), (".claude/PAI", "ISA.md"), (".claude", "PRD.md")],
)
def test_a_work_item_is_one_result_with_its_session_and_outlives_its_row(app, folder, name):
    session, root = Claude().user("add jitter"), app.home / folder
    write(root / "MEMORY/STATE/session-names.json", {session.id: "Retry Work"})
    path = document(root, name)
    row(root, session.id)
    app.add(session)
    write(root / "MEMORY/STATE/work.json", {"sessions": {}})
    document(root, name, DOCUMENT.replace("climbing", "complete"))
    (found,) = results(app, "jitter phase:complete")
    assert (found["session_id"], found["title"]) == (session.id, "Retry Work")
    assert found["notes"] == {
        "slug": SLUG,
        "task": "Retries: a policy",
        "phase": "complete",
        "progress": "3/8",
        "effort": "E3",
        "document": str(path),
    }
    assert (str(path), 10) in [(hit["path"], hit["line"]) for hit in found["hits"]]
    assert app.json("search", "jitter")["facets"]["phase"] == [{"value": "complete", "count": 1}]
    assert app.json("query", "overview")[0]["sessions"] == 1
    (item,) = app.json("query", "work_items")
    assert (item["slug"], item["progress"], item["parent_id"]) == (SLUG, "3/8", session.id)
    assert app.json("query", "work_items", "-p", "workspace", "other") == []
    assert "3/8" in app.run("show", session.id).stdout
    app.run("check")


def test_the_order_of_arrival_does_not_matter(home):
    session = Claude().user("go")
    files = [session.save(home), row(home, session.id), document(home)]
    contents = []
    for number, order in enumerate(permutations(files)):
        app = Sessionette(home, home / f"{number}.db")
        for file in order:
            app.ingest(file)
        contents.append(app.content())
    assert all(content == contents[0] for content in contents)


@pytest.mark.parametrize(
    "text", [DOCUMENT, "\ufeff" + DOCUMENT.replace("\n", "\r\n"), "<!-- note -->\n" + DOCUMENT]
)
def test_a_work_item_with_no_session_is_found_by_itself(app, text):
    document(app.home / ".claude", text=text)
    (found,) = results(app, "jitter")
    assert (found["source"], found["title"]) == ("pai", "Retries: a policy")
    assert found["started_at"] == "2026-03-02T09:00:00.000Z"


def test_the_event_log_recovers_an_expired_link(app):
    session, root = Claude().user("go"), app.home / ".claude"
    events = [
        {"slug": SLUG, "op": "upsert", "fields": {"sessionUUID": session.id}},
        {"slug": SLUG, "op": "delete"},
    ]
    write(root / "MEMORY/STATE/work-events.jsonl", "\n".join(map(json.dumps, events)))
    document(root)
    app.add(session)
    assert [found["session_id"] for found in results(app, "jitter")] == [session.id]


@pytest.mark.parametrize("way", ["forget", "exclude"])
def test_a_work_item_goes_with_its_session(app, way):
    session, root = Claude(cwd="/clients/acme").user("go"), app.home / ".claude"
    row(root, session.id, sessionName="Jitter")
    document(root)
    app.configure('exclude = ["/clients"]' if way == "exclude" else "")
    app.add(session, Claude().user("other"))
    if way == "forget":
        app.run("forget", "--yes", session.id)
    app.ingest("--force")
    assert b"jitter" not in app.db.read_bytes().lower()


def test_a_workspaces_own_notes_are_found(app):
    project = app.home / "code"
    session = Claude(cwd=str(project)).user("go")
    write(project / "ISA.md", DOCUMENT)
    ending = {"reason": "clear", "agents_spawned": 2, "agents_completed": 1, "modes_used": ["team"]}
    write(project / f".omc/sessions/{session.id}.json", {"session_id": session.id, **ending})
    for name, command in (("one", "make flaky"), ("two", "make")):
        folder = project / ".oma/sessions" / name
        write(folder / "manifest.json", {"created_at": "2026-03-10T01:47:15.889165575Z"})
        write(folder / "topology.json", '{\n "panes": []\n}')
        write(folder / "events/01.meta.json", {"metadata": {"command": command, "exit_code": 2}})
    raw = write(project / ".oma/sessions/one/events/01.raw.txt", "$ make\n\n\x1b[31mquokka\x1b[0m")
    summary = write(project / ".oma/sessions/two/events/01.summary.md", "# Result\nquokka")
    assert app.add(session)["problems"] == []
    hits = [
        (f["workspace"], f["hits"][0]["path"], f["hits"][0]["line"]) for f in results(app, "quokka")
    ]
    assert hits == [("code", str(summary), 2), ("code", str(raw), 3)]
    assert app.calls("command, status, exit_code") == [("make flaky", "error", 2)]
    assert results(app, "jitter")[0]["workspace"] == "code"
    notes = results(app, session.id)[0]["notes"]
    assert notes == {"exit": "clear", "modes": "team", "agents": "1 of 2 done"}


def test_the_real_samples(app, corpus):
    assert app.ingest(corpus / "side")["problems"] == []
    assert app.rows("select source, phase from sessions order by 1, 2") == [
        ("oma", None),
        ("pai", "climbing"),
        ("pai", "execute"),
    ]
    assert app.calls("command, status") == [("npm run test", "ok")]


def recall(app, *lines):
    typed = {"timestamp": 1772442000000, "project": "/code/api", "pastedContents": {}}
    text = "".join(json.dumps(typed | line) + "\n" for line in lines)
    return write(app.home / ".claude/history.jsonl", text)


def test_history_recovers_the_prompts_of_a_deleted_session(app):
    lost, paste = uuid(), {"1": {"id": 1, "type": "text", "content": "Traceback: quokka"}}
    recall(
        app,
        {"display": "fix [Pasted text #1 +2 lines]", "sessionId": lost, "pastedContents": paste},
        {"display": "/exit", "sessionId": uuid()},
    )
    (found,) = results(app, "quokka is:prompts_only")
    assert (found["session_id"], found["prompts_only"], found["resume_command"]) == (
        lost,
        True,
        None,
    )
    assert app.messages() == [("prompt", "fix Traceback: quokka")]
    assert "prompts only" in app.run("search", "quokka").stdout


@pytest.mark.parametrize("named", ["by its id", "by another id", "not at all"])
@pytest.mark.parametrize("history_first", [True, False])
def test_history_never_duplicates_a_transcript(app, named, history_first):
    session = Claude().user("mend the quokka").reply("done")
    name = {"by its id": session.id, "by another id": uuid(), "not at all": None}[named]
    files = [session.save(app.home), recall(app, {"display": "mend the quokka", "sessionId": name})]
    for file in reversed(files) if history_first else files:
        app.ingest(file)
    assert app.rows("select id, prompts_only, prompt_count from sessions") == [(session.id, 0, 1)]
    assert len(app.messages()) == 2
    app.run("check")
    app.run("forget", "--yes", session.id)
    app.ingest("--force")
    assert app.messages() == []


def test_an_exclusion_takes_only_its_own_sessions_from_a_shared_file(app):
    app.configure('exclude = ["/clients"]')
    recall(app, {"display": "secret", "project": "/clients/acme"}, {"display": "open"})
    app.ingest()
    assert app.messages() == [("prompt", "open")]


def test_a_selection_takes_only_its_own_sessions_and_leaves_the_rest_for_later(app):
    recall(app, {"display": "there", "project": "/code/web"}, {"display": "here"})
    app.ingest("--project", "api")
    assert app.messages() == [("prompt", "here")]
    app.ingest()
    assert len(app.messages()) == 2


def test_a_bad_first_line_of_history_costs_only_itself(app):
    path = recall(app, {"display": "kept"})
    write(path, '{"timestamp": 1}\n' + path.read_text())
    (problem,) = app.ingest()["problems"]
    assert ("line 1" in problem["problem"], app.messages()) == (True, [("prompt", "kept")])


def test_a_document_outside_the_store_is_known_by_its_front_matter(app):
    write(app.home / "notes/plan.md", DOCUMENT.replace("\n", "\r"))
    write(app.home / "notes/other.md", "# Not a work item")
    assert app.ingest(app.home / "notes")["problems"] == []
    assert app.column("select phase from sessions") == ["climbing"]


def test_history_does_not_bring_in_a_transcript_that_is_excluded_by_its_path(app):
    app.configure('exclude = ["~/.claude/projects/-code-api"]')
    recall(app, {"display": "secret", "sessionId": uuid()}, {"display": "open", "project": "/web"})
    app.ingest()
    assert app.messages() == [("prompt", "open")]


def test_early_lines_leave_no_stubs_beside_their_transcript(app):
    recall(app, {"display": "fix [Pasted text #1 +3 lines]"}, {"display": "/exit"})
    app.add(Claude().user("fix a long traceback"))
    assert app.messages() == [("prompt", "fix a long traceback")]


def test_names_that_recur_between_projects_lose_nothing(app):
    for project in ("api", "web"):
        write(app.home / project / "ISA.md", DOCUMENT.replace("effort", "slug") + project)
        write(app.home / project / ".oma/sessions/s1/events/1.summary.md", project)
    app.ingest(app.home / "api", app.home / "web")
    assert sorted(app.rows("select workspace, source from messages")) == [
        (project, source) for project in ("api", "web") for source in ("oma", "pai")
    ]


def test_summaries_and_hand_overs_quote_the_document(app):
    document(app.home / ".claude")
    for command in (["extract"], ["summarize"], ["summarize", "--mode", "short-memory"]):
        assert "Back off with jitter" in app.run(*command, f"pai_{SLUG}").stdout


def test_a_document_lacks_no_tokens(app):
    document(app.home / ".claude")
    app.ingest()
    assert app.column("select token_note from sessions") == [None]
