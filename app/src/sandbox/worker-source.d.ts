declare module "*?preload" {
  export * from "*?download";
}

declare module "virtual:python-library" {
  export * from "*?download";
}

declare module "*?download" {
  export const url: string;
  /** In bytes, whatever compression the host adds. */
  export const size: number;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"]>;
  export default create;
}
