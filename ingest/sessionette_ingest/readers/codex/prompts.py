"""Tells what a person typed from what Codex put into their turn."""

import re

from sessionette_ingest.readers.building import block_text
from sessionette_ingest.readers.codex.shapes import Item

_INJECTED = re.compile(
    r"\s*(?:# AGENTS\.md instructions|Warning: apply_patch was requested"
    r"|<(?:environment_context|user_instructions|turn_aborted|subagent_notification|skill"
    r"|user_shell_command|user_action|recommended_plugins|goal_context|codex_internal_context)\b)"
)
_IMAGE_WRAPPER = re.compile(r"</?image\b[^>]*>")
_IDE_REQUEST = "## My request for Codex:"
_CWD = re.compile(r"<environment_context>.*?<cwd>(.+?)</cwd>", re.DOTALL)


def split_item(item: Item) -> tuple[str, str]:
    """Return the typed text and the injected text of a user item."""
    blocks = item.content if isinstance(item.content, list) else [item.content]
    labels = dict(enumerate(item.labels.content_item_kinds or ())) if item.labels else {}
    typed: list[str] = []
    injected: list[str] = []
    for number, text in enumerate(map(block_text, blocks)):
        if text.strip() and not _IMAGE_WRAPPER.fullmatch(text):
            label = labels.get(number) or "unknown"
            is_typed = not _INJECTED.match(text) if label == "unknown" else label == "user.text"
            (typed if is_typed else injected).append(text)
    request, ide_context = split_ide_context("\n".join(typed))
    return request, "\n".join(filter(None, [*injected, ide_context]))


def split_ide_context(text: str) -> tuple[str, str]:
    """Return the request, and the open tabs and selections that an IDE put ahead of it."""
    context, _, request = text.rpartition(_IDE_REQUEST)
    return request.strip(), context.strip()


def stated_cwd(injected: str) -> str | None:
    """Return the working folder that an `<environment_context>` block names."""
    match = _CWD.search(injected)
    return match[1] if match else None
