import { titleOf } from "@rowsplit/notebook";
import { useState } from "react";
import { useNotebook } from "../state/store.ts";
import { useOwn } from "../storage/own.ts";
import { markdownLink } from "./markdown-link.ts";

/** The link as Markdown, for an issue or an answer. */
export function MarkdownRow({ link }: { link: string }) {
  const name = useOwn(({ own }) => own?.name);
  const markdown = markdownLink(
    useNotebook(({ cells }) => name ?? titleOf(cells)),
    link,
  );
  const [last, setLast] = useState<{ markdown: string; message: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(markdown);
      setLast({ markdown, message: "Markdown copied. Paste it into an issue or an answer." });
    } catch {
      setLast({ markdown, message: "The browser did not allow copying. Select the Markdown and copy it yourself." });
    }
  }

  return (
    <>
      <div className="share-row">
        <input readOnly aria-label="Markdown link" value={markdown} onFocus={({ target }) => target.select()} />
        <button type="button" className="button" onClick={copy}>
          Copy Markdown
        </button>
      </div>
      {last?.markdown === markdown && <p role="status">{last.message}</p>}
    </>
  );
}
