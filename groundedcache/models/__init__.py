"""Embedders, verifiers and generators. Each loads on first use."""

import os
from pathlib import Path


def cache_dir() -> Path:
    """Where converted models and memos are kept: `GROUNDEDCACHE_HOME`, or the user's cache folder."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("GROUNDEDCACHE_HOME") or user_cache_path("groundedcache"))
