import "./parts.css";
import "./flow.css";

export { EncoderPicture } from "./EncoderPicture.tsx";
export { ExtensionPicture } from "./ExtensionPicture.tsx";
export { VariantPicture } from "./VariantPicture.tsx";
