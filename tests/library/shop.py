"""A few pages, and stand-ins for the application around the cache."""

from groundedcache import Evidence
from groundedcache.models.embedders import OnnxEmbedder

QUESTION = "How do I return a lamp?"
REWORDED = "how can i return a lamp"
ANSWER = "Send the lamp back within 30 days."
RETURNS = [Evidence("returns", "To return a lamp, send it back within 30 days.", version="7")]


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


class Spy:
    """The real embedder, noting what it is shown."""

    def __init__(self):
        self.texts = []

    def encode(self, texts):
        self.texts += texts
        return OnnxEmbedder().encode(texts)


def search(question, **context):
    return RETURNS


def llm(question, evidence, **context):
    return ANSWER
