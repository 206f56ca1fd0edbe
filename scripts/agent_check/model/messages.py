"""Anthropic's Messages API."""

import json

from agent_check.model.api import Api, named_event, new_id
from agent_check.model.ledger import Charge
from agent_check.model.steps import Call, Json, Say


class Messages(Api):
    writes_cache = True

    def answer(self, step: Say | Call, charge: Charge) -> Json:
        block: Json
        if isinstance(step, Say):
            block = {"type": "text", "text": step.text}
        else:
            call_id = new_id("toolu_01")
            block = {"type": "tool_use", "id": call_id, "name": step.tool, "input": step.arguments}
        return {
            "id": new_id("msg_01"),
            "type": "message",
            "role": "assistant",
            "model": self.body["model"],
            "content": [block],
            "stop_reason": "end_turn" if isinstance(step, Say) else "tool_use",
            "stop_sequence": None,
            "usage": {
                "input_tokens": charge.input,
                "output_tokens": charge.output,
                "cache_read_input_tokens": charge.cache_read,
                "cache_creation_input_tokens": charge.cache_write,
            },
        }

    def events(self, answer: Json) -> list[str]:
        [block] = answer["content"]
        if block["type"] == "text":
            empty = block | {"text": ""}
            delta = {"type": "text_delta", "text": block["text"]}
        else:
            empty = block | {"input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        # As with the real API, the output count is right only in the closing event.
        early_usage = answer["usage"] | {"output_tokens": 1}
        opening: Json = answer | {"content": [], "stop_reason": None, "usage": early_usage}
        ending = {"stop_reason": answer["stop_reason"], "stop_sequence": None}
        return [
            named_event("message_start", message=opening),
            named_event("content_block_start", index=0, content_block=empty),
            named_event("content_block_delta", index=0, delta=delta),
            named_event("content_block_stop", index=0),
            named_event("message_delta", delta=ending, usage=answer["usage"]),
            named_event("message_stop"),
        ]
