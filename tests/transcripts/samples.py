"""One session of each store behind one interface, for tests that every reader must pass.

A sample is told a `turn`, which is a prompt and the output of a command, and is then saved.
"""

import json
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from sessionette_ingest.readers.aider import AiderReader
from sessionette_ingest.readers.atif import files as atif_files
from sessionette_ingest.readers.atif import shapes as atif
from sessionette_ingest.readers.base import ReadLog
from transcripts import Claude, Codex, Copilot, Cursor, Dsh, Gemini, OpenCode, Pi, Qwen, uuid
from transcripts.aider import Aider
from transcripts.amp import AmpSample
from transcripts.antigravity import Antigravity
from transcripts.atif import Trajectory
from transcripts.base import serial
from transcripts.chatgpt import ChatGpt
from transcripts.cline import ClineSample, KiloTaskSample, RooSample
from transcripts.crush import Crush
from transcripts.droid import DroidSample
from transcripts.goose import Goose
from transcripts.hermes import Hermes
from transcripts.kimi import KimiCode
from transcripts.kiro import Kiro
from transcripts.openclaw import OpenClaw
from transcripts.vscode import VsCode
from transcripts.zed import Zed

COMMAND = "cat https://example.org/report.csv out/report.csv"


class Logged:
    """A session of an agent that appends to a log."""

    def __init__(self, transcript):
        self.transcript, self.id = transcript, transcript.id

    def save(self, home):
        return self.transcript.save(home)


class ClaudeSample(Logged):
    def __init__(self, transcript=None):
        super().__init__(transcript or Claude())

    def turn(self, prompt, output):
        self.transcript.user(prompt).bash(COMMAND, output).reply("done")


class CodexSample(Logged):
    def __init__(self, transcript=None):
        super().__init__(transcript or Codex())

    def turn(self, prompt, output):
        self.transcript.prompt(prompt).call("shell_command", {"command": COMMAND}, output)
        self.transcript.reply("done")


class DshSample(Logged):
    def __init__(self):
        super().__init__(Dsh())
        self.transcript.name = "session.v4.jsonl"

    def turn(self, prompt, output):
        self.transcript.user(prompt).call("bash", {"command": COMMAND}, output).reply("done")


class GeminiSample(Logged):
    def __init__(self):
        super().__init__(Gemini())

    def turn(self, prompt, output):
        result = [{"functionResponse": {"id": "c1", "response": {"output": output}}}]
        call = {"id": uuid(), "name": "run_shell_command", "args": {"command": COMMAND}}
        call |= {"status": "success", "result": result}
        self.transcript.user(prompt).reply("done", toolCalls=[call])


class QwenSample(Logged):
    def __init__(self):
        super().__init__(Qwen())

    def turn(self, prompt, output):
        self.transcript.user(prompt).tool("run_shell_command", {"command": COMMAND}, output=output)
        self.transcript.reply("done")


class PiSample(Logged):
    def __init__(self):
        super().__init__(Pi())

    def turn(self, prompt, output):
        self.transcript.turn(prompt).tool("bash", {"command": COMMAND}, output)


class OpenClawSample(Logged):
    def __init__(self):
        super().__init__(OpenClaw())

    def turn(self, prompt, output):
        self.transcript.turn(prompt).exec(COMMAND, output, exitCode=0)


class KimiSample(Logged):
    def __init__(self):
        super().__init__(KimiCode())

    def turn(self, prompt, output):
        self.transcript.user(prompt).call("Bash", {"command": COMMAND}, output).reply("done")


class CursorSample(Logged):
    def __init__(self):
        super().__init__(Cursor())

    def turn(self, prompt, output):
        self.transcript.user(prompt).tool("Shell", {"command": COMMAND}).say("assistant", output)


class CopilotSample(Logged):
    def __init__(self):
        super().__init__(Copilot())

    def turn(self, prompt, output):
        self.transcript.user(prompt).call("bash", {"command": COMMAND}, output).reply("done")


class VsCodeSample(Logged):
    def __init__(self):
        super().__init__(VsCode())

    def turn(self, prompt, output):
        self.transcript.ask(prompt).shell(COMMAND, output).reply("done").end()


class AntigravitySample(Logged):
    def __init__(self):
        super().__init__(Antigravity())

    def turn(self, prompt, output):
        self.transcript.user(prompt).call("run_command", output, CommandLine=COMMAND).reply("done")


class KiroSample(Logged):
    def __init__(self):
        super().__init__(Kiro())

    def turn(self, prompt, output):
        self.transcript.user(prompt).call("shell", {"command": COMMAND}, output).reply("done")


class Rewritten:
    """A session of a store that is written anew whenever it changes."""

    def __init__(self):
        self.name, self.turns = uuid(), []

    def turn(self, prompt, output):
        self.turns.append((prompt, output))


class OpenCodeSample(Rewritten):
    agent = "opencode"

    def __init__(self):
        super().__init__()
        self.number = next(serial)
        self.id = f"ses_{self.number:026}"

    def save(self, home):
        path = home / f".local/share/{self.agent}/{self.agent}-{self.number}.db"
        path.unlink(missing_ok=True)
        store = OpenCode(path, first_id=self.number * 1000).use(1).session(self.id)
        with closing(store.db):
            for at, (prompt, output) in enumerate(self.turns, self.number * 1000):
                call = store.tool("bash", {"command": COMMAND}, output=output)
                store.user(at * 2, prompt).reply(at * 2 + 1, call, "done")
        return path


class CrushSample(Rewritten):
    def __init__(self):
        super().__init__()
        self.id = self.name

    def save(self, home):
        store = Crush(f"code/{self.id}/.crush").session(self.id)
        for prompt, output in self.turns:
            store.user(prompt).call("bash", {"command": COMMAND}, output).reply("done")
        return store.save(home)


class HermesSample:
    def __init__(self):
        self.session = Hermes()
        self.id, self.save = self.session.id, self.session.save

    def turn(self, prompt, output):
        self.session.user(prompt).call("terminal", {"command": COMMAND}, output).reply("done")


class AiderSample:
    def __init__(self):
        self.log = Aider()
        self.save = self.log.save

    @property
    def id(self):
        with TemporaryDirectory() as folder:
            return next(iter(AiderReader().read(self.save(Path(folder)), ReadLog()))).id

    def turn(self, prompt, output):
        self.log.user(prompt).reply(output).says(COMMAND, "Run shell command? [Yes]: y")
        self.log.says(f"Running {COMMAND}")


class KiloSample(OpenCodeSample):
    agent = "kilo"


class ZedSample(Rewritten):
    @property
    def id(self):
        return self.name

    def save(self, home):
        thread = Zed(self.id)
        for prompt, output in self.turns:
            thread.user(prompt).tool("terminal", {"command": COMMAND}, output).reply("done")
        return thread.save(home, f"zed/{self.id}/threads.db")


class GooseSample(Rewritten):
    def __init__(self):
        super().__init__()
        self.name = self.id = f"20260302_{next(serial):06}"

    def save(self, home):
        goose = Goose(self.name)
        for prompt, output in self.turns:
            goose.say("user", prompt).tool("shell", {"command": COMMAND}, output)
        return goose.save(home, f"goose/{self.name}/sessions.db")


class ClaudeAiSample(Rewritten):
    @property
    def id(self):
        return self.name

    def save(self, home):
        texts = [
            pair for turn in self.turns for pair in zip(("human", "assistant"), turn, strict=True)
        ]
        messages = [
            {"uuid": f"{self.id}-{n}", "sender": sender, "text": text, "created_at": _time(n)}
            for n, (sender, text) in enumerate(texts)
        ]
        chat = {"uuid": self.id, "name": "Plans", "chat_messages": messages}
        return _write(home / "exports" / self.id / "conversations.json", json.dumps([chat]))


class ChatGptSample(Rewritten):
    @property
    def id(self):
        return self.name

    def save(self, home):
        chat = ChatGpt(self.id)
        for prompt, output in self.turns:
            chat.user(prompt).call("container.exec", COMMAND).result("container.exec", output)
        return _write(home / "exports" / self.id / "conversations.json", json.dumps([chat.data]))


class AtifSample(Rewritten):
    @property
    def id(self):
        opening = Trajectory(self.name).user(self.turns[0][0])
        steps = msgspec.convert(opening.steps, list[atif.Step])
        return atif_files.session_id(msgspec.convert(opening.data, atif.Trajectory), steps)

    def save(self, home):
        run = Trajectory(self.name)
        for prompt, output in self.turns:
            run.user(prompt).call("bash", {"command": COMMAND}, output).agent("done")
        return run.save(home / "runs" / self.name / "trajectory.json")


class OmaSample(Rewritten):
    @property
    def id(self):
        return f"oma_{self.name}"

    def save(self, home):
        events = home / "project/.oma/sessions" / self.name / "events"
        _write(events / "1.meta.json", json.dumps({"metadata": {"command": COMMAND}}))
        return _write(events / "1.raw.txt", "".join(f"{a}\n{b}\n" for a, b in self.turns))


class PaiSample(Rewritten):
    def __init__(self):
        super().__init__()
        self.name = f"20260302-090000_work-{next(serial)}"
        self.id = f"pai_{self.name}"

    def save(self, home):
        header = f"---\ntask: Work\nphase: build\nprogress: 1/2\nstarted: {_time(0)}\n---\n"
        body = "".join(f"{a}\n{b}\n" for a, b in self.turns)
        return _write(home / ".claude/MEMORY/WORK" / self.name / "ISA.md", header + body)


SAMPLES = {
    "claude": ClaudeSample,
    "codex": CodexSample,
    "dsh": DshSample,
    "gemini": GeminiSample,
    "qwen": QwenSample,
    "pi": PiSample,
    "openclaw": OpenClawSample,
    "kimi": KimiSample,
    "cursor": CursorSample,
    "copilot": CopilotSample,
    "vscode": VsCodeSample,
    "antigravity": AntigravitySample,
    "kiro": KiroSample,
    "opencode": OpenCodeSample,
    "hermes": HermesSample,
    "crush": CrushSample,
    "aider": AiderSample,
    "zed": ZedSample,
    "goose": GooseSample,
    "claude-ai": ClaudeAiSample,
    "chatgpt": ChatGptSample,
    "atif": AtifSample,
    "cline": ClineSample,
    "roo": RooSample,
    "kilo": KiloTaskSample,
    "droid": DroidSample,
    "amp": AmpSample,
    "oma": OmaSample,
    "pai": PaiSample,
}
IN_DATABASES = ("opencode", "crush", "zed", "goose")


def _time(minutes):
    return f"2026-03-02T{9 + minutes // 60:02}:{minutes % 60:02}:00Z"


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path
