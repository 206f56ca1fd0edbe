import os
import re
import zlib

import llm
import pytest
from llm.plugins import pm

from sessionette import SessionetteError
from sessionette.semantic import DEFAULT_MODEL, models

SYNONYMS = {"automobile": "car", "vehicle": "car", "repair": "fix", "mend": "fix", "puppy": "dog"}


class Thesaurus(llm.EmbeddingModel):
    """Each word is a direction, which its synonyms share."""

    def __init__(self, model_id):
        self.model_id, self.given, self.failure = model_id, [], None

    def embed_batch(self, items):
        for text in items:
            if self.failure and (error := self.failure(text)):
                raise error
            self.given.append(text)
            vector = [0.0] * 512
            for word in re.findall(r"\w{3,}", text.lower()):
                vector[zlib.crc32(f"{self.model_id}{SYNONYMS.get(word, word)}".encode()) % 512] += 1
            yield vector


@pytest.fixture
def thesaurus():
    """Registers the models `thesaurus` and `other` with llm."""
    model = Thesaurus("thesaurus")

    class Plugin:
        @llm.hookimpl
        def register_embedding_models(self, register):
            register(model)
            register(Thesaurus("other"))

    pm.register(Plugin(), name="thesaurus")
    models._checked.cache_clear()
    yield model
    pm.unregister(name="thesaurus")


@pytest.fixture(scope="session")
def real_model():
    try:
        return models.find(DEFAULT_MODEL)
    except SessionetteError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))
