import json

import pytest

from harness import Sessionette
from transcripts.atif import Trajectory

METRICS = {"prompt_tokens": 100, "completion_tokens": 7, "cached_tokens": 60}


@pytest.fixture
def read(app, tmp_path):
    return lambda run, name="trajectory.json": app.ingest(run.save(tmp_path / "run" / name))


def test_steps_become_messages_and_calls(app, read):
    run = Trajectory(extra={"cwd": "/code/api"}).step("system", "Be careful.")
    run.user("<environment_context>bash</environment_context>")
    run.user([{"type": "text", "text": "Fix it"}, {"type": "image"}, {"type": "audio"}])
    run.agent("On it.", reasoning_content="Hmm.")
    run.call("shell", {"command": ["bash", "-lc", "pytest"]}, "1 failed", extra={"exit_code": 1})
    run.call("Edit", {"file_path": "a.py", "old_string": "a", "new_string": "b\nc"})
    run.call("Read", {"file_path": "b.py"}, "No file", extra={"tool_result_is_error": True})
    assert read(run)["problems"] == []
    assert app.messages() == [
        ("context", "Be careful."),
        ("context", "<environment_context>bash</environment_context>"),
        ("prompt", "Fix it\n[audio]\n[image]"),
        ("thinking", "Hmm."),
        ("reply", "On it."),
    ]
    assert app.calls("category, command, status, exit_code") == [
        ("shell", "pytest", "error", 1),
        ("edit", None, "ok", None),
        ("read", None, "error", None),
    ]
    assert app.rows("select path, lines_added, lines_removed from edits") == [
        ("/code/api/a.py", 2, 1)
    ]


@pytest.mark.parametrize(
    ("outputs", "expected"),
    [(["a", "b"], ["a", "b"]), (["both"], [None, "both"]), ([], [None, None])],
)
def test_results_that_name_no_call(app, read, outputs, expected):
    calls = [
        {"tool_call_id": name, "function_name": "bash_command", "arguments": {"keystrokes": "ls\n"}}
        for name in "12"
    ]
    results = [{"content": output} for output in outputs]
    read(Trajectory().user("Go").agent("", tool_calls=calls, observation={"results": results}))
    assert app.calls("command, output") == [("ls", output) for output in expected]


@pytest.mark.parametrize(
    ("agent", "name", "uncached"),
    [("claude-code", "cache_creation_input_tokens", 10), ("opencode", "cache_write_tokens", 40)],
)
def test_cached_tokens_are_taken_out_of_the_input(app, read, agent, name, uncached):
    run = Trajectory(agent=agent, final_metrics={"total_prompt_tokens": 100})
    read(run.user("Go").agent("Done", metrics=METRICS | {"extra": {name: 30}}))
    assert app.tokens() == (uncached, 7, 60, 30)


def test_a_total_counts_until_the_steps_have_their_own(app, read):
    run = Trajectory(final_metrics={f"total_{name}": count for name, count in METRICS.items()})
    read(run.user("Go").agent("Done"))
    assert app.tokens() == (40, 7, 60, 0)
    assert "only its total" in app.value("select token_note from sessions")
    read(run.agent("More", metrics=METRICS))
    assert (app.tokens(), app.value("select token_note from sessions")) == ((40, 7, 60, 0), None)


def test_an_embedded_subagent_hangs_from_its_call(app, read):
    child = (
        Trajectory(agent="scout", trajectory_id="s1").user("Look").agent("Seen", metrics=METRICS)
    )
    run = Trajectory(subagent_trajectories=[child.data]).user("Go")
    read(run.call("delegate", {}, subagent_trajectory_ref=[{"trajectory_id": "s1"}]))
    columns = "relation, parent_seq, agent_type, prompt_count, output_tokens"
    assert app.rows(f"select {columns} from sessions order by 1") == [
        (None, None, None, 1, 0),
        ("subagent", 2, "scout", 0, 7),
    ]


def test_files_that_refer_to_each_other_give_the_same_rows_in_any_order(app, tmp_path):
    first = Trajectory(continued_trajectory_ref="trajectory.cont-1.json").user("Go")
    reference = [{"trajectory_path": "subagents/scout.json"}]
    first.call("delegate", {}, metrics=METRICS, subagent_trajectory_ref=reference)
    second = Trajectory()
    second.steps += [step | {"is_copied_context": True} for step in first.steps]
    paths = [
        first.save(tmp_path / "run/trajectory.json"),
        Trajectory().user("Look").agent("Seen").save(tmp_path / "run/subagents/scout.json"),
    ]
    paths.append(
        second.agent("Done", metrics=METRICS).save(tmp_path / "run/trajectory.cont-1.json")
    )
    other = Sessionette(app.home, tmp_path / "other.db")
    for forwards, backwards in zip(paths, reversed(paths), strict=True):
        app.ingest(forwards)
        other.ingest(backwards)
    assert app.content() == other.content()
    columns = "relation, prompt_count, tool_call_count, output_tokens"
    assert app.rows(f"select {columns} from sessions order by 1") == [
        (None, 1, 1, 7),
        ("resume", 0, 0, 7),
        ("subagent", 0, 0, 0),
    ]


@pytest.mark.parametrize(
    "reference", ["../other.json", "{}/other.json", "https://a.test/other.json"]
)
def test_a_reference_is_not_followed_out_of_the_folder(app, read, tmp_path, reference):
    Trajectory("other").user("Private").save(tmp_path / "other.json")
    report = read(Trajectory(continued_trajectory_ref=reference.format(tmp_path)).user("Go"))
    assert "not in its folder" in report["problems"][0]["problem"]
    assert app.messages() == [("prompt", "Go")]


def test_runs_that_share_an_id_stay_apart_and_one_that_grows_or_moves_stays_one(app, read):
    for name in ("a", "b"):
        read(Trajectory(is_dated=False).user("Same task").agent(name), f"{name}.json")
    run = Trajectory().user("Same task")
    read(run)
    read(run.agent("c"), "moved.json")
    assert app.column("select message_count from sessions") == [2, 2, 2]


def test_a_number_that_json_lacks_costs_nothing(app, read):
    read(Trajectory().user("Go").agent("Done", metrics=METRICS | {"logprobs": [float("-inf")]}))
    assert app.tokens() == (40, 7, 60, 0)


def test_a_bad_step_costs_only_itself(app, read):
    run = (
        Trajectory()
        .user("Go")
        .agent("Lost", tool_calls=7)
        .agent("Kept", metrics={"prompt_tokens": -1})
    )
    assert "step 2: unexpected shape" in read(run)["problems"][0]["problem"]
    assert app.messages() == [("prompt", "Go"), ("reply", "Kept")]


def test_it_is_known_without_its_version_but_not_inside_another_document(app, tmp_path):
    run = Trajectory().user("Go")
    (tmp_path / "report.json").write_text(json.dumps({"runs": [run.data]}))
    del run.data["schema_version"]
    app.ingest(tmp_path / "report.json", run.save(tmp_path / "old.json"))
    assert app.column("select path from source_files") == [str(tmp_path / "old.json")]


@pytest.mark.parametrize(("folder", "counts"), [("nemo", (3, 0, 3, 2)), ("letta", (3, 1, 2, 3))])
def test_real_trajectories(app, corpus, folder, counts):
    app.ingest(corpus / "next/atif" / folder)
    totals = "count(*), count(parent_id), sum(prompt_count), sum(tool_call_count)"
    assert app.rows(f"select {totals} from sessions") == [counts]
