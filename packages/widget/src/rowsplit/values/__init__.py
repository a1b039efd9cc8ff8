"""Python's values in core's packed form: a tree of lists, scalars and buffers, with a tuple for each tagged part."""
