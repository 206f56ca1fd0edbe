"""Lists the credentials that an archive holds."""

import sqlite3
from typing import TYPE_CHECKING

from msgspec.structs import replace

from sessionette.config import Config
from sessionette.db import sql
from sessionette.sharing.redaction_setup import prepare_redaction
from sessionette_ingest.archive import replay

if TYPE_CHECKING:
    from sessionette.sharing.redaction.report import RedactionReport


def credentials(
    connection: sqlite3.Connection, config: Config
) -> tuple["RedactionReport", dict[str, str | None]]:
    """Return a report of the archive's credentials, and each session's redacted title."""
    only_credentials = replace(config, redaction=replace(config.redaction, patterns=[]))
    with sql.snapshot(connection):
        found = prepare_redaction(connection, only_credentials, identities=False)
        titles = dict(connection.execute("select id, title from sessions"))
        for session_id in replay.session_ids(connection):
            replayed = replay.read(connection, session_id)
            entries = replayed.session.entries
            replayed.session.entries = [e for e in entries if e.key not in replayed.owners]
            found.apply(replayed)
    return found.report, {name: title and found.name(title) for name, title in titles.items()}
