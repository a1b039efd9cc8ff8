/** What a session needs from the place it runs in, since this package sees neither the DOM nor Node. */
export interface Host {
  /** Settles after the messages that are waiting have been handled. */
  nextTask(): Promise<void>;
  /** Calls back once after a delay; the function returned cancels that. */
  after(milliseconds: number, callback: () => void): () => void;
}
