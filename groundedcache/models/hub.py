"""Find a model's files, and download those that are absent from the Hugging Face hub."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from groundedcache.models import chosen_home
from groundedcache.primitives.forks import fork_safe_lock, per_process

REVISIONS = {
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
    "google/flan-t5-base": "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
    "google/flan-t5-large": "0613663d0d48ea86ba8cb3d7a44f0f65dc596a2a",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli": "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
    "cross-encoder/nli-deberta-v3-xsmall": "a150876415327c80daeff35ca6f68f5ed8cf5c24",
}
"""The weights that the thresholds were measured with."""

_LONGEST_SILENCE = 60  # seconds that the hub may take to start answering, whatever HF_HUB_ETAG_TIMEOUT allows

_one_download = fork_safe_lock()
_growing = per_process(list[Path])


def client() -> Any:
    """`huggingface_hub` with its telemetry off, which would call the hub even to load files that are here."""
    import huggingface_hub.constants

    huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY = True
    return huggingface_hub


def folder() -> Path | None:
    """Where the hub's files go. None leaves that to Hugging Face's own settings."""
    home = chosen_home()
    return home and home / "hub"


def fetch(model: str, file: str, kind: str = "model", revision: str | None = None) -> str:
    """The path of one file of a model folder or hub repository. The network is used only if the file is absent."""
    if Path(model).is_dir():
        return str(Path(model, file))
    place = {"repo_type": kind, "revision": revision or REVISIONS.get(model), "cache_dir": folder()}
    if isinstance(cached := client().try_to_load_from_cache(model, file, **place), str):
        return cached
    with downloading(model):
        return client().hf_hub_download(model, file, **place)


@contextmanager
def downloading(model: str) -> Iterator[None]:
    """Make a download one whose progress shows, and that ends. The application's own settings come back after it."""
    from unittest.mock import patch

    constants = client().constants
    with (
        _one_download,
        patch.multiple(
            constants,
            HF_HUB_DISABLE_XET=True,  # it writes in large bursts, and keeps logs and chunks in a folder of its own
            DOWNLOAD_CHUNK_SIZE=2**14,  # with the usual 10 MB, a slow line looks dead
            HF_HUB_ETAG_TIMEOUT=min(constants.HF_HUB_ETAG_TIMEOUT, _LONGEST_SILENCE),
        ),
    ):
        _growing().append(Path(folder() or constants.HF_HUB_CACHE, f"models--{model.replace('/', '--')}", "blobs"))
        try:
            yield
        finally:
            _growing().clear()


def downloaded_bytes() -> int:
    """It grows while a download does, even if another process holds that file's lock and does the work."""
    with suppress(OSError):
        return sum(file.stat().st_size for blobs in _growing() for file in blobs.iterdir())
    return 0
