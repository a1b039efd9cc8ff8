import "./pasted-traceback.css";
import { pageLink } from "../../controls/page-link.ts";
import { useNotebook } from "../../state/store.ts";
import { useTraceback } from "./open-paste.ts";

/** Keeps the user's own message at hand, above the gallery's example of it. */
export function PastedTraceback() {
  const { text, others = [], remark } = useTraceback();
  const isShown = useNotebook((state) => remark !== undefined && state.remark === remark);
  if (!isShown) return null;
  return (
    <div className="pasted-traceback">
      {others.length > 0 && (
        <p>
          The same message has other causes:{" "}
          {others.map(({ title, fragment }, at) => (
            <span key={fragment}>
              {at > 0 && " · "}
              <a href={pageLink(fragment)}>{title}</a>
            </span>
          ))}
        </p>
      )}
      <details>
        <summary>What you pasted</summary>
        <textarea readOnly aria-label="What you pasted" rows={10} wrap="off" value={text} />
      </details>
    </div>
  );
}
