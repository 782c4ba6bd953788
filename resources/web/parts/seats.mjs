// A player's seat: face, glare meter, hand size, token and what they are doing.

import { h } from "../dom.mjs";
import { state } from "../table/state.mjs";
import { hasActionCards, secondsTaken } from "../table/view.mjs";
import { fill, qsTr, words } from "../words.mjs";
import { art, goblinFace } from "./controls.mjs";
import { pieces } from "./names.mjs";

export function face(/** @type {Wire.Seat} */ seat) {
  return seat.role === "lord" ? art("lord", "face") : goblinFace(seat.player.portrait, seat.glares);
}

export function seatName(/** @type {Wire.Seat} */ seat) {
  return seat.player.id === state.view.you ? fill(qsTr("{name} (you)"), seat.player) : seat.player.name;
}

/** On one line it is shortened, but so that it can be told from the others. */
function nameLabel(/** @type {Wire.Player} */ player) {
  const everyone = state.view.seats.map((seat) => seat.player.name);
  const parts = pieces(player.name, everyone).map(({ text, long }) => h("span", { marks: { long } }, text));
  return h("span.name", { dir: "auto" }, parts);
}

/** Up from nothing, or down to the bell. */
function clock() {
  const { countdown } = state.view.house;
  const seconds = countdown ? Math.ceil(countdown - secondsTaken()) : Math.floor(secondsTaken());
  if (countdown && seconds <= 0) return qsTr("time's up!");
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Empty for one who is here. */
export function presence(/** @type {Wire.Seat} */ seat) {
  return words.presences[seat.stand_in ? "stand_in" : seat.presence];
}

function status(/** @type {Wire.Seat} */ seat) {
  const { speaker, pleading, executed, phase, lord, you, waited_longest: longest } = state.view;
  const id = seat.player.id;
  if (id === executed) return qsTr("executed");
  if (presence(seat)) return presence(seat);
  if (seat.waiting) return qsTr("wants a seat");
  if (seat.role === "benched") return qsTr("benched");
  if (seat.role === "watcher") return qsTr("watching");
  if (phase === "over" || phase === "lobby") return "";
  if (id === pleading) return qsTr("pleading");
  if (id === speaker && !pleading) return clock();
  if (seat.owes) return qsTr("answering");
  return you === lord && id === longest ? qsTr("kept quiet") : "";
}

export function seatFacts(/** @type {Wire.Seat} */ seat) {
  if (state.view.phase === "lobby" || !["goblin", "benched"].includes(seat.role)) return [];
  const token = seat.token ? qsTr("Holds “Wait a Minute!”") : qsTr("“Wait a Minute!” is spent");
  return [
    fill(qsTr("Glares: {count} of 3"), { count: seat.glares ?? 0 }),
    fill(qsTr("Hints: {count}"), { count: seat.hints ?? 0 }),
    hasActionCards() ? fill(qsTr("Action cards: {count}"), { count: seat.actions ?? 0 }) : token,
    seat.pardons && fill(qsTr("Pardons: {count}"), { count: seat.pardons }),
  ].filter(Boolean);
}

function sockets(/** @type {Wire.Seat} */ seat) {
  const socket = (level) => (level <= seat.glares ? art(`eye-${level}`, "eye") : h("span.eye"));
  return h("span.eyes", {}, [1, 2, 3].map(socket));
}

/** They stand on either side of the face. */
function holdings(/** @type {Wire.Seat} */ seat, plays) {
  return [
    h(
      "span.holdings.left",
      {},
      plays && seat.pardons ? h("span.pardons", {}, seat.pardons) : seat.player.bot && art("robot", "robot"),
      plays && seat.token && art("token", "token"),
      plays && hasActionCards() && h("span.pip.actions-held", {}, String(seat.actions ?? 0)),
    ),
    h("span.holdings", {}, plays && h("span.pip", {}, String(seat.hints ?? 0))),
  ];
}

/** @param {Wire.Seat} seat `tag` replaces its own status. A `lit` seat is a legal target, and a `dim` one is not. */
export function seatTile(seat, onclick, { tag = status(seat), lit = false, dim = false } = {}) {
  const { speaker, pleading, executed, phase, you } = state.view;
  const id = seat.player.id;
  const facts = seatFacts(seat);
  const marks = {
    speaker: id === speaker && phase === "excuses",
    doomed: id === pleading || id === executed,
    idle: seat.presence || seat.role === "benched" || seat.role === "watcher",
    own: id === you,
    late: id === speaker && phase === "excuses" && secondsTaken() >= state.view.house.countdown,
    aimed: lit && id === state.dragged?.over,
    lit,
    dim,
  };
  const label = [seatName(seat), seat.player.bot && words.presences.bot, tag, ...facts].filter(Boolean).join(". ");
  return h(
    "button.seat",
    { type: "button", key: id, marks, onclick, "aria-label": label, "data-seat": id },
    face(seat),
    h("span.plaque", {}, nameLabel(seat.player), facts.length > 0 && sockets(seat)),
    holdings(seat, facts.length > 0),
    (tag || marks.own) && h("span.tag", {}, tag || qsTr("you")),
  );
}

/** Figures in rows, which stand closer when there are many. */
export function seatGrid(tiles, ...after) {
  return h(".seats.grid", { marks: { many: tiles.length > 6 } }, tiles, after);
}

/** A face and a name on one line. */
export function who(/** @type {Wire.Player} */ player) {
  return h("span.who", {}, goblinFace(player.portrait), nameLabel(player));
}
