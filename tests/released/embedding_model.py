"""An embedding model that needs no download."""

from contextlib import contextmanager

import llm
from llm.plugins import pm

NAME = "letter-counts"


class LetterCounts(llm.EmbeddingModel):
    model_id = NAME

    def embed_batch(self, items):
        return ([1.0 + text.count(letter) for letter in "aeiourst"] for text in items)


class Plugin:
    @llm.hookimpl
    def register_embedding_models(self, register):
        register(LetterCounts())


@contextmanager
def registered():
    """Offer the model to `llm`, in this process."""
    pm.register(Plugin(), name=NAME)
    try:
        yield
    finally:
        pm.unregister(name=NAME)
