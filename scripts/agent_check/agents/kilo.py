"""Kilo's command line, a fork of OpenCode."""

from agent_check.agents.opencode import OpenCode
from agent_check.home import Home
from agent_check.packages import NpmPackage

_SWITCHES = ("KILO_DISABLE_SESSION_INGEST", "KILO_DISABLE_PRESENCE", "KILO_NO_DAEMON")


class Kilo(OpenCode):
    name = "kilo"
    package = NpmPackage("@kilocode/cli")
    turn_seconds = 300  # it is slow to start
    store = (".local/share/kilo/kilo.db", ".local/share/kilo/tool-output/*")

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        inherited = super().set_up(home, model_url).items()
        renamed = {name.replace("OPENCODE", "KILO"): value for name, value in inherited}
        return renamed | {"KILO_TELEMETRY_LEVEL": "off", **dict.fromkeys(_SWITCHES, "1")}
