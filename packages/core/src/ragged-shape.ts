export {
  broadcastOlderShapes as broadcastDynamicShape,
  broadcastToOlderShape as broadcastTo,
} from "./ops/dynamic-shape/broadcast.ts";
