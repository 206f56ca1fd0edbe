"""Summaries in prose, by any model of the `llm` library."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from string import Template

from sessionette import extras, locations, markdown
from sessionette.export.documents import markdown_entries
from sessionette.export.fidelity import Fidelity
from sessionette.reports.summaries import SummaryMode, extracted
from sessionette.reports.summaries.evidence import Evidence
from sessionette.reports.summaries.phrases import Phrases, document
from sessionette_ingest.errors import SessionetteError

PIECE_CHARACTERS = 48_000
_MOST_ROUNDS = 4
_FIDELITY = Fidelity(compact=True, thinking=False, tool_results=True)


def own_templates() -> Path:
    """Return the folder in which the user's prompt templates override ours."""
    return locations.config_file().with_name("prompts")


def summarize(
    record: Evidence, mode: SummaryMode, model_name: str, tell: Callable[[str], None]
) -> str:
    """Have a model write a session's summary, and return it as Markdown.

    A long session is turned into notes piece by piece, and the summary is written from those.
    """
    ask = _model(model_name)
    entries = _FIDELITY.apply(record.transcript.entries())
    pieces = list(_pieces(markdown_entries(record.transcript, entries, _FIDELITY)))
    tell(f"Sending this session's text to {model_name}.")
    for _ in range(_MOST_ROUNDS):
        if len(pieces) <= 1:
            break
        tell(f"Taking notes on {len(pieces)} pieces…")
        notes = [ask(_template("notes", transcript=piece, mode=mode)) for piece in pieces]
        pieces = list(_pieces(notes))
    facts = extracted.summarize(record, mode)
    prose = ask(_template(mode, transcript="\n\n".join(pieces), facts=facts))
    author = f"Written by the model {markdown.code(model_name)}, which can be wrong."
    return document(markdown.inert(prose.strip()), f"{Phrases(record).setting()} {author}")


def _model(name: str) -> Callable[[str], str]:
    """Return a function that sends a prompt to the named model and returns its answer."""
    extras.require("llm")
    import llm

    try:
        model = llm.get_model(name)
    except llm.UnknownModelError as error:
        raise SessionetteError(
            f"Unknown model `{name}`. `llm models` lists those you have."
        ) from error

    def ask(prompt: str) -> str:
        try:
            answer = model.prompt(prompt, system=_template("system"), stream=False).text()
        except Exception as error:  # each of llm's plugins raises its own client's errors
            raise SessionetteError(
                f"{name} failed: {error}. Without --llm, no model is needed."
            ) from error
        if not answer.strip():
            raise SessionetteError(f"{name} gave an empty answer. Try again, or another model.")
        return str(answer)

    return ask


def _template(name: str, **values: str) -> str:
    own = own_templates() / f"{name}.md"
    path = own if own.exists() else Path(__file__).with_name("prompts") / own.name
    return Template(path.read_text("utf-8-sig")).safe_substitute(values)


def _pieces(parts: Iterable[str]) -> Iterator[str]:
    """Pack the parts into pieces of about `PIECE_CHARACTERS` at most.

    Only a part that is too long by itself is split.
    """
    piece = ""
    for part in parts:
        for start in range(0, len(part), PIECE_CHARACTERS):
            chunk = part[start : start + PIECE_CHARACTERS]
            if piece and len(piece) + len(chunk) > PIECE_CHARACTERS:
                yield piece
                piece = ""
            piece += f"{chunk}\n\n"
    if piece:
        yield piece
