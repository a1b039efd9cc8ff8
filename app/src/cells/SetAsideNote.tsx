import type { SetAside } from "@rowsplit/notebook";
import { Prose } from "@rowsplit/pictures";
import type { Mark } from "../editor/editor-props.ts";

/** The text of each line, without its indent. */
export function setAsideMarks(source: string, { lines }: SetAside): Mark[] {
  const marked = new Set(lines);
  let next = 0;
  return source.split("\n").flatMap((text, at) => {
    const [start, end] = [next + text.length - text.trimStart().length, next + text.trimEnd().length];
    next += text.length + 1;
    return marked.has(at + 1) && start < end ? { kind: "aside" as const, start, end } : [];
  });
}

export function SetAsideNote({ setAside: { libraries } }: { setAside: SetAside }) {
  const names = new Intl.ListFormat("en-GB").format(libraries.map((name) => `\`${name}\``));
  return (
    <p className="cell-set-aside" data-set-aside>
      <span className="source-aside">Set aside</span>: <Prose text={names} />. Only the data code runs here.
    </p>
  );
}
