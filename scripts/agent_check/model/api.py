"""What the four model APIs have in common."""

import json
import uuid
from abc import ABC, abstractmethod
from typing import Any

from agent_check.model.ledger import Charge
from agent_check.model.steps import Call, Json, Say


class Api(ABC):
    """Reads one request in a maker's API, and words the answer to it."""

    writes_cache = False

    def __init__(self, path: str, body: Json) -> None:
        self.path = path
        self.body = body

    @property
    def streams(self) -> bool:
        return bool(self.body.get("stream"))

    @property
    def offers_tools(self) -> bool:
        return bool(self.body.get("tools"))

    def heard(self) -> str:
        """Joins what was said to the model, leaving out its own words and its tools' results."""
        messages = self.body["messages"]
        return "\n".join(text_of(each["content"]) for each in messages if each["role"] == "user")

    @abstractmethod
    def answer(self, step: Say | Call, charge: Charge) -> Json:
        """Words the whole answer."""

    @abstractmethod
    def events(self, answer: Json) -> list[str]:
        """Splits a whole answer into server-sent events."""

    def error(self, message: str) -> Json:
        """Words the body of a status 400, which agents do not retry for long."""
        return {"type": "error", "error": {"type": "invalid_request_error", "message": message}}


def text_of(content: Any) -> str:
    """Returns the text of a message's content, which is either a string or a list of blocks."""
    if isinstance(content, str):
        return content
    return "\n".join(block.get("text", "") for block in content or [])


def new_id(prefix: str) -> str:
    return prefix + uuid.uuid4().hex[:24]


def data_event(data: Json) -> str:
    return f"data: {json.dumps(data)}\n\n"


def named_event(name: str, **fields: Any) -> str:
    return f"event: {name}\n" + data_event({"type": name, **fields})
