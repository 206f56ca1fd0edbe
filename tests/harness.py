"""Drives Sessionette as a user does, and looks into its archive."""

import json
import re
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

from click.testing import CliRunner

from sessionette import locations
from sessionette.cli import main
from sessionette_ingest.zstandard import zstd

TOKENS = "input_tokens, output_tokens, cache_read_tokens, cache_write_tokens"
CONTENT_TABLES = "sessions messages tool_calls usage artifacts branches turns edits".split()


def is_incidental(table, column, kind):
    """Local to one archive, or about where and when a file was read."""
    return (
        column in ("number", "file_id", "prompt_id")
        or (column, kind) == ("id", "INTEGER")
        or (table, column) == ("sessions", "path")
    )


class Sessionette:
    def __init__(self, home, db=None):
        self.home = home
        self.db = db or locations.default_archive()
        self.projects = home / ".claude" / "projects" / "project"

    def run(self, *args, code=0, input=None):
        result = CliRunner().invoke(
            main, [*map(str, args)], input, {"SESSIONETTE_DB": str(self.db)}, False
        )
        assert code in (None, result.exit_code), result.output
        return result

    def json(self, command, *args):
        return json.loads(self.run(command, "--json", *args).stdout)

    def ingest(self, *args):
        return self.json("ingest", *args)

    def add(self, *transcripts):
        for transcript in transcripts:
            transcript.save(self.home)
        return self.ingest()

    def configure(self, text):
        locations.config_file().parent.mkdir(parents=True, exist_ok=True)
        locations.config_file().write_text(text, "utf-8")

    def rows(self, sql, *parameters):
        with closing(sqlite3.connect(self.db)) as connection, connection:
            return connection.execute(sql, parameters).fetchall()

    def column(self, sql, *parameters):
        return [row[0] for row in self.rows(sql, *parameters)]

    def value(self, sql, *parameters):
        (value,) = self.column(sql, *parameters)
        return value

    def messages(self, columns="kind, text"):
        return self.rows(f"select {columns} from messages order by session_id, seq")

    def calls(self, columns):
        return self.rows(f"select {columns} from tool_calls order by session_id, seq")

    def tokens(self):
        sums = ", ".join(f"coalesce(sum({name}), 0)" for name in TOKENS.split(", "))
        return self.rows(f"select {sums} from usage")[0]

    def content(self):
        """Everything that must not depend on how the files arrived."""
        content = {}
        for table in self.column("select name from sqlite_master where type = 'table'"):
            if table in CONTENT_TABLES:
                columns = self.rows("select name, type from pragma_table_info(?)", table)
                names = [name for name, kind in columns if not is_incidental(table, name, kind)]
                rows = self.rows(f"select {', '.join(names)} from {table}")
                content[table] = sorted(rows, key=repr)
        content["prompts of calls"] = self.rows(
            "select c.key, m.key from tool_calls c "
            "left join messages m on m.id = prompt_id order by 1"
        )
        return content

    def stored_bytes(self):
        """All that is kept in and beside the archive, with compressed files expanded."""
        beside = (
            path
            for top in self.db.parent.glob(f"{self.db.name}*")
            for path in (top, *top.rglob("*"))
        )
        return b"".join(
            zstd.decompress(path.read_bytes()) if path.suffix == ".zst" else path.read_bytes()
            for path in beside
            if path.is_file()
        )

    def assert_totals(self, totals):
        assert self.tokens() == tuple(getattr(totals, name) for name in TOKENS.split(", "))
        assert self.rows(
            "select count(*), sum(relation is 'subagent'), sum(prompt_count), sum(tool_call_count) "
            "from sessions"
        ) == [(totals.sessions, totals.subagent_sessions, totals.prompts, totals.tool_calls)]

    def start(self, *args):
        """As a process of its own."""
        return subprocess.Popen(
            [sys.executable, "-m", "sessionette", *map(str, args)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            encoding="utf-8",
        )

    @contextmanager
    def serving(self, *args, stop_signal=signal.SIGTERM):
        with self.start("serve", "--no-open", "--port", "0", *args) as server:
            try:
                announcement = server.stdout.readline()
                assert announcement, server.stderr.read()
                yield re.search(r"http://\S+(?=/ )", announcement)[0]
            finally:
                server.send_signal(stop_signal)
                self.server_log = server.stderr.read()


def thaw(version, home):
    """The archive that was frozen in that format."""
    script = Path(__file__).with_name("archive") / "frozen" / f"format-{version}.sql"
    archive = Sessionette(home, home / "old.db")
    with closing(sqlite3.connect(archive.db)) as connection:
        connection.executescript(f"pragma synchronous = off; {script.read_bytes().decode()}")
    return archive


def eventually(condition):
    for _ in range(1200):
        if result := condition():
            return result
        time.sleep(0.05)
    raise AssertionError("it never happened")
