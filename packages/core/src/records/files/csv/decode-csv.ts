import { IndexError, ValueError } from "../../../errors/errors.ts";
import { pathText } from "../../../errors/words.ts";
import { Fields } from "../../../formats/csv/fields.ts";
import { indexOfItem } from "../../../kernels/rows/level.ts";
import { bytesOf } from "../../../kernels/strings/text.ts";
import { stringsOf } from "../../../ops/strings/cells.ts";
import { type ArgsOf, defineOp } from "../../../values/define.ts";
import type { TensorLike } from "../../../values/literal.ts";
import { denseSpec, makeTensor, type Tensor } from "../../../values/tensor.ts";
import { byteStrings } from "../../examples/tensors/serialize-tensor.ts";
import { Columns, columnsOf, fieldsNeeded, isMissing, type Layout } from "./columns.ts";
import { rowError } from "./faults.ts";
import {
  type CsvOptions,
  checkDefaults,
  checkSelected,
  columnIndices,
  csvOptions,
  dialectOf,
  type RecordDefaults,
  recordDefaults,
} from "./params.ts";

const params = { records: byteStrings, recordDefaults: recordDefaults(false) };
const options = { ...csvOptions, selectCols: columnIndices };

/** The layout of the records, and a way to cut any one of them. */
function reading(args: ArgsOf<typeof params & typeof options>): [Layout, (cell: number) => Fields] {
  const { records, recordDefaults: defaults, naValue, selectCols } = args;
  const layout = { defaults, naValue: bytesOf(naValue), selected: selectCols ?? [], excluded: [] };
  const [fields, { bytes, offsets }] = [new Fields(dialectOf(args, "string")), stringsOf(records)];
  // TensorFlow does not look beyond the last column that is selected.
  const most = selectCols ? fieldsNeeded(layout) : undefined;
  const cut = (cell: number): Fields => {
    fields.cut(bytes, offsets[cell], offsets[cell + 1], true, most);
    return fields;
  };
  return [layout, cut];
}

/**
 * Reads each string as one CSV record, and gives a tensor of the same shape for each column.
 * @example tf.io.decodeCsv(['2,"Bath, Somerset"', ",York"], [0, "?"]) // [2, 0] and ["Bath, Somerset", "York"]
 */
export const decodeCsv: (
  records: TensorLike,
  recordDefaults: RecordDefaults,
  options?: CsvOptions & { selectCols?: readonly number[] | null },
) => Tensor[] = defineOp({
  name: "io.decodeCsv",
  params,
  options,
  spec(args) {
    const { records, recordDefaults, selectCols } = args;
    if (selectCols) checkSelected(selectCols, recordDefaults.length, selectCols.length ? ValueError : IndexError);
    checkDefaults(recordDefaults);
    dialectOf(args, "string");
    return recordDefaults.map(({ dtype }) => denseSpec(records.shape.dims, dtype));
  },
  run(args) {
    const [[layout, cut], { records }] = [reading(args), args];
    const columns = new Columns(layout);
    columns.begin(records.storage.length);
    for (let cell = 0; cell < records.storage.length; cell++) {
      const fields = cut(cell);
      const fault = columns.add(fields);
      if (fault === null) continue;
      const index = indexOfItem(records.tree.levels, records.tree.levels.length, cell);
      throw rowError(fault, fields, layout, {
        subject: index.length === 0 ? "The record" : `The record at ${pathText(index)}`,
        facts: { path: ["records", ...index], row: index[0] },
        marks: [{ param: "records", index }],
      });
    }
    return columns.finish().map((storage, at) => makeTensor(layout.defaults[at].dtype, records.dims, storage));
  },
  origin: {
    kind: "reduced",
    prepare(args) {
      const [layout, cut] = reading(args);
      const columns = columnsOf(layout);
      return (cell, output) => [
        { param: "records", cell },
        ...(isMissing(cut(cell), columns[output], layout.naValue)
          ? [{ param: "recordDefaults", item: output, cell: 0 }]
          : []),
      ];
    },
  },
});
