"""The HTTP side of the scripted model."""

import json
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self
from urllib.parse import urlsplit

from agent_check.model.api import Api, new_id
from agent_check.model.chat import ChatCompletions
from agent_check.model.generate_content import GenerateContent
from agent_check.model.ledger import Charge, Request
from agent_check.model.messages import Messages
from agent_check.model.responses import Responses
from agent_check.model.script import Script
from agent_check.model.steps import Call, Fail, Hang, Json, Say

_APIS_BY_PATH_ENDING: dict[str, type[Api]] = {
    "/messages": Messages,
    "/responses": Responses,
    "/chat/completions": ChatCompletions,
    ":generateContent": GenerateContent,
    ":streamGenerateContent": GenerateContent,
}


class ModelServer(ThreadingHTTPServer):
    """Serves on a free port of 127.0.0.1 for the length of a `with` block."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script = Script()
        self.ledger: list[Request] = []
        self.hanging = threading.Event()
        self.closing = threading.Event()
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()

    def admit(self, api: Api) -> Request:
        """Chooses the step for a request, charges for it and enters it in the ledger."""
        with self._lock:
            step = self.script.next_step(api.heard(), offers_tools=api.offers_tools)
            charge = None
            if isinstance(step, Say | Call):
                length = len(step.text) if isinstance(step, Say) else 0
                charge = Charge.for_request(len(self.ledger), length, writes_cache=api.writes_cache)
            request = Request(api.path, api.body, step, charge)
            self.ledger.append(request)
            return request


class _Handler(BaseHTTPRequestHandler):
    server: ModelServer

    def do_GET(self) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        path = urlsplit(self.path).path
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        for ending, api in _APIS_BY_PATH_ENDING.items():
            if path.endswith(ending):
                self._play(api(path, json.loads(content)))
                return
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """Stays quiet, since the ledger is the log."""

    def _play(self, api: Api) -> None:
        request = self.server.admit(api)
        match request.step:
            case Hang():
                self.server.hanging.set()
                self.server.closing.wait()
            case Fail(message):
                self._send_json(HTTPStatus.BAD_REQUEST, api.error(message))
            case step:
                assert request.charge
                answer = api.answer(step, request.charge)
                if api.streams:
                    self._send(HTTPStatus.OK, "text/event-stream", "".join(api.events(answer)))
                else:
                    self._send_json(HTTPStatus.OK, answer)

    def _send_json(self, status: HTTPStatus, body: Json) -> None:
        self._send(status, "application/json", json.dumps(body))

    def _send(self, status: HTTPStatus, content_type: str, text: str) -> None:
        content = text.encode()
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Request-Id", new_id("req_01"))
        self.end_headers()
        self.wfile.write(content)
