"""The stages that change, choose, order and join elements."""

import os
from typing import Any

import tensorflow as tf
from rowsplit.pipeline import builders, graphs
from rowsplit.pipeline.recognise.common import Recogniser, Visit, after, as_it_stands, calling, class_of
from rowsplit.pipeline.stage import Stage
from tensorflow.python.data.util import nest, structure


def _number(tensor: Any) -> int | str:
    return "AUTOTUNE" if int(tensor) == tf.data.AUTOTUNE else int(tensor)


def _forward(name: str, *attributes: str, drops: bool = False) -> Recogniser:
    """A stage whose method takes only counts, and works on any element."""

    def recognise(node: Any, visit: Visit) -> Stage:
        args = {it: int(getattr(node, f"_{it}")) for it in attributes}
        return after(node, visit, name, "forward", lambda it: getattr(it, name)(**args), args=args, drops=drops)

    return recognise


def _left_out(name: str) -> Recogniser:
    """A stage that changes no element."""

    def recognise(node: Any, visit: Visit) -> Stage:
        args = {"buffer_size": _number(node._buffer_size)} if name == "prefetch" else {}
        return after(node, visit, name, "forward", lambda source: source, args=args)

    return recognise


def map_stage(node: Any, visit: Visit) -> Stage:
    function = node._map_func.function
    details = {**calling(node._map_func), "keeps_rows": graphs.keeps_rows(function)}
    return after(node, visit, "map", "each", lambda source: builders.mapped(source, function), **details)


def _selecting(name: str) -> Recogniser:
    def recognise(node: Any, visit: Visit) -> Stage:
        test, details = builders.predicate(node._predicate.function), calling(node._predicate)
        return after(node, visit, name, "forward", lambda it: getattr(it, name)(test), drops=True, **details)

    return recognise


def _shuffle(node: Any, visit: Visit) -> Stage:
    size, reshuffles = int(node._buffer_size), node._reshuffle_each_iteration is not False
    args = {"buffer_size": size, "reshuffle_each_iteration": None if reshuffles else False}
    facts = {"seed": int(node._seed2) if int(node._seed) or int(node._seed2) else None}
    return after(
        node, visit, "shuffle", "forward", lambda it: builders.shuffled(it, node), args=args, holds=size, facts=facts
    )


def _repeat(node: Any, visit: Visit) -> Stage:
    count = int(node._count)

    def build(run: Any, source: Any) -> Any:
        return source.repeat(count) if count >= 0 else run.endlessly(source)

    args = {"count": count if count >= 0 else None}
    return Stage("repeat", "forward", build, [visit(node._input_dataset)], args, keeps_rows=True)


def _cache(node: Any, visit: Visit) -> Stage:
    file, inputs = os.fsdecode(node._filename.numpy()), [visit(node._input_dataset)]
    args = {"filename": repr(file) if file else None}
    if file and tf.io.gfile.exists(f"{file}.index"):
        note = f"`cache` gives what its file {file!r} already holds, and does not read the stages before it."
        return as_it_stands("cache", node, inputs=inputs, args=args, followed=False, runs=[], note=note)
    return Stage("cache", "forward", lambda run, it: run.cached(it), inputs, args, keeps_rows=True)


def _scan(node: Any, visit: Visit) -> Stage:
    state, function = structure.to_tensor_list(node._state_structure, node._initial_state), node._scan_func.function
    return after(node, visit, "scan", "each", lambda it: builders.scanned(it, state, function), runs=[node._scan_func])


def _zip(node: Any, visit: Visit) -> Stage:
    parts = nest.flatten(node._datasets)
    if len(parts) == 2 and builders.is_enumeration(parts[0]):
        return Stage("enumerate", "each", lambda _, it: builders.enumerated(it, parts[0]), [visit(parts[1])])
    return Stage("zip", "join", lambda _, *sources: builders.zipped(*sources), [visit(part) for part in parts])


def _concatenate(node: Any, visit: Visit) -> Stage:
    inputs = [visit(node._input_dataset), visit(node._dataset_to_concatenate)]
    return Stage("concatenate", "forward", lambda _, first, second: first.concatenate(second), inputs, keeps_rows=True)


def _choose(node: Any, visit: Visit) -> Stage:
    choices = node._selector_input

    def build(_: Any, *sources: Any) -> Any:
        return tf.data.Dataset.choose_from_datasets(list(sources), choices, node._stop_on_empty_dataset)

    name = "sample_from_datasets" if class_of(choices) == "_MapDataset" else "choose_from_datasets"
    return Stage(name, "forward", build, [visit(it) for it in node._data_inputs], keeps_rows=True, runs=[choices])


def _assert_cardinality(node: Any, visit: Visit) -> Stage:
    count = int(node._expected_cardinality)
    check = tf.data.experimental.assert_cardinality(count)
    return after(node, visit, "assert_cardinality", "forward", check, args={"expected_cardinality": count})


TRANSFORMS: dict[str, Recogniser] = {
    "_MapDataset": map_stage,
    "_ParallelMapDataset": map_stage,
    "_FilterDataset": _selecting("filter"),
    "_TakeWhileDataset": _selecting("take_while"),
    "_TakeDataset": _forward("take", "count"),
    "_SkipDataset": _forward("skip", "count", drops=True),
    "_ShardDataset": _forward("shard", "num_shards", "index", drops=True),
    "_IgnoreErrorsDataset": _forward("ignore_errors"),
    "_UniqueDataset": lambda node, visit: after(node, visit, "unique", "forward", builders.unique, drops=True),
    "_PrefetchDataset": _left_out("prefetch"),
    "_OptionsDataset": _left_out("with_options"),
    "_AssertCardinalityDataset": _assert_cardinality,
    "_ShuffleDataset": _shuffle,
    "_RepeatDataset": _repeat,
    "CacheDataset": _cache,
    "_ScanDataset": _scan,
    "_ZipDataset": _zip,
    "_ConcatenateDataset": _concatenate,
    "_DirectedInterleaveDataset": _choose,
}
