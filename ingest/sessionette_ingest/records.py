"""What readers yield and the archive stores: the whole interface between the two.

A `key` names the same thing in every file that holds it, for ever: it is how appends, rewrites,
moves and forks are recognised. Build it from an id that the agent minted unique. Where the agent
only numbers its ids (`call_0`), qualify it with one that is unique, such as the turn's.
"""

from enum import IntEnum
from typing import Any, Literal

from msgspec import Struct

Kind = Literal[
    "prompt", "reply", "thinking", "task", "summary", "context", "note", "error", "feedback"
]
Role = Literal["user", "assistant", "system"]
Category = Literal["shell", "read", "edit", "search", "web", "agent", "mcp", "other"]
Status = Literal["ok", "error", "denied", "unknown"]
Relation = Literal["subagent", "work_item", "fork", "resume"]
# These are parts of their parent: found, excluded and forgotten with it.
ATTACHED = ("subagent", "work_item")
TOKEN_COLUMNS = ("input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens")
SUMMED = "summed"  # the `tier` of a row of usage that adds up several requests
# Agents whose stores were once read as those of the agent that they are built on. Their rows keep
# the keys of that time, so nothing is stored twice, and what was forgotten stays so.
BUILT_ON = {"kilo": "opencode", "openclaw": "pi"}
# Pairs of an agent and another that its files can pass for, outside their store.
PASSES_FOR = {*BUILT_ON.items(), ("kilo", "roo"), ("kilo", "cline"), ("roo", "cline")}
FileAction = Literal["read", "add", "edit", "write", "delete"]


class Completeness(IntEnum):
    """How complete a record is. A stored row never gives way to one of a lower grade."""

    STAND_IN = 0  # a trace of something whose real record is elsewhere, or still to come
    UNFINISHED = 10  # a call without its result
    PREVIEW = 20  # another file knows more of it, such as the full output of a call
    WHOLE = 30

    @classmethod
    def redacted(cls, grade: int) -> int:
        """Return the grade of a redacted copy: just below the original's, even if made again."""
        return grade - 1 if grade in list(cls) else grade


class StoredKey(str):
    """A key or alias that comes from an archive, and so is the decimal form of its hash."""


class Item(Struct, kw_only=True):
    """What messages, tool calls and model requests have in common."""

    key: str
    timestamp: str | None = None
    branch: str | None = None
    grade: int = Completeness.WHOLE
    inherited: bool = False  # known to be a copy of another session's history


class Entry(Item, kw_only=True):
    """An item with a place in the transcript."""

    position: int = 0  # rises through the file, and stays the same when the file grows
    line: int | None = None
    undone: bool = False


class Message(Entry, kw_only=True):
    kind: Kind
    role: Role
    text: str
    model: str | None = None


class ToolCall(Entry, kw_only=True):
    tool: str
    category: Category = "other"
    call_id: str | None = None
    input: Any = None
    command: str | None = None
    files: dict[str, FileAction] = {}
    output: str | None = None
    status: Status = "unknown"
    exit_code: int | None = None
    duration_ms: int | None = None
    patch: dict[str, str] = {}  # by path, the hunks of the unified diff that the agent reports
    workdir: str | None = None  # where a command began, unless `input` names a folder


class Limit(Struct, frozen=True):
    """How much of one of a plan's allowances has been used."""

    name: str
    window_minutes: int
    used_percent: float
    resets_at: int | None = None  # in Unix time


class Usage(Item, kw_only=True):
    """One model request. `input_tokens` is uncached; `output_tokens` includes reasoning."""

    model: str | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    cache_write_1h_tokens: int = 0
    tier: str | None = None  # a service that costs more or less than the standard, such as `fast`
    agent_cost_usd: float | None = None  # what the agent says that it cost
    limits: list[Limit] = []  # as they stood after it


class Session(Struct, kw_only=True):
    """One file's account of one conversation or subagent run."""

    id: str
    source: str | None = None  # only in an archive's export, which holds other readers' sessions
    keys_of: str | None = None  # the source that its keys are unique in, if agents share a format
    cwd: str | None = None
    parent_id: str | None = None
    relation: Relation | None = None
    agent_type: str | None = None
    resume: list[str] = []  # the command that reopens it, as arguments
    part: int = 0  # where one session spans files, a later file has a higher part
    prompts_only: bool = False  # from a recall list; all of it gives way to a transcript
    entries: list[Message | ToolCall] = []
    usage: list[Usage] = []
    superseded: list[str] = []  # keys of stand-ins whose real record has come
    aliases: list[str] = []  # other names that annotations use for it, oldest first


class Annotation(Struct, frozen=True):
    """A fact about a session, kept whether or not that session has arrived.

    Where several give a subject the same `name`, the highest `rank` wins. A later annotation
    replaces an earlier one with the same subject, name and `origin`. The archive understands:

    - `title`, `summary`, `agent_type`: the columns of those names.
    - `token_note`: one sentence on how its tokens fall short. An empty one takes it back.
    - `resumes`: the id of the session that this one continues.
    - `parent_call`: the `call_id` of the parent's call that started this subagent.
    - `parent_position`: where in its parent a fork that copies nothing branches off.
    - `terminal`, `linked`: a terminal that ran it, and a session of the same chain. All count.
    - `note:<name>`: one of the session's `notes`. `note:phase` is also its `phase`.
    - `work_item`: the id of a work item, whose notes the session shows as its own.
    - `formerly`: an id that the session had before it was retracted. All count.
    - `repeats`, `repeated_in`: the two ends of a `Retraction` of `only_repeats`.
    - `rewind`: entries of parts before `rank` were undone, from position `value` on.
    """

    subject: str  # a session id, or one of a session's aliases
    name: str
    value: str
    origin: str = ""
    rank: int = 0
    quotes: str | None = None  # the key of the entry it is taken from; they are forgotten together


class TitleRank(IntEnum):
    """Ranks for `title` annotations. Without any, the first prompt is the title."""

    SUMMARY = 10
    GENERATED = 20
    NAMED = 30
    RENAMED = 40


class Retraction(Struct, frozen=True):
    """Takes back a session that an earlier version of a reader made of this file by mistake."""

    session_id: str
    successor: str | None = None  # the id that it has now, to which its old links then lead
    # It is no mistake, but a lesser record of the successor in another store. Whenever it arrives,
    # it loses only the turns that the successor also has.
    only_repeats: bool = False


Record = Session | Annotation | Retraction
