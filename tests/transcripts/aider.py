"""Writes a log as Aider does."""

from transcripts.base import serial

REPORT = "Tokens: 3.2k sent, 21 received. Cost: $0.0082 message, $0.02 session."


def block(name, old, new):
    return f"{name}\n```python\n<<<<<<< SEARCH\n{old}=======\n{new}>>>>>>> REPLACE\n```\n"


class Aider:
    def __init__(self, folder=None, model="Main model: gpt-4o with diff edit format"):
        self.folder, self.text = folder or f"code/project-{next(serial)}", ""
        self.run("2026-03-02 09:00:00").says(f"Git repo: .git with {next(serial)} files", model)

    def run(self, started):
        self.text += f"\n# aider chat started at {started}\n\n"
        return self

    def says(self, *notices):
        self.text += "".join(f"> {notice}".rstrip() + "  \n" for notice in notices)
        return self

    def user(self, text):
        self.text += "\n" + "".join(f"#### {line}  \n" for line in text.split("\n"))
        return self

    def reply(self, text, report=REPORT):
        self.text += f"\n{text.strip()}\n\n"
        return self.says(report)

    def save(self, home):
        path = home / self.folder / ".aider.chat.history.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.text.encode())
        return path
