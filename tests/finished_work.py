"""A whole piece of work, for the tests of what is made from a session."""

import pytest

from transcripts import Claude

FAILURE = "Exit code 1\nE   KeyError: 'delay'"
COMMIT = "[main 4f2a9c1] Fix the retry delay\n 2 files changed"
PULL_REQUEST = "https://example.com/acme/api/pull/7"


@pytest.fixture
def work(app):
    """A session that fails, tries a dead end, mends the fault and ships it."""
    session = Claude().user("Webhooks retry too fast. Make them back off.").think("Hmm, jitter?")
    session.call("Read", {"file_path": "/code/api/src/retry.py"}, "def retry(): ...")
    session.bash("pytest -q", FAILURE, error=True)
    session.reply("The delay is read from the settings before they have been loaded, I think.")
    session.edit("/code/api/src/settings.py").bash("pytest -q", FAILURE, error=True)
    session.edit("/code/api/src/retry.py").bash("pytest -q", "3 passed").reply("It passes.")
    session.user("yes please").reply("Fine.").user("Save the delays as a table, and ship it.")
    created = {"type": "create", "filePath": "/code/api/delays.csv"}
    table = {"file_path": "/code/api/delays.csv", "content": "1,2\n"}
    session.call("Write", table, "File created successfully", toolUseResult=created)
    session.call("Read", {"file_path": "/usr/lib/python3/random.py"})
    session.bash("git commit -am 'Fix the retry delay'", COMMIT)
    session.bash("gh pr create --fill", PULL_REQUEST)
    app.add(session.reply("Retries now back off from one second to a minute."))
    return session
