import type { BaseView } from "../view/base.ts";
import type { BaseRequest } from "../view/request.ts";

/** A leaf of a nest or of a dataset's element. `key` has the names on the way to it, where there are any. */
export interface Leaf {
  readonly key?: string;
  readonly value: unknown;
}

export interface Surroundings {
  /** The variable or the key that holds the value. It hints at what the numbers mean. */
  readonly key?: string;
  /** The leaves of the element that the value is in, such as an image's boxes. */
  readonly siblings?: readonly Leaf[];
  /** Describes a leaf of the value in full. Missing where the value is itself such a leaf. */
  readonly describeLeaf?: (leaf: unknown, request: BaseRequest, around: Surroundings) => BaseView;
}

/** The worker's entry to a kind of picture: the default export of its `describe.ts`. */
export interface Describer<View, Request = BaseRequest> {
  /** Undefined for a value of another kind. */
  readonly describe: (value: unknown, request: Request, surroundings: Surroundings) => View | undefined;
  /** Only for a kind that stands in for another picture. */
  readonly fit?: (value: unknown, key?: string) => Fit | undefined;
}

/** A kind draws what it fits `best`, is on offer where it is `possible`, and leaves no choice where it is the `only` one. */
export type Fit = "only" | "best" | "possible";
