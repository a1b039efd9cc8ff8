import { BATCH_SIZE, escapeInvisible, type SourceLanguage, SYNTAX, type Syntax } from "../../syntax.ts";
import type { SuggestedFeature, SuggestedSpec } from "./suggest.ts";

function defaultSource(feature: SuggestedFeature, syntax: Syntax): string | undefined {
  if (!("defaultValue" in feature)) return undefined;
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
  const lines = entries.flatMap(({ key, feature, reason, obvious }) => [
    ...(obvious ? [] : [`${syntax.comment} ${escapeInvisible(reason)}`]),
    ...(feature === null ? [] : [`${syntax.key(key)}: ${featureSource(feature, syntax)},`]),
  ]);
  return syntax.block("{", lines, "}");
}

/** The declarations of `spec`, or of `contextFeatures` and `sequenceFeatures`, and the call that parses with them. */
function parsing({ kind, entries }: SuggestedSpec, syntax: Syntax) {
  const among = (wanted: boolean) => entries.filter(({ inFeatureList }) => inFeatureList === wanted);
  const dicts =
    kind === "example" ? { spec: entries } : { contextFeatures: among(false), sequenceFeatures: among(true) };
  const declared = Object.entries(dicts).map(([role, some]) => ({ role, some, variable: syntax.name(role) }));
  return {
    declarations: declared.map(({ variable, some }) => syntax.assign(variable, dictSource(some, syntax))).join("\n"),
    call(op: "parse" | "parseSingle", input: string): string {
      if (kind === "example") return syntax.call(syntax.name(`tf.io.${op}Example`), [input, declared[0].variable]);
      const keywords = Object.fromEntries(declared.map(({ role, variable }) => [role, variable]));
      return syntax.call(syntax.name(`tf.io.${op}SequenceExample`), [input], keywords);
    },
  };
}

/** The declarations alone. */
export function specSource(spec: SuggestedSpec, language: SourceLanguage = "typescript"): string {
  return parsing(spec, SYNTAX[language]).declarations;
}

/** Python that defines `parse(serialized)` for one record. */
export function parseFunctionSource(spec: SuggestedSpec): string {
  const { declarations, call } = parsing(spec, SYNTAX.python);
  const body = `    return ${call("parseSingle", "serialized")}`;
  return [...SYNTAX.python.imports([]), declarations, "", "def parse(serialized):", body, ""].join("\n");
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

/** A cell that reads, batches and parses the files. It ends with the dataset. */
export function parseCellSource(spec: SuggestedSpec, language: SourceLanguage = "typescript"): string {
  const syntax = SYNTAX[language];
  const { declarations, call } = parsing(spec, syntax);
  const parse = syntax.lambda("records", call("parse", "records"));
  const links = [...readerLinks(spec.files, syntax), `batch(${BATCH_SIZE})`, `map(${parse})`];
  return [
    ...syntax.imports([]),
    ...spec.warnings.map((warning) => `${syntax.comment} ${warning}`),
    declarations,
    syntax.assign("batches", syntax.chain(links)),
    syntax.show("batches"),
  ].join("\n");
}
