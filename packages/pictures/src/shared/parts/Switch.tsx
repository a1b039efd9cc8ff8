import { useId } from "react";

interface Props<Option extends string> {
  label: string;
  options: readonly Option[];
  chosen: Option;
  nameOf(option: Option): string;
  onChoose(option: Option): void;
}

/** Radio buttons drawn as pills, so that the browser supplies the single tab stop and the arrow keys. */
export function Switch<Option extends string>({ label, options, chosen, nameOf, onChoose }: Props<Option>) {
  const group = useId();
  return (
    <div className="pic-switch" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === chosen} onChange={() => onChoose(option)} />
          {nameOf(option)}
        </label>
      ))}
    </div>
  );
}
