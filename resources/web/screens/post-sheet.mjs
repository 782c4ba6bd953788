// One post: as a picture to send to a chat, and to hide from everyone.

import { h, redraw } from "../dom.mjs";
import { art, button, closeSheet, opens, richText } from "../parts/controls.mjs";
import { isLine, mayHide } from "../parts/posts.mjs";
import { take } from "../table/moves.mjs";
import { state } from "../table/state.mjs";
import { download } from "../table/stories.mjs";
import { tableOffers, textOf } from "../table/view.mjs";
import { qsTr, words } from "../words.mjs";

const BUSY_MS = 1000;

/** Plain HTTP has no clipboard, but a browser copies or shares a `data:` picture that is held down. */
function fetchPicture(sheet, /** @type {Wire.Entry} */ { round, n }) {
  const settle = (changes) => {
    Object.assign(sheet, changes);
    redraw();
  };
  const show = (/** @type {Blob} */ file) => {
    const reader = new FileReader();
    reader.onload = () => settle({ file, src: reader.result });
    reader.readAsDataURL(file);
  };
  const receive = (/** @type {Response} */ response) => {
    if (response.ok) return response.blob().then(show);
    if (response.status === 429) return setTimeout(() => settle({ asked: false }), BUSY_MS);
    const windowless = response.status === 501;
    return settle({ failed: windowless ? qsTr("A host without a window cannot draw pictures.") : qsTr("The host has deleted this story.") });
  };
  sheet.asked = true;
  fetch(`/line/${round}-${n}.png?pass=${state.pass}&lang=${words.language}`)
    .then(receive)
    .catch(() => settle({ failed: qsTr("The host draws the picture, and is out of reach.") }));
}

function linePicture(sheet, /** @type {Wire.Entry} */ entry) {
  if (!sheet.asked) fetchPicture(sheet, entry);
  if (sheet.failed) return h("p.trouble", { role: "alert" }, sheet.failed);
  const save = () => sheet.file && download(`yes-dark-lord-line-${entry.n}.png`, sheet.file);
  return [
    h(".drawn", {}, sheet.src ? h("img", { src: sheet.src, alt: qsTr("This line as a picture") }) : art("hourglass", "waiting")),
    h("p.note", {}, qsTr("Hold the picture down to copy or share it.")),
    button("gold", qsTr("Save the picture"), save, { dim: !sheet.file }),
  ];
}

function entryOf({ n }) {
  return !state.story.hidden.has(n) && state.story.entries.find((entry) => entry.n === n);
}

function quoted(/** @type {Wire.Entry} */ entry) {
  return h(".going", {}, h("p", { dir: "auto" }, richText(textOf(entry.events[0]))));
}

export function postSheet(sheet) {
  const entry = entryOf(sheet);
  return entry && {
    title: isLine(entry) ? qsTr("This line as a picture") : qsTr("This post"),
    body: [
      isLine(entry) ? linePicture(sheet, entry) : quoted(entry),
      mayHide(entry) && button("quiet", qsTr("Hide this post…"), opens("hide", { n: entry.n })),
    ],
  };
}

export function hideSheet(sheet) {
  const entry = entryOf(sheet);
  const hide = () => take(tableOffers("hide")[0], { post: entry.n });
  return entry && mayHide(entry) && {
    title: qsTr("Hide this post?"),
    body: [
      quoted(entry),
      h("p.note", {}, qsTr("Its words go from every screen and from the saved story. This cannot be taken back.")),
      h(".actions", {}, button("dusk", qsTr("Cancel"), closeSheet), button("blood", qsTr("Hide"), hide)),
    ],
  };
}
