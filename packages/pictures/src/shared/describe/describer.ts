import type { BaseView } from "../view/base.ts";
import type { BaseRequest } from "../view/request.ts";

export interface Surroundings {
  /** The variable or the key that holds the value. It hints at what the numbers mean. */
  readonly key?: string;
  /** Describes a leaf of the value in full. Missing where the value is itself such a leaf. */
  readonly describeLeaf?: (leaf: unknown, request: BaseRequest, key?: string) => BaseView;
}

/** The worker's entry to a kind of picture: the default export of its `describe.ts`. */
export interface Describer<View, Request = BaseRequest> {
  /** Undefined for a value of another kind. */
  readonly describe: (value: unknown, request: Request, surroundings: Surroundings) => View | undefined;
  /** Only for a kind that stands for numbers. It describes what it fits `best`, and is on offer where it is `possible`. */
  readonly fit?: (value: unknown, key?: string) => "best" | "possible" | undefined;
}
