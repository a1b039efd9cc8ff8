import { createContext, type ReactNode, use, useState } from "react";
import { Switch } from "../shared/parts/Switch.tsx";
import { BOX_ORDERS, type BoxOrder, isInPixels } from "./boxes.ts";
import type { Tile } from "./schema.ts";

const OrderContext = createContext<BoxOrder | undefined>(undefined);

export function useBoxOrder(): BoxOrder {
  return use(OrderContext) ?? BOX_ORDERS[0];
}

/** Draws the boxes inside it in one order, and puts the switch for that below them. `tiles` are all those inside. */
export function WithBoxOrder({ tiles, children }: { tiles: readonly Tile[]; children: ReactNode }) {
  const outer = use(OrderContext);
  const [order, setOrder] = useState(BOX_ORDERS[0]);
  const unnamed = tiles.flatMap(({ drawn }) => (drawn?.boxes?.total && !drawn.boxes.isNamed ? drawn.boxes : []));
  const units = [...new Set(unnamed.map((boxes) => (isInPixels(boxes) ? "pixels" : "fractions of the image")))];
  return (
    <OrderContext value={outer ?? (unnamed.length > 0 ? order : undefined)}>
      {children}
      {outer === undefined && unnamed.length > 0 && (
        <div className="pic-rules">
          Boxes read as
          <Switch
            label="Order of a box's numbers"
            options={BOX_ORDERS}
            chosen={order}
            nameOf={String}
            onChoose={setOrder}
          />
          in {units.join(", or ")}
        </div>
      )}
    </OrderContext>
  );
}
