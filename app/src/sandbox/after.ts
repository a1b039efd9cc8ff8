/** `setTimeout` in the shape that the notebook package asks for: it returns the way to cancel. */
export function after(milliseconds: number, callback: () => void): () => void {
  const timer = setTimeout(callback, milliseconds);
  return () => clearTimeout(timer);
}
