"""Rebuilding the stages that take more than one call. Each calls the function that TensorFlow has already traced."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import tensorflow as tf
from rowsplit.pipeline.flat import (
    ENDLESS,
    ID_SIZE,
    ID_SPEC,
    PART,
    UNKNOWN,
    dataset_of,
    flat_specs,
    flattened,
    plain,
    raw,
    variable,
    with_id,
    without_id,
)
from rowsplit.pipeline.graphs import reader_of

# More than any machine has cores.
_MOST_CYCLES = 4096
# A batch of this size holds any window, and reserves no memory.
_WHOLE = 2**40


def mapped(source: Any, function: Any) -> Any:
    return source.map(plain(lambda *element: (*function(*element[:-1]), element[-1])))


def predicate(function: Any) -> Any:
    return plain(lambda *element: function(*element[:-1])[0])


def shuffled(source: Any, node: Any) -> Any:
    """With the user's seeds and a seed generator of its own, so that it gives the order of their first epoch."""
    return raw(
        "ShuffleDatasetV3",
        source.element_spec,
        input_dataset=source._variant_tensor,
        buffer_size=node._buffer_size,
        seed=node._seed,
        seed2=node._seed2,
        seed_generator=tf.raw_ops.DummySeedGenerator(),
        reshuffle_each_iteration=node._reshuffle_each_iteration is not False,
    )


def padded(source: Any, shapes: Sequence[Any], values: Sequence[Any], size: Any, drop_remainder: Any) -> Any:
    return source.padded_batch(size, (*shapes, [ID_SIZE]), (*values, tf.constant(0, tf.int64)), drop_remainder)


def with_row_ids(source: Any, to_dense: Any) -> Any:
    """Gives each row of a batch an id of its own, so that the ids are split as the rows are."""

    def add_ids(*element: Any) -> Any:
        components = to_dense(*element[:-1]) if to_dense else element[:-1]
        # A scalar has no rows, and is left for the stage itself to refuse.
        rows = tf.range(tf.concat([tf.shape(components[0], tf.int64), [0]], 0)[0])
        is_part = tf.one_hot(PART, ID_SIZE, dtype=tf.int64)
        return (*components, element[-1] * (1 - is_part) + rows[:, None] * is_part)

    return source.map(plain(add_ids))


def zipped(*sources: Any) -> Any:
    def join(*elements: Any) -> Any:
        return (*(part for element in elements for part in element[:-1]), tf.stack([it[-1] for it in elements]))

    return tf.data.Dataset.zip(sources).map(plain(join))


def scanned(source: Any, state: Sequence[Any], function: Any) -> Any:
    def step(old: Any, element: Any) -> Any:
        results = function(*old, *element[:-1])
        return tuple(results[: len(state)]), (*results[len(state) :], element[-1])

    return source.scan(tuple(state), plain(step))


def unique(source: Any) -> Any:
    """An id would make every element unique. The stage gives an element as soon as it has read it, so the id waits."""
    latest = variable([UNKNOWN] * ID_SIZE)

    def put_aside(value: Any, own: Any) -> Any:
        latest.assign(own)
        return value

    return with_id(flattened(source.map(plain(put_aside)).unique()), latest.read_value)


def _ids_in(window: Any) -> Any:
    return window.batch(_WHOLE).get_single_element()


def windowed(source: Any, node: Any) -> Any:
    windows = source.window(node._size, node._shift, node._stride, node._drop_remainder)
    return windows.map(plain(lambda *each: (*(it._variant_tensor for it in each[:-1]), _ids_in(each[-1]))))


def grouped(source: Any, node: Any, is_batched: bool) -> Any:
    """If the function only batches each group, a batch has the ids of its rows. Otherwise it has the whole group's."""

    def reduce(key: Any, window: Any) -> Any:
        ids = _ids_in(window.map(plain(lambda *element: element[-1])))
        (variant,) = node._reduce_func.function(key, without_id(window)._variant_tensor)
        results = dataset_of(variant, flat_specs(node.element_spec))

        def take_ids(start: Any, batch: Any) -> Any:
            end = start + tf.shape(batch[0])[0]
            return end, (*batch, ids[start:end])

        return results.scan(0, plain(take_ids)) if is_batched else with_id(results, lambda: ids)

    size = plain(lambda key: node._window_size_func.function(key)[0])
    return source.group_by_window(predicate(node._key_func.function), plain(reduce), window_size_func=size)


@cache
def _automatic_cycle(parallel_calls: int | None) -> int:
    """How many datasets an `interleave` reads at once on this machine, if it is left to choose."""
    twice = plain(lambda number: tf.data.Dataset.from_tensors(number).repeat(2))
    numbers = tf.data.Dataset.range(_MOST_CYCLES).interleave(twice, None, 1, parallel_calls)
    return next(at for at, number in enumerate(numbers.as_numpy_iterator()) if number != at)


def inner_elements(run: Any, source: Any, node: Any) -> Any:
    """`flat_map` and every `interleave`, on one thread. Where the function reads one file, records get their place."""
    function, specs = node._map_func.function, flat_specs(node.element_spec)
    reader = reader_of(function)

    def inner(*element: Any) -> Any:
        elements = dataset_of(function(*element[:-1])[0], specs)
        if reader is None:
            ids = tf.data.Dataset.from_tensors(element[-1]).repeat()
        else:
            ids = run.record_ids(element[-1], element[reader.argument], reader.unit, reader.skipped)
        return beside(ids, elements)

    if not hasattr(node, "_cycle_length"):
        return source.flat_map(plain(inner))
    cycle, calls = int(node._cycle_length), getattr(node, "_num_parallel_calls", None)
    cycle = _automatic_cycle(None if calls is None else int(calls)) if cycle == tf.data.AUTOTUNE else cycle
    return source.interleave(plain(inner), cycle, node._block_length)


def beside(ids: Any, elements: Any) -> Any:
    """The id is read first, so that it is known which record was being read when reading fails."""
    pairs = tf.data.Dataset.zip((ids, elements))
    return dataset_of(
        pairs.map(plain(lambda own, rest: (*rest, own)))._variant_tensor, (*elements.element_spec, ID_SPEC)
    )


def csv_records(run: Any, node: Any) -> Any:
    """One file at a time, so that each record has its place."""
    specs = flat_specs(node.element_spec)
    names = "compression_type buffer_size header field_delim use_quote_delim na_value select_cols exclude_cols"
    options = {name: getattr(node, f"_{name}") for name in names.split()}

    def read(file: Any, own: Any) -> Any:
        records = tf.raw_ops.CSVDatasetV2(
            filenames=file, record_defaults=node._record_defaults, output_shapes=[[]] * len(specs), **options
        )
        return beside(run.record_ids(own, file, "record", 0), dataset_of(records, specs))

    files = tf.data.Dataset.from_tensor_slices((tf.reshape(node._filenames, [-1]),))
    return with_id(files).flat_map(plain(read))


def enumerated(source: Any, numbers: Any) -> Any:
    pairs = tf.data.Dataset.zip((numbers, source))
    return dataset_of(pairs._variant_tensor, (numbers.element_spec, *source.element_spec))


def is_enumeration(numbers: Any) -> bool:
    return type(numbers).__name__ == "_VariantDataset" and int(numbers.cardinality()) > ENDLESS // 2
