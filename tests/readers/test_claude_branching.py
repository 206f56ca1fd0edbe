"""Claude Code sessions that were rewound, or copied more than once."""

import pytest

from transcripts import Claude, uuid


def test_a_rewind_marks_the_dropped_turn_and_parallel_calls_do_not(app):
    session = Claude().user("first").reply("one")
    fork_point = session.tip
    session.user("dropped").reply("two")
    session.tip = fork_point
    session.user("instead").use("Read", {})
    session.bash("x").result("y", parentUuid=session.records[-3]["uuid"])
    app.add(session)
    assert app.column("select text from messages where undone") == ["dropped", "two"]
    assert app.column("select undone from tool_calls") == [0, 0]


def test_a_rewind_to_the_first_prompt_marks_all_before_it(app):
    session = Claude().user("first try").reply("a").user("more").reply("b")
    app.add(session.user("second try", parentUuid=None).reply("c"))
    assert app.column("select text from messages where not undone") == ["second try", "c"]


@pytest.mark.parametrize("cause", ["compaction", "clear", "other session", "no parents"])
def test_other_second_roots_are_no_rewind(app, cause):
    session = Claude().user("first").reply("a")
    if cause == "compaction":
        session.chain("system", subtype="compact_boundary", parentUuid=None)
    elif cause == "clear":
        session.user("<command-name>/clear</command-name>", parentUuid=None)
    elif cause == "other session":
        session.id = uuid()
    else:
        del session.records[-1]["parentUuid"]
    app.add(session.user("second", parentUuid=None).reply("b"))
    assert app.value("select sum(undone) from messages") == 0


def test_prompts_that_share_a_caveat_are_no_rewind(app):
    session = Claude().user("Caveat", isMeta=True)
    caveat = session.tip
    session.user("real work").reply("done").user("<bash-input>ls</bash-input>", parentUuid=caveat)
    app.add(session)
    assert app.value("select sum(undone) from messages") == 0


def forks_of_forks():
    sessions = [Claude().user("secret").reply("a", id="msg_0").use("Read", {}, id="call_0")]
    for prompt in ("second", "third", "fourth"):
        sessions.append(sessions[-1].fork("forkedFrom").user(prompt).reply("ok"))
    return sessions


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (3, 2, 1, 0), (0, 3, 1, 2)])
def test_a_copy_of_a_copy_belongs_to_the_first_session(app, order):
    sessions = forks_of_forks()
    for number in order:
        app.add(sessions[number])
    assert app.rows(
        "select first_prompt, message_count, tool_call_count, output_tokens from sessions "
        "order by id"
    ) == [("secret", 2, 1, 10), ("second", 2, 0, 5), ("third", 2, 0, 5), ("fourth", 2, 0, 5)]
    app.run("forget", "-y", sessions[0].id)
    assert app.column(
        "select text from messages where kind = 'prompt' order by session_id, seq"
    ) == ["second", "third", "fourth"]


def test_deleting_the_files_between_a_fork_and_its_original_changes_nothing(app):
    sessions = forks_of_forks()
    app.add(*sessions)
    for session in sessions[:-1]:
        (app.projects / session.name).unlink()
    app.ingest()
    assert app.column(
        "select text from messages where kind = 'prompt' order by session_id, seq"
    ) == ["secret", "second", "third", "fourth"]
