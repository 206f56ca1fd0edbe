"""What each agent is made to do."""

import shlex
from collections.abc import Callable
from pathlib import Path

from agent_check import product
from agent_check.agents.base import Omission
from agent_check.errors import CannotError, TrialError
from agent_check.model.steps import Fail, Hang, Say
from agent_check.trial import Trial

# The commands compute their output, so that finding a command is never finding its output.
_PASSES = "echo stock: $((6 * 7))"
# Without the pauses, Qwen Code and OpenCode often lose the end of the output.
_FAILS = "echo failed: $((4 + 5)) >&2; sleep 1; exit 3"
_WRITES_200_KB = "seq -f 'line %04g of a long report on the stock in a shop' 4000; sleep 1"
_PRICES = "apples 3\npears 4\n"
_RAISE_PRICE = "Raise the price of pears."


def failing_command(trial: Trial) -> None:
    calls = [trial.command(_PASSES), trial.command(_FAILS)]
    trial.start("Run the two tests.", *calls, Say("The second test fails."))


def edit(trial: Trial) -> None:
    if not trial.agent.uses_tools:
        raise CannotError("it commits each edit")
    file = trial.project / "prices.txt"
    file.write_text(_PRICES, encoding="utf-8")
    _raise_price(trial, file, "pears 5", Say("Pears now cost 5."))


def _raise_price(trial: Trial, file: Path, line: str, *closing: Say) -> None:
    trial.start(_RAISE_PRICE, *trial.agent.edit(file, "pears 4", line), *closing)
    if line not in file.read_text(encoding="utf-8"):
        raise TrialError("it did not change the file")
    trial.expected.edited_files.append(str(file))


def commit(trial: Trial) -> None:
    """Lets an agent commit its edit unasked, and has `blame` name the prompt behind the line."""
    if trial.agent.uses_tools:
        raise CannotError("it makes no commits of its own")
    trial.home.write(".gitconfig", "[user]\nname = Someone\nemail = someone@example.com\n")
    file = trial.project / "prices.txt"
    file.write_text(_PRICES, encoding="utf-8")
    trial.prepare("git init -q && git add . && git commit -qm 'List the prices'")
    _raise_price(trial, file, "pears 5 until the next harvest")  # `blame` ignores a few characters
    trial.expected.call_count += 2  # the edit and the commit

    product.configure(trial.home, [])
    with product.ingested(trial.home, trial.folder / "midway.db") as archive:
        made = archive.execute("select value from artifacts where kind = 'commit'").fetchall()
    if [name[:7] for (name,) in made] != [trial.prepare("git rev-parse HEAD")[:7]]:
        trial.fault("commit", f"the archive has {len(made)} commits, or not this one")
    blamed = product.run(trial.home, "blame", str(file), "--db", str(trial.folder / "midway.db"))
    if _RAISE_PRICE not in blamed:
        trial.fault("blame", f"it does not name the prompt:\n{blamed}")


def long_output(trial: Trial) -> None:
    trial.start("Print the long report.", trial.command(_WRITES_200_KB), Say("That was long."))
    if kept := trial.agent.output_kept:
        [command] = trial.expected.commands
        command.output = command.output[:kept] if kept > 0 else command.output[kept:]
        trial.expected.unrecorded.append("the whole of a long output")


def subagent(trial: Trial) -> None:
    work = trial.agent.subagent_work() or trial.command(_PASSES)
    steps = trial.subagent("Count the stock for me.", work, "I counted 42.")
    trial.start("Have a subagent take stock.", *steps, Say("The subagent found 42."))


def resume(trial: Trial) -> None:
    """Resumes a session in the agent's way, and again with the command that the archive gives."""
    session = trial.start("Count the stock.", trial.command(_PASSES), Say("There are 42."))
    trial.resume(session, "Is that enough?", Say("It is plenty."))
    earlier = [*session.prompts, *session.replies]

    with product.ingested(trial.home, trial.folder / "midway.db") as archive:
        query = "select resume_command from sessions where id = ?"
        [printed] = archive.execute(query, [session.session_id]).fetchone() or [None]
    match shlex.split(printed or ""):
        case ["cd", folder, "&&", trial.agent.source, *options]:
            options = trial.agent.without_terminal(options)
            turn = trial.turn(session, Path(folder), "And tomorrow?", [Say("Also.")], options)
            for text in earlier:
                if not any(request.mentions(text) for request in turn.requests):
                    trial.fault("resume_command", f"the model was not reminded of {text!r}")
        case _:
            trial.fault("resume_command", f"it cannot be run: {printed!r}")


def fork(trial: Trial) -> None:
    """Forks a session, and then goes on in the original too, so that it ends last."""
    original = trial.start("Count the stock.", trial.command(_PASSES), Say("There are 42."))
    trial.fork(original, "Suppose we sell ten.", Say("Then 32 are left."))
    trial.resume(original, "Suppose we buy ten.", Say("Then we have 52."))


def compaction(trial: Trial) -> None:
    agent = trial.agent
    session = trial.start("Count the stock.", trial.command(_PASSES), Say("There are 42."))
    # Some agents give up a compaction that would save little.
    trial.resume(session, "Number the shelves.", Say(" ".join(map(str, range(3000)))))

    script = trial.server.script
    script.aside_form = agent.summary_form
    if agent.summary_cue:
        script.add(agent.summary_cue, [])
    if agent.compact_command:
        trial.resume(session, agent.compact_command)
        if trial.omits(Omission.COMPACT_COMMAND):
            session.prompts.pop()
    else:
        agent.compact_soon(trial.home)
    answer = Say("It is plenty.")
    turn = trial.resume(session, "Is that enough?", answer)

    # Of all that the agent asked for on the side, a summary is what it hands back to the model.
    [request] = [request for request in turn.requests if request.step is answer]
    trial.expected.summaries = [aside for aside in script.asides if request.mentions(aside)]
    if not trial.expected.summaries:
        raise TrialError("it did not compact")


def provider_error(trial: Trial) -> None:
    message = "The scripted provider rejects this request."
    trial.start("Count the stock.", trial.command(_PASSES), Fail(message))
    if not trial.omits(Omission.PROVIDER_ERROR):
        trial.expected.provider_errors.append(message)


def kill(trial: Trial) -> None:
    """Kills the agent while it waits for the model, so that it writes nothing at exit."""
    trial.start("Count the stock.", trial.command(_PASSES), Hang())


def mcp(trial: Trial) -> None:
    """Has one session find another through `sessionette mcp`."""
    tool, secret = "history_search", "aisle seventeen"
    trial.start("Where are the quinces?", Say(f"The quinces are in {secret}."))
    product.put_on_path(trial.home)
    trial.agent.add_mcp_server(trial.home)

    first_request = len(trial.server.ledger)
    steps = trial.agent.mcp_call(tool, {"query": "quinces"})
    trial.start("Search your history for that fruit.", *steps, Say("I looked it up."))
    trial.expected.mcp_tools.append(tool)

    requests = trial.server.ledger[first_request:]
    # The script never names this tool, so only the server's list can have put it there.
    if not any(request.mentions("history_stats") for request in requests):
        trial.fault("mcp_server", "the model was not told of the tools")
    if not any(request.mentions(secret) for request in requests):
        trial.fault("mcp_server", "the search's result did not reach the model")


SCENARIOS: dict[str, Callable[[Trial], None]] = {
    scenario.__name__: scenario
    for scenario in (
        failing_command,
        edit,
        commit,
        long_output,
        subagent,
        resume,
        fork,
        compaction,
        provider_error,
        kill,
        mcp,
    )
}
