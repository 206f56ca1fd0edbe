"""Plans the steps of `setup` and of `setup --undo`, and carries them out."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal

from sessionette import atomic_files
from sessionette.agents import skill
from sessionette.agents.setup.formats import Entry
from sessionette.agents.setup.known_agents import AGENTS, Agent
from sessionette.agents.setup.receipts import Part, Receipt, Receipts
from sessionette.agents.setup.settings_file import SettingsFile
from sessionette.sync import feeds
from sessionette.sync.service import Job
from sessionette_ingest.errors import SessionetteError, UsageError

Action = Literal["add", "update", "remove", "none", "keep", "fail"]


@dataclass
class Step:
    """What is to be done about one agent's server or skill."""

    agent: str
    part: Part
    path: Path
    action: Action
    note: str | None = None  # why it is kept, or what failed
    command: list[str] | None = None  # the agent's own command that does it
    entry: Entry | None = None  # or else what is written into the file
    work: Callable[[], None] | None = field(default=None, repr=False)

    @property
    def is_change(self) -> bool:
        return self.action in ("add", "update", "remove")

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "work"}


class Setup:
    """Sets up the agents with these names, or else all that are found."""

    def __init__(self, names: Sequence[str]) -> None:
        if unknown := set(names) - AGENTS.keys():
            raise UsageError(f"Cannot set up `{min(unknown)}`. Use one of: {', '.join(AGENTS)}.")
        self._names = names
        self._receipts = Receipts.load()

    def connecting(self, archive: Path) -> Iterator[Step]:
        """Yield the steps that connect the agents to an archive."""
        named = None if feeds.is_default(archive) else archive.absolute()
        server = Job.running("mcp", "--tools", "core", *(["--db", str(named)] if named else []))
        for name, agent in AGENTS.items():
            if name in self._names if self._names else agent.is_installed():
                try:
                    steps = [self._server_step(agent, server), self._skill_step(name, named)]
                except (SessionetteError, OSError) as error:
                    steps = [Step(name, "server", agent.settings, "fail", str(error))]
                yield from steps

    def undoing(self) -> Iterator[Step]:
        """Yield the steps that take back what was done."""
        for name, receipt in self._receipts.files.items():
            if receipt.agent in (self._names or AGENTS):
                try:
                    yield self._undo_step(Path(name), receipt)
                except (SessionetteError, OSError) as error:
                    yield Step(receipt.agent, receipt.part, Path(name), "fail", str(error))

    def carry_out(self, step: Step) -> None:
        """Do a step. If that fails, the step says so, and the others can still be done."""
        if step.work:
            try:
                step.work()
            except (SessionetteError, OSError) as error:
                step.action, step.note = "fail", str(error)
            finally:
                self._receipts.save()

    def _server_step(self, agent: Agent, server: Job) -> Step:
        file, wanted = SettingsFile(agent, agent.settings), agent.entry(server)
        for other in agent.other_settings():
            if SettingsFile(agent, other).entry() is not None:
                return Step(agent.name, "server", other, "keep", "the entry is your own")
        step = partial(Step, agent.name, "server", file.path)
        receipt, entry = self._receipts.files.get(str(file.path)), file.entry()
        is_ours = receipt is not None and receipt.entry == entry
        if receipt and is_ours and receipt.asked == wanted:
            return step("none")
        if entry is not None and not is_ours:
            return step("keep", "the entry is your own")
        file.require_writable()
        command = file.command(agent.add_arguments(server))
        return step(
            "update" if is_ours else "add",
            command=command,
            entry=None if command else wanted,
            work=partial(self._add_server, file, server, replaces=is_ours),
        )

    def _skill_step(self, agent: str, archive: Path | None) -> Step:
        path, wanted = skill.path_for(agent), skill.text(archive).encode()
        step = partial(Step, agent, "skill", path)
        work = partial(self._write_skill, agent, path, wanted)
        if not (path.exists() or path.is_symlink()):
            return step("add", work=work)
        if _digest_of(path) == _digest(wanted):
            return step("none")
        receipt = self._receipts.files.get(str(path))
        if receipt and receipt.digest == _digest_of(path):
            return step("update", work=work)
        return step(
            "keep", "it differs from ours; `sessionette skill --install --force` replaces it"
        )

    def _undo_step(self, path: Path, receipt: Receipt) -> Step:
        step = partial(Step, receipt.agent, receipt.part, path)
        forget = partial(self._receipts.discard, path)
        if receipt.part == "skill":
            if receipt.digest == _digest_of(path):
                return step("remove", work=partial(self._remove_skill, path))
            is_gone = not path.exists()
        else:
            file = SettingsFile(AGENTS[receipt.agent], path)
            if receipt.entry == file.entry():
                file.require_writable()
                command = file.command(file.agent.remove_arguments())
                return step("remove", command=command, work=partial(self._remove_server, file))
            is_gone = file.entry() is None
        if is_gone:
            return step("none", work=forget)
        return step("keep", "it has been changed since, so remove it yourself", work=forget)

    def _add_server(self, file: SettingsFile, server: Job, replaces: bool) -> None:
        if replaces:
            self._remove_server(file)
        earlier = file.content()
        self._receipts.make_folder_for(file.path)
        file.add(server)
        self._receipts.files[str(file.path)] = Receipt(
            agent=file.agent.name,
            part="server",
            digest=_digest_of(file.path),
            earlier=earlier,
            asked=file.agent.entry(server),
            entry=file.entry(),
        )

    def _remove_server(self, file: SettingsFile) -> None:
        receipt = self._receipts.files[str(file.path)]
        is_untouched = receipt.digest == _digest_of(file.path)
        file.remove()
        if is_untouched:  # so its old layout can come back too
            file.write(receipt.earlier)
        self._receipts.discard(file.path)

    def _write_skill(self, agent: str, path: Path, content: bytes) -> None:
        self._receipts.make_folder_for(path)
        with atomic_files.replacing(path) as unfinished:
            unfinished.write_bytes(content)
        self._receipts.files[str(path)] = Receipt(
            agent=agent, part="skill", digest=_digest(content)
        )

    def _remove_skill(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        self._receipts.discard(path)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _digest_of(path: Path) -> str:
    return _digest(path.read_bytes()) if path.exists() else ""
