/** All that the frame does: start the worker from the source that it is sent, and pass the port on. */
const BOOTSTRAP = `onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  onmessage = null;
  self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.postMessage(null, ports);
};`;

/**
 * Starts a worker that can reach neither the network (the frame's policy, which the worker inherits, allows no
 * request) nor the app's storage (the frame has no origin). Removing the frame ends the worker.
 */
export function createSandboxFrame(workerSource: string, port: MessagePort): HTMLIFrameElement {
  // A nonce, since `crypto.subtle` cannot hash the script on a page that is served over plain HTTP.
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  const policy = `default-src 'none'; script-src 'nonce-${nonce}' 'unsafe-eval'; worker-src blob:`;
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.title = "Sandbox that runs the cells";
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script nonce="${nonce}">${BOOTSTRAP}</script>`;
  frame.addEventListener("load", () => frame.contentWindow?.postMessage(workerSource, "*", [port]), { once: true });
  return frame;
}
