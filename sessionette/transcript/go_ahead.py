"""Tells a prompt that only answers the agent from one that asks for something."""

import re

_WORDS = frozenset(
    """y yes yeah yep no ok okay sure please pls thank thanks you sounds looks good great lgtm just
    now then and to let's lets go ahead on for continue proceed resume keep going until done do
    implement it this that them all both the plan try again next exit quit""".split()
)
_LONGEST = 80


def is_go_ahead(prompt: str) -> bool:
    """Tell whether a prompt is as bare as `yes` or `continue`, and needs the one before it."""
    if len(prompt) > _LONGEST:
        return False
    return _WORDS.issuperset(re.findall(r"\w+(?:'\w+)?", prompt.lower().replace("’", "'")))
