const CHANGE_FOLDER = /^%cd(?:\s+-q\b)?(\s.*)?$/;

/** The path of a `%cd` line, with its variables in braces. Empty for any other line. */
export function folderOf(magic: string): string {
  const found = CHANGE_FOLDER.exec(magic);
  if (found === null) return "";
  const written = (found[1] ?? "").trim().replace(/^["']+|["']+$/g, "");
  return written.replaceAll("\\ ", " ").replace(/\$(\w+)/g, "{$1}") || "~";
}
