// Turns taps into requests, and looks after the cards and words that wait to be sent.

import { randomHex } from "../memory.mjs";
import { qsTr, sentence, words } from "../words.mjs";
import { ask, awaiting, sendDraft } from "./guest.mjs";
import { change, changeTicket, state, toast } from "./state.mjs";
import { isWritten, may, offer } from "./view.mjs";

export function runs(text) {
  return text.trim() ? [{ text: text.trim() }] : [];
}

/** The open sheet stays, with its words, until the host has taken this. A second tap meanwhile is not a second one. */
export function askFromSheet(/** @type {Wire.ToHost} */ request, spends) {
  const last = state.ticket.unanswered.slice(-1)[0]?.message;
  if (last && JSON.stringify(last) === JSON.stringify(Object.assign({ id: last.id }, request))) return;
  const id = randomHex(8);
  if (state.sheet) state.sheet.answers = id;
  ask(Object.assign({ id }, request), spends);
}

export function take(/** @type {Wire.TableOffer} */ found, /** @type {Partial<Wire.ToHost>} */ picked = {}) {
  askFromSheet(/** @type {Wire.ToHost} */ (Object.assign({}, found.request, picked)));
}

function step(/** @type {Wire.Offer} */ found, goblin, cards, text) {
  return { do: found.do, goblin, cards, text: runs(text), aim: found.aim ?? "", offer: found };
}

/** Sends moves that stand or fall together, after a warning if they would empty the hand. */
function send(/** @type {ReturnType<typeof step>[]} */ steps, spends) {
  const played = steps.flatMap((each) => each.cards).length;
  const why = steps.map((each) => each.offer.why || (each.offer.needs_words && !each.text.length && "text_needed"));
  /** @type {Wire.ToHost} */
  const request = {
    type: "play",
    round: state.view.round,
    moves: steps.map((each) => Object.assign({}, each, { offer: undefined })),
  };
  // One move at a time, so that a second tap is not a second move.
  const go = () => awaiting("play") || askFromSheet(request, spends);
  if (why.some(Boolean)) toast(sentence(why.find(Boolean)));
  else if (steps.some((each) => played >= each.offer.glare_after)) change({ sheet: { name: "warning", go } });
  else go();
}

/** A move without cards. `field` names the ticket's words that go with it. */
export function play(move, goblin = "", field = "") {
  const text = field ? state.ticket[field] : "";
  send([step(offer(move, goblin), goblin, [], text)], field ? { [field]: text } : {});
}

function story(cards) {
  return step(offer("tell", "", cards[0]), "", cards, state.ticket.post);
}

export function tell(cards = state.ticket.cards) {
  send([story(cards)], { post: state.ticket.post, cards });
}

/** At a written table the card waits for its words. At a spoken one it is the whole move. */
export function playHint(card) {
  if (!isWritten()) {
    tell([card]);
    return;
  }
  changeDraft({ cards: [...state.ticket.cards, card], cardsAt: state.story.n });
  change({ sheet: null, tab: "table" });
}

export function takeHintBack(index) {
  changeDraft({ cards: state.ticket.cards.filter((_, other) => other !== index) });
}

export function interrupt(goblin, card) {
  send([step(offer("interrupt", goblin, card), goblin, [card], "")], {});
}

/** Whether a blame would take the waiting story with it. */
export function storyWaits() {
  return state.ticket.cards.length > 0 || (state.ticket.post.trim() !== "" && may("blame"));
}

export function blameOffer(goblin) {
  return offer(state.ticket.cards.length ? "tell_and_blame" : "blame", goblin);
}

export function mayBlame() {
  return may(state.ticket.cards.length ? "tell_and_blame" : "blame");
}

export function blame(goblin) {
  const { post, aside, cards } = state.ticket;
  const pointing = Object.assign(step(blameOffer(goblin), goblin, [], aside), { do: "blame" });
  if (storyWaits()) send([story(cards), pointing], { post, aside, cards });
  else send([pointing], { aside });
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

export function showDraft() {
  const { post, cards, hidden } = state.ticket;
  // The others see only the end, and hidden words never leave the phone.
  const text = hidden ? [] : runs(post.slice(-words.limits.DRAFT));
  sendDraft({ type: "draft", cards, text, hidden: hidden && Boolean(post || cards.length) });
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
