"""The older spellings in `tf.data.experimental` of what are now methods of `Dataset`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from _rowsplit.api.ops import operation
from _rowsplit.bridge.calls import call
from _rowsplit.failures.errors import refusal

type Transformation = Callable[[Any], Any]


def _for_apply(method: str) -> Callable[..., Transformation]:
    return lambda *args, **kwargs: lambda dataset: getattr(dataset, method)(*args, **kwargs)


bucket_by_sequence_length = _for_apply("bucket_by_sequence_length")
dense_to_ragged_batch = _for_apply("ragged_batch")
dense_to_sparse_batch = _for_apply("sparse_batch")
enumerate_dataset = _for_apply("enumerate")
group_by_window = _for_apply("group_by_window")
ignore_errors = _for_apply("ignore_errors")
rejection_resample = _for_apply("rejection_resample")
scan = _for_apply("scan")
take_while = _for_apply("take_while")
unbatch = _for_apply("unbatch")
unique = _for_apply("unique")
Counter = operation("data.Dataset.counter")
RandomDataset = operation("data.Dataset.random")
sample_from_datasets = operation("data.Dataset.sampleFromDatasets")


class Reducer(NamedTuple):
    init_func: Callable[..., Any]
    reduce_func: Callable[..., Any]
    finalize_func: Callable[..., Any]


def _stage(name: str, *args: Any) -> Transformation:
    return lambda dataset: call("op", f"data.experimental.{name}", dataset, *args)


def assert_cardinality(expected_cardinality: Any) -> Transformation:
    return _stage("assertCardinality", expected_cardinality)


def pad_to_cardinality(cardinality: Any, mask_key: str = "valid") -> Transformation:
    return _stage("padToCardinality", cardinality, {"maskKey": mask_key})


def group_by_reducer(key_func: Any, reducer: Reducer) -> Transformation:
    functions = {"initFunc": reducer.init_func, "reduceFunc": reducer.reduce_func}
    return _stage("groupByReducer", key_func, {**functions, "finalizeFunc": reducer.finalize_func})


def choose_from_datasets(datasets: Any, choice_dataset: Any, stop_on_empty_dataset: bool = False) -> Any:
    return operation("data.Dataset.chooseFromDatasets")(datasets, choice_dataset, stop_on_empty_dataset)


def map_and_batch(
    map_func: Any,
    batch_size: Any,
    num_parallel_batches: Any = None,
    drop_remainder: Any = False,
    num_parallel_calls: Any = None,
) -> Transformation:
    if num_parallel_batches is not None and num_parallel_calls is not None:
        problem = "`map_and_batch` got both `num_parallel_batches` and `num_parallel_calls`."
        raise refusal("ValueError", "conflicting-options", problem, "Give one of them.")
    return lambda dataset: dataset.map(map_func, num_parallel_calls).batch(batch_size, drop_remainder)


def parallel_interleave(
    map_func: Any,
    cycle_length: Any,
    block_length: Any = 1,
    sloppy: bool | None = False,
    buffer_output_elements: Any = None,
    prefetch_input_elements: Any = None,
) -> Transformation:
    return lambda dataset: dataset.interleave(map_func, cycle_length, block_length, deterministic=not sloppy)


def shuffle_and_repeat(buffer_size: Any, count: Any = None, seed: Any = None) -> Transformation:
    return lambda dataset: dataset.shuffle(buffer_size, seed).repeat(count)


def prefetch_to_device(device: str, buffer_size: Any = None) -> Transformation:
    return lambda dataset: dataset.prefetch(-1 if buffer_size is None else buffer_size)


def copy_to_device(target_device: str, source_device: str = "/cpu:0") -> Transformation:
    return lambda dataset: dataset


def get_next_as_optional(iterator: Any) -> Any:
    return iterator.get_next_as_optional()


def cardinality(dataset: Any) -> Any:
    return dataset.cardinality()


def get_single_element(dataset: Any) -> Any:
    return dataset.get_single_element()


def get_structure(dataset_or_iterator: Any) -> Any:
    return dataset_or_iterator.element_spec


def parse_example_dataset(features: Any, num_parallel_calls: int = 1, deterministic: bool | None = None) -> Any:
    def parse(records: Any) -> Any:
        return __import__("tensorflow").io.parse_example(records, features)

    return lambda dataset: dataset.map(parse, num_parallel_calls, deterministic)
