"""Pairs the prompts that were queued mid-turn with the records that deliver them."""


class Queue:
    """The queued prompts that no record has delivered yet.

    A prompt waits until it is removed or the next turn is under way, and then it is overdue. Only a
    dequeue can deliver an overdue prompt: the same words typed later are a new prompt.
    """

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}  # by key
        self._times: dict[str, str] = {}
        self._passed_over: set[str] = set()  # a later prompt went first
        self._overdue: set[str] = set()
        self._delivering = False

    def add(self, key: str, text: str, timestamp: str | None) -> None:
        self._texts[key], self._times[key] = text, timestamp or ""

    def remove(self, text: str) -> None:
        """Mark the prompts with this text as overdue, or all of them if `text` is empty.

        They are kept, because the attachment that delivers one can still follow.
        """
        self._overdue.update(key for key, queued in self._texts.items() if text in ("", queued))

    def dequeue(self) -> None:
        """Note that the queue is delivering, so that overdue prompts can match too."""
        self._delivering = True

    def begin_turn(self, timestamp: str | None) -> None:
        """Note that a turn has begun ahead of the prompts that waited at that time.

        A fork writes its first prompt's queue entry ahead of the older turns that it copies.
        """
        self._passed_over = {k for k in self._texts if not timestamp or self._times[k] <= timestamp}

    def model_speaks(self) -> None:
        """End any delivery, and mark the prompts that this turn passed over as overdue."""
        self._overdue |= self._passed_over
        self._passed_over.clear()
        self._delivering = False

    def delivered_by(self, text: str) -> list[str]:
        """Remove the prompts in `text` and return their keys. Several can be the lines of one."""
        if not self._texts:
            return []
        due = (key for key in self._texts if self._delivering or key not in self._overdue)
        delivered, rest = [], f"\n{text}\n"
        for key in sorted(due, key=lambda key: (key in self._overdue, -len(self._texts[key]))):
            if (lines := f"\n{self._texts[key]}\n") in rest:
                rest = rest.replace(lines, "\n", 1)
                del self._texts[key]
                delivered.append(key)
        return delivered
