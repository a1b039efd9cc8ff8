import { findBlocks } from "./find.ts";
import { type KeyedBlock, LiveBlock, type Page } from "./live-block.ts";
import { RunnerFrame } from "./runner-frame.ts";

/** A site changes its page many times in a row. */
const SCAN_DELAY_MILLISECONDS = 50;

function keyedBlocks(selectors: readonly string[]): KeyedBlock[] {
  const counts = new Map<string, number>();
  return findBlocks(document, selectors).map((block) => {
    const name = JSON.stringify([location.pathname, block.language, block.isAlone, block.title, block.source]);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return { ...block, key: name + counts.get(name) };
  });
}

/** Keeps the page's marked blocks live as they come, change and go. Gives the way to look for them again. */
export function followBlocks(url: URL, selectors: readonly string[]): () => void {
  const runners = { python: new RunnerFrame(url, "python"), typescript: new RunnerFrame(url, "typescript") };
  const edits = new Map<string, string>();
  let live = new Map<string, LiveBlock>();
  let isDue = false;

  const page: Omit<Page, "runner"> = {
    url,
    edits,
    onEdit(key, source, from) {
      edits.set(key, source);
      for (const block of live.values()) if (block !== from) block.follow(key, source);
    },
    onVisit: (key) => live.get(key)?.visit(),
  };

  function scan(): void {
    isDue = false;
    const blocks = keyedBlocks(selectors);
    const before = live;
    live = new Map();
    for (const [at, block] of blocks.entries()) {
      const shares = (other: KeyedBlock) => !other.isAlone && other.language === block.language;
      const chain = block.isAlone ? [block] : blocks.slice(0, at + 1).filter(shares);
      const kept = before.get(block.key);
      const isSame = kept?.standsFor(chain);
      if (isSame) before.delete(block.key);
      live.set(block.key, kept && isSame ? kept : new LiveBlock(chain, { ...page, runner: runners[block.language] }));
    }
    for (const gone of before.values()) gone.stop();
    for (const key of edits.keys()) if (!live.has(key)) edits.delete(key);
    for (const runner of Object.values(runners)) runner.settle();
  }

  function scanSoon(): void {
    if (!isDue) setTimeout(scan, SCAN_DELAY_MILLISECONDS);
    isDue = true;
  }
  const changes = { childList: true, characterData: true, attributeFilter: ["class"], subtree: true };
  new MutationObserver(scanSoon).observe(document, changes);
  return scanSoon;
}
