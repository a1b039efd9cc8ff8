import type { SuggestedFeature, SuggestedSpec } from "./suggest.ts";

const BATCH_SIZE = 32;

/** Escapes whatever could end a line, move a cursor or reorder text, in a way that TypeScript and JSON both read. */
export function escapeInvisible(text: string): string {
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => character.split("").map(escapeUnit).join(""));
}

export function stringSource(text: string): string {
  return escapeInvisible(JSON.stringify(text));
}

function featureSource(feature: SuggestedFeature): string {
  const dtype = stringSource(feature.dtype);
  if (feature.type === "RaggedFeature") return `new tf.io.RaggedFeature(${dtype})`;
  const args = [`[${feature.shape.join(", ")}]`, dtype];
  if ("allowMissing" in feature && feature.allowMissing) args.push("{ allowMissing: true }");
  if ("defaultValue" in feature) args.push(`{ defaultValue: ${JSON.stringify(feature.defaultValue)} }`);
  return `new tf.io.${feature.type}(${args.join(", ")})`;
}

function objectSource(name: string, entries: SuggestedSpec["entries"]): string[] {
  const lines = entries.flatMap(({ key, feature, reason, obvious }) => {
    // Written plainly, this one key would set the object's prototype.
    const property = key === "__proto__" ? `[${stringSource(key)}]` : stringSource(key);
    return [
      ...(obvious ? [] : [`  // ${escapeInvisible(reason)}`]),
      ...(feature === null ? [] : [`  ${property}: ${featureSource(feature)},`]),
    ];
  });
  return lines.length === 0 ? [`const ${name} = {};`] : [`const ${name} = {`, ...lines, "};"];
}

/** The declarations alone: `spec`, or `contextFeatures` and `sequenceFeatures`. */
export function specSource({ kind, entries }: SuggestedSpec): string {
  if (kind === "example") return objectSource("spec", entries).join("\n");
  return [
    ...objectSource(
      "contextFeatures",
      entries.filter(({ inFeatureList }) => !inFeatureList),
    ),
    ...objectSource(
      "sequenceFeatures",
      entries.filter(({ inFeatureList }) => inFeatureList),
    ),
  ].join("\n");
}

/** One dataset reads one kind of compression, so mixed shards are joined. */
export function recordsSource(files: SuggestedSpec["files"]): string {
  const datasets = [...new Set(files.map(({ compression }) => compression))].map((type) => {
    const names = files.filter(({ compression }) => compression === type).map(({ name }) => stringSource(name));
    const options = type === "" ? "" : `, { compressionType: "${type}" }`;
    return `new tf.data.TFRecordDataset(${names.length === 1 ? names[0] : `[${names.join(", ")}]`}${options})`;
  });
  return datasets.reduce((joined, next) => `${joined}\n  .concatenate(${next})`);
}

/** A TypeScript cell that reads, batches and parses the files. It ends with the dataset. */
export function parseCellSource(spec: SuggestedSpec): string {
  const parse =
    spec.kind === "example"
      ? "parseExample(records, spec)"
      : "parseSequenceExample(records, { contextFeatures, sequenceFeatures })";
  return [
    ...spec.warnings.map((warning) => `// ${warning}`),
    specSource(spec),
    `const batches = ${recordsSource(spec.files)}`,
    `  .batch(${BATCH_SIZE})`,
    `  .map((records) => tf.io.${parse});`,
    "batches;",
  ].join("\n");
}
