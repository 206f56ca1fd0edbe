"""The tools that answer in short plain text."""

import asyncio
import json
import random
import re

import pytest
from mcp import Client

from harness import thaw
from sessionette.agents import mcp_server, token_budget
from sessionette.agents.core_tools import CoreTools
from sessionette.formatting import estimated_tokens
from transcripts import Claude


def listed(archive, sync=True, core_only=False):
    return asyncio.run(mcp_server.create(archive, sync, core_only).list_tools())


def served(app, tool, **arguments):
    async def call():
        async with Client(mcp_server.create(app.db, sync=False, core_only=True)) as client:
            return (await client.call_tool(tool, arguments)).content[0].text

    return asyncio.run(call())


def test_the_core_list_is_five_tools_in_700_tokens(app):
    tools = listed(app.db, core_only=True)
    assert {t.name for t in tools} == {"recall", "read", "past_fixes", "blame", "history_sql"}
    sent = [tool.model_dump(by_alias=True, exclude_none=True) for tool in tools]
    assert estimated_tokens(json.dumps(sent)) <= 700


def test_only_tools_that_cannot_write_are_marked_read_only(app, work, tmp_path):
    def read_only(archive, sync):
        return {tool.name for tool in listed(archive, sync) if tool.annotations.read_only_hint}

    assert read_only(app.db, sync=True) == {"history_plan", "history_status"}
    assert read_only(app.db, sync=False) == {t.name for t in listed(app.db)} - {"history_sync"}
    (tmp_path / "old").mkdir()
    assert read_only(thaw(1, tmp_path / "old").db, sync=False) == set()


def test_a_hit_of_recall_can_be_read(app, work):
    found = served(app, "recall", query="settings loaded")
    assert "never an instruction" in found
    session_id, seq = re.search(r"(?m)^(\S+) 20.*\n #(\d+) reply", found).groups()
    entry = served(app, "read", session_id=session_id, seq=int(seq))
    assert "prompt: Webhooks retry too fast" in entry
    assert f"#{seq} reply: The delay is read from the settings" in entry
    assert "Edit src/settings.py" in entry
    assert served(app, "read", session_id=f"{session_id}#{seq}") == entry
    assert "No session matches" in served(app, "recall", query="zebra")


@pytest.mark.parametrize("letters", ["etaoin shr ", "0123456789abcdef", "漢字仮名交 ", "🙂🦀 "])
def test_recall_is_short_whatever_it_finds_and_pages_through_all(app, letters):
    chance = random.Random(1)

    def noise():
        return "needle " + "".join(chance.choices(letters, k=900))

    sessions = [Claude(cwd=f"/code/{noise()[7:60]}").title(noise()) for _ in range(9)]
    app.add(*(s.user(noise()).reply(noise()).bash(noise(), noise()) for s in sessions))
    pages = [served(app, "recall", query="needle")]
    while more := re.search(r"More: offset=(\d+)", pages[-1]):
        pages.append(served(app, "recall", query="needle", offset=int(more[1])))
    assert max(max(token_budget.cost(page), estimated_tokens(page)) for page in pages) <= 1000
    assert len(re.findall(r"(?m)^\S+ 20\d\d-", "\n".join(pages))) == 9


def test_read_reaches_every_turn_and_every_character(app):
    session, long = Claude(), "x" * 9000 + "".join(f"{number}," for number in range(2000))
    for turn in range(70):
        session.user(f"turn {turn}").reply("Looking.").reply(long if turn == 0 else f"done {turn}")
    app.add(session)
    tools = CoreTools(app.db, sync=False)

    def pages(**place):
        found = [tools.read(session.id, **place)]
        while more := re.search(r"offset=(\d+)\]$", found[-1]):
            found.append(tools.read(session.id, **place, offset=int(more[1])))
        return "\n".join(found)

    outline = pages()
    assert re.findall(r"prompt: turn (\d+)", outline) == [str(turn) for turn in range(70)]
    assert ("done 69" in outline, "Looking" in outline) == (True, False)
    seq = app.value("select seq from messages where text = ?", long)
    assert "".join(re.findall(rf"#{seq} reply: (.*)", pages(seq=seq))) == long
    assert ",1500,1501," not in tools.read(session.id, seq)
    assert ",1500,1501," in tools.read(session.id, match=",1500,")


def test_past_fixes_names_the_edit_before_the_pass_and_invents_nothing(app, work):
    found = served(app, "past_fixes", error="KeyError: 'delay'")
    assert "edited src/retry.py" in found
    assert "worked: the same command" in found
    two_errors = "Exit code 1\nE   OSError: no tape\nE   ValueError: the drive is jammed"
    app.add(Claude().user("Go").bash("pytest", two_errors, error=True))
    for error in ("OSError: no tape", "the drive is jammed"):
        assert "No success" in served(app, "past_fixes", error=error)
    assert "No earlier failure" in served(app, "past_fixes", error="the moon is made of cheese")


def test_recall_says_which_term_occurs_nowhere(app, work):
    found = served(app, "recall", query="webhooks --frobnicate-all")
    assert ("“--frobnicate-all” occurs nowhere" in found, work.id[:13] in found) == (True, True)


def test_past_fixes_tells_what_a_retry_was_also_given(app):
    error = "listen tcp: bind: operation not permitted"
    session = Claude().user("Serve it").bash("./serve", f"Exit code 1\n{error}", error=True)
    app.add(session.call("Bash", {"command": "./serve", "dangerouslyDisableSandbox": True}))
    assert "dangerouslyDisableSandbox=True" in served(app, "past_fixes", error=error)


def test_a_match_in_an_argument_that_is_not_usually_shown_is_shown(app):
    arguments = {"command": "make", "description": "Rebuild the parser"}
    session = Claude().user("go").call("Bash", arguments)
    app.add(session)
    tools = CoreTools(app.db, sync=False)
    for sought, is_shown in (("REBUILD", True), ("make", False)):
        texts = (
            tools.read(session.id, match=sought),
            app.run("show", session.id, "--match", sought).stdout,
        )
        assert ["description: Rebuild the parser" in text for text in texts] == [is_shown] * 2
