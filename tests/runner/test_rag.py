import pytest
from hypothesis import given
from hypothesis import strategies as st

from groundedcache import Evidence, Scope
from groundedcache.models.embedders import OnnxEmbedder
from groundedcache.rag.chunking import chunks, sentences
from groundedcache.rag.compression import compress
from groundedcache.rag.corpus import Corpus, arrange
from groundedcache.rag.prompts import Prompt, shorten
from groundedcache.rag.retrieval_cache import RetrievalCache
from groundedcache.rag.retrievers import BM25, Dense, Hybrid
from groundedcache.workloads.dataset import Document

EMBEDDER = OnnxEmbedder()
PAGES = [
    Document("returns", "Returns are accepted for 30 days."),
    Document("warranty", "The warranty lasts 24 months."),
    Document("staff", "The staff discount is 20 percent.", permission="staff"),
]


def test_sentences_keep_abbreviations_and_split_chinese():
    assert sentences("Dr. J. Doe paid 3.50 euros. Why?\n他来了。她走了。") == [
        *("Dr. J. Doe paid 3.50 euros.", "Why?", "他来了。", "她走了。")
    ]


@given(st.text("ab A.\n。", max_size=300), st.integers(20, 80))
def test_chunks_fit_their_size_and_lose_no_text(text, size):
    assert all(0 < len(chunk) <= size for chunk in chunks(text, size, overlap=10))
    assert "".join("".join(chunks(text, size, overlap=0)).split()) == "".join(text.split())


def test_a_chunk_starts_with_the_end_of_the_one_before():
    assert chunks("One two three four. Five six seven.", 30, 12) == [
        "One two three four.",
        "three four. Five six seven.",
    ]


@pytest.mark.parametrize("retriever", [Dense, BM25, Hybrid])
def test_search_follows_scopes_and_edits(retriever):
    corpus = Corpus(retriever(EMBEDDER))
    corpus.put(PAGES, at=0)
    assert corpus.search("staff discount", Scope(permission="staff"), 1)[0].source == "staff"
    assert {found.source for found in corpus.search("staff discount", Scope(), 3)} == {"returns", "warranty"}

    corpus.put([Document("warranty", "The warranty lasts 12 months.", "2"), Document("gifts", "We wrap gifts.")], at=5)
    corpus.delete("returns")
    [found] = corpus.search("How long is the warranty?", Scope(), 1)
    assert (found.text, found.version, found.updated_at) == ("The warranty lasts 12 months.", "2", 5)
    assert {found.source for found in corpus.search("returns", Scope(), 3)} == {"gifts", "warranty"}


@given(st.lists(st.tuples(st.sampled_from("wxyz"), st.none() | st.text("abc .", max_size=20)), max_size=12))
def test_edits_leave_the_corpus_that_a_rebuild_would(edits):
    edited, rebuilt = Corpus(BM25()), Corpus(BM25())
    for source, text in edits:
        edited.delete(source) if text is None else edited.put([Document(source, text)], at=0)
        edited.search("a", Scope(), 2)
    rebuilt.put([Document(source, text) for source, text in dict(edits).items() if text is not None], at=0)
    assert edited.search("a bc", Scope(), 2) == rebuilt.search("a bc", Scope(), 2)


def test_evidence_is_ordered_and_deduplicated():
    found = [Evidence("b", "Same  text", chunk=0), Evidence("a", "other", chunk=1), Evidence("a", "same text", chunk=0)]
    assert arrange(found) == (found[2], found[1])


def test_the_retrieval_cache_serves_near_questions_only():
    cache = RetrievalCache(EMBEDDER)
    cache.put("How do I return a lamp?", "returns")
    cache.put("How long is the warranty?", "warranty")
    assert cache.get("How can I return a lamp?") == "returns"
    assert cache.get("Do you wrap gifts?") is None


def test_compression_keeps_the_nearest_sentences_and_one_of_each_passage():
    evidence = [
        Evidence("a", "The warranty covers lamps. Cats sleep. A warranty lasts two years. Claim the warranty online."),
        Evidence("b", "It rains."),
    ]
    assert [passage.text for passage in compress("How long is the warranty?", evidence, EMBEDDER)] == [
        "The warranty covers lamps. A warranty lasts two years. Claim the warranty online.",
        "It rains.",
    ]


def test_shortening_drops_replies_then_turns_then_sentences():
    history = (("user", "About lamps."), ("assistant", "Gladly."))
    prompt = Prompt("And the price?", (Evidence("a", "Lamps cost 5. Chairs cost 9."),), history)
    assert shorten(prompt, lambda short: "Gladly" not in short.text).history == history[:1]
    bare = shorten(prompt, lambda short: "Chairs" not in short.text)
    assert (bare.history, bare.evidence[0].text) == ((), "Lamps cost 5.")
