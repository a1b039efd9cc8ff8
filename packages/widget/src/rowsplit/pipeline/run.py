"""One pass over a rebuilt pipeline, with a tap after each stage that counts and keeps its elements inside the graph."""

import math
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

import tensorflow as tf
from rowsplit.pipeline import flat
from rowsplit.pipeline.flat import FILE, ID_SIZE, PART, RECORD, SOURCE, UNKNOWN, count_up, plain, raw, variable
from rowsplit.pipeline.stage import Stage

# Once time is up, the stages that read data end, and the others give what they hold. A little later all end.
_READING, _DRAINING, _STOPPED = range(3)
_GRACE_SECONDS = 3
# What keeping one element costs beyond its values.
_OVERHEAD_BYTES = 512
_ASKED, _ENDED = range(2)
_NUMBER = tf.TensorSpec([], tf.int64)


class Unbuildable(Exception):
    """A stage whose rebuilt form is not what its attributes promised."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage


class Place(NamedTuple):
    file: str
    # Counted from 0. None for a whole file.
    record: int | None
    unit: str


@dataclass(frozen=True)
class Tally:
    made: int
    errors: int
    # How many passes over it have reached their end.
    passes: int


def _bytes_of(components: tuple[Any, ...]) -> Any:
    total: Any = _OVERHEAD_BYTES
    for it in components:
        if it.dtype == tf.string:
            total += tf.cast(tf.reduce_sum(tf.strings.length(it)), tf.int64)
        else:
            # A variant does not tell its size.
            width = 4096 if it.dtype == tf.variant else it.dtype.size
            total += width * (it.shape.num_elements() if it.shape.is_fully_defined() else tf.size(it, tf.int64))
    return total


class Run:
    """Each stage keeps its `first` elements, and as many of its latest as fit in `kept_bytes`."""

    def __init__(self, last: Stage, first: int, kept_bytes: int, is_check: bool = False) -> None:
        self.last, self.stages = last, last.upstream()
        self._first, self._kept_bytes, self._is_check = first, kept_bytes, is_check
        self._building = last
        self._level, self._order = variable(), variable()
        # How many elements all the stages had made when time ran out.
        self.cut_at: float = math.inf
        self._counts = variable([0] * 2 * (last.at + 1))
        self._made = {stage: variable() for stage in self.stages}
        self._tables = {stage: flat.table(tf.variant) for stage in self.stages}
        self._specs: dict[Stage, Any] = {}
        self._files, self._reading = flat.table(tf.string), {}
        self._ask = tf.function(self._note_asked, autograph=False).get_concrete_function(*[_NUMBER] * 3)
        self._end = tf.function(self._note_ended, autograph=False).get_concrete_function(_NUMBER)

        options = tf.data.Options()
        options.autotune.enabled = False
        options.experimental_optimization.apply_default_optimizations = False
        options.experimental_optimization.inject_prefetch = False
        self._dataset = self._built(last, 1).with_options(options)

    def _note_asked(self, zero: Any, at: Any, level: Any) -> Any:
        self._counts.scatter_add(tf.IndexedSlices(tf.constant(1, tf.int64), 2 * at + _ASKED))
        return self._level < level

    def _note_ended(self, at: Any) -> Any:
        self._counts.scatter_add(tf.IndexedSlices(tf.constant(1, tf.int64), 2 * at + _ENDED))
        return tf.data.Dataset.range(0)._variant_tensor

    def _built(self, stage: Stage, least: int) -> Any:
        # A check must not hold a whole shuffle buffer twice, and needs the members of a batch that fails.
        holds = 1 if self._is_check and stage.kind != "stack" else stage.holds
        inputs = [self._built(each, max(holds, 1)) for each in stage.feeders]
        self._building = stage
        try:
            rebuilt, specs = stage.build(self, *inputs), flat.flat_specs(stage.spec)
            *own, mark = flat.flat_specs(rebuilt.element_spec)
            if not all(it.is_compatible_with(spec) for it, spec in zip(own, specs, strict=True)):
                raise TypeError("Its spec differs.")
            self._specs[stage] = (*specs, mark, tf.TensorSpec([ID_SIZE + 3], tf.int64))
            return self._tapped(stage, flat.dataset_of(rebuilt._variant_tensor, (*specs, mark)), least)
        except Exception as error:
            raise Unbuildable(stage) from error

    def _tapped(self, stage: Stage, rebuilt: Any, least: int) -> Any:
        """A request that gave neither an element nor the end gave an error, which tells the stage that fails."""
        table, oldest = self._tables[stage], variable(self._first)

        def tap(index: Any, element: Any) -> Any:
            *components, mark = element
            position = count_up(self._made[stage])
            read = self._made[stage.feeders[0]].read_value() if stage.feeders else position * 0
            own = tf.concat([tf.stack([stage.at, position, UNKNOWN]), _origin(stage, mark, index)], 0)
            facts = tf.concat([own, tf.stack([index, count_up(self._order), read])], 0)
            kept = tf.raw_ops.OptionalFromValue(components=[*components, mark, facts])
            tf.raw_ops.LookupTableInsertV2(table_handle=table, keys=position, values=kept)
            before = oldest.read_value()
            after = tf.maximum(before, position - least - self._kept_bytes // _bytes_of(tuple(components)))
            tf.raw_ops.LookupTableRemoveV2(table_handle=table, keys=tf.range(before, after))
            oldest.assign(after)
            return index + 1, (*components, own)

        level = _DRAINING if stage.kind == "source" or stage.has_inner else _STOPPED
        asks = raw("TakeWhileDataset", [_NUMBER], **_calling(flat.zeros(), "predicate", self._ask, stage.at, level))
        if stage.name == "map":
            # TensorFlow may optimise a `reshape` away, and give what its spec rules out. `scan` refuses that.
            rebuilt = rebuilt.scan(0, plain(lambda state, element: (state, element)))
        tapped = flat.gated(asks, rebuilt).scan(tf.constant(0, tf.int64), plain(tap))
        once = tf.data.Dataset.range(stage.at, stage.at + 1)
        return tapped.concatenate(raw("FlatMapDataset", tapped.element_spec, **_calling(once, "f", self._end)))

    def endlessly(self, source: Any) -> Any:
        """`repeat()`. A check of an endless pipeline ends once each such stage has read all of its input."""
        if not (self._is_check and self.last.is_endless):
            return source.repeat()
        repeats = [it for it in self.stages if it.name == "repeat" and it.args["count"] is None]
        ends = [2 * it.inputs[0].at + _ENDED for it in repeats if not it.inputs[0].is_endless]
        is_open = plain(lambda _: tf.reduce_any(tf.gather(self._counts, tf.constant(ends, tf.int64)) == 0))
        return flat.gated(flat.zeros().take_while(is_open), source).repeat()

    def cached(self, source: Any) -> Any:
        """A cache of its own, in memory, and only where a later epoch would read it."""
        is_repeated = any(it.name == "repeat" and self._building in it.upstream() for it in self.stages)
        return source.cache() if is_repeated and not self._is_check else source

    def record_ids(self, own: Any, file: Any, unit: str, skipped: int) -> Any:
        """Inside a trace: the dataset of the ids of one file's records."""
        stage = self._building
        stage.record_unit = unit
        if stage not in self._reading:
            with tf.init_scope():
                self._reading[stage] = variable([UNKNOWN] * ID_SIZE)
        entry = tf.strings.join([unit, file], " ")
        key = tf.strings.to_hash_bucket_fast(entry, flat.ENDLESS)
        tf.raw_ops.LookupTableInsertV2(table_handle=self._files, keys=key, values=entry)
        start = tf.concat([own[:FILE], [key]], 0)
        note = plain(lambda record: self._reading[stage].assign(tf.concat([start, [record]], 0)))
        return tf.data.Dataset.range(skipped, flat.ENDLESS).map(note)

    @contextmanager
    def elements(self, seconds: float) -> Iterator[Iterator[Any]]:
        """The last stage's elements. `tf.timestamp` would be refused where ops must be deterministic."""
        limits = [(seconds, _DRAINING), (seconds + _GRACE_SECONDS, _STOPPED)] if seconds < math.inf else []
        timers = [threading.Timer(delay, self._cut, [level]) for delay, level in limits]
        iterator = iter(self._dataset)
        for timer in timers:
            timer.start()
        try:
            yield iterator
        finally:
            for timer in timers:
                timer.cancel()
                timer.join()

    def _cut(self, level: int) -> None:
        self.cut_at = min(self.cut_at, int(self._order.numpy()))
        self._level.assign(level)

    def tallies(self) -> dict[Stage, Tally]:
        counts = self._counts.numpy().reshape(-1, 2).tolist()
        made = {stage: int(count.numpy()) for stage, count in self._made.items()}
        return {
            it: Tally(made[it], counts[it.at][_ASKED] - counts[it.at][_ENDED] - made[it], counts[it.at][_ENDED])
            for it in self.stages
        }

    def kept(self, stage: Stage, position: int) -> list[Any] | None:
        """An element's components, the ids that it was made from, and its own id with its index, order and reads."""
        nothing, key = tf.raw_ops.OptionalNone(), tf.constant(position, tf.int64)
        found = tf.raw_ops.LookupTableFindV2(table_handle=self._tables[stage], keys=key, default_value=nothing)
        if not tf.raw_ops.OptionalHasValue(optional=found):
            return None
        types = [spec.dtype for spec in self._specs[stage]]
        return tf.raw_ops.OptionalGetValue(optional=found, output_types=types, output_shapes=[None] * len(types))

    def release(self) -> None:
        """Lets go of the kept elements. A notebook holds on to what `show` returns."""
        for stage, table in self._tables.items():
            tf.raw_ops.LookupTableRemoveV2(table_handle=table, keys=tf.range(self._made[stage], dtype=tf.int64))

    def reading(self, stage: Stage) -> list[int] | None:
        """The id of the record that a stage last set out to read."""
        return self._reading[stage].numpy().tolist() if stage in self._reading else None

    def place_in(self, own: list[int]) -> Place | None:
        if own[FILE] == UNKNOWN:
            return None
        key = tf.constant(own[FILE], tf.int64)
        entry = tf.raw_ops.LookupTableFindV2(table_handle=self._files, keys=key, default_value=tf.constant(""))
        unit, file = os.fsdecode(entry.numpy()).split(" ", 1)
        return Place(file, own[RECORD], unit)


def _calling(source: Any, parameter: str, function: Any, *numbers: int) -> dict[str, Any]:
    """The arguments of a raw op that calls `function` with each element and with `numbers`."""
    others = [*(tf.constant(it, tf.int64) for it in numbers), *function.captured_inputs]
    return {"input_dataset": source._variant_tensor, "other_arguments": others, parameter: function}


def _origin(stage: Stage, mark: Any, index: Any) -> Any:
    """The source element, file and record that an element carries along, so that they outlive what it was made from."""
    if stage.kind == "source":
        return tf.concat([[index], mark[FILE:]], 0)
    if stage.kind == "row":
        return tf.constant([UNKNOWN] * 3, tf.int64)
    if mark.shape.rank == 1:
        return mark[SOURCE:]
    return tf.stack([tf.where(mark[0, PART] == UNKNOWN, mark[0, SOURCE], UNKNOWN), UNKNOWN, UNKNOWN])
