"""Small transcripts, written record by record in each agent's own format."""

from transcripts.base import START, Transcript, uuid, uuid7
from transcripts.claude import Claude
from transcripts.codex import Codex
from transcripts.copilot import Copilot
from transcripts.cursor import Cursor
from transcripts.dsh import Dsh
from transcripts.gemini import Gemini
from transcripts.opencode import OpenCode
from transcripts.pi import Pi
from transcripts.qwen import Qwen

__all__ = [
    "START",
    "Claude",
    "Codex",
    "Copilot",
    "Cursor",
    "Dsh",
    "Gemini",
    "OpenCode",
    "Pi",
    "Qwen",
    "Transcript",
    "uuid",
    "uuid7",
]
