import { useEffect, useMemo, useState } from "react";
import { useNotebook } from "../state/store.ts";
import { isLoopback, OWN_BASE, usePublicBase } from "./base-url.ts";
import { LinkWarnings } from "./LinkWarnings.tsx";
import { shareLink, targetAt } from "./link.ts";
import { MarkdownRow } from "./MarkdownRow.tsx";
import { PublicBaseField } from "./PublicBaseField.tsx";

export interface Copied {
  message: string;
  link?: string;
}

export async function copyLink(cell: number | undefined): Promise<Copied> {
  let link: string;
  try {
    link = shareLink(cell);
  } catch (error) {
    return { message: `${(error as Error).message} Download it from the notebook menu, and send the file.` };
  }
  try {
    await navigator.clipboard.writeText(link);
    const holds = link.includes("#v1=") ? "It holds the whole notebook: nothing was uploaded." : "It opens this page.";
    return { link, message: `Link copied. ${holds}` };
  } catch {
    return { link, message: "The browser did not allow copying. Select the link and copy it yourself." };
  }
}

const GLIMPSE_LENGTH = 36;

function placeNames(): string[] {
  return useNotebook.getState().cells.map(({ source }, index) => {
    const { cell, step } = targetAt(index + 1);
    const glimpse = source.trimStart().slice(0, GLIMPSE_LENGTH).split("\n")[0];
    return `Cell ${cell}${step === undefined ? "" : `, step ${step}`}: ${glimpse}`;
  });
}

interface Props {
  cell?: number;
  copied?: Copied;
  onShare(cell: number | undefined): void;
}

export function SharePanel({ cell, copied, onShare }: Props) {
  const places = useMemo(placeNames, []);
  const [hasBase] = useState(() => usePublicBase.getState() !== OWN_BASE);
  useEffect(() => usePublicBase.subscribe(() => onShare(cell)), [cell, onShare]);
  const link = copied?.link;
  return (
    <>
      <p role="status">{copied?.message}</p>
      {link && (
        <>
          <div className="share-row">
            <input readOnly aria-label="Link to this notebook" value={link} onFocus={({ target }) => target.select()} />
            <button type="button" className="button" onClick={() => onShare(cell)}>
              Copy
            </button>
          </div>
          <MarkdownRow link={link} />
          <LinkWarnings length={link.length} />
          <label className="share-row">
            Opens at
            <select value={cell ?? 0} onChange={({ target }) => onShare(Number(target.value) || undefined)}>
              {["The top", ...places].map((place, index) => (
                <option key={place} value={index}>
                  {place}
                </option>
              ))}
            </select>
          </label>
          <details open={hasBase || isLoopback(OWN_BASE)}>
            <summary>Where links point</summary>
            <PublicBaseField />
          </details>
        </>
      )}
    </>
  );
}
