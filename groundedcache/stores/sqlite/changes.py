"""The file's log of changes, as a mirror reads it."""

from groundedcache.primitives.deadline import Deadline
from groundedcache.stores.mirror import Changes, Position
from groundedcache.stores.sqlite.connection import Connection
from groundedcache.stores.sqlite.pool import Pool

PAGE = 4096

_EXTENT = """
    SELECT dimensions, ifnull((SELECT min(number) FROM removals), 1), ifnull((SELECT max(number) FROM removals), 0)
    FROM state
"""
_REMOVED = "SELECT entry, partition FROM removals WHERE number > ? AND number <= ?"
_ADDED = """
    SELECT id, vector, ifnull(expires_at, 9e999) FROM entries JOIN contents USING (id)
    WHERE partition = ? AND id > ? ORDER BY id LIMIT ?
"""


def read_changes(pool: Pool, known: Position, partition: str, last_id: int, deadline: Deadline) -> Changes:
    def read(db: Connection) -> Changes:
        with db:
            db.execute("BEGIN")  # one snapshot
            dimensions, first, last = db.execute(_EXTENT).fetchone()
            afresh = known.generation != db.generation or known.removal + 1 < first
            start = last if afresh else known.removal
            end = min(start + PAGE, last)
            removed = db.execute(_REMOVED, (start, end)).fetchall() if start < end else []
            added = db.execute(_ADDED, (partition, 0 if afresh else last_id, PAGE)).fetchall()
        ids, vectors, expiries = zip(*added, strict=True) if added else ((), (), ())
        more = end < last or len(added) == PAGE
        return Changes(
            afresh, Position(db.generation, end), dimensions, removed, ids, b"".join(vectors), expiries, more
        )

    return pool.run(read, round(deadline.left(), 2))
