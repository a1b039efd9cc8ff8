import "./value.css";
import type { Drawers } from "../shared/parts/props.ts";
import type { ValueView } from "./schema.ts";
import { ValueLine } from "./ValueLine.tsx";

export default {
  value: {
    Picture: ValueLine,
    spoken: ({ text, fault }) => (fault === undefined ? text : `Could not be drawn: ${fault}`),
  },
} satisfies Drawers<ValueView>;
