/** Keys are compared up to this length, since the cost is the product of two lengths. */
const LONGEST_COMPARED = 64;

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++)
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + Number(a[i] !== b[j])));
    above = row;
  }
  return above[b.length];
}

/** From 0 for the same letters to 1 for nothing in common. One key inside the other, as with a prefix, is near. */
export function unlikeness(a: string, b: string): number {
  const share = editDistance(a, b) / Math.max(a.length, b.length, 1);
  return Math.min(a.length, b.length) > 1 && (a.includes(b) || b.includes(a)) ? share / 2 : share;
}

/** The stored key that was most likely meant, or null if none is like `key`. */
export function nearestKey(key: string, stored: readonly string[]): string | null {
  const plain = (text: string): string => text.slice(-LONGEST_COMPARED).toLowerCase();
  let [best, least]: [string | null, number] = [null, 0.51];
  for (const candidate of stored) {
    const score = unlikeness(plain(key), plain(candidate));
    if (score < least) [best, least] = [candidate, score];
  }
  return best;
}
