"""OpenAI's Chat Completions API."""

import json
import time

from agent_check.model.api import Api, data_event, new_id
from agent_check.model.ledger import Charge
from agent_check.model.steps import Call, Json, Say


class ChatCompletions(Api):
    def answer(self, step: Say | Call, charge: Charge) -> Json:
        message: Json
        if isinstance(step, Say):
            message, reason = {"content": step.text}, "stop"
        else:
            function = {"name": step.tool, "arguments": json.dumps(step.arguments)}
            call = {"index": 0, "id": new_id("call_"), "type": "function", "function": function}
            message, reason = {"content": None, "tool_calls": [call]}, "tool_calls"
        choice = {"index": 0, "message": message | {"role": "assistant"}, "finish_reason": reason}
        return {
            "id": new_id("chatcmpl-"),
            "object": "chat.completion",
            "created": int(time.time()),
            "model": self.body["model"],
            "choices": [choice],
            "usage": {
                "prompt_tokens": charge.whole_input,
                "prompt_tokens_details": {"cached_tokens": charge.cache_read},
                "completion_tokens": charge.output,
                "completion_tokens_details": {"reasoning_tokens": charge.reasoning},
                "total_tokens": charge.whole_input + charge.output,
            },
        }

    def events(self, answer: Json) -> list[str]:
        [choice] = answer["choices"]
        chunk = answer | {"object": "chat.completion.chunk", "usage": None}
        content = {"index": 0, "delta": choice["message"], "finish_reason": None}
        ending = {"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}
        return [
            data_event(chunk | {"choices": [content]}),
            data_event(chunk | {"choices": [ending]}),
            data_event(chunk | {"choices": [], "usage": answer["usage"]}),
            "data: [DONE]\n\n",
        ]
