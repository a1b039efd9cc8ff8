import type { ReactNode } from "react";
import type { BaseView } from "../view/base.ts";
import type { BaseRequest } from "../view/request.ts";
import type { Language } from "../words/language.ts";

export interface PictureProps<Shown = BaseView, Request = BaseRequest> {
  view: Shown;
  /** The variable's name; undefined for a cell's last expression. */
  name?: string;
  /** Source text that evaluates to the value. Copied paths start with it. */
  expression: string;
  /** Asks for another window or fold. Each request replaces the one before. */
  onRequest(request: Request): void;
  /** Says which row, cell or nest path is pointed at. */
  onPoint(path: (string | number)[] | null): void;
}

/** What the picture of one kind of view gets: also the pixels that it may fill, and a way to draw a view inside it. */
export type SizedProps<Shown, Request = BaseRequest> = PictureProps<Shown, Request> & {
  width: number;
  Inner(props: PictureProps & { width: number }): ReactNode;
};

export interface Drawer<Shown, Request = BaseRequest> {
  readonly Picture: (props: SizedProps<Shown, Request>) => ReactNode;
  /** What a screen reader says of the picture: its header, since the values are a Tab away. */
  readonly spoken: (view: Shown, language: Language) => string;
  /** Whether it needs more than the column beside a cell's code. */
  readonly isWide?: (view: Shown, isInnerWide: (inner: BaseView) => boolean) => boolean;
}

/** The page's entry to a kind of picture: the default export of its `draw.ts`. */
export type Drawers<Shown extends BaseView, Request = BaseRequest> = {
  readonly [Kind in Shown["kind"]]: Drawer<Extract<Shown, { kind: Kind }>, Request>;
};
