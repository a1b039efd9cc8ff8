/**
 * All that the frame does: start the worker from the source that it is sent, pass the port on, and say whether the
 * worker lives. A worker ends without a word, and a busy one answers nothing. But a blob URL goes with its maker, so
 * the worker's script ends by making one. For Python the frame also keeps the tokens that say Stop; see stop-tokens.ts.
 */
const BOOTSTRAP = `const tokens = [];
const addToken = () => worker.postMessage(tokens[tokens.push(URL.createObjectURL(new Blob())) - 1]);
const stands = (url) => fetch(url).then(() => true, () => false);
let lives = async () => true;
onmessage = async ({ source, data, ports }) => {
  if (source !== parent) return;
  if (data === "ping") return ports[0].postMessage(await lives());
  if (data === "stop") return self.worker && (URL.revokeObjectURL(tokens.shift()), addToken());
  lives = async () => "worker" in self;
  const script = [data.source, "\\n;postMessage(URL.createObjectURL(new Blob()))"];
  self.worker = new Worker(URL.createObjectURL(new Blob(script, { type: "text/javascript" })));
  worker.onerror = () => (lives = async () => false);
  worker.onmessage = async ({ data: url }) => {
    worker.onerror = worker.onmessage = null;
    if (await stands(url)) lives = () => stands(url);
  };
  worker.postMessage(data.python, ports);
  while (data.python && tokens.length < 8) addToken();
};`;

export interface PythonFiles {
  wasm: Blob;
  standardLibrary: Blob;
}

export interface WorkerParts {
  source: Blob;
  python?: PythonFiles;
}

/**
 * Starts a worker that can reach neither the network (the frame's policy, which the worker inherits, allows no
 * request to any host) nor the app's storage (the frame has no origin). Removing the frame ends the worker.
 */
export function createSandboxFrame(parts: Promise<WorkerParts>, ports: MessagePort[]): HTMLIFrameElement {
  // A nonce, since `crypto.subtle` cannot hash the script on a page that is served over plain HTTP.
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  // Without an origin, the only blobs that it can read are those that it made.
  const policy = `default-src 'none'; script-src 'nonce-${nonce}' 'unsafe-eval'; worker-src blob:; connect-src blob:`;
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.title = "Sandbox that runs the cells";
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script nonce="${nonce}">${BOOTSTRAP}</script>`;
  // The frame loads while the parts do. Whoever fetches them reports a failure.
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
  Promise.all([parts, loaded]).then(
    ([ready]) => frame.contentWindow?.postMessage(ready, "*", ports),
    () => {},
  );
  return frame;
}
