// Turns taps into requests, and looks after the cards and words that wait to be sent.

import { randomHex } from "../memory.mjs";
import { qsTr, sentence, words } from "../words.mjs";
import { draftAt, draftKey, dropOldDrafts, goblinKey, hasWords, keepDraft, moveDraft } from "./drafts.mjs";
import { ask, awaiting, sendDraft } from "./guest.mjs";
import { posted } from "./runs.mjs";
import { change, changeTicket, state, toast } from "./state.mjs";
import { isWritten, may, offer } from "./view.mjs";

/** The open sheet stays, with its words, until the host has taken this. A second tap meanwhile is not a second one. */
export function askFromSheet(/** @type {Wire.ToHost} */ request, spends) {
  const last = state.ticket.unanswered.slice(-1)[0]?.message;
  if (last && JSON.stringify(last) === JSON.stringify(Object.assign({ id: last.id }, request))) return;
  const id = randomHex(8);
  if (state.sheet) state.sheet.answers = id;
  ask(Object.assign({ id }, request), spends);
}

export function take(/** @type {Wire.TableOffer} */ found, /** @type {Partial<Wire.ToHost>} */ picked = {}, spends = {}) {
  askFromSheet(/** @type {Wire.ToHost} */ (Object.assign({}, found.request, picked)), spends);
}

/** `key` names the draft that goes with it, which the caller has on the screen. */
function step(/** @type {Wire.Offer} */ found, goblin, cards, key = "", action = "") {
  return { do: found.do, goblin, cards, action, text: posted(draftAt(key)), aim: found.aim ?? "", offer: found, key };
}

/** Sends moves that stand or fall together, after a warning if they would empty the hand. */
function send(/** @type {ReturnType<typeof step>[]} */ steps) {
  const keys = steps.map((each) => each.key).filter(Boolean);
  const spends = Object.fromEntries(keys.map((key) => [key, draftAt(key).text]));
  if (steps[0].do === "tell") spends.cards = steps[0].cards;
  const played = steps.flatMap((each) => each.cards).length;
  const why = steps.map((each) => each.offer.why || (each.offer.needs_words && !each.text.length && "text_needed"));
  /** @type {Wire.ToHost} */
  const request = {
    type: "play",
    round: state.view.round,
    moves: steps.map((each) => Object.assign({}, each, { offer: undefined, key: undefined })),
  };
  // One move at a time, so that a second tap is not a second move.
  const go = () => awaiting("play") || askFromSheet(request, spends);
  const moves = steps.map((each) => [each.offer.do, each.goblin, each.cards[0]]);
  const empties = steps.some((each) => played >= each.offer.glare_after);
  if (why.some(Boolean)) toast(sentence(why.find(Boolean)));
  else if (empties) change({ sheet: { name: "warning", go, keys, moves } });
  else go();
}

/** A move without cards. */
export function play(move, goblin = "", key = "") {
  send([step(offer(move, goblin), goblin, [], key)]);
}

function story(cards) {
  return step(offer("tell", "", cards[0]), "", cards, draftKey("tell"));
}

export function tell(cards = state.ticket.cards) {
  send([story(cards)]);
}

/** At a written table the card waits for its words. At a spoken one it is the whole move. */
export function playHint(card) {
  if (!isWritten()) {
    tell([card]);
    return;
  }
  const most = offer("tell", "", card).most_cards ?? Infinity; // past it, the card takes a waiting one's place
  changeDraft({ cards: [...state.ticket.cards, card].slice(-most), cardsAt: state.story.n });
  change({ sheet: null, tab: "table" });
}

export function takeHintBack(index) {
  changeDraft({ cards: state.ticket.cards.filter((_, other) => other !== index) });
}

export function interrupt(goblin, card, action = "") {
  send([step(offer("interrupt", goblin, card), goblin, [card], "", action)]);
}

/** Whether a blame would take the waiting story with it. */
export function storyWaits() {
  return state.ticket.cards.length > 0 || (hasWords(draftKey("tell")) && may("blame"));
}

export function blameOffer(goblin) {
  return offer(state.ticket.cards.length ? "tell_and_blame" : "blame", goblin);
}

export function mayBlame() {
  return may(state.ticket.cards.length ? "tell_and_blame" : "blame");
}

export function blame(goblin, action = "") {
  const pointing = Object.assign(step(blameOffer(goblin), goblin, [], draftKey("blame", goblin), action), { do: "blame" });
  send(storyWaits() ? [story(state.ticket.cards), pointing] : [pointing]);
}

function without(cards, taken) {
  const left = [...cards];
  taken.forEach((card) => left.includes(card) && left.splice(left.indexOf(card), 1));
  return left;
}

export function cardsInHand() {
  return without(state.view.hand, state.ticket.cards);
}

export function changeDraft(/** @type {Partial<typeof state.ticket>} */ changes) {
  changeTicket(changes);
  showDraft();
}

export function write(key, draft) {
  keepDraft(key, draft);
  if (key === goblinKey()) showDraft();
}

export function showDraft() {
  const { hidden } = state.ticket;
  const cards = may("plead") ? [] : state.ticket.cards;
  const draft = draftAt(goblinKey());
  // The others see only the end, and hidden words never leave the phone.
  const text = hidden ? [] : posted(draft, words.limits.DRAFT);
  sendDraft({ type: "draft", cards, text, hidden: hidden && Boolean(draft.text || cards.length) });
}

export function checkDrafts() {
  dropOldDrafts();
  // What the first release left in its one box is, beside a waiting hint, that hint's story.
  if (hasWords("post") && state.ticket.cards.length && !awaiting("play")) moveDraft("post", draftKey("tell"));
}

/** Waiting cards go when the hand or the turn that they came from has gone. The words always stay. */
export function checkWaitingCards() {
  const { cards, cardsAt } = state.ticket;
  const { you, hand, speaker, phase } = state.view;
  if (!cards.length) return;
  const since = state.story.entries.filter((entry) => entry.n > cardsAt).flatMap((entry) => entry.events);
  const glared = since.some((event) => event.kind === "glare" && event.goblin === you);
  const over = speaker !== you || phase === "over" || since.some((event) => event.setup);
  const kept = glared || over ? [] : without(cards, without(cards, hand));
  if (kept.length < cards.length) changeDraft({ cards: kept });
  if (glared) toast(qsTr("The glare burned your waiting hint. Your words are safe."));
}
