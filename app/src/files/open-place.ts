// Opens a record that an error names in the explorer. The page loads this only then.
import type { Place } from "@rowsplit/pictures/views";
import { openedFiles } from "../state/files.ts";
import { fileOrigin } from "../state/running.ts";
import { useNotebook } from "../state/store.ts";
import { exploreFile } from "./previews.ts";
import { useSought } from "./sought.ts";
import { showCopy, writtenFile } from "./written.ts";

/** Returns its name in the explorer. The sandbox only says which file it means: the page reads its own. */
async function explore(cellId: string, path: string): Promise<string> {
  const origin = await fileOrigin(cellId, path);
  const opened = origin?.isWritten === false && openedFiles().find(({ name }) => name === origin.name);
  const written = origin?.isWritten && (await writtenFile(cellId, origin.name));
  if (opened) await exploreFile(opened);
  else if (written) showCopy(written);
  else throw new Error(`${path} is neither open nor written by a cell, as the notebook stands now.`);
  return origin.name;
}

export async function openPlace(cellId: string, place: Place): Promise<void> {
  try {
    const file = await explore(cellId, place.file);
    useSought.setState({ place: { ...place, file } });
  } catch (error) {
    useNotebook.setState({ notice: (error as Error).message });
  }
}
