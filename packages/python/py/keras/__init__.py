"""Keras's preprocessing, which is the module `tf.keras`."""

__import__("sys").modules[__name__] = __import__("tensorflow").keras
