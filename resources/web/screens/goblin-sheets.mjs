// A goblin's choices: a card read large, whom to blame, and with which hint to interrupt.

import { h } from "../dom.mjs";
import { actionCard } from "../parts/actions.mjs";
import { card, cardButton, cardLabel } from "../parts/cards.mjs";
import { art, button, closeSheet, goblinFace, iconButton, opens } from "../parts/controls.mjs";
import { seatGrid, seatTile } from "../parts/seats.mjs";
import { draftBox, goesWithIt } from "../parts/writing.mjs";
import { draftKey, hasWords } from "../table/drafts.mjs";
import { blame, blameOffer, cardsInHand, interrupt, mayBlame, play, playHint, storyWaits, tell } from "../table/moves.mjs";
import { state, toast } from "../table/state.mjs";
import { faceOf, goblins, hasActionCards, isWritten, may, mySeat, nameOf, offer, openOffers, playerOf } from "../table/view.mjs";
import { fill, qsTr, sentence } from "../words.mjs";

/** Everyone whom some hint could interrupt: one goblin, or two at a spoken table. */
function tellers() {
  return [...new Set(openOffers("interrupt").map((open) => open.goblin))];
}

function whyNoInterruption() {
  const { teller, hand } = state.view;
  return sentence(offer("interrupt", teller, hand[0]).why ?? "too_late");
}

function interruptButton(goblin, number) {
  const { why, free } = offer("interrupt", goblin, number);
  const paid = hasActionCards() ? qsTr("Freeze, {name}!") : qsTr("Wait a Minute, {name}!");
  const label = free ? qsTr("Wait a Minute, {name}! (free)") : paid;
  const look = { icon: hasActionCards() ? "actions/freeze" : "token", props: { key: goblin } };
  return !why && button("gold", fill(label, playerOf(goblin)), () => interrupt(goblin, number), look);
}

function leafing(number, by, label) {
  const held = [...new Set(cardsInHand())];
  const next = held[(held.indexOf(number) + held.length + by) % held.length];
  const props = { "data-leaf": by, "data-repeats": true };
  return held.length > 1 && iconButton("chevron", label, opens("card", { number: next, held: true }), props);
}

/** The button keeps its place and its goblin when somebody else gets in first. */
function missedButton(goblin, number) {
  const label = fill(qsTr("Too late to interrupt: {name}"), playerOf(goblin));
  const explain = () => toast(sentence(offer("interrupt", goblin, number).why));
  return button("dusk.missed", label, explain, { icon: "token", dim: true });
}

function handActions(number) {
  const why = offer("tell", "", number).why;
  const { sheet } = state;
  const open = tellers().filter((goblin) => !offer("interrupt", goblin, number).why);
  if (!sheet.aimedAt?.length) sheet.aimedAt = open;
  const interruptions = open.filter((id) => !sheet.aimedAt.includes(id)).map((id) => interruptButton(id, number));
  return [
    state.view.retold.includes(number) && h("p.note", {}, qsTr("This hint was told before: it needs new facts.")),
    why && !open.length && h("p.note", {}, sentence(why)),
    may("swap") && button("quiet", qsTr("Swap all my hints"), opens("swap"), { icon: "die" }),
    interruptions,
    !why && !isWritten() && goesWithIt(draftKey("tell")),
    !why && button("green.big", qsTr("Play this hint"), () => playHint(number)),
    // Last, because a sheet grows upwards.
    sheet.aimedAt.map((goblin) => interruptButton(goblin, number) || missedButton(goblin, number)),
  ];
}

export function cardSheet({ number, deck, held, takeBack }) {
  const face = faceOf(number, deck);
  const inHand = held && cardsInHand().includes(number);
  const back = () => {
    takeBack();
    closeSheet();
  };
  return {
    label: cardLabel(face),
    body: [
      h(
        ".close-up",
        {},
        inHand && leafing(number, -1, qsTr("Previous hint")),
        h(".held", {}, card(face)),
        inHand && leafing(number, 1, qsTr("Next hint")),
      ),
      inHand && handActions(number),
      takeBack && state.ticket.cards.includes(number) && button("dusk", qsTr("Put it back"), back),
    ],
  };
}

/** A turn's first story is meant to have a hint, and newcomers often type before they put one down. */
export function sendStory() {
  const opensATurn = offer("blame").why === "play_a_hint_first" && !mySeat().owes;
  if (opensATurn && !state.ticket.cards.length && hasWords(draftKey("tell"))) opens("about")();
  else tell();
}

export function aboutSheet() {
  const pick = (number) => cardButton(faceOf(number), () => tell([number]));
  return {
    title: qsTr("Which hint is your story about?"),
    body: [
      goesWithIt(draftKey("tell")),
      h(".picks", {}, cardsInHand().map(pick)),
      button("dusk", qsTr("None yet"), () => tell([])),
    ],
  };
}

export function interruptSheet(sheet) {
  // It stays aimed at those whom it was opened for. If another goblin cuts in, a tap must not land on them (17).
  if (!sheet.aimedAt?.length) sheet.aimedAt = tellers();
  const row = (goblin) => [
    h("p.note", {}, fill(qsTr("Interrupt {name} with which hint?"), playerOf(goblin))),
    h(
      ".picks",
      {},
      cardsInHand().map((number) => {
        const { why, free } = offer("interrupt", goblin, number);
        return cardButton(faceOf(number), () => interrupt(goblin, number, sheet.action), {
          badge: !why && free && qsTr("free interruption!"),
          marks: { dim: why },
        });
      }),
    ),
  ];
  return {
    title: hasActionCards() ? qsTr("Freeze!") : qsTr("Wait a Minute!"),
    face: sheet.action && actionCard(sheet.action),
    body: sheet.aimedAt.length ? sheet.aimedAt.map(row) : [art("wait", "scene"), h("p.note", {}, whyNoInterruption())],
  };
}

/** At a spoken table the pointing finger is the whole move, unless there are words to go with it. */
export function startBlame(goblin, action = "") {
  const why = blameOffer(goblin).why;
  if (why) toast(sentence(why));
  else if (isWritten() || storyWaits() || hasWords(draftKey("blame", goblin))) opens("accuse", { goblin, action })();
  else blame(goblin, action);
}

export function blameSheet({ action }) {
  const tile = (/** @type {Wire.Seat} */ seat) => {
    const open = !blameOffer(seat.player.id).why;
    return seatTile(seat, () => startBlame(seat.player.id, action), { lit: open, dim: !open });
  };
  const others = goblins().filter((seat) => seat.player.id !== state.view.you);
  return {
    title: qsTr("Whose fault was it?"),
    face: action && actionCard(action),
    body: mayBlame() ? seatGrid(others.map(tile)) : h("p.note", {}, sentence(blameOffer("").why)),
  };
}

export function asideBox(key, label, send = null, leftovers = []) {
  return draftBox("aside", key, label, send, { leftovers: ["aside", ...leftovers] });
}

/** The story that goes with the blame has its box here too. */
export function accuseSheet(sheet) {
  const { goblin } = sheet;
  const story = draftKey("tell");
  const hints = state.ticket.cards.map((number) => cardLabel(faceOf(number))).join(", ");
  const send = () => {
    if (!hints || hasWords(story) || !offer("tell", "", state.ticket.cards[0]).needs_words) return blame(goblin, sheet.action);
    toast(fill(qsTr("First write the story of your hint: {hints}."), { hints }));
    return document.getElementById("story").focus();
  };
  sheet.withStory = sheet.withStory || storyWaits(); // emptying the box must not take it away
  return {
    title: nameOf(goblin),
    face: goblinFace(playerOf(goblin).portrait, 2),
    body: [
      sheet.withStory && [
        h("p.caption", {}, qsTr("Your story goes first:"), " ", hints),
        draftBox("story", story, qsTr("Your excuse"), send),
      ],
      asideBox(draftKey("blame", goblin), qsTr("What did they do?"), send),
      button("blood.big", qsTr("Blame!"), send, { icon: "blame" }),
    ],
  };
}

export function warningSheet({ go, keys }) {
  return {
    title: qsTr("This will cost you a glare"),
    body: [
      keys.some(hasWords) ? keys.map(goesWithIt) : art("glare-1", "scene"),
      h("p.note", {}, qsTr("This leaves you with no hints, and an empty hand draws a Withering Glare.")),
      h(".actions", {}, button("dusk", qsTr("Cancel"), closeSheet), button("blood", qsTr("Do it anyway"), go)),
    ],
  };
}

/** A goblin's rarer moves, where the rules have them. */
export function ownMoves() {
  return [
    may("swap") && button("dusk", qsTr("Swap all my hints"), opens("swap"), { icon: "die" }),
    may("concede") && button("dusk", qsTr("Concede"), opens("concede"), { icon: "flag" }),
  ];
}

export function swapSheet() {
  return {
    title: qsTr("Swap all my hints"),
    body: [
      h("p.note", {}, qsTr("You get as many new ones. You can do it only once in a round.")),
      h(".actions", {}, button("dusk", qsTr("Cancel"), closeSheet), button("gold", qsTr("Swap"), () => play("swap"))),
    ],
  };
}

export function concedeSheet() {
  return {
    title: qsTr("This will cost you a glare"),
    face: art("flag", "face"),
    body: [
      h("p.note", {}, qsTr("Your turn ends, and you get new hints and new action cards.")),
      h(".actions", {}, button("dusk", qsTr("Cancel"), closeSheet), button("blood", qsTr("Concede"), () => play("concede"))),
    ],
  };
}
