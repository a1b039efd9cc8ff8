import { FolderOpen, Hourglass, X } from "lucide-react";
import { focusMain } from "../controls/focus.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { Notice } from "../controls/Notice.tsx";
import { type Origin, useFiles } from "../state/files.ts";
import { addItems } from "./actions.ts";
import { chooseFiles, chooseFolderAgain } from "./choosing.ts";
import { forgetMissing, reopenMissing } from "./remembering.ts";

const NAMES_SHOWN = 4;

function listed(origins: readonly Origin[]): string {
  const names = origins
    .slice(0, NAMES_SHOWN)
    .map(({ name, kind }) => (kind === "folder" ? `the folder ${name}` : name));
  return new Intl.ListFormat("en-GB").format(
    origins.length > NAMES_SHOWN ? [...names, `${origins.length - NAMES_SHOWN} more`] : names,
  );
}

/** The notice is about to go, and would take the focus along. */
const leaving = (action: () => void) => () => {
  focusMain();
  action();
};

function Missing({ missing }: { missing: readonly Origin[] }) {
  const canReopen = missing.some(({ handle }) => handle);
  const choose = missing[0].kind === "folder" ? chooseFolderAgain : chooseFiles;
  const it = missing.length > 1 ? "them" : "it";
  const cure = canReopen ? `Open ${it} again, or drop ${it} on the page.` : `Drop ${it} on the page again.`;
  return (
    <Notice icon={FolderOpen} text={`This notebook had ${listed(missing)} open. ${cure}`} isCalm>
      <button
        type="button"
        className="button primary"
        onClick={canReopen ? leaving(() => reopenMissing("requestPermission")) : choose}
      >
        {canReopen ? "Open again" : "Choose"}
      </button>
      <button type="button" className="button" onClick={leaving(forgetMissing)}>
        Forget
      </button>
    </Notice>
  );
}

/** What there is to say about the notebook's files as a whole. */
export function FileNotices() {
  const { progress, missing, offered } = useFiles();
  if (progress) return <Notice icon={Hourglass} text={`${progress}…`} isCalm />;
  if (missing.length > 0) return <Missing missing={missing} />;
  if (!offered?.length) return null;
  return (
    <Notice
      icon={FolderOpen}
      text={`This notebook cannot read ${listed(offered)}, which you opened for another.`}
      isCalm
    >
      <button type="button" className="button" onClick={leaving(() => addItems(offered))}>
        Allow
      </button>
      <IconButton icon={X} label="Dismiss" onClick={leaving(() => useFiles.setState({ offered: undefined }))} />
    </Notice>
  );
}
