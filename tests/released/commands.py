"""The command line: commands, flags, arguments and choices, and what `--json` prints."""

import json
import os
import shlex
from contextlib import chdir
from unittest.mock import patch

import click

from released import answers, embedding_model
from released.choices import CHOICES
from released.history import SESSION, SPARE_SESSION, WORD
from sessionette.cli import main

# The arguments with which each command is run with --json, in this order.
EXAMPLES = {
    "ingest": ["--force"],
    "search": [WORD, "webhoks", f"{WORD} --mode changelog"],
    "plan": [f"'{WORD} NOT button branch:main last week'", "--examples"],
    "list": [""],
    "show": [SESSION],
    "stats": ["", "--source claude --since 2026-01-01"],
    "insights": ["", "--rules"],
    "query": [""],
    "artifacts": [SESSION, f"--search {WORD}"],
    "recover": ["notes.md"],
    "export": [SESSION],
    "extract": [SESSION],
    "summarize": [SESSION],
    "report": ["--since 2000-01-01"],
    "link": [""],
    "blame": ["session_registry.jsonl"],
    "resume": [SESSION],
    "restore": [f"{SESSION} --to restored"],
    "skill": ["", "--install"],
    "setup": ["--dry-run --agent dsh"],
    "service install": ["--dry-run"],
    "share": ["shared.db --yes", "unwritten.db --dry-run"],
    "publish": ["site --yes"],
    "merge": ["shared.db"],
    "user list": [""],
    "user token": ["ann"],
    "embed": [f"--model {embedding_model.NAME} --yes"],
    "status": [""],
    "check": ["", "--secrets"],
    "maintain": ["--reindex --reprice --vacuum", "--backup backup.db"],
    "forget": [f"{SPARE_SESSION} --yes"],
}


def lines(app):
    app.run("user", "add", "ann", "--password-stdin", input="correct horse battery\n")
    with chdir(app.home), embedding_model.registered():
        for name, command in walk(main):
            yield f"command {name}"
            yield from _arguments(name, command)
            yield from _flags(app, name, command)
        for name, examples in EXAMPLES.items():
            for example in examples:
                result = _run(app, *name.split(), *shlex.split(example), "--json")
                if result.stdout:
                    yield from answers.json_keys(f"command {name}", json.loads(result.stdout))
        table = app.run("search", WORD, "--format", "csv").stdout
        yield from answers.csv_columns("command search", table)


def walk(command, words=()):
    """Yield a command and all its subcommands, each with its full name."""
    yield " ".join(words) or "sessionette", command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            yield from walk(command.get_command(context, word), (*words, word))


def _run(app, command, *arguments):
    # `setup` must not find the agents of whoever runs the tests.
    with patch.dict(os.environ, {"PATH": ""} if command == "setup" else {}):
        return app.run(command, *arguments, code=None)


def _arguments(name, command):
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for place, argument in enumerate(arguments, 1):
        subject = f"command {name}: argument {place}"
        yield subject
        if not argument.required:
            yield f"{subject} is optional"
        if argument.nargs == -1:
            yield f"{subject} repeats"


def _flags(app, name, command):
    for option in (each for each in command.params if isinstance(each, click.Option)):
        for flag in (*option.opts, *option.secondary_opts):
            subject = f"command {name}: flag {flag}"
            yield subject if option.is_flag else subject + " VALUE" * option.nargs
            if option.multiple:
                yield f"{subject} repeats"
            if option.envvar:
                yield f"{subject} from ${option.envvar}"
            yield from (f"{subject} = {value}" for value in _choices(app, name, option, flag))


def _choices(app, name, option, flag):
    """List the choices that a flag declares, or else the known ones that the command accepts."""
    if isinstance(option.type, click.Choice):
        return option.type.choices
    example = [*name.split(), *shlex.split(EXAMPLES.get(name, [""])[-1]), flag]
    known = CHOICES.get(flag.removeprefix("--"), ())
    return [value for value in known if _run(app, *example, value).exit_code == 0]
