"""Google's Gemini API."""

from agent_check.model.api import Api, data_event, new_id, text_of
from agent_check.model.ledger import Charge
from agent_check.model.steps import Call, Json, Say


class GenerateContent(Api):
    @property
    def streams(self) -> bool:
        return self.path.endswith(":streamGenerateContent")

    def heard(self) -> str:
        contents = self.body["contents"]
        return "\n".join(text_of(each["parts"]) for each in contents if each["role"] == "user")

    def answer(self, step: Say | Call, charge: Charge) -> Json:
        part: Json
        if isinstance(step, Say):
            part = {"text": step.text}
        else:
            part = {"functionCall": {"name": step.tool, "args": step.arguments}}
        content = {"role": "model", "parts": [part]}
        return {
            "responseId": new_id(""),
            "modelVersion": self.path.rpartition("/")[2].partition(":")[0],
            "candidates": [{"index": 0, "content": content, "finishReason": "STOP"}],
            "usageMetadata": {
                "promptTokenCount": charge.whole_input,
                "cachedContentTokenCount": charge.cache_read,
                "candidatesTokenCount": charge.output - charge.reasoning,
                "thoughtsTokenCount": charge.reasoning,
                "totalTokenCount": charge.whole_input + charge.output,
            },
        }

    def events(self, answer: Json) -> list[str]:
        return [data_event(answer)]

    def error(self, message: str) -> Json:
        return {"error": {"code": 400, "status": "INVALID_ARGUMENT", "message": message}}
