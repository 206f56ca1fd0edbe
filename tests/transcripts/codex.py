import json
from datetime import timedelta
from itertools import count

from transcripts.base import START, Transcript, uuid, uuid7


class Codex(Transcript):
    folder = ".codex/sessions/2026/03/02"

    def __init__(self, seconds=0, id=None, paginated=False, first_ordinal=0, **header):
        super().__init__(START + timedelta(seconds=seconds))
        self.id, self.total = id or uuid7(seconds), 0
        self.name = f"rollout-2026-03-02T09-00-00-{self.id}.jsonl"
        self.ordinals = count(first_ordinal) if paginated else None
        self.line("session_meta", id=self.id, cwd="/code/api", git={"branch": "main"}, **header)

    def line(self, envelope, /, **payload):
        ordinal = {"ordinal": next(self.ordinals)} if self.ordinals else {}
        return self.raw(timestamp=self.tick(), **ordinal, type=envelope, payload=payload)

    def event(self, type, **fields):
        return self.line("event_msg", type=type, **fields)

    def item(self, type, **fields):
        return self.line("response_item", type=type, **fields)

    def says(self, role, *texts):
        return self.item("message", role=role, content=[{"text": text} for text in texts])

    def prompt(self, text, named=True):
        if named:
            self.event("task_started", turn_id=uuid7((self.clock - START).total_seconds()))
        self.line("turn_context", model="gpt-5.5").says("user", text)
        if self.ordinals:
            item = {"type": "UserMessage", "content": [{"type": "text", "text": text}]}
            return self.event("item_completed", item=item)
        return self.event("user_message", message=text)

    def reply(self, text):
        return self.event("agent_message", message=text).says("assistant", text).tokens()

    def tokens(self, more=1):
        self.total += more
        last = {"input_tokens": 100, "cached_input_tokens": 60, "output_tokens": 10}
        total = {name: number * self.total for name, number in last.items()}
        return self.event(
            "token_count", info={"total_token_usage": total, "last_token_usage": last}
        )

    def call(self, name, arguments, output, id="call_0"):
        if isinstance(arguments, str):
            self.item("custom_tool_call", name=name, call_id=id, input=arguments)
        else:
            self.item("function_call", name=name, call_id=id, arguments=json.dumps(arguments))
        return self.item("function_call_output", call_id=id, output=output)

    def program(self, source, *printed, items=(), ending="completed", id="call_0"):
        """Runs an `exec` program, whose tools log `items`, and which prints texts or JSON."""
        self.item("custom_tool_call", name="exec", call_id=id, input=source)
        for item in items:
            self.nested(item)
        return self.printed(id, ending, *printed)

    def nested(self, item):
        return self.event("item_completed", item={"id": f"exec-{uuid()}"} | item)

    def printed(self, id, ending, *values):
        texts = [value if isinstance(value, str) else json.dumps(value) for value in values]
        header = f"Script {ending}\nWall time 1.0 seconds\nOutput:\n"
        blocks = [{"type": "input_text", "text": text} for text in (header, *texts)]
        return self.item("custom_tool_call_output", call_id=id, output=blocks)

    def fork(self, **header):
        copy = Codex(seconds=3600, forked_from_id=self.id, **header)
        copy.records += [r | {"timestamp": copy.records[0]["timestamp"]} for r in self.records]
        copy.total = self.total
        return copy
