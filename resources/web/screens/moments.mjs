// What the page does when something happens: a flash of drama, a buzz, a tip. Only a pardon's card blocks a tap.

import { buzz, isTyping } from "../device.mjs";
import { h, redraw } from "../dom.mjs";
import { actionCard, hasSkull } from "../parts/actions.mjs";
import { art, goblinFace } from "../parts/controls.mjs";
import { ghost } from "../parts/drag.mjs";
import { heading } from "../parts/posts.mjs";
import { chime, ring } from "../sound.mjs";
import { goblinKey, hasWords } from "../table/drafts.mjs";
import { checkDrafts, checkWaitingCards, showDraft } from "../table/moves.mjs";
import { hasPassed } from "../table/occasions.mjs";
import { change, flash, state, toast } from "../table/state.mjs";
import { isMyTurn } from "../table/turn.mjs";
import { may, offer, playerOf, secondsTaken } from "../table/view.mjs";
import { fill, qsTr, sentence } from "../words.mjs";
import { hasMovedOn } from "./finale.mjs";

const MOMENT_SECONDS = 1.8;
const REVEAL_SECONDS = { turns: 1.6, ends: 5.5 }; // styles/actions.css has the turn itself

let rungFor = "";

function sceneOf(/** @type {Wire.Event} */ event) {
  const own = event.goblin === state.view.you;
  const scenes = { glare: `glare-${Math.min(event.level, 3)}`, interrupt: "wait", pardon: "pardon", patience: "hourglass" };
  return scenes[event.kind] ?? (own && { blame: "blame", summon: event.by ? "lord" : "council" }[event.kind]);
}

/** It covers the whole page, which already shows how the card fell. */
function turnOver(/** @type {Wire.Entry} */ entry, /** @type {Wire.Event} */ { card, goblin }) {
  const reveal = { key: entry.n, card, goblin, turned: false };
  flash("reveal", reveal, REVEAL_SECONDS.ends);
  setTimeout(() => {
    reveal.turned = true;
    redraw();
  }, REVEAL_SECONDS.turns * 1000);
}

export function watchTheClock() {
  const { view } = state;
  if (!view?.clock_runs || !state.linked || !(secondsTaken() >= view.house.countdown)) return;
  const turn = `${view.round} ${view.turn}`;
  if (turn === rungFor) return;
  rungFor = turn;
  ring();
  if (view.speaker === view.you) buzz([300, 100, 300]);
}

function dramatise(/** @type {Wire.Entry} */ entry, /** @type {Wire.Event} */ event) {
  if (event.card) turnOver(entry, event);
  const scene = !event.card && (event.goblin === state.view.you || !hasMovedOn()) && sceneOf(event); // others' dramas spare a reader
  if (scene) flash("moment", { key: entry.n, scene, text: heading(entry, event) }, MOMENT_SECONDS);
  if (event.goblin !== state.view.you) return;
  if (event.kind === "glare") buzz(Array(2 * event.level - 1).fill(150));
  else if (["blame", "summon", "demand", "interrupt", "crowned", "seat"].includes(event.kind)) call();
}

function call() {
  buzz([120, 60, 120]);
  chime();
}

function closeStaleSheet(/** @type {Wire.View} */ before) {
  const { sheet, view } = state;
  if (!sheet || !hasPassed(sheet, before, view)) return;
  // The prompt says what is happening now, but not why an interruption has fallen through.
  const missed = sheet.name === "interrupt" && sheet.aimedAt?.map((id) => offer("interrupt", id, view.hand[0]).why);
  if (missed && missed.includes("too_late")) toast(sentence("too_late"));
  change({ sheet: null });
}

export function react(/** @type {Wire.Entry[]} */ entries, /** @type {Wire.View} */ before, live) {
  const { you, phase, speaker, turn } = state.view;
  const moved = entries.some((entry) => entry.events[0].by === you);
  checkWaitingCards();
  checkDrafts();
  if (before) closeStaleSheet(before);
  // The host forgets a draft with the link, and with each move of its writer. A plea is another draft.
  if (!live || moved || (before.pleading === you) !== (state.view.pleading === you)) showDraft();
  // With nothing more to write, the keyboard makes way for the table.
  if (moved && !hasWords(goblinKey()) && !may("tell") && !may("plead") && !may("remark")) {
    document.getElementById("post")?.blur();
  }
  if (phase !== "lobby") change({ mission: null });
  if (before && !isTyping()) {
    const called = speaker === you && turn !== before.turn;
    if (called || (phase !== before.phase && phase !== "excuses") || (state.view.ceremony && !before.ceremony)) change({ tab: "table" });
  }
  if (live) entries.forEach((entry) => entry.events.forEach((event) => dramatise(entry, event)));
  if (live && state.view.decisions.length > before.decisions.length) call();
  if (live && !moved && isMyTurn(state.view) && !isMyTurn(before)) chime();
}

function revealed() {
  const { key, card, goblin, turned } = state.reveal;
  const outcome = hasSkull(card) ? qsTr("A skull! No mercy after all.") : qsTr("No skull. Spared!");
  return h(
    ".reveal",
    { key, marks: { turned, fatal: hasSkull(card) } },
    h("h2", {}, fill(qsTr("{name} is pardoned… if the card allows"), playerOf(goblin))),
    h(".turning", { "aria-hidden": true }, art("actions/back", "underside"), actionCard(card)),
    goblinFace(playerOf(goblin).portrait, 3),
    h("p", { role: "alert" }, turned && outcome),
  );
}

export function overlays() {
  const { moment, toast } = state;
  const { key, scene, text } = moment ?? {};
  return [
    ghost(),
    state.reveal && revealed(),
    moment && h(".moment", { key, "data-scene": scene }, art(scene, "scene"), h("p", {}, text)),
    toast && h("p.toast", { key: toast, role: "alert" }, toast),
  ];
}
