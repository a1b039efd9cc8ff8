// A dataset's cache in memory.
import { hold } from "../../datasets/groups.ts";
import { attempt, type Pass } from "../../datasets/pass.ts";
import { OrderLog } from "../../datasets/pass-generators.ts";
import type { Element, Pull } from "../../datasets/stage.ts";
import { hasEffects } from "../../datasets/user-code.ts";
import { RowsplitError } from "../../errors/errors.ts";
import type { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { Resource, ResourceLog } from "../../values/resource.ts";
import { Tensor } from "../../values/tensor.ts";
import { serializeTensor } from "../examples/tensors/serialize-tensor.ts";
import { partsOf } from "./cache-file.ts";

/** A preview makes as many of the first elements again as it can show, and as took no longer than this at first. */
const MOST_REMADE = 48;
const REMAKE_MILLISECONDS = 400;

interface Filled {
  readonly elements: readonly Element[];
  /** How many of them to make again, and the random sequences and variables as they stood for that. */
  readonly quick: number;
  readonly resources: ResourceLog;
  readonly orders: OrderLog;
}

function bytesIn({ leaves }: Element): (Uint8Array | null)[] {
  return partsOf(leaves).map((part) =>
    part instanceof Tensor && part.dtype !== "variant"
      ? (serializeTensor(part).storage as ByteStrings).bytesAt(0)
      : null,
  );
}

function areEqual(a: Element, b: Element): boolean {
  const others = bytesIn(b);
  return bytesIn(a).every((bytes, at) => {
    const other = others[at];
    return (
      bytes !== null && bytes.length === other?.length && bytes.every((byte, position) => byte === other[position])
    );
  });
}

/** So that a preview can show the earlier stages. An element that comes out otherwise now is not used, and ends this. */
function remaking(pass: Pass, { elements, quick, resources, orders }: Filled): Pull {
  const [asThen, inOrder] = [resources.replayer(), orders.replayer(pass.stage)];
  const replay = <T>(body: () => T): T => asThen(() => inOrder(body));
  const pull = replay(() => pass.input());
  let left = quick;
  return () => {
    if (left === 0) return null;
    const [made, kept] = [replay(() => attempt(pull)), elements[pass.made]];
    const isSame = made !== null && !(made instanceof RowsplitError) && kept !== undefined && areEqual(made, kept);
    left = isSame ? left - 1 : 0;
    return isSame ? made : null;
  };
}

/** The elements of the first whole pass. */
export class MemoryCache extends Resource<Filled | null> {
  get [Symbol.toStringTag](): string {
    return "Cache";
  }

  open(pass: Pass): Pull {
    const filled = this.state;
    if (filled === null) return this.#fill(pass);
    const isFirstLook = pass.isWatched && pass.history.seen === 0 && !hasEffects(pass.stage.call.args);
    const remake = isFirstLook ? remaking(pass, filled) : null;
    return () => {
      pass.poll();
      return pass.forward(remake?.() ?? filled.elements[pass.made] ?? null);
    };
  }

  #fill(pass: Pass): Pull {
    const [resources, orders, elements] = [new ResourceLog(), new OrderLog(), [] as Element[]];
    let [quick, spent] = [0, 0];
    function noted<T>(body: () => T): T {
      const start = Date.now();
      resources.open();
      try {
        return orders.during(body);
      } finally {
        resources.close();
        spent += Date.now() - start;
      }
    }
    const pull = noted(() => pass.input());
    return () => {
      const isEarly = quick === elements.length && quick < MOST_REMADE;
      const element = isEarly ? noted(pull) : pull();
      if (isEarly && spent < REMAKE_MILLISECONDS) quick++;
      if (element === null) this.state = { elements, quick, resources, orders };
      else hold(elements, element);
      return pass.forward(element);
    };
  }
}
