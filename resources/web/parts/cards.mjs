// A hint's face, at any size. Its layout follows resources/qml/Card.qml.

import { h } from "../dom.mjs";
import { fill, qsTr } from "../words.mjs";
import { art } from "./controls.mjs";
import { fitted, pictureLoaded } from "./fitting.mjs";

const NAMING_WORDS = 4;

/** A card with no title goes by its first words, and one with no words by the number on its face. */
export function cardLabel(face) {
  const first = face.text.match(/\S+/g) ?? [];
  const name = face.title || first.slice(0, NAMING_WORDS).join(" ") + (first.length > NAMING_WORDS ? "…" : "");
  return name ? `${name} (${face.number})` : fill(qsTr("Hint {number}"), face);
}

/** Lazy, so that the pictures in sight come first and those under a spoiler only when it is opened. */
export function picture(face) {
  return h("img.picture", {
    loading: "lazy",
    src: face.picture,
    alt: face.details.join(", "),
    draggable: "false",
    onload: pictureLoaded,
    onerror: retryPicture,
  });
}

function retryPicture(event) {
  const image = event.target;
  image.tries = (image.tries ?? 0) + 1;
  setTimeout(() => image.isConnected && image.setAttribute("src", image.getAttribute("src")), 1000 * 2 ** image.tries);
}

export function card(face) {
  const marks = { bare: face.picture && !face.title && !face.text, wordy: !face.picture };
  return h(
    "span.card",
    { key: `${face.number} ${face.title} ${face.text}`, marks, after: fitted }, // other words need fitting afresh
    face.title && h("span.title", { dir: "auto" }, face.title),
    face.picture && h("span.frame", {}, picture(face)),
    face.text && h("span.line", { dir: "auto" }, face.text),
    h("span.number", {}, `· ${face.number} ·`),
  );
}

export function cardBack() {
  return art("back", "card.back");
}

export function cardButton(face, onclick, { key = face.number, badge = "", marks = {} } = {}) {
  const label = [cardLabel(face), badge].filter(Boolean).join(". ");
  return h(
    "button.held",
    { type: "button", key, marks, onclick, "aria-label": label, "data-card": face.number },
    card(face),
    badge && h("span.badge", {}, badge),
  );
}
