import "./table.css";
import type { Drawers } from "../shared/parts/props.ts";
import type { TableView } from "./schema.ts";
import { sizeText, TablePicture } from "./TablePicture.tsx";

/** More columns than this need the width under the code. */
const BESIDE_CODE = 5;

export default {
  table: {
    Picture: TablePicture,
    spoken: (view) => `${view.type} as a table, ${sizeText(view)}: ${view.columns.map(({ key }) => key).join(", ")}`,
    isWide: ({ width }) => width > BESIDE_CODE,
  },
} satisfies Drawers<TableView>;
