"""What is shown at each stage is what TensorFlow yields there, and lineage names what it was made from."""

import pytest
import tensorflow as tf
from helpers import as_lists, capture_in, capture_of, show, shown_elements
from pipelines import PIPELINES, Dataset, rows
from rowsplit.pipeline.walk import stages_of


@pytest.mark.parametrize("name", PIPELINES)
def test_each_stage_shows_what_tensorflow_yields_there(name, keep):
    shown = show(PIPELINES[name]())
    keep(f"stages-{name}", shown)
    capture = capture_in(shown)
    assert capture.notes == [] and shown._drawing.notes == [] and capture.failure is None
    for stage in capture.stages:
        own = stages_of(PIPELINES[name](), True)[stage.at].dataset
        elements = shown_elements(capture, stage)
        assert elements
        if own is not None:
            # A stage under a `repeat` goes on into its later epochs.
            count = elements[-1].position + 1
            expected = [as_lists(it) for it in own.ignore_errors().repeat().take(count)]
            assert [as_lists(it.value) for it in elements] == [expected[it.position] for it in elements], stage.name


def test_lineage_leads_from_each_row_to_its_source_element():
    numbers = Dataset.range(50).filter(lambda x: x % 7 > 0).shuffle(20, seed=1).batch(4).map(lambda x: x * 1).unbatch()
    windows = numbers.shuffle(5, seed=2).repeat().window(3, shift=2).flat_map(lambda it: it.batch(3))
    capture = capture_of(windows)
    last = capture.stages[-1]
    elements = capture.samples[last].elements
    for element in shown_elements(capture, last):
        assert [elements.source_of(element, row) for row in range(3)] == element.value.numpy().tolist()


def test_rows_are_not_followed_through_a_function_that_may_move_them():
    capture = capture_of(Dataset.range(8).batch(4).map(lambda x: x[::-1]).unbatch())
    last = capture.stages[-1]
    assert {capture.samples[last].elements.source_of(it) for it in shown_elements(capture, last)} == {None}


def test_a_bucket_names_its_members_in_order():
    capture = capture_of(rows(12).bucket_by_sequence_length(tf.size, [2], [2, 3]))
    batches = shown_elements(capture, capture.stages[-1])
    assert [[link.position for link in it.links] for it in batches][:3] == [[0, 1], [4, 5], [2, 3, 6]]


@pytest.mark.parametrize("name", ["records", "parallel-reads", "automatic-reads", "interleave", "automatic-cycle"])
def test_each_record_has_its_file_and_place(name):
    capture = capture_of(PIPELINES[name]())
    last = capture.stages[-1]
    for element in shown_elements(capture, last):
        (place,) = capture.samples[last].elements.places_of(element)
        assert f"{place.file} {place.record}".encode() == element.value.numpy()


def test_a_skipped_header_counts_as_a_line():
    capture = capture_of(PIPELINES["lines"]())
    last = capture.stages[-1]
    fifth = shown_elements(capture, last)[4]
    assert capture.samples[last].elements.places_of(fifth) == [("1.csv", 1, "line")]


def test_what_a_filter_drops_is_marked():
    capture = capture_of(Dataset.range(9).filter(lambda x: x % 3 > 0).batch(4, drop_remainder=True))
    sample = capture.samples[capture.stages[0]]
    dropped = [
        [it.position for it in shown_elements(capture, reader.inputs[0]) if sample.is_dropped(it, reader, 12)]
        for reader in capture.stages[1:]
    ]
    assert dropped == [[0, 3, 6], [4, 5]]


def test_an_unknown_stage_keeps_its_spec_and_outputs():
    dataset = rows(4).sparse_batch(2, [4]).map(tf.sparse.to_dense)
    capture = capture_in(shown := show(dataset))
    assert "Lineage is not followed through `dense_to_sparse_batch`" in str(shown)
    assert [as_lists(it.value) for it in shown_elements(capture, capture.stages[-1])] == [*map(as_lists, dataset)]
    assert [it.links for it in shown_elements(capture, capture.stages[2])] == [[], []]
    assert len(shown_elements(capture, capture.stages[1])) == 4


def test_a_stage_whose_attributes_have_changed_is_unknown():
    dataset = Dataset.range(4).batch(2)
    del dataset._batch_size
    capture = capture_in(shown := show(dataset))
    assert "Lineage is not followed through `batch`" in str(shown)
    assert [it.value.numpy().tolist() for it in shown_elements(capture, capture.stages[-1])] == [[0, 1], [2, 3]]


def test_an_unknown_version_keeps_specs_and_outputs(monkeypatch):
    monkeypatch.setattr(tf, "__version__", "3.0.0")
    capture = capture_in(shown := show(Dataset.range(4).batch(2)))
    assert "Lineage is not followed here: this is TensorFlow 3.0.0" in str(shown)
    batches = shown_elements(capture, capture.stages[-1])
    assert [(it.value.numpy().tolist(), it.links) for it in batches] == [([0, 1], []), ([2, 3], [])]


def test_time_is_bounded_and_the_bound_is_labelled():
    capture = capture_in(shown := show(Dataset.range(10**12).filter(lambda x: x < 0), seconds=0.2))
    assert "Reading stopped at the limit of 0.2 s" in str(shown)
    assert not capture.samples[capture.stages[-1]].has_ended


def test_a_shuffle_that_could_not_be_filled_says_so():
    shown = show(Dataset.range(10**12).shuffle(10**7).batch(2), seconds=0.2)
    assert "what they would give if the data ended there" in str(shown)
