// Acts a script out on a picture that is already drawn. What travels is a copy of a mark, in a layer over the figure.
import { interpolateArray } from "d3-interpolate";
import { svgElement } from "../shared/save/svg.ts";
import { type Beat, beatAt, progressOf } from "./script.ts";

type Mark = SVGGraphicsElement;

interface Traveller {
  readonly element: SVGElement;
  readonly move: number;
  readonly offsetAt: (share: number) => number[];
}

/** More marks than this on their way at once would only be a blur. */
const MOST_TRAVELLERS = 300;

function cornerOf(mark: Mark): DOMRect {
  return (mark.querySelector("rect:not(.pic-reach)") ?? mark).getBoundingClientRect();
}

/** It looks as the mark does, though it has none of the mark's ancestors. */
function copyOf(mark: Mark, layer: SVGElement): SVGElement {
  const copy = mark.cloneNode(true) as Mark;
  for (const name of ["id", "role", "style", "transform", "data-motion", "data-index", "data-faint"])
    copy.removeAttribute(name);
  const [{ a, b, c, d, e, f }, { x, y }] = [mark.getScreenCTM() ?? new DOMMatrix(), layer.getBoundingClientRect()];
  const placed = {
    transform: `matrix(${[a, b, c, d, e - x, f - y]})`,
    "font-size": getComputedStyle(mark).fontSize,
    "data-tone": mark.closest("[data-tone]")?.getAttribute("data-tone") ?? 0,
  };
  return svgElement("g", {}, svgElement("g", placed, copy));
}

export class Scene {
  readonly #beats: readonly Beat[];
  readonly #marks: { to: Mark[]; from: Mark[] }[][];
  /** The last beat that takes from each mark. */
  readonly #lastUses = new Map<Mark, number>();
  readonly #layer = svgElement("svg", { class: "motion-layer", "aria-hidden": "true" });
  #travelling?: { beat: number; travellers: Traveller[] };

  constructor(figure: Element, beats: readonly Beat[]) {
    const all = (selector: string) => [...figure.querySelectorAll<Mark>(selector)];
    this.#beats = beats;
    this.#marks = beats.map(({ moves }) =>
      moves.map(({ to, from }) => ({ to: to.flatMap(all), from: from.flatMap(all) })),
    );
    for (const [beat, moves] of this.#marks.entries()) {
      for (const mark of moves.flatMap(({ from }) => from)) this.#lastUses.set(mark, beat);
    }
    figure.append(this.#layer);
  }

  /** Scrolls as little as brings the start into view. */
  reveal(): void {
    const { to = [], from = [] } = this.#marks[0]?.[0] ?? {};
    (from[0] ?? to[0])?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  show(time: number): void {
    const now = time < this.#beats.length ? beatAt(time) : Infinity;
    for (const [mark, last] of this.#lastUses) mark.dataset.motion = last < now && now < Infinity ? "spent" : "";
    for (const [beat, moves] of this.#marks.entries()) {
      for (const [at, { to, from }] of moves.entries()) {
        const opacity = beat === now ? progressOf(this.#beats[beat], at, time - beat).arrived : Number(beat < now);
        for (const mark of to) {
          mark.style.opacity = opacity === 1 ? "" : String(opacity);
          if (!this.#lastUses.has(mark)) mark.dataset.motion = "";
        }
        if (beat === now) for (const mark of [...from, ...to]) mark.dataset.motion = "active";
      }
    }
    for (const { element, move, offsetAt } of this.#travellersOf(now)) {
      const { travelled, arrived } = progressOf(this.#beats[now], move, time - now);
      element.setAttribute("transform", `translate(${offsetAt(travelled)})`);
      element.setAttribute("opacity", String(travelled === 0 ? 0 : 1 - arrived));
    }
  }

  /** Leaves the picture as it was. */
  strike(): void {
    for (const mark of this.#marks.flat().flatMap(({ to, from }) => [...to, ...from])) {
      mark.style.opacity = "";
      delete mark.dataset.motion;
    }
    this.#layer.remove();
  }

  #travellersOf(beat: number): Traveller[] {
    if (this.#travelling?.beat === beat) return this.#travelling.travellers;
    const trips = (this.#marks[beat] ?? []).flatMap(({ to: [target], from }, move) =>
      target ? from.map((mark) => ({ mark, target, move })) : [],
    );
    const travellers = trips.slice(0, MOST_TRAVELLERS).map(({ mark, target, move }) => {
      const [start, end] = [cornerOf(mark), cornerOf(target)];
      return {
        element: copyOf(mark, this.#layer),
        move,
        offsetAt: interpolateArray([0, 0], [end.x - start.x, end.y - start.y]),
      };
    });
    this.#layer.replaceChildren(...travellers.map(({ element }) => element));
    this.#travelling = { beat, travellers };
    return travellers;
  }
}
