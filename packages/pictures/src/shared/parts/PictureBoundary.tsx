import { Component, type ReactNode } from "react";

interface Props {
  /** The data being drawn. When it changes, drawing is tried again. */
  shows: unknown;
  children: ReactNode;
}

/** A cell's code can send view data that passes its schema and still makes no sense. That must not take the page down. */
export class PictureBoundary extends Component<Props, { hasFailed: boolean; shows?: unknown }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  static getDerivedStateFromProps({ shows }: Props, state: { shows?: unknown }) {
    return shows === state.shows ? null : { hasFailed: false, shows };
  }

  override render() {
    return this.state.hasFailed ? <p className="pic-warning">This could not be drawn.</p> : this.props.children;
  }
}
