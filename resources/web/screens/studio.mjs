// Guests' own cards and missions: drawing one, cropping a photo for one, and the list of those made.

import { h, redraw } from "../dom.mjs";
import { art, button, iconButton, opens, textBox } from "../parts/controls.mjs";
import { ask, askWithPicture, awaiting } from "../table/guest.mjs";
import * as easel from "../table/sketch.mjs";
import { state, toast } from "../table/state.mjs";
import { tableOffers } from "../table/view.mjs";
import { fill, inLanguage, qsTr, sentence, words } from "../words.mjs";

const MOST_ZOOM = 4;
const held = { tool: 0, paint: 8 };
const fingers = new Map(); // each one's points, in the card's own pixels
let crop = /** @type {Parameters<typeof easel.place>[0]} */ (null);

export function makeButton(look) {
  return tableOffers("make_card").length > 0 && button(look, qsTr("Make your own card"), opens("draw"), { icon: "brush" });
}

/** For a watcher, whose hands are free. */
export function makeSeal() {
  return tableOffers("make_card").length > 0 && iconButton("brush", qsTr("Make your own card"), opens("draw"));
}

function hold(changes) {
  Object.assign(held, changes);
  redraw();
}

function pointOf(/** @type {PointerEvent} */ event) {
  const box = easel.canvas().getBoundingClientRect();
  const scale = words.easel.width / box.width;
  return { x: Math.max(0, event.clientX - box.left) * scale, y: Math.max(0, event.clientY - box.top) * scale };
}

function recrop(changes) {
  easel.place(Object.assign(crop, changes));
  redraw();
}

function press(/** @type {PointerEvent} */ event) {
  if (event.isPrimary) fingers.clear();
  if (fingers.size > (crop ? 1 : 0)) return; // a palm
  const tool = words.tools[held.tool];
  fingers.set(event.pointerId, [pointOf(event)]);
  easel.canvas().setPointerCapture(event.pointerId);
  if (crop) return;
  easel.begin();
  if (tool.ink || tool.paint) move(event);
  else easel.fillFrom(words.paints[held.paint][0], pointOf(event));
}

function move(/** @type {PointerEvent} */ event) {
  const points = fingers.get(event.pointerId);
  if (!points) return;
  const [from, to, tool] = [points[points.length - 1], pointOf(event), words.tools[held.tool]];
  const other = [...fingers.values()].find((each) => each !== points)?.slice(-1)[0];
  const apart = (point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
  points.push(to);
  if (crop && other) recrop({ zoom: Math.max(1, Math.min(MOST_ZOOM, (crop.zoom * apart(to)) / apart(from))) });
  else if (crop) recrop({ x: crop.x + to.x - from.x, y: crop.y + to.y - from.y });
  else if (tool.ink || tool.paint) easel.stroke(tool, words.paints[held.paint][0], points);
}

function lift(/** @type {PointerEvent} */ event) {
  if (fingers.delete(event.pointerId) && !crop) easel.finish();
}

function canvas() {
  const props = { role: "img", "aria-label": qsTr("The card's picture"), onpointerdown: press, onpointermove: move };
  Object.assign(props, { onpointerup: lift, onpointercancel: lift, foreign: true });
  props.ontouchmove = (event) => event.preventDefault(); // or a flick would swallow the next tap
  props.after = (frame) => frame.firstChild ?? frame.append(easel.canvas());
  return h(".easel", props);
}

function openPhoto(event) {
  const [file] = event.target.files;
  const begin = (photo) => {
    easel.begin();
    crop = { photo, turns: 0, zoom: 1, x: 0, y: 0 };
    recrop({});
  };
  const refuse = () => toast(qsTr("This browser cannot open that picture. Try another, or take a photo."));
  if (file?.size > words.limits.PICTURE_BYTES) {
    toast(fill(qsTr("The picture is over {most} MB."), { most: words.limits.PICTURE_BYTES / 1e6 }));
  } else if (file) {
    easel.readPhoto(file).then(begin, refuse);
  }
  event.target.value = "";
}

function cropping() {
  const end = (how) => () => {
    crop = null;
    how();
  };
  const zoom = { type: "range", min: 1, max: MOST_ZOOM, step: 0.01, value: String(crop.zoom), "aria-label": qsTr("Zoom") };
  zoom.oninput = (event) => recrop({ zoom: Number(event.target.value) });
  const turn = () => recrop({ turns: crop.turns + 1 });
  return [
    h("p.note", {}, qsTr("Drag the photo, and zoom in on what matters.")),
    h(".tools", {}, h("input", zoom), button("dusk", qsTr("Turn"), turn, { props: { "data-repeats": true, "data-turns": crop.turns } })),
    h(".actions", {}, button("dusk", qsTr("Cancel"), end(easel.undo)), button("gold", qsTr("Crop"), end(easel.finish))),
  ];
}

function sendCard() {
  const { title, picture, step } = easel.sketch;
  if (awaiting("make_card")) return;
  if (!picture) toast(qsTr("Draw something first, or take a photo."));
  else if (!title.trim()) toast(sentence("title_needed"));
  else if (!state.linked) toast(sentence("link_lost"));
  else askWithPicture(title, picture.split(",")[1], { sketch: { title, step } });
}

function drawing() {
  const tool = (/** @type {Wire.Words["tools"][number]} */ { icon, name }, number) =>
    iconButton(icon, name, () => hold({ tool: number }), { key: icon, "aria-pressed": held.tool === number });
  // The ink line has one colour, so a paint brings a brush with it.
  const paint = ([colour, name], number) =>
    button("paint", "", () => hold({ paint: number, tool: held.tool || 1 }), {
      props: { "aria-label": name, "aria-pressed": held.paint === number, after: (pot) => (pot.style.background = colour) },
    });
  const file = h("input", { type: "file", accept: "image/*", onchange: openPhoto, "aria-label": qsTr("A photo…") });
  const write = (title) => easel.changeSketch({ title });
  return [
    h(
      ".tools",
      {},
      words.tools.map(tool),
      iconButton("undo", qsTr("Undo"), easel.undo, { "data-repeats": true, marks: { dim: !easel.canUndo() } }),
      h("label.round", { title: qsTr("A photo…") }, art("camera"), file),
    ),
    h(".paints", {}, words.paints.map(paint)),
    h(
      ".composer",
      {},
      textBox("title", qsTr("The card's title"), easel.sketch.title, write, sendCard, { maxlength: words.limits.CARD_TITLE }),
      button("gold", qsTr("Into the deck"), sendCard, { dim: awaiting("make_card") }),
    ),
  ];
}

export function drawSheet() {
  const made = button("quiet", qsTr("Missions, and my cards"), opens("made"));
  const afresh = button("quiet", qsTr("Wipe"), easel.startAfresh, { dim: !easel.sketch.picture });
  return { label: qsTr("Make your own card"), body: [!crop && h(".errands", {}, made, afresh), h(".studio", {}, canvas(), h(".kit", {}, crop ? cropping() : drawing()))] };
}

function madeThing(/** @type {Wire.Made} */ { post, card, mission }) {
  const remove = () => awaiting("discard") || ask({ type: "discard", post });
  return h(
    "li",
    { key: post },
    card ? h("img", { src: `/pictures/${card.picture}?pass=${state.pass}`, alt: "" }) : art("scroll"),
    h("span", { dir: "auto" }, card ? inLanguage(card.words).title : inLanguage(mission)),
    button("quiet", qsTr("Throw away"), remove),
  );
}

export function madeSheet() {
  const { mission } = easel.sketch;
  const send = () => awaiting("write_mission") || ask({ type: "write_mission", mission }, { sketch: { mission } });
  const write = (text) => easel.changeSketch({ mission: text });
  return {
    title: qsTr("Our own cards"),
    face: art("brush", "face"),
    body: [
      h("p.note", {}, qsTr("Cards are mixed into the next round, and stay a surprise until then.")),
      h(
        ".composer",
        {},
        textBox("own-mission", qsTr("A mission that went wrong"), mission, write, send, { maxlength: words.limits.MISSION }),
        button("gold", qsTr("Add"), send),
      ),
      h("ul.made", {}, state.view.made.map(madeThing)),
      button("plum", qsTr("Make your own card"), opens("draw"), { icon: "brush" }),
    ],
  };
}
