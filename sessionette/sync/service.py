"""Has the system's own scheduler ingest every few minutes, as the user and without a daemon."""

import os
import plistlib
import re
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape

from sessionette import locations
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.readers import all_readers
from sessionette_ingest.readers.base import folder_from_environment

MINUTES = 10
_DESCRIPTION = "Keep the Sessionette archive current"
_OWN_VARIABLES = ("SESSIONETTE_CONFIG", "XDG_CONFIG_HOME", "XDG_DATA_HOME")


@dataclass(frozen=True)
class Job:
    """A Sessionette command for another program to run, such as a scheduler."""

    arguments: Sequence[str]
    environment: Mapping[str, str]

    @classmethod
    def ingesting(cls, archive: Path) -> "Job":
        """Return the job that keeps an archive current."""
        return cls.running("ingest", "--scheduled", "--db", str(archive.absolute()))

    @classmethod
    def running(cls, *arguments: str) -> "Job":
        """Return the job for a command. It may be given none of the shell's variables."""
        names = sorted(
            {*_OWN_VARIABLES, *(name for reader in all_readers() for name in reader.variables)}
        )
        environment = {name: os.environ[name] for name in names if os.environ.get(name)}
        if "SESSIONETTE_CONFIG" in environment:
            environment["SESSIONETTE_CONFIG"] = str(locations.config_file().absolute())
        # With -P, a clone called `sessionette` in the home folder is not imported by mistake.
        return cls([sys.executable, "-P", "-m", "sessionette", *arguments], environment)


class Scheduler(ABC):
    """One system's way to run a job regularly."""

    name: str
    paths: Sequence[Path]  # of the files that define the job
    log: str  # where its output can be read
    enable: Sequence[Sequence[str]]
    disable: Sequence[Sequence[str]]
    query: Sequence[str]  # succeeds if the job is scheduled
    encoding = "utf-8"

    @abstractmethod
    def render(self, job: Job) -> list[str]:
        """Return the text of each of its `paths`."""

    def write(self, job: Job) -> None:
        """Write the files that define the job."""
        for path, text in zip(self.paths, self.render(job), strict=True):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, self.encoding)

    def start(self) -> None:
        """Schedule the job that has been written, in place of an earlier one."""
        self._stop()
        for command in self.enable:
            if failure := _failure_of(command):
                raise SessionetteError(
                    f"The files are written, but `{' '.join(command)}` failed: {failure}. "
                    "Run that when you can, or have another scheduler run `sessionette ingest`."
                )

    def uninstall(self) -> list[Path]:
        """Unschedule the job, and return the files that were removed."""
        present = [path for path in self.paths if path.exists()]
        if present:
            self._stop()
        for path in present:
            path.unlink()
        return present

    def is_installed(self) -> bool:
        return all(path.exists() for path in self.paths)

    def is_active(self) -> bool:
        return self.is_installed() and not _failure_of(self.query)

    def _stop(self) -> None:
        for command in self.disable:
            _failure_of(command)  # it fails if the job is not scheduled


class Systemd(Scheduler):
    name = "systemd"
    log = "journalctl --user --unit sessionette"
    enable = (
        ("systemctl", "--user", "daemon-reload"),
        ("systemctl", "--user", "enable", "--now", "sessionette.timer"),
    )
    disable = (("systemctl", "--user", "disable", "--now", "sessionette.timer"),)
    query = ("systemctl", "--user", "is-active", "sessionette.timer")

    def __init__(self) -> None:
        folder = folder_from_environment("XDG_CONFIG_HOME", "~/.config") / "systemd" / "user"
        self.paths = [folder / "sessionette.service", folder / "sessionette.timer"]

    def render(self, job: Job) -> list[str]:
        program, *arguments = job.arguments
        # Variables are expanded in the arguments, but not in the program's own path.
        words = [program, *(argument.replace("$", "$$") for argument in arguments)]
        service = [
            *("[Unit]", f"Description={_DESCRIPTION}", "", "[Service]", "Type=oneshot"),
            *(f"Environment={_unit_word(f'{k}={v}')}" for k, v in job.environment.items()),
            f"ExecStart={' '.join(map(_unit_word, words))}",
            *("Nice=10", "IOSchedulingClass=idle", ""),
        ]
        timer = [
            *("[Unit]", f"Description={_DESCRIPTION}", "", "[Timer]", "OnActiveSec=10s"),
            *(f"OnUnitInactiveSec={MINUTES}min", "", "[Install]", "WantedBy=timers.target", ""),
        ]
        return ["\n".join(service), "\n".join(timer)]


class Launchd(Scheduler):
    name = "launchd"
    _LABEL = "org.sessionette.ingest"

    def __init__(self) -> None:
        self.paths = [Path.home() / "Library" / "LaunchAgents" / f"{self._LABEL}.plist"]
        self.log = str(Path.home() / "Library" / "Logs" / "sessionette.log")
        domain = f"gui/{os.getuid()}"
        self.enable = [("launchctl", "bootstrap", domain, str(self.paths[0]))]
        self.disable = [("launchctl", "bootout", f"{domain}/{self._LABEL}")]
        self.query = ("launchctl", "print", f"{domain}/{self._LABEL}")

    def render(self, job: Job) -> list[str]:
        agent = {
            "Label": self._LABEL,
            "ProgramArguments": list(job.arguments),
            "EnvironmentVariables": dict(job.environment),
            "RunAtLoad": True,
            "StartInterval": MINUTES * 60,
            "ProcessType": "Background",
            "StandardOutPath": self.log,
            "StandardErrorPath": self.log,
        }
        return [plistlib.dumps(agent).decode()]


class TaskScheduler(Scheduler):
    """Windows'. A task has the user's own variables, and cannot be given others."""

    name = "Task Scheduler"
    log = "the task's history in Task Scheduler"
    disable = (("schtasks", "/Delete", "/TN", "Sessionette", "/F"),)
    query = ("schtasks", "/Query", "/TN", "Sessionette")
    encoding = "utf-16"

    def __init__(self) -> None:
        self.paths = [locations.data_folder() / "scheduled-task.xml"]
        self.enable = [
            ("schtasks", "/Create", "/TN", "Sessionette", "/XML", str(self.paths[0]), "/F")
        ]

    def render(self, job: Job) -> list[str]:
        python, *arguments = job.arguments
        windowless = re.sub(r"(?i)python\.exe$", "pythonw.exe", python)
        return [
            _TASK.format(
                description=_DESCRIPTION,
                minutes=MINUTES,
                program=escape(windowless),
                arguments=escape(subprocess.list2cmdline(arguments)),
            )
        ]


_TASK = """\
<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>{description}</Description></RegistrationInfo>
  <Triggers>
    <TimeTrigger>
      <StartBoundary>2000-01-01T00:00:00</StartBoundary>
      <Repetition><Interval>PT{minutes}M</Interval></Repetition>
    </TimeTrigger>
  </Triggers>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
  </Settings>
  <Actions>
    <Exec><Command>{program}</Command><Arguments>{arguments}</Arguments></Exec>
  </Actions>
</Task>
"""


def scheduler() -> Scheduler:
    """Return this system's scheduler."""
    schedulers: dict[str, type[Scheduler]] = {"darwin": Launchd, "win32": TaskScheduler}
    return schedulers.get(sys.platform, Systemd)()


def _unit_word(text: str) -> str:
    """Quote a word for a systemd unit, where `%` begins a specifier."""
    escaped = re.sub(r'[\x00-\x1f\\"]', lambda match: f"\\x{ord(match[0]):02x}", text)
    return '"' + escaped.replace("%", "%%") + '"'


def _failure_of(command: Sequence[str]) -> str | None:
    """Run a command, and return why it failed if it did."""
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", check=False
        )
    except OSError as error:
        return error.strerror
    said = (done.stderr or done.stdout).strip().rstrip(".")
    return (said or f"exit code {done.returncode}") if done.returncode else None
