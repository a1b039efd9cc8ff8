import type { ComponentProps } from "react";

/** A named part of a picture. It is no `section`, since those would crowd the page's landmarks with repeated names. */
export function Group({ label, ...rest }: ComponentProps<"div"> & { label: string }) {
  // biome-ignore lint/a11y/useSemanticElements: a fieldset is for the controls of a form.
  return <div role="group" aria-label={label} {...rest} />;
}
