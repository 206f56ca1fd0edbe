"""One scenario's run: it drives the agent, and notes what the archive should show."""

import json
import subprocess
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from agent_check.agents.base import Agent, Omission
from agent_check.driver import Driver, Turn
from agent_check.errors import TrialError
from agent_check.expectation import Command, Conversation, Expectation, Subagent
from agent_check.home import Home
from agent_check.model.server import ModelServer
from agent_check.model.steps import Call, Say, Step


class Trial:
    def __init__(self, agent: Agent, version: str, server: ModelServer, folder: Path) -> None:
        self.agent = agent
        self.server = server
        self.folder = folder
        self.home = Home(folder / "home")
        self.project = (self.home.path / "code" if agent.stores_in_project else folder) / "shop"
        self.project.mkdir(parents=True)
        self.driver = Driver(agent, server, self.home)
        self.expected = Expectation(agent.source, version, has_exact_tokens=agent.has_exact_tokens)
        # Faults that only a running agent can show, by the name of what was tried.
        self.faults: dict[str, list[str]] = {}

    def start(self, prompt: str, *steps: Step) -> Conversation:
        """Begins a session."""
        return self._begin(prompt, steps, options=[])

    def fork(self, origin: Conversation, prompt: str, *steps: Step) -> Conversation:
        fork = self._begin(prompt, steps, self.agent.fork_options(_id_of(origin)))
        fork.forked_from = origin.session_id
        return fork

    def resume(self, conversation: Conversation, prompt: str, *steps: Step) -> Turn:
        options = self.agent.resume_options(_id_of(conversation))
        return self.turn(conversation, self.project, prompt, steps, options)

    def turn(
        self,
        conversation: Conversation,
        folder: Path,
        prompt: str,
        steps: Sequence[Step],
        options: Sequence[str],
    ) -> Turn:
        """Runs the agent once, and notes the prompt and the replies as the conversation's."""
        try:
            turn = self.driver.turn(folder, prompt, steps, options)
        finally:
            self._save_ledger()
        with (self.folder / "printed.txt").open("a", encoding="utf-8") as log:
            log.write(turn.output)
        conversation.prompts.append(prompt)
        conversation.replies += [step.text for step in steps if isinstance(step, Say)]
        return turn

    def command(self, line: str) -> Call:
        """Returns the call that runs a command, and learns its result by running it too."""
        done = subprocess.run(
            ["bash", "-c", line],
            cwd=self.project,
            env=self.home.environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        self.expected.commands.append(Command(line, done.returncode, done.stdout))
        return self.agent.shell(line)

    def prepare(self, line: str) -> str:
        """Runs a command in the project, without the agent, and returns what it printed."""
        command = ["bash", "-c", line]
        environment = self.home.environment()
        return subprocess.check_output(command, cwd=self.project, env=environment, text=True)

    def subagent(self, brief: str, work: Call, reply: str) -> list[Step]:
        """Scripts a subagent, and returns the steps that start it."""
        calls = self.agent.delegate(brief)
        ending = self.agent.report_back(reply)
        self.server.script.add(brief, [work, ending])
        is_readable = not self.omits(Omission.BRIEF)
        said = ending.text if isinstance(ending, Say) else None
        self.expected.subagents.append(Subagent(brief, is_readable, said))
        return calls

    def omits(self, omission: Omission) -> bool:
        """Says whether the agent leaves this out of its files, and if so notes it."""
        omitted = omission in self.agent.omissions
        if omitted:
            self.expected.unrecorded.append(omission)
        return omitted

    def fault(self, name: str, description: str) -> None:
        self.faults.setdefault(name, []).append(description)

    def settle(self) -> None:
        """Completes the expectation from the ledger."""
        self.omits(Omission.MODEL)
        if not self.agent.has_exact_tokens:
            self.expected.unrecorded.append("exact tokens")
        for request in self.server.ledger:
            self.expected.call_count += isinstance(request.step, Call)
            if not request.charge:
                continue
            if purpose := self.agent.unrecorded_purpose(request):
                self.expected.unrecorded.append(purpose)
            else:
                self.expected.charges.append(request.charge)

    def _begin(self, prompt: str, steps: Sequence[Step], options: Sequence[str]) -> Conversation:
        conversation = Conversation(session_id=None)
        turn = self.turn(conversation, self.project, prompt, steps, options)
        conversation.session_id = turn.session_id
        self.expected.conversations.append(conversation)
        return conversation

    def _save_ledger(self) -> None:
        lines = (json.dumps(asdict(request)) + "\n" for request in self.server.ledger)
        (self.folder / "ledger.jsonl").write_text("".join(lines), encoding="utf-8")


def _id_of(conversation: Conversation) -> str:
    if conversation.session_id is None:
        raise TrialError("it did not print its session's id")
    return conversation.session_id
