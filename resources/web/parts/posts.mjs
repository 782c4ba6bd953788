// The events of the story, worded as tabletop/wording/story.py words them.

import { h } from "../dom.mjs";
import { ask } from "../table/guest.mjs";
import { state } from "../table/state.mjs";
import { faceOf, nameOf } from "../table/view.mjs";
import { fill, inLanguage, qsTr, words } from "../words.mjs";
import { cardLabel, picture } from "./cards.mjs";
import { art, button, richText } from "./controls.mjs";

const MOVES_TO_APPLAUD = ["tell", "interrupt", "blame", "plead"];
const ICONS = { blame: "blame", interrupt: "token", execute: "skull", pardon: "heart", crowned: "crown" };

/** Empty for an event that is no part of the story, or that this version does not know. */
export function heading(/** @type {Wire.Entry} */ entry, /** @type {Wire.Event} */ event) {
  if (event.kind === "tell" || event.kind === "say") return nameOf(event.by);
  const special = { glare: words.glares[Math.min(event.level, 3) - 1], take_back: words.taken_back[event.undone] };
  const template = special[event.kind] ?? words.headings[event.kind] ?? "";
  return fill(template, { by: nameOf(event.by), goblin: nameOf(event.goblin), round: entry.round });
}

function footnote(/** @type {Wire.Event} */ event) {
  if (event.automatic) return qsTr("For an empty hand.");
  if (event.free) return qsTr("A duplicate, so it is free.");
  return event.retold ? qsTr("This hint was told before: it needs new facts.") : "";
}

function spoiler(face) {
  return h(
    "details.spoiler",
    {},
    h("summary", {}, cardLabel(face)),
    face.picture && picture(face),
    face.text && h("p.line", {}, face.text),
  );
}

function applause(/** @type {Wire.Entry} */ entry) {
  const { you, round, phase } = state.view;
  const event = entry.events[0];
  const hands = state.story.applause.get(entry.n) ?? [];
  const count = hands.length ? String(hands.length) : "";
  const worthy = event.kind !== "say" && (event.text || MOVES_TO_APPLAUD.includes(event.kind));
  const open = worthy && entry.round === round && phase !== "lobby" && event.by !== you && !hands.includes(you);
  if (!open && !count) return null;
  const label = open ? qsTr("Applaud") : fill(qsTr("Applause: {count}"), { count });
  return button("applause", count, () => ask({ type: "applaud", post: entry.n }), {
    icon: "clap",
    props: { disabled: !open, "aria-label": label, title: label },
  });
}

export function post(/** @type {Wire.Entry} */ entry, /** @type {Wire.Event} */ event, { spoilers = true } = {}) {
  const title = heading(entry, event);
  const icon = event.kind === "glare" ? `eye-${Math.min(event.level, 3)}` : ICONS[event.kind];
  const deck = state.story.decks.get(entry.round);
  const index = entry.events.indexOf(event);
  if (!title) return null;
  return h(
    "article.post",
    { key: `${entry.n}.${index}`, "data-kind": event.kind },
    index === 0 && applause(entry),
    h("h3", {}, icon && art(icon), title),
    event.setup && h("p.words", {}, inLanguage(event.setup.mission)),
    event.text && h("p.words", {}, richText(event.text)),
    spoilers && (event.cards ?? []).map((number) => spoiler(faceOf(number, deck))),
    footnote(event) && h("p.footnote", {}, footnote(event)),
  );
}

/** A post in the making. */
export function draftPost(/** @type {Wire.Writing} */ writing) {
  return h(
    "article.post",
    { key: `draft ${writing.player}`, "data-kind": "draft" },
    h("h3", {}, fill(qsTr("{name} is writing…"), { name: nameOf(writing.player) })),
    writing.text && h("p.words", {}, richText(writing.text)),
  );
}

export function othersWriting() {
  return state.view.writing.filter((writing) => writing.player !== state.view.you);
}

export function roundEntries() {
  return state.story.entries.filter((entry) => entry.round === state.view.round);
}

/** As `best_loved` in tabletop/chronicle/tally.py: what was taken back does not count, and words win a tie. */
export function bestLoved() {
  const standing = [];
  for (const entry of roundEntries()) {
    const undone = entry.events[0].undone;
    if (undone) standing.splice(standing.map((other) => other.events[0].kind).lastIndexOf(undone), 1);
    standing.push(entry);
  }
  const score = (entry) => 2 * state.story.applause.get(entry.n).length + (entry.events[0].text ? 1 : 0);
  return standing.filter((entry) => state.story.applause.has(entry.n)).sort((a, b) => score(b) - score(a))[0];
}
