"""How much of each entry an export keeps."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from sessionette.formatting import clipped
from sessionette.transcript.entries import StoredCall, StoredMessage

_COMPACT_THINKING = 300
_COMPACT_TOOL_TEXT = 400


@dataclass(frozen=True)
class Fidelity:
    """What an export keeps. `compact` cuts thinking short, and drops context and tool calls.

    With `tool_results`, a compact export keeps the calls, cut short.
    """

    compact: bool = False
    thinking: bool = True
    tool_results: bool | None = None  # None keeps them unless `compact`

    @property
    def name(self) -> str:
        return "context-safe" if self.compact else "analysis"

    def tool_text(self, text: str) -> str:
        """Return a tool's input or output, cut short if the export is compact."""
        return clipped(text, _COMPACT_TOOL_TEXT) if self.compact else text

    def apply(
        self, entries: Iterable[StoredMessage | StoredCall]
    ) -> Iterator[StoredMessage | StoredCall]:
        """Yield the entries that are kept, shortening them in place."""
        for entry in entries:
            if isinstance(entry, StoredCall):
                if self.compact and not self.tool_results:
                    continue
                is_kept = entry.output and self.tool_results is not False
                entry.output = self.tool_text(entry.output or "") if is_kept else None
            elif entry.kind == "thinking":
                if not self.thinking:
                    continue
                entry.text = clipped(entry.text, _COMPACT_THINKING) if self.compact else entry.text
            elif entry.shown_kind == "context" and self.compact:
                continue
            yield entry
