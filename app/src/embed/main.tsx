import "@rowsplit/pictures/base.css";
import { BLOCK_FRAGMENT, HOSTED_FRAGMENT, RUNNER_FRAGMENT } from "@rowsplit/embed/internal";
import { readFragment, splitTarget } from "@rowsplit/notebook";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { followReleases } from "../offline/release.ts";
import { prefetchScript } from "../sandbox/typescript.ts";
import { loadEditorOnFocus, loadFontsAfterFirstResult } from "../shell/loading.ts";
import { readLessonLink } from "../state/lesson-link.ts";
import { runOnEveryChange } from "../state/running.ts";
import { useNotebook } from "../state/store.ts";
import { BLOCK, runWithOtherBlocks } from "./blocks/block.ts";
import { serveBlocks } from "./blocks/runner-frame.ts";
import { Embed } from "./Embed.tsx";
import { type Opened, openExample, openStep, useExample } from "./example.ts";
import { serveElement } from "./host.ts";
import { runInTurns } from "./runtime.ts";
import { followColorScheme } from "./theme.ts";

const NO_EXAMPLE = "This address holds no example. The Embed button in Rowsplit writes one.";

const root = document.getElementById("root") as HTMLElement;

function open({ notebook, problem }: Opened, edits?: string[]): void {
  if (notebook && useExample.getState().isBlock) runWithOtherBlocks(notebook.language);
  else if (notebook?.language === "python") runInTurns();
  else runOnEveryChange();
  if (notebook) openExample(notebook, edits);
  useNotebook.setState({ notice: problem ?? (notebook ? undefined : NO_EXAMPLE) });
  loadFontsAfterFirstResult();
  createRoot(root).render(
    <StrictMode>
      <Embed />
    </StrictMode>,
  );
}

async function readAddress(fragment: string): Promise<Opened> {
  // The gallery's search and a notebook in someone's browser are whole addresses, but only the full page opens them.
  if (/^#(errors\b|notebook=)/.test(fragment)) return {};
  const lesson = readLessonLink(fragment);
  if (!lesson) return readFragment(fragment);
  try {
    const { loadLesson } = await import("../lessons/open.ts");
    return { notebook: await loadLesson(lesson) };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

const role = parent === window ? undefined : location.hash;
if (role !== BLOCK_FRAGMENT && role !== RUNNER_FRAGMENT) prefetchScript();
followReleases(() => !document.hasFocus() || parent === window);
if (role === RUNNER_FRAGMENT) serveBlocks();
else if (role === HOSTED_FRAGMENT || role === BLOCK_FRAGMENT) {
  useExample.setState({ isBlock: role === BLOCK_FRAGMENT });
  root.dataset.sizesItself = "";
  serveElement(root, open, role === BLOCK_FRAGMENT ? BLOCK : undefined);
} else {
  followColorScheme();
  const { fragment, target } = splitTarget(location.hash);
  readAddress(fragment).then((opened) => {
    open(opened);
    if (target) openStep(target);
  });
}
addEventListener("hashchange", () => location.reload());
loadEditorOnFocus();
