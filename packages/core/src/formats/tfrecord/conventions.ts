// What the usual writers mean by a key's name.

/** "image/classLabel_id" gives "image class label id". */
const wordsOf = (key: string): string =>
  key
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z\d#]+/g, " ");

export const folderOf = (key: string): string => key.slice(0, key.lastIndexOf("/") + 1);

export const isLabelKey = (key: string): boolean =>
  /\b(labels?|class(es)?|category|categories|targets?|species|y)\b/.test(wordsOf(key)) && !key.includes("#");

export const isBoxKey = (key: string): boolean => /\b([xy] ?(min|max)s?|b?box(es)?|bndbox)\b/.test(wordsOf(key));

/** As the Object Detection API, and TFDS's detection sets, name what they store for each object. */
export const isObjectKey = (key: string): boolean => /(^|\/)objects?\//.test(key);

export const isPluralKey = (key: string): boolean =>
  /([^sui ]s|list|seq|sequence)( str| text)?$/.test(wordsOf(key).trim()) &&
  !/\b(species|series|bytes|channels|(milli)?seconds|ms|rows|cols|columns|bands)$|\b(num|n|is|has) /.test(wordsOf(key));

/** The node set or edge set of TF-GNN that a key belongs to, with its dot. */
export const graphSetOf = (key: string): string | undefined => /^(?:.*\/)?(?:nodes|edges)\/[^.]+\./.exec(key)?.[0];

const SIDES = {
  height: /(?<![a-z])(height|rows|h)$|(?<=[a-z])Height$|^(Height|H|HEIGHT)$/,
  width: /(?<![a-z])(width|cols|columns|w)$|(?<=[a-z])Width$|^(Width|W|WIDTH)$/,
  channels: /(?<![a-z])((n|num)_?)?(channels?|depth|bands|c)$|(?<=[a-z])(Channels|Depth)$|^(Channels|Depth|C)$/,
  shape: /(?<![a-z])(shape|dims)$|(?<=[a-z])Shape$/,
  size: /#size$/,
};
const MOST_CANDIDATES = 6;

export const isSideKey = (key: string): boolean => Object.values(SIDES).some((side) => side.test(key));
export const isShapeKey = (key: string): boolean => SIDES.shape.test(key);

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The sets of keys among `sides` that may give the shape of `key`, likeliest first. */
export function shapeCandidates(key: string, sides: readonly string[]): string[][] {
  const set = graphSetOf(key);
  if (set !== undefined) return key.includes("#") || !sides.includes(`${set}#size`) ? [] : [[`${set}#size`]];
  if (isSideKey(key) || isBoxKey(key)) return [];
  const named = (side: RegExp, stem: string) =>
    sides.find((each) => side.test(each) && each.replace(side, "") === stem);
  const candidates = sides.flatMap((side) => {
    if (isShapeKey(side)) return [[side]];
    const stem = side.replace(SIDES.height, "");
    const width = stem === side ? undefined : named(SIDES.width, stem);
    if (width === undefined) return [];
    const channels = named(SIDES.channels, stem) ?? named(SIDES.channels, "");
    return [...(channels === undefined ? [] : [[side, width, channels]]), [side, width]];
  });
  return candidates.sort((a, b) => sharedStart(key, b[0]) - sharedStart(key, a[0])).slice(0, MOST_CANDIDATES);
}
