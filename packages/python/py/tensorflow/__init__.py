"""TensorFlow's structured data, answered by Rowsplit. `_rowsplit.api.names` lists what is here."""

__import__("_rowsplit.api.namespaces").api.namespaces.install(__import__(__name__))
