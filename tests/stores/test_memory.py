from groundedcache.stores import memory
from tests.stores.entries import entry, fill, get, held, near


def test_compressed_and_plain_entries_behave_alike(monkeypatch):
    monkeypatch.setattr(memory, "COMPRESS_FROM", 2)
    store = memory.MemoryStore()
    fill(store, range(4), tags=("a",))
    assert [get(store, number) for number in range(4)] == [entry(number, tags=("a",)) for number in range(4)]
    assert (near(store, 3), held(store), store.drop("a"), held(store)) == ([3], [0, 1, 2, 3], 4, [])
