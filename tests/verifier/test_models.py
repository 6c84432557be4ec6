from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from groundedcache.errors import InputError, ModelError
from groundedcache.models import t5
from groundedcache.models.embedders import OnnxEmbedder, SentenceTransformerEmbedder
from groundedcache.models.generators import Generation
from groundedcache.models.loading import once


def test_onnx_gives_the_vectors_of_sentence_transformers():
    texts = ["How do I return a lamp?", "", "word " * 400, "Wo ist 東京?", *(f"item {'x ' * n}" for n in range(20))]
    vectors = OnnxEmbedder().encode(texts)
    assert vectors.dtype == np.float32
    np.testing.assert_allclose(vectors, SentenceTransformerEmbedder().encode(texts), atol=1e-5)
    assert OnnxEmbedder().encode([]).shape == (0, 384)


def test_a_folder_without_a_model_is_a_model_error(tmp_path):
    with pytest.raises(ModelError, match="Could not load"):
        OnnxEmbedder(str(tmp_path)).load()


def test_threads_share_one_load():
    load = once(lambda name: object())
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(load, ["model"] * 50))) == 1


def test_t5_answers_and_says_why_it_stopped():
    prompt = "Returns are accepted for 30 days. For how long are returns accepted?"
    whole, cut = (Generation(*t5.runtime().generate(prompt, most, t5.WINDOW)) for most in (16, 1))
    assert (whole.text, whole.finish_reason) == ("30 days", "stop")
    assert (cut.completion_tokens, cut.finish_reason) == (1, "length")


def test_t5_never_cuts_a_prompt():
    with pytest.raises(InputError, match="window is 512"):
        t5.runtime().generate("word " * 600, 4, t5.WINDOW)
