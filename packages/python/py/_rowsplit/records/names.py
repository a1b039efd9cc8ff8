"""The names that this part adds to `tensorflow`, each as `module:name`. They are imported when first used."""

_FEATURE_MESSAGES = "BytesList FloatList Int64List Feature Features FeatureList FeatureLists"

# The names that a module of this folder gives to a module of TensorFlow.
_PLACES = [
    ("messages", "tf.train", f"{_FEATURE_MESSAGES} Example SequenceExample"),
    ("messages", "tensorflow.core.example.feature_pb2", _FEATURE_MESSAGES),
    ("messages", "tensorflow.core.example.example_pb2", "Example SequenceExample"),
    ("features", "tf.io", "FixedLenFeature FixedLenSequenceFeature VarLenFeature SparseFeature RaggedFeature"),
    ("writer", "tf.io", "TFRecordOptions TFRecordWriter"),
    ("files", "tf.io.gfile", "GFile copy exists glob isdir join listdir makedirs mkdir remove rename rmtree stat walk"),
    ("get_file", "tf.keras.utils", "get_file"),
    ("datasets", "tf.data", "FixedLengthRecordDataset TextLineDataset TFRecordDataset"),
    ("datasets", "tf.data.experimental", "CsvDataset"),
]

NAMES: dict[str, str] = {
    **{f"{home}.{name}": f"_rowsplit.records.{file}:{name}" for file, home, names in _PLACES for name in names.split()},
    "tf.data.experimental.TFRecordWriter": "_rowsplit.records.writer:DatasetWriter",
}
