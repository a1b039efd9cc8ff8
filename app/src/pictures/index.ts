export { FailurePicture } from "./failure/FailurePicture.tsx";
export { Picture } from "./Picture.tsx";
