import { count } from "@rowsplit/pictures";
import { type ReactNode, useState } from "react";
import { Table } from "./Table.tsx";

const ROWS_SHOWN = 100;
/** Fewer rows than this can be taken in at a glance. */
const FINDABLE_FROM = 9;

interface Props<Item> {
  title: string;
  /** What a row stands for. */
  noun: string;
  headings: readonly string[];
  items: readonly Item[];
  nameOf(item: Item): string;
  /** `at` is its position among all the items. */
  rowOf(item: Item, at: number): ReactNode;
  /** What stands beside the title. */
  children: ReactNode;
}

/** A section with one row for each item, and a box to find one by its name. */
export function FindableTable<Item>({ title, noun, headings, items, nameOf, rowOf, children }: Props<Item>) {
  const [sought, setSought] = useState("");
  const found = [...items.entries()].filter(([, item]) => nameOf(item).toLowerCase().includes(sought.toLowerCase()));
  return (
    <section className="explorer-schema" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <p>{children}</p>
        {items.length >= FINDABLE_FROM && (
          <input
            type="search"
            placeholder={`Find a ${noun}`}
            aria-label={`Find a ${noun}`}
            onChange={({ target }) => setSought(target.value)}
          />
        )}
      </header>
      <Table headings={headings}>{found.slice(0, ROWS_SHOWN).map(([at, item]) => rowOf(item, at))}</Table>
      {found.length === 0 && <p className="explorer-hint">No {noun} matches.</p>}
      {found.length > ROWS_SHOWN && (
        <p className="explorer-hint">{count(found.length - ROWS_SHOWN, `more ${noun}`)}: find one by its name.</p>
      )}
    </section>
  );
}
