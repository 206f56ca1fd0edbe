"""The lists of skills and MCP tools that Claude Code gives the model."""

from sessionette_ingest.extensions import MCP_TOOLS_HEADING, SKILLS_HEADING
from sessionette_ingest.readers.claude.shapes import Attachment


def text_of(attachment: Attachment) -> str:
    """Return an attachment's list of skills or of MCP tools, or nothing if it is neither."""
    if attachment.type == "skill_listing" and isinstance(attachment.content, str):
        return attachment.content and f"{SKILLS_HEADING}\n{attachment.content}"
    if attachment.type == "deferred_tools_delta" and isinstance(attachment.added_names, list):
        tools = [name for name in map(str, attachment.added_names) if name.startswith("mcp__")]
        return "\n".join([MCP_TOOLS_HEADING, *tools]) if tools else ""
    return ""
