"""Runs whole commands, start-up included, and measures them."""

import json
import subprocess
import sys
import sysconfig
import tempfile
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click
from figures import MEGABYTE

SESSIONETTE = Path(sysconfig.get_path("scripts")) / "sessionette"
METER = (sys.executable, "-I", "-S", Path(__file__).with_name("meter.py"))
SAMPLE_SECONDS = 0.2


class CommandError(click.ClickException):
    """A measured tool could not be installed or run."""


class Run(NamedTuple):
    """The measurements and standard output of one command."""

    seconds: float
    cpu_seconds: float
    peak_megabytes: float  # of the largest process, workers included
    output: str

    @property
    def report(self) -> dict:
        """The output, parsed as JSON."""
        return json.loads(self.output)


def sessionette(*arguments: object) -> Run:
    """Run and measure the installed `sessionette` command."""
    return measure([SESSIONETTE, *arguments])


def ingest(path: Path, archive: Path, *options: object) -> Run:
    """Run and measure `sessionette ingest --json`."""
    return sessionette("ingest", "--json", "--db", archive, *options, path)


def measure(command: Sequence[object], environment: Mapping[str, str] | None = None) -> Run:
    """Run a command and return its time, memory and output. Raise `CommandError` if it fails."""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with tempfile.NamedTemporaryFile("r") as report:
        metered = list(map(str, [*METER, report.name, *command]))
        with subprocess.Popen(metered, env=environment, errors="replace", **pipes) as process:
            peaks, finished = [0], threading.Event()
            threading.Thread(target=_sample, args=(process.pid, peaks, finished)).start()
            try:
                output, complaint = process.communicate()
            finally:
                finished.set()
        status, *figures = map(float, report.read().split() or [1])
    if status:
        name = " ".join([Path(str(command[0])).name, *map(str, command[1:2])])
        raise CommandError(f"`{name}` failed: {(complaint or output).strip()[-400:]}")
    seconds, cpu_seconds, peak_bytes = figures
    return Run(seconds, cpu_seconds, max(peak_bytes, *peaks) / MEGABYTE, output)


def _sample(pid: int, peaks: list[int], finished: threading.Event) -> None:
    """Keep adding the peak memory of the command's largest process to `peaks`.

    `wait4` misses workers that the command did not itself wait for, such as a fork server's.
    """
    while not finished.wait(SAMPLE_SECONDS):
        peaks.append(_largest_peak(pid))


def _largest_peak(pid: int) -> int:
    peaks, process = [0], Path(f"/proc/{pid}")
    with suppress(OSError):  # it has ended, or this is not Linux
        lines = (process / "status").read_text().splitlines()
        peaks += [1024 * int(line.split()[1]) for line in lines if line.startswith("VmHWM")]
        for children in process.glob("task/*/children"):
            peaks += [_largest_peak(int(child)) for child in children.read_text().split()]
    return max(peaks)
