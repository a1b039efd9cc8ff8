"""A dataset as a list of stages. What is not recognised keeps its spec and its outputs, and loses its lineage."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import tensorflow as tf
from rowsplit.pipeline.recognise import RECOGNISERS
from rowsplit.pipeline.recognise.common import as_it_stands, class_of
from rowsplit.pipeline.stage import Stage

# The oldest and the newest version that the tests have passed on.
TRIED = (2, 15), (2, 19)
# Each stage is a few more iterators on TensorFlow's stack, and takes some milliseconds to trace.
MAX_STAGES = 200


def is_tried_version() -> bool:
    version = tuple(int(part) for part in re.findall(r"\d+", tf.__version__)[:2])
    return TRIED[0] <= version <= TRIED[1]


def _name_of(node: Any) -> str:
    """`_SparseBatchDataset` is `sparse_batch`."""
    name = re.sub(r"^_|Dataset(V\d)?$", "", type(node).__name__) or "dataset"
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


def _inputs_of(node: Any) -> list[Any]:
    with suppress(Exception):
        return list(node._inputs())
    return []


def _note_maker(stage: Stage) -> None:
    """Marks the stages that a library function made, so that no advice tells the user to edit them."""
    source = stage.inputs[0] if stage.inputs else stage
    if stage.name == "shuffle" and source.name == "list_files" and stage.holds == source.cardinality:
        stage.part_of = "list_files"
    # Keras leaves these on what `image_dataset_from_directory` gives.
    if hasattr(stage.dataset, "class_names") and hasattr(stage.dataset, "file_paths"):
        for earlier in stage.upstream():
            earlier.part_of = "image_dataset_from_directory"


def stages_of(dataset: Any, follow: bool, unfollowed: Collection[int] = ()) -> list[Stage]:
    """Inputs come before what reads them. `unfollowed` has the `id` of each dataset that could not be rebuilt."""
    visited = 0

    def recognised(node: Any) -> Stage | None:
        if follow and id(node) not in unfollowed and visited < MAX_STAGES and class_of(node) in RECOGNISERS:
            # An attribute that has gone or changed leaves the stage unknown.
            with suppress(Exception):
                return RECOGNISERS[class_of(node)](node, visit)
        return None

    def unknown(node: Any) -> Stage:
        inputs = [visit(it) for it in _inputs_of(node)] if visited < MAX_STAGES else []
        stage = as_it_stands(_name_of(node), node, inputs=inputs, followed=False)
        if visited >= MAX_STAGES and not inputs and _inputs_of(node):
            stage.note = f"The pipeline has over {MAX_STAGES} stages, and those before `{stage.name}` are not drawn."
        elif follow and inputs:
            stage.note = f"Lineage is not followed through `{stage.name}`, whose inputs were read apart from it."
        return stage

    def visit(given: Any) -> Stage:
        nonlocal visited
        visited += 1
        node = given._dataset if class_of(given) == "DatasetV1Adapter" else given
        while class_of(node).endswith("V1") and hasattr(node, "_dataset"):
            node = node._dataset
        stage = recognised(node) or unknown(node)
        stage.dataset, stage.spec = node, node.element_spec
        with suppress(Exception):
            stage.cardinality = int(node.cardinality())
        return stage

    def listed(stage: Stage) -> list[Stage]:
        return [*(earlier for each in stage.inputs for earlier in listed(each)), stage]

    stages = listed(visit(dataset))
    for at, stage in enumerate(stages):
        stage.at = at
        _note_maker(stage)
    return stages
