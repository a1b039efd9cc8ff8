/// <reference path="./inline-wasm.d.ts" />
// Vite and Vitest inline the file. The build replaces this whole module: see build/inline-wasm.mjs.
import dataUrl from "@cwasm/jpeg-turbo/jpeg-turbo.wasm?url&inline";

/** libjpeg-turbo as WebAssembly, in base64. */
export default (): string => dataUrl.slice(dataUrl.indexOf(",") + 1);
