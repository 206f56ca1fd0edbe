"""Embedding models, by name."""

import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from sessionette import extras
from sessionette_ingest.errors import SessionetteError

if TYPE_CHECKING:
    from sessionette.semantic.store import Header

Vectors = NDArray[np.float32]

_OF_LLM = "llm:"


class Model(ABC):
    name: str
    fingerprint: str  # equal only for models whose vectors can be compared
    folder: str | None = None  # None for one that does not run in this process

    @abstractmethod
    def encode(self, texts: Sequence[str], role: str) -> Vectors:
        """`role` is `query` or `document`."""

    def embed(self, texts: Sequence[str], role: str = "document") -> Vectors:
        """Of length 1."""
        try:
            vectors = np.asarray(self.encode(texts, role), np.float32).reshape(len(texts), -1)
        except Exception as error:  # each runtime, and each of llm's plugins, raises its own
            raise SessionetteError(f"{self.name} failed: {str(error).rstrip('.')}.") from error
        if not (vectors.size and np.isfinite(vectors).all()):
            raise SessionetteError(f"{self.name} gave no usable vectors.")
        vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
        return vectors


class _LlmModel(Model):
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


def find(name: str) -> Model:
    """A folder, a model on Hugging Face, or one of the `llm` library. This may download."""
    from sessionette.semantic.onnx_model import download

    if (folder := Path(os.path.expanduser(name))).is_dir():
        return _load(str(folder.resolve()), str(folder.resolve()))
    if name.startswith(("/", ".", "~")) or folder.is_absolute():
        raise SessionetteError(f"There is no folder {name}.")
    if name.startswith(_OF_LLM) or "/" not in name:
        return _load(name, None)
    return _load(name, str(download(name)))


def again(header: "Header") -> Model:
    """A store's model as it is now. This downloads only if its files are gone."""
    with suppress(SessionetteError):
        return _load(header.model, header.folder)
    return find(header.model)


def of(header: "Header") -> Model:
    """The one that made a store. This never downloads."""
    return _checked(header.model, header.folder, header.fingerprint)


def changed(name: str) -> SessionetteError:
    return SessionetteError(f"{name} is not the model that it was. Run `sessionette embed`.")


@lru_cache(maxsize=1)
def _checked(name: str, folder: str | None, fingerprint: str) -> Model:
    if folder and not Path(folder).is_dir():
        raise SessionetteError(f"The files of {name} are gone. Run `sessionette embed`.")
    if (model := _load(name, folder)).fingerprint != fingerprint:
        raise changed(name)
    return model


def _load(name: str, folder: str | None) -> Model:
    from sessionette.semantic.onnx_model import OnnxModel

    return OnnxModel(name, Path(folder)) if folder else _LlmModel(name.removeprefix(_OF_LLM))
