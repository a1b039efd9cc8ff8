import { create } from "zustand";

export type Theme = "light" | "dark";

const KEY = "rowsplit-theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let chosen = storedTheme();

function storedTheme(): Theme | undefined {
  try {
    const stored = localStorage.getItem(KEY);
    return stored === "light" || stored === "dark" ? stored : undefined;
  } catch {
    return undefined;
  }
}

export const useTheme = create<Theme>(() => "light");

function applyTheme(): void {
  const theme = chosen ?? (systemIsDark.matches ? "dark" : "light");
  // The attribute comes first: listeners read the theme's colours from the page.
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

/** Follows the system's theme until the user chooses one. */
export function followTheme(): void {
  applyTheme();
  systemIsDark.addEventListener("change", applyTheme);
}

export function chooseTheme(theme: Theme): void {
  chosen = theme;
  applyTheme();
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // With storage blocked, the choice lasts until the page is closed.
  }
}
