import { useEffect, useState } from "react";
import { millisecondsPerBeat } from "./script.ts";

export function prefersSteps(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The time in beats, which runs to `end` while `isPlaying`. It is null, and the picture whole, until it is first set. */
export function useClock(end: number) {
  const [time, setTime] = useState<number | null>(null);
  const [isStarted, setStarted] = useState(false);
  const isPlaying = isStarted && time !== null && time < end;
  useEffect(() => {
    if (!isPlaying) return;
    let [last, owed] = [performance.now(), 0];
    let frame = requestAnimationFrame(function tick() {
      const now = performance.now();
      // A hidden tab has no frames, and must not jump ahead when it is shown again.
      owed += Math.min(now - last, 250) / millisecondsPerBeat(end);
      last = now;
      const step = prefersSteps() ? Math.floor(owed) : owed;
      owed -= step;
      if (step > 0) setTime((before) => (before === null ? null : Math.min(end, before + step)));
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, end]);

  function set(next: number | null, plays = false): void {
    setTime(next);
    setStarted(plays);
  }
  return { time: time === null ? null : Math.min(time, end), isPlaying, set };
}
