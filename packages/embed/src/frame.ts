import type { FromFrame, ToFrame, ToRunner } from "./messages.ts";

export interface Frame {
  element: HTMLIFrameElement;
  send(message: ToFrame | ToRunner, port?: MessagePort): void;
}

/** A frame of `embed.html`, for the caller to place. It is heard until `signal` aborts, which also removes it. */
export function createFrame(url: string, hear: (message: FromFrame) => void, signal: AbortSignal): Frame {
  const { origin } = new URL(url);
  const element = document.createElement("iframe");
  element.src = url;
  addEventListener(
    "message",
    ({ source, origin: sender, data }) => source === element.contentWindow && sender === origin && data && hear(data),
    { signal },
  );
  signal.addEventListener("abort", () => element.remove());
  return { element, send: (message, port) => element.contentWindow?.postMessage(message, origin, port && [port]) };
}
