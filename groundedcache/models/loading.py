"""Load a model, or its tokenizer, once in a process."""

import ctypes
import json
import os
import platform
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from groundedcache.errors import GroundedCacheError, ModelError, import_extra
from groundedcache.models import hub
from groundedcache.models.hub import REVISIONS
from groundedcache.primitives.forks import fork_safe_lock, per_process

Model = TypeVar("Model")
Arguments = TypeVarTuple("Arguments")


def once(load: Callable[[*Arguments], Model]) -> Callable[[*Arguments], Model]:
    """Make `load(name, ...)` run once for equal arguments, however many threads ask. A failure is tried again.

    A forked child loads its own model, because it has none of the threads that its parent's model works with.
    """
    own, lock = per_process(dict[tuple[*Arguments], Model]), fork_safe_lock()

    def loaded(*arguments: *Arguments) -> Model:
        if arguments not in (models := own()):
            with lock:
                if arguments not in models:
                    models[arguments] = _kept(load, *arguments)
        return models[arguments]

    return loaded


def _kept(load: Callable[[*Arguments], Model], *arguments: *Arguments) -> Model:
    try:
        model = load(*arguments)
    except GroundedCacheError:
        raise
    except Exception as error:  # the runtimes and the hub client share no base class
        raise ModelError(f"Could not load {next(iter(arguments))}: {error}") from error
    # Never destroy it: at a child's exit, its destructor would wait for the parent's threads for ever.
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(model))
    if platform.libc_ver()[0] == "glibc":  # it would keep what loading has freed, about 20 MB
        ctypes.CDLL(None).malloc_trim(0)
    return model


def read_tokenizer(file: str | Path, window: int | None = None) -> Any:
    """A tokenizer that never pads, and cuts at `window` tokens if that is given."""
    from tokenizers import Tokenizer

    # The file's format is the same before and after tokenizers 1.0. The methods that change these settings are not.
    cut = window and {"max_length": window, "direction": "Right", "strategy": "LongestFirst", "stride": 0}
    settings = json.loads(Path(file).read_bytes()) | {"padding": None, "truncation": cut}
    tokenizer: Any = Tokenizer.from_str(json.dumps(settings))
    return tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer


def onnx_session(file: str | Path, options: Any = None, cores: int | None = None) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # in case the application imported it before ORT_DISABLE_TELEMETRY was set
    options = options or onnxruntime.SessionOptions()
    options.intra_op_num_threads = cores or threads()
    # Threads that spin would keep the application, and the other model, waiting for a core.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(str(file), options, ["CPUExecutionProvider"])


@once
def torch_model(model: str, kind: str) -> Any:
    """A `SentenceTransformer` or `CrossEncoder` in float32. The network is used only if its files are absent."""
    # For a model with only the older weights, transformers would call a conversion service on another host.
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
    hub.client()
    library = import_extra("sentence_transformers", "sentence-transformers")
    if hasattr(os, "register_at_fork"):  # OpenMP's threads are gone in a child, and torch would wait for them
        os.register_at_fork(after_in_child=lambda: sys.modules["torch"].set_num_threads(1))

    def load(local_files_only: bool) -> Any:
        return getattr(library, kind)(
            model,
            revision=REVISIONS.get(model),
            cache_folder=(folder := hub.folder()) and str(folder),
            local_files_only=local_files_only,
            model_kwargs={"dtype": "float32"},
            model_card_data=getattr(library, f"{kind}ModelCardData")(local_files_only=True),
        )

    try:
        return load(local_files_only=True)
    except (OSError, ValueError):
        with hub.downloading(model):
            return load(local_files_only=False)


def threads() -> int:
    """Threads for one model call: `OMP_NUM_THREADS`, or up to four cores. One question cannot keep more busy."""
    wanted = os.environ.get("OMP_NUM_THREADS", "")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return int(wanted) if wanted.isdecimal() else min(cores, 4)
