"""Separates what a person sent from what OpenClaw wraps it in."""

import re

_FENCED = r"```json\n.*?\n```"
_WRAPPING = re.compile(
    "|".join(
        (
            rf"[^\n]{{1,80}} \(untrusted[^\n)]*\):\n{_FENCED}",
            rf"[^\n]{{1,120}} ⟦openclaw:ctx⟧\n(?:{_FENCED}|.*?(?:\n\n|\Z))",
            r"<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>.*?<<<END_OPENCLAW_INTERNAL_CONTEXT>>>",
            r"(?:[^\n]{1,120}:\n)?<active_memory_plugin>.*?</active_memory_plugin>",
            r"System(?: \(untrusted\))?: \[\d{4}-[^\n]*(?:\nSystem(?: \(untrusted\))?:[^\n]*)*",
            r"\[Chat messages since your last reply.*?\[Current message - respond to this\]",
        )
    ),
    re.DOTALL,
)
# The time, after the channel and the sender if it came from a chat.
_ENVELOPE = re.compile(r"\[[^\]\n]{0,200}\d{4}-\d\d-\d\d[ T]\d\d:\d\d[^\]\n]{0,40}\] ")
_MESSAGE_ID = re.compile(r"\n\[message_id: [^\]\n]+\]\Z")
_TRAILING = re.compile(r"\n(?:Untrusted context \(metadata|Context: ⟦openclaw:ctx⟧).*", re.DOTALL)
_AUTOMATIC = re.compile(
    r"System \(untrusted|\[cron:|\[System Message\]|\[Inter-session message\]|\[OpenClaw heartbeat"
    r"|Read HEARTBEAT\.md|A new session was started via /new|Pre-compaction memory flush"
    r"|OpenClaw runtime context \(internal\)|An async command you ran earlier"
    r"|A scheduled reminder has been triggered|A (?:background|subagent) task \"|\[Queued announce"
    r"|\[Startup context loaded by runtime\]|Continue the OpenClaw runtime event"
)


def split(text: str) -> tuple[str, str]:
    """Return what the person sent, which may be nothing, and the text that was added to it."""
    rest, added = text.strip(), []
    while found := _WRAPPING.match(rest) or _ENVELOPE.match(rest):
        added += [found[0].strip()] if found.re is _WRAPPING else []
        rest = rest[found.end() :].lstrip()
    if not rest or _AUTOMATIC.match(rest):
        return "", text
    if trailing := _TRAILING.search(rest):
        added.append(trailing[0].strip())
        rest = rest[: trailing.start()].rstrip()
    return _MESSAGE_ID.sub("", rest), "\n\n".join(added)
