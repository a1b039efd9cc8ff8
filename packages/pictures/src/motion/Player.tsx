import "./motion.css";
import { Pause, Play, X } from "lucide-react";
import { type KeyboardEvent, useLayoutEffect, useRef, useState } from "react";
import { Prose } from "../shared/parts/Prose.tsx";
import { Scene } from "./scene.ts";
import { type Beat, beatAt } from "./script.ts";
import { prefersSteps, useClock } from "./use-clock.ts";

interface Props {
  beats: readonly Beat[];
  /** What is drawn. When that changes, the picture is shown whole again. */
  subject: unknown;
}

const KEY_STEPS: Record<string, number | undefined> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** Plays a script on the figure that it stands in. Nothing moves until Play is pressed. */
export function Player({ beats, subject }: Props) {
  const { time, isPlaying, set } = useClock(beats.length);
  const [shown, setShown] = useState(subject);
  if (shown !== subject) {
    setShown(subject);
    set(null);
  }
  const button = useRef<HTMLButtonElement>(null);
  const [scene, setScene] = useState<Scene>();
  const isOpen = time !== null;
  useLayoutEffect(() => {
    const figure = isOpen && button.current?.closest(".pic-opened, figure");
    if (!figure) return;
    const staged = new Scene(figure, beats);
    setScene(staged);
    return () => {
      staged.strike();
      setScene(undefined);
    };
  }, [isOpen, beats]);
  useLayoutEffect(() => {
    if (time !== null) scene?.show(time);
    if (time === 0 && isPlaying) scene?.reveal();
  }, [scene, time, isPlaying]);
  if (beats.length === 0) return null;

  function close(): void {
    set(null);
    button.current?.focus();
  }

  /** The mouse scrubs smoothly, and a key goes from one beat's end to the next. */
  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (time === null || !(step || event.key === "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    if (step) set(Math.max(0, step > 0 ? Math.floor(time) + 1 : Math.ceil(time) - 1));
    else close();
  }

  const caption = time === null ? "" : (beats[beatAt(time)]?.caption ?? "At the start.");
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls inside it.
    <div className="motion-player" data-open={isOpen || undefined} onKeyDown={onKeyDown}>
      <button
        ref={button}
        type="button"
        className="button"
        onClick={() => set(time === null || time === beats.length ? 0 : time, !isPlaying)}
      >
        {isPlaying ? <Pause /> : <Play />}
        {isPlaying ? "Pause" : "Play"}
      </button>
      {time !== null && (
        <>
          <input
            type="range"
            aria-label="Time"
            aria-valuetext={`${beatAt(time) + 1} of ${beats.length}. ${caption.replaceAll("`", "")}`}
            max={beats.length}
            step={prefersSteps() ? 1 : 0.01}
            value={time}
            onChange={({ target }) => set(target.valueAsNumber)}
          />
          <button
            type="button"
            className="icon-button"
            aria-label="Show the whole picture"
            title="Show the whole picture (Escape)"
            onClick={close}
          >
            <X />
          </button>
          <p>
            <Prose text={caption} />
          </p>
        </>
      )}
    </div>
  );
}
