import "./share.css";
import { TriangleAlert } from "lucide-react";
import { openedFiles } from "../state/files.ts";
import { useNotebook } from "../state/store.ts";
import { usePublicBase } from "./base-url.ts";
import { filesNeeded, linkWarnings } from "./warnings.ts";

/** What may go wrong for whoever gets a link to the open notebook. Give `length` if it may go through a chat. */
export function LinkWarnings({ length = 0 }: { length?: number }) {
  const { cells, outcomes } = useNotebook.getState();
  const written = cells.flatMap(({ id }) => outcomes[id]?.result.files?.listed ?? []);
  return <Warnings length={length} files={filesNeeded(cells, openedFiles(), written)} />;
}

/** For a link of this length, whose notebook reads these files. */
export function Warnings({ length, files }: { length: number; files: string[] }) {
  const base = usePublicBase();
  return linkWarnings({ base, length, files }).map((warning) => (
    <p key={warning} className="share-note">
      <TriangleAlert /> {warning}
    </p>
  ));
}
