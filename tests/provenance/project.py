"""A small project, and sessions that work on it."""

from datetime import timedelta

from transcripts.base import START
from transcripts.claude import Claude

BASE = "import time\n\n\ndef send(request):\n    return request.deliver()\n"
RETRY = """

def retry(request, attempts=3):
    for attempt in range(attempts):
        time.sleep(backoff_seconds(attempt, 'jittered'))
        send(request)
"""
CACHE = """

def cached_response(request):
    return RESPONSES_BY_ADDRESS.get(request.address, MISSING_RESPONSE)
"""
BEFORE_SESSIONS = START - timedelta(days=1)


def appending(cwd, text=RETRY, prompt="Retry failed requests", start=START, before=BASE):
    """A session that adds text to the end of client.py."""
    last = before.splitlines(keepends=True)[-1]
    session = Claude(cwd=str(cwd), start=start).user(prompt).think("Servers drop requests.")
    return session.edit(f"{cwd}/client.py", last, last + text)
