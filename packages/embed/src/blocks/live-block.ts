import { MAX_MEGABYTES, TOO_LARGE } from "../example.ts";
import type { Frame } from "../frame.ts";
import { BLOCK_FRAGMENT, type FromFrame } from "../messages.ts";
import { Stage, whenNear } from "../stage.ts";
import type { Block } from "./find.ts";
import { mountOf } from "./mount.ts";
import type { RunnerFrame } from "./runner-frame.ts";

/** A block with a name that stays when the site draws it again. */
export interface KeyedBlock extends Block {
  key: string;
}

export interface Page {
  url: URL;
  /** The reader's text, by the block's key. */
  edits: Map<string, string>;
  runner: RunnerFrame;
  onEdit(key: string, source: string, from: LiveBlock): void;
  onVisit(key: string): void;
}

let lastNumber = 0;

/** One marked block. It is left as it is until it comes near the screen. */
export class LiveBlock {
  /** The blocks whose variables it has, and last itself. */
  readonly #chain: readonly KeyedBlock[];
  readonly #parent: Element | null;
  readonly #page: Page;
  readonly #number = ++lastNumber;
  readonly #life = new AbortController();
  #frame?: Frame;

  constructor(chain: readonly KeyedBlock[], page: Page) {
    this.#chain = chain;
    this.#parent = this.#block.element.parentElement;
    this.#page = page;
    whenNear(this.#block.element, () => this.#start(), this.#life.signal);
  }

  get #block(): KeyedBlock {
    return this.#chain[this.#chain.length - 1];
  }

  /** Whether the page still has it where it was, below the same blocks. */
  standsFor(chain: readonly KeyedBlock[]): boolean {
    const { element } = chain[chain.length - 1];
    const isInPlace = element === this.#block.element && element.parentElement === this.#parent;
    return isInPlace && chain.every(({ key }, at) => this.#chain[at]?.key === key);
  }

  stop(): void {
    this.#life.abort();
  }

  /** Tells it of an edit that was made in another block's frame. */
  follow(key: string, source: string): void {
    const index = this.#chain.findIndex((block) => block.key === key);
    if (index !== -1) this.#frame?.send({ rowsplit: "edit", index, source });
  }

  visit(): void {
    const { element } = this.#block;
    (this.#frame?.element.inert === false ? this.#frame.element : element).scrollIntoView({ block: "nearest" });
    this.#frame?.element.focus();
  }

  #start(): void {
    const chain = this.#chain;
    const { element, language, title, isAlone, key } = this.#block;
    const { url, edits, runner, onEdit, onVisit } = this.#page;
    const { signal } = this.#life;
    const { box, showCode, leave } = mountOf(element);
    const stage = new Stage(box);
    signal.addEventListener("abort", () => {
      runner.leave(this.#number);
      stage.remove();
      leave();
    });
    if (chain.reduce((length, { source }) => length + source.length, 0) > MAX_MEGABYTES * 1e6) {
      stage.refuse(`Its code, with that of the blocks above it, ${TOO_LARGE}.`);
      return;
    }

    const hear = (message: FromFrame) => {
      if (message.rowsplit === "ready") {
        frame.send({
          rowsplit: "open",
          example: { language, cells: chain.map(({ source }) => ({ kind: "code", source })) },
          edits: chain.map((block) => edits.get(block.key) ?? block.source),
          title,
        });
      } else if (message.rowsplit === "height") showCode(false);
      else if (message.rowsplit === "join") runner.join(this.#number, { frame, box, notebook: isAlone ? key : "" });
      else if (message.rowsplit === "edit") onEdit(chain[message.index].key, message.source, this);
      else if (message.rowsplit === "visit") onVisit(chain[message.index].key);
    };
    const surroundings = element.parentElement ?? element;
    const frame = stage.show({ url, fragment: BLOCK_FRAGMENT, title, surroundings, hear }, signal);
    this.#frame = frame;
  }
}
