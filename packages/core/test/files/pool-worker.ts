import { parentPort } from "node:worker_threads";
import { frameOf } from "@rowsplit/core/internal";
import { serve } from "@rowsplit/core/worker";

const frame = frameOf(new Uint8Array(48));

/** A file of 64-byte frames that no scan gets to the end of. */
const endless = {
  size: 2 ** 50,
  read: (offset: number, length: number) => new Uint8Array(length).map((_, at) => frame[(offset + at) % frame.length]),
};

/** Each name opens only once, so a test fails if the worker builds a second index of a file. */
const unopened = new Set(["endless"]);

if (parentPort !== null) serve({ port: parentPort, open: (name) => (unopened.delete(name) ? endless : null) });
