"""The changes in a patch that a command gave to `apply_patch`, `git apply` or `patch`."""

from collections.abc import Iterator

from sessionette_ingest import patches, unified
from sessionette_ingest.edits import tools
from sessionette_ingest.edits.model import Edit
from sessionette_ingest.shell import Step, is_known, split_options

_NO_FILE = "/dev/null"
# With any other option, the files may be left alone or be other than those that the diff names.
_HARMLESS = {
    *("-p", "-s", "-u", "-l", "-N", "-f", "-v", "-3", "--3way", "--index", "--recount"),
    *("--whitespace", "--ignore-whitespace", "--unidiff-zero", "--verbose", "--forward"),
}


def by_apply_patch(step: Step) -> list[Edit]:
    """List the changes in the patch that `apply_patch` has as its argument or its input."""
    patch = step.arguments[0] if step.arguments else step.stdin
    is_readable = is_known(patch) and is_known(step.folder)
    named = patches.files(patch, step.folder) if is_readable else {}
    files = {path: action for path, action in named.items() if action != "read"}
    return tools.edits(patch, files, {}) if files else []


def by_diff(step: Step) -> Iterator[Edit]:
    """Yield an edit for each file in the unified diff that a step read from its input."""
    options, operands = split_options(step.arguments, ("-p",))
    is_git = step.program == "git apply"
    depth = dict(options).get("-p", "1" if is_git else "")
    is_plain = dict(options).keys() <= _HARMLESS and operands in ([], ["-"]) and depth.isdecimal()
    if not is_plain or not is_known(step.stdin):
        return
    for old, new, hunks in unified.files(step.stdin):
        before, after = (step.path(name.split("/", int(depth[:3]))[-1]) for name in (old, new))
        if new == _NO_FILE:
            edit = Edit(before, "delete", lines_added=0)
        elif old == _NO_FILE:
            edit = Edit(after, "add")
        elif before == after:
            edit = Edit(after, "edit")
        elif is_git:
            edit = Edit(after, "move", moved_from=before)
        else:  # `patch` takes whichever of the two exists
            continue
        yield tools.as_stated(edit, hunks)
