import { escapeInvisible, type SuggestedFeature, type SuggestedSpec } from "@rowsplit/core/internal";

/** Python reads JSON's escapes, but does not join a pair of surrogates. */
function literal(text: string): string {
  const codePoint = (character: string) => `\\U${(character.codePointAt(0) ?? 0).toString(16).padStart(8, "0")}`;
  return escapeInvisible(JSON.stringify(text).replace(/(?=\p{Cf})[\u{10000}-\u{10ffff}]/gu, codePoint));
}

function featureSource(feature: SuggestedFeature): string {
  const dtype = `tf.${feature.dtype}`;
  const args = feature.type === "RaggedFeature" ? [dtype] : [`[${feature.shape.join(", ")}]`, dtype];
  if ("allowMissing" in feature && feature.allowMissing) args.push("allow_missing=True");
  if ("defaultValue" in feature)
    args.push(`default_value=${{ string: '""', float32: "0.0", int64: "0" }[feature.dtype]}`);
  return `tf.io.${feature.type}(${args.join(", ")})`;
}

function dictSource(name: string, entries: SuggestedSpec["entries"]): string {
  const lines = entries.flatMap(({ key, feature }) =>
    feature ? `  ${literal(key)}: ${featureSource(feature)},\n` : [],
  );
  return `${name} = {\n${lines.join("")}}`;
}

/** The spec as TensorFlow's own Python spells it. */
export function pythonSpecSource({ kind, entries }: SuggestedSpec): string {
  if (kind === "example") return dictSource("spec", entries);
  const among = (wanted: boolean) => entries.filter(({ inFeatureList }) => inFeatureList === wanted);
  return `${dictSource("context_features", among(false))}\n${dictSource("sequence_features", among(true))}`;
}

/** The spec, and the lines that read, batch and parse its files with it. */
export function pythonPipelineSource(spec: SuggestedSpec): string {
  const datasets = [...new Set(spec.files.map(({ compression }) => compression))].map((type) => {
    const names = spec.files.filter(({ compression }) => compression === type).map(({ name }) => literal(name));
    return `tf.data.TFRecordDataset([${names.join(", ")}]${type === "" ? "" : `, compression_type="${type}"`})`;
  });
  const parse =
    spec.kind === "example"
      ? "parse_example(batch, spec)"
      : "parse_sequence_example(batch, context_features, sequence_features)";
  return [
    pythonSpecSource(spec),
    `records = ${datasets.reduce((joined, next) => `${joined}.concatenate(${next})`)}`,
    `batches = records.batch(32).map(lambda batch: tf.io.${parse})`,
  ].join("\n");
}
