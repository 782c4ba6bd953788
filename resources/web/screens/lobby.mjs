// Between rounds: who is here, the mission, and the Dark Lord's preparations.

import { h } from "../dom.mjs";
import { art, button, choice, iconButton, opens, textBox } from "../parts/controls.mjs";
import { seatGrid, seatTile, who } from "../parts/seats.mjs";
import { ask, awaiting } from "../table/guest.mjs";
import { askFromSheet, take } from "../table/moves.mjs";
import { change, state, toast } from "../table/state.mjs";
import { isWritten, playerOf, tableOffers } from "../table/view.mjs";
import { inLanguage, qsTr, sentence, words } from "../words.mjs";
import { example } from "./help.mjs";

const TYPING_PAUSE_MS = 500;
let pause = 0;

function writeMission(mission) {
  change({ mission });
  clearTimeout(pause);
  pause = setTimeout(sendMission, TYPING_PAUSE_MS);
}

function sendMission() {
  if (state.mission !== null) ask({ type: "prepare", mission: state.mission });
  clearTimeout(pause);
  pause = 0;
}

/** The host's, except while it is being typed or is on its way: the one shown must be the one played. */
function shownMission() {
  if (!pause && !awaiting("prepare") && document.activeElement.id !== "mission") state.mission = null;
  return state.mission ?? inLanguage(state.view.mission) ?? "";
}

function rollMission() {
  change({ mission: null });
  askFromSheet({ type: "prepare", roll: true });
}

export function startButton() {
  const [offer] = tableOffers("start");
  const start = () => {
    if (awaiting("start")) return;
    sendMission();
    if (offer) take(offer);
    else toast(sentence("too_few_goblins"));
  };
  return button("gold.big", qsTr("Start the round"), start, { dim: !offer });
}

function modeNote() {
  return isWritten() ? qsTr("Everyone types their excuses.") : qsTr("Excuses are told aloud in the room.");
}

function preparations() {
  const modes = { written: qsTr("Written"), spoken: qsTr("Spoken") };
  return [
    h("h2", {}, qsTr("Mission")),
    h(
      ".composer",
      {},
      textBox("mission", qsTr("What were the goblins sent to do?"), shownMission(), writeMission, null, {
        maxlength: words.limits.MISSION,
      }),
      iconButton("die", qsTr("Roll one"), rollMission),
    ),
    choice(qsTr("How stories are told"), modes, state.view.mode, (mode) => ask({ type: "prepare", mode })),
    h("p.note", {}, modeNote()),
  ];
}

/** The host puts the worst first. */
export function standings() {
  const { tallies = [] } = state.view;
  const columns = [
    ["executions", "skull", qsTr("Executions")],
    ["glares", "eye-2", qsTr("Glares")],
    ["pardons", "heart", qsTr("Pardons")],
    ["blame_taken", "blame", qsTr("Blamed")],
  ];
  const head = ([, icon, title]) => h("th", { title, "aria-label": title }, art(icon));
  const row = (/** @type {Wire.Shame} */ tally) =>
    h("tr", {}, h("th", {}, who(playerOf(tally.player))), columns.map(([field]) => h("td", {}, String(tally[field] ?? 0))));
  return tallies.length > 0 && [
    h("h2", {}, qsTr("The evening so far")),
    h("table.standings", {}, h("thead", {}, h("tr", {}, h("td"), columns.map(head))), h("tbody", {}, tallies.map(row))),
  ];
}

export function lobby() {
  const prepares = tableOffers("prepare").length > 0;
  const figures = state.view.seats.map((seat) => seatTile(seat, opens("seat", { id: seat.player.id })));
  return h(
    "section.lobby",
    {},
    seatGrid(figures, tableOffers("add_bot").map((offer) => button("vacant", qsTr("Add a bot"), () => take(offer)))),
    prepares ? preparations() : h("p.note", {}, modeNote()),
    standings(),
    h("h2", {}, qsTr("How to play")),
    example(),
  );
}
