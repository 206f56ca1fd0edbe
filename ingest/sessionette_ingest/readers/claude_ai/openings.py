"""Tells the files of a claude.ai export by how they open."""

import re

# ChatGPT's file of the same name has a `mapping` instead.
_CONVERSATIONS = re.compile(
    r'\s*(?:\[\s*)?\{(?:(?!"mapping"\s*:).)*?"chat_messages"\s*:\s*\[', re.S
)
_LINK = re.compile(r'"export_url"\s*:|"conversations-\d+\.zip"')


def holds_conversations(opening: str) -> bool:
    return (
        '"chat_messages"' in opening and '"uuid"' in opening and bool(_CONVERSATIONS.match(opening))
    )


def is_manifest(opening: str) -> bool:
    return (
        "claude.ai" in opening and bool(_LINK.search(opening)) and not holds_conversations(opening)
    )
