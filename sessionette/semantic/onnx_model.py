"""A sentence-embedding model that runs on this machine, from a folder of ONNX files."""

import json
import os
import re
import sys
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from sessionette.semantic.model_base import EmbeddingModel, Vectors
from sessionette_ingest.errors import SessionetteError

# In order of preference: with 8-bit weights a model is twice as quick, and as good.
WEIGHTS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_POOLING = "1_Pooling/config.json"
_PROMPTS = "config_sentence_transformers.json"
_MOST_TOKENS = 256
_BATCH = 8
# The E5 models were trained with these prefixes, but its files do not say so.
_E5 = re.compile(r"\be5-")
_E5_PROMPTS = {"query": "query: ", "document": "passage: "}


def download(name: str) -> Path:
    """Download a model from Hugging Face into its usual cache, and return its folder.

    A model that is already there is not downloaded again.
    """
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    import huggingface_hub as hub
    from huggingface_hub.utils.tqdm import disable_progress_bars

    if not sys.stderr.isatty():
        disable_progress_bars()
    try:
        present = hub.list_repo_files(name)
        if weights := next((file for file in WEIGHTS if file in present), None):
            wanted = [f"{weights}*", "tokenizer.json", _POOLING, _PROMPTS]
            return Path(hub.snapshot_download(name, allow_patterns=wanted))
    except Exception as error:  # the hub, its HTTP client and the disk each raise their own
        with suppress(ValueError):  # a malformed name
            if isinstance(cached := hub.try_to_load_from_cache(name, "tokenizer.json"), str):
                return Path(cached).parent
        cause = str(error).strip().partition("\n")[0].rstrip(".")
        raise SessionetteError(
            f"Cannot download {name} from Hugging Face: {cause}. "
            "Check the name and the network, or give --model a folder."
        ) from error
    raise SessionetteError(
        f"{name} has no model.onnx. Name a conversion to ONNX, such as those of Xenova."
    )


class OnnxModel(EmbeddingModel):
    """A model that ONNX Runtime runs on the CPU."""

    def __init__(self, name: str, folder: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        from tokenizers import Tokenizer

        self.name, self.folder = name, str(folder)
        weights = next((folder / file for file in WEIGHTS if (folder / file).is_file()), None)
        if weights is None or not (folder / "tokenizer.json").is_file():
            raise SessionetteError(f"{name} lacks a model.onnx or a tokenizer.json in {folder}.")
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._uses_first_token = _settings(folder / _POOLING).get("pooling_mode_cls_token")
            self._prompts = _settings(folder / _PROMPTS).get("prompts") or {}
        except Exception as error:  # neither library has an exception class to catch
            raise SessionetteError(f"Cannot load {name}: {str(error).rstrip('.')}.") from error
        self._prompts = self._prompts or (_E5_PROMPTS if _E5.search(name) else {})
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._tokenizer.no_padding()
        # The same weights give other vectors with another prefix or pooling.
        usage = self._prompts.get("document", "") + "[CLS]" * bool(self._uses_first_token)
        self.fingerprint = f"{zlib.crc32(usage.encode(), zlib.crc32(weights.read_bytes())):08x}"

    def encode(self, texts: Sequence[str], role: str) -> Vectors:
        """Encode texts in batches of similar length, so that little of a batch is padding."""
        prefix = self._prompts.get(role, "")
        tokens = [self._tokenizer.encode(prefix + text).ids for text in texts]
        order = np.argsort([len(ids) for ids in tokens], kind="stable")
        batches = (order[start : start + _BATCH] for start in range(0, len(order), _BATCH))
        vectors: Vectors = np.concatenate([self._run([tokens[i] for i in b]) for b in batches])
        return vectors[np.argsort(order)]

    def _run(self, tokens: list[list[int]]) -> Any:
        """Return a vector for each list of tokens. The longest list must come last."""
        ids = np.zeros((len(tokens), len(tokens[-1])), np.int64)
        mask = np.zeros_like(ids)
        for row, some in enumerate(tokens):
            ids[row, : len(some)], mask[row, : len(some)] = some, 1
        known = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        inputs = {wanted.name: known.get(wanted.name) for wanted in self._session.get_inputs()}
        output = self._session.run(None, inputs)[-1 if self._is_pooled else 0]
        if output.ndim == 2:
            return output
        return output[:, 0] if self._uses_first_token else (output * mask[..., None]).sum(axis=1)

    @property
    def _is_pooled(self) -> bool:
        return bool(self._session.get_outputs()[-1].name == "sentence_embedding")


def _settings(path: Path) -> Any:
    return json.loads(path.read_bytes()) if path.exists() else {}
