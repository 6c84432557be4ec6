"""Models in another form than they are published in, made once on a machine."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from groundedcache.models import cache_dir
from groundedcache.models.hub import REVISIONS
from groundedcache.primitives.hashing import digest


def converted(model: str, form: str, convert: Callable[[str, Path], None]) -> Path:
    """The folder that `convert` has filled. It appears only when it is complete."""
    folder = _folder(model, form)
    if not folder.is_dir():
        from filelock import FileLock

        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            if not folder.is_dir():
                (draft := Path(scratch, folder.name)).mkdir()
                convert(model, draft)
                draft.rename(folder)
    return folder


def can_convert(model: str, form: str) -> bool:
    """False on a read-only machine that was not prepared for it."""
    folder = _folder(model, form)
    return os.path.isdir(folder) or os.access(next(filter(os.path.exists, folder.absolute().parents)), os.W_OK)


def _folder(model: str, form: str) -> Path:
    return cache_dir() / "models" / f"{Path(model).name}-{digest(model, REVISIONS.get(model, ''), form)[:12]}"
