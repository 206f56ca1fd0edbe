"""Builds the demo's archive, with the transcripts and git repositories behind it."""

from pathlib import Path

from sessionette import dates
from sessionette.config import Config
from sessionette.demo import generate_with_repositories, side_stores
from sessionette.provenance import linking
from sessionette.sync import feeds, ingesting
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import facts


def build(archive: Path, home: Path) -> list[Path]:
    """Invent a history up to today under `home`, and read it into a new archive.

    Return its repositories. The archive follows no store, so that nothing real gets into it.
    """
    now = dates.local_now()
    repositories = generate_with_repositories(home, end=now)
    side_stores.write(home, now)
    with archives.open_to_write(archive) as connection:
        config = Config()
        with ingesting.writer(archive, connection, config) as ingester:
            ingester.read(feeds.survey(connection, [str(home)], config))
        facts.put(connection, "demo", "yes")
    if repositories:
        linking.link(archive, linking.named(repositories))
    return repositories
