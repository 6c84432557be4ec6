"""What the file remembers of dropped tags, so that no answer comes back that was on its way at the time."""

import json
import time

from groundedcache.stores.base import LONGEST_HOLD_S, TOMBSTONES
from groundedcache.stores.sqlite.connection import Connection

_HOLD = """
    INSERT INTO holds VALUES (?, ?, ?)
    ON CONFLICT (tag) DO UPDATE SET until = max(until, excluded.until), made = excluded.made
"""
_REFUSE = """
    SELECT :epoch NOT BETWEEN oldest_epoch AND epoch
        OR EXISTS (SELECT 1 FROM json_each(:tags) CROSS JOIN banned ON tag = value)
        OR EXISTS (SELECT 1 FROM tombstones WHERE epoch > :epoch AND tag IN (SELECT value FROM json_each(:tags)))
        OR (:epoch IS NULL OR NOT :sure) AND EXISTS (
            SELECT 1 FROM json_each(:tags) CROSS JOIN holds ON tag = value WHERE until > :now AND made > :since)
    FROM state
"""


def add(db: Connection, tag: str, for_good: bool, hold_until: float | None) -> None:
    db.execute("UPDATE state SET epoch = epoch + 1, oldest_epoch = max(epoch + 1 - ?, oldest_epoch)", (TOMBSTONES,))
    db.execute("INSERT INTO tombstones SELECT epoch, ? FROM state", (tag,))
    db.execute("DELETE FROM tombstones WHERE epoch <= (SELECT oldest_epoch FROM state)")
    if for_good:
        db.execute("INSERT OR IGNORE INTO banned VALUES (?)", (tag,))
    db.execute("DELETE FROM holds WHERE made <= ?", (time.time() - LONGEST_HOLD_S,))
    if hold_until is not None:
        db.execute(_HOLD, (tag, hold_until, time.time()))


def refuse(db: Connection, tags: tuple[str, ...], epoch: int | None, sure: bool, now: float) -> bool:
    """Whether an answer that was begun in `epoch` may rest on something that has been dropped since."""
    since = time.time() - LONGEST_HOLD_S
    values = {"epoch": epoch, "sure": sure, "tags": json.dumps(tags), "now": now, "since": since}
    return bool(db.execute(_REFUSE, values).fetchone()[0])
