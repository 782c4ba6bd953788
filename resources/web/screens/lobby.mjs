// Between rounds: who is here, the mission, and the Dark Lord's preparations.

import { h } from "../dom.mjs";
import { button, choice, iconButton, opens, textBox } from "../parts/controls.mjs";
import { seatTile } from "../parts/seats.mjs";
import { ask, awaiting } from "../table/guest.mjs";
import { change, state } from "../table/state.mjs";
import { isWritten } from "../table/view.mjs";
import { inLanguage, qsTr, words } from "../words.mjs";
import { example } from "./help.mjs";

const TYPING_PAUSE_MS = 500;
let pause = 0;

function writeMission(mission) {
  change({ mission });
  clearTimeout(pause);
  pause = setTimeout(sendMission, TYPING_PAUSE_MS);
}

function sendMission() {
  if (pause) ask({ type: "prepare", mission: state.mission });
  clearTimeout(pause);
  pause = 0;
}

function rollMission() {
  sendMission();
  change({ mission: null });
  ask({ type: "prepare", roll: true });
}

export function startRound() {
  sendMission();
  if (!awaiting("start")) ask({ type: "start", round: state.view.round + 1 });
}

function modeNote() {
  return isWritten() ? qsTr("Everyone types their excuses.") : qsTr("Excuses are told aloud in the room.");
}

function preparations() {
  const mission = state.mission ?? inLanguage(state.view.mission) ?? "";
  const modes = { written: qsTr("Written"), spoken: qsTr("Spoken") };
  return [
    h("h2", {}, qsTr("Mission")),
    h(
      ".composer",
      {},
      textBox("mission", qsTr("What were the goblins sent to do?"), mission, writeMission, null, {
        maxlength: words.limits.MISSION,
      }),
      iconButton("die", qsTr("Roll one"), rollMission),
    ),
    choice(qsTr("How stories are told"), modes, state.view.mode, (mode) => ask({ type: "prepare", mode })),
    h("p.note", {}, modeNote()),
  ];
}

export function lobby() {
  const { seats, presides } = state.view;
  return h(
    "section.lobby",
    {},
    presides && preparations(),
    h("h2", {}, qsTr("Players")),
    h(".seats.grid", {}, seats.map((seat) => seatTile(seat, opens("seat", { id: seat.player.id })))),
    presides
      ? button("quiet", qsTr("Add a bot"), () => ask({ type: "add_bot" }), { icon: "robot" })
      : h("p.note", {}, modeNote()),
    h("h2", {}, qsTr("How to play")),
    example(),
  );
}
