"""Writes a session as Claude Code does."""

from sessionette.demo.conversation import Call, Compaction, Session, Step, Turn
from sessionette.demo.dice import Dice
from sessionette.demo.writers import picture
from sessionette.demo.writers.claude_payloads import (
    MCP_TOOLS,
    SKILLS,
    structured_result,
    usage_fields,
)
from sessionette.demo.writers.encoding import Files, Record, iso_time, json_lines, text_blocks

SPILL_CHARACTERS = 30_000
DECLINED = "The user doesn't want to proceed with this tool use. The tool use was rejected."


def files(session: Session) -> Files:
    """Return the transcript, subagent files and spilled tool output, as paths and bytes."""
    transcript = Transcript(session)
    return [(f"{transcript.folder}.jsonl", json_lines(transcript.records)), *transcript.side_files]


class Transcript:
    """The records of one session in Claude Code's format, and the files that go beside it."""

    def __init__(self, session: Session, parent_id: str = "") -> None:
        self.session = session
        self.dice = Dice(session.seed)
        self.id = parent_id or self.dice.uuid()
        self.agent = {"agentId": f"a{self.dice.hex(16)}"} if parent_id else {}
        self.folder = f"projects/{session.cwd.replace('/', '-')}/{self.id}"
        self.records: list[Record] = []
        self.side_files: Files = []
        self.last_uuid: str | None = None
        if session.forked_from:
            original = Transcript(session.forked_from)
            self.records = [
                row | {"sessionId": self.id} for row in original.records if "uuid" in row
            ]
            self.last_uuid = original.last_uuid
        for turn in session.turns:
            self._turn(turn)

    def _add(self, kind: str, **fields: object) -> None:
        envelope = {
            "parentUuid": self.last_uuid,
            "isSidechain": self.session.is_subagent,
            "userType": "external",
            "cwd": self.session.cwd,
            "sessionId": self.id,
            "version": "2.1.80",
            "gitBranch": self.branch,
            **self.agent,
            "type": kind,
        }
        self.last_uuid = self.dice.uuid()
        self.records.append(envelope | fields | {"uuid": self.last_uuid, "timestamp": self.time})

    def _note(self, kind: str, **fields: object) -> None:
        self.records.append({"type": kind, **fields, "sessionId": self.id})

    def _user(self, content: str | list[Record], **fields: object) -> None:
        self._add("user", message={"role": "user", "content": content}, **fields)

    def _progress(self, call_id: str, kind: str, **data: object) -> None:
        self._add(
            "progress", data={"type": kind, **data}, toolUseID=call_id, parentToolUseID=call_id
        )

    def _turn(self, turn: Turn) -> None:
        self.time, self.branch = iso_time(turn.time), turn.steps[0].branch
        if turn.compaction:
            self._compaction(turn.compaction)
        self._prompt(turn)
        if turn is self.session.turns[0] and not self.session.is_subagent:
            self._add("attachment", attachment={"type": "skill_listing", "content": SKILLS})
            tools = {"type": "deferred_tools_delta", "addedNames": MCP_TOOLS}
            self._add("attachment", attachment=tools)
        for step in turn.steps:
            self._step(step)
        if not self.session.is_subagent:
            self._add("system", subtype="turn_duration", durationMs=turn.steps[-1].time - turn.time)
            self._note("ai-title", aiTitle=self.session.title)
            self._note("last-prompt", lastPrompt=turn.prompt[:200], leafUuid=self.last_uuid)

    def _compaction(self, compaction: Compaction) -> None:
        self._add(
            "system",
            subtype="compact_boundary",
            content="Conversation compacted",
            parentUuid=None,
            logicalParentUuid=self.last_uuid,
            compactMetadata={"trigger": "auto", "preTokens": compaction.tokens_before},
        )
        self._user(compaction.summary, isCompactSummary=True)

    def _prompt(self, turn: Turn) -> None:
        if turn.prompt.startswith("/"):
            name, _, arguments = turn.prompt.partition(" ")
            self._user(
                f"<command-message>{name[1:]}</command-message>\n"
                f"<command-name>{name}</command-name>\n<command-args>{arguments}</command-args>"
            )
            self._user(text_blocks(self.session.instructions), isMeta=True)
        elif turn.screenshot:
            data = self.dice.base64(self.dice.between(12_000, 45_000), picture.png())
            source = {"type": "base64", "media_type": "image/png", "data": data}
            opened = f"<ide_opened_file>{self.session.cwd}/README.md is open.</ide_opened_file>"
            self._user([*text_blocks(opened, turn.prompt), {"type": "image", "source": source}])
        else:
            self._user(turn.prompt)
        if not self.session.is_subagent:
            snapshot = {"trackedFileBackups": {}, "timestamp": self.time}
            self.records.append(
                {"type": "file-history-snapshot", "messageId": self.last_uuid, "snapshot": snapshot}
            )
            hook = {"hookEvent": "UserPromptSubmit", "stdout": self.session.instructions}
            self._add("attachment", attachment={"type": "hook_success", **hook})

    def _step(self, step: Step) -> None:
        self.time, self.branch = iso_time(step.time), step.branch
        calls = {self.dice.token("toolu_"): call for call in step.calls}
        blocks: list[Record] = []
        if step.thinking:
            signature = self.dice.base64(self.dice.between(300, 1300))
            blocks.append({"type": "thinking", "thinking": step.thinking, "signature": signature})
        if step.text:
            blocks += text_blocks(step.text)
        for call_id, call in calls.items():
            blocks.append(
                {"type": "tool_use", "id": call_id, "name": call.tool, "input": call.arguments}
            )
        self._response(step, blocks)
        for call_id, call in calls.items():
            self._result(call_id, call)
        if step.interjection:
            self._note(
                "queue-operation",
                operation="enqueue",
                timestamp=self.time,
                content=step.interjection,
            )
            queued = {"prompt": text_blocks(step.interjection), "commandMode": "prompt"}
            self._add("attachment", attachment={"type": "queued_command", **queued})

    def _response(self, step: Step, blocks: list[Record]) -> None:
        """Write a line per block. Only the last has the stop reason and the full output count."""
        message_id, request_id = self.dice.token("msg_"), self.dice.token("req_")
        stop_reason = "tool_use" if step.calls else "end_turn"
        for number, block in enumerate(blocks, 1):
            output_so_far = step.usage.output * number // len(blocks)
            message = {
                "model": step.model or self.session.outline.model,
                "id": message_id,
                "type": "message",
                "role": "assistant",
                "content": [block],
                "stop_reason": stop_reason if number == len(blocks) else None,
                "stop_sequence": None,
                "usage": usage_fields(step.usage) | {"output_tokens": output_so_far},
            }
            self._add("assistant", message=message, requestId=request_id)

    def _result(self, call_id: str, call: Call) -> None:
        block: Record = {"tool_use_id": call_id, "type": "tool_result", "content": call.output}
        self._hook(call_id, call, "PreToolUse")
        details = structured_result(call)
        if call.subagent:
            details |= self._subagent(call_id, call, call.subagent)
            block["content"] = text_blocks(call.output)
        self.time = iso_time(call.ended)
        if call.declined or call.exit_code:
            has_code = call.exit_code and call.tool == "Bash"
            error = f"Exit code {call.exit_code}\n{call.output}" if has_code else call.output
            error = error or DECLINED
            self._user(
                [block | {"content": error, "is_error": True}], toolUseResult=f"Error: {error}"
            )
        else:
            if len(call.output) > SPILL_CHARACTERS:
                details["persistedOutputPath"], block["content"] = self._spill(call.output)
            if call.tool == "Bash":
                self._progress(
                    call_id, "bash_progress", output=call.output[-400:], fullOutput=call.output
                )
            self._hook(call_id, call, "PostToolUse")
            self._user([block], toolUseResult=details)
        if call.declined and not call.output:
            self._user(text_blocks("[Request interrupted by user for tool use]"))

    def _hook(self, call_id: str, call: Call, event: str) -> None:
        self._progress(call_id, "hook_progress", hookEvent=event, hookName=f"{event}:{call.tool}")

    def _spill(self, output: str) -> tuple[str, str]:
        """Move output to a file of its own, and return its path and the stub that replaces it."""
        name = f"{self.folder}/tool-results/b{self.dice.hex(8)}.txt"
        self.side_files.append((name, output.encode()))
        path = f"/home/dev/.claude/{name}"
        return path, (
            f"<persisted-output>\nOutput too large ({len(output) // 1024}KB). "
            f"Full output saved to: {path}\n\n"
            f"Preview (first 2KB):\n{output[:2000]}\n...\n</persisted-output>"
        )

    def _subagent(self, call_id: str, call: Call, session: Session) -> Record:
        child = Transcript(session, self.id)
        stem = f"{self.folder}/subagents/agent-{child.agent['agentId']}"
        meta = {
            "agentType": call.arguments["subagent_type"],
            "description": session.title,
            "toolUseId": call_id,
        }
        self.side_files += [
            (f"{stem}.jsonl", json_lines(child.records)),
            (f"{stem}.meta.json", json_lines([meta])),
        ]
        for record in child.records:
            if "message" in record:
                copy = {key: record[key] for key in ("type", "timestamp", "message", "uuid")}
                self._progress(call_id, "agent_progress", message=copy, **child.agent)
        last_usage = session.steps[-1].usage
        return child.agent | {
            "status": "completed",
            "totalTokens": sum(vars(last_usage).values()),
            "usage": usage_fields(last_usage),
        }
