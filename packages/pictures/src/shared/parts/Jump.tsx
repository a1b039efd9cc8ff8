import { useState } from "react";
import type { Index } from "../view/paths.ts";
import { grouped } from "../words/text.ts";

interface Props {
  /** What the first number counts: "row", "index" or "item". */
  unit: string;
  size: number;
  /** How many numbers an index may have. */
  rank: number;
  onJump(index: Index): void;
}

/** Reads "500000" or "12, 3". A negative first number counts from the end, as in `get`. Null if there is no such row. */
export function parseIndex(typed: string, size: number, rank: number): Index | null {
  // Sizes are shown as "500,000", so a comma between groups of three digits is read as part of one number.
  const whole = Number(typed.replaceAll(",", ""));
  if (/^\s*[1-9]\d{0,2}(,\d{3})+\s*$/.test(typed) && whole < size) return [whole];
  if (!/^\[?\s*-?\d+([\s,]+\d+)*[\s,]*\]?$/.test(typed.trim())) return null;
  const [first, ...rest] = (typed.match(/-?\d+/g) ?? []).map(Number);
  if (first >= size || first < -size || rest.length >= rank) return null;
  return [first < 0 ? first + size : Math.abs(first), ...rest];
}

/** Moves the window as the reader types. */
export function Jump({ unit, size, rank, onJump }: Props) {
  const [typed, setTyped] = useState("");
  const invalid = /[^\s[-]/.test(typed) && parseIndex(typed, size, rank) === null;
  function jump(text: string): void {
    setTyped(text);
    const index = parseIndex(text, size, rank);
    if (index !== null) onJump(index);
  }
  return (
    <span className="pic-jump">
      <label>
        Go to {unit}{" "}
        <input
          value={typed}
          placeholder={size === 1 && rank > 1 ? "0, 0" : `0 to ${size - 1}`}
          title={rank > 1 ? "One number, or one for each level: 12, 3" : undefined}
          aria-invalid={invalid}
          spellCheck={false}
          onChange={(event) => jump(event.target.value)}
          onKeyDown={(event) => event.key === "Enter" && jump(typed)}
        />
      </label>
      {invalid && <span role="alert">Use a number from 0 to {grouped(size - 1)}.</span>}
    </span>
  );
}
