import { linkAcross } from "../shared/parts/links.ts";
import type { Language } from "../shared/words/language.ts";
import { shapeText } from "../shared/words/spelling.ts";
import { textWidth, widestText } from "../shared/words/text.ts";
import { DROPPED_WIDTH, type ElementsLayout, layoutElements } from "./elements-layout.ts";
import { LINE_HEIGHT } from "./piece-layout.ts";
import type { StageView } from "./schema.ts";
import { callText, closingText, countText, typeText } from "./words.ts";

export interface StageBox {
  readonly stage: StageView;
  readonly x: number;
  readonly width: number;
  readonly elements: ElementsLayout;
  /** Whether the stage to its left is one of its inputs. */
  readonly followsNeighbour: boolean;
}

export interface Connector {
  readonly from: number;
  readonly to: number;
  readonly path: string;
  readonly dropped: boolean;
}

/** The stages that fit side by side. A pipeline wraps into bands as text does into lines. */
export interface Band {
  readonly stages: readonly StageBox[];
  readonly connectors: readonly Connector[];
  readonly width: number;
  readonly height: number;
}

export const STAGE_GAP = 44;
const CARD_INSET = 26;
const CARD_FONT = 12;
const NARROWEST_STAGE = 160;
const WIDEST_CARD = 340;
/** Stages spread to fill a band, but only so far. */
const ROOMY_STAGE = 300;
/** The room that elements get, tried in turn until the whole pipeline fits one band. */
const ROOMS = [520, 400, 320, 260];

function cardWidth(stage: StageView, language: Language): number {
  const widest = (texts: string[]) => widestText(texts, CARD_FONT) + 10;
  const { columns } = stage;
  const spec =
    widest(columns.map(({ name }) => name)) +
    widest(columns.map(typeText)) +
    widest(columns.map(({ dims }) => shapeText(dims, language)));
  const title = textWidth(callText(stage, language), CARD_FONT) + 10 + textWidth(countText(stage), 10.5);
  return Math.min(WIDEST_CARD, CARD_INSET + Math.max(spec - 10, title));
}

function connectorsOf(boxes: readonly StageBox[]): Connector[] {
  return boxes.flatMap((box, at) => {
    const before = boxes[at - 1];
    if (!before) return [];
    const earlier = new Map(before.elements.elements.flatMap(({ lines }) => lines.map((own) => [own.line.id, own])));
    const [bend, end] = [box.x - STAGE_GAP + 4, box.x - 3];
    return box.elements.elements.flatMap(({ element: { dropped }, lines }) =>
      lines.flatMap(({ line, y }) =>
        line.from.flatMap((from) => {
          const source = earlier.get(from);
          if (!source) return [];
          const [y0, y1] = [source.y + LINE_HEIGHT / 2, y + LINE_HEIGHT / 2];
          const start = Math.min(bend, before.x + source.right + 6);
          return { from, to: line.id, dropped, path: linkAcross([start, y0], [bend, y0], [end, y1]) };
        }),
      ),
    );
  });
}

type Sized = Pick<StageBox, "stage" | "width" | "elements">;

const widthOf = (sized: readonly Sized[]) => sized.reduce((sum, { width }) => sum + width + STAGE_GAP, -STAGE_GAP);

function bandOf(sized: readonly Sized[], room: number): Band {
  const spare = Math.max(0, Math.floor((room - widthOf(sized)) / sized.length));
  let x = 0;
  const stages = sized.map((own, at): StageBox => {
    const width = Math.min(own.width + spare, Math.max(own.width, room < 2 * ROOMY_STAGE ? room : ROOMY_STAGE));
    const box = { ...own, x, width, followsNeighbour: at > 0 && own.stage.inputs.includes(sized[at - 1].stage.at) };
    x += width + STAGE_GAP;
    return box;
  });
  const height = Math.max(...stages.map(({ elements }) => elements.height));
  return { stages, connectors: connectorsOf(stages), width: x - STAGE_GAP, height };
}

/** Whether a later `cache` gives elements although this stage has made none. */
function isBehindFullCache({ at }: StageView, stages: readonly StageView[]): boolean {
  const reader = stages.find(({ inputs }) => inputs.includes(at));
  if (reader === undefined) return false;
  return reader.made > 0 ? ["cache", "snapshot"].includes(reader.name) : isBehindFullCache(reader, stages);
}

function wrap(stages: readonly StageView[], width: number, room: number, language: Language): Sized[][] {
  const bands: Sized[][] = [];
  for (const stage of stages) {
    const inner = Math.min(room, width) - (stage.elements.some(({ dropped }) => dropped) ? DROPPED_WIDTH : 0);
    const elements = layoutElements(
      stage.columns,
      stage.elements,
      inner,
      closingText(stage, isBehindFullCache(stage, stages)),
      language,
    );
    const own = Math.max(elements.width, Math.min(width, Math.max(NARROWEST_STAGE, cardWidth(stage, language))));
    const sized = { stage, elements, width: own };
    const last = bands.at(-1);
    if (last && widthOf([...last, sized]) <= width) last.push(sized);
    else bands.push([sized]);
  }
  return bands;
}

/** Takes the most room for elements that costs no extra band. */
export function layoutPipeline(stages: readonly StageView[], width: number, language: Language): Band[] {
  const best = ROOMS.map((room) => wrap(stages, width, room, language)).reduce((a, b) => (b.length < a.length ? b : a));
  return best.map((sized) => bandOf(sized, width));
}
