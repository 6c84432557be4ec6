"""A failure of something that the cache depends on is a reason, never the caller's exception."""

import logging

from groundedcache.errors import GroundedCacheError, StoreError, StoreUnavailableError
from groundedcache.reasons import Reason

_log = logging.getLogger("groundedcache")


def log_failure(part: str, error: Exception) -> None:
    """Other libraries' messages can quote their input, which is a user's text, so only ours are logged."""
    _log.warning("The %s failed: %s", part, error if isinstance(error, GroundedCacheError) else type(error))


def store_fault(error: StoreError) -> Reason:
    log_failure("store", error)
    return Reason.STORE_UNAVAILABLE if isinstance(error, StoreUnavailableError) else Reason.STORE_ERROR
