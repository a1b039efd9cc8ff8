// The one script of the page that is not compressed.
import { readBlock } from "./blocks.ts";

readBlock("frame").then((bytes) => {
  document.body.appendChild(document.createElement("script")).textContent = new TextDecoder().decode(bytes);
});
