// Reading the host's view. It holds every rule: the page only looks things up.

import { fill, inLanguage, words } from "../words.mjs";
import { state } from "./state.mjs";

/** The host leaves out fields that are at their default. */
export function withDefaults(view) {
  const lists = { seats: [], story: [], hand: [], retold: [], offers: [], writing: [], tips: [], decisions: [], made: [] };
  const rules = { rules: "forum", house: {}, length: "endless", mode: "written", actions: [], blames: 0, lord: "" };
  return Object.assign(lists, rules, { table_offers: [], phase: "lobby", round: 0, turn: 0, clock: 0 }, view);
}

export function seatOf(id) {
  return state.view?.seats.find((seat) => seat.player.id === id);
}

/** @returns {Wire.Seat} */
export function mySeat() {
  return seatOf(state.story.you) ?? { player: playerOf(state.story.you), role: "watcher" };
}

/** @returns {Wire.Player} */
export function playerOf(id) {
  return seatOf(id)?.player ?? state.story.players.get(id) ?? { id, name: "?" };
}

export function nameOf(id) {
  return playerOf(id).name;
}

export function goblins() {
  return state.view.seats.filter((seat) => seat.role === "goblin");
}

export function isWritten() {
  return state.view.mode === "written";
}

export function hasActionCards() {
  return state.view.rules === "actions";
}

/** How long the speaker has taken. */
export function secondsTaken() {
  return state.view.clock + (state.view.clock_runs ? (performance.now() - state.viewAt) / 1000 : 0);
}

/** A bot's words come in each language. */
export function textOf(/** @type {{text?: Wire.Run[], versions?: {[language: string]: Wire.Run[]}}} */ said) {
  return said.versions?.[words.language] ?? said.text;
}

/** @returns {Wire.Offer} The most specific that covers this move. See `find_offer` in tabletop/rules/offers.py. */
export function offer(move, goblin = "", card = 0, offers = state.view.offers) {
  const weight = (/** @type {Wire.Offer} */ o) => (o.goblin ? 2 : 0) + (o.card ? 1 : 0);
  const covering = offers.filter(
    (o) => o.do === move && (!o.goblin || o.goblin === goblin) && (!o.card || o.card === card),
  );
  return covering.sort((a, b) => weight(b) - weight(a))[0] ?? { do: move, why: "not_your_move" };
}

export function openOffers(move) {
  return state.view.offers.filter((o) => o.do === move && !o.why);
}

export function may(move) {
  return openOffers(move).length > 0;
}

/** A hint as the reader sees it, from the deck of this round or of an earlier one. */
export function faceOf(number, deck = state.view.deck) {
  const card = state.decks.get(deck)?.[number - 1];
  const picture = card?.picture && `/pictures/${card.picture}?pass=${state.pass}`;
  return Object.assign({ number, picture, title: "", text: "", details: [] }, inLanguage(card?.words));
}

/** @typedef {"unfrown" | "vote_pardon" | "vote_execute" | "next_round" | "play_on"} Uncaptioned */

/** What this seat may do beside its moves. */
export function tableOffers(/** @type {(Wire.ToHost["type"] | keyof Wire.Words["captions"] | Uncaptioned)[]} */ ...kinds) {
  return state.view.table_offers.filter((o) => kinds.some((kind) => kind === o.do));
}

/** The words for a prompt, a decision or a table offer. A code from a later version has none. */
export function worded(template, /** @type {Partial<Wire.Decision>} */ { player, other, wanted }) {
  return fill(template ?? "", { name: nameOf(player), other: nameOf(other), wanted });
}
