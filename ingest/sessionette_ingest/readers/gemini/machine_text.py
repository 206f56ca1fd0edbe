"""Tells the messages that Gemini CLI wrote itself from those of the person and the model."""

from sessionette_ingest.readers.gemini import parts
from sessionette_ingest.readers.gemini.shapes import Turn

_AS_THE_PERSON = ("System: Please continue", "[System: ", "I ran the following shell command:\n```")
_AS_THE_MODEL = (
    "Got it. Thanks for the ",
    "[The previous response was interrupted",
    "Binary content received.",
)


def is_canned_reply(turn: Turn) -> bool:
    """Tell whether a reply only keeps the roles alternating, as the one after a summary does."""
    is_unanswered = turn.type == "gemini" and not (turn.model or turn.tokens)
    return is_unanswered and parts.text_of(turn.content).startswith(_AS_THE_MODEL)


def is_automatic(sent: str, shown: str, last_sent: str | None) -> bool:
    """Tell whether a user's message is a retry, a nudge or a hook's request to go on.

    Such a message may be displayed as the prompt before it, though other words were sent.
    """
    return sent.startswith(_AS_THE_PERSON) or (shown == last_sent and shown not in ("", sent))
