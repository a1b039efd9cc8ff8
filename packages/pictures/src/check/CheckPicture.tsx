import { useLanguage } from "../shared/parts/use-language.ts";
import type { Language } from "../shared/words/language.ts";
import "./check.css";
import { CircleCheck, CircleDashed, Target } from "lucide-react";
import { use } from "react";
import { OperandMarks } from "../failure/Exhibits.tsx";
import { itemsOf } from "../nest/items.ts";
import { layoutNest } from "../nest/layout.ts";
import { NestTree } from "../nest/NestTree.tsx";
import type { NestView } from "../nest/schema.ts";
import { rowAsText, treeOf } from "../shared/grid/tree.ts";
import { Card, roomInCard } from "../shared/parts/Card.tsx";
import { Facts } from "../shared/parts/Header.tsx";
import { Prose } from "../shared/parts/Prose.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { StaleContext } from "../shared/parts/stale.ts";
import type { CheckSide, CheckView } from "./schema.ts";

const layoutOf = (tree: NestView, width: number, language: Language) =>
  layoutNest(itemsOf(tree, language), { width, numbered: false }, language);

/** Each leaf after its path, for a screen reader. */
function treeText(tree: NestView, language: Language): string {
  const leaves = itemsOf(tree, language).flatMap(({ node: { open, preview, text, type }, access }) =>
    open ? [] : `${access ?? ""} ${preview ? rowAsText(treeOf(preview), (cell) => cell.text) : text || type}`,
  );
  return leaves.join("; ");
}

function Side({ title, side: { tree, leaf }, room }: { title: string; side: CheckSide; room: number }) {
  const language = useLanguage();
  const facts = leaf && (
    <>
      <span>{leaf.summary.type}</span> <Facts of={leaf.summary} />
    </>
  );
  return (
    <Card title={title} facts={!tree && facts} room={room}>
      {tree && (
        <NestTree
          role="img"
          aria-label={`${title}: ${treeText(tree, language)}`}
          layout={layoutOf(tree, room, language)}
        />
      )}
      {tree && leaf && (
        <p className="pic-title check-leaf">
          <b>{leaf.name}</b> {facts}
        </p>
      )}
      {leaf && <OperandMarks operand={leaf} label={title} room={room} />}
    </Card>
  );
}

function Verdict({ solved, message }: Pick<CheckView, "solved" | "message">) {
  const isStale = use(StaleContext);
  const [Icon, title] = isStale
    ? [CircleDashed, "Not checked"]
    : solved
      ? [CircleCheck, "Solved"]
      : [Target, "Your turn"];
  return (
    <p className="check-verdict" data-solved={solved && !isStale}>
      <b>
        <Icon /> {title}
      </b>{" "}
      <span>
        <Prose text={isStale ? "The code did not get as far as the check." : message} />
      </span>
    </p>
  );
}

/** The verdict, then the answer beside the goal with the first difference marked. */
export function CheckPicture({ view: { solved, message, yours, goal }, width }: SizedProps<CheckView>) {
  const language = useLanguage();
  const [whole, half] = [roomInCard(width, 1), roomInCard(width, 2)];
  // A tree that is squeezed hides its values, so wide ones go one above the other.
  const fitsHalf = (side?: CheckSide) => side && (!side.tree || layoutOf(side.tree, whole, language).width <= half);
  const room = fitsHalf(yours) && fitsHalf(goal) ? half : whole;
  return (
    <>
      <Verdict solved={solved} message={message} />
      <div className="pic-cards check-cards">
        {yours && <Side title="Yours" side={yours} room={room} />}
        {goal && <Side title="Goal" side={goal} room={room} />}
      </div>
    </>
  );
}
