// Sheets rise from the bottom of the screen, where the thumb is. One is open at a time.

import { awakeNeedsSound } from "../awake.mjs";
import { hasMouse, showModal } from "../device.mjs";
import { h } from "../dom.mjs";
import { art, button, closeSheet, offerButton, opens, throne } from "../parts/controls.mjs";
import { face, presence, seatFacts, seatName } from "../parts/seats.mjs";
import { askFromSheet, blameOffer, take } from "../table/moves.mjs";
import { changeSettings, settings, state } from "../table/state.mjs";
import { hasActionCards, isWritten, may, mySeat, offer, openOffers, seatOf, tableOffers, worded } from "../table/view.mjs";
import { fill, inLanguage, qsTr, words } from "../words.mjs";
import { actionSheet } from "./action-cards.mjs";
import { endEveningButton } from "./ceremony.mjs";
import { claimButton } from "./dock.mjs";
import { languageChoice, nameAndPortrait } from "./door.mjs";
import {
  aboutSheet,
  accuseSheet,
  blameSheet,
  cardSheet,
  concedeSheet,
  interruptSheet,
  ownMoves,
  startBlame,
  swapSheet,
  warningSheet,
} from "./goblin-sheets.mjs";
import { rulesSheet } from "./help.mjs";
import { houseSheet, inForce, ruler } from "./house.mjs";
import { adjournSheet, crownSheet, explainSheet, lordActions, lordSheet, pickSheet } from "./lord-sheets.mjs";
import { hideSheet, postSheet } from "./post-sheet.mjs";
import { drawSheet, madeSheet, makeButton } from "./studio.mjs";
import { storiesButton, storiesSheet } from "./stories.mjs";

function seatSheet({ id }) {
  const seat = seatOf(id);
  if (!seat) return null;
  // The Dark Lord's own bench is among his moves.
  const offers = state.view.table_offers.filter((each) => each.player === id && offer(each.do, id).why);
  const interrupts = openOffers("interrupt").some((open) => open.goblin === id);
  return {
    title: seatName(seat),
    face: face(seat),
    body: [
      h("p.note", {}, [presence(seat), ...seatFacts(seat)].filter(Boolean).join(" · ")),
      id === state.view.you && ownMoves(),
      lordActions(seat),
      offers.map((each) => offerButton("dusk", each)),
      interrupts && button("gold", hasActionCards() ? qsTr("Freeze!") : qsTr("Wait a Minute!"), opens("interrupt", { aimedAt: [id] })),
      !blameOffer(id).why && button("blood", qsTr("Blame"), () => startBlame(id), { icon: "blame" }),
    ],
  };
}

function missionSheet() {
  const { mission, round, phase, first_circle: firstCircle } = state.view;
  const facts = [phase !== "lobby" && fill(qsTr("Round {round}"), { round }), firstCircle && qsTr("not everyone has had a turn yet")];
  return {
    title: ruler(),
    face: throne(),
    body: [
      h("p.decree", { dir: "auto" }, inLanguage(mission)),
      h("p.note", {}, facts.filter(Boolean).join(" · ")),
      inForce(),
    ],
  };
}

function renameSheet() {
  const rename = () => {
    askFromSheet({ type: "rename", name: settings.name, portrait: settings.portrait ?? mySeat().player.portrait ?? 0 });
  };
  return { title: qsTr("Who are you?"), body: [nameAndPortrait(), button("gold", qsTr("Save"), rename)] };
}

function claimSheet() {
  const claims = tableOffers("claim").map((each) => offerButton("gold", each));
  const note = qsTr("If you played from another device or address, the host can give you your seat back.");
  return claims.length > 0 && { title: qsTr("Is that you?"), body: [h("p.note", {}, note), claims] };
}

function toggle(name, label) {
  const onchange = (event) => changeSettings({ [name]: event.target.checked });
  return h("label.toggle", {}, h("input", { type: "checkbox", checked: settings[name], onchange }), label);
}

function menuSheet() {
  const { code } = state.view;
  return {
    title: qsTr("Yes, Dark Lord!"),
    face: art("icon", "face"),
    body: [
      h("p.note", {}, fill(qsTr("Join at {address} with the code {code}"), { address: location.host, code })),
      languageChoice(),
      toggle("showTips", qsTr("Show tips")),
      !isWritten() && toggle("quill", qsTr("Show a text box, though we play aloud")),
      toggle("calm", qsTr("Reduce motion")),
      toggle("awake", awakeNeedsSound ? qsTr("Keep the screen on (may stop your music)") : qsTr("Keep the screen on")),
      toggle("chime", qsTr("Chime on my turn")),
      navigator.vibrate && toggle("buzz", qsTr("Vibrate on my turn")),
      button("dusk", qsTr("Rules"), opens("rules")),
      makeButton("dusk"),
      mySeat().role !== "lord" && may("adjourn") && button("dusk", qsTr("Run the table…"), opens("lord")),
      endEveningButton("dusk"),
      claimButton("dusk"),
      tableOffers("watch", "play").map((each) => offerButton("dusk", each)),
      storiesButton("dusk"),
      button("quiet", qsTr("Leave the table"), opens("leave")),
    ],
  };
}

function leaveSheet() {
  const plays = !["lobby", "over"].includes(state.view.phase) && ["goblin", "lord"].includes(mySeat().role);
  const cost = plays ? qsTr("You are in the middle of a round. The others will be told that you have left.") : "";
  const leave = tableOffers("leave").map((each) => button("blood", qsTr("Leave"), () => take(each)));
  return {
    title: qsTr("Leave the table?"),
    body: [
      h("p.note", {}, `${cost} ${qsTr("You can come back while the table is open.")}`),
      h(".actions", {}, button("dusk", qsTr("Stay"), closeSheet), leave),
    ],
  };
}

function kickSheet({ id }) {
  const kick = tableOffers("kick").find((each) => each.player === id);
  const cost = qsTr("{name} will be disconnected. To keep them out, also change the join code.");
  const choices = [button("dusk", qsTr("Cancel"), closeSheet), button("blood", qsTr("Remove"), () => take(kick))];
  if (!kick) return null;
  return { title: words.captions.kick, body: [h("p.note", {}, worded(cost, kick)), h(".actions", {}, choices)] };
}

const SHEETS = {
  accuse: accuseSheet,
  action: actionSheet,
  adjourn: adjournSheet,
  blame: blameSheet,
  card: cardSheet,
  claim: claimSheet,
  concede: concedeSheet,
  crown: crownSheet,
  draw: drawSheet,
  explain: explainSheet,
  hide: hideSheet,
  house: houseSheet,
  about: aboutSheet,
  interrupt: interruptSheet,
  kick: kickSheet,
  leave: leaveSheet,
  lord: lordSheet,
  made: madeSheet,
  menu: menuSheet,
  mission: missionSheet,
  pick: pickSheet,
  post: postSheet,
  rename: renameSheet,
  rules: rulesSheet,
  seat: seatSheet,
  stories: storiesSheet,
  swap: swapSheet,
  warning: warningSheet,
};

let opener = null;
let wasOpen = false;

function show(dialog) {
  if (dialog.hasAttribute("open")) return;
  if (document.activeElement !== document.body) opener = document.activeElement;
  showModal(dialog);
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
      role: "dialog",
      "data-sheet": state.sheet.name,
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
