import { lab, rgb } from "d3-color";
import { Axis } from "../shared/parts/Axis.tsx";
import type { Copier } from "../shared/parts/use-copy.ts";
import { type Place, Zoomable, type ZoomControl } from "../shared/parts/Zoomable.tsx";
import { within } from "../shared/view/region.ts";
import { fitText } from "../shared/words/text.ts";
import { ImageMarks } from "./ImageMarks.tsx";
import { layoutOpen } from "./layout.ts";
import type { DrawnImage, OpenImage } from "./schema.ts";
import { tileWords } from "./words.ts";

type Layout = ReturnType<typeof layoutOpen>;

const [VALUE_FONT, VALUE_LINE] = [10, 11];
/** An arrow key crosses what is shown in this many steps, or pixel by pixel. */
const STEPS_ACROSS = 8;

function PixelValues({
  pixels,
  image,
  layout: { x, y },
}: {
  pixels: OpenImage["pixels"];
  image: DrawnImage;
  layout: Layout;
}) {
  const { rows, columns } = image.region;
  const { rgba, classes } = image.raster;
  const room = x(1) - x(0) - 2;
  return pixels.map((channels, at) => {
    const [row, column] = [rows.start + Math.floor(at / columns.size), columns.start + (at % columns.size)];
    const isLight = lab(rgb(rgba[4 * at], rgba[4 * at + 1], rgba[4 * at + 2])).l > 52;
    const ink = rgba[4 * at + 3] === 0 || classes?.[at] ? "outlined" : isLight ? "dark" : "light";
    return channels.map(({ label, isOutside }, channel) => (
      <text
        key={`${at} ${channel}`}
        className="image-value"
        data-ink={isOutside ? "outside" : ink}
        x={x(column + 0.5)}
        y={y(row + 0.5) + (channel - (channels.length - 1) / 2) * VALUE_LINE}
      >
        {fitText(label, room, VALUE_FONT)}
      </text>
    ));
  });
}

interface Props extends ZoomControl {
  open: OpenImage;
  image: DrawnImage;
  width: number;
  isMask: boolean;
  isBare: boolean;
  copier: Copier;
  onHover(place: Place | null): void;
}

/** One image at full size, or a part of it, down to the values of its pixels. */
export function OpenedImage({ open, image, width, isMask, isBare, ...control }: Props) {
  const layout = layoutOpen(image, width, open.pixels.length > 0);
  const { box, x, y } = layout;
  const { rows, columns } = image.region;
  const stride = Math.ceil(Math.max(rows.size, columns.size) / STEPS_ACROSS);
  const { pinned } = open;
  const cursor = Math.max(x(1) - x(0), 6);
  return (
    <Zoomable
      {...control}
      label={`Image, ${tileWords(open)}`}
      width={layout.width}
      height={layout.height}
      placeAt={(left, top) => [within(rows, y.invert(top)), within(columns, x.invert(left))]}
      moved={([down, right]) => [control.centre[0] + down * stride, control.centre[1] + right * stride]}
    >
      <ImageMarks image={image} box={box} isMask={isMask} isBare={isBare} isStriped={open.pixels.length === 0} />
      <PixelValues pixels={open.pixels} image={image} layout={layout} />
      {pinned && (
        <g transform={`translate(${x(pinned.column + 0.5) - cursor / 2} ${y(pinned.row + 0.5) - cursor / 2})`}>
          <rect className="image-cursor-halo" width={cursor} height={cursor} />
          <rect className="pic-cursor" width={cursor} height={cursor} />
        </g>
      )}
      <Axis side="left" at={box.x} ticks={layout.rowTicks} />
      <Axis side="bottom" at={box.y + box.height} ticks={layout.columnTicks} />
    </Zoomable>
  );
}
