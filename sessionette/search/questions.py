"""Recognises a query that is a question."""

import re

_QUESTION = re.compile(
    r"\A(?:wh(?:at|y|ich|ere|en|o)|how|did|does|is|was|were)\b.* |[?\uff1f\u061f]\Z", re.IGNORECASE
)
# Words that ask for an answer, and say nothing of its subject.
_PREAMBLE = re.compile(
    r"""\A (?: (?: (?: can | could | would | do ) \s you | i (?: ['’]m | \s am ) \s trying \s to )
               \s (?: please \s )? (?: remind \s me | tell \s me | remember | recall )
             | (?: please \s )? (?: remind | tell ) \s me ) \b""",
    re.IGNORECASE | re.VERBOSE,
)


def is_question(text: str) -> bool:
    return bool(_QUESTION.search(text) or _PREAMBLE.match(text))


def preamble_length(text: str) -> int:
    """Count the opening words that only ask, as in `can you remind me why…`."""
    found = _PREAMBLE.match(text)
    return len(found[0].split()) if found else 0
