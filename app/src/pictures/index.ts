import "./styles/frame.css";
import "./styles/grid.css";
import "./styles/storage.css";
import "./styles/nest.css";
import "./styles/failure.css";
import "./styles/broadcast.css";

export { CheckerContext, type CheckState } from "./dataset/checker.ts";
export { FailurePicture } from "./failure/FailurePicture.tsx";
export { Prose } from "./failure/Prose.tsx";
export { Picture } from "./Picture.tsx";
export { StaleContext } from "./parts/stale.ts";
