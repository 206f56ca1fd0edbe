"""Sessionette beside agentsview and claude-session-search, in alternating runs."""

import shutil
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import commands
import search_words
import tools
from bench import Bench, megabytes_of, value
from commands import CommandError, Run
from figures import MEGABYTE, note, row, show
from histories import PROJECTS
from offline import without_network
from tools import PEERS, SESSIONETTE, Tool

ROLLOUTS = Path(".codex", "sessions")
SHORT_COMMAND_REPEATS = 3
SETTLING_SECONDS = 5
# The tools differ on empty sessions, and on whether a subagent is one.
LEAST_SHARE_OF_SESSIONS = 0.7
TOP_LEVEL_SESSIONS = "select count(*) from sessions where relation is not 'subagent'"
UNITS = {
    "First ingest": "s",
    "Ingest speed": "MB/s",
    "Largest process": "MB",
    "Size on disk": "% of the input",
    "Ingest with nothing changed": "ms",
    "A whole search command": "ms",
    "--help": "ms",
}


class Contestant:
    """One installed tool, with its own scratch home and the figures measured for it."""

    def __init__(self, tool: Tool, bench: Bench, scratch: Path) -> None:
        self.tool, self.bench, self.home = tool, bench, scratch / tool.name
        self.script = tool.install(bench.peers_folder, bench.original_environment)
        self.figures: dict[str, list[float]] = defaultdict(list)
        self.sessions = self.messages = 0
        self.stores = {PROJECTS: bench.projects}
        rollouts = bench.projects.parent.parent / ROLLOUTS
        if tool.reads_codex and bench.projects.match(str(PROJECTS)) and rollouts.is_dir():
            self.stores[ROLLOUTS] = rollouts
        self.megabytes = sum(map(megabytes_of, self.stores.values()))
        self.why_no_search = "" if tool.search else "It searches only through its server."

    def first_ingest(self) -> None:
        """Measure an ingest into an emptied home."""
        shutil.rmtree(self.home, ignore_errors=True)
        for place, store in self.stores.items():
            (self.home / place).parent.mkdir(parents=True)
            (self.home / place).symlink_to(store)
        run, megabytes = self._run(*self.tool.ingest), self.megabytes
        size = sum(path.stat().st_size for path in tools.written_files(self.home)) / MEGABYTE
        self.sessions, self.messages = tools.ingested(self.home)
        self.figures["First ingest"].append(run.seconds)
        self.figures["Ingest speed"].append(megabytes / run.seconds)
        self.figures["Largest process"].append(run.peak_megabytes)
        self.figures["Size on disk"].append(100 * size / megabytes)

    def short_commands(self, queries: list[str]) -> None:
        """Time an ingest with nothing changed, `--help`, and a search for each query."""
        for _ in range(SHORT_COMMAND_REPEATS):
            self._time("Ingest with nothing changed", *self.tool.ingest)
            self._time("--help", "--help")
        try:
            if not self.why_no_search:
                with self._ready_to_search() as search:
                    seconds = [search(query).seconds for query in queries]
                self.figures["A whole search command"] += [1000 * each for each in seconds]
        except CommandError as error:
            self.why_no_search = error.message

    @contextmanager
    def _ready_to_search(self) -> Iterator[Callable[[str], Run]]:
        """Yield a function that runs and measures one search.

        If the tool searches through its server, that is started first and left to settle.
        """
        if not self.tool.server:
            yield partial(self._run, *self.tool.search)
            return
        environment = self.tool.environment(self.home)
        del environment[self.tool.forbids_server]
        with without_network() as prefix:

            def run(*arguments: str) -> Run:
                return commands.measure([*prefix, self.script, *arguments], environment)

            try:
                run(self.tool.server, "start")
                time.sleep(SETTLING_SECONDS)
                yield partial(run, *self.tool.search)
            finally:
                run(self.tool.server, "stop")

    def _time(self, label: str, *arguments: str) -> None:
        self.figures[label].append(1000 * self._run(*arguments).seconds)

    def _run(self, *arguments: str) -> Run:
        return commands.measure([self.script, *arguments], self.tool.environment(self.home))


def measure(bench: Bench, scratch: Path) -> None:
    ours = Contestant(SESSIONETTE, bench, scratch)
    contestants, queries = [ours], []
    for tool in PEERS:
        try:
            contestants.append(Contestant(tool, bench, scratch))
        except CommandError as error:
            note(f"{tool.name} {tool.version} cannot be installed: {error.message}")
    for store in ours.stores.values():
        _warm_page_cache(store)
    for _ in range(bench.runs):
        for contestant in contestants.copy():
            try:
                contestant.first_ingest()
                queries = queries or search_words.choose(tools.database_in(ours.home)).words
                contestant.short_commands(queries)
            except CommandError as error:
                if contestant is ours:
                    raise
                note(f"{contestant.tool.name} is left out. {error.message}")
                contestants.remove(contestant)
    _report(contestants)


def _warm_page_cache(store: Path) -> None:
    """Read every transcript once, so that the first tool to run does not pay for the disk."""
    for path in filter(Path.is_file, store.rglob("*")):
        with path.open("rb") as file:
            while file.read(MEGABYTE):
                pass


def _report(contestants: list[Contestant]) -> None:
    ours = contestants[0]
    expected = value(tools.database_in(ours.home), TOP_LEVEL_SESSIONS)
    for each in contestants:
        counts = f"{each.megabytes:,.0f} MB, {each.sessions:,} sessions, {each.messages:,} messages"
        row(f"{each.tool.name} {each.tool.version or ''}", counts)
        if each.sessions < LEAST_SHARE_OF_SESSIONS * expected:
            note(f"  NOT COMPARABLE: it missed many of the {expected:,} top-level sessions.")
    for label, unit in UNITS.items():
        note(label)
        for each in contestants:
            name, values, base = f"  {each.tool.name}", each.figures[label], ours.figures[label]
            if not values:
                row(name, f"not measured. {each.why_no_search}")
            elif each is ours or not base:
                show(name, values, unit)
            else:
                show(name, values, unit, f"{median(values) / median(base):.2f} times ours")
