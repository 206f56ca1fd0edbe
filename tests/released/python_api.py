"""The Python API: its names, methods and parameters, and the attributes of what they return."""

import inspect
from contextlib import suppress

import sessionette
from released import answers, embedding_model
from released.commands import walk
from released.history import WORD
from sessionette.cli import main


def lines(app):
    yield from (f"python {name}" for name in sessionette.__all__ if hasattr(sessionette, name))
    archive = sessionette.Archive(app.db)
    yield from _signature("python Archive", sessionette.Archive)
    for name, method in inspect.getmembers(archive, inspect.ismethod):
        if not name.startswith("_"):
            yield f"python Archive.{name}"
            yield from _signature(f"python Archive.{name}", method)
    app.configure('[workspace_aliases]\napi = ["api"]')
    yield from _filters(archive)
    first_report = sessionette.Archive(app.home / "new.db").ingest()
    for name, result in {"ingest": first_report, "search": archive.search(WORD)}.items():
        yield from answers.json_keys(f"python Archive.{name}", result.as_json())
        yield from _attributes(f"python Archive.{name}", result, result.as_json())
    with embedding_model.registered():
        report = archive.embed(embedding_model.NAME)
        yield from _attributes("python Archive.embed", report, app.json("embed"))
    yield from answers.json_keys("python Archive.query", list(archive.query("tool_usage")))


def _signature(subject, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values(), 1):
        line = f"{subject}: parameter {parameter.replace(annotation=parameter.empty)}"
        yield line
        if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            yield f"{line} is number {place}"


def _filters(archive):
    """Try the flags of `list` as keywords, since `**filters` does not name them."""
    named = inspect.signature(archive.search).parameters
    values = {"since": "today", "until": "today", "source": "claude", "session": "aaaa"}
    for option in dict(walk(main))["list"].params:
        name = option.opts[-1].removeprefix("--").replace("-", "_")
        if name not in named:
            with suppress(sessionette.SessionetteError):
                archive.search(sync=False, **{name: values.get(name, "api")})
                yield f"python Archive.search: filter {name}"


def _attributes(subject, value, as_json, path=""):
    """Yield a line for each key of the JSON that the object, or one inside it, has as attribute."""
    if isinstance(value, list) and isinstance(as_json, list):
        for item, item_as_json in zip(value, as_json, strict=True):
            yield from _attributes(subject, item, item_as_json, f"{path}[]")
    elif isinstance(as_json, dict):
        for key, part in as_json.items():
            if isinstance(value, dict):
                if key in value:
                    yield f"{subject}: item {path}[{key!r}]"
                    yield from _attributes(subject, value[key], part, f"{path}[{key!r}]")
            elif hasattr(value, key):
                yield f"{subject}: attribute {path}.{key}"
                yield from _attributes(subject, getattr(value, key), part, f"{path}.{key}")
