"""Runs real coding agents against a scripted model, and compares the archive with what they did."""

import argparse
import sys
import tempfile
from pathlib import Path

from agent_check import fixtures
from agent_check.agents import AGENTS
from agent_check.checking import check_agent, report
from agent_check.scenarios import SCENARIOS


def main() -> int:
    parser = _parser()
    arguments = parser.parse_args()
    agents, scenarios = arguments.agent or list(AGENTS), arguments.scenario or list(SCENARIOS)
    if arguments.replay:
        recorded = fixtures.recorded(arguments.replay)
        chosen = [
            each for each in recorded if each.parent.name in agents and each.name in scenarios
        ]
        if not chosen:
            parser.error(f"{arguments.replay} holds no such fixtures")
        passed = [_replay(fixture) for fixture in chosen]
    else:
        scratch = (arguments.scratch or Path(tempfile.mkdtemp(prefix="check-agents-"))).resolve()
        print(f"The agents and their homes are in {scratch}")
        passed = [
            check_agent(AGENTS[name](scratch), scenarios, scratch / "runs", arguments.record)
            for name in agents
        ]
    return 0 if all(passed) else 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="scripts/check-agents", description=__doc__)
    parser.add_argument("--agent", action="append", choices=AGENTS, help="only these")
    parser.add_argument("--scenario", action="append", choices=SCENARIOS, help="only these")
    parser.add_argument(
        "--scratch", type=Path, metavar="FOLDER", help="work here, reusing the agents found here"
    )
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--record", type=Path, metavar="FOLDER", help="also save fixtures here")
    mode.add_argument("--replay", type=Path, metavar="FOLDER", help="check saved fixtures instead")
    return parser


def _replay(fixture: Path) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        differences = fixtures.replay(fixture, Path(folder))
    report(f"{fixture.parent.name} {fixture.name}", differences)
    return not differences


if __name__ == "__main__":
    sys.exit(main())
