from transcripts.base import START, Transcript, uuid


class Antigravity(Transcript):
    name = "transcript_full.jsonl"

    def __init__(self, start=START):
        super().__init__(start)
        self.id, self.index = uuid(), 0
        self.folder = f".gemini/antigravity-cli/brain/{self.id}/.system_generated/logs"

    def step(self, type, source="MODEL", status="DONE", **fields):
        self.index += 1
        place = {"step_index": self.index - 1, "created_at": self.tick()}
        return self.raw(**place, source=source, type=type, status=status, **fields)

    def user(self, text, after=""):
        content = f"<USER_REQUEST>\n{text}\n</USER_REQUEST>\n{after}"
        return self.step("USER_INPUT", "USER_EXPLICIT", content=content)

    def reply(self, text, **fields):
        return self.step("PLANNER_RESPONSE", content=text, **fields)

    def call(self, tool, output, status="DONE", **arguments):
        self.step("PLANNER_RESPONSE", tool_calls=[{"name": tool, "args": arguments}])
        return self.step(tool.upper(), status=status, content=output)
