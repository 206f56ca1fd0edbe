"""The default model, which is downloaded once."""

import csv
import json
import shutil
import urllib.request

import huggingface_hub
import pytest

from harness import eventually
from sessionette import Archive
from sessionette.semantic import models
from transcripts import Claude

pytestmark = pytest.mark.usefixtures("real_model")

TOPICS = {
    "signing in is sluggish": "The login page takes ten seconds to respond. Speed it up.",
    "night colours": "Add a dark theme to the settings screen.",
    "money back for a purchase": "Implement refunds for cancelled orders through the payment API.",
}


def first(results):
    return results["results"][0]["title"] if results["results"] else None


def test_paraphrases_are_found_and_new_work_is_embedded_by_a_search(app):
    *earlier, latest = (Claude().user(text) for text in TOPICS.values())
    app.add(*earlier)
    assert "leaves" not in app.run("embed").stderr
    latest.save(app.home)
    for query, text in reversed(TOPICS.items()):
        assert first(app.json("search", query)) == text
        assert first(app.json("search", query, "--mode", "text")) != text


def test_a_folder_is_a_model_until_its_files_change(app, real_model, tmp_path):
    app.add(*(Claude().user(text) for text in TOPICS.values()))
    folder = shutil.copytree(real_model.folder, tmp_path / "model")
    assert app.json("embed", "--model", folder)["embedded"] == 3
    assert app.json("embed", "--model", real_model.name)["embedded"] == 0
    app.run("embed", "--model", folder)
    with (folder / "onnx" / "model_quantized.onnx").open("ab") as weights:
        weights.write(b"\x32\x01x")  # a field of its own: the model's description
    search = app.start("search", "night colours", "--mode", "vector")
    assert "not the model that it was" in search.communicate()[1]
    assert app.json("embed")["embedded"] == 3
    shutil.rmtree(folder)
    assert "are gone" in app.start("search", "night colours").communicate()[0]


def test_serve_keeps_vectors_current(app):
    app.add(Claude().user(TOPICS["signing in is sluggish"]))
    app.run("embed")
    with app.serving() as url:
        Claude().user(TOPICS["night colours"]).save(app.home)

        def is_found():
            with urllib.request.urlopen(f"{url}/-/search.json?q=night+colours") as response:
                return first(json.load(response)) == TOPICS["night colours"]

        assert eventually(is_found)


def test_a_watching_ingest_keeps_vectors_current(app):
    app.add(Claude().user(TOPICS["signing in is sluggish"]))
    app.run("embed")
    with app.start("ingest", "--watch") as watcher:
        try:
            assert "Watching" in watcher.stderr.readline()
            Claude().user(TOPICS["night colours"]).save(app.home)
            assert eventually(lambda: app.json("status")["vectors"]["passages"] == 2)
        finally:
            watcher.terminate()


def test_the_same_weights_with_another_prefix_are_another_model(real_model, tmp_path):
    folder = shutil.copytree(real_model.folder, tmp_path / "e5-copy")
    assert models.find(str(folder)).fingerprint != real_model.fingerprint


def test_the_hub_is_asked_only_for_a_model_that_is_named(app, real_model, monkeypatch):
    app.add(Claude().user(TOPICS["night colours"]))
    app.run("embed", "--model", real_model.name)
    monkeypatch.setattr(huggingface_hub, "list_repo_files", lambda name: ["model.safetensors"])
    assert "has no model.onnx" in app.run("embed", "--model", "some/model", code=1).stderr
    assert app.json("embed")["passages"] == 1


def test_on_real_transcripts_hybrid_gains_paraphrases_and_spoils_nothing(app, corpus):
    app.ingest(corpus / "claude")
    (archive := Archive(app.db)).embed()
    with (corpus / "queries.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))

    def found(kind, mode, limit):
        return {
            row["query"]
            for row in rows
            if row["kind"] == kind
            for result in archive.search(row["query"], mode=mode, limit=limit, sync=False).results
            if result.session_id in row["sessions"].split(",")
        }

    assert len(found("literal", "hybrid", 1)) == 12
    assert len(found("gist", "hybrid", 1)) >= 23
    assert len(found("paraphrase", "hybrid", 1)) >= 4 > len(found("paraphrase", "text", 1))
    assert len(found("paraphrase", "hybrid", 5)) >= 8 > len(found("paraphrase", "text", 5))
