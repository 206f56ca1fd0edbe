"""Making vectors, and keeping them in step with the archive."""

import subprocess
import sys
from datetime import timedelta

import numpy as np
import pytest

from harness import Sessionette
from sessionette import Archive, SessionetteError, extras, semantic
from sessionette.semantic import embedding
from sessionette.semantic.store import VectorStore
from transcripts import START, Claude

CAR, DOG = "please fix the broken car today", "take the dog for a long walk"


def embed(app, *args):
    return app.json("embed", "--model", "thesaurus", *args)


def found(app, query, *args):
    results = app.json("search", query, "--mode", "vector", "--no-sync", *args)["results"]
    return [result["session_id"] for result in results]


def matrix(app):
    (path,) = semantic.folder_of(app.db).glob("*.int8")
    return path


def test_only_prose_is_embedded_newest_first_and_once(app, thesaurus):
    old = Claude().user(CAR).think("private musing goes here").bash("ls", "plenty of output here")
    old.reply("Here is the whole change:\n```\nlet code = 'not prose at all'\n```\n1 2 3 4 5 6 7")
    new = Claude(start=START + timedelta(days=1)).user(DOG).user("yes").title("Walking the hound")
    app.add(old, new)
    assert embed(app)["sessions_pending"] == 0
    assert [text.strip() for text in thesaurus.given] == [
        *embedding.TRIAL_TEXTS,
        *(CAR, f"Walking the hound\n{DOG}\nyes"),  # the outlines
        *("Walking the hound", DOG, "Here is the whole change:"),
    ]
    assert embed(app)["embedded"] == 0
    thesaurus.given.clear()
    app.add(old.user("and polish the headlights"), Claude().user(DOG))
    assert thesaurus.given == ["and polish the headlights", f"{CAR}\nand polish the headlights"]
    assert app.json("status")["vectors"]["sessions_pending"] == 0


def test_a_long_message_is_cut_at_sentences(app, thesaurus):
    sentences = [f"Sentence number {n} says something about topic{n}." for n in range(40)]
    app.add(Claude().user(" ".join(sentences)))
    embed(app)
    given = thesaurus.given[len(embedding.TRIAL_TEXTS) + 1 :]  # after the outline
    assert all(len(text) <= 500 and text.strip().endswith(".") for text in given)
    assert all(any(sentence in text for text in thesaurus.given) for sentence in sentences)
    (hit,) = app.json("search", "topic33 topic34 topic35 topic36 sentence", "--mode", "vector")[
        "results"
    ][0]["hits"]
    assert hit["excerpt"].startswith("…Sentence number 30")


@pytest.mark.parametrize("error", [KeyboardInterrupt(), RuntimeError("quota used up")])
def test_an_interrupted_run_keeps_its_work(app, thesaurus, error):
    session = Claude()
    for number in range(100):
        session.user(f"request number {number:03} of this session")
    app.add(session)
    thesaurus.failure = lambda text: "070" in text and error
    stopped = app.run("embed", "--model", "thesaurus", code=1)
    assert str(error) in stopped.stderr
    assert app.json("status")["vectors"]["passages"] == 64
    thesaurus.failure = None
    assert app.json("embed")["embedded"] == 36


def test_max_seconds_leaves_the_rest_to_words(app, thesaurus):
    app.add(session := Claude().user(CAR))
    assert embed(app, "--max-seconds", "0")["sessions_pending"] == 1
    results = app.json("search", "broken car")
    assert (results["plan"]["mode"], results["not_embedded"]) == ("hybrid", 1)
    assert results["results"][0]["session_id"] == session.id


def test_it_says_when_text_may_leave_the_machine(app, thesaurus):
    app.add(Claude().user(CAR))
    assert "leaves this machine" in app.run("embed", "--model", "thesaurus").stderr


def test_another_model_replaces_all_vectors(app, thesaurus):
    app.add(car := Claude().user(CAR), Claude().user(DOG))
    embed(app)
    assert app.json("embed", "--model", "llm:other")["embedded"] == 2
    assert VectorStore.load(app.db).header.rows == 2
    assert found(app, "mend automobile") == [car.id]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nonesuch", "llm embed-models"),
        ("./nowhere", "no folder"),
        (".", "lacks"),
        ("~nobody9/x", "no folder"),
        ("a/b/c", "Cannot download"),
    ],
)
def test_a_wrong_model_loses_nothing(app, thesaurus, name, cause):
    app.add(Claude().user(CAR))
    embed(app)
    assert cause in app.run("embed", "--model", name, code=1).stderr
    assert app.json("status")["vectors"]["passages"] == 1


def test_a_model_that_fails_at_once_loses_nothing(app, thesaurus):
    app.add(Claude().user(CAR))
    app.run("embed", "--model", "other")
    thesaurus.failure = lambda text: RuntimeError("no key")
    assert "no key" in app.run("embed", "--model", "thesaurus", code=1).stderr
    vectors = app.json("status")["vectors"]
    assert (vectors["model"], vectors["passages"]) == ("llm:other", 1)


def test_a_reader_outlives_a_compaction(app, thesaurus):
    app.add(Claude().user(CAR))
    embed(app)
    store = VectorStore.load(app.db)
    app.run("maintain", "--vacuum")
    assert len(store.similarities(np.ones(512, np.float32))) == len(store.passages) > 0


def test_deleting_the_vectors_ends_a_run_that_makes_them(app, thesaurus):
    app.add(Claude().user(CAR))
    embed(app)
    app.run("embed", "--delete")
    with pytest.raises(SessionetteError, match="deleted meanwhile"):
        embedding.embed_pending(app.db)


def test_changed_text_is_never_found_by_its_old_vector(app, thesaurus):
    session = Claude().user(CAR)
    app.add(session)
    embed(app)
    session.records[0]["message"]["content"] = DOG
    Archive(app.db).ingest(session.save(app.home))
    assert found(app, "mend automobile") == []
    assert app.json("embed")["embedded"] == 1
    assert found(app, "puppy walk") == [session.id]


def test_forget_leaves_no_vector_behind(app, thesaurus, monkeypatch):
    app.add(car := Claude().user(CAR), dog := Claude().user(DOG), third := Claude().user(CAR * 2))
    embed(app)
    store = VectorStore.load(app.db)
    number = app.value("select number from sessions where id = ?", car.id)
    rows = store.matrix()[store.passages["row"][store.passages["session"] == number]]
    app.run("forget", car.id, "--yes")
    assert len(rows) == 2
    assert not any(row.tobytes() in matrix(app).read_bytes() for row in rows)
    assert found(app, "puppy walk") == [dog.id]
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    app.run("forget", third.id, "--yes")
    assert not semantic.folder_of(app.db).exists()


@pytest.mark.parametrize("damage", ["zeroed", "cut", "index"])
def test_check_finds_damage_and_embed_mends_it(app, thesaurus, damage):
    app.add(car := Claude().user(CAR))
    embed(app)
    path = semantic.index_of(app.db) if damage == "index" else matrix(app)
    path.write_bytes(bytes(512 if damage == "zeroed" else 9))
    assert "sessionette embed" in app.run("check", code=1).stderr
    assert app.json("search", "broken car")["total"] == 1
    embed(app) if damage == "index" else app.run("embed")
    assert app.json("status")["vectors"]["model"] == "llm:thesaurus"
    assert app.json("check")["ok"]
    assert found(app, "mend automobile") == [car.id]


def test_maintain_keeps_vectors_without_the_model(app, thesaurus):
    app.add(car := Claude().user(CAR))
    embed(app)
    thesaurus.given.clear()
    app.run("maintain", "--reindex", "--vacuum")
    assert (thesaurus.given, app.json("status")["vectors"]["sessions_pending"]) == ([], 0)
    assert found(app, "mend automobile") == [car.id]


def test_maintain_keeps_vectors_without_the_extra(app, thesaurus, monkeypatch):
    app.add(Claude().user(CAR))
    embed(app)
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    app.run("maintain", "--vacuum")
    assert VectorStore.load(app.db).passage_count == 1


def test_vectors_stay_out_of_the_archive_and_of_what_is_shared(app, thesaurus, tmp_path):
    app.add(Claude().user(CAR))
    tables = app.column("select name from sqlite_master")
    embed(app)
    assert app.column("select name from sqlite_master") == tables
    assert app.run("share", tmp_path / "a.db", "mend automobile", "-y", code=1)
    app.run("share", tmp_path / "a.db", "-y")
    assert Sessionette(app.home, tmp_path / "a.db").json("status")["vectors"] is None
    assert app.json("embed", "--delete") == {"deleted": True}
    assert app.json("search", "broken car")["plan"]["mode"] == "text"


@pytest.mark.parametrize("arguments", [["broken car", "--mode", "text"], ["src/car.py"]])
def test_a_search_by_words_imports_none_of_it(app, thesaurus, arguments):
    app.add(Claude().user(CAR))
    embed(app)
    command = [sys.executable, "-X", "importtime", "-m", "sessionette", "search", *arguments]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "sessionette.search.engine" in imported
    assert not any(name in imported for name in ("numpy", "onnx", "tokenizers", "semantic."))
