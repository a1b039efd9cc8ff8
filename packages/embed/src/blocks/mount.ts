// Makes room for a frame without changing the page's own tree, which React or Vue may be about to hydrate.
// What a shadow root holds is drawn in the page, but is not among any element's children.
import { STAGE_STYLE, styleSheet } from "../stage.ts";

/** The width is for a wrapper that is a flex box, as in Furo. */
const STYLE = `${STAGE_STYLE}div{position:relative;width:100%;min-width:0;white-space:normal}div:has(>slot[hidden]){margin:1em 0}`;
/** A highlighter's wrapper has a box of its own, which would show around the frame. */
const BARE_HOST =
  ":host{background:none!important;border:0!important;box-shadow:none!important;padding:0!important;overflow:visible!important;max-height:none!important}";
/** Of the elements that can have a shadow root, those that hold prose. Scripts measure what they add to `body`. */
const HOLDS_PROSE = "article,aside,blockquote,div,main,section";

export interface Mount {
  /** Stands where the block does, in a shadow tree. */
  readonly box: HTMLElement;
  showCode(isShown: boolean): void;
  /** For a block that is no longer live. */
  leave(): void;
}

function boxWithSlot(): [HTMLElement, HTMLSlotElement] {
  const box = document.createElement("div");
  return [box, box.appendChild(document.createElement("slot"))];
}

function mountInWrapper(wrapper: HTMLElement): Mount {
  const root = wrapper.attachShadow({ mode: "open" });
  const [box, slot] = boxWithSlot();
  root.append(box);
  function showCode(isShown: boolean): void {
    slot.hidden = !isShown;
    root.adoptedStyleSheets = [styleSheet(isShown ? STYLE : STYLE + BARE_HOST)];
  }
  showCode(true);
  return { box, showCode, leave: () => showCode(true) };
}

/** A parent's mounts by the child that each holds, and the way to deal its children out to the slots again. */
const parents = new WeakMap<Element, { boxes: WeakMap<Node, [HTMLElement, HTMLSlotElement]>; deal(): void }>();

function takeOver(parent: HTMLElement) {
  const root = parent.attachShadow({ mode: "open", slotAssignment: "manual" });
  root.adoptedStyleSheets = [styleSheet(STYLE)];
  const boxes = new WeakMap<Node, [HTMLElement, HTMLSlotElement]>();
  const slots: HTMLSlotElement[] = [];

  function deal(): void {
    const runs: (Element | Text)[][] = [[]];
    const mounted: HTMLElement[] = [];
    for (const child of parent.childNodes) {
      const [box, slot] = boxes.get(child) ?? [];
      if (box) {
        slot?.assign(child as Element);
        mounted.push(box);
        runs.push([]);
      } else if (child instanceof Element || child instanceof Text) runs[runs.length - 1].push(child);
    }
    const placed = () => [...root.children].filter(({ localName }) => localName === "div") as HTMLElement[];
    for (const box of placed()) if (!mounted.includes(box)) box.remove();
    // Moving a frame loads it again, so only a box that is out of order moves, and the slots go around the boxes.
    for (const [at, box] of mounted.entries()) if (placed()[at] !== box) root.insertBefore(box, placed()[at] ?? null);
    for (const spare of slots.splice(runs.length)) spare.remove();
    for (const [at, run] of runs.entries()) {
      slots[at] ??= document.createElement("slot");
      if (!slots[at].parentNode || slots[at].nextSibling !== (mounted[at] ?? null))
        root.insertBefore(slots[at], mounted[at] ?? null);
      slots[at].assign(...run);
    }
  }
  new MutationObserver(deal).observe(parent, { childList: true });
  parents.set(parent, { boxes, deal });
  return { boxes, deal };
}

/** A `<pre>` can have no shadow root, so its parent gets one, with a slot for each run of its other children. */
function mountInParent(block: HTMLElement, parent: HTMLElement): Mount {
  const { boxes, deal } = parents.get(parent) ?? takeOver(parent);
  const [box, slot] = boxWithSlot();
  boxes.set(block, [box, slot]);
  deal();
  function showCode(isShown: boolean): void {
    slot.hidden = !isShown;
  }
  return { box, showCode, leave: () => showCode(true) };
}

/** The last resort, as in a list item. It is the one case that adds an element to the page. */
function mountBeside(block: HTMLElement): Mount {
  const host = document.createElement("div");
  const { box, showCode: showSlot } = mountInWrapper(host);
  const { display } = block.style;
  block.before(host);
  function showCode(isShown: boolean): void {
    showSlot(isShown);
    block.style.display = isShown ? display : "none";
  }
  function leave(): void {
    showCode(true);
    host.remove();
    mounts.delete(block);
  }
  return { box, showCode, leave };
}

/** A shadow root cannot be taken off, so a block that becomes live again has the mount that it had. */
const mounts = new WeakMap<Element, Mount>();

function makeMount(block: HTMLElement): Mount {
  const parent = block.parentElement;
  if (block.localName === "div" && !block.shadowRoot) return mountInWrapper(block);
  if (parent && (parents.has(parent) || (parent.matches(HOLDS_PROSE) && !parent.shadowRoot)))
    return mountInParent(block, parent);
  return mountBeside(block);
}

export function mountOf(block: HTMLElement): Mount {
  const kept = mounts.get(block);
  const mount = kept?.box.isConnected ? kept : makeMount(block);
  mounts.set(block, mount);
  return mount;
}
