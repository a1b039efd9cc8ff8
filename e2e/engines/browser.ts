/** What a journey needs of a browser. Playwright cannot drive the builds that people have, only its own. */
export interface Browser {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Runs `code` in the page, or in the frame that was entered. Arguments and the result must be JSON. */
  evaluate<Args extends unknown[], Result>(code: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>>;
  /** Goes into the frame of the element that `selector` finds, until the next `open`. */
  enterFrame(selector: string): Promise<void>;
  /** Clicks with the mouse, at a point of the page. */
  clickAt(x: number, y: number): Promise<void>;
  /** Presses the key of each character in turn. */
  type(keys: string): Promise<void>;
  /** Gives files on the disk to the page's first file input. */
  chooseFiles(paths: string[]): Promise<void>;
  close(): Promise<void>;
}

export const WINDOW = { width: 1280, height: 900 };

/** Finds the frame in an element, or in its shadow. It runs in the page. */
export function frameIn(selector: string) {
  const holder = document.querySelector(selector);
  const frame = (holder?.shadowRoot ?? holder)?.querySelector("iframe");
  // To WebDriver, no frame would mean the page itself.
  if (!frame) throw new Error(`${selector} has no frame yet.`);
  return frame;
}
