import json
import zipfile

import pytest

from sessionette_ingest.readers.claude_ai import ClaudeAiReader


def message(uuid, sender, second, text="", parent=None, **fields):
    created = f"2026-03-02T09:00:{second:02}.000000Z"
    fields |= {"created_at": created, "parent_message_uuid": parent}
    return {"uuid": uuid, "sender": sender, "text": text, **fields}


def chat(*messages, uuid="c1", **fields):
    return {"uuid": uuid, "name": "Plans", **fields, "chat_messages": list(messages)}


SIMPLE = chat(message("b", "assistant", 1, " hello"), message("a", "human", 1, "hi"))


@pytest.fixture
def save(tmp_path):
    def save(value, name="conversations.json", indent=None):
        path = tmp_path / "export" / name
        (tmp_path / "export").mkdir(exist_ok=True)
        path.write_text(json.dumps(value, indent=indent))
        return path

    return save


def test_zip_folder_and_json_give_the_same_rows(app, save, tmp_path):
    decoy = [chat(message("u", "human", 1, "private"), uuid="users")]
    folder = save(decoy, "users.json").parent
    save([SIMPLE, chat(uuid="empty")])
    with zipfile.ZipFile(tmp_path / "data.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in folder.iterdir():
            archive.write(path, f"data/{path.name}")
    for path in (tmp_path / "data.zip", folder, save(SIMPLE, "../web.json", indent=2)):
        assert app.ingest(path)["files_read"] == 1
        assert app.messages() == [("prompt", "hi"), ("reply", "hello")]
    assert app.rows("select source, title, resume_command from sessions") == [
        ("claude-ai", "Plans", None)
    ]


def test_blocks_are_preferred_to_text(app, save):
    ran = json.dumps({"returncode": 2, "stdout": "", "stderr": "boom"})
    blocks = [
        {"type": "thinking", "thinking": "hm"},
        {"type": "tool_use", "name": "bash_tool", "input": {"command": "make"}},
        {"type": "tool_use", "name": "web_search", "input": {"query": "q"}},
        {"type": "tool_result", "name": "web_search", "content": [{"title": "T", "text": "x"}]},
        {"type": "tool_result", "name": "bash_tool", "content": [{"type": "text", "text": ran}]},
        {"type": "token_budget"},
        {"type": "hologram"},
        {"type": "text", "text": "done"},
    ]
    pasted = [{"file_name": "a.txt", "extracted_content": "words"}]
    asked = message("a", "human", 1, "hi", attachments=pasted)
    app.ingest(save([chat(asked, message("b", "assistant", 2, "old"))]))
    app.ingest(
        save([chat(asked, message("b", "assistant", 2, "old", content=blocks), summary="S")])
    )
    assert sorted(app.messages()) == [
        ("context", "Attached: a.txt\n\nwords"),
        ("prompt", "hi"),
        ("reply", "done"),
        ("thinking", "hm"),
    ]
    assert app.calls("category, status, exit_code, output") == [
        ("shell", "error", 2, "boom"),
        ("web", "ok", None, "T\nx"),
    ]
    assert app.value("select summary from sessions") == "S"
    assert app.value("select unknown_types from source_files") == '{"block/hologram": 1}'


@pytest.mark.parametrize(("leaf", "undone"), [(None, ["b", "c"]), ("c", ["d"])])
def test_retried_branches_are_kept_and_flagged(app, save, leaf, undone):
    messages = [
        message("a", "human", 1, "a", "root"),
        message("b", "assistant", 2, "b", "a"),
        message("c", "human", 3, "c", "b"),
        message("d", "assistant", 4, "d", "a"),
    ]
    app.ingest(save(chat(*messages, current_leaf_message_uuid=leaf)))
    assert app.messages("text, undone") == [(text, text in undone) for text in "abcd"]


def test_damage_costs_only_what_is_damaged(app, save):
    odd = chat({"uuid": 5}, message("c", "human", 1, "cut \ud83d"), uuid="c2")
    path = save([SIMPLE, 7, odd, chat(uuid="c3")])
    path.write_text(path.read_text()[:-9])
    app.run("ingest", path, code=None)
    assert app.messages("text") == [("hi",), ("hello",), ("cut \ufffd",)]
    assert app.value("select bad_lines from source_files") == 3


def test_a_manifest_and_a_broken_download_are_explained(app, save):
    link = {"filename": "conversations-000.zip", "export_url": "https://claude.ai/export/x"}
    folder = save({"data_files": [link]}, "manifest.json").parent
    (folder / "conversations-000.zip").write_bytes(b"PK\3\4")
    app.run("ingest", folder, code=None)
    broken, manifest = app.column("select problem from source_files order by path")
    assert "download it again" in broken
    assert "manifest" in manifest


def test_chatgpt_exports_are_not_claimed(save, tmp_path):
    path = save([{"uuid": "x", "mapping": {"n": {"chat_messages": []}}}])
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.write(path, path.name)
    assert not any(ClaudeAiReader().recognises(file, []) for file in (path, tmp_path / "other.zip"))


def test_real_exports(app, corpus):
    folder = corpus / "more/claude-ai"
    chats = [chat for path in folder.iterdir() for chat in json.loads(path.read_bytes())]
    senders = [m["sender"] for chat in chats for m in chat["chat_messages"] if m["text"].strip()]
    assert app.ingest(folder)["problems"] == []
    assert set(app.column("select title from sessions")) == {chat["name"] for chat in chats}
    kinds = app.column("select kind from messages")
    assert kinds.count("prompt") == senders.count("human")
    assert kinds.count("reply") == senders.count("assistant")


def test_an_image_leaves_a_mark_and_files_sent_without_words_are_a_turn(app, save):
    image = [{"file_name": "cat.PNG"}]
    pasted = [{"file_name": "", "extracted_content": "words"}]
    messages = [
        message("a", "human", 1, "what is this?", files=image),
        message("b", "human", 2, files=image),
        message("c", "human", 3, attachments=pasted),
    ]
    app.ingest(save([chat(*messages)]))
    assert app.messages() == [
        ("prompt", "what is this?\n[image]"),
        ("context", "Attached: cat.PNG"),
        ("prompt", "[image] cat.PNG"),
        ("prompt", "Attached: pasted text\n\nwords"),
    ]
