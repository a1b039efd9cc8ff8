"""The elements that a run has kept, and where each came from."""

import os
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from rowsplit.pipeline import graphs
from rowsplit.pipeline.flat import ID_SIZE, PART, POSITION, SOURCE, STAGE, UNKNOWN, unflatten
from rowsplit.pipeline.run import Place, Run
from rowsplit.pipeline.stage import Stage

_MOST_PLACES = 8


class Link(NamedTuple):
    """An earlier element that went into a later one."""

    stage: Stage
    position: int
    # Which row of the earlier element was used, and which row of the later one it became. None for the whole.
    part: int | None
    row: int | None
    id: list[int]


@dataclass(eq=False)
class Element:
    stage: Stage
    components: list[Any]
    links: list[Link]
    id: list[int]
    # Unlike its position, this starts again under `repeat`.
    index: int
    # How many elements all the stages had made before it, and how many its stage's first input had.
    order: int
    read: int

    @property
    def position(self) -> int:
        return self.id[POSITION]

    @cached_property
    def value(self) -> Any:
        return unflatten(self.stage.spec, self.components)


class Elements:
    def __init__(self, run: Run) -> None:
        self.run = run
        self._stages = {stage.at: stage for stage in run.stages}
        self._fetched: dict[tuple[int, int], Element | None] = {}

    def get(self, stage: Stage, position: int) -> Element | None:
        """None for one that has had to make room."""
        if (stage.at, position) not in self._fetched:
            self._fetched[stage.at, position] = self._fetch(stage, position)
        return self._fetched[stage.at, position]

    def behind(self, link: Link) -> Element | None:
        return self.get(link.stage, link.position)

    def with_id(self, own: list[int]) -> Element | None:
        return None if own[STAGE] == UNKNOWN else self.get(self._stages[own[STAGE]], own[POSITION])

    def _fetch(self, stage: Stage, position: int) -> Element | None:
        kept = self.run.kept(stage, position) if position >= 0 else None
        if kept is None:
            return None
        *components, mark, facts = kept
        ids, facts = mark.numpy().reshape(-1, ID_SIZE).tolist(), facts.numpy().tolist()
        links = [
            Link(self._stages[it[STAGE]], it[POSITION], _known(it[PART]), row if stage.kind == "stack" else None, it)
            for row, it in enumerate(ids)
            if it[STAGE] != UNKNOWN
        ]
        return Element(stage, components, links, facts[:ID_SIZE], *facts[ID_SIZE:])

    def stacked(self, element: Element | None) -> Element | None:
        """The batch or window whose rows are this element's rows, if that is known."""
        while element is not None and element.stage.kind != "stack":
            is_kept = element.stage.keeps_rows and len(element.links) == 1
            element = self.behind(element.links[0]) if is_kept else None
        return element

    def member(self, element: Element | None, row: int) -> Link | None:
        """What one row of an element was made from."""
        batch = self.stacked(element)
        if batch is None or element is None or row >= len(batch.links):
            return None
        # A `flat_map` that batches a window may give its rows a few at a time.
        is_whole = batch.stage.name != "window" or element.stage.holds_windows or rows_in(element) == len(batch.links)
        return batch.links[row] if is_whole else None

    def _whole(self, link: Link | None) -> Link | None:
        """A link to a row gives way to the element that the row was."""
        while link is not None and link.part is not None:
            link = self.member(self.behind(link), link.part)
        return link

    def source_of(self, element: Element, row: int | None = None) -> int | None:
        """The index of the first source element in it, or in that row of it."""
        if row is None and element.id[SOURCE] != UNKNOWN:
            return element.id[SOURCE]
        link = self._whole(self.member(element, row) if row is not None else next(iter(element.links), None))
        if link is None or link.id[SOURCE] != UNKNOWN:
            return link and link.id[SOURCE]
        earlier = self.behind(link)
        return earlier and self.source_of(earlier)

    def places_of(self, element: Element, row: int | None = None) -> list[Place]:
        """The first few records or files that it was made from, or that row of it."""
        own = self.run.place_in(element.id)
        if own is not None:
            return [own] if row is None or element.stage.kind != "stack" else self._behind(self.member(element, row))
        if row is not None:
            return self._behind(self.member(element, row))
        places: list[Place] = []
        for link in element.links[:_MOST_PLACES]:
            earlier = self.behind(link)
            places += (earlier and files_read(element.stage, earlier)) or self._behind(link)
        return places[:_MOST_PLACES]

    def _behind(self, given: Link | None) -> list[Place]:
        link = self._whole(given)
        if link is None:
            return []
        own, earlier = self.run.place_in(link.id), self.behind(link)
        return [own] if own else self.places_of(earlier) if earlier else []


def _known(number: int) -> int | None:
    return None if number == UNKNOWN else number


def rows_in(element: Element) -> int | None:
    shape = element.components[0].shape if element.components else ()
    return shape[0] if len(shape) > 0 else None


def files_read(stage: Stage, element: Element) -> list[Place]:
    """The files that a stage's function reads whole, when it is given this element."""
    arguments = graphs.whole_files_read(stage.function.function) if stage.name == "map" else []
    names = [np.ravel(element.components[argument].numpy())[0] for argument in arguments]
    return [Place(os.fsdecode(name), None, "file") for name in names]
