import json

from transcripts.crush import Crush, part


def test_projects_are_found_by_crush_s_own_list(app):
    usual, moved = Crush("api/.crush").session().user("one"), Crush("data").session().user("two")
    projects = [
        {"path": str(app.home / "api"), "data_dir": ".crush"},
        {"path": "/code/web", "data_dir": str(app.home / "data")},
        {"path": 7},
    ]
    (app.home / ".local/share/crush").mkdir(parents=True)
    (app.home / ".local/share/crush/projects.json").write_text(json.dumps({"projects": projects}))
    app.add(usual, moved)
    assert app.rows("select title, cwd from sessions order by 1") == [
        ("one", str(app.home / "api")),
        ("two", "/code/web"),
    ]


def test_kinds_of_message(app):
    store = Crush().session().user("go")
    failure = part("finish", reason="error", message="Bad Request", details="Too long")
    store.message("assistant", part("reasoning", thinking="hm"), part("hologram"), failure)
    store.message("user", part("text", text=7)).reply("So far")
    store.sessions[store.id][-1] = store.messages[-1][0]
    store.user("The previous session was interrupted because it got too long, the initial…")
    app.ingest(store.save(app.home))
    assert [kind for kind, _ in app.messages()] == [
        *("prompt", "thinking", "error", "summary", "context")
    ]
    assert app.rows("select bad_lines, unknown_types like '%hologram%' from source_files") == [
        (1, 1)
    ]


def test_how_calls_ended_and_what_they_changed(app):
    store = Crush().session().user("go")
    store.call("bash", {"command": "make"}, "boom\nExit code 2\n\n<cwd>/code</cwd>")
    store.call("bash", {"command": "rm x"}, "User denied permission", is_error=True)
    store.call("bash", {"command": "serve"}, "Background shell started with ID: 1")
    store.message("user", part("shell_command", command="ls", output="a.py", exit_code=0))
    everywhere = {"file_path": "a.py", "old_string": "x", "new_string": "y", "replace_all": True}
    store.call("edit", everywhere, "ok", old_content="x\n-\nx\n", new_content="y\n-\ny\n")
    store.call("write", {"file_path": "b.py", "content": "z\n"}, "ok", diff="@@ -0,0 +1 @@\n+z\n")
    app.ingest(store.save(app.home))
    assert app.calls("status, exit_code")[:4] == [
        *[("error", 2), ("denied", None), ("unknown", None), ("ok", 0)]
    ]
    assert app.rows("select name, action, lines_added, lines_removed from edits order by seq") == [
        ("a.py", "edit", 2, 2),
        ("b.py", "add", 1, 0),
    ]


def test_a_long_output_is_put_together_again(app):
    store = Crush().session()
    cut = "start\n\n... [1 lines truncated, full output: /old/.crush/spill/1.log] ...\n\nend"
    whole = f"start\nmiddle\n{'long ' * 50}end"
    store.call("bash", {"command": "x"}, cut.replace("end", f"{'long ' * 50}end\nExit code 1"))
    path = store.save(app.home)
    (path.parent / "spill").mkdir()
    (path.parent / "spill/1.log").write_text(whole)
    app.ingest(path)
    assert app.calls("output, exit_code") == [(f"{whole}\nExit code 1", 1)]


def test_a_subagent_s_cost_is_counted_once_and_tokens_follow_the_last_request(app):
    store = Crush().session("main", tokens=(900, 50), cost=0.75).user("go").reply("Asking")
    store.call("agent", {"prompt": "look"}, "found")
    store.session("m1$$c0", "main", cost=0.25).user("look").session("title-main", "main").user("x")
    app.ingest(store.save(app.home))
    store.session("main", title="Search", tokens=(1000, 5), cost=1.25).reply("Done")
    app.ingest(store.save(app.home))
    assert app.rows("select title, relation, parent_seq, cost_usd from sessions order by id") == [
        ("look", "subagent", 3, 0.25),
        ("Search", None, None, 1.0),
    ]
    assert app.tokens() == (1000, 5, 0, 0)


def test_the_real_sample(app, corpus):
    app.ingest(corpus / "next/crush/opensuperwhisper")
    assert app.value("select count(*) from sessions where parent_seq is not null") == 2
    assert app.value("select count(*) from messages where kind = 'prompt'") == 17
    assert app.column("select count(*) from tool_calls group by session_id order by 1") == [10, 38]
    assert app.tokens() == (96_316 + 28_428, 316 + 2_983, 0, 0)


def test_a_session_in_an_unlisted_project_can_be_resumed(app):
    store = Crush("api/.crush").session().user("go")
    app.ingest(store.save(app.home))
    assert f"crush --session {store.id}" in app.run("resume", "--print", store.id).stdout
