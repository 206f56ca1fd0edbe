"""Turns what reaches the model from the person's side into prompts, briefs and context."""

from collections.abc import Sequence

from sessionette_ingest.readers.claude import feedback, media, prompts, wrappers
from sessionette_ingest.readers.claude.builder import Builder
from sessionette_ingest.readers.claude.local_commands import LocalCommands
from sessionette_ingest.readers.claude.queue import Queue
from sessionette_ingest.readers.claude.shapes import Attachment, Block, Line, blocks_of
from sessionette_ingest.records import Completeness, Kind, Message


class UserTurns:
    """The person's side of one session, or the parent's side of a subagent's."""

    def __init__(self, builder: Builder) -> None:
        self.last_prompt: str | None = None  # the uuid of its record
        self.plan: Message | None = None  # the accepted plan that the session was begun with
        self._builder = builder
        self._is_subagent = builder.session.relation == "subagent"
        self._queue = Queue()
        self._commands = LocalCommands()

    def take_record(self, line: Line, blocks: Sequence[Block]) -> None:
        """Take the blocks of a `user` record, other than the results of calls."""
        builder, texts = self._builder, _texts(blocks)
        if texts and (line.is_compact_summary or prompts.is_summary(texts[0])):
            builder.add_message("summary", "user", "\n".join(texts))
        elif texts and line.plan_content:
            self._take_plan(builder.add_message("task", "user", "\n".join(texts)))
        else:
            machine = prompts.is_machine(line.origin) or line.prompt_source == "system"
            injected = bool(line.is_meta or machine)
            typed, prompt = self._take(blocks, injected)
            if typed:
                builder.turn_key = builder.uuid
            if prompt:
                self.last_prompt = builder.uuid
                self._queue.begin_turn(builder.timestamp)
                if prompts.planning_session(prompt.text):
                    self._take_plan(prompt)

    def take_local_command(self, text: str) -> None:
        """Take a command that the model never sees, or its output."""
        injected = not text.lstrip().startswith(("<command-", "/"))
        self._take(blocks_of(text), injected, is_local=True)

    def take_delivery(self, attachment: Attachment) -> None:
        """Take something that the queue delivers in the middle of a turn."""
        machine = attachment.is_meta or prompts.is_machine(attachment.origin)
        injected = bool(machine or attachment.command_mode not in (None, "prompt"))
        self._queue.dequeue()
        self._take(blocks_of(attachment.prompt), injected)

    def take_queue_operation(self, line: Line) -> None:
        """Apply a change to the queue of prompts.

        A queued prompt stands in for its real record, which some versions never write.
        """
        typed, injected = prompts.typed_and_injected(_texts(blocks_of(line.content)))
        if line.operation == "enqueue" and typed:
            self._enqueue(typed)
        elif line.operation == "dequeue":
            self._queue.dequeue()
        elif line.operation == "remove":
            self._queue.remove(typed or injected)

    def model_speaks(self, is_finished: bool, is_synthetic: bool) -> None:
        """Take an `assistant` record. `is_finished` says that it can be the last of its turn."""
        self._queue.model_speaks()
        if is_synthetic:  # a filler or an error, which is no work of the model's
            self._commands.turn_stops()
        else:
            self._commands.model_speaks(is_finished)

    def _take(
        self, blocks: Sequence[Block], injected: bool, is_local: bool = False
    ) -> tuple[str, Message | None]:
        """Add a record's messages. Return the text that Claude Code calls typed, and the prompt."""
        builder, texts = self._builder, _texts(blocks)
        typed, context = ("", "\n".join(texts)) if injected else prompts.typed_and_injected(texts)
        marks = [] if injected else media.marks(blocks)
        kind: Kind = "task" if self._is_subagent else "prompt"
        wrapper, words = ("", typed) if self._is_subagent else wrappers.unwrap(typed)
        text = "\n".join(filter(None, (words, *marks)))
        prompt = None
        if text and not typed:
            prompt = builder.fit_message("media", kind, "user", text, ahead=bool(context))
        if text and wrapper:
            self._commands.is_hosted = True
            builder.fit_message("wrapper", "context", "user", wrapper, ahead=True)
        if context:
            builder.add_message("context", "user", context)
            self._commands.context(context)
        if typed and text:
            prompt = builder.add_message(kind, "user", text)
        elif typed:
            builder.add_message("context", "user", wrapper)
        if documents := media.documents(blocks):
            builder.fit_message("documents", "context", "user", documents)
        if prompt:
            self._commands.prompt(prompt, is_local)
        for stand_in in self._queue.delivered_by(typed or context):
            builder.supersede(stand_in)
        return typed, prompt

    def _take_plan(self, brief: Message) -> None:
        brief.kind = "task"
        self.plan = self.plan or brief
        self._commands.prompt(brief, is_local=False)
        if said := feedback.on_plan(brief.text):
            self._builder.fit_message("feedback", "feedback", "user", said)

    def _enqueue(self, text: str) -> None:
        builder = self._builder
        builder.uuid = f"queued:{builder.timestamp or builder.session.id}:{text}"
        stand_in = builder.add_message("prompt", "user", wrappers.unwrap(text).typed)
        stand_in.grade = Completeness.STAND_IN
        if stand_in.text:
            self._queue.add(stand_in.key, text, builder.timestamp)
            self._commands.queued(stand_in)
        else:
            builder.supersede(stand_in.key)  # it keeps its position, so that no other entry moves


def _texts(blocks: Sequence[Block]) -> list[str]:
    return [block.text for block in blocks if block.text and block.text.strip()]
