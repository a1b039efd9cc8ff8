"""Einstein's notation, as a chain of matrix products."""

import math
from typing import Any

import numpy as np

from ._core import ndarray, unwrap
from ._errors import bad_shape, bad_value

# A label is a letter, or for an axis under `...` its place from the end.
type Term = tuple[ndarray, list[Any]]


def _labels(text: str, count: int) -> list[Any]:
    before, dots, after = text.partition("...")
    return [*before, *range(-count if dots else 0, 0), *after]


def _term(array: ndarray, text: str) -> Term:
    labels = _labels(text, array.ndim - len(text) + 3)
    if len(labels) != array.ndim or not all(type(label) is int or label.isalpha() for label in labels):
        raise bad_shape(f"The subscripts `{text}` do not fit an array of shape {array.shape}.")
    for label in list(labels):
        while labels.count(label) > 1:
            second = labels.index(label, (first := labels.index(label)) + 1)
            if array.shape[first] != array.shape[second]:
                raise bad_shape(f"The axes that `{label}` names differ in size: the array has shape {array.shape}.")
            array = array.diagonal(0, first, second)
            labels = [each for at, each in enumerate(labels) if at not in (first, second)] + [label]
    return array, labels


def _product(left: Term, right: Term, needed: set[Any], sizes: dict[Any, int]) -> Term:
    def matrices(term: Term, *groups: list[Any]) -> ndarray:
        array, labels = term
        array = np.broadcast_to(array, [sizes[label] for label in labels])
        moved = array.transpose([labels.index(label) for group in groups for label in group])
        return moved.reshape([math.prod(sizes[label] for label in group) for group in groups])

    rows, columns = ([it for it in own if it not in other] for own, other in ((left[1], right[1]), (right[1], left[1])))
    stack, inner = ([it for it in left[1] if it in right[1] and (it in needed) is is_kept] for is_kept in (True, False))
    made = np.matmul(matrices(left, stack, rows, inner), matrices(right, stack, inner, columns))
    return made.reshape([sizes[label] for label in stack + rows + columns]), stack + rows + columns


def einsum(subscripts: str, *operands: Any, optimize: Any = False) -> Any:
    """The operands are taken from the left. `optimize` only asks for a quicker order."""
    inputs, arrow, output = subscripts.replace(" ", "").partition("->")
    if len(inputs.split(",")) != len(operands):
        raise bad_value(f"`{subscripts}` has {len(inputs.split(','))} inputs, but {len(operands)} are given.")
    terms, sizes = list(map(_term, map(np.asarray, operands), inputs.split(","))), {}
    for array, labels in terms:
        for label, length in zip(labels, array.shape, strict=True):
            (sizes[label],) = np.broadcast_shapes(sizes.get(label, 1), length)
    output = output if arrow else "..." + "".join(sorted(it for it in inputs if it.isalpha() and inputs.count(it) == 1))
    unnamed = {label for label in sizes if type(label) is int}
    kept = _labels(output, len(unnamed))
    if len(set(kept)) < len(kept) or not unnamed <= set(kept) <= sizes.keys():
        raise bad_value(f"The output `{output}` must name axes of the inputs, each once, and keep any `...`.")
    array, labels = terms[0]
    for at in range(1, len(terms)):
        array, labels = _product((array, labels), terms[at], set(kept).union(*(it[1] for it in terms[at + 1 :])), sizes)
    summed = tuple(at for at, label in enumerate(labels) if label not in kept)
    array, labels = np.asarray(array.sum(summed, array.dtype)), [label for label in labels if label in kept]
    return unwrap(array.transpose([labels.index(label) for label in kept]))
