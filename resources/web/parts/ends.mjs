// An executed goblin's comic end, played as resources/qml/stage/EndScene.qml plays it.

import { h } from "../dom.mjs";
import { inLanguage, words } from "../words.mjs";
import { art, goblinFace } from "./controls.mjs";

const CANVAS = { width: 800, height: 450 };
const PLAY = { delay: 400, duration: 2600, fill: "backwards" };
const EASINGS = { rush: "cubic-bezier(0.33, 0, 0.67, 0.33)", settle: "cubic-bezier(0.33, 0.67, 0.67, 1)" };
const played = new WeakSet();

function across(x) {
  return `${(100 * x) / CANVAS.width}%`;
}

function down(y) {
  return `${(100 * y) / CANVAS.height}%`;
}

/** A layer waits in its first pose, and ends where it is drawn. */
function keyframes(poses) {
  const all = [Object.assign({}, poses[0], { at: 0 }), ...poses, { at: 1 }];
  return all.map(({ at, x = 0, y = 0, turn = 0, scale = 1, opacity = 1 }, index) => ({
    offset: at,
    opacity,
    transform: `translate(${across(x)}, ${down(y)}) rotate(${turn}deg) scale(${scale})`,
    easing: all[index + 1]?.rush ? EASINGS.rush : EASINGS.settle,
  }));
}

function plays(poses) {
  return (layer) => {
    if (poses && !played.has(layer) && !layer.closest(".calm")) layer.animate(keyframes(poses), PLAY);
    played.add(layer);
  };
}

/** Picked as `end_for` picks it in chronicle/ends.py, so every screen shows the same one. */
export function comicEnd(/** @type {Wire.Player} */ loser, round, verdict) {
  const { id, face, layers, caption } = words.ends[(round + 3 * verdict) % words.ends.length];
  const place = ({ style, parentElement }) => {
    Object.assign(style, { left: across(face.x), top: down(face.y), width: across(face.size), transform: `rotate(${face.turn ?? 0}deg)` });
    parentElement.style.transformOrigin = `${across(face.x + face.size / 2)} ${down(face.y + face.size / 2)}`;
  };
  const drawn = (name) => (name === "face" ? h(".loser", { after: place }, goblinFace(loser.portrait, 3)) : art(`ends/${name}`, "cutout"));
  const layer = (name) => h(".layer", { key: name, after: plays(words.end_moves[id]?.[name]) }, drawn(name));
  return h("figure.end", { key: id, "data-end": id }, h(".layers", {}, layers.map(layer)), h("figcaption", {}, inLanguage(caption)));
}
