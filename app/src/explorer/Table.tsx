import { Scroller } from "@rowsplit/pictures";
import type { CSSProperties, ReactNode } from "react";

/** `children` are its rows. Where it is narrow, each row is a card whose cells the style labels with these headings. */
export function Table({ headings, children }: { headings: readonly string[]; children: ReactNode }) {
  const style = Object.fromEntries([
    ["--middle-columns", headings.length - 2],
    ...headings.map((heading, at) => [`--heading-${at + 1}`, JSON.stringify(heading)]),
  ]);
  return (
    <Scroller className="explorer-scroll">
      <table style={style as CSSProperties}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </Scroller>
  );
}
