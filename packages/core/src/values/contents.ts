// What a table or an adapted layer holds, for its picture.
import type { AnyTensor } from "./any-tensor.ts";
import { Resource } from "./resource.ts";
import type { SparseTensor } from "./sparse-tensor.ts";
import type { Tensor } from "./tensor.ts";

export interface ResourceContents {
  /** By heading. All have the same number of rows. */
  readonly columns: Readonly<Record<string, Tensor>>;
  /** What a row's number means, such as `id`. */
  readonly rowName?: string;
  /** What the rows leave unsaid, such as what becomes of other keys. */
  readonly note?: string;
}

/** The keys that a call looked up. */
export interface Lookups {
  readonly keys: AnyTensor | SparseTensor;
  isUnknown(item: number): boolean;
  /** Whether the result has each key's answer at that key's index. */
  readonly keepsPlaces: boolean;
}

/** A resource may have either member. */
interface Inspectable {
  readonly contents?: ResourceContents;
  lookups?(inputs: AnyTensor | SparseTensor): Lookups | undefined;
}

export function resourceContentsOf(value: unknown): ResourceContents | undefined {
  return value instanceof Resource ? (value as Inspectable).contents : undefined;
}

/** Only a resource that cannot have changed since the call answers this. */
export function lookupsOf(resource: unknown, inputs: AnyTensor | SparseTensor): Lookups | undefined {
  return resource instanceof Resource ? (resource as Inspectable).lookups?.(inputs) : undefined;
}
