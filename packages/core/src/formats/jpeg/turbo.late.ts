declare const process: {
  getBuiltinModule(name: "node:fs"): { readFileSync(path: string, encoding: "base64"): string };
  getBuiltinModule(name: "node:module"): { createRequire(from: string): { resolve(name: string): string } };
};

/** libjpeg-turbo as WebAssembly, in base64. */
export default (): string => {
  const { resolve } = process.getBuiltinModule("node:module").createRequire((import.meta as { url: string }).url);
  return process.getBuiltinModule("node:fs").readFileSync(resolve("@cwasm/jpeg-turbo/jpeg-turbo.wasm"), "base64");
};
