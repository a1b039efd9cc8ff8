// The parts of a message that differ between the languages by more than the spelling of a name.

export type Language = "typescript" | "python";

let current: Language = "typescript";

/** Sets the language in which refusals are written from now on. */
export function setLanguage(language: Language): void {
  current = language;
}

export function currentLanguage(): Language {
  return current;
}

export function withLanguage<T>(language: Language, body: () => T): T {
  const outer = current;
  current = language;
  try {
    return body();
  } finally {
    current = outer;
  }
}

/** Picks the reader's wording. Call it as the message is made, never as a module loads. */
export function inLanguage(wordings: Readonly<Record<Language, string>>): string {
  return wordings[current];
}

export const terms = {
  get aTuple(): string {
    return inLanguage({ typescript: "a `tf.tuple`", python: "a tuple" });
  },
  get aDict(): string {
    return inLanguage({ typescript: "an object", python: "a dict" });
  },
};

/** One slice, such as `1:3`, as it is written in an index. */
export function sliceKey(slice: string): string {
  return inLanguage({ typescript: `\`"${slice}"\``, python: `\`${slice}\`` });
}

/** Code that indexes `receiver` by positions and slices. */
export function indexed(receiver: string, ...keys: (number | string)[]): string {
  return inLanguage({
    typescript: `\`${receiver}.get(${keys.map((key) => JSON.stringify(key)).join(", ")})\``,
    python: `\`${receiver}[${keys.join(", ")}]\``,
  });
}

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
