"""Turns the rows that a task showed into entries, taking calls from the history where it can."""

import re
from collections import Counter
from typing import Any

from msgspec.structs import replace

from sessionette_ingest import times
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument, block_text, with_images
from sessionette_ingest.readers.cline.tasks import markup, shown_calls, tools
from sessionette_ingest.readers.cline.tasks.history import Answer
from sessionette_ingest.readers.cline.tasks.shapes import ModelUse, Request, Row
from sessionette_ingest.readers.cline.tasks.steps import Step, steps_of
from sessionette_ingest.readers.cline.tasks.tokens import counts_of
from sessionette_ingest.readers.data_exports.conversations import convert
from sessionette_ingest.records import SUMMED, Completeness, Kind, Session, ToolCall

_MESSAGES: dict[Kind, str] = {
    "reply": "text completion_result followup plan_mode_respond plan_mode_response "
    "act_mode_respond plan_completion_result",
    "thinking": "reasoning",
    "summary": "condense summarize_task",
    "error": "error api_req_failed mistake_limit_reached condense_context_error "
    "payment_required_prompt invalid_model unauthorized_prompt",
    "context": "user_feedback_diff subtask_result info mcp_notification",
}
_KINDS = {name: kind for kind, names in _MESSAGES.items() for name in names.split()}
_OUTPUTS = (
    *("command_output", "mcp_server_response", "browser_action_result", "codebase_search_result"),
    "subagent",
)
_FAILURES = ("diff_error", "clineignore_error", "rooignore_error", "command_permission_denied")
_BOOKKEEPING = re.compile(
    r"(?:api_req|checkpoint|resume|shell_integration|auto_approval|hook|browser_session)\w*"
    r"|error_retry|task_progress|mcp_server_request_started|load_mcp_documentation|image"
    r"|user_edit_todos|sliding_window_truncation|conditional_rules_applied|generate_explanation"
    r"|too_many_tools_warning|compaction"
)
_MODEL = re.compile(r"<environment_details>.*<model>([^<\n]+)</model>", re.DOTALL)


class Shown(tools.TaskConversation):
    """A task as the person saw it."""

    def __init__(self, session: Session, source: str, log: ReadLog) -> None:
        super().__init__(session, log)
        self.model_uses: list[ModelUse] = []
        self.token_notes: list[str] = []
        self._source = source
        self._seen: Counter[str] = Counter()
        self._step = Step()
        self._step_key = session.id
        self._step_calls: list[ToolCall] = []
        self._previous: Row | None = None

    def take_all(self, rows: list[Row], answers: list[Answer]) -> None:
        for step in steps_of(rows, answers):
            request = convert(step.request, Request, "a request", self.log) or Request()
            self._end_step(argument(step.request, "request") or "")
            self._step, self._step_calls = step, []
            for row in step.rows:
                self._take(row, request)
                self._previous = self._previous if _BOOKKEEPING.fullmatch(row.kind) else row
        self._end_step("")

    def _take(self, row: Row, request: Request) -> None:
        name = f"{self.session.id}:{row.ts:.0f}:{row.kind}"
        self._seen[name] += 1
        self.begin(f"{name}:{self._seen[name]}", times.timestamp(row.ts))
        text, last_call = row.text or "", next(reversed(self._step_calls), None)
        if row.say == "api_req_started":
            self._begin_request(row, request)
        elif row.kind in ("task", "user_feedback") or (row.say == "text" and not self.entries):
            self._typed(with_images(text, len(row.images or ())), last_call)
        elif row.kind in shown_calls.KINDS:
            self._call(row)
        elif row.kind in _KINDS:
            self._message(row)
        elif row.kind in _OUTPUTS or row.kind in _FAILURES:
            self._outcome(row, last_call)
        elif row.kind == "condense_context" and row.context_condense:
            self.say(0, "summary", row.context_condense.summary)
            self.count(agent_cost_usd=row.context_condense.cost).model = None
            self.token_notes.append("Condensing is recorded with its cost, but not its tokens.")
        elif row.kind == "subagent_usage":
            if total := convert(jsonl.loads_or_text(text), Request, row.kind, self.log):
                self._count(total, SUMMED)
            self.token_notes.append("Cline records only the total tokens of a batch of subagents.")
        elif row.kind in ("deleted_api_reqs", "api_req_deleted"):
            self.token_notes.append("Requests that a checkpoint undid count only if read before.")
        elif row.kind != "condense_context" and not _BOOKKEEPING.fullmatch(row.kind):
            self.log.unknown_types[row.kind] += 1

    def _begin_request(self, row: Row, request: Request) -> None:
        self._step_key, last_row = self.key, self._step.rows[-1]
        named = _MODEL.search(request.request) if isinstance(request.request, str) else None
        # Cline notes a model just after the first request to it starts.
        used = [use.model_id for use in self.model_uses if use.ts <= row.ts + 1000]
        stated = argument(row.model_info, "modelId") or argument(last_row.model_info, "modelId")
        models = (stated, named and named[1], *used[-1:], self._step.model, self.model)
        self.model = next(filter(None, models), None)
        self._count(request)
        if not any(row.ask == "api_req_failed" for row in self._step.rows):
            self.say("failure", "error", request.streaming_failed_message or "")

    def _count(self, request: Request, tier: str | None = None) -> None:
        counts = counts_of(request, self._source, self.timestamp, request.api_protocol)
        if any(counts.values()):
            self.count(tier=tier, agent_cost_usd=request.cost, **counts)
        elif request.usage_missing:
            self.token_notes.append("The provider gave no tokens for some requests.")

    def _typed(self, text: str, last_call: ToolCall | None) -> None:
        """Add a prompt, or feedback if a call was waiting to be approved."""
        if last_call and self._previous and self._previous.ask in shown_calls.KINDS:
            self.say(0, "feedback", text)
        elif self.entries:
            self.say(0, "prompt", text)  # a person can also talk to a subtask
        else:
            self.prompt(0, text)

    def _message(self, row: Row) -> None:
        text, kind = row.text or row.reasoning or "", _KINDS[row.kind]
        if row.ask in ("followup", "plan_mode_respond", "plan_mode_response"):
            text = _question(jsonl.loads_or_text(text)) or text
        parts = markup.pieces(text, ()) if row.say == "text" else [("", text)]
        for number, (tag, part) in enumerate(parts):
            words = str(part).strip().removesuffix("HAS_CHANGES")
            if (message := self.say(number, "thinking" if tag else kind, words)) and row.partial:
                message.grade = Completeness.UNFINISHED

    def _call(self, row: Row) -> None:
        tool, arguments = shown_calls.tool_and_arguments(row)
        number, told = len(self._step_calls), self._step.calls
        if tool == "summarize_task":
            self.say(0, "summary", argument(arguments, "content") or "")
            return
        if tool == "finish_task" or (row.partial and row is not self._step.call_rows[-1]):
            return
        self.key = self._step_key
        if told and number >= len(told):  # one call can have a row for each of its files
            spare = range(number, len(self._step.call_rows))
            self.session.superseded += (f"{self.key}:call:{n}" for n in spare)
            return
        call = ToolCall(tool=tool, input=arguments, **self.common(f"call:{number}"))
        self.describe(call)
        if row.partial:  # the model never finished writing it
            call.files, call.patch = {}, {}
        elif '"newFileCreated"' in (row.text or "")[:30]:
            call.files = dict.fromkeys(call.files, "add")
        if number < len(told):
            self._add_told(told[number], call)
        else:
            self._step_calls.append(self.add(call, self.place))

    def _add_told(self, told: ToolCall, shown: ToolCall | None) -> None:
        """Add a call from the history. Only its row knows what a written file was before."""
        self.key = self._step_key
        call = replace(told, **self.common(f"call:{len(self._step_calls)}"))
        call.call_id = call.key if told.call_id == told.key else told.call_id
        if shown and shown.files.keys() == call.files.keys() and "write" in call.files.values():
            call.files = shown.files if "add" in shown.files.values() else call.files
            call.patch = shown.patch if call.status == "ok" else {}
        self._step_calls.append(self.add(call, self.place))
        call.grade = told.grade

    def _outcome(self, row: Row, call: ToolCall | None) -> None:
        """Keep what was shown of a call's outcome, until its result is known."""
        if call is None:
            self.say(0, "error" if row.kind in _FAILURES else "context", row.text or "")
        elif call.grade != Completeness.WHOLE and row.text and not (row.partial and call.output):
            earlier = call.output if row.kind == "command_output" else None
            call.output = "\n".join(filter(None, [earlier, row.text]))
            if row.kind in _FAILURES:
                call.status = "error" if row.kind == "diff_error" else "denied"

    def _end_step(self, next_request: str) -> None:
        """Add the calls that were never shown, and take missing results from the next request."""
        for told in self._step.calls[len(self._step_calls) :]:
            self._add_told(told, None)
        waiting = [call for call in self._step_calls if call.grade != Completeness.WHOLE]
        for tool, text in markup.sections(next_request) if waiting else ():
            category = self.categories.get(tool or "")
            if call := next((call for call in waiting if call.category == category), None):
                waiting.remove(call)
                tools.finish(call, text)
                call.grade = Completeness.PREVIEW
        if any(row.ask == "resume_task" for row in self._step.rows):
            for call in waiting:  # an edit that is interrupted is reverted
                call.files, call.patch = {}, {}


def _question(asked: Any) -> str:
    """Return a question with the answers that it offers."""
    if not isinstance(asked, dict):
        return ""
    offered = asked.get("options") or asked.get("suggest")
    answers = (
        [argument(o, "answer") or block_text(o) for o in offered]
        if isinstance(offered, list)
        else []
    )
    return "\n".join([argument(asked, "question", "response") or "", *(f"- {a}" for a in answers)])
