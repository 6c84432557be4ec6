"""The server's time, as all of its clients tell it alike, however wrong their own machines' clocks are."""

import time


class ServerClock:
    """It starts from this machine's time, and moves only as far as a reply shows that to be wrong."""

    def __init__(self) -> None:
        self.offset = time.time() - time.monotonic()

    def __call__(self) -> float:
        return time.monotonic() + self.offset

    def heard(self, microseconds: int, asked_at: float) -> None:
        """The server read this time after `asked_at`, by the monotonic clock, and before now."""
        told = microseconds / 1e6
        self.offset = min(max(self.offset, told - time.monotonic()), told - asked_at)
