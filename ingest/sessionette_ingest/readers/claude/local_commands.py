"""Tells the commands that Claude Code runs by itself, such as `/model`, from those of a turn."""

from sessionette_ingest.records import Message

_LOCAL_OUTPUT = ("<local-command-std", "<bash-std")
# An app that hosts Claude Code, such as Conductor, sends this after each turn to fill its gauge.
_POLL = "/context"


class LocalCommands:
    """The local commands since the turn's prompt.

    If the model goes on without a new prompt, they did not cause that, and they become context.
    """

    def __init__(self) -> None:
        self.is_hosted = False  # an app has wrapped a prompt in its own instructions
        self._has_turn = False
        self._is_mid_turn = False
        self._passing: list[Message] = []
        self._undecided: Message | None = None  # a command that is local if its output follows

    def prompt(self, prompt: Message, is_local: bool) -> None:
        """Take a prompt. `is_local` says that its record shows that the model never saw it."""
        self._begin_undecided_turn()
        if self._is_poll(prompt):
            prompt.kind = "context"
        elif is_local:
            self._passing.append(prompt)
        elif prompt.text.startswith(("/", "!")):
            self._undecided = prompt
        else:
            self._begin_turn()

    def queued(self, stand_in: Message) -> None:
        """Take a prompt from the queue, where a command waits for the end of the turn."""
        if self._is_poll(stand_in):
            stand_in.kind = "context"
        elif stand_in.text.startswith("/"):
            self._passing.append(stand_in)

    def context(self, text: str) -> None:
        """Take what Claude Code put into the person's turn."""
        if text.startswith("[Request interrupted"):
            self.turn_stops()
        command = self._undecided if text.startswith(_LOCAL_OUTPUT) else None
        # Between turns, one with arguments can still set the model to work, as `/plan` does.
        if command and (self._is_mid_turn or " " not in command.text):
            self._passing.append(command)
            self._undecided = None

    def model_speaks(self, is_finished: bool) -> None:
        """Take a line of the model's. `is_finished` says that it can be the last of its turn."""
        self._begin_undecided_turn()
        for command in self._passing if self._has_turn else ():
            command.kind = "context"
        self._passing.clear()
        self._is_mid_turn = not is_finished

    def turn_stops(self) -> None:
        """Note that the turn was interrupted, or has failed."""
        self._begin_undecided_turn()
        self._is_mid_turn = False

    def _is_poll(self, prompt: Message) -> bool:
        return self.is_hosted and prompt.text == _POLL

    def _begin_undecided_turn(self) -> None:
        if self._undecided:
            self._undecided = None
            self._begin_turn()

    def _begin_turn(self) -> None:
        self._has_turn = self._is_mid_turn = True
        self._passing.clear()
