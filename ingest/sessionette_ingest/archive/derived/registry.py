"""Lists all derived data. Whatever is here is kept current, checked, reindexed and migrated."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence

from sessionette_ingest.archive import facts
from sessionette_ingest.archive.derived.artifacts import Artifacts
from sessionette_ingest.archive.derived.base import Changes, Derived
from sessionette_ingest.archive.derived.cjk_text import CJK_TEXTS
from sessionette_ingest.archive.derived.commit_links import CommitLinks
from sessionette_ingest.archive.derived.commits_made import CommitsMade
from sessionette_ingest.archive.derived.edits import Edits
from sessionette_ingest.archive.derived.extensions import Extensions
from sessionette_ingest.archive.derived.fulltext import INDEXES
from sessionette_ingest.archive.derived.longest_row import LongestRow
from sessionette_ingest.archive.derived.outcomes import Outcomes
from sessionette_ingest.archive.derived.programs import Programs
from sessionette_ingest.archive.derived.session_metadata import SessionMetadata
from sessionette_ingest.archive.derived.session_totals import SessionTotals
from sessionette_ingest.archive.derived.tallies import TALLIES
from sessionette_ingest.archive.derived.titles import Titles
from sessionette_ingest.archive.derived.turns import Turns
from sessionette_ingest.archive.derived.vocabulary import VOCABULARIES
from sessionette_ingest.archive.derived.waste import Waste
from sessionette_ingest.archive.derived.workspaces import Workspaces

_ARTIFACTS = Artifacts()
# Each may read what those before it write, and nothing that those after it do.
DERIVED: Sequence[Derived] = (
    Programs(),
    Outcomes(),
    SessionTotals(),
    SessionMetadata(),
    Titles(),
    Turns(),
    Waste(),
    Edits(),
    Extensions(),
    CommitsMade(_ARTIFACTS),
    _ARTIFACTS,
    CommitLinks(),
    Workspaces(),
    LongestRow(),
    *TALLIES.values(),
    *CJK_TEXTS,
    *INDEXES.values(),
    *VOCABULARIES.values(),
)


def rebuild_all(
    connection: sqlite3.Connection, advance: Callable[[int], None] = lambda steps: None
) -> None:
    """Derive everything afresh from the stored rows, within the caller's transaction."""
    for derived in DERIVED:
        derived.rebuild(_unobserved(connection))
        advance(1)


def verify_all(connection: sqlite3.Connection, heading: str) -> Iterator[str]:
    """Describe each fault of the derived data under that heading, and change nothing."""
    for derived in DERIVED:
        if derived.heading == heading:
            connection.execute("savepoint verifying")
            yield from derived.verify(_unobserved(connection))
            connection.execute("rollback to verifying")


def _unobserved(connection: sqlite3.Connection) -> Changes:
    """Return a record that informs nobody, since a damaged index could not take the changes."""
    return Changes(connection, facts.renames_in_force(connection), derived=())
