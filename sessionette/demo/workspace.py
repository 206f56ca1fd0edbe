"""A project checkout that answers tool calls."""

from sessionette.demo.conversation import Call, Change
from sessionette.demo.dice import Dice
from sessionette.demo.story import Action, Project, load_story
from sessionette.demo.styles import Readable
from sessionette.demo.templates import Blanks

LINES_READ = (90, 260)
MOST_LINES_READ = 2000


class Workspace:
    """Holds the task at hand, the files opened for it, and the time of day."""

    def __init__(self, dice: Dice, project: Project, now: int, style: Readable) -> None:
        self.dice = dice
        self.now = now
        self.cwd = project.cwd
        self.style = style
        self.draws = style.draws(project)
        self.phrases = load_story().phrases_of(project)
        self.tasks = project.tasks
        self.task_number = dice.between(0, len(project.tasks) - 1)
        self.files: dict[str, Change] = {}
        self.take_next_task()
        self.branch = self.fill("$branch")

    def fill(self, *templates: str) -> str:
        """Fill one of the templates, chosen at random."""
        return self._blanks().fill(self.dice.pick(templates)) if templates else ""

    def say(self, kind: str, templates: list[str]) -> str:
        """Return the text of a prompt, thought, remark or reply, in the workspace's style."""
        return self.style.elaborate(self.dice, self.fill(*templates), kind)

    def wait(self, least_seconds: int, most_seconds: int) -> int:
        """Advance the clock by a random time within the limits, and return the new time."""
        self.now += self.dice.between(least_seconds * 1000 + 20, most_seconds * 1000)
        return self.now

    def take_next_task(self) -> None:
        """Move on to the project's next task, and invent the file that it changes."""
        self.task_number += 1
        task = self.tasks[self.task_number % len(self.tasks)]
        slug = task["branch"].partition("/")[2]
        self.phrases |= task | {
            "topic": slug.replace("-", " "),
            "snake_topic": slug.replace("-", "_"),
            "camel_topic": slug.title().replace("-", ""),
            "fixed_code": Change(task["patch"].splitlines()).side("+"),
            "ticket": self.fill("$tracker-$hundreds"),
        }
        self.files = {}
        self._invent_file(self.fill("$cwd/$file"), task["patch"])

    def run(self, action: Action) -> Call:
        """Carry out an action, and return it as a tool call with its output."""
        if action.opens_neighbour:
            self.phrases["neighbour"] = self.fill("$path")
            patch = self.fill("$tweak")
            self._invent_file(self.fill("$cwd/$neighbour"), patch)
        if action.switches_branch:
            self.branch = self.fill("$branch")
        blanks = self._blanks()
        arguments = {name: blanks.fill(value) for name, value in action.arguments.items()}
        if action.tool == "Write":
            arguments["content"] += blanks.afresh().fill(self.style.rest_of_file)
        rows = [self.fill(action.row) for _ in range(self.dice.between(*action.rows))]
        blanks["rows"] = str(len(rows))
        output = "\n".join(
            filter(None, [blanks.fill(action.head), *rows, blanks.fill(action.tail)])
        )
        call = Call(action.tool, {**arguments}, output, action.exit_code, action.declined)
        call.leaves_sandbox = action.leaves_sandbox
        if action.tool == "Read":
            self._read(call, self.files[arguments["file_path"]], action.reads_whole)
        elif action.tool == "Edit":
            self._edit(call, arguments["file_path"])
        elif action.tool == "Write":
            call.change = Change([f"+{line}" for line in arguments["content"].splitlines()])
        call.ended = self.wait(action.seconds // 2, action.seconds)
        return call

    def _blanks(self) -> Blanks:
        return Blanks(self.dice, self.phrases, self.draws)

    def _invent_file(self, path: str, patch: str) -> None:
        """Surround the old side of a patch with plausible code, so that the patch applies."""
        change = Change(patch.splitlines())
        above, below = self.fill("$imports\n\n$code"), self.fill("$code")
        change.original = "\n\n".join([above, change.side("-"), below])
        change.original = self.style.original(path, change)
        self.files[path] = change

    def _read(self, call: Call, file: Change, whole: bool) -> None:
        offset = 1 if whole else max(1, file.first_line - 4)
        limit = MOST_LINES_READ if whole else self.dice.between(*LINES_READ)
        lines = file.original.split("\n")[offset - 1 :][:limit]
        call.arguments |= {"offset": offset, "limit": limit}
        call.excerpt = "\n".join(lines)
        call.output = "\n".join(f"{number:6}\t{line}" for number, line in enumerate(lines, offset))

    def _edit(self, call: Call, path: str) -> None:
        call.change = change = self.files[path]
        old, new = change.side("-"), change.side("+")
        call.arguments |= {"old_string": old, "new_string": new}
        # Later reads must show the edited code.
        edited = change.original.replace(old, new)
        self.files[path] = Change([f" {line}" for line in new.split("\n")], edited)
