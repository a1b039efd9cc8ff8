import { editor } from "monaco-editor/editor";
import { type Theme, useTheme } from "../../state/theme.ts";

/** Monaco cannot read CSS variables, so its theme is made from their values. */
function applyTheme(theme: Theme): void {
  const style = getComputedStyle(document.documentElement);
  // The build shortens #ffffff to #fff, which Monaco refuses.
  const color = (token: string) => style.getPropertyValue(`--${token}`).replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  editor.defineTheme("rowsplit", {
    base: theme === "dark" ? "vs-dark" : "vs",
    inherit: false,
    rules: [
      { token: "", foreground: color("ink"), background: color("surface") },
      { token: "keyword", foreground: color("code-keyword") },
      { token: "string", foreground: color("code-string") },
      { token: "regexp", foreground: color("code-string") },
      { token: "number", foreground: color("code-number") },
      { token: "comment", foreground: color("ink-3") },
    ],
    colors: {
      // The cell paints its own background, with round corners.
      "editor.background": "#00000000",
      "editorGutter.background": "#00000000",
      "editor.foreground": color("ink"),
      "editor.selectionBackground": color("row-0-lit"),
      "editor.inactiveSelectionBackground": color("selected"),
      "editorLineNumber.foreground": color("ink-3"),
      "editorLineNumber.activeForeground": color("ink-3"),
      "editorBracketMatch.background": color("selected"),
      "editorBracketMatch.border": color("cell-line"),
      "editorError.foreground": color("error"),
      "editorWidget.background": color("raised"),
      "editorWidget.border": color("cell-line"),
      "editorSuggestWidget.selectedBackground": color("selected"),
      "editorSuggestWidget.selectedForeground": color("ink"),
      "editorSuggestWidget.selectedIconForeground": color("ink"),
      "editorSuggestWidget.highlightForeground": color("row-0-ink"),
      "editorSuggestWidget.focusHighlightForeground": color("row-0-ink"),
    },
  });
  editor.setTheme("rowsplit");
}

export function followPageTheme(): void {
  applyTheme(useTheme.getState());
  useTheme.subscribe(applyTheme);
}
