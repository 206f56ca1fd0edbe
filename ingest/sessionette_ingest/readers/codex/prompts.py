"""Tells what a person typed from what Codex put into their turn."""

import re
from typing import Any

from sessionette_ingest.readers.building import argument, block_text
from sessionette_ingest.readers.codex.shapes import Event, Item

_INJECTED = re.compile(
    r"\s*(?:# AGENTS\.md instructions|Warning: apply_patch was requested"
    r"|<(?:environment_context|user_instructions|turn_aborted|subagent_notification|skill"
    r"|user_shell_command|user_action|recommended_plugins|goal_context|codex_internal_context)\b)"
)
_IMAGE_WRAPPER = re.compile(r"</?image\b[^>]*>")
_IDE_REQUEST = "## My request for Codex:"
_APP_REQUEST = "\n## My request:"
# The app heads each kind of attachment like this. A person's own Markdown seldom does.
_ATTACHMENTS = re.compile(r"# .*:\r?\n|<[a-z][\w-]*[ >]")
_WRAPPER = re.compile(
    r"(?:\s*<(system[_-]instruction|heartbeat|codex_delegation|hook_prompt|subagent_notification"
    r"|turn_aborted|user_action|environment_context)\b.*?</\1>)+",
    re.DOTALL,
)
_IMAGE_TYPES = ("input_image", "image", "local_image")
_CWD = re.compile(r"<environment_context>.*?<cwd>(.+?)</cwd>", re.DOTALL)


def split_item(item: Item) -> tuple[str, str]:
    """Return the typed text and the injected text of a user item."""
    blocks = item.content if isinstance(item.content, list) else [item.content]
    labels = dict(enumerate(item.labels.content_item_kinds or ())) if item.labels else {}
    typed: list[str] = []
    injected: list[str] = []
    for number, text in enumerate(map(_text, blocks)):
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


def split_preamble(text: str) -> tuple[str, str]:
    """Return the request, and the attachments or instructions that an app put ahead of it."""
    wrapper = _WRAPPER.match(text)
    start = wrapper.end() if wrapper else 0
    if _ATTACHMENTS.match(text[start:].lstrip()) and (at := text.rfind(_APP_REQUEST, start)) > 0:
        return text[at + len(_APP_REQUEST) :].strip(), text[:at].strip()
    return text[start:].strip(), text[:start]


def is_wrapper(text: str) -> bool:
    """Tell whether a program wrote all of the text."""
    return _WRAPPER.fullmatch(text) is not None


def of_event(event: Event) -> tuple[str, int]:
    """Return the text of a prompt's event, and how many images came with it."""
    attached = sum(
        len(paths) for paths in (event.images, event.local_images) if isinstance(paths, list)
    )
    blocks = event.content if isinstance(event.content, list) else [event.content or event.message]
    return "\n".join(filter(None, map(_text, blocks))), attached + count_images(event.content)


def count_images(content: Any) -> int:
    """Count the images among content blocks."""
    return sum(map(is_image, content)) if isinstance(content, list) else 0


def is_image(block: Any) -> bool:
    """Tell whether a content block is an image."""
    return argument(block, "type") in _IMAGE_TYPES


def _text(block: Any) -> str:
    return "" if is_image(block) else block_text(block)


def stated_cwd(injected: str) -> str | None:
    """Return the working folder that an `<environment_context>` block names."""
    match = _CWD.search(injected)
    return match[1] if match else None
