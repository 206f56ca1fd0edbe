"""The record of what the model was asked, and of what it charged."""

import json
from dataclasses import dataclass
from typing import Self

from agent_check.model.steps import Json, Step

# A body can hold more, such as a copy of the agent's whole log.
_KEYS_THAT_MODELS_READ = ("system", "tools", "messages", "input", "contents")


@dataclass(frozen=True)
class Charge:
    """One request's tokens. As in the archive, input leaves out the cache."""

    input: int
    output: int
    cache_read: int
    cache_write: int

    @classmethod
    def for_request(cls, number: int, length: int, *, writes_cache: bool) -> Self:
        """Makes counts that differ between requests, so that a wrong sum shows its cause."""
        return cls(
            input=1009 + 101 * number,
            output=211 + 13 * number + length // 4,
            cache_read=5003 + 307 * number,
            cache_write=701 + 17 * number if writes_cache else 0,
        )

    @property
    def whole_input(self) -> int:
        return self.input + self.cache_read + self.cache_write

    @property
    def reasoning(self) -> int:
        """The part of the output that is reported as reasoning, where an API tells them apart."""
        return self.output // 4


@dataclass(frozen=True)
class Request:
    """A request and its fate. One that failed or hung has no charge."""

    path: str
    body: Json
    step: Step
    charge: Charge | None

    def mentions(self, text: str) -> bool:
        """Says whether the model would have read the text."""
        read = [self.body.get(key) for key in _KEYS_THAT_MODELS_READ]
        return json.dumps(text)[1:-1] in json.dumps(read)
