"""Puts a chat's bubbles in order, including those that its header no longer lists."""

from collections import defaultdict, deque
from typing import NamedTuple

from sessionette_ingest import times
from sessionette_ingest.readers.cursor.editor.shapes import PERSON, Bubble, Composer
from sessionette_ingest.readers.picking import at

_UNKNOWN_TIME = "unknown"  # sorts after every time


class Placed(NamedTuple):
    """A bubble, the id that its keys are made of, and whether it has been undone."""

    id: str
    bubble: Bubble
    undone: bool


def time_of(bubble: Bubble) -> str | None:
    """Return when a bubble was made. `clientStartTime` counts from the editor's start."""
    sent = at(bubble.timing_info, "clientRpcSendTime")
    return times.timestamp(bubble.created_at or (sent if isinstance(sent, int | float) else None))


def times_of(placed: list[Placed]) -> list[str | None]:
    """Return each bubble's time. Early versions date only a turn's answer, which dates the rest."""
    found: list[str | None] = []
    later = None
    for _, bubble, _ in reversed(placed):
        found.append(later := time_of(bubble) or later)
        if bubble.type == PERSON:
            later = None
    return found[::-1]


def in_order(composer: Composer, bubbles: dict[str, Bubble]) -> list[Placed]:
    """Return the listed bubbles, with the others fitted in by their times.

    An unlisted one is an older copy of a listed one, or was undone, or is yet to be listed.
    """
    names = [item.bubble_id for item in composer.listed or () if item]
    if composer.conversation and not names:
        names = [at(item, "bubbleId") or str(n) for n, item in enumerate(composer.conversation)]
    listed = {name: bubbles[name] for name in names if isinstance(name, str) and name in bubbles}
    ages = {name: time_of(bubble) or _UNKNOWN_TIME for name, bubble in bubbles.items()}
    shown = set(map(_content, listed.values()))
    copies: defaultdict[object, deque[str]] = defaultdict(deque)
    strays: deque[str] = deque()
    for name in sorted(ages, key=ages.__getitem__):
        content = _content(bubbles[name])
        (copies[content] if content in shown else strays).append(name)

    placed: list[Placed] = []
    for name, bubble in listed.items():
        while strays and ages[strays[0]] < (time_of(bubble) or ""):
            stray = strays.popleft()
            placed.append(Placed(stray, bubbles[stray], not bubbles[stray].error_details))
        alike = copies[_content(bubble)]
        # The archive may hold it under the id of its first copy.
        is_copied = any(other not in listed for other in alike) or name not in alike
        first = alike[0] if is_copied else name
        alike.remove(first)
        placed.append(Placed(first, bubble, False))
    for name in strays:
        placed.append(Placed(name, bubbles[name], bool(listed) and ages[name] == _UNKNOWN_TIME))
    return placed


def _content(bubble: Bubble) -> object:
    """Return what a bubble has in common with its copies alone."""
    use = bubble.tool_use
    call = use and (use.tool_call_id, use.name, use.raw_args or use.params)
    others = bubble.thinking, bubble.all_thinking_blocks, bubble.error_details
    is_empty = not (bubble.text or call or any(others))
    return repr((bubble.type, bubble.text, call, others)) if not is_empty else id(bubble)
