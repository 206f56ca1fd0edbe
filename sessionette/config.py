"""The user's settings, from `config.toml`."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from sessionette import locations
from sessionette_ingest.archive.rates import Price
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.readers import plugin_warnings

T = TypeVar("T")

_VARIABLE = re.compile(r"\$\{?[A-Za-z_]\w*\}?|%[A-Za-z_]\w*%")
# Their keys are the user's own, so a setting that strays into one is no error of form.
_OPEN_TABLES = ("workspace_aliases", "workspace_renames")


class TopUp(Struct, forbid_unknown_fields=True):
    """How much a reading command may ingest before it answers."""

    seconds: Annotated[float, Meta(ge=0)] = 2.0
    files: Annotated[int, Meta(ge=0)] = 500


class Defaults(Struct):
    """The options of `search` that are not given on its command line."""

    limit: Annotated[int, Meta(ge=1)] = 10
    context: Annotated[int, Meta(ge=0)] = 2
    depth: Literal["summary", "full", "auto"] = "auto"
    stage: Literal[1, 2, "1", "2", "auto"] = "auto"
    sort: Literal["relevance", "newest"] = "relevance"
    format: Literal["text", "json", "markdown", "csv"] = "text"


class RedactionSettings(Struct, forbid_unknown_fields=True):
    """What to redact besides secrets, and what to spare."""

    patterns: list[str] = []  # regular expressions, for more to remove
    allow: list[str] = []  # values or globs to leave in


class Settings(Struct, forbid_unknown_fields=True):
    """What `config.toml` may hold."""

    stores: list[str] = []
    project_folders: list[str] = []
    exclude: list[str] = []
    keep_originals: bool = True
    query_folders: list[str] = []
    exports_folder: str = "~/.claude/exports"
    workspace_renames: dict[str, str] = {}
    workspace_aliases: dict[str, list[str]] = {}
    prices: dict[str, Price] = {}
    defaults: Defaults = msgspec.field(default_factory=Defaults)
    top_up: TopUp = msgspec.field(default_factory=TopUp)
    redaction: RedactionSettings = msgspec.field(default_factory=RedactionSettings)


class Config(Settings):
    """The settings in force, with their paths in full."""

    file: str | None = None  # that they came from, if it exists
    origin: str | None = None  # the same, if all its `exclude` patterns could be expanded
    warnings: list[str] = []


class _SharedWithChs(Struct):
    """The settings that chs, an earlier search tool, keeps in `~/.claude/chs_config.json`."""

    workspace_aliases: dict[str, list[str]] = {}
    defaults: dict[str, Any] = {}


def load() -> Config:
    """Read and check the settings. Without a file, they are the defaults."""
    path = locations.config_file()
    if os.environ.get("SESSIONETTE_CONFIG") and not path.exists():
        raise SessionetteError(f"SESSIONETTE_CONFIG names {path}, which does not exist.")
    settings = _read(path)
    warnings = _find_misplaced(settings, path) + plugin_warnings()
    _check_prices(settings.get("prices"), path)
    config = Config(**asdict(_convert(settings, Settings, path)), warnings=warnings)
    if unknown := settings.get("defaults", {}).keys() - Defaults.__struct_fields__:
        known = ", ".join(Defaults.__struct_fields__)
        raise SessionetteError(f"{path}: unknown default `{min(unknown)}`. Use one of: {known}.")

    chs_path = Path.home() / ".claude" / "chs_config.json"
    chs = _convert(_read(chs_path), _SharedWithChs, chs_path)
    config.workspace_aliases = chs.workspace_aliases | config.workspace_aliases
    config.defaults = _convert(chs.defaults | settings.get("defaults", {}), Defaults, chs_path)

    def full(name: str) -> str:
        return os.path.realpath(path.parent / _expand(name))

    config.exports_folder = full(config.exports_folder)
    config.stores = [*map(full, config.stores)]
    config.project_folders = [*map(full, config.project_folders)]
    config.query_folders = [str(path.parent / "queries"), *map(full, config.query_folders)]
    unset = [name for text in config.exclude for name in _VARIABLE.findall(_expand(text))]
    warnings += (f"{path}: `exclude` uses {name}, which is not set here." for name in unset)
    config.file = os.path.realpath(path) if path.exists() else None
    config.origin = None if unset else config.file
    config.exclude = [spelling for name in config.exclude for spelling in _spellings(name)]
    config.workspace_renames = {_expand(old): new for old, new in config.workspace_renames.items()}
    return config


def _find_misplaced(settings: dict[str, Any], path: Path) -> list[str]:
    """Warn of settings typed below a [table], which TOML takes to be a part of that table.

    A misplaced `exclude` is obeyed all the same, since ignoring it could not be undone.
    """
    warnings = []
    tables = {name: table for name, table in settings.items() if isinstance(table, dict)}
    prices = tables.get("prices", {}).items()
    tables |= {f'prices."{model}"': table for model, table in prices if isinstance(table, dict)}
    for heading, table in tables.items():
        for name in [name for name in table if name in Settings.__struct_fields__]:
            advice = f"{path}: `{name}` is under [{heading}]. Move it above the first [table]."
            if name == "exclude" and isinstance(table[name], list):
                earlier = _convert(settings.get(name, []), list[str], path)
                settings[name] = [*earlier, *table.pop(name)]
                advice += " It is obeyed meanwhile."
            elif heading not in _OPEN_TABLES or isinstance(table[name], bool):
                raise SessionetteError(advice)
            warnings.append(advice)
    return warnings


def _check_prices(prices: Any, path: Path) -> None:
    """Refuse a wrong price by its model's name, which msgspec's own message leaves out."""
    for model, price in prices.items() if isinstance(prices, dict) else ():
        try:
            msgspec.convert(price, Price)
        except msgspec.ValidationError as error:
            is_split = isinstance(price, dict) and any(isinstance(v, dict) for v in price.values())
            advice = (
                'Put a name that has a dot in quotes, as in [prices."gpt-5.4"].'
                if is_split
                else 'Each [prices."MODEL"] takes `input` and `output`, and may take `cache_read` '
                "and `cache_write`, in dollars a million tokens."
            )
            raise SessionetteError(f"{path}: the price of `{model}`: {error}. {advice}") from error


def _expand(path: str) -> str:
    """Replace `~` and environment variables. `$HOME` works on Windows too."""
    return os.path.expanduser(os.path.expandvars(re.sub(r"^\$(HOME\b|\{HOME\})", "~", path)))


def _spellings(excluded: str) -> list[str]:
    """List the patterns that one `exclude` stands for.

    A file is known by its real path, and a session's folder by the one that was typed.
    """
    pattern = os.path.normpath(_expand(excluded))
    if not os.path.isabs(pattern):
        return [os.path.join("*", pattern), pattern]
    return sorted({pattern, os.path.realpath(pattern)})


def _read(path: Path) -> Any:
    try:
        text = path.read_text("utf-8-sig")
        return (msgspec.json if path.suffix == ".json" else msgspec.toml).decode(text)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError) as error:
        raise SessionetteError(f"Cannot read {path}: {error}. Mend it or move it.") from error


def _convert(settings: Any, shape: type[T], path: Path) -> T:
    try:
        return msgspec.convert(settings, shape)
    except msgspec.ValidationError as error:
        raise SessionetteError(f"{path}: {error}. See docs/configuration.md.") from error
