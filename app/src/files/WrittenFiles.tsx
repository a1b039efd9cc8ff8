import type { WrittenFiles as Written } from "@rowsplit/notebook";
import { Download, Table } from "lucide-react";
import { Fragment } from "react";
import { count } from "../pictures/text.ts";
import { writtenBytes } from "../state/running.ts";
import { useNotebook } from "../state/store.ts";
import { openFiles, showGroup } from "./actions.ts";
import { saveFile } from "./save-file.ts";
import { useFiles } from "./store.ts";

type FileAction = (name: string, bytes: Uint8Array<ArrayBuffer>) => void;

async function withBytes(cellId: string, name: string, action: FileAction): Promise<void> {
  const bytes = await writtenBytes(cellId, name);
  if (bytes) action(name, bytes as Uint8Array<ArrayBuffer>);
  else useNotebook.setState({ notice: `${name} is gone with the run that wrote it. Run the cell again.` });
}

/** Opens a copy of the file as it is now, as if it had been dropped. */
const explore: FileAction = async (name, bytes) => {
  const file = new File([bytes], name);
  await openFiles([file]);
  const group = useFiles.getState().groups.find(({ files }) => files.includes(file));
  if (group) showGroup(group);
};

/** More files than this are folded, as when a cell writes a folder of images. */
const MOST_UNFOLDED = 6;

export function WrittenFiles({ cellId, files }: { cellId: string; files: Written }) {
  const total = files.listed.length + files.omitted;
  if (total <= MOST_UNFOLDED) return <FileButtons cellId={cellId} files={files} />;
  return (
    <details className="cell-output">
      <summary>{count(total, "file")} written</summary>
      <FileButtons cellId={cellId} files={files} />
    </details>
  );
}

function FileButtons({ cellId, files: { listed, omitted } }: { cellId: string; files: Written }) {
  return (
    <div className="cell-output written-files">
      {listed.map(({ name, size }) => (
        <Fragment key={name}>
          <button type="button" className="button" onClick={() => withBytes(cellId, name, saveFile)}>
            <Download /> <span>Download {name}</span> <small>{count(size, "byte")}</small>
          </button>
          <button
            type="button"
            className="button explore-written"
            aria-label={`Explore ${name}`}
            onClick={() => withBytes(cellId, name, explore)}
          >
            <Table /> Explore
          </button>
        </Fragment>
      ))}
      {omitted > 0 && <small>and {count(omitted, "more file")}. Pack them in an archive to download them.</small>}
    </div>
  );
}
