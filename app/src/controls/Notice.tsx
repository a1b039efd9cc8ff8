import { type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  text: ReactNode;
  icon?: LucideIcon;
  /** Nothing is wrong, so a screen reader is not interrupted. */
  isCalm?: boolean;
  /** Its buttons. */
  children?: ReactNode;
}

export function Notice({ text, icon: Icon = TriangleAlert, isCalm, children }: Props) {
  return (
    <div className="notice" role={isCalm ? "status" : "alert"}>
      <Icon />
      <p>{text}</p>
      {children}
    </div>
  );
}
