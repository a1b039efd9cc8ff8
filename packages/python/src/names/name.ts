// It imports neither core nor Pyodide, so the page can use it.

/** One name in Python's spelling: `rowSplits` is `row_splits`, and a class keeps its name. */
export function pythonName(name: string): string {
  if (!/^[a-z]/.test(name)) return name;
  return MEMBERS.get(name) ?? name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** Members whose Python name is not their name in snake case. */
const MEMBERS = new Map([
  ["batchEncoder", "__batch_encoder__"],
  ["componentSpecs", "_component_specs"],
  ["copyFrom", "CopyFrom"],
  ["raggedTensorFromVariant", "RaggedTensorFromVariant"],
  ["raggedTensorToVariant", "RaggedTensorToVariant"],
  ["whichOneof", "WhichOneof"],
]);
