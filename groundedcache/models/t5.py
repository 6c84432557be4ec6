"""flan-t5 on CTranslate2 int8: one runtime in a process, shared by the verifier and the local generator."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from groundedcache.errors import InputError
from groundedcache.models.converted import converted
from groundedcache.models.loading import once, read_tokenizer, threads

MODEL = "google/flan-t5-base"
WINDOW = 512
"""The tokens that flan-t5 was trained to read."""

UNKNOWN = "<unk>"

_FORMAT = "2"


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

    def generate(self, prompt: str, max_tokens: int, window: int) -> tuple[str, str, int, int]:
        """The text, why it ended, and the prompt's and its own tokens. A prompt is never cut to fit `window`."""
        if len(source := self.tokens(prompt)) > window:
            raise InputError(f"A prompt has {len(source)} tokens, and the model's window is {window}.")
        (result,) = self._translator.translate_batch(
            [source], beam_size=1, max_input_length=0, max_decoding_length=max_tokens, return_end_token=True
        )
        output = result.hypotheses[0]
        text = self._tokenizer.decode([self._tokenizer.token_to_id(token) or 0 for token in output])
        return text, "stop" if output[-1] == "</s>" else "length", len(source), len(output)

    def yes_margin(self, prompt: list[str]) -> float:
        """The logit of "yes" less that of "no", as the first token of the reply to a tokenised prompt."""
        (result,) = self._translator.translate_batch(
            [prompt], beam_size=1, max_decoding_length=1, min_decoding_length=0, use_vmap=True, return_logits_vocab=True
        )
        *_special_tokens, no, yes = np.array(result.logits[0][0])  # in vocabulary order
        return float(yes - no)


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
