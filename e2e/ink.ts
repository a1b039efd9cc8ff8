/** How many of a PNG's colour levels are dark. It runs in the page, which has a decoder. */
export async function countInk(png: number[]): Promise<number | undefined> {
  const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context?.drawImage(image, 0, 0);
  return context?.getImageData(0, 0, image.width, image.height).data.filter((level) => level < 100).length;
}
