"""`tf.data.Options`. They tune threads, rewrites and sharding, and a pipeline here always runs in order, as written."""

from enum import Enum, IntEnum
from typing import Any

from _rowsplit.api.missing import missing_member


class AutoShardPolicy(IntEnum):
    OFF = -1
    AUTO = 0
    FILE = 1
    DATA = 2
    HINT = 3


class AutotuneAlgorithm(Enum):
    DEFAULT = 0
    HILL_CLIMB = 1
    GRADIENT_DESCENT = 2
    MAX_PARALLELISM = 3
    STAGE_BASED = 4


class ExternalStatePolicy(Enum):
    WARN = 0
    IGNORE = 1
    FAIL = 2


class _Settings:
    def __init__(self, names: str, **groups: Any) -> None:
        vars(self).update(dict.fromkeys(names.split()), **groups)

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in vars(self):
            raise missing_member(self, name, vars(self))
        vars(self)[name] = value


class AutotuneOptions(_Settings):
    def __init__(self) -> None:
        super().__init__("autotune_algorithm cpu_budget enabled initial_parallelism ram_budget")


class DistributeOptions(_Settings):
    def __init__(self) -> None:
        super().__init__("num_devices", auto_shard_policy=AutoShardPolicy.AUTO)


class OptimizationOptions(_Settings):
    def __init__(self) -> None:
        super().__init__(
            """apply_default_optimizations filter_fusion filter_parallelization inject_prefetch map_and_batch_fusion
            map_and_filter_fusion map_fusion map_parallelization noop_elimination parallel_batch
            seq_interleave_prefetch shuffle_and_repeat_fusion"""
        )


class ThreadingOptions(_Settings):
    def __init__(self) -> None:
        super().__init__("max_intra_op_parallelism private_threadpool_size")


class Options(_Settings):
    def __init__(self) -> None:
        threading = ThreadingOptions()
        super().__init__(
            """dataset_name deterministic experimental_deterministic experimental_external_state_policy
            experimental_slack experimental_symbolic_checkpoint experimental_warm_start""",
            autotune=AutotuneOptions(),
            experimental_distribute=DistributeOptions(),
            experimental_optimization=OptimizationOptions(),
            experimental_threading=threading,
            threading=threading,
        )
