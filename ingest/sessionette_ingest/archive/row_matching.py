"""Matches one read of a session against the archive by key, and stores only what differs."""

from collections.abc import Iterable, Iterator
from typing import Any

from sessionette_ingest.archive import pruning, row_ownership
from sessionette_ingest.archive.provenance import Origin
from sessionette_ingest.archive.row_ownership import Claim
from sessionette_ingest.archive.rows import PART_SIZE, TABLES, USAGE, Row, SessionRows
from sessionette_ingest.archive.tables import SEQ, Place, Stored, Tables


class SessionMatch:
    """One read of a session, set against the rows that the archive has for it."""

    def __init__(self, tables: Tables, session: SessionRows, origin: Origin, defers: bool) -> None:
        """Load the stored rows. With `defers`, only a more complete row changes one of them."""
        self._tables = tables
        self._session = session
        self._file_id = origin.file_id
        self._is_correction = origin.is_correction
        self._lacks_output = origin.lacks_output
        self._is_original = origin.is_original
        self._defers = defers
        self._own = tables.of_session(session.id)
        self._claims = row_ownership.claims_of(tables, session.id)
        self._unsettled = set(self._claims)
        self.changed_sessions: set[str] = set()
        self.inserted = dict.fromkeys(TABLES, 0)

    def store(self, workspace: str | None) -> None:
        """Insert the new rows, settle who owns the shared ones, and update those that changed.

        Rows that the read no longer has are left alone: the archive may be the only copy.
        """
        self._drop_superseded()
        placed = list(self._places(self._session.rows))
        known = self._own | self._held_elsewhere()
        self._record_claims(placed, known)
        owner = (self._session.id, self._session.source, workspace)
        new: dict[str, list[tuple[Row, Place]]] = {name: [] for name in TABLES}
        for row, place in placed:
            if row.key not in known:
                new[row.table].append((row, place))
        for name, rows in new.items():
            self._tables.insert(TABLES[name], owner, rows)
            self.inserted[name] = len(rows)
        if self._unsettled:
            settled, changed = row_ownership.settle(self._tables, self._unsettled)
            self.changed_sessions |= changed
            known |= settled
        for row, place in placed:
            if stored := known.get(row.key):
                self._update(stored, row, place)

    def _drop_superseded(self) -> None:
        """Delete the stand-ins that this read replaces, unless another session holds them too."""
        for key in self._session.superseded:
            if self._defers and key in self._own and self._own[key].is_whole_entry:
                continue
            claim, stored = self._claims.pop(key, None), self._own.pop(key, None)
            shared = claim and row_ownership.withdraw(self._tables, self._session.id, key)
            if stored and not shared:
                self._tables.delete(stored)

    def _held_elsewhere(self) -> dict[int, Stored]:
        """Return the rows of this read that are stored under another session, by key."""
        not_owned = [row for row in self._session.rows if row.key not in self._own]
        held: dict[int, Stored] = {}
        for table in TABLES.values():
            held |= self._tables.with_keys(
                table, (r.key for r in not_owned if r.table == table.name)
            )
        return held

    def _places(self, rows: list[Row]) -> Iterator[tuple[Row, Place]]:
        """Yield each row with its place in the session.

        Known entries keep their `seq`. New ones take their position, if the order allows.
        """
        seqs = {key: stored.seq for key, stored in self._own.items() if stored.seq is not None}
        seqs |= {key: c.place[SEQ] for key, c in self._claims.items() if len(c.place) > SEQ}
        taken = set(seqs.values())
        base = self._session.part * PART_SIZE
        top = max((seq for seq in taken if base <= seq < base + PART_SIZE), default=base)
        last_known = next((row for row in reversed(rows) if row.key in seqs), None)
        floor = base if last_known else top
        for row in rows:
            if row.position is None:
                yield row, (row.timestamp, row.branch)
                continue
            seq = seqs.get(row.key)
            if seq is None:
                seq = max(base + row.position, floor + 1)
                while seq in taken:
                    seq += 1
                taken.add(seq)
            floor = max(seq, top) if row is last_known else seq
            yield row, (row.timestamp, row.branch, seq, int(row.undone), self._file_id, row.line)

    def _record_claims(self, placed: Iterable[tuple[Row, Place]], known: dict[int, Stored]) -> None:
        """Record the claims to inherited and shared rows, for this session and their owners."""
        ours, theirs = [], []
        for row, place in placed:
            stored = known.get(row.key)
            if contested := stored and stored.session_id != self._session.id:
                theirs.append(Claim(row.key, stored.session_id, row.table, False, stored.place))
            if contested or row.inherited or row.key in self._claims:
                ours.append(Claim(row.key, self._session.id, row.table, row.inherited, place))
        new = [claim for claim in ours if self._claims.get(claim.key) != claim]
        if self._defers:
            new = [claim for claim in new if claim.key not in self._claims]
        row_ownership.record(self._tables, new, replace=True)
        row_ownership.record(
            self._tables, (c for c in theirs if c.key not in self._claims), replace=False
        )
        self._unsettled.update(claim.key for claim in new)

    def _update(self, stored: Stored, row: Row, place: Place) -> None:
        """Bring a stored row's content and place up to date, where this read's version wins."""
        new, old = (row.grade, row.weight), (stored.grade, stored.weight)
        if new == old and row.digest == stored.digest and place == stored.place:
            return
        ours = stored.session_id == self._session.id
        # A row that now belongs to another file does not go back to its old file's kept original.
        has_moved_on = self._is_original and stored.file_id not in (None, self._file_id)
        wins_tie = ours and new == old and not (self._defers or has_moved_on)
        if new > old or (new == old and row.digest != stored.digest):
            has_priority = new > old or wins_tie or self._corrects_shared(stored, row)
            content = self._best_content(stored, row, has_priority)
            if content is not None:
                self._tables.replace_content(stored, row.with_content(content))
                self.changed_sessions.add(stored.session_id)
        if (wins_tie or (ours and new > old)) and place != stored.place:
            self._tables.move(stored, stored.session_id, place)

    def _corrects_shared(self, stored: Stored, row: Row) -> bool:
        """Tell whether a newer reader may correct a row that another session owns.

        It can give the row to a session that it has already read, and that will not be read again.
        """
        if not self._is_correction or self._defers or stored.session_id == self._session.id:
            return False
        if stored.table is USAGE:  # a copy knows less of what a request cost than its original
            return not row.inherited and self._tables.content_of(stored)["agent_cost_usd"] is None
        return row.key in self._own

    def _best_content(self, stored: Stored, row: Row, has_priority: bool) -> tuple[Any, ...] | None:
        """Return what the stored row should hold, or None if it is to stay as it is."""
        if stored.table is USAGE or stored.grade not in pruning.PROTECTED_GRADES:
            return row.content if has_priority else None
        kept = self._tables.content_of(stored)
        offered = dict(zip(stored.table.content, row.content, strict=True))
        if has_priority:
            is_correction = self._is_correction and not self._tables.is_pruned(row.key)
            best = pruning.fuller(kept, stored.grade, offered, is_correction, self._lacks_output)
        else:
            # A fork's copy may have escaped the pruning. Another archive only fills a gap.
            kept_size = pruning.size_of(kept)
            is_fuller = pruning.size_of(offered) > kept_size and not (self._defers and kept_size)
            best = offered if is_fuller else kept
        if best is not (offered if has_priority else kept):
            self._tables.mark_pruned(row.key)
        if best is not kept or row.grade == stored.grade:
            best = pruning.with_details(best, kept, offered)
        return (
            None
            if best is kept or (best == kept and row.grade == stored.grade)
            else tuple(best.values())
        )
