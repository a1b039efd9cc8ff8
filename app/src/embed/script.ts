import { definePlayground, startBlocks } from "@rowsplit/embed";

const script = document.currentScript;
if (script instanceof HTMLScriptElement && script.src) {
  const copy = new URL(".", script.src);
  definePlayground(copy);
  startBlocks(copy, { blocks: script.dataset.blocks });
} else console.error('Rowsplit: load embed.js with <script defer src="...">, and not as a module or inline.');
