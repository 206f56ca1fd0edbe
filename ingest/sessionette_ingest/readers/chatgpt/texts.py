"""The words in each type of content."""

import re
from typing import Any

from sessionette_ingest.readers.building import argument, with_images
from sessionette_ingest.readers.chatgpt.shapes import Metadata

# By type of content, the fields that hold its words.
_FIELDS = {
    "text": "",
    "multimodal_text": "",
    "code": "text",
    "execution_output": "text",
    "thoughts": "",
    "reasoning_recap": "",  # says only how long the model thought
    "system_error": "name text",
    "tether_quote": "title url text",
    "tether_browsing_display": "result summary",
    "tether_browsing_code": "text",
    "sonic_webpage": "title url text",
    "user_editable_context": "user_profile user_instructions",
    "model_editable_context": "model_set_context",
}
_ANY_TYPE = "title url text result content"
# The page draws these as citations and cards, and the others around the words that are cited.
_MARKER = re.compile("\ue200[^\ue200\ue201]*\ue201|[\ue203\ue204]")
_ENTITY = re.compile(r'\ue200entity\ue202\["[^"]*",\s*"([^"]*)"')


def is_known(content_type: str) -> bool:
    return content_type in _FIELDS


def of_content(content: dict[str, Any]) -> str:
    """Return a message's words, with a line for each image."""
    fields = _FIELDS.get(argument(content, "content_type") or "", _ANY_TYPE).split()
    parts = _listed(content.get("parts"))
    texts = [argument(content, name) for name in fields]
    texts += (part if isinstance(part, str) else argument(part, "text") for part in parts)
    for thought in _listed(content.get("thoughts")):
        texts += [argument(thought, "summary"), argument(thought, "content")]
    images = sum(argument(part, "content_type") == "image_asset_pointer" for part in parts)
    return with_images("\n".join(filter(None, texts)), images)


def with_citations(text: str, metadata: Metadata) -> str:
    """Put in place of each marker the link or the name that it stands for."""
    links = {
        argument(reference, "matched_text"): argument(reference, "alt")
        for reference in metadata.content_references or ()
    }

    def words(marker: re.Match[str]) -> str:
        entity = _ENTITY.match(marker[0])
        return links.get(marker[0]) or (entity[1] if entity else "")

    return _MARKER.sub(words, text)


def of_search(metadata: Metadata) -> str:
    """Return the title, address and excerpt of each page that a search found."""
    groups = metadata.search_result_groups or ()
    pages = (page for group in groups for page in _listed(group.get("entries")))
    texts = (argument(page, name) for page in pages for name in ("title", "url", "snippet"))
    return "\n".join(filter(None, texts))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
