const MAX_FILE_NOTES = 6;

/** What there is to say about the paths that some code used: one sentence or two for each subject. */
export class FileNotes {
  readonly #texts = new Map<string, string>();
  /** Set once a note has been left out. */
  isCutShort = false;

  /** Whether a note on this subject would be kept, since wording one may take a search. */
  wants(subject: string): boolean {
    if (this.#texts.has(subject)) return false;
    if (this.#texts.size < MAX_FILE_NOTES) return true;
    this.isCutShort = true;
    return false;
  }

  add(subject: string, text: string): void {
    if (this.wants(subject)) this.#texts.set(subject, text);
  }

  withdraw(subject: string): void {
    this.#texts.delete(subject);
  }

  get texts(): string[] {
    return [...this.#texts.values()];
  }
}
