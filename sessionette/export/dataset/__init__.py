"""Publishes an archive as its machine's partitions of a Parquet data set that others share."""

from contextlib import closing, nullcontext
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from sessionette.db import sql
from sessionette.export.dataset.destination import Destination
from sessionette.export.dataset.machines import Machine, identify
from sessionette.export.dataset.partitions import Partitions
from sessionette.export.dataset.rows import Rows
from sessionette.export.dataset.tables import TABLES, UNKNOWN_MONTH, Column, Table
from sessionette.sharing import Subset
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import locks

__all__ = ["Destination", "Machine", "Published", "identify", "publish"]


class Published(NamedTuple):
    """How many partitions a run wrote, found as they should be, and deleted."""

    written: int
    unchanged: int
    removed: int


def publish(destination: Destination, machine: Machine, subset: Subset, text: bool) -> Published:
    """Make the machine's partitions hold these sessions and no others."""
    partitions = Partitions(destination, machine.name)
    with (
        locks.held(Path(f"{sql.path_of(subset.connection)}-publish-lock"), None, wait=True),
        closing(archives.create()) if text else nullcontext() as copy,
        destination.explained(),
    ):
        if copy:
            subset.write(copy)
        rows = Rows(subset, copy, machine.token)
        machine.claim(destination)
        try:
            for table in TABLES:
                _stage(table, table.columns(subset.connection), rows, partitions)
            partitions.commit()
        except BaseException:
            partitions.discard()
            raise
        for name in {machine.name, *machine.claimed}:
            partitions.remove_rest((table.name for table in TABLES), name)
        machine.release_other_names(destination)
    return Published(len(partitions.staged), len(partitions.unchanged), len(partitions.removed))


def _stage(table: Table, columns: list[Column], rows: Rows, partitions: Partitions) -> None:
    schema = pa.schema((column.name, column.type) for column in columns)
    month = None
    for month, dated in groupby(rows.of(table, columns), itemgetter(0)):
        partitions.stage(table.name, month, schema, map(itemgetter(1), dated))
    if month is None:  # a query engine refuses a table that has no file
        partitions.stage(table.name, UNKNOWN_MONTH, schema, iter(()))
