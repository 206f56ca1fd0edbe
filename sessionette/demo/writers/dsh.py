"""Writes a session as DeepSeek Harness does: format 0 when legacy, else format 4."""

from sessionette.demo.conversation import Call, Session, Step, Turn
from sessionette.demo.dice import Dice
from sessionette.demo.writers.encoding import Files, Record, json_lines, json_text, text_blocks
from sessionette_ingest.zstandard import zstd

EVENTS_PER_FRAME = 6
CHUNK_CHARACTERS = 24
TOOL_NAMES = {"Agent": "subagent", "WebFetch": "web_fetch"}


def files(session: Session) -> Files:
    """Return the logs of a session and its subagents, as paths and bytes."""
    log = Log(session)
    return [each.file() for each in (log, *log.children)]


class Log:
    """The events of one session in DeepSeek Harness's format."""

    def __init__(self, session: Session, parent_id: str = "") -> None:
        self.session = session
        self.legacy = session.outline.legacy
        self.dice = Dice(session.seed)
        self.id = self.dice.uuid() if parent_id else f"session-{self.dice.uuid()}"
        self.time = session.started
        self.events: list[Record] = []
        self.children: list[Log] = []
        self.next_seq = 0
        self.position = {"turn": 0, "step": 0}
        self.header: Record = {
            "type": "session",
            "version": 0 if self.legacy else 4,
            "id": self.id,
            "createdAt": session.started,
            "cwd": session.cwd,
            "delegationDepth": int(session.is_subagent),
        }
        if not self.legacy:
            self.header["isSeeded"] = session.forked_from is not None
        if session.forked_from:
            self._inherit(Log(session.forked_from))
        if parent_id:
            self.header |= {"parentSession": parent_id, "origin": "subagent"}
            self._add(
                "subagent/descriptor",
                {"mode": "one-shot", "provider": "spawn", "label": session.title},
            )
        for turn in session.turns:
            self._turn(turn)

    def file(self) -> tuple[str, bytes]:
        """Return the log's path within the store, and its bytes as a series of zstd frames."""
        folder = f"sessions/-{self.session.cwd.replace('/', '-')}--/{self.id}"
        name = "session.jsonl.zstd" if self.legacy else "session.v4.jsonl.zstd"
        starts = range(0, len(self.events), EVENTS_PER_FRAME)
        batches = [[self.header], *(self.events[at : at + EVENTS_PER_FRAME] for at in starts)]
        compressor = zstd.ZstdCompressor(options={zstd.CompressionParameter.checksum_flag: 1})
        frames = (
            compressor.compress(json_lines(batch), compressor.FLUSH_FRAME) for batch in batches
        )
        return f"{folder}/{name}", b"".join(frames)

    def _add(self, kind: str, data: Record) -> None:
        event = {"type": kind, "seq": self.next_seq, "time": self.time, "data": data}
        if kind.endswith(("/message", "/result")):
            event["surfaceOp"] = "append"
        self.events.append(event)
        self.next_seq += 1

    def _message(self, role: str, source: Record, content: list[Record]) -> Record:
        return {"role": role, "source": source, "content": content, "id": self.dice.uuid()}

    def _inherit(self, original: "Log") -> None:
        self.events, self.next_seq = original.events, original.next_seq
        self.position = original.position
        self.header["parentSession"] = original.id
        if self.legacy:
            self.header["seedLength"] = self.next_seq
        self._add("session/end-seed", {} if self.legacy else {"inherited": True})

    def _turn(self, turn: Turn) -> None:
        self.time = turn.time
        number = self.position["turn"] + 1
        prompt = self._message("user", {"kind": "user"}, text_blocks(turn.prompt))
        self._add("agent/inbox/spliced", {"target": "next-turn", "start": 0, "inserted": [prompt]})
        self._add("turn/start", {"turn": number})
        self._add("user/message", prompt)
        if turn is self.session.turns[0]:
            source = {"kind": "plugin" if self.legacy else "agent-instructions"}
            self._add(
                "user/message",
                self._message("user", source, text_blocks(self.session.instructions)),
            )
            self._add(
                "session/title", {"title": self.session.title, "source": {"kind": "provider"}}
            )
        for step_number, step in enumerate(turn.steps, 1):
            self.position = {"turn": number, "step": step_number}
            self._add("step/start", self.position)
            self._step(step)
            self._add("step/end", self.position)
        self._add("turn/end", {"turn": number, "reason": {"kind": "completed"}})

    def _step(self, step: Step) -> None:
        self.time = step.time
        texts = {"reasoning": step.thinking, "text": step.text}
        prose = [{"type": kind, "text": text} for kind, text in texts.items() if text]
        requests = [
            {
                "type": "tool-call",
                "id": self.dice.token("call_"),
                "name": TOOL_NAMES.get(call.tool, call.tool.lower()),
                "arguments": json_text(call.arguments),
            }
            for call in step.calls
        ]
        usage = {
            "inputTokens": step.usage.input,
            "outputTokens": step.usage.output,
            "cacheReadTokens": step.usage.cache_read,
        }
        if self.legacy:
            self._stream(prose, usage)
        source = {
            "kind": "model",
            "provider": "deepseek-official",
            "model": self.session.outline.model,
        }
        message = self._message("assistant", source, prose + requests)
        self._add("assistant/message", self.position | {"message": message, "usage": usage})
        for request, call in zip(requests, step.calls, strict=True):
            start = {
                "callId": request["id"],
                "name": request["name"],
                "arguments": request["arguments"],
            }
            self._add("tool/call", self.position | start)
            if call.subagent:
                self._spawn(call.subagent)
            self._result(request["id"], call)

    def _stream(self, blocks: list[Record], usage: Record) -> None:
        """Log the chunks that the final message then repeats, usage included."""
        for index, block in enumerate(blocks):
            self._chunk("block-start", index=index, blockType=block["type"])
            starts = range(0, len(block["text"]), CHUNK_CHARACTERS)
            texts = [block["text"][at : at + CHUNK_CHARACTERS] for at in starts]
            data = self.position | {"index": index, "dt": [0] * (len(texts) - 1), "texts": texts}
            self.events.append(
                {
                    "type": f"{block['type']}-chunks",
                    "seq0": self.next_seq,
                    "time0": self.time,
                    "data": data,
                }
            )
            self.next_seq += len(texts)
            self._chunk("block-end", index=index, block=block)
        self._chunk("usage", usage=usage)

    def _chunk(self, kind: str, **fields: object) -> None:
        self._add("assistant/chunk", self.position | {"chunk": {"type": kind, **fields}})

    def _spawn(self, session: Session) -> None:
        child = Log(session, self.id)
        self.children.append(child)
        if not self.legacy:
            self._add("subagent/catalog", {"childId": child.id, "label": session.title})

    def _result(self, call_id: str, call: Call) -> None:
        self.time = call.ended
        # A failing command is not flagged as an error: only its last line tells.
        text = call.output + (f"\n[exit code: {call.exit_code}]" if call.exit_code else "")
        result = {"toolCallId": call_id, "content": text_blocks(text), "isError": False}
        source = {"kind": "tool", "callId": call_id}
        if self.legacy:
            message = self._message("user", source, [{"type": "tool-result", **result}])
        else:
            message = self._message("tool", source, []) | result
        self._add("tool/result", self.position | {"message": message})
