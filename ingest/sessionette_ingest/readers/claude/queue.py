"""Pairs the prompts that were queued mid-turn with the records that deliver them."""

from sessionette_ingest.records import Message


class Queue:
    """The queued prompts that no record has delivered yet.

    A prompt waits until it is removed or the next turn is under way, and then it is overdue. Only a
    dequeue can deliver an overdue prompt: the same words typed later are a new prompt.
    """

    def __init__(self) -> None:
        self._prompts: dict[str, Message] = {}
        self._passed_over: set[str] = set()  # a later prompt went first
        self._overdue: set[str] = set()
        self._delivering = False

    def add(self, prompt: Message) -> None:
        self._prompts[prompt.key] = prompt

    def remove(self, text: str) -> None:
        """Mark the prompts with this text as overdue, or all of them if `text` is empty.

        They are kept, because the attachment that delivers one can still follow.
        """
        self._overdue.update(key for key, p in self._prompts.items() if text in ("", p.text))

    def dequeue(self) -> None:
        """Note that the queue is delivering, so that overdue prompts can match too."""
        self._delivering = True

    def begin_turn(self) -> None:
        """Note that a turn has begun ahead of the prompts that still wait."""
        self._passed_over = set(self._prompts)

    def model_speaks(self) -> None:
        """End any delivery, and mark the prompts that this turn passed over as overdue."""
        self._overdue |= self._passed_over
        self._passed_over.clear()
        self._delivering = False

    def delivered_by(self, text: str) -> list[Message]:
        """Remove and return the prompts in `text`. Several can arrive as the lines of one."""
        if not self._prompts:
            return []
        due = (p for p in self._prompts.values() if self._delivering or p.key not in self._overdue)
        delivered, rest = [], f"\n{text}\n"
        for prompt in sorted(due, key=lambda p: (p.key in self._overdue, -len(p.text))):
            if (lines := f"\n{prompt.text}\n") in rest:
                rest = rest.replace(lines, "\n", 1)
                delivered.append(self._prompts.pop(prompt.key))
        return delivered
