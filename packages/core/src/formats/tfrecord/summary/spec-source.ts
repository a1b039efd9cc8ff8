import { escapeInvisible, type SourceLanguage, SYNTAX, type Syntax } from "../../syntax.ts";
import type { SuggestedFeature, SuggestedSpec } from "./suggest.ts";

const BATCH_SIZE = 32;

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

function dictSource(name: string, entries: SuggestedSpec["entries"], syntax: Syntax): string {
  const lines = entries.flatMap(({ key, feature, reason, obvious }) => [
    ...(obvious ? [] : [`${syntax.comment} ${escapeInvisible(reason)}`]),
    ...(feature === null ? [] : [`${syntax.key(key)}: ${featureSource(feature, syntax)},`]),
  ]);
  const body = lines.map((line) => `\n${syntax.indent}${line}`).join("");
  return syntax.assign(syntax.name(name), body === "" ? "{}" : `{${body}\n}`);
}

/** The declarations alone: `spec`, or `contextFeatures` and `sequenceFeatures`. */
export function specSource({ kind, entries }: SuggestedSpec, language: SourceLanguage = "typescript"): string {
  const syntax = SYNTAX[language];
  if (kind === "example") return dictSource("spec", entries, syntax);
  const among = (wanted: boolean) => entries.filter(({ inFeatureList }) => inFeatureList === wanted);
  return `${dictSource("contextFeatures", among(false), syntax)}\n${dictSource("sequenceFeatures", among(true), syntax)}`;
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
  return syntax.assign("records", syntax.chain(readerLinks(files, syntax)));
}

/** A cell that reads, batches and parses the files. It ends with the dataset. */
export function parseCellSource(spec: SuggestedSpec, language: SourceLanguage = "typescript"): string {
  const syntax = SYNTAX[language];
  const { name } = syntax;
  const parse =
    spec.kind === "example"
      ? syntax.call(name("tf.io.parseExample"), ["records", "spec"])
      : syntax.call(name("tf.io.parseSequenceExample"), ["records"], {
          contextFeatures: name("contextFeatures"),
          sequenceFeatures: name("sequenceFeatures"),
        });
  const links = [...readerLinks(spec.files, syntax), `batch(${BATCH_SIZE})`, `map(${syntax.lambda("records", parse)})`];
  return [
    ...spec.warnings.map((warning) => `${syntax.comment} ${warning}`),
    specSource(spec, language),
    syntax.assign("batches", syntax.chain(links)),
    syntax.show("batches"),
  ].join("\n");
}
