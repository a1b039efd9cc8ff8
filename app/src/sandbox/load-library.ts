import type { LibraryAnswer } from "./libraries.ts";

/** The worker's end of late loading. It asks for one library at a time. */
export function libraryLoader(port: MessagePort): (name: string) => Promise<unknown> {
  return async (name) => {
    const { source, problem } = await new Promise<LibraryAnswer>((resolve) => {
      port.onmessage = ({ data }) => resolve(data);
      port.postMessage(name);
    });
    if (source === undefined) throw new Error(`Some of its code could not be downloaded: ${problem}.`);
    // The build gives a script's default export the name `exported`.
    return new Function(`${source}\nreturn exported();`)();
  };
}
