"""Finds and loads an embedding model by its name."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np

from sessionette import extras
from sessionette.semantic.model_base import EmbeddingModel, Vectors
from sessionette.semantic.onnx_model import OnnxModel, download
from sessionette.semantic.store import VectorHeader
from sessionette_ingest.errors import SessionetteError

_OF_LLM = "llm:"


class _LlmModel(EmbeddingModel):
    """An embedding model provided by the `llm` library or one of its plugins."""

    def __init__(self, name: str) -> None:
        extras.require("llm")
        import llm

        try:
            self._model = llm.get_embedding_model(name)  # type: ignore[no-untyped-call]
        except llm.UnknownModelError as error:
            raise SessionetteError(
                f"`{name}` is no folder, no OWNER/NAME on Hugging Face, and not among "
                "`llm embed-models`."
            ) from error
        self.name = self.fingerprint = _OF_LLM + self._model.model_id

    def encode(self, texts: Sequence[str], role: str) -> Vectors:
        return np.array(list(self._model.embed_multi(texts)), np.float32)


def find(name: str) -> EmbeddingModel:
    """Load a model from a folder, from Hugging Face or from the `llm` library.

    This may download.
    """
    if (folder := Path(os.path.expanduser(name))).is_dir():
        return _load(str(folder.resolve()), str(folder.resolve()))
    if name.startswith(("/", ".", "~")) or folder.is_absolute():
        raise SessionetteError(f"There is no folder {name}.")
    if name.startswith(_OF_LLM) or "/" not in name:
        return _load(name, None)
    return _load(name, str(download(name)))


def again(header: VectorHeader) -> EmbeddingModel:
    """Load a store's model even if it has changed. This downloads only if its files do not load."""
    with suppress(SessionetteError):
        return _load(header.model, header.folder)
    return find(header.model)


def of(header: VectorHeader) -> EmbeddingModel:
    """Load the very model that made a store, or raise an error. This never downloads."""
    return _checked(header.model, header.folder, header.fingerprint)


def changed(name: str) -> SessionetteError:
    """Return the error for a model that no longer gives the vectors it once did."""
    return SessionetteError(f"{name} is not the model that it was. Run `sessionette embed`.")


@lru_cache(maxsize=1)
def _checked(name: str, folder: str | None, fingerprint: str) -> EmbeddingModel:
    if folder and not Path(folder).is_dir():
        raise SessionetteError(f"The files of {name} are gone. Run `sessionette embed`.")
    if (model := _load(name, folder)).fingerprint != fingerprint:
        raise changed(name)
    return model


def _load(name: str, folder: str | None) -> EmbeddingModel:
    return OnnxModel(name, Path(folder)) if folder else _LlmModel(name.removeprefix(_OF_LLM))
