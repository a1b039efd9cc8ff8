let sample: Error | undefined;

function overflow(): number {
  return overflow() + 1;
}

/** Each engine has its own class and words for a full stack, so this compares with what it throws for one. */
export function isStackOverflow(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  try {
    if (sample === undefined) overflow();
  } catch (thrown) {
    sample = thrown as Error;
  }
  // Not by `error.message`: that may be the user's getter.
  return (
    error instanceof (sample as Error).constructor &&
    Object.getOwnPropertyDescriptor(error, "message")?.value === sample?.message
  );
}
