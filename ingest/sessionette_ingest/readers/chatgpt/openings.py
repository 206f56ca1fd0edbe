"""Tells the conversations of a ChatGPT export by how their file opens."""

import re

_NODES = r'"mapping"\s*:\s*\{\s*"[^"]*"\s*:\s*\{\s*"(?:id|message|parent|children)"\s*:'


def holds_conversations(opening: str) -> bool:
    """Tell whether it has a tree of messages, other than as a tool's input in claude.ai's file."""
    nodes = re.search(_NODES, opening) if '"author"' in opening else None
    return nodes is not None and '"chat_messages"' not in opening[: nodes.start()]
