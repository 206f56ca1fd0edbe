"""The text in a list of Gemini API parts. Qwen Code, a fork, stores the same parts."""

import re

import msgspec

from sessionette_ingest.readers.building import argument, block_text
from sessionette_ingest.readers.gemini.shapes import Content, FunctionResponse, Part

_INJECTED = re.compile(
    r"\s*(?:<(session_context|hook_context|system-reminder|qwen:[\w-]+)>.*?(?:</\1>|\Z))", re.DOTALL
)
# Whatever follows is the content of files that the prompt named with `@`.
_ATTACHMENTS = "--- Content from referenced files ---"


def parts_of(content: Content) -> list[Part]:
    """Return content of any form as a list of parts."""
    items = content if isinstance(content, list) else [content] if content else []
    return [Part(text=item) if isinstance(item, str) else item for item in items]


def text_of(content: Content, thought: bool = False) -> str:
    """Return the text of the ordinary parts or, with `thought`, of the thinking.

    A streamed reply can be cut into parts anywhere, so nothing is put between them.
    """
    return "".join(part.text or "" for part in parts_of(content) if bool(part.thought) == thought)


def typed_and_injected(content: Content) -> tuple[str, str]:
    """Return what the person typed, and what the agent added to it."""
    typed, injected = [], []
    for part in parts_of(content):
        text = part.text or ""
        while block := _INJECTED.match(text):
            injected.append(block[0].strip())
            text = text[block.end() :]
        typed.append(text)
    prompt, marker, files = "\n".join(filter(None, typed)).partition(_ATTACHMENTS)
    return prompt.strip(), "\n".join([*injected, marker + files]).strip()


def image_count(content: Content) -> int:
    """Count the images among the parts."""
    media = (part.inline_data or part.file_data for part in parts_of(content))
    return sum(1 for item in media if item and (item.mime_type or "").startswith("image/"))


def responses(content: Content) -> list[FunctionResponse]:
    """Return the tool results among the parts."""
    return [part.function_response for part in parts_of(content) if part.function_response]


def output_of(result: FunctionResponse) -> str:
    """Return a tool result as text, or as JSON if it has an unfamiliar shape."""
    body = result.response
    if not isinstance(body, dict):
        return block_text(body)
    texts = [argument(body, "output"), argument(body, "error"), block_text(body.get("content"))]
    if any(texts) or body.keys() <= {"output", "error"}:
        return "\n".join(filter(None, texts))
    return msgspec.json.encode(body).decode()


def outcome_of(result: FunctionResponse) -> str:
    """Return `error` or `success`, for a result whose record states no status."""
    return "error" if argument(result.response, "error") else "success"
