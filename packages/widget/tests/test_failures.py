"""A failure names its stage and its culprit, and a check names every bad element."""

import pytest
import tensorflow as tf
from helpers import capture_in, show
from pipelines import FAILING, Dataset, parse, records_with_bad_ones

BAD = [("a.tfrecord", 5), ("b.tfrecord", 0), ("b.tfrecord", 41)]


def places_in(shown):
    return sorted((it.file, it.record) for it in shown.bad_elements)


@pytest.mark.parametrize(
    ("name", "stage", "places"),
    [
        ("parse", "map", BAD),
        ("parse-batch", "map", BAD),
        ("batch", "batch", BAD),
        ("padded", "padded_batch", BAD),
        ("damaged", "TFRecordDataset", [("damaged.tfrecord", 1)]),
        ("image", "map", [("pets/2.png", None)]),
        ("csv", "CsvDataset", [("table.csv", 1), ("table.csv", 3)]),
    ],
)
def test_bad_elements_are_named_by_file_and_record(name, stage, places, keep):
    with pytest.raises(tf.errors.OpError) as raised:
        list(FAILING[name]())
    shown = show(FAILING[name](), check=True)
    keep(f"check-{name}", shown)
    capture = capture_in(shown)
    failure = capture.samples[capture.stages[-1]].failure
    assert (failure.stage.name, failure.name) == (stage, type(raised.value).__name__)
    assert failure.places[0][:2] == places[0]
    assert places_in(shown) == places
    assert (capture.check.extent, len(capture.check.causes)) == ("whole", 1)


def test_a_check_of_an_endless_pipeline_reads_one_pass():
    files = Dataset.from_tensor_slices(records_with_bad_ones()).repeat()
    dataset = files.interleave(tf.data.TFRecordDataset, 2).shuffle(50).map(parse).batch(8).prefetch(2)
    shown = show(dataset, check=True)
    check = capture_in(shown).check
    assert (places_in(shown), check.read, check.extent) == (BAD, 120, "one-pass")
    assert "record 41 of 'b.tfrecord'" in str(shown)


def test_a_short_repeat_beside_a_long_one_does_not_end_the_check():
    records = tf.data.TFRecordDataset(records_with_bad_ones()).map(parse).repeat()
    assert places_in(show(Dataset.zip((Dataset.range(2).repeat(), records)), check=True)) == BAD


def test_ignored_errors_are_counted():
    check = capture_in(
        show(tf.data.TFRecordDataset(records_with_bad_ones()).map(parse).ignore_errors(), check=True)
    ).check
    assert (check.bad, check.ignored, check.read) == (0, 3, 120)


def test_a_check_does_not_retry_a_missing_file():
    check = capture_in(show(tf.data.TextLineDataset("missing.txt"), check=True)).check
    assert (check.bad, check.extent, check.causes[0].first.name) == (1, "halted", "NotFoundError")


def test_a_generator_that_raises_is_a_failure_of_its_stage():
    def numbers():
        yield 1
        raise KeyError("price")

    shown = show(Dataset.from_generator(numbers, output_signature=tf.TensorSpec([], tf.int32)).batch(1))
    assert str(shown).endswith("`from_generator` failed. UnknownError: KeyError: 'price'")


def test_a_check_of_a_source_that_never_ends_is_stopped():
    assert capture_in(show(Dataset.random(seed=1), check=True, seconds=0.2)).check.extent == "stopped"


def test_a_reshape_that_tensorflow_optimises_away_fails_in_its_words():
    dataset = Dataset.range(2, 5).map(tf.range).map(lambda row: tf.reshape(row, [2]))
    with pytest.raises(tf.errors.InvalidArgumentError) as raised:
        list(dataset)
    capture = capture_in(show(dataset))
    assert capture.samples[capture.stages[-1]].failure.message in raised.value.message
