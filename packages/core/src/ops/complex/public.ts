import "./forms.ts";

export { angle, complex, conj, imag, real } from "./parts.ts";
