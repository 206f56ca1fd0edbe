"""Pairs the prompts that were queued mid-turn with the records that deliver them."""

from sessionette_ingest.records import Message


class Queue:
    """A prompt waits until it is removed or the next turn is under way, and then it is overdue.

    Only the queue itself can deliver an overdue prompt. The same words typed later are another.
    """

    def __init__(self) -> None:
        self._prompts: dict[str, Message] = {}
        self._passed_over: set[str] = set()  # a later prompt went first
        self._overdue: set[str] = set()
        self._delivering = False

    def add(self, prompt: Message) -> None:
        self._prompts[prompt.key] = prompt

    def remove(self, text: str) -> None:
        """Without `text` it may be any. Its attachment can still follow."""
        self._overdue.update(key for key, p in self._prompts.items() if text in ("", p.text))

    def dequeue(self) -> None:
        self._delivering = True

    def begin_turn(self) -> None:
        self._passed_over = set(self._prompts)

    def model_speaks(self) -> None:
        self._overdue |= self._passed_over
        self._passed_over.clear()
        self._delivering = False

    def delivered_by(self, text: str) -> list[Message]:
        """Takes out the prompts that `text` is made of. Several can arrive as the lines of one."""
        if not self._prompts:
            return []
        due = (p for p in self._prompts.values() if self._delivering or p.key not in self._overdue)
        delivered, rest = [], f"\n{text}\n"
        for prompt in sorted(due, key=lambda p: (p.key in self._overdue, -len(p.text))):
            if (lines := f"\n{prompt.text}\n") in rest:
                rest = rest.replace(lines, "\n", 1)
                delivered.append(self._prompts.pop(prompt.key))
        return delivered
