import "./share.css";
import { TriangleAlert } from "lucide-react";
import { openedFiles } from "../state/files.ts";
import { useNotebook } from "../state/store.ts";
import { usePublicBase } from "./base-url.ts";
import { filesNeeded, linkWarnings } from "./warnings.ts";

/** What may go wrong for whoever gets a link to the open notebook. Give `length` if it may go through a chat. */
export function LinkWarnings({ length = 0 }: { length?: number }) {
  const base = usePublicBase();
  const { cells, outcomes } = useNotebook.getState();
  const written = cells.flatMap(({ id }) => outcomes[id]?.result.files?.listed ?? []);
  const files = filesNeeded(cells, openedFiles(), written);
  return linkWarnings({ base, length, files }).map((warning) => (
    <p key={warning} className="share-note">
      <TriangleAlert /> {warning}
    </p>
  ));
}
