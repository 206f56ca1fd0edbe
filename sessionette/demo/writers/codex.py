"""Writes a session as Codex does, in the legacy or the paginated envelope."""

from collections import Counter

from sessionette.demo.conversation import Call, Change, Session, Step, Turn, Usage
from sessionette.demo.dice import Dice
from sessionette.demo.writers.encoding import (
    Files,
    Record,
    iso_time,
    json_lines,
    json_text,
    text_blocks,
)
from sessionette_ingest.zstandard import zstd

# Codex has no tools for these; it uses the shell.
SHELL_COMMANDS = {
    "Bash": "{command}",
    "Read": "nl -ba {file_path} | tail -n +{offset} | head -n {limit}",
    "Grep": "rg -n '{pattern}'",
    "WebFetch": "curl -sL {url}",
}
_TOKENS_A_PERCENT = 40_000


def files(session: Session) -> Files:
    """Return the rollouts of a session and its subagents, and its line of the index."""
    rollout = Rollout(session)
    title = {"id": rollout.id, "thread_name": session.title, "updated_at": iso_time(session.ended)}
    stored = [each.file() for each in (rollout, *rollout.children)]
    return [*stored, ("session_index.jsonl", json_lines([title]))]


class Rollout:
    """The records of one session in Codex's format."""

    def __init__(self, session: Session, parent_id: str = "") -> None:
        self.session = session
        self.legacy = session.outline.legacy
        self.dice = Dice(session.seed)
        self.id = self.dice.uuid(session.started)
        self.time = iso_time(session.started)
        self.records: list[Record] = []
        self.children: list[Rollout] = []
        self.total_usage: Counter[str] = Counter()
        self.token_info: Record | None = None
        header = self._header(parent_id)
        if session.forked_from:
            original = Rollout(session.forked_from)
            self._add("session_meta", header | {"forked_from_id": original.id})
            self.records += [record | {"timestamp": self.time} for record in original.records]
            self.total_usage, self.token_info = original.total_usage, original.token_info
        else:
            self._add("session_meta", header)
        for turn in session.turns:
            self._turn(turn)

    def file(self) -> tuple[str, bytes]:
        """Return the rollout's path within the store, and its bytes."""
        outline, started = self.session.outline, iso_time(self.session.started)
        day = started[:10].replace("-", "/")
        folder = "archived_sessions" if outline.archived else f"sessions/{day}"
        name = f"{folder}/rollout-{started[:19].replace(':', '-')}-{self.id}.jsonl"
        content = json_lines(self.records)
        return (f"{name}.zst", zstd.compress(content)) if outline.compressed else (name, content)

    def _header(self, parent_id: str) -> Record:
        header: Record = {
            "session_id": parent_id or self.id,
            "id": self.id,
            "timestamp": self.time,
            "cwd": self.session.cwd,
            "originator": "codex_cli_rs",
            "cli_version": "0.142.0" if self.legacy else "0.177.3",
            "source": "cli",
            "model_provider": "openai",
            "git": {
                "commit_hash": self.dice.hex(40),
                "branch": self.session.steps[0].branch,
                "repository_url": f"https://github.com/example/{self.session.cwd.split('/')[-1]}.git",
            },
        }
        if not self.legacy:
            header["history_mode"] = "paginated"
        if parent_id:
            spawn = {"parent_thread_id": parent_id, "depth": 1}
            header |= {
                "parent_thread_id": parent_id,
                "source": {"subagent": {"thread_spawn": spawn}},
            }
        return header

    def _add(self, kind: str, payload: Record) -> None:
        ordinal = {} if self.legacy else {"ordinal": len(self.records)}
        self.records.append({"timestamp": self.time, **ordinal, "type": kind, "payload": payload})

    def _item(self, kind: str, **fields: object) -> None:
        self._add("response_item", {"type": kind, **fields})

    def _event(self, kind: str, **fields: object) -> None:
        self._add("event_msg", {"type": kind, **fields})

    def _completed(self, kind: str, /, **fields: object) -> None:
        item = {"type": kind, "id": self.dice.uuid(), **fields}
        self._event("item_completed", thread_id=self.id, turn_id=self.turn_id, item=item)

    def _user(self, *texts: str) -> None:
        self._item("message", role="user", content=text_blocks(*texts, kind="input_text"))

    def _turn(self, turn: Turn) -> None:
        session = self.session
        self.time, self.turn_id = iso_time(turn.time), self.dice.uuid(turn.time)
        self._event("task_started", turn_id=self.turn_id)
        if turn.compaction:
            self._add("compacted", {"message": turn.compaction.summary, "replacement_history": []})
        if turn is session.turns[0]:
            self._user(
                f"# AGENTS.md instructions for {session.cwd}\n\n{session.instructions}",
                f"<environment_context>\n  <cwd>{session.cwd}</cwd>\n</environment_context>",
            )
        self._add(
            "turn_context",
            {"turn_id": self.turn_id, "cwd": session.cwd, "model": session.outline.model},
        )
        self._user(turn.prompt)
        if self.legacy:
            self._event("user_message", message=turn.prompt, images=[])
        else:
            self._completed("UserMessage", content=text_blocks(turn.prompt))
        # Codex repeats the previous count here, before any new request is made.
        self._event("token_count", info=self.token_info)
        for step in turn.steps:
            self._step(step)
        self._event("task_complete", turn_id=self.turn_id, last_agent_message=turn.steps[-1].text)
        if turn.undone:
            self._event("thread_rolled_back", num_turns=1)

    def _step(self, step: Step) -> None:
        self.time = iso_time(step.time)
        if step.thinking:
            if self.legacy:
                self._event("agent_reasoning", text=step.thinking)
            else:
                self._completed("Reasoning", summary_text=[step.thinking], raw_content=[])
            summary = text_blocks(step.thinking, kind="summary_text")
            self._item("reasoning", summary=summary, encrypted_content=self.dice.base64(1200))
        if step.text:
            phase = "commentary" if step.calls else "final_answer"
            if self.legacy:
                self._event("agent_message", message=step.text, phase=phase)
            else:
                self._completed(
                    "AgentMessage", content=text_blocks(step.text, kind="Text"), phase=phase
                )
            content = text_blocks(step.text, kind="output_text")
            self._item("message", role="assistant", content=content, phase=phase)
        for call in step.calls:
            self._call(self.dice.token("call_"), call)
        self._usage(step.usage)

    def _usage(self, usage: Usage) -> None:
        last = {
            "input_tokens": usage.input + usage.cache_read,
            "cached_input_tokens": usage.cache_read,
            "output_tokens": usage.output,
            "reasoning_output_tokens": usage.output // 3,
            "total_tokens": usage.input + usage.cache_read + usage.output,
        }
        self.total_usage.update(last)
        total = dict(self.total_usage)
        if not self.legacy:
            record = {
                "thread_id": self.id,
                "turn_id": self.turn_id,
                "response_id": f"resp_{self.dice.hex(48)}",
                "model": self.session.outline.model,
                "usage": last,
                "thread_token_usage": total,
            }
            self._add("token_usage_record", record)
        self.token_info = {"total_token_usage": total, "last_token_usage": last}
        self._event("token_count", info=self.token_info, rate_limits=self._limits())

    def _limits(self) -> Record:
        """Invent a five-hour allowance that opens with the session, and that its tokens use up."""
        window = {
            "used_percent": min(self.total_usage["total_tokens"] // _TOKENS_A_PERCENT, 100),
            "window_minutes": 300,
            "resets_at": self.session.turns[0].time // 1000 + 300 * 60,
        }
        return {"limit_id": "codex", "primary": window}

    def _call(self, call_id: str, call: Call) -> None:
        if call.change:
            self._patch(call_id, call, call.change)
        elif call.subagent:
            self._spawn(call_id, call, call.subagent)
        elif call.tool in SHELL_COMMANDS:
            command = SHELL_COMMANDS[call.tool].format_map(call.arguments)
            self._shell(call_id, call, command, call.output)
        else:
            self._request(call_id, call, call.tool, call.arguments)
            self._item(
                "function_call_output",
                call_id=call_id,
                output=text_blocks(call.output, kind="input_text"),
            )

    def _request(self, call_id: str, call: Call, name: str, arguments: Record) -> None:
        self._item("function_call", name=name, arguments=json_text(arguments), call_id=call_id)
        self.time = iso_time(call.ended)

    def _shell(self, call_id: str, call: Call, command: str, output: str) -> None:
        if self.legacy:
            self._request(
                call_id, call, "shell_command", {"command": command, "workdir": self.session.cwd}
            )
            header = f"Exit code: {call.exit_code}"
        else:
            arguments: Record = {"cmd": command}
            if reason := call.leaves_sandbox:
                arguments |= {"sandbox_permissions": "require_escalated", "justification": reason}
            self._request(call_id, call, "exec_command", arguments)
            self._completed(
                "CommandExecution",
                id=call_id,
                command=["/bin/bash", "-lc", command],
                status="failed" if call.exit_code else "completed",
                aggregated_output=output,
                exit_code=call.exit_code,
            )
            header = f"Chunk ID: {self.dice.hex(6)}\nProcess exited with code {call.exit_code}"
        self._item("function_call_output", call_id=call_id, output=f"{header}\nOutput:\n{output}")

    def _patch(self, call_id: str, call: Call, change: Change) -> None:
        path = str(call.arguments["file_path"])
        relative = path.removeprefix(f"{self.session.cwd}/")
        is_new = call.tool == "Write"
        heading = f"*** Add File: {relative}" if is_new else f"*** Update File: {relative}\n@@"
        patch = "\n".join(["*** Begin Patch", heading, *change.hunk, "*** End Patch"])
        output = f"Success. Updated the following files:\n{'A' if is_new else 'M'} {relative}\n"
        if self.legacy and is_new:
            self._shell(call_id, call, f"apply_patch <<'PATCH'\n{patch}\nPATCH", output)
            return
        self._item("custom_tool_call", call_id=call_id, name="apply_patch", input=patch)
        self.time = iso_time(call.ended)
        changes = {path: {"type": "add" if is_new else "update"}}
        if self.legacy:
            self._event("patch_apply_end", call_id=call_id, success=True, changes=changes)
        else:
            self._completed("FileChange", id=call_id, changes=changes, status="completed")
        self._item(
            "custom_tool_call_output", call_id=call_id, output=f"Exit code: 0\nOutput:\n{output}"
        )

    def _spawn(self, call_id: str, call: Call, session: Session) -> None:
        child = Rollout(session, self.id)
        self.children.append(child)
        self._request(call_id, call, "spawn_agent", {"message": call.arguments["prompt"]})
        if not self.legacy:
            self._completed(
                "SubAgentActivity", id=call_id, kind="started", agent_thread_id=child.id
            )
        self._item(
            "function_call_output", call_id=call_id, output=json_text({"agent_id": child.id})
        )
        self._user(f"<subagent_notification>\n{call.output}\n</subagent_notification>")
