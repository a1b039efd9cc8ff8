import { useMemo, useState } from "react";
import { useLanguage } from "../shared/parts/use-language.ts";
import { usePointer } from "../shared/parts/use-pointer.ts";
import { type Index, samePath, startsWith } from "../shared/view/paths.ts";
import { type Path, pathKey } from "../shared/view/request.ts";
import { type Item, isFoldable, itemsOf } from "./items.ts";
import type { NestRequest, NestView } from "./schema.ts";

/** What the reader has folded, opened and pointed at in a nest. All of it is keyed by path, to outlive a re-run. */
export function useNest(view: NestView, onRequest: (request: NestRequest) => void) {
  const language = useLanguage();
  const items = useMemo(() => itemsOf(view, language), [view, language]);
  const [request, setRequest] = useState<NestRequest>({ rules: view.rules });
  const { hovered, pinned, hover, pin: pinPath } = usePointer<Path>();
  // A hidden item has no known path yet. Until a window that holds it arrives, the nearest item above it stands in.
  const [awaited, setAwaited] = useState<Index | null>(null);
  const nearest = awaited && items.findLast(({ positions }) => startsWith(awaited, positions));
  function pin(path: Path | null): void {
    setAwaited(null);
    pinPath(path);
  }
  if (nearest && samePath(nearest.positions, awaited)) pin(nearest.path);
  const pointer = { hovered, pinned: nearest?.path ?? pinned, hover, pin };
  const target = pointer.hovered ?? pointer.pinned;
  const pointed = target && items.findLast(({ path }) => startsWith(target, path));

  function ask(changes: NestRequest): void {
    const next = { ...request, ...changes };
    setRequest(next);
    onRequest(next);
  }

  function go(positions: Index): void {
    const shown = items.find((item) => samePath(item.positions, positions));
    if (shown) {
      pointer.pin(shown.path);
      return;
    }
    const onTheWay = items.filter((item) => startsWith(positions, item.positions));
    const opened = Object.fromEntries(onTheWay.map(({ path }) => [pathKey(path), true]));
    hover(null);
    setAwaited(positions);
    ask({ focus: positions, folds: { ...request.folds, ...opened } });
  }

  /** Folds or unfolds a structure; opens or closes the full picture of a tensor. */
  function toggle({ node, path }: Item): void {
    if (isFoldable(node)) ask({ folds: { ...request.folds, [pathKey(path)]: !node.open } });
    else if (node.summary) ask({ leaf: samePath(path, request.leaf?.path ?? null) ? undefined : { path } });
  }

  const opened = items.find(({ path }) => samePath(path, request.leaf?.path ?? null));
  return { items, pointer, pointed: pointed ?? null, opened, ask, go, toggle };
}
