import "@rowsplit/pictures/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { rememberFiles } from "./files/remembering.ts";
import { keepForOffline } from "./offline/register.ts";
import { followReleases } from "./offline/release.ts";
import { prefetchScript } from "./sandbox/typescript.ts";
import { App } from "./shell/App.tsx";
import {
  firstRunEnded,
  loadEditorAfterFirstRun,
  loadEditorOnFocus,
  loadFontsAfterFirstResult,
} from "./shell/loading.ts";
import { followPastes } from "./shell/paste/open-paste.ts";
import { openedFiles } from "./state/files.ts";
import { runOnEveryChange } from "./state/running.ts";
import { followTheme } from "./state/theme.ts";
import { followAddress } from "./storage/address.ts";
import { markRuns } from "./storage/crash.ts";
import { rememberDismissals } from "./storage/dismissed.ts";
import { followLibrary } from "./storage/library.ts";
import { saveEveryChange } from "./storage/own.ts";

prefetchScript();
loadEditorOnFocus();
followTheme();
followReleases(() => openedFiles().length === 0);
// The edit and its mark are on their way to storage before the code gets its chance to crash the tab.
saveEveryChange();
markRuns();
runOnEveryChange();
rememberFiles();
rememberDismissals();
followAddress().then(() => {
  loadFontsAfterFirstResult();
  loadEditorAfterFirstRun();
  followLibrary();
  followPastes();
  firstRunEnded().then(() => keepForOffline(import.meta.url));
});

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
