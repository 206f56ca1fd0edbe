"""The demo generator, checked against counts taken from its raw files."""

import json
import math
import os
import subprocess
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from sessionette.demo import Totals, bulk, generate
from sessionette.demo.dice import Dice
from sessionette.demo.vocabulary import Vocabulary
from sessionette_ingest.zstandard import zstd

FEATURES = {
    "claude": [
        "agent_progress", "ai-title", "compact_boundary", "image/png", "queued_command",
        "<command-name>", "<persisted-output>", "tool use was rejected", "git switch -c",
        "/subagents/agent-", ".meta.json", "/tool-results/",
    ],
    "codex": [
        "paginated", "user_message", "token_usage_record", "# AGENTS.md", "custom_tool_call",
        "apply_patch <<", "Exit code: 1", "exited with code 1", "forked_from_id",
        "thread_rolled_back", "thread_spawn", "archived_sessions/", ".jsonl.zst", "thread_name",
    ],
    "dsh": [
        "session.jsonl.zstd", "session.v4.jsonl.zstd", "text-chunks", "[exit code: 1]",
        "seedLength", '"inherited":true', "subagent/descriptor",
    ],
}  # fmt: skip


def files_in(home):
    return sorted(path for path in home.rglob("*") if path.is_file())


def text_of(path):
    content = path.read_bytes()
    return (zstd.decompress(content) if ".zst" in path.suffix else content).decode()


def transcripts(home, pattern):
    return [list(map(json.loads, text_of(path).splitlines())) for path in home.rglob(pattern)]


def blocks_of(record):
    content = record.get("message", {}).get("content", [])
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def recount_claude(home):
    logs = transcripts(home, "*.jsonl")
    totals = Totals(len(logs), sum(log[0]["isSidechain"] for log in logs))
    usage_by_message = {}
    for record in {row["uuid"]: row for log in logs for row in log if "uuid" in row}.values():
        if record["type"] == "assistant":
            usage_by_message[record["message"]["id"]] = record["message"]["usage"]
            totals.tool_calls += blocks_of(record)[0]["type"] == "tool_use"
        elif record["type"] == "attachment":
            totals.prompts += record["attachment"]["type"] == "queued_command"
        elif not any(map(record.get, ["isSidechain", "isMeta", "isCompactSummary"])):
            texts = [block["text"] for block in blocks_of(record) if block["type"] == "text"]
            totals.prompts += sum(not text.startswith(("<ide_", "[Request")) for text in texts)
    for usage in usage_by_message.values():
        totals.input_tokens += usage["input_tokens"]
        totals.output_tokens += usage["output_tokens"]
        totals.cache_read_tokens += usage["cache_read_input_tokens"]
        totals.cache_write_tokens += usage["cache_creation_input_tokens"]
    return totals


def recount_codex(home):
    totals = Totals()
    for log in transcripts(home, "rollout-*"):
        header, *payloads = (record["payload"] for record in log)
        is_subagent = "parent_thread_id" in header
        totals.sessions += 1
        totals.subagent_sessions += is_subagent
        is_own, previous_info = False, None
        for payload in payloads:
            kind = payload.get("item", payload).get("type")
            is_own |= kind == "task_started" and payload["turn_id"] > header["id"]
            if is_own:
                totals.prompts += kind in ("user_message", "UserMessage") and not is_subagent
                totals.tool_calls += kind in ("function_call", "custom_tool_call")
                if payload.get("info", previous_info) != previous_info:
                    usage = payload["info"]["last_token_usage"]
                    totals.input_tokens += usage["input_tokens"] - usage["cached_input_tokens"]
                    totals.output_tokens += usage["output_tokens"]
                    totals.cache_read_tokens += usage["cached_input_tokens"]
            previous_info = payload.get("info", previous_info)
    return totals


def recount_dsh(home):
    totals = Totals()
    for header, *events in transcripts(home, "*.zstd"):
        is_subagent = header.get("origin") == "subagent"
        totals.sessions += 1
        totals.subagent_sessions += is_subagent
        boundaries = [event["seq"] for event in events if event["data"].get("inherited")]
        first_own = max(boundaries, default=header.get("seedLength", 0))
        for event in events:
            if event.get("seq", -1) < first_own:
                continue
            totals.tool_calls += event["type"] == "tool/call"
            if event["type"] == "user/message" and not is_subagent:
                totals.prompts += event["data"]["source"]["kind"] == "user"
            if usage := event["data"].get("usage"):
                totals.input_tokens += usage["inputTokens"]
                totals.output_tokens += usage["outputTokens"]
                totals.cache_read_tokens += usage["cacheReadTokens"]
    return totals


@pytest.mark.parametrize(
    ("source", "recount"),
    [("claude", recount_claude), ("codex", recount_codex), ("dsh", recount_dsh)],
)
def test_ledger_matches_the_files(tmp_path, source, recount):
    totals = generate(tmp_path, sessions=24, sources=[source])
    counted = recount(tmp_path)
    counted.bytes_written = sum(path.stat().st_size for path in files_in(tmp_path))
    assert totals == counted
    assert totals.sessions - totals.subagent_sessions == 24


@pytest.mark.parametrize("source", FEATURES)
def test_six_sessions_show_every_feature(tmp_path, source):
    generate(tmp_path, sessions=6, sources=[source])
    written = "".join(path.as_posix() + text_of(path) for path in files_in(tmp_path))
    assert [feature for feature in FEATURES[source] if feature not in written] == []


def test_bytes_depend_on_the_seed_but_not_the_hash_seed(tmp_path):
    def contents(seed, hash_seed):
        home = tmp_path / f"{seed}-{hash_seed}"
        script = (
            "import pathlib, sys, sessionette.demo as demo;"
            f"demo.generate(pathlib.Path(sys.argv[1]), seed={seed}, sessions=6)"
        )
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        subprocess.run([sys.executable, "-c", script, home], env=environment, check=True)
        return {path.relative_to(home): path.read_bytes() for path in files_in(home)}

    first = contents(1, "1")
    assert {path.parts[0] for path in first} == {".claude", ".codex", ".dsh"}
    assert first == contents(1, "2")
    assert first != contents(2, "1")


def test_sessions_fall_in_the_months_before_the_end(tmp_path):
    end = datetime(2027, 3, 1, 9, tzinfo=UTC)
    generate(tmp_path, sessions=20, sources=["claude"], end=end)
    records = [record for log in transcripts(tmp_path, "*.jsonl") for record in log]
    times = [datetime.fromisoformat(row["timestamp"]) for row in records if "uuid" in row]
    assert end - timedelta(days=121) < min(times) < max(times) < end


def test_claude_byte_mix_is_that_of_real_transcripts(tmp_path):
    assert generate(tmp_path, megabytes=20, sources=["claude"]).bytes_written >= 20e6

    def size(value):
        return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())

    sizes = Counter()
    for log in transcripts(tmp_path, "*.jsonl"):
        for record in log:
            sizes["all"] += size(record)
            sizes[record["type"]] += size(record)
            sizes["copies"] += size(record.get("toolUseResult", ""))
            sizes["results"] += sum(size(block.get("content", "")) for block in blocks_of(record))
    shares = [100 * sizes[part] / sizes["all"] for part in ("copies", "progress", "results")]
    assert shares == pytest.approx([34.4, 15.5, 14.6], abs=4)


def test_bulk_bytes_do_not_depend_on_the_workers(tmp_path, monkeypatch):
    monkeypatch.setattr(bulk, "PART_MEGABYTES", 2)

    def history(workers):
        home = tmp_path / str(workers)
        totals = generate(home, megabytes=6, workers=workers)
        assert totals.bytes_written == sum(path.stat().st_size for path in files_in(home))
        return totals, {path.relative_to(home): path.read_bytes() for path in files_in(home)}

    assert history(1) == history(2)


def test_bulk_ledger_matches_the_files(tmp_path, monkeypatch):
    monkeypatch.setattr(bulk, "PART_MEGABYTES", 2)
    totals = generate(tmp_path, megabytes=4, sources=["claude"])
    counted = recount_claude(tmp_path)
    counted.bytes_written = totals.bytes_written
    assert totals == counted


def test_bulk_vocabulary_grows_by_heaps_law():
    vocabulary, dice = Vocabulary(0), Dice(0)
    words = [vocabulary.word(dice) for _ in range(300_000)]
    assert 0.45 < math.log10(len(set(words)) / len(set(words[:30_000]))) < 0.7


def test_refuses_a_store_in_use_and_an_unknown_source(tmp_path):
    generate(tmp_path, sessions=1, sources=["codex"])
    with pytest.raises(FileExistsError, match="not empty"):
        generate(tmp_path)
    assert not (tmp_path / ".claude").exists()
    with pytest.raises(ValueError, match="sources must be"):
        generate(tmp_path, sources=["abacus"])
