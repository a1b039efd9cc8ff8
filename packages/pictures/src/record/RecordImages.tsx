import "./record.css";
import { type ImageHeader, imageHeader } from "@rowsplit/core/internal/images";
import { useEffect, useState } from "react";
import { BoxMarks } from "../image/ImageMarks.tsx";
import type { Size } from "../image/layout.ts";
import { wholeRegion } from "../shared/view/region.ts";
import { count } from "../shared/words/text.ts";
import type { RecordImage, RecordView } from "./schema.ts";

/** A few kilobytes can claim gigabytes of pixels. */
const MOST_PIXELS = 50_000_000;
const FRAME = { width: 300, height: 200 };
const SMALL_FRAME = { width: 160, height: 110 };

function Boxes({ image: { boxes, array }, header, size }: { image: RecordImage; header: ImageHeader; size: Size }) {
  const { height, width } = array ?? header;
  const items = boxes.map(({ ymin, xmin, ymax, xmax, label }) => ({
    numbers: [ymin, xmin, ymax, xmax] as [number, number, number, number],
    label,
  }));
  const boxed = {
    height,
    width,
    region: wholeRegion(height, width),
    boxes: { items, total: items.length, isNamed: true },
  };
  const words = boxes.map(({ label }, at) => `Box ${at} ${label}`.trim()).join(", ");
  return (
    <svg className="image-overlay" viewBox={`0 0 ${size.width} ${size.height}`} role="img" aria-label={words}>
      <BoxMarks image={boxed} frame={{ x: 0, y: 0, ...size }} />
    </svg>
  );
}

function Decoded({ image, header, frame }: { image: RecordImage; header: ImageHeader; frame: Size }) {
  const { name, bytes, boxes } = image;
  const [source, setSource] = useState<string>();
  const [failed, setFailed] = useState<Uint8Array>();
  useEffect(() => {
    const url = URL.createObjectURL(new Blob([bytes.slice()], { type: `image/${header.type}` }));
    setSource(url);
    return () => URL.revokeObjectURL(url);
  }, [bytes, header.type]);
  if (failed === bytes) return <p className="pic-warning">The browser cannot decode this picture.</p>;
  const scale = Math.min(frame.width / header.width, frame.height / header.height);
  const [width, height] = [header.width, header.height].map((side) => Math.max(1, Math.round(side * scale)));
  return (
    <div className="record-image" style={{ width }}>
      <img
        src={source}
        alt={name}
        width={header.width}
        height={header.height}
        data-enlarged={scale > 2 || undefined}
        onError={() => setFailed(bytes)}
      />
      {boxes.length > 0 && <Boxes image={image} header={header} size={{ width, height }} />}
    </div>
  );
}

/** One image of a record with its boxes, as large as fits `frame`. */
export function RecordImageFigure({ image, frame = FRAME }: { image: RecordImage; frame?: Size }) {
  const header = imageHeader(image.bytes);
  const pixels = header ? header.width * header.height : 0;
  if (header && pixels > 0 && pixels <= MOST_PIXELS) return <Decoded image={image} header={header} frame={frame} />;
  return <p className="pic-warning">{pixels > 0 ? "It has too many pixels to draw." : "Its header is damaged."}</p>;
}

function Captioned({ image, frame }: { image: RecordImage; frame: Size }) {
  const header = imageHeader(image.bytes);
  return (
    <li style={{ maxWidth: `min(100%, ${frame.width}px)` }}>
      <RecordImageFigure image={image} frame={frame} />
      <code>{image.name}</code>
      <span className="pic-hint">
        {image.array?.text ?? (header && `${header.type.toUpperCase()}, ${header.height} high, ${header.width} wide`)}
        {image.boxes.length > 0 && `, ${count(image.boxes.length, "box", "boxes")}`}
      </span>
    </li>
  );
}

export function RecordImages({ view: { pictures, omittedPictures } }: { view: RecordView }) {
  if (pictures.length + omittedPictures === 0) return null;
  return (
    <ul className="record-images" aria-label="Pictures">
      {pictures.map((image, at) => (
        <Captioned key={at} image={image} frame={at === 0 || pictures.length < 3 ? FRAME : SMALL_FRAME} />
      ))}
      {omittedPictures > 0 && <li className="pic-hint">{count(omittedPictures, "more picture")} not drawn</li>}
    </ul>
  );
}
