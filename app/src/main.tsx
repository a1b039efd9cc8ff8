import "@fontsource-variable/inter";
import "@fontsource-variable/jetbrains-mono";
import "./styles/tokens.css";
import "./styles/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { loadMonacoAfterFirstResult } from "./editor/load-monaco.ts";
import { App } from "./shell/App.tsx";
import { followAddress } from "./state/address.ts";
import { runOnEveryChange } from "./state/running.ts";
import { followTheme } from "./state/theme.ts";

followTheme();
runOnEveryChange();
followAddress();
loadMonacoAfterFirstResult();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
