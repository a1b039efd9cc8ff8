"""What is saved and linked. The browser tests open what these keep."""

import ast
import base64
import collections
import gzip
import inspect
import os
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
import rowsplit
import tensorflow as tf
from helpers import capture_in, show
from pipelines import FAILING, PIPELINES, Dataset, Masked, example

ROWS = [[1, 2], [], [3]]
VALUES = {
    "tensor": lambda: tf.constant([[1.5, float("nan")], [-0.0, 4]]),
    "ragged": lambda: tf.ragged.constant([[["a", "é"], []], [["c"]]]),
    "sparse": lambda: tf.sparse.from_dense([[0, 7], [8, 0]]),
    "variant": lambda: tf.ragged.constant(ROWS)._to_variant(batched_input=True),
    "spec": lambda: tf.RaggedTensorSpec([3, None], tf.int32),
    "extension": lambda: Masked([[1, 2], [3, 4]], [True, False]),
    "record": lambda: example(ids=[4, 5]),
    "array": lambda: np.arange(6, dtype=">i2").reshape(2, 3).T,
    "nest": lambda: {
        "half": tf.constant([0.5], tf.bfloat16),
        "big": tf.constant(2**62 + 1, tf.int64),
        "pair": collections.namedtuple("Pair", "x length")(1j, 2.0),
        "keys": {2: b"\0", 1: np.array(["x"])},
        "other": [object, [], np.array([None])],
        "data": Dataset.range(3),
    },
}


@pytest.mark.parametrize("name", VALUES)
def test_values_are_sent_whole(name, keep):
    shown = show(VALUES[name]())
    assert shown._drawing.notes == []
    keep(f"value-{name}", shown, link=name not in ("variant", "nest"))


def photos():
    y, x = np.mgrid[:300, :400]
    noise = np.random.default_rng(0).integers(0, 24, (300, 400, 3))
    for n in range(40):
        pixels = np.stack([x // 2, y // 2 + n, ((x - 200) ** 2 + (y - 150) ** 2 < 200 * n) * 200], -1) + noise
        tf.io.write_file(f"photos/{n:02}.jpg", tf.io.encode_jpeg(pixels.astype("uint8"), quality=60))
    decoded = Dataset.list_files("photos/*", seed=1).map(tf.io.read_file).map(lambda it: tf.io.decode_jpeg(it, 3))
    return decoded.map(lambda it: tf.image.resize(it, [224, 224]) / 255).batch(32)


def test_a_pipeline_of_photos_fits_in_a_small_output(keep):
    shown = show(photos())
    assert len(shown._drawing.data) <= 750_000
    keep("photos", shown, link=True)


def test_values_too_large_to_send_are_left_out(keep):
    noise = Dataset.range(9).map(lambda n: tf.random.stateless_normal([50_000], [n, 0])).batch(4)
    shown = show(noise, max_bytes=20_000)
    assert len(shown._drawing.data) <= 20_000
    keep("left-out", shown)


def test_a_large_tensor_is_cut_and_says_so():
    shown = show(np.random.default_rng(0).random((5000, 1000)))
    assert "Of a tensor of shape [5000, 1000], only `[:93]` is drawn" in str(shown)
    assert len(shown._drawing.data) <= 750_000
    assert "This is `[:25]` of a tensor of shape [5000, 1000]" in text_of(shown.link(""))


def text_of(link):
    payload = base64.urlsafe_b64decode(link.partition("#v1=")[2] + "==")
    return zlib.decompress(payload[4:], -15).decode()


@pytest.mark.parametrize("name", FAILING)
def test_a_link_carries_the_call_where_it_can(name, keep):
    shown = show(FAILING[name]())
    keep(f"failure-{name}", shown, link=True)
    link = shown.link("https://example.org/rowsplit/#old")
    assert link.startswith("https://example.org/rowsplit/#v1=")
    assert ("fails in the same way" in text_of(link)) == (name not in ("damaged", "csv", "table"))


def test_a_link_does_not_carry_a_function_whose_constants_have_changed():
    most = 2
    dataset = Dataset.range(4).map(lambda n: tf.ensure_shape(tf.range(n // most + 1), [1]))
    most = 100
    assert "cannot carry that call" in text_of(show(dataset).link(""))


def test_a_link_holds_the_sample(keep):
    keep("sample", shown := show(PIPELINES["ragged"]()), link=True)
    assert "tf.RaggedTensor.from_row_splits" in text_of(shown.link(""))


def test_a_terminal_gets_the_stages_and_specs(capsys):
    rowsplit.show(PIPELINES["ragged"]())
    assert capsys.readouterr().out.splitlines()[:4] == [
        "Dataset",
        "  0  range(9)         int64 []",
        "  1  map              int64 [None]",
        "  2  ragged_batch(4)  ragged int64 [None, None]",
    ]


def test_tensorflow_logs_no_warning(caplog):
    datasets = [Dataset.range(3).map(lambda x: tf.cast(x, tf.int32)) for _ in range(6)]
    caplog.clear()
    show(datasets, check=True)
    assert caplog.messages == []


def test_one_large_string_is_not_sent():
    shown = show(tf.constant(np.random.default_rng(0).bytes(100_000)), max_bytes=10_000)
    assert len(shown._drawing.data) <= 10_000 and "only the start of its text is drawn" in str(shown)


def test_the_users_text_stays_text():
    hostile = "</pre></script><img src=x onerror=alert(1)>"
    assert "<img" not in show({hostile: hostile})._repr_html_()


def test_a_limit_must_be_positive():
    with pytest.raises(ValueError, match="`seconds` must be a number above 0, but it is -1"):
        rowsplit.show(1, seconds=-1)


def test_tensorflow_is_not_imported_for_an_array():
    program = "import sys, numpy, rowsplit; rowsplit.show({'a': numpy.eye(2)}).save('a.html')\n"
    program += "print('tensorflow' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).endswith("False\n")


FINDINGS = {
    "cache-freezes": lambda: Dataset.range(8).map(lambda x: x + tf.random.uniform([], 0, 9, tf.int64)).cache(),
    "shuffle-too-small": lambda: Dataset.from_tensor_slices((np.zeros((300, 2)), np.arange(300) // 100)).shuffle(8),
    "padding-is-token": lambda: Dataset.range(3, 9).map(tf.range).padded_batch(3),
    "cast-loses": lambda: Dataset.range(250, 260).map(lambda x: tf.cast(x + 1, tf.uint8)),
    "nothing-left": lambda: Dataset.range(3).batch(4, drop_remainder=True),
}


def test_findings_are_kept_for_the_browser(keep):
    for code, make in FINDINGS.items():
        keep(f"finding-{code}", show(make()))
    table = tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(["the", "cat"], [0, 1]), 0)
    words = Dataset.from_tensors("The Cat Sat On A Mat").repeat(9).map(lambda it: table.lookup(tf.strings.split(it)))
    keep("finding-vocabulary-misses", show(words))
    shuffled = Dataset.range(100).shuffle(100)
    train, test = shuffled.skip(20).batch(4), shuffled.take(20).batch(4)  # noqa: F841
    keep("finding-split-overlaps", shown := rowsplit.show(train))
    (capture,) = shown._drawing.captures.values()
    assert [cut[-1].name for cut in capture.cuts] == ["take"]


def test_a_link_carries_only_the_settings_that_the_function_reads():
    config, key = {"data": {"size": 2, "bucket": "private"}, "token": "secret"}, "data"
    rows = tf.data.Dataset.range(2, 5).map(tf.range)
    named = text_of(show(rows.map(lambda row: tf.reshape(row, [config["data"].get("size")]))).link(""))
    whole = text_of(show(rows.map(lambda row: tf.reshape(row, [config[key]["size"]]))).link(""))
    assert "fails in the same way" in named and "cannot carry that call" in whole
    assert not any(word in named + whole for word in ("secret", "private"))


def test_a_link_does_not_claim_to_fail_alike_without_a_file_that_it_lacks(tmp_path):
    (tmp_path / "a.png").write_text("no image")
    folder = f"{tmp_path}/"
    images = tf.data.Dataset.from_tensors("a.png").map(lambda name: tf.io.decode_png(tf.io.read_file(folder + name)))
    assert "cannot carry that call" in text_of(show(images).link(""))


Settings = collections.namedtuple("Settings", "size token")
NAMED, LISTED, KEYED = (
    Settings(2, "secret"),
    [{"token": "secret"}, {"size": 2}],
    {"size": 2, "one": 1, "token": "secret"},
)


def by_default(row, settings=KEYED):
    return tf.reshape(row, [settings["size"]])


def in_two_functions(row):
    return by_key(row) * KEYED["one"]


def by_key(row):
    return tf.reshape(row * KEYED["size"], [2])


def from_the_environment(row):
    return tf.reshape(row, [int(os.environ.get("SIZE", 2))])


def with_an_import(row):
    import pytest

    return tf.reshape(row, [2], name=pytest.__name__)


@pytest.mark.parametrize(
    ("function", "is_carried"),
    [
        (lambda row: tf.reshape(row, [NAMED.size]), True),
        (lambda row: tf.reshape(row, [LISTED[-1]["size"]]), True),
        (by_default, True),
        (in_two_functions, True),
        (lambda row: tf.reshape(row, [len(NAMED)]), False),
        (lambda row: tf.reshape(row, [len(LISTED)]), False),
        (from_the_environment, False),
        (with_an_import, False),
    ],
)
def test_a_link_carries_a_function_only_without_secrets_and_this_machine(function, is_carried):
    text = text_of(
        show(Dataset.from_tensor_slices([[1, 2], [0, 1]]).map(lambda it: it[it[0] :]).map(function)).link("")
    )
    assert "secret" not in text
    assert ("fails in the same way" in text, "cannot carry that call" in text) == (is_carried, not is_carried)


def test_a_link_does_not_carry_the_numbers_under_a_mask():
    with pytest.raises(ValueError, match="cannot hold this `MaskedArray`"):
        show(np.ma.masked_array([1, 2], [False, True])).link("")


def test_an_output_holds_no_value_of_a_row_that_it_does_not_show():
    columns = {"name": [f"person {n}" for n in range(300)], "label": [f"ward {n // 100}" for n in range(300)]}
    shown = show(Dataset.from_tensor_slices(columns))
    data = gzip.decompress(shown._drawing.data)
    assert b"person 0" in data and b"person 299" not in data and b"ward 2" not in data
    (facts,) = capture_in(shown).facts.values()
    assert (facts["columns"][0].numpy().tolist(), facts["columns"][1]) == ([n // 100 for n in range(300)], None)


def test_the_notebooks_own_python_has_the_same_show():
    source = Path(__file__).parents[2] / "python/py/_rowsplit/aside/shown.py"
    own = {it.name: it for it in ast.parse(source.read_text("utf-8")).body if hasattr(it, "name")}
    fields = [it.target.id for it in own["BadElement"].body if isinstance(it, ast.AnnAssign)]
    assert fields == list(rowsplit.BadElement._fields)
    assert ast.dump(own["show"].args) == ast.dump(ast.parse(inspect.getsource(rowsplit.show)).body[0].args)
