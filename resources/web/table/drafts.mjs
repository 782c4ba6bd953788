// Unsent words. Each draft has a key that names its round, move and target, so it can go with nothing else.

import { BLANK, joined, sliced } from "./runs.mjs";
import { changeTicket, state } from "./state.mjs";

export const CHAT = "chat";

export function draftKey(move, target = "") {
  return `${state.view.round}/${move}/${target}`;
}

/** The draft in a goblin's own box, which is the one that the others see. */
export function goblinKey() {
  return draftKey(state.view.pleading === state.view.you ? "plead" : "tell");
}

/** @returns {typeof BLANK} */
export function draftAt(key) {
  return state.ticket.drafts[key] ?? BLANK;
}

export function hasWords(key) {
  return draftAt(key).text.trim() !== "";
}

export function keepDraft(key, draft) {
  const drafts = Object.assign({}, state.ticket.drafts, { [key]: draft });
  if (!draft.text) delete drafts[key];
  changeTicket({ drafts });
}

export function moveDraft(from, to) {
  keepDraft(to, joined(draftAt(to), draftAt(from)));
  keepDraft(from, BLANK);
}

/** The host has taken these words. Any that were typed since then stay. */
export function spendDraft(key, text) {
  if (draftAt(key).text.startsWith(text)) keepDraft(key, sliced(draftAt(key), text.length));
}

/** A draft outlasts its moment, which a pardon or a move taken back may bring again, but not its round. */
export function dropOldDrafts() {
  const old = (key) => key.includes("/") && !key.startsWith(`${state.view.round}/`);
  Object.keys(state.ticket.drafts).filter(old).forEach((key) => keepDraft(key, BLANK));
}
