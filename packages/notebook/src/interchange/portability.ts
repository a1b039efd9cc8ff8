// What a notebook can use in Rowsplit that TensorFlow does not give it.
import { maskedPython, tokensOf } from "../syntax/tokens.ts";

export const USES_ROWSPLIT = /^[ \t]*(?:import[ \t][^\n]*?\browsplit\b|from[ \t]+rowsplit\b)|(?<![\w.])rowsplit\./m;

/**
 * Lets the import succeed, and adds to the `rowsplit` package for Python what it lacks. Checks are passed over, since
 * nothing below depends on them; the rest refuse by name.
 */
export const ROWSPLIT_STAND_IN = `try:
    import rowsplit
except ImportError:
    import sys
    import types

    rowsplit = sys.modules["rowsplit"] = types.ModuleType("rowsplit")
    rowsplit.show = lambda value, **options: print(value)

if not hasattr(rowsplit, "check"):

    def _only_in_rowsplit(name):
        if not name.startswith(("check", "read_")):
            raise AttributeError(name)

        def stand_in(*args, **kwargs):
            if not name.startswith("check"):
                raise NotImplementedError(f"rowsplit.{name} exists only in Rowsplit.")
            print(f"Skipped: rowsplit.{name} exists only in Rowsplit.")

        return stand_in

    rowsplit.__getattr__ = _only_in_rowsplit`;

const FINDINGS: readonly (readonly [RegExp, string])[] = [
  [
    /\browsplit\.check\b|\bfrom[ \t]+rowsplit[ \t]+import\b.*\bcheck\b/,
    "`rowsplit.check` exists only in Rowsplit, so exercises are not checked elsewhere.",
  ],
  [
    /\bcheck_batch_encoder\b/,
    "`rowsplit.check_batch_encoder` exists only in Rowsplit, so the encoder's laws are not checked elsewhere.",
  ],
  [
    /\bread_json\b/,
    "`rowsplit.read_json` exists only in Rowsplit. Read the file with `json`, and pass its lists to `tf.ragged.constant`.",
  ],
  [
    /\browsplit\.show\(/,
    "`rowsplit.show` draws elsewhere only with Rowsplit's package for Python. Without it, it prints.",
  ],
  [/\bread_lines\b/, "`rowsplit.read_lines` exists only in Rowsplit. Use `tf.data.TextLineDataset`."],
  [
    /^[ \t]*(?:import|from)[ \t]+(?:tensorflow_models|official)\b/m,
    "`TfExampleBuilder` is not part of TensorFlow itself. Install the package `tf-models-official`.",
  ],
  [
    /\.(?:shuffle|random\.(?:uniform|normal))\(/,
    "Random numbers and shuffles are those that Rowsplit showed only if they have a seed from `tf.random.set_seed` or `seed=`.",
  ],
];

function stringsIn(source: string): string[] {
  return tokensOf(source, "python")
    .filter(({ kind }) => kind === "string")
    .map(({ start, end }) => source.slice(start, end).replace(/^\w*["']+|["']+$/g, ""));
}

/** One sentence for each such thing that `source` uses. */
export function portabilityWarnings(source: string, openedFiles: readonly string[]): string[] {
  const code = maskedPython(source);
  const strings = new Set(stringsIn(source));
  const named = openedFiles.filter((name) => strings.has(name));
  const readsUnwritten =
    /\b(?:TFRecordDataset|TextLineDataset)\(/.test(code) && !/\bTFRecordWriter\(|\bopen\(/.test(code);
  const files = named.length > 0 ? named.map((name) => JSON.stringify(name)).join(", ") : "the files that it reads";
  return [
    ...FINDINGS.flatMap(([pattern, note]) => (pattern.test(code) ? note : [])),
    ...(named.length > 0 || readsUnwritten
      ? [`Opened files are not part of the export. Put ${files} in the folder where it runs.`]
      : []),
  ];
}
