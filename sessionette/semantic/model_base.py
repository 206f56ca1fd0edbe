"""The interface of an embedding model."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from sessionette_ingest.errors import SessionetteError

Vectors = NDArray[np.float32]


class EmbeddingModel(ABC):
    """A model that turns texts into vectors. A subclass implements `encode`."""

    name: str
    fingerprint: str  # equal only for models whose vectors can be compared
    folder: str | None = None  # None for one that does not run in this process

    @abstractmethod
    def encode(self, texts: Sequence[str], role: str) -> Vectors:
        """Return a vector, of any length, for each text. `role` is `query` or `document`."""

    def embed(self, texts: Sequence[str], role: str = "document") -> Vectors:
        """Return a vector for each text, checked and scaled to unit length."""
        try:
            vectors = np.asarray(self.encode(texts, role), np.float32).reshape(len(texts), -1)
        except Exception as error:  # each runtime, and each of llm's plugins, raises its own
            raise SessionetteError(f"{self.name} failed: {str(error).rstrip('.')}.") from error
        if not (vectors.size and np.isfinite(vectors).all()):
            raise SessionetteError(f"{self.name} gave no usable vectors.")
        vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
        return vectors
