"""Which steps of a command line ran and succeeded, judged by its status and output."""

import re

from sessionette_ingest.shell.steps import Step

# These say why when they fail, so silence means success.
_PLAIN = frozenset(
    [
        *"cd pushd popd set mkdir touch chmod ln cat echo printf tee sed perl mv cp rm".split(),
        *"rmdir ls pwd sleep true : patch apply_patch".split(),
        *(f"git {name}" for name in "add mv rm apply status init config".split()),
        "",
    ]
)
_HEADER = re.compile(r"\A(?:Command|Chunk ID|Exit code|Wall time):.*?\nOutput:\n", re.DOTALL)
_SHELL = r"(?:\S*/)?(?:(?:ba|z|da)?sh|\(eval\))(?:: eval|: -c)?(?:: line \d+|: ?\d+)?"
_BAD_SYNTAX = re.compile(rf"(?mi)^{_SHELL}: (?:syntax error|parse error|unexpected EOF|unmatched)")
_COMPLAINTS = {
    "git": r"^(?:fatal|error): |^The following paths are ignored",
    "apply_patch": r"^(?:apply_patch\b|Invalid patch|Failed to )|: apply_patch: ",
    "perl": r"^Can't |at -e line \d",
    **dict.fromkeys(("python", "python3"), r"^Traceback \(most|^\w+Error: |python3?: "),
    "patch": r"^patch: |FAILED|hunks? (?:ignored|failed)|can't find file|^No file to patch",
}
# Version 0.1 stored these with the status `ok`.
_NOT_STARTED = ("exec_command failed", "failed in sandbox", "exec command rejected", "aborted by")
_KILLED = (124, 130, 137, 143, -1)


class Outcome:
    """What became of each step of one call."""

    def __init__(self, steps: list[Step], status: str, exit_code: int | None, output: str) -> None:
        self.output = _HEADER.sub("", output)
        self._has_failed = status == "error"
        self._ran: set[Step] = set()
        self._succeeded: set[Step] = set()
        # An error without an exit code may be a refusal to run it at all.
        if status == "denied" or (self._has_failed and not exit_code):
            return
        if exit_code is None and output.startswith(_NOT_STARTED):
            return
        if self._has_failed and _BAD_SYNTAX.search(self.output):
            return
        self._judge(steps, is_proven=status == "ok" and exit_code == 0, exit_code=exit_code)

    def ran(self, step: Step) -> bool:
        """Tell whether the shell surely came to a step."""
        return step in self._ran

    def succeeded(self, step: Step) -> bool:
        """Tell whether a step surely ran, and nothing says that it failed."""
        return step in self._succeeded

    def refused(self, path: str) -> bool:
        """Tell whether the shell could not open a file for a redirection."""
        name = re.escape(re.split(r"[\\/]", path)[-1])
        return bool(re.search(rf"(?m)^{_SHELL}: .*{name}(?::|$)", self.output))

    def _judge(self, steps: list[Step], is_proven: bool, exit_code: int | None) -> None:
        passed: set[Step | None] = {None}
        suspect = self._suspect(steps)
        is_reached = True
        for index, step in enumerate(steps):
            if is_proven and step.is_decisive and not step.is_conditional:
                self._ran.add(step)
                self._succeeded.add(step)
                passed.add(step)
                continue
            may_pass = not self._has_failed and step.is_decisive
            if is_reached and not step.is_conditional and step.after in passed:
                self._ran.add(step)
                if step is not suspect and not self._complained(step):
                    self._succeeded.add(step)
                    if step.program in _PLAIN or may_pass:
                        passed.add(step)
            elif step.is_decisive and is_proven:
                passed.add(step)
            if step.program in ("cd", "pushd") and not step.is_conditional and step not in passed:
                steps = steps[:index]  # the rest may have run in another folder
                break
            if step.program == "exit" and (self._has_failed or not step.is_conditional):
                is_reached = False
            if exit_code in _KILLED and (step.program not in _PLAIN or step.program == "sleep"):
                is_reached = False
        if is_proven:  # whatever fed a pipe ran if the pipe's end did
            piped = {step.after for step in self._ran if step.is_decisive}
            for step in steps:
                if step.after in piped and not step.is_conditional and step.after is not None:
                    self._ran.add(step)
                    if not self._complained(step):
                        self._succeeded.add(step)

    def _suspect(self, steps: list[Step]) -> Step | None:
        """Return the step that must answer for a failure which no other can explain."""
        decisive = [step for step in steps if step.is_decisive] if self._has_failed else []
        if any(step.program not in _PLAIN or self._complained(step) for step in decisive[:-1]):
            return None
        if len(decisive) > 1 and decisive[-1].program in _PLAIN:
            return None if self._complained(decisive[-1]) else decisive[0]
        return decisive[-1] if decisive else None

    def _complained(self, step: Step) -> bool:
        name = step.program.partition(" ")[0]
        if not name or not self.output:
            return False
        own = _COMPLAINTS.get(name, rf"^(?:{_SHELL}: ?|\S*/)?{re.escape(name)}:")
        return bool(re.search(rf"(?m){own}|^{_SHELL}: no matches found", self.output))
