"""Decides which step answers a request."""

from collections import deque
from collections.abc import Iterable

from agent_check.model.steps import Call, Say, Step


class Script:
    """Steps, queued under the prompt or brief that cues them.

    Agents also ask for titles and summaries, and run subagents side by side, so the order of
    requests says nothing. A request is answered from the latest cue in its conversation.
    """

    def __init__(self) -> None:
        self.asides: list[str] = []
        self.aside_form = "{}"
        self.needs_tools = True  # or else a request that offers none can be part of a turn
        self._queues: dict[str, deque[Step]] = {}

    def add(self, cue: str, steps: Iterable[Step]) -> None:
        self._queues[cue] = deque(steps)

    def next_step(self, heard: str, *, offers_tools: bool) -> Step:
        """Takes the next step, or gives an aside to a request that is no part of a turn."""
        cues = [cue for cue in self._queues if cue in heard]
        if not cues or (self.needs_tools and not offers_tools):
            return self._aside()
        queue = self._queues[max(cues, key=heard.rfind)]
        if not queue:
            return self._aside()
        return queue.popleft() if isinstance(queue[0], Say | Call) else queue[0]

    def unplayed(self) -> list[Step]:
        """Lists the answers that no request has asked for."""
        steps = (step for queue in self._queues.values() for step in queue)
        return [step for step in steps if isinstance(step, Say | Call)]

    def _aside(self) -> Say:
        self.asides.append(f"Note {len(self.asides) + 1} on the work so far.")
        return Say(self.aside_form.format(self.asides[-1]))
