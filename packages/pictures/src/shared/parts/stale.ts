import { createContext } from "react";

/** Whether a picture is left from an earlier run. It must then pass no verdict on the code beside it. */
export const StaleContext = createContext(false);
