"""Through the real library, against a model server on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from sessionette.export import llm_summary
from transcripts import Claude


class Completions(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.prompts.append(request["messages"][-1]["content"])
        choice = {"index": 0, "message": {"role": "assistant", "content": self.server.answer}}
        usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        self.send_response(self.server.status)
        self.send_header("Content-Type", "application/json")
        self.send_header("X-Should-Retry", "false")
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [choice], "usage": usage}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def model(tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Completions) as server:
        server.prompts, server.status, server.answer = [], 200, "They added a back-off."
        address = f"http://127.0.0.1:{server.server_port}/v1"
        models = [{"model_id": "local", "model_name": "local", "api_base": address}]
        (tmp_path / "extra-openai-models.yaml").write_text(json.dumps(models))
        monkeypatch.setenv("LLM_USER_PATH", str(tmp_path))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_prose_is_written_and_says_by_what(app, work, model):
    text = app.run("summarize", work.id, "--llm", "local").stdout
    assert text.startswith("They added a back-off.")
    assert "Written by the model `local`" in text
    (prompt,) = model.prompts
    assert "Webhooks retry too fast" in prompt


def test_a_long_session_goes_in_pieces_and_none_is_lost(app, model):
    session = Claude()
    for turn in range(30):
        session.user(f"request-{turn}-end").reply("word " * 1000)
    app.add(session)
    app.run("summarize", session.id, "--llm", "local")
    *pieces, last = model.prompts
    assert len(pieces) == last.count(model.answer) > 2
    assert max(map(len, pieces)) < llm_summary.PIECE_CHARACTERS + 2000
    assert all(f"request-{turn}-end" in "".join(pieces) for turn in range(30))


def test_templates_are_editable(app, work, model):
    llm_summary.own_templates().mkdir(parents=True)
    (llm_summary.own_templates() / "changelog.md").write_text("In French, for $5: $transcript")
    app.run("summarize", work.id, "--llm", "local", "--mode", "changelog")
    assert model.prompts[0].startswith("In French, for $5: ### User")


@pytest.mark.parametrize(
    ("name", "status", "answer", "cause"),
    [
        ("local", 500, "", "500"),
        ("local", 401, "", "401"),
        ("local", 200, " ", "empty answer"),
        ("absent", 200, "", "Unknown model"),
    ],
)
def test_a_failure_names_its_cause_and_writes_nothing(
    app, work, model, name, status, answer, cause
):
    model.status, model.answer = status, answer
    output = app.home / "summary.md"
    assert cause in app.run("summarize", work.id, "--llm", name, "-o", output, code=1).stderr
    assert not output.exists()
