// Sheets rise from the bottom of the screen, where the thumb is. One is open at a time.

import { hasMouse } from "../device.mjs";
import { h } from "../dom.mjs";
import { art, button, closeSheet, opens } from "../parts/controls.mjs";
import { face, seatFacts, seatName } from "../parts/seats.mjs";
import { askFromSheet, blameOffer } from "../table/moves.mjs";
import { changeSettings, settings, state } from "../table/state.mjs";
import { emptySeats, mySeat, nameOf, openOffers, seatOf } from "../table/view.mjs";
import { fill, inLanguage, qsTr } from "../words.mjs";
import { claimButton } from "./dock.mjs";
import { languageChoice, nameAndPortrait } from "./door.mjs";
import { download } from "./finale.mjs";
import {
  aboutSheet,
  accuseSheet,
  blameSheet,
  cardSheet,
  interruptSheet,
  startBlame,
  warningSheet,
} from "./goblin-sheets.mjs";
import { rulesSheet } from "./help.mjs";
import { adjournSheet, crown, crownSheet, lordActions, lordSheet, pickSheet } from "./lord-sheets.mjs";

function lobbyActions(/** @type {Wire.Seat} */ seat) {
  const { presides, lord, you } = state.view;
  const { id, bot, watching } = seat.player;
  const dismiss = () => askFromSheet({ type: "remove_bot", player: id });
  return [
    id === you && button("dusk", qsTr("Change my name or face…"), opens("rename")),
    presides && id !== lord && !watching && button("dusk", qsTr("Make Dark Lord"), () => crown(id), { icon: "crown" }),
    presides && bot && button("dusk", qsTr("Send this bot away"), dismiss),
  ];
}

function seatSheet({ id }) {
  const seat = seatOf(id);
  if (!seat) return null;
  const interrupts = openOffers("interrupt").some((open) => open.goblin === id);
  return {
    title: seatName(seat),
    face: face(seat),
    body: [
      h("p.note", {}, seatFacts(seat).join(" · ")),
      state.view.phase === "lobby" && lobbyActions(seat),
      emptySeats().includes(seat) && claimButton(seat),
      lordActions(seat),
      interrupts && button("gold", qsTr("Wait a Minute!"), opens("interrupt", { aimedAt: [id] }), { icon: "token" }),
      !blameOffer(id).why && button("blood", qsTr("Blame"), () => startBlame(id), { icon: "blame" }),
    ],
  };
}

function missionSheet() {
  const { mission, lord, round, phase, first_circle: firstCircle } = state.view;
  const facts = [phase !== "lobby" && fill(qsTr("Round {round}"), { round }), firstCircle && qsTr("first circle")];
  return {
    title: fill(qsTr("Dark Lord: {name}"), { name: nameOf(lord) }),
    face: art("lord", "face"),
    body: [h("p.decree", {}, inLanguage(mission)), h("p.note", {}, facts.filter(Boolean).join(" · "))],
  };
}

function renameSheet() {
  const rename = () => {
    askFromSheet({ type: "rename", name: settings.name, portrait: settings.portrait ?? mySeat().player.portrait ?? 0 });
  };
  return { title: qsTr("Who are you?"), body: [nameAndPortrait(), button("gold", qsTr("Save"), rename)] };
}

function claimSheet({ only }) {
  const seats = emptySeats().filter((seat) => !only || seat.player.id === only);
  if (!seats.length || mySeat().claims) return null;
  return {
    title: qsTr("Is that you?"),
    face: only && face(seats[0]),
    body: [
      h("p.note", {}, qsTr("If you played from another device or address, the host can give you your seat back.")),
      seats.map(claimButton),
      button("quiet", qsTr("No, I am new here"), closeSheet),
    ],
  };
}

function toggle(name, label) {
  const onchange = (event) => changeSettings({ [name]: event.target.checked });
  return h("label.toggle", {}, h("input", { type: "checkbox", checked: settings[name], onchange }), label);
}

function menuSheet() {
  const { code, round } = state.view;
  return {
    title: qsTr("Yes, Dark Lord!"),
    face: art("icon", "face"),
    body: [
      h("p.note", {}, fill(qsTr("Join at {address} with the code {code}"), { address: location.host, code })),
      languageChoice(),
      toggle("showTips", qsTr("Show tips")),
      toggle("calm", qsTr("Reduce motion")),
      navigator.vibrate && toggle("buzz", qsTr("Vibrate on my turn")),
      button("dusk", qsTr("Rules"), opens("rules")),
      emptySeats().length > 0 && button("dusk", qsTr("I already have a seat"), opens("claim")),
      round > 0 && download(),
      button("quiet", qsTr("Leave the table"), () => askFromSheet({ type: "leave" })),
    ],
  };
}

const SHEETS = {
  accuse: accuseSheet,
  adjourn: adjournSheet,
  blame: blameSheet,
  card: cardSheet,
  claim: claimSheet,
  crown: crownSheet,
  about: aboutSheet,
  interrupt: interruptSheet,
  lord: lordSheet,
  menu: menuSheet,
  mission: missionSheet,
  pick: pickSheet,
  rename: renameSheet,
  rules: rulesSheet,
  seat: seatSheet,
  warning: warningSheet,
};

let opener = null;
let wasOpen = false;

function show(dialog) {
  if (dialog.open) return;
  if (document.activeElement !== document.body) opener = document.activeElement;
  dialog.showModal();
  if (hasMouse()) dialog.querySelector("textarea")?.focus();
}

/** With a real keyboard the focus goes back where it was, or to the story that a card now waits for. */
function returnFocus() {
  const target = (state.ticket.cards.length > 0 && document.getElementById("post")) || opener;
  if (hasMouse()) target?.focus();
  opener = null;
}

/** `above` is drawn over it: nothing outside a modal dialog can be. */
export function sheet(above) {
  const content = state.view && state.sheet && SHEETS[state.sheet.name](state.sheet);
  if (wasOpen && !content) queueMicrotask(returnFocus);
  wasOpen = Boolean(content);
  if (!content) {
    state.sheet = null;
    return above;
  }
  return h(
    "dialog.sheet",
    {
      key: state.sheet.name,
      "aria-label": content.title ?? content.label,
      onclose: closeSheet,
      onclick: (event) => event.target === event.currentTarget && closeSheet(),
      after: show,
    },
    h(
      ".panel",
      { tabindex: -1, autofocus: true },
      h(
        "header",
        { marks: { untitled: !content.title } },
        content.face,
        content.title && h("h2", {}, content.title),
        button("close", "×", closeSheet, { props: { "aria-label": qsTr("Close") } }),
      ),
      content.body,
    ),
    above,
  );
}
