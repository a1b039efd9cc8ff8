import type { ReactNode } from "react";

/** `children` are its rows. */
export function Table({ headings, children }: { headings: readonly string[]; children: ReactNode }) {
  return (
    <table>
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
  );
}
