import { type ContentKind, type Fields, messageNote } from "@rowsplit/core/internal";
import type { Summary } from "@rowsplit/core/worker";
import { grouped, Prose } from "@rowsplit/pictures";
import { shownText, valuesText } from "@rowsplit/pictures/describe/record";
import { LengthRange } from "./LengthRange.tsx";
import { Table } from "./Table.tsx";
import type { Leads } from "./use-browser.ts";

const NO_FEATURES = "These records hold no features.";
const EXPLANATIONS: Record<ContentKind, string> = {
  protobuf:
    "These records are protobuf messages, but neither Example nor SequenceExample, so no parse spec reads them.",
  bytes: "These records are plain bytes, not protobuf messages, so there is no schema to parse them by.",
  tensor: "Each record is one serialized tensor.",
  event: "This is a TensorBoard log that holds no summaries.",
  empty: NO_FEATURES,
  example: NO_FEATURES,
  "sequence-example": NO_FEATURES,
};

function FieldTable({ fields }: { fields: Fields }) {
  return (
    <>
      <p className="explorer-hint">
        <Prose text={messageNote(fields)} />
      </p>
      <Table headings={["Field", "Holds", "Times", "Sample"]}>
        {fields.list.map(({ path, holds, count, sample }, row) => (
          <tr key={row}>
            <th scope="row">
              <div className="explorer-key" style={{ marginLeft: `${2 * (path.length - 1)}ch` }}>
                {shownText(path.find((step) => typeof step === "string") ?? path.join("."))}
              </div>
            </th>
            <td>{holds}</td>
            <td>{grouped(count)}</td>
            <td className="explorer-cut">{sample && valuesText(sample)}</td>
          </tr>
        ))}
      </Table>
    </>
  );
}

interface Props extends Pick<Leads, "goTo"> {
  summary: Summary;
  /** What each record decodes to, if that is known. */
  holds?: string;
}

/** Takes the place of the schema when there are no keys. */
export function OtherContents({ summary: { kind, sizes, fields }, holds, goTo }: Props) {
  return (
    <section className="explorer-other" aria-label="Contents">
      <header>
        <h2>Contents</h2>
      </header>
      <p>
        {holds ? (
          <>
            Each record holds: <code>{holds}</code>
          </>
        ) : (
          kind && EXPLANATIONS[kind]
        )}
      </p>
      {sizes && <LengthRange lengths={sizes} unit="bytes in a record" goTo={goTo} />}
      {fields && <FieldTable fields={fields} />}
    </section>
  );
}
