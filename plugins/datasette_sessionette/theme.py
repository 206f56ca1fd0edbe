"""Gives Datasette's own pages our style sheet and navigation."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader

from datasette_sessionette import archives
from datasette_sessionette.plugin_api import Datasette, hookimpl
from sessionette_ingest.archive import files

# Not directly in templates/, where they would apply even to a Datasette without an archive.
_OVERRIDES = Path(__file__).parent / "templates" / "sessionette" / "overrides"


@hookimpl
def jinja2_environment_from_request(datasette: Datasette, env: Environment) -> Environment | None:
    return _with_overrides(env) if archives.names(datasette) else None


@hookimpl
def extra_css_urls(datasette: Datasette) -> list[str]:
    ours = archives.names(datasette)
    return [datasette.static("tables.css", plugin="sessionette")] if ours else []


@hookimpl
async def extra_template_vars(datasette: Datasette) -> dict[str, Any]:
    for name in archives.names(datasette):
        demo = await datasette.get_database(name).execute_fn(lambda c: files.fact(c, "demo"))
        return {"sessionette": {"database": name, "demo": bool(demo)}}
    return {}


@lru_cache(maxsize=8)
def _with_overrides(environment: Environment) -> Environment:
    loaders = [FileSystemLoader(_OVERRIDES), *filter(None, [environment.loader])]
    return environment.overlay(loader=ChoiceLoader(loaders))
