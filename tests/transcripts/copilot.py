from transcripts.base import START, Transcript, uuid

MODEL = "claude-sonnet-4.6"


class Copilot(Transcript):
    folder = ".copilot/session-state"

    def __init__(self, start=START):
        super().__init__(start)
        self.id = uuid()
        self.name = f"{self.id}/events.jsonl"
        context = {"cwd": "/code/api", "branch": "main"}
        self.event("session.start", sessionId=self.id, startTime=self.tick(), context=context)

    def event(self, type, agent=None, **data):
        return self.raw(type=type, data=data, id=uuid(), timestamp=self.tick(), agentId=agent)

    def user(self, text, **data):
        return self.event("user.message", content=text, **data)

    def reply(self, text="ok", output=10, **data):
        return self.event(
            "assistant.message", content=text, model=MODEL, outputTokens=output, **data
        )

    def call(self, tool, arguments, output="", **result):
        self.reply("", toolRequests=[{"toolCallId": "c0", "name": tool, "arguments": arguments}])
        self.event("tool.execution_start", toolCallId="c0", toolName=tool, arguments=arguments)
        result = result or {"success": True, "result": {"content": output}}
        return self.event("tool.execution_complete", toolCallId="c0", **result)

    def shutdown(self, requests, input, output, read=0, written=0):
        usage = {"inputTokens": input, "outputTokens": output}
        usage |= {"cacheReadTokens": read, "cacheWriteTokens": written}
        metrics = {MODEL: {"requests": {"count": requests, "cost": 99}, "usage": usage}}
        return self.event("session.shutdown", modelMetrics=metrics)
