// Python measures only WebAssembly's own stack, but the engine's runs out long before, which ends the interpreter.

/** The functions of Pyodide's module that this needs. */
export interface PythonModule {
  _emscripten_stack_get_current(): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(state: number, lowest: number, size: number): number;
  _PyUnstable_ThreadState_ResetStackProtection(state: number): void;
}

/** A call that passes through C takes about 450 bytes of the one stack, and as much of the other as 60 small frames. */
const BYTES_PER_FRAME = 6;
/** What Python keeps in hand below its limit. */
const MARGIN = 16_384;

function framesLeft(): number {
  let frames = 0;
  function descend(): void {
    frames++;
    descend();
  }
  try {
    descend();
  } catch {}
  return frames;
}

/** Gives a switch for a limit at which recursion raises `RecursionError` while the engine still has room. */
export function stackLimit(python: PythonModule): (isOn: boolean) => void {
  const size = framesLeft() * BYTES_PER_FRAME + MARGIN;
  const lowest = python._emscripten_stack_get_current() - size;
  return (isOn) => {
    const state = python._PyThreadState_Get();
    if (isOn) python._PyUnstable_ThreadState_SetStackProtection(state, lowest, size);
    else python._PyUnstable_ThreadState_ResetStackProtection(state);
  };
}
