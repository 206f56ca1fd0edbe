"""Finds the commands that may have changed a file without showing how."""

import re
import sqlite3
from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import pairwise

from sessionette.formatting import one_line
from sessionette.provenance.recovery.events import Event, Place
from sessionette.transcript.entries import StoredCall
from sessionette.transcript.reading import CALL_COLUMNS
from sessionette_ingest import paths, shell

_COMMANDS = f"""
    select {CALL_COLUMNS} from tool_calls
    where command is not null and status != 'denied' and timestamp between :start and :end
        and (instr(command, :name) or instr(input, :above) or session_id in (
            select id from sessions where instr(:path, cwd) = 1 or instr(cwd, :above) = 1)
        or instr(:path, workdir) = 1)
"""
_REWRITING_GIT = frozenset(
    f"git {name}"
    for name in "checkout switch stash rebase pull merge reset restore cherry-pick revert am "
    "apply bisect checkout-index filter-branch filter-repo".split()
)
_OF_FILES = frozenset(["--", "--ours", "--theirs"])
_ONLY_READING = frozenset(
    """cat head tail less more nl wc grep egrep rg ag ls stat file diff cmp echo printf test [ cd
    jq sed awk find fd tree du cut sort uniq tr xxd od shasum sha256sum md5 md5sum chmod rm
    rmdir mkdir touch realpath dirname basename which open bat pwd""".split()
)
_FORMATTERS = frozenset("black isort rustfmt swiftformat pre-commit lint-staged patch".split())
# These print their result, unless they are told to write it.
_PRINTING_FORMATTER = re.compile(r"\w+fmt|gofumpt|goimports|prettier|yapf|autopep8|clang-format")
# A flag, subcommand or script, such as `--fix`, `format` or `lint:fix`.
_FIXING = re.compile(
    r"--(?:fix|write|apply|autofix|autocorrect)(?:-\w+)?"
    r"|(?:\w+[:_-])*(?:fmt|format|fix|codemod)(?:[:_-]\w+)*"
)
_PACKAGE_MANAGERS = {
    "package.json": ("npm", "pnpm", "yarn", "bun", "changeset"),
    "pyproject.toml": ("uv", "poetry", "pdm"),
    "Cargo.toml": ("cargo",),
    "go.mod": ("go",),
    "Gemfile": ("bundle",),
    "composer.json": ("composer",),
}
_MANAGING = frozenset(
    "add remove rm uninstall update upgrade up version pkg tidy get require install i".split()
)
_CHECKING = re.compile(r"--?(?:check[\w-]*|diff|dry-run|help)|\w+:check")
_IN_PLACE = re.compile(r"(?:^| )(?:g?sed|perl)(?: -\S+)* (?:-[a-zA-Z0-9]*i|--in-place)")
_INTERPRETER = re.compile(r"python[\d.]*|node|bun|deno|ruby|perl|(?:ba|z)?sh")
_HOOK_OUTPUT = re.compile(r"lint-staged|files were modified by this hook|[Rr]eformatted |Fixed \d+")
_QUOTED = re.compile(r"(?s)(['\"]).*?\1")
_FILE_NAME = re.compile(r"[^-].*\w\.[A-Za-z]\w{0,7}")


def commands(
    connection: sqlite3.Connection, path: str, start: Place, end: Place | None
) -> Iterator[Event]:
    """Yield a doubt for each such command between two places."""
    name = paths.name(path)
    values = {"path": path, "name": name, "above": path.removesuffix(name)[:-1] or path}
    values |= {"start": start.timestamp, "end": end.timestamp if end else "9"}
    for row in connection.execute(_COMMANDS, values):
        call = StoredCall(*row)
        if Place.of(call) >= start and (command := _suspect_in(call, path)):
            shown = one_line(command.replace(shell.UNKNOWN, ""), 60)
            yield Event(Place.of(call), doubt=f"`{shown}` may have changed it")


def _suspect_in(call: StoredCall, path: str) -> str | None:
    command = call.command or ""
    steps = shell.steps_of(command, call.tool, call.input, call.workdir)
    if not steps:  # the parser could not read it, so only its words can be judged
        words = _QUOTED.sub("", command).split()
        is_telling = not _REWRITING_GIT.isdisjoint(map(" ".join, pairwise(words)))
        return command if is_telling or _formats(words) or paths.name(path) in command else None
    is_recorded = any(edit.path == path for edit in call.changes)
    for step in _without_shelving(steps):
        if step.program.partition(" ")[0] in ("git", "gh"):
            is_suspect = _git_may_change(step, path, call, is_recorded)
        else:
            is_suspect = _may_change(step, path, is_recorded)
        if is_suspect or (not is_recorded and any(to.path == path for to in step.redirections)):
            return " ".join(step.words)
    return None


def _without_shelving(steps: list[shell.Step]) -> list[shell.Step]:
    """Leave out a `git stash` that the same command line pops again."""
    stashes = [step for step in steps if step.program == "git stash"]
    is_undone = len(stashes) == 2 and stashes[1].arguments == ["pop"] and not stashes[1].after
    return [step for step in steps if not (is_undone and step in stashes)]


def _may_change(step: shell.Step, path: str, is_recorded: bool) -> bool:
    """Judge one step. `is_recorded` says that the call's edits include this file."""
    program, words = step.program, step.arguments
    operands = [word for word in words if not word.startswith("-")]
    is_near = _holds(step.folder, path) or not shell.is_known(step.folder)
    if program in ("cp", "mv", "rsync", "install", "ln", "tee"):
        return not is_recorded and _names(step, operands[-1:], path)
    if _IN_PLACE.search(" ".join(step.words)):
        has_unknown_files = program in ("find", "xargs") or not all(map(shell.is_known, operands))
        return _names(step, operands, path) or (is_near and (has_unknown_files or not operands[1:]))
    if program in _ONLY_READING or any(map(_CHECKING.fullmatch, words)):
        return False
    if program in _PACKAGE_MANAGERS.get(paths.name(path), ()) and _changes_manifest(operands):
        return is_near
    if _formats([program, *words]):
        names_files = any(map(_FILE_NAME.fullmatch, operands))
        return _names(step, operands, path) or (is_near and not names_files)
    if _INTERPRETER.fullmatch(program):
        # A script in the command line itself. One that is run from a file cannot be seen into.
        scripts = [step.stdin, *(word for word in words if " " in word or "(" in word)]
        return any(paths.name(path) in script for script in scripts)
    return False


def _formats(words: list[str]) -> bool:
    """Tell whether a command's words are those of a formatter, or of a linter that fixes."""
    if not _FORMATTERS.isdisjoint(words):
        return True
    if any(map(_PRINTING_FORMATTER.fullmatch, words)):
        return not {"-w", "--write", "-i", "--in-place"}.isdisjoint(words)
    return any(map(_FIXING.fullmatch, words))


def _changes_manifest(operands: list[str]) -> bool:
    """Tell `npm install left-pad` from `npm install` and `npm test`."""
    is_idle = operands in (["install"], ["i"]) or "config" in operands[:1]
    return not is_idle and not _MANAGING.isdisjoint(operands[:2])


def _git_may_change(step: shell.Step, path: str, call: StoredCall, is_recorded: bool) -> bool:
    """Tell whether a step of git or gh may rewrite this file of the working tree."""
    program, words = step.program, step.arguments
    operands = [word for word in words if not word.startswith("-")]
    # Git acts on the whole working tree, from any of its folders.
    roots = [step.folder, *([call.workdir] if _holds(call.workdir or "", step.folder) else [])]
    if shell.is_known(step.folder) and not any(_holds(root or "", path) for root in roots):
        return False
    match program:
        case "gh":
            leaves_branch = words[:2] == ["pr", "merge"] and {"-d", "--delete-branch"} & set(words)
            return bool(leaves_branch) or words[:2] == ["pr", "checkout"]
        case "git commit":
            return bool(_HOOK_OUTPUT.search(call.output or ""))
        case "git reset":
            return bool({"--hard", "--merge", "--keep"} & set(words))
        case "git stash":
            return operands[:1] not in (["list"], ["show"], ["drop"])
        case "git apply":
            return not is_recorded and "--check" not in words
        case "git restore" if "--staged" in words and "--worktree" not in words:
            return False
        case "git checkout" | "git switch" if {"-b", "-B", "-c", "-C"} & set(words):
            return len(operands) > 1
        case "git restore" | "git checkout" if program == "git restore" or _OF_FILES & set(words):
            return _names(step, operands, path) or not all(map(shell.is_known, operands))
    return program in _REWRITING_GIT


def _names(step: shell.Step, words: list[str], path: str) -> bool:
    """Tell whether any of a step's words stands for this file. Go writes a folder as `./...`."""
    return any(_holds(step.path(word.removesuffix("/...")), path) for word in words)


def _holds(pattern: str, path: str) -> bool:
    """Tell whether a path is this file, is in this folder, or matches this glob."""
    above, parts = paths.segments(pattern), paths.segments(path)
    return parts[: len(above)] == above or fnmatchcase(path, pattern.replace("**/", "*"))
