import { titleOf } from "@rowsplit/notebook";
import { useCopy } from "@rowsplit/pictures";
import { useNotebook } from "../state/store.ts";
import { useOwn } from "../storage/own.ts";
import { markdownLink } from "./markdown-link.ts";

const MESSAGES = {
  copied: "Markdown copied. Paste it into an issue or an answer.",
  failed: "The browser did not allow copying. Select the Markdown and copy it yourself.",
};

/** The link as Markdown, for an issue or an answer. */
export function MarkdownRow({ link }: { link: string }) {
  const name = useOwn(({ own }) => own?.name);
  const markdown = markdownLink(
    useNotebook(({ cells }) => name ?? titleOf(cells)),
    link,
  );
  const { outcome, copy } = useCopy(markdown);
  return (
    <>
      <div className="share-row">
        <input readOnly aria-label="Markdown link" value={markdown} onFocus={({ target }) => target.select()} />
        <button type="button" className="button" onClick={copy}>
          Copy Markdown
        </button>
      </div>
      {outcome && <p role="status">{MESSAGES[outcome]}</p>}
    </>
  );
}
