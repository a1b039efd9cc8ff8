"""Whole pipelines, as people write them. They are those that the notebook's own Python is held to."""

import json
from pathlib import Path

import pytest
import tensorflow as tf
from helpers import as_lists, capture_in, show, shown_elements
from tensorflow.python.data.ops import dataset_ops, shuffle_op

LINES = (Path(__file__).parents[3] / "conformance/programs.jsonl").read_text("utf-8").splitlines()
PROGRAMS = {it["id"]: it["py"] for it in map(json.loads, LINES)}


def datasets_read_by(source, monkeypatch):
    """Every shuffle keeps one order, so that what the program's own pass has yielded can be asked for again."""
    read, iterate = {}, dataset_ops.DatasetV2.__iter__
    shuffle = shuffle_op._ShuffleDataset.__init__
    monkeypatch.setattr(
        shuffle_op._ShuffleDataset,
        "__init__",
        lambda self, *args, **options: shuffle(self, *args[:3], False, **options),
    )
    with monkeypatch.context() as patch:
        patch.setattr(dataset_ops.DatasetV2, "__iter__", lambda self: iterate(read.setdefault(id(self), self)))
        if "random" in source.lower():
            # The calls of a parallel map race for random numbers, so TensorFlow has no one answer there.
            serial_map = dataset_ops.DatasetV2.map
            patch.setattr(dataset_ops.DatasetV2, "map", lambda self, map_func, *_, **__: serial_map(self, map_func))
        tf.keras.utils.set_random_seed(1)
        Path("program.py").write_text(source, "utf-8")
        scope = {"__name__": "__main__"}
        exec(compile(source, str(Path("program.py").resolve()), "exec"), scope)
    own = [it for it in scope.values() if isinstance(it, tf.data.Dataset)]
    return list({id(it): it for it in [*own, *list(read.values())[-1:]]}.values())


@pytest.mark.parametrize("name", PROGRAMS)
def test_each_stage_of_a_program_shows_what_tensorflow_yields(name, monkeypatch, keep):
    datasets = datasets_read_by(PROGRAMS[name], monkeypatch)
    assert datasets
    for number, dataset in enumerate(datasets):
        shown = show(dataset)
        capture = capture_in(shown)
        assert (capture.notes, shown._drawing.notes, capture.failure) == ([], [], None)
        for stage in [it for it in capture.stages if it.dataset is not None]:
            elements = shown_elements(capture, stage)
            expected = [as_lists(it) for it in stage.dataset.repeat().take(elements[-1].position + 1)]
            # By position, since pytest would take minutes to print how two lists of images differ.
            assert [it.position for it in elements if as_lists(it.value) != expected[it.position]] == [], stage.name
        keep(f"program-{name}-{number}", shown)
