import { structureName } from "./words.ts";
import "./nest.css";
import type { Drawers } from "../shared/parts/props.ts";
import { sizeText } from "./items.ts";
import { NestPicture } from "./NestPicture.tsx";
import type { NestRequest, NestView } from "./schema.ts";

export default {
  nest: {
    Picture: NestPicture,
    spoken: ({ nodes: [root] }, language) => `${structureName(root, language)}, ${sizeText(root)}`,
    isWide: ({ leaf }, isInnerWide) => leaf !== undefined && isInnerWide(leaf),
  },
} satisfies Drawers<NestView, NestRequest>;
