"""Turns token counts into requests, and finds the requests that a transcript leaves out."""

from pathlib import Path

from msgspec import Struct

from sessionette_ingest import times
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.claude.shapes import Tokens
from sessionette_ingest.records import Usage

_MODEL_CALLS = Path("subagents", "model-calls", "calls.jsonl.record")


class _Half(Struct):
    """What was sent to the model, or what came back."""

    model: str | None = None
    usage: Tokens | None = None


class _ModelCall(Struct):
    """The `attachment` of a line that opens or closes a request."""

    sent: _Half | None = None
    came: _Half | None = None


class _Line(Struct, rename="camel"):
    """One of the chain of lines from a request to its answer."""

    uuid: str
    parent_uuid: str | None = None
    timestamp: str | float | None = None
    git_branch: str | None = None
    attachment: _ModelCall | None = None


def request(
    key: str, model: str | None, tokens: Tokens, timestamp: str | None, branch: str | None
) -> Usage:
    """Return the request that used these tokens."""
    one_hour = tokens.cache_creation and tokens.cache_creation.ephemeral_1h_input_tokens
    return Usage(
        key=f"request:{key}",
        model=model,
        timestamp=timestamp,
        branch=branch,
        input_tokens=tokens.input_tokens or 0,
        output_tokens=tokens.output_tokens or 0,
        cache_read_tokens=tokens.cache_read_input_tokens or 0,
        cache_write_tokens=tokens.cache_creation_input_tokens or 0,
        cache_write_1h_tokens=one_hour or 0,
        tier=tier(tokens),
    )


def tier(tokens: Tokens) -> str | None:
    """Return the service that a request had, unless it was the standard one."""
    if tokens.speed == "fast":
        return "fast"
    return None if tokens.service_tier == "standard" else tokens.service_tier or None


def branch_name(stated: str | None) -> str | None:
    """Return the branch that a record states, unless it says that there is none."""
    return None if stated in ("", "HEAD") else stated


def side_requests(session_folder: Path, log: ReadLog) -> list[Usage]:
    """Return the requests that Claude Code made for itself, such as those for compactions."""
    requests: list[Usage] = []
    sent: dict[str | None, tuple[str | None, str | None]] = {}  # model and time, by line

    def take(line: _Line, _: jsonl.Place) -> None:
        call, moment = line.attachment or _ModelCall(), times.timestamp(line.timestamp)
        model, began = sent[line.uuid] = (
            (call.sent.model, moment) if call.sent else sent.get(line.parent_uuid, (None, moment))
        )
        if call.came and call.came.usage:
            branch = branch_name(line.git_branch)
            requests.append(request(line.uuid, model, call.came.usage, began, branch))

    path, own_log = log.consult(session_folder / _MODEL_CALLS), ReadLog()
    try:
        jsonl.read(path, _Line, take, own_log)
    except (FileNotFoundError, NotADirectoryError):
        pass
    except (OSError, UnreadableError) as error:
        own_log.problems.append(str(error))
    if own_log.problem:
        log.problems.append(f"{path.name}: {own_log.problem}")
    return requests
