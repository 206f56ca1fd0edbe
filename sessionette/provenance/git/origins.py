"""Asks `git blame` where each line of a committed file comes from."""

from typing import NamedTuple

from sessionette.provenance.git.repository import Repository, unquoted


class Origin(NamedTuple):
    """The place at which a commit added a line."""

    commit: str
    path: str
    line: int  # from 1


def of_file(repository: Repository, commit: str, path: str, follow_moves: bool) -> list[Origin]:
    """Return the origin of each line. Changes of white space are passed over."""
    # Given a commit, it does not read the working tree, and so runs no filter.
    options = ["--incremental", "-w", "--no-textconv", "--no-ignore-revs-file"]
    # By default, one common line that another file also has would count as copied from it.
    options += ["-M", "-C80"] if follow_moves else []
    origins: dict[int, Origin] = {}
    header: list[str] = []
    for line in repository.stream("blame", *options, commit, "--", path):
        if not header:
            header = line.decode().split()
        elif line.startswith(b"filename "):
            source, (there, here, count) = unquoted(line[9:-1]), map(int, header[1:])
            origins |= {here + n: Origin(header[0], source, there + n) for n in range(count)}
            header = []
    return [origins[number] for number in sorted(origins)]
