// A browser may clear its storage, so the user is helped to keep a copy of it.
import { create } from "zustand";
import { saveFile } from "../controls/save-file.ts";
import { useNotebook } from "../state/store.ts";
import { backupFiles } from "./backup-files.ts";
import { listNotebooks, refreshLibrary, useLibrary } from "./library.ts";
import { readLocal, writeLocal } from "./local.ts";

const DOWNLOADED = "downloaded all";

/** When all notebooks were last downloaded, or 0. */
export const useLastBackup = create(() => Number(readLocal(DOWNLOADED)) || 0);

const say = (notice: string) => useNotebook.setState({ notice });

export async function downloadAllNotebooks(): Promise<void> {
  const writer = await import("@rowsplit/notebook/write-zip").catch(() => undefined);
  if (!writer) return say("The zip writer did not load. Check the connection, and reload the page.");
  const now = new Date();
  await refreshLibrary();
  const { unreadable, isBlocked } = useLibrary.getState();
  const files = backupFiles(listNotebooks(), unreadable);
  // Swedish writes a date as ISO does, and this one is the user's own day.
  if (files.length > 0)
    saveFile(`rowsplit-notebooks-${now.toLocaleDateString("sv")}.zip`, await writer.writeZip(files));
  if (isBlocked) return say("The browser's storage cannot be read, so only the notebooks in the list are downloaded.");
  if (files.length === 0) return say("There is nothing to download yet. Whatever you edit is kept in My notebooks.");
  writeLocal(DOWNLOADED, String(now.getTime()));
  useLastBackup.setState(now.getTime(), true);
}
