"""Host names and addresses."""

import ipaddress
import re
from collections.abc import Iterable

_PATTERN = re.compile(r"\*|(\*\.)?[\w-]+(\.[\w-]+)*", re.ASCII)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def pattern(text: str) -> str | None:
    """Normalise a name, an address, `*.example.com` or `*`. Return None for anything else."""
    try:
        return str(ipaddress.ip_address(text.strip("[]")))
    except ValueError:
        name = text.lower().removesuffix(".")
        return name if _PATTERN.fullmatch(name) else None


def matches(host: str, patterns: Iterable[str]) -> bool:
    """Tell whether any of the patterns covers a host, which must be in lower case."""
    return any(
        each in ("*", host) or (each.startswith("*.") and host.endswith(each[1:]))
        for each in map(str.lower, patterns)
    )
