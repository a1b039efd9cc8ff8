import { titleOf } from "@rowsplit/notebook";
import { Keyboard, Moon, Sun } from "lucide-react";
import { useEffect } from "react";
import { OpenFile } from "../files/OpenFile.tsx";
import { useNotebook } from "../state/store.ts";
import { chooseTheme, useTheme } from "../state/theme.ts";
import { IconButton } from "./IconButton.tsx";
import { RunControls } from "./RunControls.tsx";
import { ShareButton } from "./ShareButton.tsx";

/** The logo is a ragged tensor: rows of three, one and two cells. */
const LOGO_CELLS = [3, 1, 2].flatMap((length, y) => Array.from({ length }, (_, x) => ({ x: x * 7, y: y * 7 })));

export function TopBar() {
  const title = useNotebook(({ cells }) => titleOf(cells));
  const otherTheme = useTheme((theme) => (theme === "dark" ? "light" : "dark"));
  useEffect(() => {
    document.title = title ? `${title} · Rowsplit` : "Rowsplit";
  }, [title]);

  return (
    <header className="top-bar">
      <a className="brand" href="./" aria-label="Rowsplit" title="Start again from the example. Back returns here.">
        <svg viewBox="0 0 19 19" width="19" height="19" aria-hidden="true">
          {LOGO_CELLS.map(({ x, y }) => (
            <rect key={`${x} ${y}`} x={x} y={y} width="5" height="5" rx="1" fill="currentColor" />
          ))}
        </svg>
        <span>Rowsplit</span>
      </a>
      <span className="notebook-title">{title ?? "Untitled notebook"}</span>
      <RunControls />
      <OpenFile />
      <ShareButton />
      <IconButton
        className="icon-button help-button"
        icon={Keyboard}
        label="Keyboard shortcuts"
        onClick={() => useNotebook.setState({ dialog: "help" })}
      />
      <IconButton
        icon={otherTheme === "dark" ? Moon : Sun}
        label={`Switch to the ${otherTheme} theme`}
        onClick={() => chooseTheme(otherTheme)}
      />
    </header>
  );
}
