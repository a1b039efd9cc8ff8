import { titleOf } from "@rowsplit/notebook";
import { CodeXml, Moon, PanelLeft, Sun } from "lucide-react";
import { useEffect } from "react";
import { focusMain } from "../controls/focus.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { ShareButton } from "../share/ShareButton.tsx";
import { useNotebook } from "../state/store.ts";
import { chooseTheme, useTheme } from "../state/theme.ts";
import { useOwn } from "../storage/own.ts";
import { nameOf } from "../storage/record.ts";
import { SaveState } from "../storage/SaveState.tsx";
import { LanguageSwitch } from "./LanguageSwitch.tsx";
import { useHasDrawer, useIsPhone, useRail } from "./layout.ts";
import { NotebookMenu } from "./NotebookMenu.tsx";
import { RAIL_LABEL } from "./Rail.tsx";
import { RunControls } from "./RunControls.tsx";
import { Summary } from "./summary/Summary.tsx";

/** The logo is a ragged tensor: rows of three, one and two cells. */
const LOGO_CELLS = [3, 1, 2].flatMap((length, y) => Array.from({ length }, (_, x) => ({ x: x * 7, y: y * 7 })));

const EMBED = { icon: CodeXml, label: "Embed", act: () => useNotebook.setState({ dialog: "embed" }) };

export function TopBar() {
  const name = useOwn(({ own }) => own?.name);
  const title = useNotebook(({ cells }) => name ?? titleOf(cells));
  const hasDrawer = useHasDrawer();
  const isPhone = useIsPhone();
  const otherTheme = useTheme((theme) => (theme === "dark" ? "light" : "dark"));
  const theme = {
    icon: otherTheme === "dark" ? Moon : Sun,
    label: `Switch to the ${otherTheme} theme`,
    act: () => chooseTheme(otherTheme),
  };
  useEffect(() => {
    document.title = title ? `${title} · Rowsplit` : "Rowsplit";
  }, [title]);

  return (
    <header className="top-bar">
      <button type="button" className="button skip-link" onClick={focusMain}>
        Skip to the cells
      </button>
      {hasDrawer && (
        <IconButton icon={PanelLeft} label={RAIL_LABEL} onClick={() => useRail.setState({ isDrawerOpen: true })} />
      )}
      <a className="brand" href="./" aria-label="Rowsplit" title="Start again from the example. Back returns here.">
        <svg viewBox="0 0 19 19" width="19" height="19" aria-hidden="true">
          {LOGO_CELLS.map(({ x, y }) => (
            <rect key={`${x} ${y}`} x={x} y={y} width="5" height="5" rx="1" fill="currentColor" />
          ))}
        </svg>
        <span>Rowsplit</span>
      </a>
      <span className="notebook-title">{nameOf(title, [])}</span>
      <SaveState />
      <LanguageSwitch />
      <RunControls Summary={Summary} />
      <ShareButton />
      {!isPhone && (
        <button type="button" className="button" aria-label="Embed" aria-haspopup="dialog" onClick={EMBED.act}>
          <CodeXml /> <span>Embed</span>
        </button>
      )}
      <NotebookMenu more={isPhone ? [EMBED, theme] : []} />
      {!isPhone && <IconButton icon={theme.icon} label={theme.label} onClick={theme.act} />}
    </header>
  );
}
