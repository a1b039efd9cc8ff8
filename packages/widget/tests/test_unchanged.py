"""Looking changes nothing: a program gives the same with `show` in it as without."""

import os
import random
import types

import numpy as np
import pytest
import tensorflow as tf
from helpers import as_lists, capture_in, show, shown_elements
from pipelines import Dataset

NUMBER = tf.TensorSpec([], tf.int64)


def with_generator():
    generator = tf.random.Generator.from_seed(1)
    return Dataset.range(4).map(lambda _: generator.normal([]))


def with_keras_layer():
    flip = tf.keras.layers.RandomFlip(seed=1)
    return Dataset.from_tensors(tf.reshape(tf.range(12.0), [2, 2, 3])).repeat(8).map(lambda it: flip(it, training=True))


def without_prefetch(dataset):
    """What an iterator draws from Python in the background, while `show` is looking, would be put back too."""
    options = tf.data.Options()
    options.experimental_optimization.inject_prefetch = False
    return dataset.with_options(options)


def with_python_randomness():
    generator = np.random.default_rng(1)
    draw = lambda _: np.float64(random.random() + np.random.rand() + generator.random() + float(tf.random.uniform([])))  # noqa: E731
    return without_prefetch(Dataset.range(3).map(lambda x: tf.py_function(draw, [x], tf.float64)))


class Loader:
    def __init__(self):
        self.order, self.indices, self.epoch = list(range(6)), np.arange(6), 0

    def __call__(self):
        self.epoch += 1
        random.shuffle(self.order)
        np.random.shuffle(self.indices)
        yield from (100 * self.epoch + 10 * a + b for a, b in zip(self.order, self.indices, strict=True))


def with_captured_shuffle():
    shuffled = Dataset.range(6).shuffle(6)
    return Dataset.range(2).flat_map(lambda _: shuffled)


STATEFUL = {
    "shuffle": lambda: Dataset.range(20).shuffle(20).batch(4),
    "seeded-map": lambda: Dataset.range(4).map(lambda _: tf.random.uniform([])),
    "cached-draws": lambda: Dataset.range(4).shuffle(4).map(lambda _: tf.random.uniform([])).cache().repeat(2),
    "rerandomized": lambda: Dataset.random(seed=1, rerandomize_each_iteration=True).take(3),
    "generator-object": with_generator,
    "keras-layer": with_keras_layer,
    "python-randomness": with_python_randomness,
    "loader": lambda: without_prefetch(Dataset.from_generator(Loader(), output_signature=NUMBER)),
    "captured-shuffle": with_captured_shuffle,
    "unknown-stage": lambda: Dataset.range(6).shuffle(6).batch(1).sparse_batch(2, [1]),
}


@pytest.mark.parametrize("name", STATEFUL)
def test_later_epochs_and_draws_are_as_they_would_have_been(name):
    def program(look):
        tf.keras.utils.set_random_seed(7)
        dataset = STATEFUL[name]()
        look(dataset)
        iterator = iter(dataset)
        first = as_lists(next(iterator))
        look(dataset)
        epochs = [[as_lists(it) for it in each] for each in (iterator, dataset)]
        return first, epochs, float(tf.random.uniform([])), random.random(), np.random.rand()

    assert program(lambda it: show(it, check=True)) == program(lambda _: None)


@pytest.mark.parametrize("name", ["generator-object", "keras-layer", "python-randomness", "loader"])
def test_what_can_be_put_back_is_read(name):
    capture = capture_in(show(STATEFUL[name]()))
    assert capture.notes == [] and shown_elements(capture, capture.stages[-1])


def test_a_one_shot_generator_is_read_only_if_asked():
    numbers = (n for n in range(100))
    dataset = Dataset.from_generator(lambda: numbers, output_signature=NUMBER).batch(2)
    assert "holds a `generator`, which can be read only once" in str(show(dataset))
    assert next(numbers) == 0
    capture = capture_in(show(dataset, force=True))
    assert shown_elements(capture, capture.stages[-1])[0].value.numpy().tolist() == [1, 2]


def test_the_stages_before_one_that_is_not_read_are_shown():
    numbers = iter(range(100))
    dataset = Dataset.range(3).map(lambda x: tf.numpy_function(lambda _: next(numbers), [x], tf.int64))
    capture = capture_in(show(dataset))
    assert [int(it.value) for it in shown_elements(capture, capture.stages[0])] == [0, 1, 2]
    assert capture.stages[1] not in capture.samples and next(numbers) == 0


def test_slots_classes_and_namespaces_are_put_back():
    class Counter:
        __slots__ = ("own",)
        shared = 0

    counter, state = Counter(), types.SimpleNamespace(epoch=0)

    def numbers():
        counter.own, Counter.shared, state.epoch, numbers.calls = 1, 1, 1, 1
        yield 7

    counter.own = numbers.calls = 0
    capture = capture_in(show(Dataset.from_generator(numbers, output_signature=NUMBER)))
    assert [int(it.value) for it in shown_elements(capture, capture.stages[0])] == [7]
    assert (counter.own, Counter.shared, state.epoch, numbers.calls) == (0, 0, 0, 0)


def test_no_file_is_written():
    show(Dataset.range(3).cache("outer").repeat(2), check=True)
    show(Dataset.range(3).snapshot("snapshot"), check=True)
    inner = Dataset.range(3).flat_map(lambda n: Dataset.range(n).cache("inner"))
    assert "writes a cache file" in str(show(inner, check=True))
    assert os.listdir() == []


def test_a_full_cache_file_is_shown_in_place_of_what_came_before():
    list(Dataset.range(3).cache("stale"))
    files = {name: os.stat(name).st_mtime_ns for name in os.listdir()}
    capture = capture_in(shown := show(Dataset.range(10, 13).cache("stale")))
    assert [int(it.value) for it in shown_elements(capture, capture.stages[-1])] == [0, 1, 2]
    assert "already holds" in str(shown)
    assert {name: os.stat(name).st_mtime_ns for name in os.listdir()} == files
