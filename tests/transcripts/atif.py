"""ATIF trajectories, as another program writes them."""

import json


class Trajectory:
    def __init__(self, session_id="run-1", agent="rover", is_dated=True, **fields):
        self.is_dated, self.steps = is_dated, []
        self.data = {
            "schema_version": "ATIF-v1.7",
            "session_id": session_id,
            "agent": {"name": agent, "version": "2.0", "model_name": "gpt-5"},
            "steps": self.steps,
            **fields,
        }

    def step(self, source, message, **fields):
        number = len(self.steps) + 1
        timestamp = f"2026-03-02T09:{number // 60:02}:{number % 60:02}Z" if self.is_dated else None
        step = {"step_id": number, "timestamp": timestamp, "source": source, "message": message}
        self.steps.append(step | fields)
        return self

    def user(self, message, **fields):
        return self.step("user", message, **fields)

    def agent(self, message, **fields):
        return self.step("agent", message, **fields)

    def call(self, tool, arguments, output="ok", metrics=None, **result):
        call_id = f"call_{len(self.steps)}"
        calls = [{"tool_call_id": call_id, "function_name": tool, "arguments": arguments}]
        results = [{"source_call_id": call_id, "content": output, **result}]
        return self.agent("", tool_calls=calls, observation={"results": results}, metrics=metrics)

    def save(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(self.data, indent=2), "utf-8")
        return path
