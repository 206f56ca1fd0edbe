"""Takes another archive's commits and credits into this one. Every value is checked."""

import sqlite3
from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import astuple

from sessionette_ingest import times
from sessionette_ingest.archive import stored_text
from sessionette_ingest.archive.binding import AMONG, among, json_list
from sessionette_ingest.archive.derived.commit_links import roll_up

_Count = Annotated[int, Meta(ge=0, lt=2**31)]
_Hash = Annotated[str, Meta(pattern=r"\A([0-9a-f]{40}|[0-9a-f]{64})\Z")]
_INFERRED = "reformatted"
_RowT = TypeVar("_RowT", bound=Struct)


class _Commit(Struct):
    """The columns of `commits` that come from git."""

    hash: _Hash
    repository: str
    subject: str
    authored_at: str
    committed_at: str
    lines_added: _Count | None
    lines_removed: _Count | None
    pull_request: Annotated[int, Meta(ge=0)] | None
    in_head: bool

    def __post_init__(self) -> None:
        self.repository, self.subject = map(stored_text.clean, (self.repository, self.subject))
        authored, committed = map(times.timestamp, (self.authored_at, self.committed_at))
        if not (authored and committed):
            raise ValueError("a commit has no date")
        self.authored_at, self.committed_at = authored, committed


class _Credit(Struct):
    """A row of `_credits`."""

    hash: _Hash
    path: str
    key: int
    evidence: Literal["stated", "message", "content", "reformatted"]
    numbers: str


class _Survivors(Struct):
    """A row of `_survivors`."""

    hash: _Hash
    path: str
    key: int
    path_at_head: str
    lines: _Count


_ADD_COMMIT = f"""
    insert into commits ({", ".join(_Commit.__struct_fields__)})
    values (?, ?, ?, ?, ?, ?, ?, ?, false) on conflict do update
    set lines_added = coalesce(lines_added, excluded.lines_added),
        lines_removed = coalesce(lines_removed, excluded.lines_removed),
        pull_request = coalesce(pull_request, excluded.pull_request)
"""
_IN_REPOSITORY = "hash in (select hash from commits where repository = ?)"


def carry(
    theirs: sqlite3.Connection, ours: sqlite3.Connection, session_ids: Collection[str], host: str
) -> int:
    """Add the repositories that these merged sessions have credit in, and count the new commits.

    A repository comes with all of its commits, or the agents' share of it would be overstated.
    """
    credited = f"select key from _credits join tool_calls using (key) where session_id {AMONG}"
    offered = {key for (key,) in theirs.execute(credited, [json_list(session_ids)])}
    # A forgotten call is not here.
    keys = {key for key in offered if _exists(ours, "tool_calls where key = ?", key)}
    names = theirs.execute(
        f"select distinct repository from commits join _credits using (hash) where key {AMONG} "
        "order by 1",
        [json_list(keys)],
    )
    before = _count(ours)
    for (name,) in names.fetchall():
        _carry_repository(theirs, ours, name, keys, host)
    return _count(ours) - before


def _carry_repository(
    theirs: sqlite3.Connection, ours: sqlite3.Connection, name: str, keys: set[int], host: str
) -> None:
    commits = list(_read(theirs, "commits", _Commit, name))
    own_name = _name_here(ours, commits, host)
    is_linked_here = _exists(ours, "_clones where repository = ?", own_name)
    their_head = max((commit.committed_at for commit in commits if commit.in_head), default="")
    is_behind = _exists(
        ours, "commits where repository = ? and in_head and committed_at > ?", own_name, their_head
    )
    ours.executemany(_ADD_COMMIT, ((c.hash, own_name, *astuple(c)[2:-1]) for c in commits))
    credits = (credit for credit in _read(theirs, "_credits", _Credit, name) if credit.key in keys)
    added = {(c.hash, c.path, c.key) for c in credits if _add_credit(ours, c)}
    if is_linked_here and added:
        # The next `link` has the last word, and counts what survives in the clone that is here.
        ours.execute(
            "update _clones set stale_since = '', head = null where repository = ?", [own_name]
        )
    elif not is_linked_here:
        if not is_behind:
            ours.execute(
                f"update commits set in_head = hash {among('?1')} where repository = ?2",
                [json_list(commit.hash for commit in commits if commit.in_head), own_name],
            )
        held = (c for c in _read(theirs, "_credits", _Credit, name) if _has_credit(ours, c))
        counted = added if is_behind else {(c.hash, c.path, c.key) for c in held}
        _replace_survivors(ours, counted, _read(theirs, "_survivors", _Survivors, name))
    roll_up(ours, (commit.hash for commit in commits))


def _name_here(ours: sqlite3.Connection, commits: Sequence[_Commit], host: str) -> str:
    """Return the name of any repository here that shares a commit, or else an unused one."""
    shared = f"select repository from commits where hash {AMONG} limit 1"
    if known := ours.execute(shared, [json_list(commit.hash for commit in commits)]).fetchone():
        return str(known[0])
    used = ours.execute("select repository from commits union select repository from _clones")
    taken, name = {name for (name,) in used}, commits[0].repository
    while name in taken:
        name = f"{stored_text.label(host)}/{name}"
    return name


def _add_credit(ours: sqlite3.Connection, credit: _Credit) -> bool:
    """Store a credit, unless any of its lines has an author already. Tell whether it was new.

    An author who was only inferred from a reformatted line gives way to one who wrote it.
    """
    numbers = msgspec.json.decode(credit.numbers, type=set[_Count])
    in_file = "select key, evidence, numbers from _credits where (hash, path) = (?, ?)"
    rivals = [
        (key, evidence, lines - numbers)
        for key, evidence, stored in ours.execute(in_file, (credit.hash, credit.path))
        if (lines := msgspec.json.decode(stored, type=set[int])) & numbers
    ]
    outranks = credit.evidence != _INFERRED and all(rival[1] == _INFERRED for rival in rivals)
    if (rivals and not outranks) or _has_credit(ours, credit):
        return False
    for key, evidence, lines in [*rivals, (credit.key, credit.evidence, numbers)]:
        row = credit.hash, credit.path, key, evidence
        ours.execute("delete from _credits where (hash, path, key, evidence) = (?, ?, ?, ?)", row)
        if lines or evidence != _INFERRED:
            ours.execute(
                "insert into _credits values (?, ?, ?, ?, ?)", (*row, json_list(sorted(lines)))
            )
    return True


def _has_credit(ours: sqlite3.Connection, credit: _Credit) -> bool:
    return _exists(
        ours, "_credits where (hash, path, key, evidence) = (?, ?, ?, ?)", *astuple(credit)[:-1]
    )


def _replace_survivors(
    ours: sqlite3.Connection, credits: set[tuple[str, str, int]], theirs: Iterator[_Survivors]
) -> None:
    ours.executemany("delete from _survivors where (hash, path, key) = (?, ?, ?)", credits)
    ours.executemany(
        "insert into _survivors values (?, ?, ?, ?, ?)",
        (astuple(row) for row in theirs if (row.hash, row.path, row.key) in credits),
    )


def _read(
    theirs: sqlite3.Connection, table: str, shape: type[_RowT], repository: str
) -> Iterator[_RowT]:
    """Yield a table's rows for one repository. Raise ValueError for any that is malformed."""
    names = shape.__struct_fields__
    query = f"select {', '.join(names)} from {table} where {_IN_REPOSITORY}"
    for row in theirs.execute(query, [repository]):
        try:
            yield msgspec.convert(dict(zip(names, row, strict=True)), shape, strict=False)
        except ValueError as error:
            raise ValueError(f"a row of {table} is damaged ({error})") from error


def _exists(ours: sqlite3.Connection, rows: str, *parameters: object) -> bool:
    return ours.execute(f"select 1 from {rows} limit 1", parameters).fetchone() is not None


def _count(ours: sqlite3.Connection) -> int:
    return int(ours.execute("select count(*) from commits").fetchone()[0])
