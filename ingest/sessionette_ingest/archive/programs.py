"""Names the program in a shell command, so that runs with different arguments can be grouped."""

import re
import shlex

from sessionette_ingest import paths
from sessionette_ingest.checks import commands

_WORD_OR_BREAK = re.compile(r"""(?:[^\s;&|()"']+|"[^"]*"|'[^']*'|["'])+|[;&|()\n]""")
_BREAKS = frozenset(";&|()\n")
_ASSIGNMENT = re.compile(r"\w+=")
_SUBCOMMAND = re.compile(r"[a-z][\w:.-]*")
_LONGEST_PREFIX = 400

# These only prepare for the command that follows.
_PRELUDES = frozenset(
    [
        *"cd pushd source . export set unset sleep echo exit mkdir for while until if".split(),
        *("git add", "gofmt", "goimports", "go fmt", "cargo fmt", "mix format"),
    ]
)
_BEFORE_A_CHECK = commands.LOOKING_AROUND | {"git stash"}
_WRAPPERS = frozenset("sudo env time timeout nice nohup command exec do then".split())
# These only give secrets or tools to the command after their `--`.
_LAUNCHER = re.compile(r"(?:doppler|dotenvx|infisical|op) run|mise (?:exec|x)|aws-vault exec")
_TAKE_SUBCOMMAND = frozenset(
    """apt apt-get aws az bazel brew bun bundle bunx cargo composer conda deno docker doppler dotnet
    gcloud gem gh git go gradle gradlew hatch helm just kubectl make mise mix mvn npm npx pdm pip
    pip3 pipx pnpm podman poetry rails rake swift systemctl terraform uv uvx yarn""".split()
)
_TAKE_ANOTHER = frozenset("run exec dlx compose pr issue pip tool".split())
_FLAGS_WITH_VALUE = frozenset("-C -c -f --cwd --dir --filter --prefix --project --with".split())
_INTERPRETERS = re.compile(r"python[\d.]*|node|ruby|bash|sh")


def program(command: str) -> str | None:
    """Return the main program of a command line, with its subcommands.

    For `cd api && CI=1 uv run pytest -k x | tail`, that is `uv run pytest`. A line that looks
    around and then runs a check, as `grep x y && go test` does, is named for the check.
    """
    name = _first_program(command)
    if name in _BEFORE_A_CHECK and commands.may_check(command):
        for check in commands.read(command)[1]:
            return _first_program(shlex.join(check.step.words))
    return name


def _first_program(command: str) -> str | None:
    simple_commands: list[list[str]] = [[]]
    for word in _WORD_OR_BREAK.findall(command[:_LONGEST_PREFIX].replace("\\\n", " ")):
        if word in _BREAKS:
            simple_commands.append([])
        elif word == "--" and _LAUNCHER.fullmatch(" ".join(simple_commands[-1][:2])):
            simple_commands[-1].clear()
        elif simple_commands[-1] or not _is_wrapping(word):
            simple_commands[-1].append(word)
    first = None
    for words in simple_commands:
        if words and not words[0].startswith("#"):
            name = " ".join(_name(words)) or None
            if name not in _PRELUDES:
                return name
            first = first or name
    return first


def _is_wrapping(word: str) -> bool:
    """Tell whether a word only leads up to the program, as `sudo`, a flag or `CI=1` does."""
    return word in _WRAPPERS or word[0] in "-0123456789{" or bool(_ASSIGNMENT.match(word))


def _name(words: list[str]) -> list[str]:
    """Return the words that name a simple command: its program, and its subcommands or script."""
    name, rest = _base_name(words[0]), words[1:]
    if _INTERPRETERS.fullmatch(name) and rest:
        if rest[0] == "-m":
            return [name, *rest[:2]]
        return [name] if rest[0][0] in "-<" else [name, _base_name(rest[0])]
    if name not in _TAKE_SUBCOMMAND:
        return [name]
    parts = [name]
    for index, word in enumerate(rest):
        if word.startswith("-") or (index and rest[index - 1] in _FLAGS_WITH_VALUE):
            continue
        if parts[-1] in ("run", "exec") and _INTERPRETERS.fullmatch(word):
            return parts + _name(rest[index:])
        if not _SUBCOMMAND.fullmatch(word):
            break
        parts.append(word)
        if word not in _TAKE_ANOTHER:
            break
    return parts


def _base_name(word: str) -> str:
    return paths.name(word.strip("'\""))
