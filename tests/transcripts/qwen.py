from transcripts.base import Transcript, uuid


class Qwen(Transcript):
    folder = ".qwen/projects/-code-api"

    def __init__(self, id=None, **envelope):
        super().__init__()
        self.id, self.tip = id or uuid(), None
        self.envelope = {"sessionId": self.id, "cwd": "/code/api", "gitBranch": "main"} | envelope
        self.name = f"chats/{self.id}.jsonl"

    def chain(self, type, *parts, **fields):
        record = {"uuid": uuid(), "parentUuid": self.tip, "timestamp": self.tick(), "type": type}
        self.tip = record["uuid"]
        message = {"message": {"parts": parts}} if parts else {}
        return self.raw(**record | self.envelope | message | fields)

    def user(self, text, **fields):
        return self.chain("user", {"text": text}, **fields)

    def reply(self, text, *parts, total=110):
        usage = {"promptTokenCount": 100, "cachedContentTokenCount": 60, "totalTokenCount": total}
        usage |= {"candidatesTokenCount": 10, "thoughtsTokenCount": 4}
        return self.chain("assistant", *parts, {"text": text}, model="qwen3", usageMetadata=usage)

    def tool(self, name, args, status="success", **response):
        self.chain("assistant", {"functionCall": {"id": "call_0", "name": name, "args": args}})
        result = {"functionResponse": {"id": "call_0", "name": name, "response": response}}
        return self.chain("tool_result", result, toolCallResult={"status": status})

    def telemetry(self, name="api_response", input=100, **fields):
        event = {"event.name": f"qwen-code.{name}", "prompt_id": f"{self.id}########0"}
        event |= {"model": "qwen3", "input_token_count": input, "output_token_count": 10}
        return self.system("ui_telemetry", uiEvent=event | fields)

    def system(self, subtype, **payload):
        return self.chain("system", subtype=subtype, systemPayload=payload)
