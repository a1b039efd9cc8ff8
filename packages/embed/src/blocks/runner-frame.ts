import { createFrame, type Frame } from "../frame.ts";
import { type Language, RUNNER_FRAGMENT } from "../messages.ts";

interface Member {
  frame: Frame;
  notebook: string;
  /** A place in a shadow tree, where the runner's frame can stay. */
  box: HTMLElement;
}

/** The one frame that runs a page's blocks in a language. It is there for as long as one of them is live. */
export class RunnerFrame {
  readonly #url: URL;
  readonly #language: Language;
  readonly #members = new Map<number, Member>();
  #current?: { frame: Frame; owner: number; life: AbortController; isReady?: boolean };

  constructor(url: URL, language: Language) {
    this.#url = url;
    this.#language = language;
  }

  /** Also for a block whose frame has loaded again. */
  join(block: number, member: Member): void {
    this.#members.set(block, member);
    this.#introduce(block, member);
    this.settle();
  }

  leave(block: number): void {
    this.#members.delete(block);
    this.#current?.frame.send({ rowsplit: "leave", block });
  }

  /** Starts the frame, or another if its place has gone from the page. */
  settle(): void {
    if (this.#current && this.#members.has(this.#current.owner)) return;
    this.#current?.life.abort();
    this.#current = undefined;
    const [first] = this.#members;
    if (!first) return;
    const life = new AbortController();
    const frame = createFrame(
      this.#url + RUNNER_FRAGMENT,
      ({ rowsplit }) => {
        if (rowsplit !== "ready" || !this.#current) return;
        this.#current.isReady = true;
        for (const each of this.#members) this.#introduce(...each);
      },
      life.signal,
    );
    frame.element.hidden = true;
    frame.element.title = "Runs the Rowsplit examples";
    first[1].box.append(frame.element);
    this.#current = { frame, owner: first[0], life };
  }

  #introduce(block: number, { frame, notebook }: Member): void {
    if (!this.#current?.isReady) return;
    const { port1, port2 } = new MessageChannel();
    this.#current.frame.send({ rowsplit: "join", block, notebook, language: this.#language }, port1);
    frame.send({ rowsplit: "runner" }, port2);
  }
}
