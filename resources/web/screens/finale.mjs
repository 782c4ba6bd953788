// The end of a round: the verdict, the best-loved line, who blamed whom, and the story to take home.

import { h } from "../dom.mjs";
import { art, button } from "../parts/controls.mjs";
import { comicEnd } from "../parts/ends.mjs";
import { post } from "../parts/posts.mjs";
import { who } from "../parts/seats.mjs";
import { changeTicket, state } from "../table/state.mjs";
import { readOn } from "../table/reading.mjs";
import { keyOf } from "../table/stories.mjs";
import { isMyTurn } from "../table/turn.mjs";
import { playerOf, tableOffers } from "../table/view.mjs";
import { fill, inLanguage, qsTr } from "../words.mjs";
import { endEveningButton } from "./ceremony.mjs";
import { decisionDue } from "./decision.mjs";
import { downloadButton } from "./stories.mjs";

/** The reader is still at a finale, and the table is not. */
export function hasMovedOn() {
  const { reading } = state.ticket;
  return Boolean(reading) && !state.view.ceremony && !(state.view.phase === "over" && state.view.round === reading);
}

function dismiss() {
  // As a newcomer would find the table: a finale that came meanwhile is in the menu, and does not rise in its turn.
  changeTicket(readOn({ reading: 0, met: null }, state.story.finales, state.view));
}

function news() {
  const { phase, round } = state.view;
  if (phase === "lobby") return qsTr("The next round is being prepared.");
  return fill(phase === "over" ? qsTr("Round {round} is over.") : qsTr("Round {round} has begun."), { round });
}

function call() {
  if (isMyTurn(state.view) || (state.view.phase === "over" && tableOffers("crown", "next_round").length > 0)) return qsTr("Your turn!");
  if (tableOffers("prepare").length > 0) return qsTr("Your turn to prepare the next round!");
  return decisionDue() && qsTr("The table needs your answer.");
}

function onward() {
  const called = !state.parted && call();
  return h(
    ".onward",
    { marks: { called } },
    h("p", { role: "status" }, state.parted ? qsTr("Finale") : called || news()),
    button(called ? "gold" : "dusk", qsTr("To the table"), dismiss),
  );
}

/** A ring of arrows is unreadable at this width, so each grudge has a row, the worst first. */
function grudges(/** @type {Wire.Grudge[]} */ all = []) {
  const rows = all.map(({ by, goblin, count }) =>
    h("li", {}, who(playerOf(by)), h("b", {}, art("blame"), `×${count}`), who(playerOf(goblin))),
  );
  return rows.length > 0 && h(".grudges", {}, h("h2", {}, qsTr("Who blamed whom")), h("ul", {}, rows));
}

function entryAt(n) {
  return state.story.entries.find((other) => other.n === n);
}

function quote(n) {
  const entry = entryAt(n);
  return entry && post(entry, entry.events[0]);
}

export function finale() {
  const round = state.ticket.reading || state.view.round;
  const summary = state.story.finales.get(round)?.summary ?? state.view.summary ?? {};
  const mission = inLanguage(state.story.rounds.get(round)?.events[0].setup.mission);
  const quotedOnce = ![undefined, summary.verdict, summary.best_loved].includes(summary.last_words);
  const verdict = entryAt(summary.verdict)?.events[0];
  const page = h(
    "section.finale",
    { key: `${round} ${Boolean(state.reveal)}` }, // its scene plays once the pardon's card has gone
    verdict?.kind === "execute" ? comicEnd(playerOf(verdict.goblin), round, summary.verdict) : art("adjourned", "scene"),
    h(".verdict", {}, quote(summary.verdict)),
    quotedOnce && h(".last-words", {}, quote(summary.last_words)),
    summary.best_loved && h(".best", {}, h("h2", {}, qsTr("The best-loved line")), quote(summary.best_loved)),
    downloadButton("quiet", keyOf(round)),
    grudges(summary.grudges),
    !hasMovedOn() && endEveningButton("quiet"),
  );
  const which = h("p.which", {}, `${fill(qsTr("Round {round}"), { round })} · `, h("bdi", {}, mission));
  return hasMovedOn() ? [which, page, onward()] : page;
}
