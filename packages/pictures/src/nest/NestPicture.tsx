import { X } from "lucide-react";
import { useId, useMemo, useState } from "react";
import { WithBoxOrder } from "../image/BoxOrder.tsx";
import { type RowNode, rowAsText, treeOf } from "../shared/grid/tree.ts";
import { Header } from "../shared/parts/Header.tsx";
import { Jump } from "../shared/parts/Jump.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { type Pointed, useReadout } from "../shared/parts/reading.ts";
import { Switch } from "../shared/parts/Switch.tsx";
import { pictureKeys } from "../shared/parts/use-copy.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import { usePointReport } from "../shared/parts/use-pointer.ts";
import { samePath } from "../shared/view/paths.ts";
import type { Language } from "../shared/words/language.ts";
import { NEST_MODULES, receiver, shapeText } from "../shared/words/spelling.ts";
import { thumbnailWords, tilesIn } from "../thumbnail/words.ts";
import { type Item, isFoldable, roleText, sizeText } from "./items.ts";
import { layoutNest } from "./layout.ts";
import { moveInNest } from "./moves.ts";
import { NestTree } from "./NestTree.tsx";
import type { NestRequest, NestRules, NestView } from "./schema.ts";
import { useNest } from "./use-nest.ts";
import { structureName } from "./words.ts";

const RULES: readonly NestRules[] = ["nest", "data"];
const RULE_HINTS = { nest: "A list is structure.", data: "A list is one leaf." };
const TROUBLES = {
  cycle: "It contains itself, so it cannot be flattened.",
  "too-deep": "It is nested too deeply to be flattened.",
  "too-large": "It has too many leaves to number them here.",
};
/** An index typed into "Go to" may have this many levels. */
const JUMP_LEVELS = 8;

function pointedInNest(item: Item | null): Pointed | null {
  if (item === null) return null;
  const detail = roleText(item.node);
  return item.access === null ? { label: "a long key", detail } : { access: item.access, detail };
}

function valuesText(root: RowNode, isScalar: boolean): string {
  return isScalar ? root.cells[0]?.text : rowAsText(root, (cell) => cell.text);
}

function spokenText({ node, access }: Item, language: Language): string {
  const { summary, text, preview, thumbnail } = node;
  const holds = summary ? `${summary.type} ${text || `${summary.dtype} ${shapeText(summary.dims, language)}`}` : text;
  const shown = thumbnail
    ? thumbnailWords(thumbnail)
    : preview && valuesText(treeOf(preview), summary?.dims?.length === 0);
  const values = shown === undefined ? "" : `: ${shown}`;
  const kind = node.kind === "leaf" ? "" : `${structureName(node, language)}, `;
  return `${access || "The whole"}: ${kind}${roleText(node)}${holds && `, ${holds}`}${values}`;
}

export function NestPicture({
  view,
  name,
  expression,
  width,
  Inner,
  onRequest,
  onPoint,
}: SizedProps<NestView, NestRequest>) {
  const language = useLanguage();
  const { items, pointer, pointed, opened, ask, go, toggle } = useNest(view, onRequest);
  const layout = useMemo(() => layoutNest(items, { width, numbered: true }, language), [items, width, language]);
  const readout = useReadout(expression, pointedInNest(pointed));
  const [inLeaf, setInLeaf] = useState<(string | number)[] | null>(null);
  usePointReport(inLeaf && opened && pointer.hovered === null ? opened.path : (pointed?.path ?? null), onPoint);
  const id = useId();
  const idOf = ({ positions }: Item) => `${id}${positions.join("-")}`;
  const root = items[0].node;
  const hidesItems = layout.gaps.length > 0 || layout.items[0].content?.preview?.layout.gaps.length;

  function move(key: string): boolean {
    const from = items.find(({ path }) => samePath(path, pointer.pinned)) ?? pointed ?? items[0];
    const next = moveInNest(items, from, key);
    if (next && "go" in next) go(next.go);
    else if (next) toggle(next.toggle);
    return next !== undefined;
  }

  const itemProps = (item: Item) => ({
    id: idOf(item),
    role: "treeitem",
    "aria-level": item.path.length + 1,
    "aria-expanded": isFoldable(item.node) ? item.node.open : undefined,
    "aria-selected": samePath(item.path, pointer.pinned),
    onPointerMove: () => samePath(item.path, pointer.hovered) || pointer.hover(item.path),
    onPointerLeave: () => pointer.hover(null),
    onClick() {
      pointer.pin(samePath(item.path, pointer.pinned) ? null : item.path);
      if (item.node.summary) toggle(item);
    },
  });

  const sorted = items.some(({ node }) => node.kind === "dict" && node.size > 1);
  return (
    <WithBoxOrder tiles={tilesIn(view.nodes)}>
      <Header
        name={name}
        type={structureName(root.kind === "leaf" ? { ...root, kind: "list" } : root, language)}
        facts={<span>{root.kind === "leaf" ? "1 leaf" : sizeText(root)}</span>}
        remark={view.trouble ? "" : `Numbered in flatten order${sorted ? ": keys are sorted" : ""}`}
        readout={readout}
      />
      <div
        className="pic-stage"
        role="tree"
        tabIndex={0}
        aria-label="Structure. Arrow keys move and fold, and Enter opens a tensor."
        aria-activedescendant={pointed ? idOf(pointed) : undefined}
        onKeyDown={pictureKeys(readout.copier, pointer.pinned && (() => pointer.pin(null)), move)}
        onFocus={({ target }) => pointed || (target.matches(":focus-visible") && pointer.hover([]))}
        onBlur={() => pointer.hover(null)}
      >
        <NestTree
          role="presentation"
          layout={layout}
          pointed={pointed?.path}
          itemProps={itemProps}
          titleOf={(item) => spokenText(item, language)}
          onFold={toggle}
          onGapClick={go}
        />
      </div>
      {view.trouble && (
        <p className={view.trouble === "too-large" ? "pic-hint" : "pic-warning"}>{TROUBLES[view.trouble]}</p>
      )}
      <div className="pic-footer">
        <span className="pic-rules">
          <Switch
            label="As seen by"
            options={RULES}
            chosen={view.rules}
            nameOf={(rules) => NEST_MODULES[rules]}
            onChoose={(rules) => ask({ rules })}
          />
          {RULE_HINTS[view.rules]}
        </span>
        {hidesItems && root.kind !== "leaf" ? (
          <Jump unit="item" size={root.size} rank={JUMP_LEVELS} onJump={go} />
        ) : null}
      </div>
      {view.leaf && opened && (
        <div className="pic-opened" key={String(opened.positions)}>
          <button type="button" className="pic-link" onClick={() => toggle(opened)}>
            <X size={13} /> Close <code>{opened.access}</code>
          </button>
          <Inner
            view={view.leaf}
            expression={receiver(expression) + (opened.access ?? "")}
            width={width}
            onRequest={(request) => ask({ leaf: { path: opened.path, request } })}
            onPoint={setInLeaf}
          />
        </div>
      )}
    </WithBoxOrder>
  );
}
