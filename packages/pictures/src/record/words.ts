import { count, grouped } from "../shared/words/text.ts";
import { hex } from "./layout.ts";
import type { RecordSpan, RecordView } from "./schema.ts";

const WIRE_TYPES: Record<number, string | undefined> = { 0: "varint", 1: "8 bytes", 2: "with a length", 5: "4 bytes" };
const LONGEST_SUM = 3;

/** How a short varint adds up: each byte gives seven bits, the lowest first. */
function varintSum({ encoding, head }: RecordSpan): string {
  if (encoding !== "varint" || head.length < 2 || head.length > LONGEST_SUM) return "";
  const terms = head.map((byte, at) => (at === 0 ? `0x${hex(byte & 0x7f)}` : `${byte & 0x7f} × ${128 ** at}`));
  return `${terms.join(" + ")} = `;
}

function placeText({ content, fields }: RecordView, { field, place }: RecordSpan): string {
  const numbers = place.filter((_, at) => at % 2 === 0);
  if (content === "message" && numbers.length > 0) return `field ${numbers.join(".")}`;
  const { name = "", isFeature = false } = fields[field] ?? {};
  return isFeature ? `["${name}"]${place.map((index) => `[${index}]`).join("")}` : name;
}

/** One line on what a span's bytes mean. */
export function spanReading(view: RecordView, span: RecordSpan): string {
  const { role, part, text, head, start, end } = span;
  const place = placeText(view, span);
  const owner = view.content === "message" || place === part ? place : `${place} ${part}`;
  if (role === "value") return `${place} = ${varintSum(span)}${text}`;
  if (role === "key") return `key ${text}`;
  if (role === "length") return `${owner}: length ${text}`;
  if (role === "rest") return `${place}: ${count(end - start, "more byte")}, not labelled`;
  const number = head.reduce((sum, byte, at) => sum + (byte & 0x7f) * 128 ** at, 0);
  return `${owner}: tag of field ${Math.floor(number / 8)}, ${WIRE_TYPES[number % 8] ?? "a group"}`;
}

/** The two lines under a group of spans. */
export function groupLabels([first, length]: readonly RecordSpan[]): [name: string, note: string] {
  if (first.role === "tag") return [first.part, length ? `length ${length.text}` : "tag"];
  if (first.role === "rest") return ["more", `${grouped(first.end - first.start)} bytes`];
  if (first.encoding === "varint" && first.head.length === 1) return [first.text, ""];
  return [first.text, first.encoding === "utf-8" ? "UTF-8" : (first.encoding ?? "")];
}
