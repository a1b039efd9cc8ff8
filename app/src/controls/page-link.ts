/** The whole address of a fragment that opens something. A bare `#…` passes for a jump within the page. */
export function pageLink(fragment: string): string {
  return new URL(fragment, location.href).href;
}
