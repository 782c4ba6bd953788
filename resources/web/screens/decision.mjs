// What the host says that this seat must hear of now. It stands above the controls, and leaves them usable.

import { h, redraw } from "../dom.mjs";
import { button, offerButton } from "../parts/controls.mjs";
import { state } from "../table/state.mjs";
import { worded } from "../table/view.mjs";
import { qsTr, words } from "../words.mjs";

const SNOOZE_MS = 60000;
const snoozed = new Map(); // until when

function keyOf(/** @type {Wire.Decision} */ { code, player, other }) {
  return `${code} ${player} ${other}`;
}

export function decisionDue() {
  const known = state.view.decisions.filter((decision) => words.decisions[decision.code]);
  for (const [key, until] of snoozed) {
    if (until < performance.now() || !known.map(keyOf).includes(key)) snoozed.delete(key);
  }
  return known.find((decision) => !snoozed.has(keyOf(decision)));
}

export function decisionBanner() {
  const decision = decisionDue();
  if (!decision) return null;
  const key = keyOf(decision);
  const { offers = [], player, code } = decision;
  const snooze = () => {
    snoozed.set(key, offers.length ? performance.now() + SNOOZE_MS : Infinity);
    redraw();
  };
  return h(
    "aside.decision",
    { key },
    h("p", { role: "alert" }, worded(words.decisions[code], decision)),
    h(
      ".actions",
      {},
      offers.map((offer, index) => offerButton(index || offers.length === 1 ? "dusk" : "gold", offer)),
      (player !== state.view.you || !offers.length) &&
        button("quiet", offers.length ? qsTr("Not now") : qsTr("Got it"), snooze),
    ),
  );
}
