// Node cannot import a .wasm file as text, so the built module holds the text itself. It then runs in any host or bundle.
import { readFileSync, writeFileSync } from "node:fs";

const wasm = readFileSync(new URL(import.meta.resolve("@cwasm/jpeg-turbo/jpeg-turbo.wasm")), "base64");
const notice =
  "libjpeg-turbo, under the BSD 3-Clause licence. Based in part on the work of the Independent JPEG Group.";
writeFileSync(
  new URL("../dist/formats/jpeg/turbo.late.js", import.meta.url),
  `/*! ${notice} */\nexport default () => "${wasm}";\n`,
);
