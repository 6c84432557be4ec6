"""flan-t5 on CTranslate2 int8: one runtime in a process, shared by the verifier and the local generator."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from groundedcache.errors import InputError
from groundedcache.models.converted import converted
from groundedcache.models.loading import once, read_tokenizer, threads

MODEL = "google/flan-t5-base"
WINDOW = 512
"""The tokens that flan-t5 was trained to read."""

UNKNOWN = "<unk>"

_FORMAT = "2"
_END = "</s>"


class Decoded(NamedTuple):
    text: str
    prompt_tokens: int
    completion_tokens: int
    finish_reason: str


class T5:
    """Thread-safe. Get it from `runtime()`."""

    def __init__(self, folder: Path, workers: int) -> None:
        from ctranslate2 import Translator

        self._tokenizer = read_tokenizer(folder / "tokenizer.json")
        self._translator = Translator(
            str(folder), compute_type="int8", inter_threads=workers, intra_threads=max(1, threads() // workers)
        )

    def tokens(self, text: str) -> list[str]:
        """All of the text's tokens, and the end token. What the vocabulary lacks is `UNKNOWN`."""
        return [self._tokenizer.id_to_token(token) or UNKNOWN for token in self._tokenizer.encode(text).ids]

    def generate(self, prompts: Sequence[str], max_tokens: int, window: int = WINDOW) -> list[Decoded]:
        """Decode greedily. A prompt longer than `window` is an error: nothing is cut."""
        sources = [self.tokens(prompt) for prompt in prompts]
        if (longest := max(map(len, sources), default=0)) > window:
            raise InputError(f"A prompt has {longest} tokens, and the model's window is {window}.")
        results = self._translator.translate_batch(
            sources,
            beam_size=1,
            max_batch_size=2048,
            batch_type="tokens",
            max_input_length=0,
            max_decoding_length=max_tokens,
            return_end_token=True,
        )
        outputs = [result.hypotheses[0] for result in results]
        return [
            Decoded(self._text(output), len(source), len(output), "stop" if output[-1] == _END else "length")
            for source, output in zip(sources, outputs, strict=True)
        ]

    def yes_margin(self, prompt: list[str]) -> float:
        """The logit of "yes" less that of "no", as the first token of the reply to a tokenised prompt."""
        (result,) = self._translator.translate_batch(
            [prompt], beam_size=1, max_decoding_length=1, min_decoding_length=0, use_vmap=True, return_logits_vocab=True
        )
        *_special_tokens, no, yes = np.array(result.logits[0][0])  # in vocabulary order
        return float(yes - no)

    def _text(self, tokens: list[str]) -> str:
        return self._tokenizer.decode([self._tokenizer.token_to_id(token) or 0 for token in tokens])


def runtime(model: str = MODEL, workers: int = 1) -> T5:
    """The loaded model, for `workers` calls at a time. The first call on a machine downloads and converts it."""
    return _runtime(model, min(workers, threads()))


def _convert(model: str, folder: Path) -> None:
    from groundedcache.models.t5_conversion import convert  # it imports torch, if that is installed

    convert(model, folder)


@once
def _runtime(model: str, workers: int) -> T5:
    folder = converted(model, _FORMAT, _convert)
    # OpenMP ties its workers to the thread that started them. After a fork, that thread would wait for them for ever.
    with ThreadPoolExecutor(1) as own_thread:
        return own_thread.submit(T5, folder, workers).result()
