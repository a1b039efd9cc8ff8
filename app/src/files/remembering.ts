// Gives a notebook the files that it had at an earlier visit.
import { isStillShown, type Owner, useFiles } from "../state/files.ts";
import { runOnNewFiles } from "../state/running.ts";
import { listNotebooks, useLibrary } from "../storage/library.ts";
import { useOwn } from "../storage/own.ts";
import { withOpener } from "./choosing.ts";
import { keepOnlyLists, readFileList, saveFileList } from "./remembered.ts";

/** Opens the missing files whose handles the browser lets us read. Only after a click may it ask the user. */
export async function reopenMissing(ask: "queryPermission" | "requestPermission"): Promise<void> {
  const { owner, missing } = useFiles.getState();
  const picked: { handle: FileSystemHandle }[] = [];
  for (const { handle } of missing)
    if (handle && (await handle[ask]?.().catch(() => {})) === "granted") picked.push({ handle });
  if (picked.length === 0) return;
  await withOpener(async (opener) => (isStillShown(owner) ? opener.openPicked(picked) : undefined));
}

function recall(owner: Owner): void {
  readFileList(owner, (list) => {
    const now = useFiles.getState();
    if (now.owner !== owner) return;
    const open = new Set(now.items.map(({ name }) => name));
    const [home, missing] = [now.home ?? list.home, list.items.filter(({ name }) => !open.has(name))];
    useFiles.setState({ home, missing });
    if (home !== now.home) runOnNewFiles();
    reopenMissing("queryPermission");
  });
}

export function forgetMissing(): void {
  useFiles.setState({ missing: [] });
  saveFileList();
}

export function rememberFiles(): void {
  useFiles.subscribe(({ owner }, before) => {
    if (owner && owner !== before.owner && owner.from === undefined) recall(owner);
  });
  // The first edit stores a notebook, and a clash with another tab moves it to a copy.
  useOwn.subscribe(({ own }) => {
    const { owner, items, missing } = useFiles.getState();
    if (!own || own.id === owner?.key) return;
    useFiles.setState({ owner: { key: own.id, isStored: true, from: owner?.key ?? "" } });
    if (items.length + missing.length > 0) saveFileList();
  });
  // Not at the delete itself, which can be undone until the page is closed.
  const stopWatching = useLibrary.subscribe(({ records, unreadable, isBlocked }) => {
    if (!records || isBlocked !== false) return;
    stopWatching();
    keepOnlyLists(
      (id) =>
        id === useFiles.getState().owner?.key || [...listNotebooks(), ...unreadable].some((each) => each.id === id),
    );
  });
}
