"""Takes one agent through the scenarios, and prints how each went."""

import shutil
import textwrap
from collections.abc import Iterable
from pathlib import Path

from agent_check import fixtures, product
from agent_check.agents.base import Agent
from agent_check.comparisons import compare
from agent_check.errors import CannotError, TrialError
from agent_check.model.server import ModelServer
from agent_check.scenarios import SCENARIOS
from agent_check.trial import Trial


def check_agent(agent: Agent, scenarios: Iterable[str], runs: Path, record: Path | None) -> bool:
    """Returns whether every scenario that the agent can do passed."""
    try:
        agent.install()
        version = agent.version()
    except TrialError as error:
        print(f"\n{agent.name}: {error}")
        return False
    print(f"\n{agent.name} {version}")

    passed = True
    for scenario in scenarios:
        try:
            trial = _run(agent, version, scenario, runs / agent.name / scenario)
            differences = _judge(trial, record and record / agent.name / scenario)
        except CannotError as reason:
            print(f"  skip  {scenario}: {reason}")
        except TrialError as error:
            report(scenario, {"did not run": [str(error)]})
            passed = False
        else:
            unrecorded = " or ".join(dict.fromkeys(trial.expected.unrecorded))
            note = f" (it does not record {unrecorded})" if unrecorded else ""
            report(scenario + note, differences)
            passed = passed and not differences
    return passed


def report(heading: str, differences: dict[str, list[str]]) -> None:
    print(f"  {'FAIL' if differences else 'ok':4}  {heading}")
    for name, descriptions in differences.items():
        for description in dict.fromkeys(descriptions):
            print(textwrap.indent(f"{name}: {description}", " " * 10))


def _run(agent: Agent, version: str, scenario: str, folder: Path) -> Trial:
    shutil.rmtree(folder, ignore_errors=True)
    with ModelServer() as server:
        trial = Trial(agent, version, server, folder)
        SCENARIOS[scenario](trial)
    trial.settle()
    if agent.needs_price_setting(scenario):
        models = {request.body["model"] for request in server.ledger if request.charge}
        trial.expected.configured_models = sorted(map(agent.recorded_model, models))
    return trial


def _judge(trial: Trial, fixture: Path | None) -> dict[str, list[str]]:
    product.configure(trial.home, trial.expected.configured_models)
    with product.ingested(trial.home, trial.folder / "archive.db") as archive:
        differences = compare(archive, trial.expected)
    if fixture:
        fixtures.record(trial, fixture)
        replayed = fixtures.replay(fixture, trial.folder / "replay")
        for name in sorted(replayed.keys() ^ differences.keys()):
            trial.fault("fixture", f"its replay has another outcome for {name}")
    return differences | trial.faults
