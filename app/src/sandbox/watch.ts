const PING_MILLISECONDS = 1000;
/** Counted, and not timed, so that a machine that sleeps misses none. */
const MOST_UNANSWERED = 10;

/**
 * Calls `onDeath` if the frame says that its worker has gone, or falls silent itself, as it does when the browser ends
 * its process. The frame's thread is free however busy the worker is. Gives the way to stop watching.
 */
export function watchSandbox(frame: HTMLIFrameElement, isAwaited: () => boolean, onDeath: () => void): () => void {
  let unanswered = 0;
  let timer: ReturnType<typeof setInterval> | undefined;

  function ping(): void {
    if (!isAwaited()) return;
    if (!frame.contentWindow || ++unanswered > MOST_UNANSWERED) {
      onDeath();
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: lives }) => {
      port1.close();
      unanswered = 0;
      if (!lives) onDeath();
    };
    frame.contentWindow.postMessage("ping", "*", [port2]);
  }

  function start(): void {
    timer ??= setInterval(ping, PING_MILLISECONDS);
  }
  frame.addEventListener("load", start);
  return () => {
    frame.removeEventListener("load", start);
    clearInterval(timer);
  };
}
