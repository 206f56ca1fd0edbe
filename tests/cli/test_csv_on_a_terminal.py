import os
import subprocess
import sys
from contextlib import suppress

import pytest

from transcripts import Claude

pty = pytest.importorskip("pty")
CONTROLS = ("\x07", "\x08", "\x9b")


@pytest.mark.parametrize("flags", [[], ["-o", "/dev/stdout"]])
@pytest.mark.parametrize("command", [["search", "bell"], ["query", "select text from messages"]])
def test_control_characters_reach_a_pipe_and_never_a_terminal(app, command, flags):
    app.add(Claude().user(f"bell {' x'.join(CONTROLS)} end"))
    arguments = [*command, "--format", "csv", "--no-sync", "--db", str(app.db)]
    piped = app.run(*arguments).stdout
    assert all(control in piped for control in CONTROLS)
    screen, terminal = pty.openpty()
    program = [sys.executable, "-m", "sessionette", *arguments, *flags]
    subprocess.run(program, stdout=terminal, check=True)
    os.close(terminal)
    shown = b""
    with suppress(OSError), open(screen, "rb", buffering=0) as file:
        while chunk := file.read(4096):
            shown += chunk
    assert "bell \ufffd" in shown.decode()
    assert not any(control in shown.decode() for control in CONTROLS)
