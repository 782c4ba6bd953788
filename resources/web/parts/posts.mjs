// The events of the story, worded as tabletop/wording/story.py words them.

import { h } from "../dom.mjs";
import { take } from "../table/moves.mjs";
import { state, toast } from "../table/state.mjs";
import { faceOf, nameOf, playerOf, tableOffers, textOf } from "../table/view.mjs";
import { fill, inLanguage, qsTr, words } from "../words.mjs";
import { actionCard, actionLabel } from "./actions.mjs";
import { cardLabel, picture } from "./cards.mjs";
import { art, button, goblinFace, opens, richText, sealButton } from "./controls.mjs";

const ICONS = { blame: "blame", interrupt: "token", execute: "skull", pardon: "heart", crowned: "crown", concede: "flag", swap: "die", patience: "hourglass" };

/** Empty for an event that is no part of the story, or that this version does not know. */
export function heading(/** @type {Wire.Entry} */ entry, /** @type {Wire.Event} */ event) {
  if (event.kind === "tell" || event.kind === "say") return nameOf(event.by);
  if (event.kind === "renamed" && !event.wanted) return "";
  if (event.kind === "round" && !inLanguage(event.setup?.mission)) return ""; // the host has deleted it
  if (event.kind === "crowned" && !event.goblin) return ""; // it only clears a Council's table
  const special = { glare: words.glares[Math.min(event.level, 3) - 1], take_back: words.taken_back[event.undone] };
  const paid = event.action || event.card ? words.with_an_action : {};
  const unsigned = event.by ? {} : words.by_the_council;
  const template = special[event.kind] ?? paid[event.kind] ?? unsigned[event.kind] ?? words.headings[event.kind] ?? "";
  return fill(template, { by: nameOf(event.by), goblin: nameOf(event.goblin), round: entry.round });
}

function teller(/** @type {Wire.Event} */ event) {
  if (["summon", "demand", "remark", "explain"].includes(event.kind)) return art(event.by ? "lord" : "council", "face");
  return ["tell", "plead", "say"].includes(event.kind) && goblinFace(playerOf(event.by).portrait, event.kind === "plead" ? 3 : 0);
}

function footnote(/** @type {Wire.Event} */ event) {
  const field = Object.keys(words.footnotes).find((name) => event[name]);
  return field && fill(words.footnotes[field], event);
}

/** A card with no title has only its picture to be known by, so that is never folded away. */
function spoiler(face) {
  const inside = [face.picture && picture(face), face.text && h("p.line", { dir: "auto" }, face.text)];
  if (face.picture && !face.title) return h("div.spoiler.bare", { role: "group", "aria-label": cardLabel(face) }, ...inside);
  return h("details.spoiler", {}, h("summary", {}, cardLabel(face)), ...inside);
}

function applause(/** @type {Wire.Entry} */ entry) {
  const open = tableOffers("applaud").find((offer) => offer.posts.includes(entry.n));
  const count = String(state.story.applause.get(entry.n) ?? "");
  if (!open && !count) return null;
  const label = open ? qsTr("Applaud") : fill(qsTr("Applause: {count}"), { count });
  return button("applause", count, () => take(open, { post: entry.n }), {
    icon: "clap",
    props: { disabled: !open, "aria-label": label, title: label },
  });
}

export function isLine(/** @type {Wire.Entry} */ { events: [lead] }) {
  return lead.kind !== "say" && Boolean(lead.text?.length || (lead.kind !== "roll" && lead.cards?.length));
}

export function mayHide(/** @type {Wire.Entry} */ { events: [lead] }) {
  return tableOffers("hide").length > 0 && Boolean(lead.text?.length);
}

export function moreButton(/** @type {Wire.Entry} */ entry) {
  const props = { "aria-label": qsTr("More about this post"), title: qsTr("More about this post") };
  const open = !state.story.hidden.has(entry.n) && (isLine(entry) || mayHide(entry));
  return open && button("post-more", "…", opens("post", { n: entry.n }), { props });
}

/** The big one, for whoever spoke last. */
export function applauseSeal() {
  const told = (/** @type {Wire.Entry} */ entry) => ["tell", "interrupt", "plead"].includes(entry.events[0].kind);
  const last = state.story.entries.filter((entry) => entry.round === state.view.round && told(entry)).pop();
  const open = tableOffers("applaud").find((offer) => offer.posts.includes(last?.n));
  const why = () => toast(qsTr("Applause is for another's excuse, once for each."));
  return sealButton("plum.applaud", qsTr("Bravo!"), "clap", open ? () => take(open, { post: last.n }) : why, {
    dim: !open,
    count: String(state.story.applause.get(last?.n) ?? ""),
  });
}

export function post(/** @type {Wire.Entry} */ entry, /** @type {Wire.Event} */ event, { spoilers = true } = {}) {
  const title = heading(entry, event);
  const icon = event.kind === "glare" ? `eye-${Math.min(event.level, 3)}` : ICONS[event.kind];
  const deck = state.story.decks.get(entry.round);
  const index = entry.events.indexOf(event);
  const action = event.action ?? event.card;
  if (!title) return null;
  return h(
    "article.post",
    { key: `${entry.n}.${index}`, "data-kind": event.kind, "data-entry": entry.n, "data-by": event.by },
    index === 0 && spoilers && moreButton(entry),
    index === 0 && applause(entry),
    h("h3", {}, icon ? art(icon) : teller(event), h(title === nameOf(event.by) ? "bdi" : "span", {}, title)),
    event.setup && h("p.words", { dir: "auto" }, inLanguage(event.setup.mission)),
    event.text && h("p.words", { dir: "auto" }, richText(textOf(event))),
    index === 0 && state.story.hidden.has(entry.n) && h("p.footnote", {}, qsTr("These words have been hidden.")),
    action && spoilers && h("p.spent", { role: "img", "aria-label": actionLabel(action) }, actionCard(action)),
    spoilers && (event.cards ?? []).map((number) => spoiler(faceOf(number, deck))),
    footnote(event) && h("p.footnote", {}, footnote(event)),
  );
}

/** A post in the making. */
export function draftPost(/** @type {Wire.Writing} */ writing) {
  return h(
    "article.post",
    { key: `draft ${writing.player}`, "data-kind": "draft", "data-by": writing.player },
    h("h3", {}, fill(qsTr("{name} is writing…"), { name: nameOf(writing.player) })),
    writing.text && h("p.words", { dir: "auto" }, richText(textOf(writing))),
  );
}

export function othersWriting() {
  return state.view.writing.filter((writing) => writing.player !== state.view.you);
}
