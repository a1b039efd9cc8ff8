import { BATCH_SIZE, escapeInvisible, type SourceLanguage, SYNTAX, type Syntax } from "../../syntax.ts";
import { DecodeWriter } from "./decode-source.ts";
import { lacksRank } from "./steps.ts";
import type { SuggestedFeature, SuggestedSpec } from "./types.ts";

/** Decoded records are large, and a preview reads a few batches. */
const DECODED_BATCH_SIZE = 4;

function defaultSource(feature: SuggestedFeature, syntax: Syntax): string | undefined {
  if (!("defaultValue" in feature)) return undefined;
  if (feature.defaultValue === "NaN") return syntax.nan;
  return feature.dtype === "float32"
    ? syntax.float(Number(feature.defaultValue))
    : JSON.stringify(feature.defaultValue);
}

function featureSource(feature: SuggestedFeature, syntax: Syntax): string {
  const shape = feature.type === "RaggedFeature" ? [] : [`[${feature.shape.join(", ")}]`];
  return syntax.construct(`tf.io.${feature.type}`, [...shape, syntax.dtype(feature.dtype)], {
    allowMissing: "allowMissing" in feature && feature.allowMissing ? syntax.yes : undefined,
    defaultValue: defaultSource(feature, syntax),
  });
}

function dictSource(entries: SuggestedSpec["entries"], syntax: Syntax): string {
  const lines = entries.flatMap(({ key, feature, reason, obvious, note }) => {
    const comments = obvious ? [] : [`${syntax.comment} ${escapeInvisible(reason)}`];
    if (feature === null) return comments;
    const line = `${syntax.key(key)}: ${featureSource(feature, syntax)},`;
    return [...comments, note === undefined ? line : syntax.commented(line, note)];
  });
  return syntax.block("{", lines, "}");
}

/** The declarations of `spec`, or of `contextFeatures` and `sequenceFeatures`, and the call that parses with them. */
function parsing({ kind, entries }: SuggestedSpec, syntax: Syntax) {
  const among = (wanted: boolean) => entries.filter(({ inFeatureList }) => inFeatureList === wanted);
  const dicts = {
    value: {},
    example: { spec: entries },
    "sequence-example": { contextFeatures: among(false), sequenceFeatures: among(true) },
  }[kind];
  const declared = Object.entries(dicts).map(([role, some]) => ({ role, some, variable: syntax.name(role) }));
  return {
    among,
    declarations: declared.map(({ variable, some }) => syntax.assign(variable, dictSource(some, syntax))),
    call(op: "parse" | "parseSingle", input: string): string {
      if (kind === "example") return syntax.call(syntax.name(`tf.io.${op}Example`), [input, declared[0].variable]);
      const keywords = Object.fromEntries(declared.map(({ role, variable }) => [role, variable]));
      return syntax.call(syntax.name(`tf.io.${op}SequenceExample`), [input], keywords);
    },
  };
}

/** Whether parsing alone does not give the result, so that records are parsed one at a time. */
function decodes({ kind, entries }: SuggestedSpec): boolean {
  return kind === "value" || entries.some(({ decoding, path }) => decoding?.steps.length || path !== undefined);
}

function parseFunction(spec: SuggestedSpec, syntax: Syntax): string {
  const { among, call } = parsing(spec, syntax);
  const writer = new DecodeWriter(syntax, spec.kind === "example" ? "example" : "context");
  const define = (before: string[], result: string) =>
    syntax.define("parse", "serialized", [...before, ...writer.statements], result);
  if (spec.decoding) return define([], writer.value("serialized", spec.decoding.steps));
  const parsed = call("parseSingle", "serialized");
  if (!decodes(spec)) return define([], parsed);
  if (spec.kind === "example") return define([syntax.assign("example", parsed)], writer.dict("example", spec.entries));
  const result = syntax.tuple([writer.dict("context", among(false)), writer.dict("sequences", among(true))]);
  return define([syntax.unpack(["context", "sequences"], parsed)], result);
}

function definitions(spec: SuggestedSpec, syntax: Syntax, withFunction = decodes(spec)): string[] {
  const { declarations } = parsing(spec, syntax);
  return withFunction
    ? [...declarations, ...(declarations.length > 0 ? [""] : []), parseFunction(spec, syntax)]
    : declarations;
}

/** The declarations, and `parse` if there is anything to decode. */
export function specSource(spec: SuggestedSpec, language: SourceLanguage = "typescript"): string {
  return definitions(spec, SYNTAX[language]).join("\n");
}

const warningLines = ({ warnings }: SuggestedSpec, { comment }: Syntax): string[] =>
  warnings.map((warning) => `${comment} ${escapeInvisible(warning)}`);

/** Python that defines `parse(serialized)` for one record. */
export function parseFunctionSource(spec: SuggestedSpec): string {
  const { python } = SYNTAX;
  return [...python.imports([]), ...warningLines(spec, python), ...definitions(spec, python, true), ""].join("\n");
}

/** One dataset reads one kind of compression, so mixed shards are joined. */
function readerLinks(files: SuggestedSpec["files"], syntax: Syntax): string[] {
  return [...new Set(files.map(({ compression }) => compression))].map((type, at) => {
    const names = files.filter(({ compression }) => compression === type).map(({ name }) => syntax.string(name));
    const dataset = syntax.construct(
      "tf.data.TFRecordDataset",
      [names.length === 1 ? names[0] : `[${names.join(", ")}]`],
      {
        compressionType: type === "" ? undefined : `"${type}"`,
      },
    );
    return at === 0 ? dataset : `concatenate(${dataset})`;
  });
}

/** A cell that reads the files without parsing them. */
export function recordsCellSource(files: SuggestedSpec["files"], language: SourceLanguage = "typescript"): string {
  const syntax = SYNTAX[language];
  const value = syntax.chain(readerLinks(files, syntax));
  return [...syntax.imports([]), syntax.assign("records", value), syntax.show("records")].join("\n");
}

/** A cell that reads, parses and batches the files. It ends with the dataset. */
export function parseCellSource(spec: SuggestedSpec, language: SourceLanguage = "typescript"): string {
  const syntax = SYNTAX[language];
  const isBatched = ![spec, ...spec.entries].some(({ decoding }) => lacksRank(decoding?.steps ?? []));
  const links = decodes(spec)
    ? ["map(parse)", ...(isBatched ? [`${syntax.name("raggedBatch")}(${DECODED_BATCH_SIZE})`] : [])]
    : [`batch(${BATCH_SIZE})`, `map(${syntax.lambda("records", parsing(spec, syntax).call("parse", "records"))})`];
  const name = isBatched ? "batches" : "examples";
  return [
    ...syntax.imports([]),
    ...warningLines(spec, syntax),
    ...definitions(spec, syntax),
    ...(decodes(spec) ? [""] : []),
    syntax.assign(name, syntax.chain([...readerLinks(spec.files, syntax), ...links])),
    syntax.show(name),
  ].join("\n");
}
