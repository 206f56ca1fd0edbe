"""OpenAI's Responses API."""

import json
import time

from agent_check.model.api import Api, named_event, new_id
from agent_check.model.ledger import Charge
from agent_check.model.steps import Call, Json, Say


class Responses(Api):
    writes_cache = True

    @property
    def offers_tools(self) -> bool:
        # Newer models are given their tools as an item of the input.
        return super().offers_tools or any(item.get("tools") for item in self.body["input"])

    def heard(self) -> str:
        return "\n".join(
            # A subagent's brief comes as if encrypted, but it is what the script wrote.
            block.get("text") or block.get("encrypted_content", "")
            for item in self.body["input"]
            if item.get("role") == "user" or item.get("type") == "agent_message"
            for block in item["content"]
        )

    def answer(self, step: Say | Call, charge: Charge) -> Json:
        return {
            "id": new_id("resp_"),
            "object": "response",
            "created_at": int(time.time()),
            "model": self.body["model"],
            "status": "completed",
            "output": [_message(step) if isinstance(step, Say) else _call(step)],
            "usage": {
                "input_tokens": charge.whole_input,
                "input_tokens_details": {
                    "cached_tokens": charge.cache_read,
                    "cache_write_tokens": charge.cache_write,
                },
                "output_tokens": charge.output,
                "output_tokens_details": {"reasoning_tokens": charge.reasoning},
                "total_tokens": charge.whole_input + charge.output,
            },
        }

    def events(self, answer: Json) -> list[str]:
        [item] = answer["output"]
        opening: Json = answer | {"status": "in_progress", "output": [], "usage": None}
        return [
            named_event("response.created", response=opening),
            named_event("response.output_item.added", output_index=0, item=item),
            named_event("response.output_item.done", output_index=0, item=item),
            named_event("response.completed", response=answer),
        ]


def _message(step: Say) -> Json:
    content = [{"type": "output_text", "text": step.text, "annotations": []}]
    return {"type": "message", "id": new_id("msg_"), "role": "assistant", "content": content}


def _call(step: Call) -> Json:
    item = {"call_id": new_id("call_"), "name": step.tool}
    if step.namespace:
        item["namespace"] = step.namespace
    if isinstance(step.arguments, str):
        return item | {"type": "custom_tool_call", "id": new_id("ctc_"), "input": step.arguments}
    arguments = json.dumps(step.arguments)
    return item | {"type": "function_call", "id": new_id("fc_"), "arguments": arguments}
