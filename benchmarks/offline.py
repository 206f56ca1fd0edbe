"""A network namespace with nothing but loopback, for a peer's server that would call out."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from commands import CommandError

_HOLD = "ip link set lo up && echo ready && read line"


@contextmanager
def without_network() -> Iterator[list[str]]:
    """Make a network namespace, and yield the prefix that runs a command inside it."""
    if not all(map(shutil.which, ("unshare", "nsenter", "ip"))):
        raise CommandError("Its server needs a network namespace: unshare, nsenter and ip.")
    command = ["unshare", "--map-root-user", "--net", "sh", "-c", _HOLD]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            raise CommandError("Its server needs a network namespace, and none could be made.")
        yield [shutil.which("nsenter"), "-t", str(holder.pid), "-U", "-n", "--preserve-credentials"]
