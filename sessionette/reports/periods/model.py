"""What a report holds. Its JSON is these fields, with every text whole."""

from msgspec import Struct


class Quote(Struct):
    """The text of an entry, with its place."""

    session_id: str
    seq: int
    text: str


class Request(Struct):
    """What a person asked for, and the agent's last reply before the next request."""

    prompt: Quote
    reply: Quote | None = None
    is_earlier: bool = False  # asked before the period, and worked on in it


class Unfinished(Struct):
    """Something that was still open in a session when the period ended."""

    kind: str
    session_id: str
    seq: int
    text: str = ""


class SessionWork(Struct):
    """The part of a session, with its subagents, that falls in the period."""

    session_id: str
    title: str | None
    source: str
    started_at: str
    ended_at: str
    cost_usd: float | None = 0.0
    token_note: str | None = None  # how its tokens, or a subagent's, fall short
    is_unmetered: bool = False  # it has no cost because no tokens were recorded
    subagents: int = 0
    is_orphaned: bool = False  # only subagents, of a session that the archive lacks
    requests: list[Request] = []
    last_reply: Quote | None = None
    files_changed: int = 0
    pull_requests: list[int] = []  # those that it opened or wrote for
    unfinished: list[Unfinished] = []


class Commit(Struct):
    """A commit, with the call that made it or, if no agent did, one that wrote lines of it."""

    hash: str | None
    subject: str
    timestamp: str
    session_id: str
    seq: int
    is_linked: bool = False
    session_ids: list[str] = []  # all that made it or wrote lines of it


class PullRequest(Struct):
    """A pull request that was opened, added to or squashed in the period."""

    number: int
    title: str
    timestamp: str
    session_id: str
    seq: int
    url: str | None = None  # known if a session opened it in the period
    merged_as: str | None = None  # the hash of its squash
    commits: list[Commit] = []


class Project(Struct):
    """The work in one workspace. `commits` has those that are in none of its pull requests."""

    workspace: str | None
    cost_usd: float | None = 0.0
    sessions: list[SessionWork] = []
    pull_requests: list[PullRequest] = []
    commits: list[Commit] = []


class Report(Struct):
    """The work of a period, with the costliest project first."""

    period: str
    filters: dict[str, str]
    cost_usd: float | None
    cost_is_lower_bound: bool
    cost_note: str
    projects: list[Project]
