"""Downloads for evaluation or fine-tuning: a session as ATIF, and sessions in chat format."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from tempfile import TemporaryFile

from datasette.utils.asgi import Response

from datasette_sessionette.pages.documents import file_name
from datasette_sessionette.pages.visit import TEXT_TABLES, Visit
from sessionette import config
from sessionette.export.fidelity import Fidelity
from sessionette.export.trajectories import Exporter, json_lines, matching
from sessionette.formatting import to_json
from sessionette.search.options import SearchOptions
from sessionette.search.plan import Plan
from sessionette.search.references import LineTracer
from sessionette.transcript import session_ids

OF_A_SEARCH = ("redact", "include_subagents")
_OF_A_SESSION = ("redact", "exclude_thinking", "exclude_tool_results")


async def of_session(visit: Visit) -> Response:
    """Respond with a session and its subagents as a trajectory."""
    await visit.require([*TEXT_TABLES, "usage"])
    visit.accept_only(*_OF_A_SESSION)

    def read(connection: sqlite3.Connection) -> tuple[str, str]:
        trajectory = _exporter(visit, connection).trajectory(visit.session_id)
        return to_json(trajectory), trajectory["session_id"]

    text, session_id = await visit.read(read)
    return visit.download(text, "application/json", file_name("trajectory", session_id, "json"))


async def chat_of_session(visit: Visit) -> Response:
    """Respond with one session in chat format."""
    await visit.require(TEXT_TABLES)
    visit.accept_only(*_OF_A_SESSION)
    return await _chats(visit, lambda archive: [session_ids.resolve(archive, visit.session_id)])


async def chats_of_search(
    visit: Visit, plan: Plan, options: SearchOptions, trace: LineTracer | None
) -> Response:
    """Respond with the sessions that a search finds, in chat format."""
    subagents = visit.flag("include_subagents")
    return await _chats(
        visit, lambda archive: matching(archive, plan, options, trace, subagents)[0]
    )


async def _chats(visit: Visit, choose: Callable[[sqlite3.Connection], Sequence[str]]) -> Response:
    """Write the chats to a file first, so that a slow download holds no database connection."""
    with ExitStack() as unless_sent:
        file = unless_sent.enter_context(TemporaryFile("w+", encoding="utf-8", newline=""))

        def write(connection: sqlite3.Connection) -> None:
            file.writelines(
                json_lines(_exporter(visit, connection).conversations(choose(connection)))
            )
            file.seek(0)

        await visit.read(write)
        unless_sent.pop_all()
    return visit.download_file(file, "application/jsonl", "conversations.jsonl")


def _exporter(visit: Visit, connection: sqlite3.Connection) -> Exporter:
    fidelity = Fidelity(
        thinking=not visit.flag("exclude_thinking"),
        tool_results=not visit.flag("exclude_tool_results"),
    )
    return Exporter(connection, config.load(), fidelity, visit.flag("redact"))
