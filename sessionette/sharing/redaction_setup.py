"""Sets up a redaction from the settings, importing the `share` extra only when it is used."""

import sqlite3
from collections.abc import Sequence
from typing import TYPE_CHECKING

from sessionette import extras
from sessionette.config import Config

if TYPE_CHECKING:
    from sessionette.sharing.redaction.archives import Redaction


def prepare_redaction(
    connection: sqlite3.Connection,
    config: Config,
    identities: bool = True,
    patterns: Sequence[str] = (),
    allowed: Sequence[str] = (),
) -> "Redaction":
    """Scan the archive, and return a `Redaction` for it.

    `patterns` and `allowed` are added to those in the settings.
    """
    extras.require("share")
    from sessionette.sharing.redaction.archives import Redaction
    from sessionette.sharing.redaction.detecting import Policy

    own = config.redaction
    return Redaction(
        connection, Policy(identities, [*own.patterns, *patterns], [*own.allow, *allowed])
    )
