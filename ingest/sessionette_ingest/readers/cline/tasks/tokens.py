"""A task's token counts, whose input includes cached tokens in some extensions and versions."""

from sessionette_ingest.readers.cline.tasks.shapes import Tokens

# From this day Roo Code, and Kilo Code after it, included them for Anthropic's protocol too.
_ALWAYS_INCLUDED_SINCE = "2025-10-31"


def counts_of(
    tokens: Tokens, source: str, timestamp: str | None, protocol: str | None = None
) -> dict[str, int]:
    """Return the counts for a `Usage`."""
    stated, read, written = tokens.tokens_in or 0, tokens.cache_reads or 0, tokens.cache_writes or 0
    # Only Anthropic charged for writes, so they tell its protocol where that is not named.
    is_anthropic = protocol == "anthropic" if protocol else written > 0
    is_apart = source == "cline" or (is_anthropic and (timestamp or "") < _ALWAYS_INCLUDED_SINCE)
    return {
        "input_tokens": stated if is_apart or stated < read + written else stated - read - written,
        "output_tokens": tokens.tokens_out or 0,
        "cache_read_tokens": read,
        "cache_write_tokens": written,
    }
