// The Dark Lord's choices.

import { h } from "../dom.mjs";
import { randomHex } from "../memory.mjs";
import { art, button, closeSheet, opens, throne } from "../parts/controls.mjs";
import { seatGrid, seatTile } from "../parts/seats.mjs";
import { draftBox } from "../parts/writing.mjs";
import { draftAt, draftKey, hasWords } from "../table/drafts.mjs";
import { play, take } from "../table/moves.mjs";
import { posted } from "../table/runs.mjs";
import { settings, state, toast } from "../table/state.mjs";
import { isWritten, may, nameOf, offer, seatOf, tableOffers } from "../table/view.mjs";
import { qsTr, sentence, words } from "../words.mjs";
import { hasTextBox, takeBackButton } from "./dock.mjs";
import { asideBox } from "./goblin-sheets.mjs";

function labels() {
  return {
    summon: qsTr("Summon"),
    glare: qsTr("Glare"),
    demand: qsTr("Demand"),
    seat: qsTr("Seat"),
    bench: qsTr("Bench"),
  };
}

const LOOKS = { summon: "gold", glare: "blood", seat: "green", bench: "quiet" };

/** Orders are given aloud at a spoken table. */
function orderBox(key, label, leftovers = []) {
  return (isWritten() || settings.quill || hasWords(key)) && asideBox(key, label, null, leftovers);
}

/** All that he can do to this player now. */
export function lordActions(/** @type {Wire.Seat} */ seat) {
  const id = seat.player.id;
  const open = Object.entries(labels()).filter(([move]) => !offer(move, id).why);
  const key = draftKey("order", id);
  // A question that was typed before the summons has its own box, and goes with nothing else.
  state.sheet.asks = !offer("summon", id).why && (state.sheet.asks || hasWords(draftKey("remark")));
  const asks = (move) => move === "summon" && state.sheet.asks;
  const action = ([move, label]) =>
    button(LOOKS[move] ?? "dusk", label, () => play(move, id, asks(move) ? draftKey("remark") : key), {
      icon: move === "glare" && `eye-${Math.min((seat.glares ?? 0) + 1, 3)}`,
      props: { key: move },
    });
  return open.length > 0 && [
    state.sheet.asks && [draftBox("question", draftKey("remark"), qsTr("Your question…")), action(open.shift())],
    orderBox(key, qsTr("Your words, if any…")),
    open.map(action),
  ];
}

export function pickSheet(sheet) {
  const { move } = sheet;
  // These words come before their target. If the sheet is closed, nobody knows whom they were for.
  const untargeted = draftKey(move, "?");
  sheet.draft = sheet.draft ?? (move === "summon" ? draftKey("remark") : untargeted + randomHex(4));
  const label = move === "summon" ? qsTr("Your question…") : qsTr("Your words, if any…");
  const targets = state.view.seats.filter((seat) => !offer(move, seat.player.id).why);
  const tiles = targets.map((seat) => seatTile(seat, () => play(move, seat.player.id, sheet.draft), { lit: true }));
  return {
    title: labels()[move],
    body: [
      move !== "glare" && orderBox(sheet.draft, label, [untargeted]), // a glare lands first, and its reason follows
      targets.length ? seatGrid(tiles) : h("p.note", {}, sentence(offer(move).why)),
    ],
  };
}

export function lordSheet() {
  const pick = ([move, label]) => may(move) && button("dusk", label, opens("pick", { move }), { props: { key: move } });
  const inDock = hasTextBox() && !may("pardon");
  return {
    title: state.view.lord ? qsTr("The Dark Lord") : words.house_rules.council.title,
    face: throne(),
    body: [
      Object.entries(labels()).map(pick),
      !inDock && may("silence") && button("dusk", qsTr("Silence!"), () => play("silence")),
      may("pardon") && may("resume") && button("dusk", qsTr("Resume play"), () => play("resume")),
      takeBackButton(),
      may("adjourn") && button("quiet", qsTr("Adjourn the round"), opens("adjourn")),
    ],
  };
}

export function explainSheet() {
  const [glare] = tableOffers("explain");
  if (!glare) return null;
  const key = draftKey("explain", glare.player);
  const send = () => {
    if (hasWords(key)) take(glare, { text: posted(draftAt(key)) }, { [key]: draftAt(key).text });
    else toast(sentence("text_needed"));
  };
  return {
    title: nameOf(glare.player),
    face: art("eye-2", "face"),
    body: [asideBox(key, qsTr("What was the glare for?"), send), button("blood", qsTr("Say"), send)],
  };
}

export function adjournSheet() {
  const adjourn = button("blood", qsTr("Adjourn"), () => play("adjourn"));
  return {
    title: qsTr("Adjourn the round"),
    body: [
      art("adjourned", "scene"),
      h("p.note", {}, qsTr("The round ends and nobody is executed. This cannot be taken back.")),
      h(".actions", {}, button("dusk", qsTr("Cancel"), closeSheet), adjourn),
    ],
  };
}

/** The host puts the heir that it suggests first. */
export function crownSheet() {
  const tiles = tableOffers("crown").map((heir, index) =>
    seatTile(seatOf(heir.player), () => take(heir), index ? {} : { tag: qsTr("suggested"), lit: true }),
  );
  return tiles.length > 0 && { title: qsTr("Name the next Dark Lord"), body: seatGrid(tiles) };
}
