"""Finds what a person typed when refusing a call, answering a question or accepting a plan."""

import re
from contextlib import suppress

import msgspec

from sessionette_ingest.readers.claude.shapes import Answers
from sessionette_ingest.records import ToolCall

_REASON = re.compile(
    r"[^\n]{0,400}?(?:the user said|following reason for the rejection):\s*(.*)", re.DOTALL
)
_ADDED_BY_CLAUDE_CODE = re.compile(
    r"\s*(?:\nNote: The user's next message|<system-reminder>|\AThe user wants to clarify these)"
)
_QUOTED_ANSWER = re.compile(r'"="(.*?)"(?=, "|\. |\.?$| user notes| selected preview)', re.DOTALL)
_ANSWERS_OPENINGS = ("User has answered", "Your questions have been answered", "The user answered")
_HOST_ANSWERS_OPENING = "User responses:"  # where a host, such as Conductor, asks for Claude Code
_ON_PLAN = "\nUser feedback on this plan:"
_answers = msgspec.json.Decoder(Answers).decode


def on_call(call: ToolCall, structured_result: msgspec.Raw) -> str:
    """Return what the person said in a call's result, if anything."""
    output = call.output or ""
    if call.status == "denied":
        return reason_in(output)
    if call.status != "ok" or not call.tool.endswith("AskUserQuestion"):
        return ""
    if output.startswith(_HOST_ANSWERS_OPENING):
        return output.removeprefix(_HOST_ANSWERS_OPENING).strip()
    with suppress(msgspec.ValidationError):
        if said := _said(_answers(structured_result)):
            return said
    return "\n".join(_QUOTED_ANSWER.findall(output)) if output.startswith(_ANSWERS_OPENINGS) else ""


def reason_in(refusal: str) -> str:
    """Return the reason that the person gave in the result of a refused call, if any."""
    reason = _REASON.match(refusal)
    return _ADDED_BY_CLAUDE_CODE.split(reason[1], 1)[0].strip() if reason else ""


def on_plan(brief: str) -> str:
    """Return what the person added when they accepted the plan in a brief."""
    return brief.partition(_ON_PLAN)[2].strip()


def _said(result: Answers) -> str:
    chosen = (a if isinstance(a, str) else ", ".join(a) for a in result.answers.values())
    notes = (note.notes for note in result.annotations.values())
    return "\n".join(filter(None, (*chosen, *notes, result.response)))
