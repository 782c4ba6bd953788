// A sheet is opened for an occasion, and closes when that has gone. Its words stay in their draft.

import { offer } from "./view.mjs";

function verdict(/** @type {Wire.View} */ view, move, goblin = "", card = 0) {
  const { why, aim, free } = offer(move, goblin, card, view.offers);
  return [why, aim, free];
}

/** What must stay the same for this sheet to stay open. Nothing, for one that is only read. */
function occasion(sheet, /** @type {Wire.View} */ view) {
  const me = view.seats.find((seat) => seat.player.id === view.you);
  const open = view.offers.filter((each) => !each.why);
  const scene = [view.round, view.phase === "over", view.phase === "lobby", view.pleading, me?.role];
  const turn = [scene, view.silence, view.speaker === view.you && view.turn, me?.owes];
  switch (sheet.name) {
    case "about":
    case "blame":
      return turn;
    case "accuse":
      return [turn, verdict(view, "tell_and_blame", sheet.goblin)];
    case "interrupt":
      return [scene, sheet.aimedAt?.map((id) => open.some((each) => each.do === "interrupt" && each.goblin === id))];
    case "warning":
      return [scene, view.hand, me?.owes, sheet.moves.map(([move, id, card]) => verdict(view, move, id, card))];
    case "pick":
      return [scene, open.some((each) => each.do === sheet.move)];
    case "card":
      return sheet.held || sheet.takeBack ? [scene, view.hand.includes(sheet.number)] : view.round;
    case "seat":
    case "lord":
      return scene;
    case "action":
      return [scene, view.actions.includes(sheet.card)];
    case "adjourn":
    case "concede":
    case "swap":
      return [view.round, verdict(view, sheet.name)];
    case "explain":
    case "rename":
      return view.table_offers.filter((each) => each.do === sheet.name).map((each) => each.player);
    case "house":
      return view.table_offers.some((each) => each.do === "prepare");
    default:
      return null;
  }
}

export function hasPassed(sheet, /** @type {Wire.View} */ before, /** @type {Wire.View} */ now) {
  const doomed = now.pleading === now.you && before.pleading !== now.you;
  return doomed || JSON.stringify(occasion(sheet, before)) !== JSON.stringify(occasion(sheet, now));
}
