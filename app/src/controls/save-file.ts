/** Long enough for the browser to have begun saving. */
const URL_LIFETIME_MS = 60_000;

export function saveFile(name: string, contents: BlobPart): void {
  const link = document.createElement("a");
  // With this type the browser only saves the bytes, whatever they hold.
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}
