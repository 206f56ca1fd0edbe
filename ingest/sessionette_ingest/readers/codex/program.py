"""Turns one `exec` program into a call for each tool that it ran.

The first tool takes the program's own row, and keeps the program as its input. Each of the others
gets a row once an event or the program's output shows that it ran.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sessionette_ingest import patches, times
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.codex import javascript, tool_events, tools
from sessionette_ingest.readers.codex.printouts import Printout, Result
from sessionette_ingest.readers.codex.processes import Processes
from sessionette_ingest.readers.codex.shapes import Event
from sessionette_ingest.records import Completeness, ToolCall

_SHORTEST_QUOTE = 40  # shorter text can be part of another by chance


@dataclass(eq=False)
class Step:
    """One use of a tool by a program."""

    call: ToolCall
    polls: str | None = None  # the process whose further output it asks for
    has_row: bool = False
    is_reported: bool = False  # by an event
    is_printed: bool = False

    @property
    def has_result(self) -> bool:
        return self.is_reported or self.is_printed

    @property
    def has_thrown(self) -> bool:
        """Whether it ended the program. A command that merely fails does not."""
        has_failed = self.call.status == "error" and not self.returns_a_command_result
        return has_failed or self.call.status == "denied"

    @property
    def returns_a_command_result(self) -> bool:
        return self.call.tool in ("exec_command", "write_stdin")


class Program:
    """A program and its steps. `add_row` puts a further call into the transcript."""

    def __init__(
        self,
        call: ToolCall,
        cwd: str | None,
        processes: Processes,
        add_row: Callable[[ToolCall], object],
    ) -> None:
        self.call = call
        self.steps: list[Step] = []
        self.has_ended = False
        self._source = str(call.input or "")
        self._cwd = cwd
        self._processes = processes
        self._add_row = add_row
        self._rows = 0
        self._commands_are_logged = False
        self._header = self._error = ""
        self._own_texts: list[str] = []
        # A program that polls a command it has just started is still running that one command.
        self._polls_its_own = False
        invocations = list(javascript.invocations(self._source))
        self._patch_count = sum(tool == "apply_patch" for tool, _ in invocations)
        for tool, arguments in invocations:
            if tool == "write_stdin" and not tools.polled(tool, arguments):
                self._polls_its_own = True
            else:
                self.add_step(tool, arguments)

    def add_step(self, tool: str, arguments: Any) -> Step:
        """Note one more use of a tool."""
        is_first = not self.steps
        call = self.call if is_first else ToolCall(key="", tool=tool, input=arguments)
        call.tool = tool
        tools.classify(call, arguments, self._cwd)
        if tool == "apply_patch" and not call.files:
            call.files = patches.files(self._next_patch(), self._cwd)
        self.steps.append(Step(call, tools.polled(tool, arguments), has_row=is_first))
        return self.steps[-1]

    def take_event(self, step: Step, event: Event) -> None:
        """Record what an event says of one of the steps."""
        call, step.is_reported = step.call, True
        tool, arguments = tool_events.invocation_in(event)
        command = tools.command_in(arguments) if event.command else None
        self._commands_are_logged |= bool(command)
        is_news = command and call.category == "shell" and command != call.command
        if call is not self.call and (call.input is None or is_news):
            call.input = arguments
        if is_news:
            call.command = command
        if command and not argument(call.input, "workdir"):  # the program may have computed it
            call.workdir = tool_events.folder_in(event) or call.workdir
        if call.category == "mcp":
            call.tool = tool  # the program knows it by a name without punctuation
        call.status = "ok"
        tool_events.apply_event(call, event)
        call.output = tool_events.fuller(call.output or "", tool_events.logged_output(event))
        self._give_row(step)

    def take_output(self, printout: Printout, timestamp: str | None) -> None:
        """Share out what the program printed, and settle its steps if it has ended."""
        self._header = self._header or printout.header
        self.call.grade = Completeness.WHOLE
        texts = [*printout.texts, *self._share_out(printout, timestamp)]
        texts = [rest for rest in map(self._without_known_output, texts) if rest.strip()]
        if printout.is_final and not self.has_ended:
            self.has_ended = True
            texts = self._settle(printout, texts)
            if self.call.duration_ms is None and len(self.steps) < 2:
                self.call.duration_ms = times.milliseconds_between(self.call.timestamp, timestamp)
        elif not self._header and self.call.status == "unknown" and self.call.category != "shell":
            self.call.status = "ok"  # so far
        self._own_texts += texts

    def finish(self) -> None:
        """Put what belongs to no one tool on the program's own row."""
        text = "\n".join(filter(None, [self.call.output, *self._own_texts, self._error]))
        self.call.output = self._header + text or None

    def _next_patch(self) -> str:
        """Return the next step's patch if the program has one for each, or else all of it."""
        found = list(patches.find(self._source))
        earlier = sum(step.call.tool == "apply_patch" for step in self.steps)
        return found[earlier] if earlier < len(found) == self._patch_count else self._source

    def _give_row(self, step: Step) -> None:
        if not step.has_row:
            step.has_row = True
            self._rows += 1
            step.call.key = f"{self.call.key}:step:{self._rows}"
            step.call.call_id = self.call.call_id
            self._add_row(step.call)

    def _share_out(self, printout: Printout, timestamp: str | None) -> list[str]:
        """Give the printed results to their commands, and return the output that has no owner."""
        results = _merge_polls(printout.results) if self._polls_its_own else printout.results
        commands = [step for step in self.steps if step.returns_a_command_result]
        waiting = [step for step in commands if not step.is_printed]
        if len(commands) == 1 and not commands[0].is_reported and not self._polls_its_own:
            # One call with several results is in a loop.
            repeated = commands[0].call
            for _ in results[len(waiting) :]:
                waiting.append(self.add_step(repeated.tool, {"cmd": repeated.command}))
                waiting[-1].polls = commands[0].polls
        gave_up = results and results[-1].exit_code and "exit_code" in self._source
        stopped_early = gave_up or printout.has_failed or not printout.is_final
        if len(results) > len(waiting) or (len(results) < len(waiting) and not stopped_early):
            if self._commands_are_logged:
                results = [result for result in results if not self._is_known(result.output)]
            return [_as_text(result) for result in results]
        unowned = []
        for step, result in zip(waiting, results, strict=False):
            step.is_printed = True
            if not step.is_reported:
                self._take_result(step, result, timestamp)
            elif not self._is_known(result.output):
                if step.call.exit_code == result.exit_code or result.exit_code is None:
                    step.call.output = tool_events.fuller(result.output, step.call.output or "")
                else:
                    unowned.append(result.output)
        return unowned

    def _take_result(self, step: Step, result: Result, timestamp: str | None) -> None:
        call = step.call
        call.output, call.exit_code = result.output, result.exit_code
        if result.exit_code is not None or step.polls:
            call.status = "error" if result.exit_code else "ok"
        if step.polls and result.exit_code is not None:
            self._processes.end(step.polls, call, timestamp)
        elif not step.polls and result.process is not None:
            self._processes.start(f"session {result.process}", call)
        self._give_row(step)

    def _is_known(self, text: str) -> bool:
        """Tell whether a step already has this output, or a fuller form of it."""
        text = text.strip()
        return any(tool_events.covers(step.call.output or "", text) for step in self.steps)

    def _without_known_output(self, text: str) -> str:
        outputs = [(step.call.output or "").strip() for step in self.steps]
        if text.strip() in outputs or (len(text) >= _SHORTEST_QUOTE and self._is_known(text)):
            return ""
        for output in outputs:
            text = text.replace(output, "") if len(output) >= _SHORTEST_QUOTE else text
        return text

    def _settle(self, printout: Printout, texts: list[str]) -> list[str]:
        """Decide what became of the steps without a result, and return the texts left over."""
        open_steps = [step for step in self.steps if not step.has_result]
        thrower = next((step for step in self.steps if step.has_thrown), None)
        if printout.has_failed and open_steps and not thrower:
            open_steps = self._blame(open_steps, printout.error)
        elif not self.steps:
            self.call.status = "unknown"
            tools.judge(self.call, printout.error, "error" if printout.has_failed else "ok")
            self._error = printout.error
        elif printout.has_failed:
            earlier = self.steps[: self.steps.index(thrower)] if thrower else []
            open_steps = [step for step in open_steps if step in earlier]
            self._error = self._without_known_output(printout.error)
        commands = [step for step in open_steps if step.call.category == "shell"]
        if self._commands_are_logged or any(step.is_printed for step in self.steps):
            # Its commands leave a trace, so the others were skipped or are still running.
            open_steps = [step for step in open_steps if step not in commands]
        elif len(texts) == len(commands):
            for step in commands:
                step.call.output = texts.pop(0)
                tools.judge(step.call, step.call.output, otherwise="unknown")
        for step in open_steps:
            if not step.returns_a_command_result and step.call.status == "unknown":
                step.call.status = "ok"
            self._give_row(step)
        return texts

    def _blame(self, open_steps: list[Step], cause: str) -> list[Step]:
        """Give a failure to the step that it names, or else the first, and return those before."""
        step = next(
            (step for step in open_steps if cause.startswith(step.call.tool)), open_steps[0]
        )
        step.call.output, step.call.status, step.is_reported = cause, "unknown", True
        tools.judge(step.call, cause, otherwise="error")
        self._give_row(step)
        return open_steps[: open_steps.index(step)]


def _merge_polls(results: list[Result]) -> list[Result]:
    """Join each result of a command that was still running to the one that follows it."""
    merged: list[Result] = []
    for result in results:
        earlier = merged.pop().output if merged and merged[-1].process is not None else ""
        merged.append(result._replace(output=earlier + result.output))
    return merged


def _as_text(result: Result) -> str:
    return f"Exit code: {result.exit_code}\n{result.output}" if result.exit_code else result.output
