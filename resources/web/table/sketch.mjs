// A card in the making. Its picture and words outlast a reload, which opening the camera can cause.

import { redraw } from "../dom.mjs";
import { recall, remember } from "../memory.mjs";
import { words } from "../words.mjs";

const UNDOS = 12; // each is 2 MB
const ALIKE = 40; // how far a pixel's colour may be from the one tapped
const LARGEST_PHOTO = 1600;

export const sketch = recall("sketch", { title: "", mission: "", picture: "", step: 0 });
const earlier = /** @type {ImageData[]} */ ([]);
let card = /** @type {HTMLCanvasElement} */ (null);

export function changeSketch(/** @type {Partial<typeof sketch>} */ changes) {
  remember("sketch", Object.assign(sketch, changes));
  redraw();
}

/** The host has taken a card or a mission. Whatever has been begun since it was sent stays. */
export function spendSketch(/** @type {{mission?: string, title?: string, step?: number}} */ sent) {
  if (sent.mission === sketch.mission) changeSketch({ mission: "" });
  if (sent.title !== sketch.title || sent.step !== sketch.step) return;
  earlier.length = 0;
  if (card) wipe();
  changeSketch({ title: "", picture: "" });
}

function blankCanvas(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

function context() {
  return card.getContext("2d", { willReadFrequently: true });
}

function wipe() {
  Object.assign(context(), { fillStyle: words.easel.paper }).fillRect(0, 0, card.width, card.height);
}

/** @returns {Promise<HTMLImageElement>} */
function loaded(src) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: reject, src });
  });
}

/** The one canvas, which each sheet that shows it borrows. */
export function canvas() {
  if (card) return card;
  card = blankCanvas(words.easel.width, words.easel.height);
  wipe();
  if (sketch.picture) loaded(sketch.picture).then((image) => context().drawImage(image, 0, 0), () => {});
  return card;
}

export function startAfresh() {
  begin();
  wipe();
  finish();
}

/** Whatever is drawn until `finish` is one step to undo. */
export function begin() {
  sketch.step++;
  earlier.push(context().getImageData(0, 0, card.width, card.height));
  earlier.splice(0, earlier.length - UNDOS);
}

export function finish() {
  const { data } = context().getImageData(0, 0, card.width, card.height);
  const pixels = new Uint32Array(data.buffer);
  changeSketch({ picture: pixels.every((pixel) => pixel === pixels[0]) ? "" : card.toDataURL("image/jpeg", 0.92) });
}

export function canUndo() {
  return earlier.length > 0;
}

export function undo() {
  if (earlier.length) context().putImageData(earlier.pop(), 0, 0);
  finish();
}

function afresh() {
  if (earlier.length) context().putImageData(earlier[earlier.length - 1], 0, 0);
  return context();
}

/** The whole stroke so far, anew, so that its outline never crosses it. */
export function stroke(/** @type {Wire.Words["tools"][number]} */ tool, paint, points) {
  const pen = Object.assign(afresh(), { lineCap: "round", lineJoin: "round" });
  pen.beginPath();
  pen.moveTo(points[0].x - 0.1, points[0].y);
  points.forEach(({ x, y }) => pen.lineTo(x, y));
  for (const [strokeStyle, lineWidth] of [[words.easel.ink, tool.ink], [paint, tool.paint]]) {
    if (lineWidth) Object.assign(pen, { strokeStyle, lineWidth }).stroke();
  }
}

export function fillFrom(paint, point) {
  const { data, width, height } = earlier[earlier.length - 1];
  const start = Math.min(Math.floor(point.y), height - 1) * width + Math.min(Math.floor(point.x), width - 1);
  const done = new Uint8Array(width * height);
  const far = (at, channel) => Math.abs(data[4 * at + channel] - data[4 * start + channel]);
  const open = (at) => done[at] === 0 && far(at, 0) + far(at, 1) + far(at, 2) < ALIKE;
  const pen = Object.assign(context(), { fillStyle: paint });
  for (const seeds = [start]; seeds.length; ) {
    let left = seeds.pop();
    if (!open(left)) continue;
    const row = left - (left % width);
    let right = left;
    while (left > row && open(left - 1)) left--;
    while (right < row + width && open(right)) right++;
    done.fill(1, left, right);
    pen.fillRect(left - row - 1, row / width - 1, right - left + 2, 3); // over a line's soft edge
    for (let at = left; at < right; at++) {
      for (const next of [at - width, at + width]) if (open(next) && (at === left || !open(next - 1))) seeds.push(next);
    }
  }
}

/** Scaled down at once, and upright. Drawing it leaves the camera's notes behind. */
export function readPhoto(/** @type {File} */ file) {
  const read = new Promise((resolve, reject) => {
    const reader = new FileReader();
    Object.assign(reader, { onload: () => resolve(reader.result), onerror: reject }).readAsDataURL(file);
  });
  return read.then(loaded).then((image) => {
    const scale = Math.min(1, LARGEST_PHOTO / Math.max(image.width, image.height));
    const photo = blankCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    Object.assign(photo.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(image, 0, 0, photo.width, photo.height);
    return photo;
  });
}

/** It covers the card, and `crop` is moved as far as that takes. */
export function place(/** @type {{photo: HTMLCanvasElement, turns: number, zoom: number, x: number, y: number}} */ crop) {
  const { photo, turns, zoom } = crop;
  const [wide, high] = turns % 2 ? [photo.height, photo.width] : [photo.width, photo.height];
  const scale = zoom * Math.max(card.width / wide, card.height / high);
  const within = (shift, spare) => Math.max(-spare / 2, Math.min(spare / 2, shift));
  crop.x = within(crop.x, scale * wide - card.width);
  crop.y = within(crop.y, scale * high - card.height);
  const pen = afresh();
  pen.setTransform(scale, 0, 0, scale, card.width / 2 + crop.x, card.height / 2 + crop.y);
  pen.rotate((turns * Math.PI) / 2);
  pen.drawImage(photo, -photo.width / 2, -photo.height / 2);
  pen.resetTransform();
}
