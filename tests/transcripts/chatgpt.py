"""Conversations, as ChatGPT's data export has them."""

from transcripts import uuid


class ChatGpt:
    def __init__(self, id=None, title="Plans"):
        self.id, self.leaf = id or uuid(), "root"
        self.mapping = {"root": {"id": "root", "message": None, "parent": None}}
        self.title = title

    @property
    def data(self):
        return {
            "title": self.title,
            "create_time": 1772442000.0,
            "mapping": self.mapping,
            "current_node": self.leaf,
            "conversation_id": self.id,
            "default_model_slug": "gpt-5",
        }

    def node(self, role, content, name=None, recipient="all", **metadata):
        if not isinstance(content, dict):
            content = {"content_type": "text", "parts": [content]}
        key = f"node-{len(self.mapping)}"
        message = {
            "id": key,
            "author": {"role": role, "name": name},
            "create_time": 1772442000.0 + len(self.mapping),
            "content": content,
            "recipient": recipient,
            "metadata": metadata,
        }
        self.mapping[key] = {"id": key, "message": message, "parent": self.leaf}
        self.leaf = key
        return self

    def user(self, content, **metadata):
        return self.node("user", content, **metadata)

    def reply(self, content, **metadata):
        return self.node("assistant", content, **metadata)

    def call(self, tool, text):
        return self.node("assistant", {"content_type": "code", "text": text}, recipient=tool)

    def result(self, tool, content, **metadata):
        return self.node("tool", content, name=tool, **metadata)
