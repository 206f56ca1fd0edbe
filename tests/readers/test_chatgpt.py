import io
import json
import zipfile

import pytest

from sessionette_ingest import parsing
from sessionette_ingest.readers.data_exports import conversations
from transcripts import uuid
from transcripts.chatgpt import ChatGpt


@pytest.fixture
def read(app, tmp_path):
    def ingest(*chats, text=None):
        path = tmp_path / "conversations.json"
        path.write_text(text or json.dumps([chat.data for chat in chats]), "utf-8")
        return app.ingest(path)

    return ingest


def zipped(**members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_prompts_are_apart_from_what_was_injected(app, read):
    image = {"content_type": "image_asset_pointer"}
    chat = ChatGpt().node("system", "", is_visually_hidden_from_conversation=True)
    chat.user({"content_type": "user_editable_context", "user_instructions": "Be brief."})
    chat.user({"content_type": "multimodal_text", "parts": [image, "What bird?"]})
    chat.reply({"content_type": "thoughts", "thoughts": [{"summary": "Beak", "content": "Long."}]})
    chat.reply({"content_type": "reasoning_recap", "content": "Thought for 2s"})
    chat.reply("A curlew.", model_slug="o3").user("", attachments=[{"name": "notes.pdf"}])
    chat.result("a8km123", "Older thought.", finished_text="Thought for 9 seconds")
    assert read(chat)["problems"] == []
    assert app.messages("kind, text, model") == [
        ("context", "Be brief.", None),
        ("prompt", "What bird?\n[image]", None),
        ("thinking", "Beak\nLong.", "gpt-5"),
        ("reply", "A curlew.", "o3"),
        ("prompt", "Attached: notes.pdf", None),
        ("thinking", "Older thought.", "gpt-5"),
    ]
    assert app.rows("select id, title, source, token_note from sessions") == [
        (chat.id, "Plans", "chatgpt", "ChatGPT's export records no tokens.")
    ]


def test_a_call_gets_all_its_results_and_a_status(app, read):
    failure = {"status": "failed_with_in_kernel_exception"}
    chat = ChatGpt().user("Go").call("browser", "mclick([0])")
    chat.result("browser", {"content_type": "tether_quote", "url": "https://a.test", "text": "A"})
    chat.result("browser", "B").call("python", "1/0")
    chat.result("python", "ZeroDivisionError", aggregate_result=failure)
    chat.call("container.exec", "bash -lc ls").result("file_search", "Of no call")
    read(chat)
    assert app.calls("tool, category, command, status, output") == [
        ("browser", "web", None, "ok", "https://a.test\nA\nB"),
        ("python", "other", None, "error", "ZeroDivisionError"),
        ("container.exec", "shell", "ls", "unknown", None),
    ]
    assert app.messages()[-1] == ("context", "Of no call")


def test_citations_become_links(app, read):
    cite, entity = "\ue200cite\ue202turn0search1\ue201", '\ue200entity\ue202["city","Oslo",0]\ue201'
    references = [{"matched_text": cite, "alt": "([Met](https://met.test))"}]
    found = [{"entries": [{"title": "Met", "url": "https://met.test"}]}]
    chat = ChatGpt().user("Weather?").call("web", "search").result("web", "")
    text = f"\ue203Rain\ue204 in {entity} {cite}"
    read(chat.reply(text, content_references=references, search_result_groups=found))
    assert app.messages()[-1] == ("reply", "Rain in Oslo ([Met](https://met.test))")
    assert app.calls("output") == [("Met\nhttps://met.test",)]


@pytest.mark.parametrize("current", ["node-4", "gone", None])
def test_an_edit_in_a_later_export_undoes_the_old_branch(app, read, current):
    chat = ChatGpt().user("First").reply("One")
    read(chat)
    chat.leaf = "root"
    chat.user("Second").reply("Two").leaf = current
    chat.mapping = dict(reversed(chat.mapping.items()))
    read(chat)
    assert app.messages("text, undone") == [("First", 1), ("One", 1), ("Second", 0), ("Two", 0)]


def test_a_conversation_branched_into_a_new_one_is_stored_once(app, read):
    first = ChatGpt().user("Shared").reply("Yes")
    second = ChatGpt().user("Shared").reply("Yes").user("Own")
    text = json.dumps([first.data, second.data]).replace("node-1", uuid()).replace("node-2", uuid())
    read(text=text)
    assert sorted(app.column("select text from messages")) == ["Own", "Shared", "Yes"]


@pytest.mark.parametrize("is_wrapped", [False, True])
def test_a_zip_of_shards_is_read_and_the_account_is_kept_nowhere(app, tmp_path, is_wrapped):
    shards = {f"conversations-00{n}.json": json.dumps([ChatGpt().user("Hi").data]) for n in (0, 1)}
    data = zipped(**shards, **{"user.json": '{"email": "wren@example.org"}'})
    (tmp_path / "export.zip").write_bytes(
        zipped(**{"Conversations__1.zip": data}) if is_wrapped else data
    )
    assert app.ingest(tmp_path / "export.zip")["added"]["sessions"] == 2
    assert b"user.json" not in app.stored_bytes()


def test_a_large_export_is_read_in_chunks_and_stored_in_slices(app, read, monkeypatch):
    monkeypatch.setattr(conversations, "_CHUNK_CHARACTERS", 50)
    monkeypatch.setattr(parsing, "_SLICE_CHARACTERS", 100)
    chats = [ChatGpt().user(f"Prompt {n} " * 20).data for n in range(5)]
    assert read(text=json.dumps({"conversations": chats}, indent=1))["problems"] == []
    assert app.value("select sum(prompt_count) from sessions") == 5


def test_a_bad_message_or_a_cut_costs_only_itself(app, read):
    chat = ChatGpt().user("Half \ud83d, whole \U0001f600").reply("Lost").user("Other \udc00")
    chat.reply({"content_type": "hologram", "text": "Kept"}).mapping["node-2"]["message"][
        "author"
    ] = 1
    (problem,) = read(text=json.dumps([{}, chat.data, ChatGpt().user("Cut").data])[:-40])[
        "problems"
    ]
    assert "unexpected shape" in problem["problem"]
    assert "the rest of the file was not read" in problem["problem"]
    texts = ["Half \ufffd, whole \U0001f600", "Other \ufffd", "Kept"]
    assert app.column("select text from messages order by seq") == texts
    assert "content/hologram" in app.value("select unknown_types from source_files")


def test_real_export(app, corpus):
    assert app.ingest(corpus / "next/chatgpt")["problems"] == []
    assert app.value("select count(*) from sessions") == 5
    counts = "select count(*), sum(not undone) from"
    assert app.rows(f"{counts} messages where kind = 'prompt'") == [(14, 12)]
    assert app.rows(f"{counts} tool_calls where status = 'ok'") == [(12, 10)]
    assert app.value("select unknown_types from source_files") is None
