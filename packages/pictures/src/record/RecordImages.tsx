import { type ImageHeader, imageHeader } from "@rowsplit/core/internal/images";
import { useEffect, useState } from "react";
import { count } from "../shared/words/text.ts";
import type { ImageBox, RecordImage, RecordView } from "./schema.ts";

/** A few kilobytes can claim gigabytes of pixels. */
const MOST_PIXELS = 50_000_000;
const FRAME = { width: 300, height: 200 };

/** Boxes are fractions of the picture by convention, but some files store pixels. */
export function placeBoxes(boxes: readonly ImageBox[], { width, height }: ImageHeader) {
  const inPixels = boxes.some(({ xmax, ymax }) => xmax > 2 || ymax > 2);
  const percent = (length: number, whole: number) => `${+((100 * length) / (inPixels ? whole : 1)).toFixed(2)}%`;
  return boxes.map(({ xmin, ymin, xmax, ymax }) => ({
    left: percent(Math.min(xmin, xmax), width),
    top: percent(Math.min(ymin, ymax), height),
    width: percent(Math.abs(xmax - xmin), width),
    height: percent(Math.abs(ymax - ymin), height),
  }));
}

function Decoded({ image: { name, bytes, boxes }, header }: { image: RecordImage; header: ImageHeader }) {
  const [source, setSource] = useState<string>();
  const [failed, setFailed] = useState<Uint8Array>();
  useEffect(() => {
    const url = URL.createObjectURL(new Blob([bytes.slice()], { type: `image/${header.type}` }));
    setSource(url);
    return () => URL.revokeObjectURL(url);
  }, [bytes, header.type]);
  if (failed === bytes) return <p className="pic-warning">The browser cannot decode this picture.</p>;
  const scale = Math.min(FRAME.width / header.width, FRAME.height / header.height);
  return (
    <div className="record-image" style={{ width: Math.max(1, Math.round(header.width * scale)) }}>
      <img
        src={source}
        alt={name}
        width={header.width}
        height={header.height}
        data-enlarged={scale > 2 || undefined}
        onError={() => setFailed(bytes)}
      />
      {placeBoxes(boxes, header).map((place, at) => (
        <span key={at} className="record-box" style={place} role="img" aria-label={`Box ${at} ${boxes[at].label}`}>
          {boxes[at].label && <span>{boxes[at].label}</span>}
        </span>
      ))}
    </div>
  );
}

function Captioned({ image }: { image: RecordImage }) {
  const header = imageHeader(image.bytes);
  const pixels = header ? header.width * header.height : 0;
  const problem = pixels === 0 ? "Its header is damaged." : "It has too many pixels to draw.";
  return (
    <li>
      {header && pixels > 0 && pixels <= MOST_PIXELS ? (
        <Decoded image={image} header={header} />
      ) : (
        <p className="pic-warning">{problem}</p>
      )}
      <code>{image.name}</code>
      <span className="pic-hint">
        {header && `${header.type.toUpperCase()}, ${header.width} × ${header.height}`}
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
        <Captioned key={at} image={image} />
      ))}
      {omittedPictures > 0 && <li className="pic-hint">{count(omittedPictures, "more picture")} not drawn</li>}
    </ul>
  );
}
