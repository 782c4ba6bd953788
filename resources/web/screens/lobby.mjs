// Between rounds: who is here, the mission, and the Dark Lord's preparations.

import { h } from "../dom.mjs";
import { button, iconButton, opens, textBox } from "../parts/controls.mjs";
import { seatGrid, seatTile } from "../parts/seats.mjs";
import { ask, awaiting } from "../table/guest.mjs";
import { askFromSheet, take } from "../table/moves.mjs";
import { change, state, toast } from "../table/state.mjs";
import { tableOffers } from "../table/view.mjs";
import { inLanguage, qsTr, sentence, words } from "../words.mjs";
import { endEveningButton, standings } from "./ceremony.mjs";
import { example } from "./help.mjs";
import { choices, inForce } from "./house.mjs";
import { makeButton } from "./studio.mjs";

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

function preparations() {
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
    choices(),
  ];
}

export function lobby() {
  const prepares = tableOffers("prepare").length > 0;
  const figures = state.view.seats.map((seat) => seatTile(seat, opens("seat", { id: seat.player.id })));
  return h(
    "section.lobby",
    {},
    seatGrid(figures, tableOffers("add_bot").map((offer) => button("vacant", qsTr("Add a bot"), () => take(offer)))),
    makeButton("plum"),
    prepares ? preparations() : inForce(),
    standings(qsTr("The evening so far")),
    endEveningButton("quiet"),
    h("h2", {}, qsTr("How to play")),
    example(),
  );
}
