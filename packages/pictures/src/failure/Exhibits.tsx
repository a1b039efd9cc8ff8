import { type Item, itemsOf } from "../nest/items.ts";
import { layoutNest } from "../nest/layout.ts";
import { NestTree } from "../nest/NestTree.tsx";
import type { NestView } from "../nest/schema.ts";
import { StillGrid } from "../shared/grid/Grid.tsx";
import { layoutGrid } from "../shared/grid/layout.ts";
import { type RowNode, rowAt } from "../shared/grid/tree.ts";
import { Card, roomInCard } from "../shared/parts/Card.tsx";
import { Facts } from "../shared/parts/Header.tsx";
import { useLanguage } from "../shared/parts/use-language.ts";
import { startsWith } from "../shared/view/paths.ts";
import { apiName, NEST_MODULES } from "../shared/words/spelling.ts";
import { count, grouped, indexText, rowText } from "../shared/words/text.ts";
import { Axes } from "../spec/SpecPicture.tsx";
import { layoutThumbnail } from "../thumbnail/layout.ts";
import { ThumbnailFigure } from "../thumbnail/ThumbnailMarks.tsx";
import { Reach } from "./Reach.tsx";
import { layoutReach } from "./reach-layout.ts";
import type { Exhibit, GridMark, Operand } from "./schema.ts";

type ExhibitOf<Kind> = Extract<Exhibit, { kind: Kind }>;

function markText({ axis, index }: GridMark, { dims }: Operand["summary"], root: RowNode | undefined): string {
  if (index && index.length > 0) {
    if (index.length === dims?.length) return `the value at ${indexText(index)}`;
    const row = root && rowAt(root, index);
    return row ? `${rowText(index)}: length ${grouped(row.size)}` : rowText(index);
  }
  if (axis === undefined) return "";
  const size = dims?.[axis];
  return typeof size === "number" ? `axis ${axis}: size ${grouped(size)}` : `axis ${axis}`;
}

/** A tensor's cells, or else its axes, with the marked ones lit. */
export function OperandMarks({ operand, label, room }: { operand: Operand; label: string; room: number }) {
  const { summary, grid, thumbnail, marks } = operand;
  if (thumbnail) return <ThumbnailFigure layout={layoutThumbnail(thumbnail, { room })} label={label} />;
  const markedAxis = marks.find(({ axis, index }) => axis !== undefined && index === undefined)?.axis;
  if (!grid) return <Axes dims={summary.dims} markedAxis={markedAxis} width={room} />;
  return (
    <StillGrid
      layout={layoutGrid(grid, room)}
      label={label}
      markedAxis={markedAxis}
      paint={(index) => ({ fault: marks.some((mark) => mark.index && startsWith(index, mark.index)) })}
    />
  );
}

function OperandCard({ operand, room }: { operand: Operand; room: number }) {
  const { name, summary, grid, marks } = operand;
  const root = grid && layoutGrid(grid, room).root;
  const note = marks.flatMap((mark) => markText(mark, summary, root) || []).join("; ");
  const title = name === "self" ? summary.type : name;
  return (
    <Card title={title} facts={<Facts of={summary} />} note={note} room={room} faulty={marks.length > 0}>
      <OperandMarks operand={operand} label={title} room={room} />
    </Card>
  );
}

function PartitionCard({ exhibit, room }: { exhibit: ExhibitOf<"partition">; room: number }) {
  const language = useLanguage();
  const { encoding, entries, at, nvals } = exhibit;
  const layout = layoutGrid(entries, room);
  const reach = layoutReach(exhibit, room);
  const facts = count(layout.root.size, "entry", "entries") + (nvals === null ? "" : `, for ${count(nvals, "value")}`);
  const note = at === null ? "their number or their total is at fault" : `entry ${grouped(at)} is at fault`;
  return (
    <Card title={apiName(encoding, language)} facts={<span>{facts}</span>} note={note} room={room}>
      <StillGrid
        layout={layout}
        label={apiName(encoding, language)}
        paint={([entry]) => ({ fault: at === null || entry === at })}
      />
      {reach && <Reach layout={reach} />}
    </Card>
  );
}

function placeText({ access }: Item): string {
  return access === "" ? "the top" : (access ?? "a long key");
}

function NestCard({ title, nest, room, numbered }: { title: string; nest: NestView; room: number; numbered: boolean }) {
  const language = useLanguage();
  const items = itemsOf(nest, language);
  const [fault, reference] = ["fault", "reference"].map((mark) => items.find(({ node }) => node.mark === mark));
  const note =
    fault &&
    `${numbered ? "differs" : "at fault"} at ${placeText(fault)}${reference ? `, unlike ${placeText(reference)}` : ""}`;
  const facts = numbered && <span>as {NEST_MODULES[nest.rules]} sees it</span>;
  return (
    <Card title={title} facts={facts} note={note} room={room}>
      <NestTree
        role="img"
        aria-label={note ? `${title}: ${note}` : title}
        layout={layoutNest(items, { width: room, numbered }, language)}
      />
    </Card>
  );
}

/** The inputs that a refusal is about, with the place at fault marked. */
export function Exhibits({ exhibit, width }: { exhibit: Exhibit; width: number }) {
  switch (exhibit.kind) {
    case "operands": {
      const room = roomInCard(width, exhibit.operands.length);
      return exhibit.operands.map((operand) => <OperandCard key={operand.name} operand={operand} room={room} />);
    }
    case "structures":
      return exhibit.sides.map(({ label, nest }, side) => (
        <NestCard key={side === 0 ? "left" : "right"} title={label} nest={nest} room={roomInCard(width, 2)} numbered />
      ));
    case "arguments": {
      const room = roomInCard(width, exhibit.sides.length);
      return exhibit.sides.map(({ label, nest }) => (
        <NestCard key={label} title={label} nest={nest} room={room} numbered={false} />
      ));
    }
    case "lists":
      return <NestCard title="the lists" nest={exhibit.nest} room={roomInCard(width, 1)} numbered={false} />;
    case "partition":
      return <PartitionCard exhibit={exhibit} room={roomInCard(width, 1)} />;
  }
}
