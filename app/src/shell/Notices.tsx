import { Prose } from "@rowsplit/pictures";
import { CirclePause, Download, Info, Play, X } from "lucide-react";
import type { ComponentProps } from "react";
import { focusMain } from "../controls/focus.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { Notice } from "../controls/Notice.tsx";
import { FileNotices } from "../files/FileNotices.tsx";
import { useOutdated } from "../offline/release.ts";
import { useNotebook } from "../state/store.ts";
import { runAfterCrash } from "../storage/crash.ts";
import { downloadNotebook } from "../storage/download.ts";
import { useLibrary } from "../storage/library.ts";
import { send, useOutbox } from "../storage/outbox.ts";
import { openNotebookAndName, useOwn } from "../storage/own.ts";
import { nameOf } from "../storage/record.ts";

const STORAGE_FAILURES = {
  full: "The browser's storage is full, so your latest edits are not saved. Download the notebook, or delete others to make room.",
  blocked:
    "The browser's storage is blocked, so your edits are not saved. Download the notebook, or keep a link from Share.",
};

function StorageNotice() {
  const id = useOwn(({ own }) => own?.id);
  const failure = useOutbox((outbox) => (outbox.edits.some((edit) => edit.id === id) ? outbox.failure : undefined));
  if (!failure) return null;
  return (
    <Notice text={STORAGE_FAILURES[failure]}>
      <button type="button" className="button" onClick={send}>
        Try again
      </button>
      <button type="button" className="button" onClick={() => downloadNotebook(openNotebookAndName())}>
        <Download /> Download
      </button>
    </Notice>
  );
}

function Dismissable({ onDismiss, ...props }: ComponentProps<typeof Notice> & { onDismiss(): void }) {
  function dismiss(): void {
    focusMain();
    onDismiss();
  }
  return (
    <Notice icon={props.isCalm ? Info : undefined} {...props}>
      <IconButton icon={X} label="Dismiss" onClick={dismiss} />
    </Notice>
  );
}

/** Worded from the list as it is now, so that it follows a new name and goes when either version does. */
function ClashNotice() {
  const clash = useOwn((state) => state.clash);
  const records = useLibrary((library) => library.records);
  const [original, copy] = [clash?.original, clash?.copy].map((id) => records?.find((record) => record.id === id));
  if (!original || !copy) return null;
  const name = nameOf(copy.name, copy.notebook.cells);
  return (
    <Dismissable
      text={`Another tab changed this notebook too. Both versions are kept: the edits made here are in “${name}”.`}
      onDismiss={() => useOwn.setState({ clash: undefined })}
    />
  );
}

function RecordNews() {
  const news = useOwn((state) => state.news);
  const isCalm = useOwn(({ own }) => own !== undefined);
  return news && <Dismissable text={news} isCalm={isCalm} onDismiss={() => useOwn.setState({ news: undefined })} />;
}

function UpdateNotice() {
  if (!useOutdated()) return null;
  return (
    <Notice icon={Info} text="Rowsplit has been updated. Reload to get the new release: your notebook is kept." isCalm>
      <button type="button" className="button primary" onClick={() => location.reload()}>
        Reload
      </button>
    </Notice>
  );
}

function runPaused(): void {
  focusMain();
  runAfterCrash();
}

/** The notices stay over the page, so what is scrolled into view has to leave room for them. */
function shareHeight(notices: HTMLDivElement): () => void {
  const observer = new ResizeObserver(() =>
    notices.parentElement?.style.setProperty("--notices-height", `${notices.offsetHeight}px`),
  );
  observer.observe(notices);
  return () => observer.disconnect();
}

/** What there is to say about the notebook as a whole. */
export function Notices() {
  const notice = useNotebook((state) => state.notice);
  const remark = useNotebook((state) => state.remark);
  const paused = useNotebook((state) => state.paused);
  return (
    <div ref={shareHeight} className="notices">
      {paused && (
        <Notice
          icon={CirclePause}
          text="This notebook is paused, because a tab crashed while running it. You can edit it before you run it."
        >
          <button type="button" className="button primary" onClick={runPaused}>
            <Play /> Run
          </button>
        </Notice>
      )}
      <StorageNotice />
      <UpdateNotice />
      <ClashNotice />
      <RecordNews />
      <FileNotices />
      {notice && <Dismissable text={notice} onDismiss={() => useNotebook.setState({ notice: undefined })} />}
      {remark && (
        <Dismissable
          text={<Prose text={remark} />}
          isCalm
          onDismiss={() => useNotebook.setState({ remark: undefined })}
        />
      )}
    </div>
  );
}
