"""Hand jobs to one of Hydra's launchers, such as joblib or Ray."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar
from unittest.mock import patch

from hydra._internal.callbacks import Callbacks
from hydra.core.config_loader import ConfigLoader
from hydra.core.plugins import Plugins
from hydra.errors import HydraException
from hydra.types import HydraContext, RunMode

from groundedcache.errors import InputError, import_extra

Job = TypeVar("Job")
Result = TypeVar("Result")

_QUIET = ("hydra/job_logging=none", "hydra/hydra_logging=none", "hydra.output_subdir=null")


def launch(
    loader: ConfigLoader, words: Sequence[str], work: Callable[[Job], Result], jobs: Sequence[Job]
) -> list[Result]:
    """`words` are the overrides that start with `hydra`."""
    for extra in ("joblib", "ray"):
        if f"hydra/launcher={extra}" in words:
            import_extra(f"hydra_plugins.hydra_{extra}_launcher", extra)
    try:
        config = loader.load_configuration("config", [*_QUIET, *words], RunMode.MULTIRUN)
    except HydraException as error:
        raise InputError(str(error).partition("Config search path")[0].strip()) from error
    search_path = list(sys.path)

    def task(job_config: Any) -> Result:
        sys.path.extend(folder for folder in search_path if folder not in sys.path)  # for the user's own targets
        return work(jobs[job_config.job])

    with ExitStack() as stack:
        if "hydra/launcher=ray" in words and not (config.hydra.launcher.ray.init.address or os.getenv("RAY_ADDRESS")):
            stack.enter_context(_local_ray(config.hydra.launcher.ray.init))
        config.hydra.sweep.dir = stack.enter_context(tempfile.TemporaryDirectory())
        context = HydraContext(loader, Callbacks(config))
        launcher = Plugins.instance().instantiate_launcher(context, task, config)
        returns = launcher.launch([[f"+job={number}"] for number in range(len(jobs))], initial_job_idx=0)
    return [returned.return_value for returned in returns]


@contextmanager
def _local_ray(options: Mapping[str, Any]) -> Iterator[None]:
    """Left to itself, Ray listens on the machine's network, and asks cloud metadata services where it runs."""
    with patch.dict(os.environ, RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0", RAY_USAGE_STATS_ENABLED="0"):
        ray = import_extra("ray", "ray")
        # The process that asks starts even without the dashboard and usage statistics, and no setting stops it.
        with (
            patch("ray._private.node.Node.start_api_server"),
            patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
        ):
            ray.init(**{"object_store_memory": 100_000_000, **options, "address": "local", "include_dashboard": False})
    try:
        yield
    finally:
        ray.shutdown()
