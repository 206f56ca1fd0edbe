"""Joins a thread's tool calls to their outputs, and to the events that tell how they ended."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from sessionette_ingest.readers.building import finish_call
from sessionette_ingest.readers.codex import tool_events, tools
from sessionette_ingest.readers.codex.printouts import Printout
from sessionette_ingest.readers.codex.processes import Processes
from sessionette_ingest.readers.codex.program import Program, Step
from sessionette_ingest.readers.codex.shapes import Event
from sessionette_ingest.records import Completeness, ToolCall

_PROGRAMS_SEARCHED = 200


class Outcomes:
    """What became of a thread's calls, both the direct ones and those that programs made."""

    def __init__(self, add_row: Callable[[ToolCall], object]) -> None:
        self._add_row = add_row
        self._processes = Processes()
        self._programs: dict[str, Program] = {}
        self._cells: dict[str | None, Program] = {}  # the programs that outlived their calls
        self._logged: dict[str, tuple[ToolCall, str]] = {}

    def begin(self, call: ToolCall, cwd: str | None) -> None:
        """Note a new call."""
        if call.tool == "exec" and isinstance(call.input, str):
            self._programs[call.key] = Program(call, cwd, self._processes, self._add_row)

    def take_output(self, call: ToolCall, output: Any, timestamp: str | None) -> None:
        """Record a call's output."""
        program = self._programs.get(call.key)
        polled = None if program else tools.polled(call.tool, call.input)
        if program:
            self._print(program, Printout(output), timestamp)
        elif call.grade == Completeness.WHOLE and call.output is not None:
            more = tools.output_text(output)
            if more and more != "aborted" and more not in call.output:
                call.output += f"\n{more}"
        elif polled in self._cells and (printout := Printout(output)).header:
            self._print(self._cells.pop(polled), printout, timestamp)
            finish_call(call, printout.header, "ok", timestamp)
        else:
            tools.finish(call, output, timestamp)
            if polled and call.exit_code is not None:
                self._processes.end(polled, call, timestamp)
            elif not polled and (started := tools.left_running(call.output or "")):
                self._processes.start(started, call)

    def take_event(self, call: ToolCall | None, event: Event) -> None:
        """Record an event about a call or, without one, about a tool that a program ran."""
        if call:
            tool_events.apply_event(call, event)
            if event.aggregated_output:
                self._logged[call.key] = call, event.aggregated_output
        elif self._programs:
            program, step = self._step_for(event)
            program.take_event(step, event)

    def finish(self) -> None:
        """Give each call the fullest output that the thread has for it."""
        for call, logged in self._logged.values():
            call.output = tool_events.with_logged_output(call.output, logged)
        for program in self._programs.values():
            program.finish()

    def _print(self, program: Program, printout: Printout, timestamp: str | None) -> None:
        program.take_output(printout, timestamp)
        if cell := tools.left_running(printout.header):
            self._cells[cell] = program

    def _step_for(self, event: Event) -> tuple[Program, Step]:
        """Return the step that an event is about. Nothing in the event names its program."""
        tool, arguments = tool_events.invocation_in(event)
        command = tools.command_in(arguments) if event.command else None
        starter = self._processes.starter(f"session {event.process_id}")
        recent = list(islice(reversed(self._programs.values()), _PROGRAMS_SEARCHED))
        running = [*self._cells.values()]
        running.insert(len(running) if recent[0].has_ended else 0, recent[0])

        def is_same(step: Step) -> bool:
            call = step.call
            return call.command == command if command else call.tool == tool.replace("-", "_")

        def is_alike(step: Step) -> bool:
            return step.call.category == tools.category_of(tool) and not step.polls

        # From the surest evidence to the weakest.
        searches: tuple[tuple[Iterable[Program], Callable[[Step], object]], ...] = (
            (self._programs.values() if starter else (), lambda step: step.call is starter),
            (running, is_same),
            (running, lambda step: is_alike(step) and step.call.command is None),
            (recent, lambda step: command and is_same(step) and step.call.exit_code is None),
            (running, lambda step: is_alike(step) and not step.is_printed),
        )
        for programs, fits in searches:
            for program in programs:
                for step in program.steps:
                    if not step.is_reported and fits(step):
                        return program, step
        return running[0], running[0].add_step(tool, arguments)
