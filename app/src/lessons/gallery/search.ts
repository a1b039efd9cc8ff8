import { ENTRIES } from "./entries.ts";
import type { Entry } from "./entry.ts";
import { messageOf } from "./messages.ts";

/** The message stands at the end of a traceback or a log, so that is the part of a long text that is read. */
const MOST_CHARACTERS = 100_000;
/** A phrase that is cut off by the end of the text must keep this many pairs of words. */
const FEWEST_PAIRS = 3;
/** The rank of an entry whose heading has all of the words. One whose phrase is quoted ranks higher. */
const IN_HEADING = 2;
/** What differs between two people who meet the same error, apart from numbers. */
const VARIABLE = /^(u?int|b?float|double|half|bool|string|bytes|none|null|an?)$/;

function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/\\[nt]|\\?['’]/g, " ")
      .match(/(?:(?<![\p{L}\d_])_)?\p{L}+|(?<= )[<>=!]=?(?= )/gu) ?? []
  );
}

function pairsOf(text: string): Set<string> {
  const words = wordsOf(text).filter((word) => !VARIABLE.test(word));
  return new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`));
}

/** How many pairs of words the text quotes: all of the phrase's, or its first ones up to where the text ends. */
function quotedOf(phrase: readonly string[], text: Set<string>, ending: string): number {
  const missing = phrase.findIndex((pair) => !text.has(pair));
  if (missing === -1) return phrase.length;
  return missing >= FEWEST_PAIRS && phrase[missing - 1] === ending ? missing : 0;
}

const INDEX = ENTRIES.map((entry) => {
  const message = messageOf(entry);
  const about = [entry.title, entry.phrase, entry.cause, entry.cure, entry.python, entry.typescript, message].join(" ");
  return {
    entry,
    phrases: [entry.phrase, ...(entry.otherPhrases ?? [])].map((phrase) => ({
      phrase,
      pairs: phrase.split("…").flatMap((part) => [...pairsOf(part)]),
      heading: wordsOf(`${phrase} ${entry.title}`),
    })),
    message: wordsOf(message).join(" "),
    /** The code counts too, since a traceback quotes the lines that led to the error. */
    context: [...pairsOf(`${message} ${entry.python}`)],
    words: [...new Set(wordsOf(about))],
  };
});

/** The entries that the query has to do with, likeliest first. */
function rankEntries(query: string): { entry: Entry; rank: number }[] {
  const text = query.slice(-MOST_CHARACTERS);
  const [inOrder, pairs] = [wordsOf(text), pairsOf(text)];
  const typed = [...new Set(inOrder)];
  if (typed.length === 0) return [];
  const holdsAll = (words: string[]) => typed.every((start) => words.some((word) => word.startsWith(start)));
  // A message's words can all stand somewhere in an entry that is about something else.
  const isMessage = /Error:|['"]\w+['"]/.test(text);
  const [passage, ending] = [inOrder.join(" "), inOrder.slice(-2).join(" ")];

  const scored = INDEX.map(({ entry, phrases, message, context, words }) => {
    const isAbout = isMessage ? message.includes(passage) : holdsAll(words);
    const ranked = phrases.map((each) => {
      const quoted = entry.unless && text.includes(entry.unless) ? 0 : quotedOf(each.pairs, pairs, ending);
      // A longer phrase that is quoted says more than a short one inside it, and a whole one more than a start.
      const whole = quoted / each.pairs.length;
      return {
        phrase: each.phrase,
        rank: quoted > 0 ? IN_HEADING + quoted + whole : holdsAll(each.heading) ? IN_HEADING : Number(isAbout),
      };
    });
    const [{ phrase, rank }] = ranked.sort((a, b) => b.rank - a.rank);
    return { entry: { ...entry, phrase }, rank, likeness: context.filter((pair) => pairs.has(pair)).length };
  });
  return scored.filter(({ rank }) => rank > 0).sort((a, b) => b.rank - a.rank || b.likeness - a.likeness);
}

/**
 * The entries for a pasted message or a few typed words, likeliest first, each with the phrase by which it was found.
 * No text at all gives every entry.
 */
export function searchGallery(query: string): readonly Entry[] {
  return query.trim() === "" ? ENTRIES : rankEntries(query).map(({ entry }) => entry);
}

/**
 * The entries whose message a traceback quotes, likeliest first: one message may have several causes.
 * Shared words are not enough to take someone there unasked.
 */
export function entriesQuotedIn(traceback: string): Entry[] {
  // Jupyter prints the numbered lines around each call, and those may hold the text of errors that were not raised.
  const ranked = rankEntries(traceback.replace(/^ {2,}\d+ .*/gm, ""));
  return ranked.filter(({ rank }) => rank > IN_HEADING && rank === ranked[0].rank).map(({ entry }) => entry);
}
