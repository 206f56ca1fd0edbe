import json

from transcripts.base import START, Transcript, uuid
from transcripts.copilot import Copilot

USER = ".config/Code/User"
WORKSPACE = f"{USER}/workspaceStorage/a1"


def file_uri(path):
    return {"scheme": "file", "path": path}


class VsCode(Transcript):
    """A chat, as the log of its changes. A request's parts come first, and its rounds at `end`."""

    folder = f"{WORKSPACE}/chatSessions"

    def __init__(self, start=START, **fields):
        super().__init__(start)
        self.chat_id, self.requests = uuid(), []
        self.id, self.name = f"vscode_{self.chat_id}", f"{self.chat_id}.jsonl"
        self.root = {"responderUsername": "GitHub Copilot", "sessionId": self.chat_id}
        self.root |= {"creationDate": self.now(), **fields}
        self.raw(kind=0, v=self.root | {"requests": []})

    def now(self):
        self.tick()
        return int(self.clock.timestamp() * 1000)

    def ask(self, text, **fields):
        request = {"requestId": f"request_{uuid()}", "message": {"text": text}, "response": []}
        request |= {"timestamp": self.now(), "modelId": "copilot/claude-sonnet-4.6", **fields}
        self.requests.append(request | {"response": []})
        self._rounds, self._results = [], {}
        return self.raw(kind=2, k=["requests"], v=[request])

    def show(self, *parts):
        self.requests[-1]["response"] += parts
        return self.raw(kind=2, k=["requests", len(self.requests) - 1, "response"], v=parts)

    def invoke(self, tool_id, **fields):
        part = {"kind": "toolInvocationSerialized", "toolId": tool_id, "toolCallId": uuid()}
        return self.show(part | {"isConfirmed": {"type": 1}, **fields})

    def change(self, path, text):
        edits = [[{"text": text, "range": {"startLineNumber": 1}}], []]
        group = {"kind": "textEditGroup", "uri": file_uri(path), "edits": edits, "done": True}
        return self.show({"value": "\n```\n"}, group, {"value": "\n```\n"})

    def round(self, name, arguments, output=""):
        call = {"id": f"call_{uuid()}__vscode-1", "name": name, "arguments": json.dumps(arguments)}
        self._rounds.append({"response": "", "toolCalls": [call]})
        value = output if isinstance(output, str) else {"node": output}
        self._results[call["id"]] = {"content": [{"value": value}]}
        return self

    def shell(self, command, output="", exit_code=0, **fields):
        details = {"kind": "terminal", "commandLine": {"original": command}}
        details["terminalCommandState"] = {"exitCode": exit_code}
        self.invoke("run_in_terminal", toolSpecificData=details, **fields)
        return self.round("run_in_terminal", {"command": command}, output)

    def reply(self, text):
        self._rounds.append({"response": text, "toolCalls": []})
        return self.show({"value": text})

    def set(self, **fields):
        self.requests[-1] |= fields
        for name, value in fields.items():
            self.raw(kind=1, k=["requests", len(self.requests) - 1, name], v=value)
        return self

    def end(self, metadata=None, **result):
        known = {"toolCallRounds": self._rounds, "toolCallResults": self._results}
        known |= {"responseId": uuid(), "sessionId": self.chat_id, **(metadata or {})}
        return self.set(result={"metadata": known, **result})

    def remove_last(self):
        self.requests.pop()
        return self.raw(kind=2, k=["requests"], i=len(self.requests))

    def document(self, **fields):
        return json.dumps(self.root | {"requests": self.requests, **fields}, indent=2)

    def save(self, home, name=None):
        path = super().save(home, name)
        (home / WORKSPACE).mkdir(parents=True, exist_ok=True)
        described = home / WORKSPACE / "workspace.json"
        if not described.exists():
            described.write_text('{"folder": "file:///code/api"}')
        return path


class VsCodeEvents(Copilot):
    """The event log of a chat."""

    folder = f"{WORKSPACE}/GitHub.copilot-chat/transcripts"

    def __init__(self, chat):
        super().__init__()
        self.name = f"{chat.chat_id}.jsonl"
        self.records[0]["data"] |= {"sessionId": chat.chat_id, "vscodeVersion": "1.110.0"}
