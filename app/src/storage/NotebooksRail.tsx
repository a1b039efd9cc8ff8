import { Copy, Download, Ellipsis, NotebookText, Pencil, Plus, Trash2, Undo2 } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { IconButton } from "../controls/IconButton.tsx";
import { Menu } from "../controls/Menu.tsx";
import { pageLink } from "../controls/page-link.ts";
import { saveFile } from "../controls/save-file.ts";
import { showNotebook } from "../state/files.ts";
import { LANGUAGE_NAMES } from "../state/language-names.ts";
import { useNotebook } from "../state/store.ts";
import { goTo, startNotebook } from "./address.ts";
import { BackupNote } from "./BackupNote.tsx";
import { recordFile } from "./backup-files.ts";
import type { Unreadable } from "./database.ts";
import { downloadNotebook } from "./download.ts";
import { storedFragment } from "./history-entry.ts";
import { deleteNotebook, duplicateNotebook, listNotebooks, restoreNotebook, useLibrary } from "./library.ts";
import { NameField } from "./NameField.tsx";
import { useOutbox } from "./outbox.ts";
import { useOwn } from "./own.ts";
import { nameOf, type StoredNotebook } from "./record.ts";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** Tells copies of one lesson apart. */
function details({ notebook, modified }: StoredNotebook): string {
  const isToday = new Date(modified).toDateString() === new Date().toDateString();
  return `${LANGUAGE_NAMES[notebook.language]} · ${(isToday ? TIME : DAY).format(modified)}`;
}

function NotebookRow({ record }: { record: StoredNotebook }) {
  const { id } = record;
  const link = useRef<HTMLAnchorElement>(null);
  const isOpen = useOwn(({ own }) => own?.id === id);
  const [isRenaming, setRenaming] = useState(false);
  const name = nameOf(record.name, record.notebook.cells);

  async function remove(): Promise<void> {
    if ((await deleteNotebook(id)) && isOpen) await goTo("");
  }
  function endRenaming(byKey: boolean): void {
    flushSync(() => setRenaming(false));
    if (byKey) link.current?.focus();
  }

  if (isRenaming) {
    return (
      <li>
        <NameField id={id} name={name} onDone={endRenaming} />
      </li>
    );
  }
  return (
    <li>
      <a
        ref={link}
        className="rail-notebook"
        href={pageLink(storedFragment(id))}
        title={name}
        aria-current={isOpen ? "page" : undefined}
        onClick={(event) => {
          if (!isOpen || event.ctrlKey || event.metaKey || event.shiftKey) return;
          event.preventDefault();
          showNotebook();
        }}
      >
        <span>{name}</span> <small>{details(record)}</small>
      </a>
      <Menu
        items={[
          { icon: Pencil, label: "Rename", act: () => setRenaming(true) },
          { icon: Copy, label: "Duplicate", act: () => duplicateNotebook(record) },
          { icon: Download, label: "Download", act: () => downloadNotebook(record) },
          { icon: Trash2, label: "Delete", act: remove },
        ]}
      >
        <IconButton icon={Ellipsis} label={`Actions for ${name}`} />
      </Menu>
    </li>
  );
}

function UnreadableRow({ record }: { record: Unreadable }) {
  const { problem, raw } = record;
  return (
    <li>
      <button type="button" className="rail-notebook" onClick={() => useNotebook.setState({ notice: problem })}>
        <span>{nameIn(raw)}</span> <small>Cannot be opened here</small>
      </button>
      <IconButton
        icon={Download}
        label={`Download the record of ${nameIn(raw)}`}
        onClick={() => {
          const { name, text } = recordFile(record);
          saveFile(name, text);
        }}
      />
    </li>
  );
}

function nameIn({ name }: Unreadable["raw"]): string {
  return typeof name === "string" ? name : "Stored notebook";
}

/** The row that held the focus has just gone. */
const takeFocus = (button: HTMLButtonElement | null) => button?.focus();

export function NotebooksRail() {
  const { records, unreadable, deleted, isBlocked } = useLibrary();
  const unsaved = useOutbox(({ edits, failure }) => (failure ? edits : undefined));
  const notebooks = listNotebooks(records, unsaved ?? []);
  const heading = useRef<HTMLDivElement>(null);
  return (
    <section className="rail-section" aria-label="My notebooks">
      <div ref={heading} className="rail-heading">
        <NotebookText /> My notebooks
        <IconButton icon={Plus} label="New notebook" onClick={() => startNotebook(useNotebook.getState().language)} />
      </div>
      <ul className="rail-list">
        {deleted.toReversed().map(({ record, wasOpen }) => (
          <li key={`${record.id} deleted`} className="rail-deleted">
            <span>Deleted “{nameOf(record.name, record.notebook.cells)}”</span>
            <button
              ref={takeFocus}
              type="button"
              className="button"
              aria-label={`Undo deleting ${nameOf(record.name, record.notebook.cells)}`}
              onClick={async () => {
                heading.current?.querySelector("button")?.focus();
                await restoreNotebook(record);
                if (wasOpen && useOwn.getState().own?.id !== record.id) await goTo(storedFragment(record.id));
              }}
            >
              <Undo2 /> Undo
            </button>
          </li>
        ))}
        {notebooks.map((record) => (
          <NotebookRow key={record.id} record={record} />
        ))}
        {unreadable.map((record) => (
          <UnreadableRow key={record.id} record={record} />
        ))}
      </ul>
      {notebooks.length > 0 && !isBlocked && <BackupNote modified={notebooks[0].modified} />}
      {records && notebooks.length + unreadable.length + deleted.length === 0 && (
        <p className="rail-empty">
          {isBlocked ? "This browser blocks storage, so nothing is kept here." : "Whatever you edit is kept here."}
        </p>
      )}
    </section>
  );
}
