import { lazyDialog } from "../../state/lazy-dialog.tsx";

export const ShareFailureDialog = lazyDialog("Share this failure", () => import("./ShareFailureDialog.tsx"));
