import { formatValue } from "@rowsplit/pictures/describe";
import { type LogLine, MAX_LOG_LINE_LENGTH, MAX_LOG_LINES } from "./protocol.ts";

/** Keeps a cell's first lines and only counts the rest, so that a flood costs neither time nor memory. */
export class Log {
  readonly lines: LogLine[] = [];
  omitted = 0;

  write(level: LogLine["level"], values: readonly unknown[]): void {
    if (this.lines.length === MAX_LOG_LINES) {
      this.omitted++;
      return;
    }
    const parts: string[] = [];
    let length = 0;
    for (const value of values) {
      if (length > MAX_LOG_LINE_LENGTH) break;
      const part = typeof value === "string" ? value.slice(0, MAX_LOG_LINE_LENGTH + 1) : formatValue(value);
      parts.push(part);
      length += part.length + 1;
    }
    const text = parts.join(" ");
    const isLong = text.length > MAX_LOG_LINE_LENGTH;
    this.lines.push({ level, text: isLong ? `${text.slice(0, MAX_LOG_LINE_LENGTH - 1)}…` : text });
  }
}

/** Writes to the cell that is running, even from a function that another cell declared. */
export function createConsole(current: () => Log | undefined) {
  const writer =
    (level: LogLine["level"]) =>
    (...values: unknown[]) =>
      current()?.write(level, values);
  const log = writer("log");
  return { log, info: log, debug: log, dir: log, table: log, warn: writer("warn"), error: writer("error") };
}
