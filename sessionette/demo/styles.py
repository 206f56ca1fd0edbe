"""Two styles of wording: one for people to read, one that loads an index as real text does."""

from collections.abc import Callable
from functools import lru_cache, partial
from zlib import crc32

from sessionette.demo.conversation import Change
from sessionette.demo.dice import Dice
from sessionette.demo.story import Project, load_story
from sessionette.demo.templates import DRAWS, Blanks, Draws
from sessionette.demo.vocabulary import vocabulary_of

# Real sessions meet the same code and output again and again. A larger number repeats less.
VARIETY = {"block": 14, "passing_test": 12, "log_line": 8, "path": 6, "hash": 6}
# The mean number of sentences that follow the story's own text.
SENTENCES = {"prompt": 3.0, "thought": 4.0, "remark": 0.7, "reply": 5.0}
JOINED_STEP_CHANCE = 0.45


class Readable:
    """The demo's style, which keeps to the story's own text."""

    thinking_chance = 0.8
    remark_chance = 0.7
    # What follows the story's own text in a file that the agent writes.
    rest_of_file = ""

    def draws(self, project: Project) -> Draws:
        """Return the functions that fill a project's computed blanks."""
        return DRAWS

    def elaborate(self, dice: Dice, text: str, kind: str) -> str:
        """Return a prompt, thought, remark or reply with whatever the style adds to it."""
        return text

    def group(self, dice: Dice, steps: list[str]) -> list[str]:
        """Return the actions of each model response. A style may join several steps in one."""
        return steps

    def original(self, path: str, invented: Change) -> str:
        """Return what a file holds before a change. A style may remember it instead."""
        return invented.original


class Bulk(Readable):
    """The benchmarks' style: longer texts in an open vocabulary.

    Its numbers are fitted to real Claude Code transcripts.
    """

    thinking_chance = 0.2
    remark_chance = 0.5
    rest_of_file = "\n$block\n\n$block2\n\n$block3\n\n$block4\n\n$block5\n"

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._vocabulary = vocabulary_of(seed)
        self._draws: dict[str, Draws] = {}

    def draws(self, project: Project) -> Draws:
        if project.name not in self._draws:
            recurring = {kind: self._recurring(project, kind) for kind in VARIETY}
            self._draws[project.name] = self._fresh_draws() | recurring
        return self._draws[project.name]

    def elaborate(self, dice: Dice, text: str, kind: str) -> str:
        count = dice.long_tail(SENTENCES[kind]) if text else 0
        return " ".join([text, *(self._vocabulary.sentence(dice) for _ in range(count))])

    def group(self, dice: Dice, steps: list[str]) -> list[str]:
        grouped = steps[:1]
        for step in steps[1:]:
            if dice.chance(JOINED_STEP_CHANCE):
                grouped[-1] += f" {step}"
            else:
                grouped.append(step)
        return grouped

    def _fresh_draws(self) -> Draws:
        return DRAWS | {"word": self._vocabulary.word, "number": _number}

    def _recurring(self, project: Project, kind: str) -> Callable[[Dice], str]:
        """Return a function that draws texts by Zipf rank. A rank always has the same text."""
        text_at = lru_cache(maxsize=5000)(partial(self._invent, project, kind))
        return lambda dice: text_at(dice.zipf_rank(VARIETY[kind]))

    def _invent(self, project: Project, kind: str, rank: int) -> str:
        dice = Dice(crc32(f"{self._seed} {project.name} {kind}".encode()) << 64 | rank)
        return Blanks(dice, load_story().phrases_of(project), self._fresh_draws())[kind]


def _number(dice: Dice) -> str:
    return str(dice.zipf_rank(60))
