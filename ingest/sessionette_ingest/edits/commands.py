"""The changes that a shell command made, as far as its text and its outcome show them."""

import re
from collections.abc import Iterator

from sessionette_ingest import paths, shell
from sessionette_ingest.edits import applied, scripts
from sessionette_ingest.edits.model import GAP, Call, Edit, lines_of
from sessionette_ingest.shell import UNKNOWN, Step, is_known, split_options

# Most commands change nothing, and this spares parsing them.
_MAY_CHANGE = re.compile(
    r">(?!&| ?/dev/null\b)|\b(?:(?:rm|mv|cp|tee)\b|apply|patch\b|(?:g?sed|perl)\b(?s:.*?)-\w*i)"
    r"|\.write(?:_text)?\("
)
_NO_FILE = re.compile(r"/(?:dev|proc)/|.*[\\/](?i:nul)$")
_EXTENSION = re.compile(r"[^.\\/]\.[A-Za-z]\w*$")
_RECURSIVE = {"-r", "-R", "-a", "--recursive", "--archive"}
_MAY_DECLINE = {"-n", "-i", "-u", "--no-clobber", "--update", "--dry-run", "--cached", "--help"}


def edits(call: Call) -> list[Edit] | None:
    """List what a call's command did to each file in the end, or None if it is not Bash."""
    if not call.command or call.status == "denied" or not _MAY_CHANGE.search(call.command):
        return []
    steps = shell.steps_of(call.command, call.tool, call.input, call.workdir)
    if not steps:
        return None
    outcome = shell.Outcome(steps, call.status, call.exit_code, call.output or "")
    files = _Files()
    for step in filter(outcome.ran, steps):
        # The shell opens these whether or not the program then succeeds.
        for path, appends, text in step.redirections:
            if not outcome.refused(path):
                files.write(path, text if outcome.succeeded(step) else UNKNOWN, appends)
        if outcome.succeeded(step):
            files.follow(step)
    return [
        edit._replace(via="shell")
        for path, edit in files.changed.items()
        if is_known(path) and not _NO_FILE.match(path)
    ]


class _Files:
    """What the steps so far have done, as one edit for each file."""

    def __init__(self) -> None:
        self.changed: dict[str, Edit] = {}
        self._folders: set[str] = set()

    def follow(self, step: Step) -> None:
        """Take in what a step's program does to the files that it is given."""
        options, operands = split_options(step.arguments, ("-t", "--target-directory"))
        flags = {name for name, _ in options}
        match step.program:
            case "mkdir":
                self._folders.update(map(step.path, operands))
            case "tee":
                for word in operands:
                    self.write(step.path(word), step.stdin, bool({"-a", "--append"} & flags))
            case "sed" | "gsed" | "perl":
                for word in _edited_in_place(step):
                    self._change(Edit(step.path(word), "edit"))
            case "git apply" | "patch":
                for edit in applied.by_diff(step):
                    self._change(edit)
            case "apply_patch" | "applypatch":
                for edit in applied.by_apply_patch(step):
                    self._change(edit)
            case "python" | "python3":
                for edit in scripts.by_python(step):
                    self._change(edit)
            case "rm" | "git rm" if not flags & _MAY_DECLINE:
                for word in operands:
                    if not flags & _RECURSIVE or _EXTENSION.search(word):
                        self._delete(step.path(word))
            case "mv" | "git mv" if not flags & _MAY_DECLINE:
                for source, target in self._pairs(step, dict(options), operands):
                    self._move(source, target)
            case "cp" if not flags & _MAY_DECLINE:
                for source, target in self._pairs(step, dict(options), operands):
                    if not flags & _RECURSIVE or _EXTENSION.search(source):
                        self.write(target, self._content(source))

    def write(self, path: str, text: str, appends: bool = False) -> None:
        """Take in text that replaces a file's, or is added to its end."""
        if appends and is_known(before := self._content(path)):
            text, appends = before + text, False
        lines = [f"+{line}" if is_known(line) else GAP for line in lines_of(text)]
        if set(lines) == {GAP}:
            lines = []
        if not appends:
            content = text if is_known(text) else None
            self.changed[path] = Edit(path, "write", lines=lines, content=content)
        elif text:
            edit = Edit(path, "edit", lines=lines, lines_removed=0)
            self._change(edit.counted() if is_known(text) else edit)

    def _content(self, path: str) -> str:
        edit = self.changed.get(path) if is_known(path) else None
        return UNKNOWN if edit is None or edit.content is None else edit.content

    def _change(self, edit: Edit) -> None:
        """Take in a change to a file that an earlier step may have changed too."""
        earlier = self.changed.get(edit.path)
        if earlier and earlier.action != "delete" and edit.action == "edit":
            gap = [GAP] if earlier.lines and edit.lines else []
            edit = earlier._replace(
                lines=[*earlier.lines, *gap, *edit.lines],
                lines_added=_sum(earlier.lines_added, edit.lines_added),
                lines_removed=_sum(earlier.lines_removed, edit.lines_removed),
                content=None,
            )
        self.changed[edit.path] = edit

    def _delete(self, path: str) -> None:
        earlier = self.changed.pop(path, None)
        if earlier is None or earlier.action not in ("add", "write"):  # or else it was scratch
            path = (earlier and earlier.moved_from) or path
            self.changed.setdefault(path, Edit(path, "delete", lines_added=0))

    def _move(self, source: str, target: str) -> None:
        if not is_known(source) or _NO_FILE.match(source):
            self.write(target, UNKNOWN)
            return
        edit = self.changed.pop(source, Edit(source, "edit").counted())._replace(path=target)
        origin = edit.moved_from or source
        if edit.action in ("add", "write"):  # written under another name first
            self.changed[target] = edit
        elif origin != target:
            self.changed[target] = edit._replace(action="move", moved_from=origin)
        elif edit.lines_added != 0 or edit.lines_removed != 0:
            self.changed[target] = edit._replace(action="edit", moved_from=None)
        else:  # put aside, and back again
            self.changed.pop(target, None)

    def _pairs(
        self, step: Step, options: dict[str, str], operands: list[str]
    ) -> Iterator[tuple[str, str]]:
        """Yield the old and the new path of each file that is copied or moved."""
        folder = options.get("-t") or options.get("--target-directory")
        *sources, target = [*operands, folder] if folder else operands or [""]
        for source in sources:
            name = paths.name(source) if is_known(source) else UNKNOWN
            is_into = (
                folder
                or len(sources) > 1
                or step.path(target) in self._folders
                or ("-T" not in options and _seems_a_folder(target, name))
            )
            yield step.path(source), step.path(f"{target}/{name}" if is_into else target)


def _seems_a_folder(target: str, source_name: str) -> bool:
    """Tell a folder, as in `mv a.md docs`, from a new name, as in `mv run.sh run`."""
    name = paths.name(target)
    if target.endswith("/") or name in (".", "..", "~"):
        return True
    if _EXTENSION.search(name) or (is_known(source_name) and not _EXTENSION.search(source_name)):
        return False
    is_bare_file = re.fullmatch(r"[A-Z]\w*file|[A-Z]+|\.\w*(?:rc|ignore|env)", name)
    return not (is_bare_file or source_name.startswith(f"{name}."))


def _edited_in_place(step: Step) -> list[str]:
    """List the files that `sed -i` or `perl -pi` is given."""
    words = list(step.arguments)
    if step.program == "perl":
        options, operands = split_options(words, ("-e", "-E"), ("-i", "-M", "-m", "-I", "-F"))
        flags = {name for name, _ in options}
        is_in_place, has_script = "-i" in flags, bool({"-e", "-E"} & flags)
    else:
        for index, word in enumerate(words[:-1]):  # on macOS the suffix is a word of its own
            if re.fullmatch(r"-\w*i", word) and re.fullmatch(r"(?:\.\w+)?", words[index + 1]):
                del words[index + 1]
                break
        given = ("-e", "-f", "--expression", "--file")
        options, operands = split_options(words, given, ("-i",))
        flags = {name for name, _ in options}
        is_in_place, has_script = bool({"-i", "--in-place"} & flags), bool(flags & set(given))
    return operands[0 if has_script else 1 :] if is_in_place else []


def _sum(first: int | None, second: int | None) -> int | None:
    return None if first is None or second is None else first + second
