"""The forms in which agents list their MCP servers: how to find, add and remove our entry."""

import json
import re
import tomllib
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

import msgspec
import yaml

from sessionette.agents.setup import commented_json

NAME = "sessionette"

Entry = dict[str, Any]


class Format(ABC):
    """One form of settings file. Its methods raise `ValueError` for a text of another form."""

    @abstractmethod
    def split(self, text: str) -> tuple[Entry | None, object]:
        """Return the entry that has our name, if there is one, and all the other settings."""

    @abstractmethod
    def added(self, text: str, entry: Entry) -> str:
        """Return the text with our entry in it."""

    @abstractmethod
    def removed(self, text: str) -> str:
        """Return the text without our entry."""


@dataclass(frozen=True)
class Json(Format):
    """An object with the servers under one key."""

    key: str = "mcpServers"
    allows_comments: bool = True

    def split(self, text: str) -> tuple[Entry | None, object]:
        parse = commented_json.parse if self.allows_comments else json.loads
        return _split_mapping(parse(text if text.strip() else "{}"), self.key)

    def added(self, text: str, entry: Entry) -> str:
        return commented_json.with_member(text if text.strip() else "{}\n", [self.key, NAME], entry)

    def removed(self, text: str) -> str:
        return commented_json.without_member(text, [self.key, NAME])


class CodexToml(Format):
    """A table for each server."""

    _OUR_TABLES = re.compile(rf"^\n?\[mcp_servers\.{NAME}(\.\w+)?\]\n(\w.*\n?)*", re.MULTILINE)

    def split(self, text: str) -> tuple[Entry | None, object]:
        return _split_mapping(tomllib.loads(text), "mcp_servers")

    def added(self, text: str, entry: Entry) -> str:
        values = {key: value for key, value in entry.items() if key != "env"}
        tables = {f"mcp_servers.{NAME}": values, f"mcp_servers.{NAME}.env": entry.get("env", {})}
        return _ended(text) + "".join(
            f"\n[{name}]\n"
            + "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in table.items())
            for name, table in tables.items()
            if table
        )

    def removed(self, text: str) -> str:
        return self._OUR_TABLES.sub("", text)


class DshPatches(Format):
    """A YAML list of patches, of which one inserts the client for our server."""

    def split(self, text: str) -> tuple[Entry | None, object]:
        try:
            # This loader passes over the tags that mark JavaScript.
            patches = msgspec.convert(yaml.load(text, yaml.BaseLoader) or [], list[Entry])
        except yaml.YAMLError as error:
            raise ValueError(str(error)) from error
        mark = f'"serverName": "{NAME}"'
        ours = next((patch for patch in patches if mark in json.dumps(patch)), None)
        return ours, [patch for patch in patches if patch is not ours]

    def added(self, text: str, entry: Entry) -> str:
        return _ended(re.sub(r"(?m)^\[\]\n?", "", text)) + self._block(entry)

    def removed(self, text: str) -> str:
        rest = _ended(text).replace(self._block(self.split(text)[0]), "")
        return rest if self.split(rest)[1] else rest + "[]\n"

    def _block(self, entry: Entry | None) -> str:
        return str(yaml.safe_dump([entry], sort_keys=False))


def _split_mapping(document: object, key: str) -> tuple[Entry | None, object]:
    settings = msgspec.convert(document, dict[str, Any])
    servers = msgspec.convert(settings.get(key, {}), dict[str, Entry])
    return servers.pop(NAME, None), settings | {key: servers}


def _ended(text: str) -> str:
    return text if text.endswith("\n") or not text else text + "\n"
