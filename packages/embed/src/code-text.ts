// The code in a highlighter's markup.

/** What docs tools put beside the code: copy buttons, line numbers and notes. */
export const NOT_CODE = "button,.linenos,.linenodiv,.lnt,.ln,.lineno,.line-numbers-rows,.md-annotation";

/** `onTag` hears of each element that is read. */
export function codeIn(parent: Node, onTag?: (element: Element) => void): string {
  let code = "";
  for (const node of parent.childNodes) {
    if (node.nodeType === node.TEXT_NODE) code += node.textContent;
    if (node.nodeType !== node.ELEMENT_NODE || (node as Element).matches(NOT_CODE)) continue;
    onTag?.(node as Element);
    const text = node.nodeName === "BR" ? "\n" : codeIn(node, onTag);
    // Some highlighters give each line a <div>, and write no line break.
    const isLine = node.nodeName === "DIV" && !text.endsWith("\n") && node.nextSibling?.nodeName === "DIV";
    code += isLine ? `${text}\n` : text;
  }
  return code;
}
