"""A small history that has some of everything, so that few lists in an answer are empty."""

import json

from harness import Sessionette
from transcripts import Claude, Codex, uuid

SESSION, SPARE_SESSION = uuid(0xAAAA0001), uuid(0xBBBB0002)
WORD = "retry"  # is in every session


def archived(home):
    """Save the history in the agents' stores, ingest it, and return the product."""
    session = Claude(SESSION).title("Back off").user("Make webhooks retry later.").think("Jitter?")
    session.call("Read", {"file_path": "/code/api/retry.py"}, "def retry(): ...")
    session.bash("pytest -q", "Exit code 1\nE   KeyError: 'delay'", error=True)
    session.edit("/code/api/retry.py").bash("pytest -q", "3 passed")
    session.bash("git commit -am 'Back off'", "[main 4f2a9c1] Back off\n 1 file changed")
    session.bash("gh pr create --fill", "https://example.com/acme/api/pull/7")
    session.bash("env", "DATABASE_URL=postgres://ann:Qv7tLm2xWz9p@db.example.com/api")
    session.reply("Done. Tell ann.lee@acme-mail.com.").raw(type="unheard-of")
    subagent = Claude(SESSION, agent="a1").user("Find the retry code.").reply("In retry.py.")
    spare = Claude(SPARE_SESSION, cwd="/code/web").user("Add a retry button.").reply("Added.")
    spare.call("Write", {"file_path": "/code/web/notes.md", "content": "Try again.\n"})
    codex = Codex().prompt("Test the retry.").reply("Tested.")
    for transcript in (session, subagent, codex):
        transcript.save(home)
    with spare.save(home).open("a", encoding="utf-8") as file:
        file.write("a bad line\n")
    registry = home / "session_registry.jsonl"
    registry.write_text(json.dumps({"terminal_id": "tmux_%1", "session_id": SESSION}) + "\n")
    app = Sessionette(home)
    app.ingest()
    app.ingest(registry)
    return app
