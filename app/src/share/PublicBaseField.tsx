import "./share.css";
import { useId, useState } from "react";
import { baseFrom, choosePublicBase, OWN_BASE, usePublicBase } from "./base-url.ts";

/**
 * The setting for where links and embeds point. It applies with every key: if leaving the field changed the page, the
 * click that left it could miss.
 */
export function PublicBaseField() {
  const hintId = useId();
  const [initial] = useState(() => (usePublicBase.getState() === OWN_BASE ? undefined : usePublicBase.getState()));
  const [isInvalid, setInvalid] = useState(false);

  function apply(text: string): void {
    const chosen = baseFrom(text);
    const isUnfinished = ["https://", "http://"].some((scheme) => scheme.startsWith(text.trim()));
    setInvalid(chosen === undefined && !isUnfinished);
    choosePublicBase(isUnfinished ? undefined : (chosen ?? initial));
  }

  return (
    <div className="public-base">
      <label>
        Public base URL
        <input
          inputMode="url"
          spellCheck={false}
          defaultValue={initial}
          placeholder="https://example.org/rowsplit/"
          aria-invalid={isInvalid}
          aria-describedby={hintId}
          onChange={({ target }) => apply(target.value)}
        />
      </label>
      <p id={hintId} aria-live="polite" data-invalid={isInvalid || undefined}>
        {isInvalid
          ? "That is no web address. Write one that starts with https:// or http://."
          : "A copy of Rowsplit that others can reach. Empty means this one."}
      </p>
    </div>
  );
}
