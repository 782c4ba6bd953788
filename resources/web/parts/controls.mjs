// Buttons, fields and pictures that every screen uses.

import { hasMouse } from "../device.mjs";
import { h } from "../dom.mjs";
import { take } from "../table/moves.mjs";
import { change, state } from "../table/state.mjs";
import { worded } from "../table/view.mjs";
import { words } from "../words.mjs";

export function art(name, classes = "icon") {
  return h(`img.${classes}`, { src: `/art/${name}.svg`, alt: "", draggable: "false" });
}

/** Whoever sits on the throne. */
export function throne(looming = false) {
  return art(state.view.lord ? (looming ? "lord-looming" : "lord") : "council", "face");
}

export function goblinFace(portrait = 0, glares = 0) {
  return art(`goblins/${String(portrait).padStart(2, "0")}-${Math.min(glares, 3)}`, "face");
}

/**
 * `look` is a list of classes. A `dim` button can still be pressed, and then says why it is dim.
 * Pressing leaves the focus where it is, so the keyboard stays up and nothing moves under the finger.
 * It means what its name says, unless `props` has a `data-means`: see guard.mjs.
 */
export function button(look, label, onclick, { icon = "", dim = false, props = {} } = {}) {
  const all = { type: "button", onclick, onmousedown: (event) => event.preventDefault(), marks: { dim } };
  all["data-means"] = props["aria-label"] ?? label;
  return h(`button.${look}`, Object.assign(all, props), icon && art(icon), label && h("span", {}, label));
}

/** A move, as a wax seal with its name lettered beside it. */
export function sealButton(look, label, icon, onclick, { dim = false, count = "", props = {} } = {}) {
  const seal = button(`${look}.seal`, label, onclick, { dim, props });
  seal.children.unshift(h("span.wax", {}, art(icon), count && h("span.count", { key: count }, count)));
  return seal;
}

export function iconButton(icon, label, onclick, props) {
  return button("round", "", onclick, { icon, props: Object.assign({ "aria-label": label, title: label }, props) });
}

export function offerButton(look, /** @type {Wire.TableOffer} */ offer) {
  const caption = worded(words.captions[offer.do], offer);
  const press = ["rename", "kick"].includes(offer.do) ? opens(offer.do, { id: offer.player }) : () => take(offer);
  return caption && button(look, caption, press, { props: { key: `${offer.do} ${offer.player}` } });
}

export function opens(name, details) {
  return () => {
    change({ sheet: Object.assign({ name }, details) });
  };
}

export function closeSheet() {
  change({ sheet: null });
}

/** Grows with its text. With a real keyboard Enter sends, and Shift+Enter breaks the line. */
export function textBox(id, label, value, write, send, props) {
  const onkeydown = (event) => {
    // Safari has already left the composition when it reports the Enter that ended it, as key 229.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    if (send && (hasMouse() || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      send();
    }
  };
  const all = { id, rows: 1, dir: "auto", placeholder: label, "aria-label": label, value, onkeydown };
  all.oninput = (event) => write(event.target.value);
  return h(".grows", { key: id, "data-text": value || label }, h("textarea", Object.assign(all, props)));
}

/** One of a few: `options` maps each value to its label. */
export function choice(label, options, chosen, choose) {
  return h(
    ".choice",
    { role: "group", "aria-label": label },
    Object.entries(options).map(([value, text]) =>
      button("option", text, () => choose(value), { props: { "aria-pressed": value === chosen } }),
    ),
  );
}

/** Players' words, in their bold, italic and struck runs. */
export function richText(/** @type {Wire.Run[]} */ runs = []) {
  return runs.map((run) => h("span", { marks: { bold: run.bold, italic: run.italic, strike: run.strike } }, run.text));
}
