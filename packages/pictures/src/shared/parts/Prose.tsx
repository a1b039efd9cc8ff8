/** A message, with what stands between backticks set as code. A backtick without a partner stays as it is. */
export function Prose({ text }: { text: string }) {
  return text.split(/`([^`]+)`/).map((piece, at) => (at % 2 === 1 ? <code key={at}>{piece}</code> : piece));
}
