export const LANGUAGE_NAMES = { typescript: "TypeScript", python: "Python" } as const;
