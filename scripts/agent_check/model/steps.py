"""What the scripted model can do when it is asked, whichever API asks."""

from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Say:
    """Answers with text, which ends the turn."""

    text: str


@dataclass(frozen=True)
class Call:
    """Calls a tool. Only the Responses API has namespaces and arguments that are free text."""

    tool: str
    arguments: Json | str
    namespace: str | None = None


@dataclass(frozen=True)
class Fail:
    """Rejects the request, and every retry of it."""

    message: str


@dataclass(frozen=True)
class Hang:
    """Never answers."""


Step = Say | Call | Fail | Hang
