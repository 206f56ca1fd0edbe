"""A vector for each whole session, and how meaning is weighed against words."""

import msgspec
import numpy as np

from sessionette import semantic
from sessionette.semantic import embedding, models, passages
from sessionette.semantic.store import VectorStore
from transcripts import Claude

CAR, DOG = "please fix the broken car today", "take the dog for a long walk"


def two_sessions(app):
    car = Claude().user(CAR).user("then polish the headlights")
    dog = Claude().user(DOG).user("then fill the water bowl")
    app.add(car, dog)
    return car, dog


def test_outlines_come_first_and_are_enough_to_search(app, thesaurus):
    car, _ = two_sessions(app)
    embedding.adopt(app.db, models.find("thesaurus"))
    thesaurus.given.clear()
    report = embedding.embed_pending(app.db, cancelled=lambda: bool(thesaurus.given))
    assert (report.embedded, report.passages, report.sessions_pending) == (2, 0, 2)
    results = app.json("search", "mend automobile", "--no-sync")
    assert [result["session_id"] for result in results["results"]] == [car.id]
    assert (results["not_embedded"], results["partly_embedded"]) == (0, 2)
    assert "2 sessions only in part" in app.run("search", "mend automobile", "--no-sync").stdout
    assert app.json("embed")["embedded"] == 4
    assert app.json("search", "mend automobile")["partly_embedded"] == 0


def test_vectors_without_outlines_keep_working_and_get_them(app, thesaurus):
    car, _ = two_sessions(app)
    app.run("embed", "--model", "thesaurus")
    store = VectorStore.load(app.db)
    store.passages = store.passages[store.passages["message"] != passages.OUTLINE]
    store.save(compact=True)
    arrays = dict(np.load(semantic.index_of(app.db)))
    header = msgspec.structs.asdict(store.header)
    del header["has_outlines"], header["unrelated"]
    arrays["header"] = np.frombuffer(msgspec.json.encode(header), np.uint8)
    np.savez(semantic.index_of(app.db), **arrays)
    assert app.json("search", "mend automobile")["results"][0]["session_id"] == car.id
    assert app.json("embed")["embedded"] == 2
    assert app.json("embed")["embedded"] == 0


def test_a_clear_match_of_the_words_beats_a_nearer_vector(app, thesaurus):
    padding = " ".join(f"word{n}" for n in range(12))
    worded = Claude().user(f"the automobile that we mend in winter {padding}")
    app.add(worded, Claude().user("fix the car, fix the car in winter"), Claude().user(DOG))
    app.add(*(Claude().user(f"tidy up page number {n}") for n in range(9)))
    app.run("embed", "--model", "thesaurus")

    def first(mode):
        return app.json("search", "winter mend automobile", "--mode", mode)["results"][0]

    assert first("vector")["session_id"] != worded.id
    assert first("hybrid")["session_id"] == first("text")["session_id"] == worded.id


def test_meaning_tells_a_paraphrase_from_a_subject_that_is_lacking(app, thesaurus):
    two_sessions(app)
    app.run("embed", "--model", "thesaurus")
    paraphrase, lacking = "mend broken automobile", "broken kafka consumer lag alert rule"
    assert app.json("search", paraphrase, "--mode", "text")["weak"]
    assert not app.json("search", paraphrase)["weak"]
    assert app.json("search", lacking)["weak"]
