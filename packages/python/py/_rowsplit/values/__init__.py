"""Python's classes around core's tensors, shapes and specs."""
