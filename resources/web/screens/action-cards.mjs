// The action cards in your hand: tap one to play or read it, or drag it onto a goblin.

import { h } from "../dom.mjs";
import { actionCard, actionLabel, kindOf } from "../parts/actions.mjs";
import { opens } from "../parts/controls.mjs";
import { draggable } from "../parts/drag.mjs";
import { blameOffer } from "../table/moves.mjs";
import { state } from "../table/state.mjs";
import { goblins, offer, openOffers } from "../table/view.mjs";
import { qsTr, sentence } from "../words.mjs";
import { startBlame } from "./goblin-sheets.mjs";

/** A free blame takes the gesture, and leaves the card. */
function passesTo(card, goblin) {
  const { why, free, actions = [] } = blameOffer(goblin);
  return !why && (free ? kindOf(card) !== "freeze" : actions.includes(kindOf(card)));
}

function freezes(card, goblin) {
  return openOffers("interrupt").some((open) => open.goblin === goblin && open.actions?.includes(kindOf(card)));
}

function held(card, index) {
  const everyone = goblins().map((seat) => seat.player.id);
  const passes = everyone.some((goblin) => passesTo(card, goblin));
  const frozen = everyone.filter((goblin) => freezes(card, goblin));
  const freeze = (aimedAt) => opens("interrupt", { aimedAt, action: card });
  const tap = passes ? opens("blame", { action: card }) : frozen.length ? freeze(frozen) : opens("action", { card });
  const playable = passes || frozen.length > 0;
  const props = { key: `${card} ${index}`, "aria-label": actionLabel(card), "data-action": card, marks: { playable } };
  const control = h("button.in-hand", Object.assign({ type: "button", onclick: tap, "data-means": playable }, props), actionCard(card));
  const fits = (goblin) => passesTo(card, goblin) || freezes(card, goblin);
  const drop = (goblin) => (passesTo(card, goblin) ? startBlame(goblin, card) : freeze([goblin])());
  return playable ? draggable(control, () => actionCard(card), fits, drop) : control;
}

export function actionHand() {
  const { actions } = state.view;
  return h(".action-hand", { role: "group", "aria-label": qsTr("Your action cards") }, actions.map(held));
}

/** One that cannot be played now says what it is for, and why not. */
export function actionSheet({ card }) {
  const { speaker, you, hand } = state.view;
  const kind = kindOf(card);
  const blames = kind === "pass" || (kind === "either" && speaker === you);
  const why = blames ? blameOffer("").why : offer("interrupt", speaker, hand[0]).why;
  return {
    label: actionLabel(card),
    body: [
      h(".action-close-up", {}, actionCard(card)),
      kind !== "freeze" && h("p", {}, qsTr("On your turn, tell two hints, then drag this onto a goblin to blame them.")),
      kind !== "pass" && h("p", {}, qsTr("On another's turn, drag this onto the speaker and interrupt with a hint.")),
      card !== kind && h("p", {}, qsTr("The skull does no harm in your hand. It kills only when a pardon turns it up.")),
      why && why !== "not_your_move" && h("p.note", {}, sentence(why)),
    ],
  };
}
