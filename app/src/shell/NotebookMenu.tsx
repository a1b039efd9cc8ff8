import { Archive, Copy, Download, Ellipsis, FileCode, FileUp, FolderOpen, Keyboard, Plus } from "lucide-react";
import { IconButton } from "../controls/IconButton.tsx";
import { Menu, type MenuItem } from "../controls/Menu.tsx";
import { chooseFiles, chooseFolder } from "../files/choosing.ts";
import { useNotebook } from "../state/store.ts";
import { goTo, startNotebook } from "../storage/address.ts";
import { downloadAllNotebooks } from "../storage/backup.ts";
import { downloadNotebook, exportOpenNotebook } from "../storage/download.ts";
import { storedFragment } from "../storage/history-entry.ts";
import { duplicateNotebook } from "../storage/library.ts";
import { openNotebookAndName, useOwn } from "../storage/own.ts";

const EXPORTS = (["ipynb", "py"] as const).map((format) => ({
  icon: FileCode,
  label: `Export as .${format}`,
  act: () => exportOpenNotebook(useOwn.getState().own?.name, format),
}));

async function openCopy(): Promise<void> {
  await goTo(storedFragment(await duplicateNotebook(openNotebookAndName())));
}

/** `more` holds what a narrow bar has no room for. */
export function NotebookMenu({ more }: { more: readonly MenuItem[] }) {
  const language = useNotebook((state) => state.language);
  const items: MenuItem[] = [
    { icon: Plus, label: "New notebook", act: () => startNotebook(language) },
    { icon: FileUp, label: "Open a file…", act: chooseFiles },
    { icon: FolderOpen, label: "Open a folder…", act: chooseFolder },
    { icon: Copy, label: "Make a copy", act: openCopy },
    { icon: Download, label: "Download", act: () => downloadNotebook(openNotebookAndName()) },
    ...(language === "python" ? EXPORTS : []),
    { icon: Archive, label: "Download all notebooks", act: downloadAllNotebooks },
    { icon: Keyboard, label: "Keyboard shortcuts", act: () => useNotebook.setState({ dialog: "help" }) },
    ...more,
  ];
  return (
    <Menu items={items}>
      <IconButton icon={Ellipsis} label="Notebook menu" />
    </Menu>
  );
}
