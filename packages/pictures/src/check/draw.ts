import type { Drawers } from "../shared/parts/props.ts";
import { CheckPicture } from "./CheckPicture.tsx";
import type { CheckView } from "./schema.ts";

export default {
  check: {
    Picture: CheckPicture,
    spoken: ({ solved, message }) => `${solved ? "Solved" : "Not solved yet"}. ${message}`,
  },
} satisfies Drawers<CheckView>;
