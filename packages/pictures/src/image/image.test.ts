import * as tf from "@rowsplit/core";
import * as v from "valibot";
import { expect, test } from "vitest";
import { viewAs } from "../../test/checked.ts";
import { gradient } from "../../test/scenes.ts";
import { describeFailure } from "../failure/describe.ts";
import { viewSchema } from "../kinds.ts";
import { MARKS } from "../shared/view/region.ts";
import { tilesIn } from "../thumbnail/words.ts";
import { boxesIn, boxesNote } from "./boxes.ts";

const pixel = ({ raster: { rgba, width } }, y, x) => [...rgba.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)];
const scaled = (times, plus = 0) => tf.add(tf.multiply(tf.cast(gradient(16, 16), "float32"), times), plus);
const tileIn = (element) => tilesIn(viewAs("nest", element).nodes)[0];

test.each([
  ["0 to 255", scaled(1)],
  ["0 to 1", scaled(1 / 255)],
  ["-1 to 1", scaled(2 / 255, -1)],
])("values of %s are drawn as the bytes that they came from", (name, image) => {
  const { range, open, outside } = viewAs("image", image);
  expect([range.name, outside]).toEqual([name, { below: 0, above: 0 }]);
  expect(pixel(open.drawn, 4, 12)).toEqual([64, 191, 128, 255]);
});

test("standardised values are stretched, and the reader can choose another range", () => {
  const image = scaled(1 / 50, -2.5);
  expect(viewAs("image", image).range).toMatchObject({ name: "stretched", low: -2.5 });
  expect(viewAs("image", image, { range: "-1 to 1" }).outside.below).toBe(160);
});

test("channels may come first", () => {
  const { open, axes } = viewAs("image", tf.transpose(gradient(16, 20), { perm: [2, 0, 1] }));
  expect([axes, pixel(open.drawn, 4, 10)]).toEqual(["chw", [64, 128, 128, 255]]);
});

test("one stray value in a large image is marked and counted, however small the image is drawn", () => {
  const image = tf.tensorScatterNdUpdate(
    tf.fill([2, 600, 600, 1], 0.5),
    [
      [1, 599, 0, 0],
      [1, 0, 599, 0],
    ],
    [7, Number.NaN],
  );
  const { tiles, range, outside, statistics } = viewAs("image", image);
  expect([range.name, outside, statistics.nan]).toEqual(["0 to 1", { below: 0, above: 1 }, 1]);
  const { marks, width } = tiles[1].drawn.raster;
  expect([marks.at(-width), marks[width - 1], marks.filter(Boolean).length]).toEqual([MARKS.above, MARKS.nonfinite, 2]);
  expect(tiles[0].drawn.raster.marks).toBeUndefined();
});

test("the deepest zoom has each pixel's exact values, around the one that is pinned", () => {
  const { open } = viewAs("image", tf.stack([gradient(100, 200, 1), gradient(100, 200, 2)]), {
    focus: [1, 99, 50],
    zoom: 9,
  });
  expect(open.drawn.region).toEqual({ rows: { start: 92, size: 8 }, columns: { start: 46, size: 8 } });
  expect(open.pinned.values.map(({ text }) => text)).toEqual(["252", "64", "2"]);
  expect(open.pixels[7 * 8 + 4]).toEqual(open.pinned.values);
});

test("padding is told from black pixels only where an op is known to have added it", () => {
  const images = [tf.zeros([4, 8, 3], { dtype: "uint8" }), gradient(8, 4)];
  const ragged = tf.ragged.stack(images);
  const [batch] = tf.data.Dataset.fromTensorSlices([0, 1])
    .map((at) => tf.gather(ragged, at).toTensor())
    .paddedBatch(2);
  for (const padded of [ragged.toTensor(), batch]) {
    const { drawn } = viewAs("image", padded).tiles[0];
    expect([pixel(drawn, 3, 7)[3], pixel(drawn, 4, 0)[3], drawn.raster.marks[4 * 8]]).toEqual([255, 0, MARKS.padding]);
  }
  expect(viewAs("image", tf.constant(batch.toList(), { dtype: "uint8" })).tiles[0].drawn.raster.marks).toBeUndefined();
  expect(viewAs("image", ragged).tiles.map(({ drawn }) => [drawn.height, drawn.width])).toEqual([
    [4, 8],
    [8, 4],
  ]);
});

test("encoded images are decoded, and a damaged one says why it is not", () => {
  const png = tf.io.encodePng(gradient(8, 8));
  const { tiles } = viewAs(
    "image",
    tf.stack([png, tf.strings.substr(png, 0, 60), tf.io.encodeJpeg(gradient(800, 400))]),
  );
  expect(pixel(tiles[0].drawn, 4, 2)).toEqual([128, 64, 128, 255]);
  expect(tiles[1].problem).toMatch(/^It is a PNG.*cut short/);
  expect(tiles[2].drawn).toMatchObject({
    encoding: "JPEG",
    height: 800,
    width: 400,
    raster: { height: 160, width: 80 },
  });
  expect(Math.abs(pixel(tiles[2].drawn, 120, 20)[0] - 192)).toBeLessThan(5);
});

test("boxes are read in the chosen order, with their labels and without their padding", () => {
  const boxes = tf.constant([
    [0.1, 0.2, 0.5, 0.6],
    [0.2, 1.1, 0.4, 1.3],
    [0, 0, 0, 0],
  ]);
  const { drawn } = tileIn({
    image: gradient(10, 20),
    objects: { bbox: boxes, label: tf.constant(["owl", "fox", ""]) },
  });
  const rounded = (order) =>
    boxesIn(drawn, order).map(({ top, left, bottom, right }) => [top, left, bottom, right].map(Math.round));
  expect(rounded("ymin xmin ymax xmax")[0]).toEqual([1, 4, 5, 12]);
  expect(rounded("xmin ymin xmax ymax")[0]).toEqual([2, 2, 6, 10]);
  expect(rounded("x y w h")[0]).toEqual([2, 2, 8, 12]);
  expect(drawn.boxes.items.map(({ label }) => label)).toEqual(["owl", "fox"]);
  expect(boxesNote([drawn], "ymin xmin ymax xmax").text).toBe("2 boxes, 1 outside");
});

test("sides that have keys of their own keep their order, sparse as a parsed record has them", () => {
  const side = (value) => new tf.SparseTensor([[0]], [value], [1]);
  const sides = { "bbox/xmin": side(2), "bbox/xmax": side(9), "bbox/ymin": side(1), "bbox/ymax": side(4) };
  const { drawn } = tileIn({ "image/encoded": tf.io.encodePng(gradient(10, 20)), ...sides });
  expect(boxesIn(drawn, "x y w h")).toMatchObject([{ top: 1, left: 2, bottom: 4, right: 9 }]);
});

test("a one-hot label is no box, and a mask of another size is not laid over its image", () => {
  const mask = (size) => tf.fill([size, size, 1], 2);
  expect(tileIn(tf.tuple(gradient(16, 16), tf.constant([0, 1, 0, 0]))).drawn.boxes).toBeUndefined();
  expect(tileIn(tf.tuple(gradient(16, 16), mask(16))).drawn.raster.classes[0]).toBe(2);
  expect(tileIn(tf.tuple(gradient(16, 16), mask(20))).drawn.raster.classes).toBeUndefined();
});

test("a pipeline has a thumbnail with its own boxes at every stage, however small the image gets", () => {
  const files = tf.stack([tf.io.encodePng(gradient(8, 8, 0)), tf.io.encodePng(gradient(8, 8, 255))]);
  const dataset = tf.data.Dataset.fromTensorSlices(tf.tuple(files, tf.constant([[[0, 0, 1, 0.25]], [[0, 0, 1, 0.75]]])))
    .map((file, boxes) => tf.tuple(tf.image.resize(tf.io.decodePng(file, { channels: 3 }), [2, 2]), boxes))
    .batch(2);
  for (const { elements } of viewAs("dataset", dataset).stages) {
    const tiles = tilesIn(elements.flatMap(({ lines }) => lines.flatMap(({ pieces }) => pieces)));
    expect(tiles.map(({ drawn }) => [pixel(drawn, 0, 0)[2], drawn.boxes.items[0].numbers[3]])).toEqual([
      [0, 0.25],
      [255, 0.75],
    ]);
  }
});

test("a failed batch shows the grey image beside the colour one, and names the cure", async () => {
  const files = tf.stack(
    [gradient(8, 8), tf.image.rgbToGrayscale(gradient(8, 8))].map((image) => tf.io.encodePng(image)),
  );
  const batches = tf.data.Dataset.fromTensorSlices(files)
    .map((file) => tf.io.decodePng(file))
    .batch(2);
  const { pipeline, fix } = await Promise.resolve()
    .then(() => [...batches])
    .catch(describeFailure);
  expect(tilesIn(pipeline.elements.map(({ leaves }) => leaves[0].piece)).map(({ drawn }) => drawn.channels)).toEqual([
    3, 1,
  ]);
  expect(fix).toContain("Give the decoder `channels`");
});

test("the page refuses pixels that are not bytes of the stated size", () => {
  const view = viewAs("image", gradient(8, 8));
  const { drawn } = view.open;
  const takes = (change) =>
    v.is(viewSchema, { ...view, open: { ...view.open, drawn: { ...drawn, raster: { ...drawn.raster, ...change } } } });
  const changes = [
    {},
    { width: 9 },
    { rgba: "data:image/png," },
    { width: 1024, height: 1024, rgba: new Uint8Array(2 ** 22) },
  ];
  expect(changes.map(takes)).toEqual([true, false, false, false]);
});

test("all the images of a stage share one range, so a bright one is not called wrong", () => {
  const photos = tf.stack([scaled(0.1, 225), scaled(1), scaled(0.1)]);
  const normalised = tf.data.Dataset.fromTensorSlices(photos).map((image) => tf.subtract(tf.divide(image, 127.5), 1));
  const thumbnails = viewAs("dataset", normalised).stages[1].elements.map(({ lines }) => lines[0].pieces[0].thumbnail);
  expect(thumbnails.map(({ range }) => range.name)).toEqual(["-1 to 1", "-1 to 1", "-1 to 1"]);
});

test("a mask may have 255 for no class, and a dim photo is no mask", () => {
  const bands = tf.concat(
    [0, 15, 255].map((id) => tf.fill([8, 24, 1], tf.constant(id, { dtype: "uint8" }))),
    0,
  );
  const dim = tf.cast(tf.divide(tf.cast(gradient(24, 24).get("...", "1:2"), "float32"), 10), "uint8");
  expect([bands, dim].map((value) => viewAs("image", value).range.name)).toEqual(["classes", "0 to 255"]);
  expect(tileIn(tf.tuple(gradient(24, 24), bands)).drawn.raster.classes[8 * 24]).toBe(15);
});
