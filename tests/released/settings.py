"""The settings and variables of docs/configuration.md. A setting counts if it is accepted."""

import json
import re
import tomllib

from released import documents
from released.choices import CHOICES
from released.history import WORD

TABLES_OF_OWN_NAMES = ("workspace_aliases", "workspace_renames")


def lines(app):
    def accepts(name, value):
        app.configure(f"{name} = {_as_toml(value)}")
        return app.run("search", WORD, "--no-sync", code=None).exit_code == 0

    text = documents.page("configuration.md")
    example = tomllib.loads(re.search(r"```toml\n(.*?)```", text, re.DOTALL)[1])
    for name, value in example.items():
        if accepts(name, value):
            yield f"setting {name}"
        if isinstance(value, dict) and name not in TABLES_OF_OWN_NAMES:
            for key in value:
                if accepts(name, {key: value[key]}):
                    yield f"setting {name}.{key}"
                accepted = [each for each in CHOICES.get(key, ()) if accepts(name, {key: each})]
                yield from (f"setting {name}.{key} = {each}" for each in accepted)
    yield from (f"variable {name}" for name in documents.code_spans(text) if name.isupper())


def _as_toml(value):
    if not isinstance(value, dict):
        return json.dumps(value)
    return "{" + ", ".join(f'"{key}" = {json.dumps(item)}' for key, item in value.items()) + "}"
