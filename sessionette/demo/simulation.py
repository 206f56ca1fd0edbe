"""Plays scenes in a workspace, and meters the tokens that they would cost."""

from dataclasses import replace
from typing import Self

from sessionette.demo.conversation import Call, Compaction, Session, Step, Turn, Usage
from sessionette.demo.dice import Dice
from sessionette.demo.story import Action, Outline, Profile, Scene, load_story
from sessionette.demo.styles import Readable
from sessionette.demo.workspace import Workspace

SYSTEM_PROMPT_TOKENS = 14_000
CHARACTERS_PER_TOKEN = 3


class Agent:
    """A simulated coding agent, which works through a session and any forks of it."""

    def __init__(self, profile: Profile, workspace: Workspace, outline: Outline) -> None:
        self.dice = workspace.dice
        self.profile = profile
        self.workspace = workspace
        self.session = self._open_session(outline)
        self.model = ""
        self._reset_context()

    @classmethod
    def begin(
        cls, dice: Dice, profile: Profile, outline: Outline, time: int, style: Readable
    ) -> Self:
        """Start an agent on a randomly chosen project."""
        projects = load_story().projects
        # The lower of two draws makes the first projects the busiest.
        project = projects[min(dice.between(0, len(projects)), dice.between(0, len(projects) - 1))]
        return cls(profile, Workspace(dice, project, time, style), outline)

    def fork(self, outline: Outline) -> None:
        """Carry on in a new session, with the context of the current one."""
        self.workspace.wait(300, 3600)
        self.session = replace(self._open_session(outline), forked_from=self.session)

    def work(self, follow_ups: int) -> Session:
        """Play the outline, with that many follow-up turns before its closing scene."""
        scenes = self.session.outline.scenes
        extra = [self.dice.pick(self.profile.follow_ups) for _ in range(follow_ups)]
        position = max(1, len(scenes) - 1)
        for name in scenes[:position] + extra + scenes[position:]:
            self._play(load_story().scenes[name])
        return self.session

    def _open_session(self, outline: Outline) -> Session:
        workspace = self.workspace
        title = workspace.fill(*load_story().scenes[outline.scenes[0]].titles)
        instructions = workspace.fill("$instructions")
        seed = self.dice.bits(64)
        return Session(seed, workspace.now, outline, workspace.cwd, title, instructions)

    def _reset_context(self) -> None:
        self.cached_tokens = SYSTEM_PROMPT_TOKENS
        self.fresh_tokens = self.dice.between(3000, 9000)

    def _play(self, scene: Scene) -> None:
        workspace = self.workspace
        if scene.new_task:
            workspace.take_next_task()
        if scene.pause_minutes or scene.model:
            workspace.now += scene.pause_minutes * 60_000
            self.model = scene.model or self.model
            self.cached_tokens, self.fresh_tokens = 0, self.cached_tokens + self.fresh_tokens
        time = workspace.wait(15, 300) if self.session.turns else workspace.wait(0, 2)
        turn = Turn(time, workspace.say("prompt", scene.prompts), scene.screenshot, scene.undone)
        self.session.turns.append(turn)
        if scene.compacts or self.cached_tokens > self.profile.context_limit:
            turn.compaction = Compaction(workspace.fill("$summary"), self.cached_tokens)
            self._reset_context()
            self.fresh_tokens += scene.reloaded_tokens
        self.fresh_tokens += len(turn.prompt) // CHARACTERS_PER_TOKEN
        for names in workspace.style.group(self.dice, scene.steps):
            actions = [load_story().actions[name] for name in names.split()]
            thinking = text = ""
            if self.dice.chance(workspace.style.thinking_chance):
                thinking = workspace.say("thought", actions[0].thoughts)
            if self.dice.chance(workspace.style.remark_chance):
                text = workspace.say("remark", actions[0].remarks)
            turn.steps.append(self._respond(thinking, text, actions))
        turn.steps.append(self._respond("", workspace.say("reply", scene.replies), []))
        turn.steps[0].interjection = scene.interjection

    def _respond(self, thinking: str, text: str, actions: list[Action]) -> Step:
        time, branch = self.workspace.wait(2, 14), self.workspace.branch
        calls = [self._call(action) for action in actions]
        written = len(thinking + text) + sum(len(str(call.arguments)) for call in calls)
        # Transcripts show only a summary of the thinking that is billed.
        hidden = self.dice.between(100, 900) if thinking else self.dice.between(20, 60)
        usage = self._meter(written // CHARACTERS_PER_TOKEN + hidden)
        self.fresh_tokens += sum(len(call.output) for call in calls) // CHARACTERS_PER_TOKEN
        return Step(time, branch, thinking, text, calls, usage, model=self.model)

    def _meter(self, output: int) -> Usage:
        """Bill one request: its prompt joins the cache, and its output is the next one's input."""
        uncached = self.dice.between(1, 6) if self.profile.writes_cache else self.fresh_tokens
        usage = Usage(uncached, output, self.cached_tokens, self.fresh_tokens - uncached)
        self.cached_tokens += self.fresh_tokens
        self.fresh_tokens = output
        return usage

    def _call(self, action: Action) -> Call:
        if action.tool != "Agent":
            return self.workspace.run(action)
        self.workspace.wait(0, 1)
        outline = Outline(self.profile.subagent_model, ["explore"], self.session.outline.legacy)
        child = replace(Agent(self.profile, self.workspace, outline).work(0), is_subagent=True)
        return Call(
            action.tool,
            {**action.arguments, "description": child.title, "prompt": child.turns[0].prompt},
            child.steps[-1].text,
            ended=self.workspace.wait(0, 1),
            subagent=child,
        )
