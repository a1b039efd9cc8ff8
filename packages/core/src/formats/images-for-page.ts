// `@rowsplit/core/internal/images`: what a page needs of the image formats. It loads no decoder and no op.
export { writePng } from "./png/encode.ts";
export { type ImageHeader, imageHeader } from "./recognise-image.ts";
