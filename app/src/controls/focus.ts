/** Where the focus goes when a control is about to remove itself, and for the skip link. */
export function focusMain(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}
