"""Compares an archive with an expectation. Each comparison yields the differences it finds."""

import json
import reprlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import astuple
from sqlite3 import Connection, Row

from agent_check.agents.base import Omission
from agent_check.expectation import Conversation, Expectation

Differences = Iterator[str]

_BRIEFLY = reprlib.Repr()
_BRIEFLY.maxstring = 100


def compare(archive: Connection, expected: Expectation) -> dict[str, list[str]]:
    """Returns the differences under the name of each comparison that found any."""
    found = {each.__name__: list(each(archive, expected)) for each in COMPARISONS}
    return {name: differences for name, differences in found.items() if differences}


def record_types(archive: Connection, expected: Expectation) -> Differences:
    """Every file was read in full, as this agent's, and held no unknown type of record."""
    for file in archive.execute("select * from source_files"):
        yield from _differ("a file's source", file["source"], expected.agent)
        if file["status"] != "ok":
            yield f"a file is {file['status']}: {file['problem']}"
        if unknown := json.loads(file["unknown_types"] or "{}"):
            yield f"unknown types: {', '.join(sorted(unknown))}"


def tokens(archive: Connection, expected: Expectation) -> Differences:
    """The sums of input, output, cache reads and cache writes are what was charged."""
    if not expected.has_exact_tokens:
        [requests] = archive.execute("select count(*) from usage").fetchone()
        yield from _differ("whether any tokens are stored", requests > 0, bool(expected.charges))
        return
    stored = archive.execute(
        "select total(input_tokens), total(output_tokens),"
        " total(cache_read_tokens), total(cache_write_tokens) from usage"
    ).fetchone()
    charged = [sum(counts) for counts in zip(*map(astuple, expected.charges), strict=True)]
    yield from _differ("input, output, cache read, cache write", [*map(int, stored)], charged)


def prices(archive: Connection, expected: Expectation) -> Differences:
    """Every request has a cost, if the agent says which model it went to."""
    if Omission.MODEL in expected.unrecorded:
        return
    for (model,) in archive.execute("select distinct model from usage where cost_usd is null"):
        yield f"requests to {model} have no cost"


def sessions(archive: Connection, expected: Expectation) -> Differences:
    """Each conversation and subagent is one session, and only a fork is a fork."""
    [count] = archive.execute("select count(*) from sessions").fetchone()
    yield from _differ("sessions", count, len(expected.conversations) + len(expected.subagents))
    for conversation in expected.conversations:
        if session := _session(archive, conversation):
            origin = conversation.forked_from
            yield from _differ(
                f"the origin of the session that began {conversation.prompts[0]!r}",
                (session["relation"], session["parent_id"]),
                ("fork" if origin else None, origin),
            )
        else:
            yield f"no session for {conversation.prompts[0]!r}"


def prompts(archive: Connection, expected: Expectation) -> Differences:
    """What was typed is stored once, in its own session, and nothing else is a prompt."""
    for conversation in expected.conversations:
        stored = _texts(archive, "prompt", _session(archive, conversation))
        yield from _differ("prompts", stored, conversation.prompts)
    for (text,) in archive.execute(
        "select text from messages join sessions on sessions.id = session_id"
        " where kind = 'prompt' and relation = 'subagent'"
    ):
        yield f"a subagent has the prompt {text!r:.80}"


def replies(archive: Connection, expected: Expectation) -> Differences:
    """Each answer is stored once, in its own session, and nothing else is a reply."""
    for conversation in expected.conversations:
        stored = _texts(archive, "reply", _session(archive, conversation))
        yield from _differ("replies", stored, conversation.replies)


def calls(archive: Connection, expected: Expectation) -> Differences:
    """Each call is stored once, and all but the commands that failed are `ok`."""
    statuses = Counter(status for (status,) in archive.execute("select status from tool_calls"))
    failed = sum(command.exit_code != 0 for command in expected.commands)
    wanted = +Counter(ok=expected.call_count - failed, error=failed)
    yield from _differ("statuses", dict(statuses), dict(wanted))


def commands(archive: Connection, expected: Expectation) -> Differences:
    """Each command is a shell call with its status and, if it failed, its exit code."""
    rows = archive.execute("select * from tool_calls where category = 'shell'").fetchall()
    lines = sorted(command.line for command in expected.commands)
    yield from _differ("commands", sorted(str(row["command"]) for row in rows), lines)
    for command in expected.commands:
        for row in rows:
            if row["command"] == command.line:
                # Several agents state no exit code when it is 0.
                stored = (row["status"], row["exit_code"] or 0)
                wanted = ("error" if command.exit_code else "ok", command.exit_code)
                yield from _differ(f"the result of {command.line!r}", stored, wanted)


def outputs(archive: Connection, expected: Expectation) -> Differences:
    """The whole of each command's output is on its call, once."""
    for command in expected.commands:
        rows = archive.execute("select output from tool_calls where command = ?", [command.line])
        stored = "".join(output or "" for (output,) in rows)
        if (copies := stored.count(command.output.strip())) != 1:
            yield (
                f"{copies} whole copies of the {len(command.output)} characters that"
                f" {command.line!r} wrote are in the {len(stored)} stored"
            )


def edits(archive: Connection, expected: Expectation) -> Differences:
    """Each edited file is on a call of the category `edit`, has a patch, and is an artifact."""
    on_calls = archive.execute("select file_path from tool_calls where category = 'edit'")
    yield from _differ("edit calls", [path for (path,) in on_calls], expected.edited_files)
    artifacts = archive.execute("select value from artifacts where action = 'edit'")
    patched = archive.execute("select file.key from tool_calls, json_each(patch) as file")
    yield from _differ("patches", [path for (path,) in patched], expected.edited_files)
    yield from _differ("edited artifacts", [path for (path,) in artifacts], expected.edited_files)


def mcp_calls(archive: Connection, expected: Expectation) -> Differences:
    """Each use of an MCP tool is a call of the category `mcp` that names the tool."""
    rows = archive.execute("select tool, input from tool_calls where category = 'mcp'").fetchall()
    yield from _differ("MCP calls", len(rows), len(expected.mcp_tools))
    for row, tool in zip(rows, expected.mcp_tools, strict=False):
        if tool not in f"{row['tool']} {row['input']}":
            yield f"the call of {row['tool']} does not name {tool}"


def subagents(archive: Connection, expected: Expectation) -> Differences:
    """Each subagent has its brief and its reply, and is tied to the call that started it."""
    rows = archive.execute("select * from sessions where relation = 'subagent' order by started_at")
    stored = rows.fetchall()
    yield from _differ("subagents", len(stored), len(expected.subagents))
    for session, subagent in zip(stored, expected.subagents, strict=False):
        said = [subagent.reply] if subagent.reply else []
        yield from _differ("the subagent's replies", _texts(archive, "reply", session), said)
        if subagent.brief_is_readable:
            briefs = [text for text in _texts(archive, "task", session) if subagent.brief in text]
            yield from _differ("copies of the brief", len(briefs), 1)
        call = archive.execute(
            "select * from tool_calls where session_id = ? and seq = ? and category = 'agent'",
            [session["parent_id"], session["parent_seq"]],
        ).fetchone()
        if not call or subagent.brief not in call["input"]:
            yield "the subagent is not tied to the call that started it"


def summaries(archive: Connection, expected: Expectation) -> Differences:
    """A compaction leaves a message of the kind `summary`."""
    yield from _unmentioned(archive, "summary", expected.summaries)


def errors(archive: Connection, expected: Expectation) -> Differences:
    """A provider's error leaves a message of the kind `error`."""
    yield from _unmentioned(archive, "error", expected.provider_errors)


COMPARISONS: tuple[Callable[[Connection, Expectation], Differences], ...] = (
    record_types,
    tokens,
    prices,
    sessions,
    prompts,
    replies,
    calls,
    commands,
    outputs,
    edits,
    mcp_calls,
    subagents,
    summaries,
    errors,
)


def _differ(what: str, stored: object, wanted: object) -> Differences:
    if stored != wanted:
        yield f"{what}: {_BRIEFLY.repr(stored)}, not {_BRIEFLY.repr(wanted)}"


def _unmentioned(archive: Connection, kind: str, texts: list[str]) -> Differences:
    for text, wanted in Counter(texts).items():
        query = "select count(*) from messages where kind = ? and instr(text, ?)"
        [count] = archive.execute(query, [kind, text]).fetchone()
        yield from _differ(f"{kind} messages with {text!r}", count, wanted)


def _session(archive: Connection, conversation: Conversation) -> Row | None:
    query = "select * from sessions where id = ?"
    key = conversation.session_id
    if key is None:
        # An agent that was killed may not have printed its session's id.
        query, key = "select * from sessions where first_prompt = ?", conversation.prompts[0]
    return next(archive.execute(query, [key]), None)


def _texts(archive: Connection, kind: str, session: Row | None) -> list[str]:
    query = "select text from messages where kind = ? and session_id = ? order by seq"
    return [text for (text,) in archive.execute(query, [kind, session and session["id"]])]
