// The part that we use. `@types/papaparse` would bring Node's and the DOM's globals into core.
declare module "papaparse" {
  interface Step {
    data: string[];
    errors: unknown[];
    /** `cursor` is where the record ends in the text. */
    meta: { cursor: number };
  }
  interface Config {
    delimiter: string;
    newline: string;
    /** Takes a quote for a letter. */
    fastMode: boolean;
    step(record: Step, parser: { abort(): void }): void;
  }
  const Papa: {
    parse(text: string, config: Config): void;
    unparse(rows: unknown[][], config: { escapeFormulae: RegExp }): string;
  };
  export default Papa;
}
