import { shortNumber, type TagSummary } from "@rowsplit/core/internal";
import type { Summary } from "@rowsplit/core/worker";
import { count, grouped, Trend } from "@rowsplit/pictures";
import { shownText } from "@rowsplit/pictures/describe/record";
import { FindableTable } from "./FindableTable.tsx";
import type { Leads } from "./use-browser.ts";

function TagRow({ about, file, goTo }: { about: TagSummary; file?: string } & Pick<Leads, "goTo">) {
  const { tag, kind, first, minStep, maxStep, scalars, nonfinite } = about;
  return (
    <tr>
      <th scope="row">
        <button
          type="button"
          className="explorer-link explorer-key"
          title="Go to its first record"
          onClick={() => goTo(first)}
        >
          {shownText(tag)}
        </button>
        {file !== undefined && <small>{shownText(file)}</small>}
      </th>
      <td>
        {grouped(about.count)} <small>{shownText(kind)}</small>
      </td>
      <td>{minStep === maxStep ? grouped(minStep) : `${grouped(minStep)}–${grouped(maxStep)}`}</td>
      <td>{scalars && <Trend tag={about} />}</td>
      <td>
        {scalars && shortNumber(Number(scalars.last))}
        {scalars && <small>{`${shortNumber(scalars.min)} to ${shortNumber(scalars.max)}`}</small>}
        {nonfinite > 0 && <small className="explorer-bad">{grouped(nonfinite)} NaN or infinite</small>}
      </td>
    </tr>
  );
}

/** Takes the place of the schema for a TensorBoard log. */
export function Tags({ summary: { tags, files, keysOmitted }, goTo }: { summary: Summary } & Pick<Leads, "goTo">) {
  const isSampled = tags.some((tag) => tag.scalars && tag.points.length < tag.count - tag.nonfinite);
  return (
    <FindableTable
      title="Tags"
      noun="tag"
      headings={["Tag", "Values", "Steps", "Curve", "Last"]}
      items={tags}
      nameOf={({ tag }) => tag}
      rowOf={(about) => (
        <TagRow
          key={`${about.first.file} ${about.tag}`}
          about={about}
          file={files.length > 1 ? files[about.first.file].name : undefined}
          goTo={goTo}
        />
      )}
    >
      {count(tags.length, "tag")}
      {isSampled && ". Long curves are drawn from a sample of their steps."}
      {keysOmitted && " Some tags are too many or too long to list."}
    </FindableTable>
  );
}
