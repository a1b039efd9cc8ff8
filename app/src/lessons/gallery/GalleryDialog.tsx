import "./gallery.css";
import type { Language } from "@rowsplit/notebook";
import { count } from "@rowsplit/pictures";
import { type KeyboardEvent, useMemo, useRef, useState } from "react";
import { closeDialog, Dialog, type DialogProps } from "../../controls/Dialog.tsx";
import { pageLink } from "../../controls/page-link.ts";
import { LANGUAGE_NAMES } from "../../state/language-names.ts";
import { lessonFragment } from "../../state/lesson-link.ts";
import { useNotebook } from "../../state/store.ts";
import { searchGallery } from "./search.ts";

export default function GalleryDialog({ onClose }: DialogProps) {
  const list = useRef<HTMLUListElement>(null);
  const [query, setQuery] = useState("");
  const [chosen, setChosen] = useState<Language>();
  const language = useNotebook((state) => chosen ?? state.language);
  const found = useMemo(() => searchGallery(query), [query]);

  function openFirstOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (query.trim()) list.current?.querySelector("a")?.click();
  }

  return (
    <Dialog title="Error gallery" className="gallery" onClose={onClose}>
      <label htmlFor="gallery-query">Paste TensorFlow’s message or the whole traceback, or type a few words.</label>
      <textarea
        id="gallery-query"
        data-autofocus
        rows={3}
        spellCheck={false}
        placeholder="Cannot batch tensors with different shapes"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={openFirstOnEnter}
      />
      <div className="gallery-bar">
        <p role="status">
          {found.length === 0 ? "No entry matches" : `${count(found.length, "mistake")}, each with its fix`}
        </p>
        <fieldset className="language-switch" aria-label="Language of the code">
          {(["typescript", "python"] as const).map((name) => (
            <button key={name} type="button" aria-pressed={name === language} onClick={() => setChosen(name)}>
              {LANGUAGE_NAMES[name]}
            </button>
          ))}
        </fieldset>
      </div>
      {found.length === 0 && (
        <p>
          Try two or three words of the message. Or paste the code that fails into a Python notebook: Rowsplit draws the
          fault there, whether or not it is listed here.
        </p>
      )}
      <ul ref={list}>
        {found.map(({ id, title, phrase }) => (
          <li key={id}>
            <a href={pageLink(lessonFragment({ kind: "error", id, language }))} onClick={closeDialog}>
              <samp>{phrase}</samp> <span>{title}</span>
            </a>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
