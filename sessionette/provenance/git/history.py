"""The commits on all branches of a repository, and the pull request that each came in."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from sessionette.provenance.git.repository import Repository
from sessionette_ingest import times

# Other refs hold stashes, notes and tools' own snapshots.
_REFS = ("refs/heads", "refs/remotes", "refs/tags", "refs/pull", "refs/merge-requests")
_PULL_REQUEST_REF = re.compile(r"/(?:pr|pull|merge-requests)/(\d{1,9})(?:/head)?$")
# As GitHub, Gitea, Azure, Bitbucket and GitLab word a merge or a squash.
_PULL_REQUEST_SUBJECT = re.compile(
    r"^Merge pull request #(\d{1,9})\b|^Merged PR (\d{1,9}):|\((?:pull request )?[#!](\d{1,9})\)$"
)
_MERGE_REQUEST_BODY = re.compile(r"^See merge request \S*!(\d{1,9})$", re.MULTILINE)
_LAST_SECOND = 253_402_300_799  # of the year 9999


@dataclass(slots=True)
class Commit:
    """A commit, with its times in the archive's form."""

    hash: str
    parents: list[str]
    authored_at: str
    committed_at: str
    subject: str
    body: str

    @property
    def named_pull_request(self) -> int | None:
        """The pull request that its message says it merges or squashes."""
        named = _PULL_REQUEST_SUBJECT.search(self.subject) or _MERGE_REQUEST_BODY.search(self.body)
        return int(named[named.lastindex or 0]) if named else None


def tips(repository: Repository) -> dict[str, str]:
    """Return what each branch, tag and worktree points at, by name."""
    refs = repository.text("for-each-ref", "--format=%(refname) %(objectname)", *_REFS)
    found = dict(line.split() for line in refs.splitlines() if "/merge " not in line)
    worktrees = repository.text("worktree", "list", "--porcelain")
    heads = re.findall(r"(?m)^HEAD (0*[1-9a-f]\w*)$", worktrees)
    return found | {f"HEAD {number}": head for number, head in enumerate(heads)}


class History:
    """All commits that the tips lead to, each after its parents."""

    def __init__(self, repository: Repository, tips: dict[str, str], head: str | None) -> None:
        self._tips = tips
        self.commits = {commit.hash: commit for commit in _read(repository, tips.values())}
        self.in_head = set(self._ancestry([head or ""], set()))
        self.mainline = list(self._first_parents(head))[::-1]

    def pull_requests(self) -> dict[str, int]:
        """Return the number of the pull request that each commit came in, where git tells."""
        numbers: dict[str, int] = {}
        seen: set[str] = set()
        for commit in self.mainline:
            brought = list(self._ancestry([commit.hash], seen))
            if number := commit.named_pull_request:
                numbers |= dict.fromkeys(brought, number)
        named = ((_PULL_REQUEST_REF.search(name), tip) for name, tip in self._tips.items())
        # A pull request that builds on another was opened after it.
        for number, tip in sorted((int(match[1]), tip) for match, tip in named if match):
            numbers |= dict.fromkeys(self._ancestry([tip], seen), number)
        own = ((commit.hash, commit.named_pull_request) for commit in self.commits.values())
        return numbers | {name: number for name, number in own if number}

    def _ancestry(self, starts: list[str], seen: set[str]) -> Iterator[str]:
        """Yield these commits and their ancestors, but for those in `seen`, and add them to it."""
        while starts:
            if (name := starts.pop()) not in seen and name in self.commits:
                seen.add(name)
                starts += self.commits[name].parents
                yield name

    def _first_parents(self, name: str | None) -> Iterator[Commit]:
        while commit := self.commits.get(name or ""):
            yield commit
            name = next(iter(commit.parents), None)


def _read(repository: Repository, tips: Iterable[str]) -> Iterator[Commit]:
    command = ("rev-list", "--stdin", "--topo-order", "--reverse")
    layout = "--format=%x00%H%x00%P%x00%at%x00%ct%x00%s%x00%b%x00"
    printed = b"".join(repository.stream(*command, layout, given=set(tips)))
    fields = printed.decode(errors="replace").split("\0")
    for start in range(1, len(fields), 7):
        name, parents, authored, committed, subject, body = fields[start : start + 6]
        yield Commit(name, parents.split(), _time(authored), _time(committed), subject, body)


def _time(seconds: str) -> str:
    return times.stored(datetime.fromtimestamp(min(int(seconds or 0), _LAST_SECOND), UTC))
