import shutil

from sessionette import check_reader
from sessionette_ingest.readers.opencode.kilo import KiloReader
from transcripts.samples import KiloSample


def test_the_contract(tmp_path):
    sample = KiloSample()
    sample.turn("go", "gone")
    check_reader(KiloReader(), sample.save(tmp_path).parent)


def test_a_database_that_was_read_as_opencodes_becomes_kilos(app):
    sample = KiloSample()
    sample.turn("go", "gone")
    path = sample.save(app.home)
    app.ingest(shutil.copy(path, app.home / "opencode.db"))
    assert app.column("select source from sessions") == ["opencode"]
    before = app.messages()
    app.ingest()
    assert app.rows("select distinct source from messages union select source from sessions") == [
        ("kilo",)
    ]
    assert app.messages() == before
    assert app.value("select resume_command from sessions").endswith(f"kilo --session {sample.id}")
    app.run("check")


def test_the_published_sample(app, corpus):
    app.ingest(corpus / "next/kilo/ctx")
    assert app.messages("source, kind") == [("kilo", "prompt"), ("kilo", "reply")]
    assert app.tokens() == (12, 18, 1, 2)
