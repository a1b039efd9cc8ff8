import { Header } from "../shared/parts/Header.tsx";
import { Prose } from "../shared/parts/Prose.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import type { Language } from "../shared/words/language.ts";
import { shapeText } from "../shared/words/spelling.ts";
import { count, grouped, widestText } from "../shared/words/text.ts";
import { Batching } from "./EncoderPicture.tsx";
import { Piece } from "./PartList.tsx";
import type { EncoderRequest } from "./request.ts";
import type { ExtensionView, ValuePart } from "./schema.ts";
import { FrameContext, useFrame } from "./use-frame.ts";
import { partAccess, partName } from "./words.ts";

const INDENT = 14;
const FONT = 12;
const NAME_GAP = 16;
/** The names take at most this share of the width, and wrap beyond it. */
const NAMES_SHARE = 0.35;

const ownName = ({ path }: ValuePart, language: Language) => partName(path.slice(-1), language);
const indentOf = ({ path }: ValuePart) => Math.max(0, path.length - 1) * INDENT;

function Field({ part, width }: { part: ValuePart; width: number }) {
  const language = useLanguage();
  const { path, role, summary, text, pieces } = part;
  const isRagged = summary?.type === "RaggedTensor";
  return (
    <div>
      <dt style={{ paddingLeft: indentOf(part) }}>{ownName(part, language)}</dt>
      <dd>
        <p className="enc-line">
          <span>{summary ? `${summary.type} ${summary.dtype} ${shapeText(summary.dims, language)}` : text}</span>{" "}
          {role === "static" && <span className="enc-static">static</span>}
        </p>
        {pieces.map((piece, at) => (
          <Piece
            key={at}
            piece={piece}
            label={partName(path, language)}
            width={width}
            look={(index) => ({ tone: isRagged ? index[0] : undefined })}
            access={summary?.type === "SparseTensor" ? undefined : partAccess(path, language)}
          />
        ))}
      </dd>
    </div>
  );
}

function samplesText({ rows, refusal, encoder }: NonNullable<ExtensionView["batching"]>): string {
  if (encoder === undefined) return refusal ?? "";
  if (rows === 0) return `It is batched with itself, since it gives no rows. ${refusal ?? ""}`;
  const taken =
    encoder.samples < rows ? `The first ${encoder.samples} of its ${grouped(rows)} rows are` : "Its rows are";
  return `${taken} taken apart by its encoder, and batched again.`;
}

/** A value of an extension type, or its spec, field by field. */
export function ExtensionPicture(props: SizedProps<ExtensionView, EncoderRequest>) {
  const language = useLanguage();
  const { view, name, width } = props;
  const { type, form, batchable, fields, batching } = view;
  const frame = useFrame(props, { batching: batching !== undefined });
  const widest = Math.max(
    0,
    ...fields.shown.map((part) => indentOf(part) + widestText([ownName(part, language)], FONT)),
  );
  const names = Math.min(widest + 2, Math.floor(width * NAMES_SHARE));
  const declared = fields.shown.filter(({ path }) => path.length === 1).length;
  const kind = batchable ? "batchable extension type" : "extension type, not batchable";
  return (
    <FrameContext value={frame}>
      <Header
        name={name}
        type={form === "spec" ? `${type}.Spec` : type}
        facts={fields.omitted === 0 && <span>{count(declared, "field")}</span>}
        remark={form === "symbolic" ? "symbolic: a spec, but no values yet" : kind}
        readout={frame.readout}
      />
      <dl className="enc-fields" style={{ gridTemplateColumns: `${names}px minmax(0, 1fr)`, columnGap: NAME_GAP }}>
        {fields.shown.map((part, at) => (
          <Field key={`${at} ${partName(part.path, language)}`} part={part} width={width - names - NAME_GAP} />
        ))}
      </dl>
      {fields.omitted > 0 && <p className="pic-hint">and {count(fields.omitted, "more field")}</p>}
      {batchable && form === "value" && (
        <p>
          <button
            type="button"
            className="pic-link"
            aria-expanded={batching !== undefined}
            onClick={() => frame.ask({ batching: batching === undefined })}
          >
            {batching ? "Hide" : "Show"} how it is batched
          </button>
        </p>
      )}
      {batching && (
        <p className="pic-hint">
          <Prose text={samplesText(batching)} />
        </p>
      )}
      {batching?.encoder && (
        <Batching view={batching.encoder} unit={batching.rows > 0 ? "row" : "sample"} width={width} />
      )}
    </FrameContext>
  );
}
