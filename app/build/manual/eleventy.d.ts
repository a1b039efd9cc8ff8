// Eleventy ships no types. These cover what the manual uses.
declare module "@11ty/eleventy" {
  import type MarkdownIt from "markdown-it";

  export interface Config {
    addPlugin(plugin: unknown, options?: object): void;
    amendLibrary(format: "md", amend: (library: MarkdownIt) => void): void;
    addGlobalData(name: string, value: unknown): void;
    addFilter(name: string, filter: (input: string) => unknown): void;
    addTemplate(path: string, content: string, data?: object): void;
    setTemplateFormats(formats: string): void;
  }

  interface Options {
    config(config: Config): void;
    configPath: false;
    quietMode: boolean;
  }

  export default class Eleventy {
    constructor(input: string, output: string, options: Options);
    write(): Promise<unknown>;
  }
}

declare module "@11ty/eleventy-plugin-syntaxhighlight";
