// Under the thumb: the line that says what you can do now, and the controls to do it.

import { wide } from "../device.mjs";
import { h } from "../dom.mjs";
import { cardLabel } from "../parts/cards.mjs";
import { art, button, iconButton, offerButton, opens, sealButton } from "../parts/controls.mjs";
import { draggable } from "../parts/drag.mjs";
import { applauseSeal } from "../parts/posts.mjs";
import { draftBox } from "../parts/writing.mjs";
import { CHAT, draftAt, draftKey, goblinKey, hasWords } from "../table/drafts.mjs";
import { ask, awaiting } from "../table/guest.mjs";
import { blameOffer, changeDraft, mayBlame, play, take, write } from "../table/moves.mjs";
import { joined, posted, sliced } from "../table/runs.mjs";
import { change, settings, state, toast } from "../table/state.mjs";
import { isMyTurn } from "../table/turn.mjs";
import { faceOf, hasActionCards, isWritten, may, mySeat, offer, tableOffers, worded } from "../table/view.mjs";
import { qsTr, sentence, words } from "../words.mjs";
import { actionHand } from "./action-cards.mjs";
import { frownSeal, voteSeals } from "./council.mjs";
import { makeSeal } from "./studio.mjs";
import { decisionBanner, decisionDue } from "./decision.mjs";
import { againButton, trouble } from "./door.mjs";
import { sendStory, startBlame } from "./goblin-sheets.mjs";
import { startButton } from "./lobby.mjs";
import { storiesButton } from "./stories.mjs";

const QUIET_SECONDS = 2; // a link that mends sooner is not worth a word
const PATIENCE_SECONDS = 15;
const AT_THE_TABLE = ["tell", "tell_aloud", "tell_or_interrupt"]; // prompts that speak of the hand

let starter = "";
let promptRead = ""; // before the style bar was opened

function offerStarter() {
  const draft = draftAt(goblinKey());
  const before = starter && draft.text.endsWith(starter) ? sliced(draft, 0, -starter.length) : draft;
  const others = (may("plead") ? words.plea_starters : words.starters).filter((other) => other !== starter);
  starter = others[Math.floor(Math.random() * others.length)];
  write(goblinKey(), joined(before, { text: starter, styles: "" }));
  document.getElementById("post").focus();
}

function say() {
  const draft = draftAt(CHAT);
  if (!hasWords(CHAT)) toast(sentence("text_needed"));
  else if (!awaiting("say")) ask({ type: "say", text: posted(draft) }, { [CHAT]: draft.text });
}

function chatControls() {
  return draftBox("chat", CHAT, qsTr("Out of character…"), say, { beside: [button("plum", qsTr("Say"), say)] });
}

function postBox(key, label, send, ...beside) {
  return draftBox("post", key, label, send, { beside, leftovers: ["post"] });
}

function placeholder() {
  if (may("plead")) return qsTr("Beg for your life");
  if (mySeat().owes) return qsTr("Your answer…");
  return isWritten() ? qsTr("Your excuse") : qsTr("Words, if you like…");
}

/** A spoken table has none, unless the player has asked for it or has words waiting in it. */
export function hasTextBox() {
  const { role } = mySeat();
  if (["lobby", "over"].includes(state.view.phase) || !["lord", "goblin"].includes(role)) return false;
  const begun = draftAt(role === "lord" ? lordKey() : goblinKey()).text || document.activeElement.id === "post";
  const wanted = isWritten() || settings.quill || hasWords("post");
  return Boolean(begun) || (wanted && (role === "lord" || may("plead") || may("tell")));
}

/** With no text box to share the room, the seals are big. */
function actions(...all) {
  return h(".actions", { marks: { seals: !hasTextBox() && (!isWritten() || hasActionCards() || state.view.council) } }, all);
}

function blameSeal(labelled) {
  const look = { dim: !mayBlame(), props: { "aria-label": qsTr("Blame") } };
  const seal = sealButton(labelled ? "blood" : "blood.slim", labelled && qsTr("Blame"), "blame", opens("blame"), look);
  return draggable(seal, () => art("blame"), (goblin) => !blameOffer(goblin).why, startBlame);
}

/** Beside action cards: a blame is free until everyone has had a turn, and after that one may concede. */
function wayOut(slim) {
  if (state.view.first_circle) return blameSeal(!slim);
  const props = { "aria-label": qsTr("Concede") };
  return may("concede") && sealButton(slim ? "dusk.slim" : "dusk", !slim && qsTr("Concede"), "flag", opens("concede"), { props });
}

function goblinControls() {
  const { hidden } = state.ticket;
  const key = goblinKey();
  const post = draftAt(key).text;
  const pleads = may("plead");
  const send = pleads ? () => play("plead", "", key) : sendStory;
  const speaks = state.view.speaker === state.view.you && !state.view.pleading;
  const writes = hasTextBox();
  const hide = () => changeDraft({ hidden: !hidden });
  const die = iconButton("die", qsTr("Stuck? Get a few words to start with"), offerStarter);
  const slim = speaks && writes;
  const interrupts = sealButton(slim ? "gold.slim" : "gold", slim ? "" : qsTr("Wait a Minute!"), "token", opens("interrupt"), {
    dim: !may("interrupt"),
    props: { "aria-label": qsTr("Wait a Minute!") },
  });
  return [
    writes &&
      postBox(
        key,
        placeholder(),
        send,
        (pleads || !state.view.pleading) && die,
        iconButton(hidden ? "eye-0" : "eye-1", qsTr("Hide my card and words until I send them"), hide, {
          "aria-pressed": hidden,
        }),
      ),
    actions(
      !state.view.pleading && (hasActionCards() ? actionHand() : (!speaks || may("interrupt")) && interrupts),
      speaks && (hasActionCards() ? wayOut(writes) : blameSeal(true)),
      voteSeals() ?? frownSeal(!writes),
      pleads && button("plum", qsTr("Plead"), send),
      !pleads && writes && (isWritten() || post) && button("plum", qsTr("Tell it"), send, { dim: !may("tell") }),
      !writes && !pleads && !(speaks && hasActionCards()) && applauseSeal(),
    ),
  ];
}

export function takeBackButton() {
  return may("take_back") && button("quiet", qsTr("Take back"), () => play("take_back"));
}

/** A remark that was begun before the plea is no verdict. Summon's sheet shows the remark again, as its question. */
function lordKey() {
  return state.view.pleading ? draftKey("verdict", state.view.pleading) : draftKey("remark");
}

function glareSeal() {
  const seal = sealButton("blood", qsTr("Glare"), "eye-2", opens("pick", { move: "glare" }));
  return draggable(seal, () => art("eye-3"), (goblin) => !offer("glare", goblin).why, (goblin) => play("glare", goblin));
}

function lordControls() {
  const key = lordKey();
  const question = may("summon") ? qsTr("Your question…") : qsTr("A remark…");
  const remark = () => play("remark", "", key);
  const verdict = (move) => () => play(move, "", key);
  const hush = offer("resume").why ? ["silence", qsTr("Silence!")] : ["resume", qsTr("Resume play")];
  const moves = may("pardon")
    ? [
        sealButton("green", qsTr("Pardon"), "heart", verdict("pardon")),
        sealButton("blood", qsTr("Execute"), "axe", verdict("execute")),
      ]
    : [
        may("summon")
          ? button("gold", qsTr("Summon"), opens("pick", { move: "summon" }))
          : glareSeal(),
        !hasTextBox() && !may("summon") && applauseSeal(),
        (hasTextBox() || may("resume")) && button("dusk", hush[1], () => play(hush[0])),
      ];
  return [
    hasTextBox() &&
      postBox(key, state.view.pleading ? qsTr("Your verdict…") : question, remark, button("plum", qsTr("Remark"), remark)),
    actions(moves, button("dusk.slim", qsTr("More"), opens("lord"))),
  ];
}

function controls() {
  const { phase } = state.view;
  const { role } = mySeat();
  const [joins] = tableOffers("play");
  const crown = button("gold", qsTr("Name the next Dark Lord"), opens("crown"), { icon: "crown" });
  const onward = tableOffers("next_round").map((each) => button("gold", qsTr("Next round"), () => take(each)));
  if (state.view.ceremony) return tableOffers("play_on").map((each) => button("dusk", qsTr("Play on"), () => take(each)));
  if (joins && ["lobby", "over"].includes(phase)) return offerButton("gold", joins);
  if (phase === "lobby") return tableOffers("prepare").length > 0 && startButton();
  if (phase === "over") return h(".actions", {}, takeBackButton(), tableOffers("crown").length > 0 && crown, onward);
  if (role === "lord") return lordControls();
  if (role === "goblin") return goblinControls();
  const seating = joins ? offerButton("gold", joins) : !decisionDue() && claimButton("quiet");
  const votes = voteSeals();
  return actions(votes ?? frownSeal(true), applauseSeal(), !votes && seating, !votes && !frownSeal(true) && makeSeal());
}

export function claimButton(look) {
  return tableOffers("claim").length > 0 && button(look, qsTr("I already have a seat"), opens("claim"));
}

function goToTheTable() {
  change({ tab: "table" });
  // After the redraw, and still within the tap, or iOS would not raise its keyboard.
  if (isWritten() && (mySeat().owes || may("plead"))) queueMicrotask(() => document.getElementById("post")?.focus());
}

/** What the table wants of this seat, in words that cannot be taken to mean the discussion's box. */
function wanted() {
  if (may("plead")) return qsTr("Three glares! Go to the table and plead");
  if (may("pardon") || (state.view.pleading && isMyTurn(state.view))) return qsTr("A verdict is due. Go to the table");
  if (may("tell") && mySeat().owes) return qsTr("You owe an answer. Give it at the table");
  return (may("tell") || may("summon")) && qsTr("Your turn! Go to the table");
}

/** The hint that this goblin has to answer. */
function interruption() {
  const against = (/** @type {Wire.Event} */ event) => event.kind === "interrupt" && event.goblin === state.view.you;
  const number = state.story.entries.flatMap((entry) => entry.events.filter(against)).pop()?.cards[0];
  return number && [" ", button("cited", cardLabel(faceOf(number)), opens("card", { number }))];
}

/** The glare has landed already. */
function reasonButton() {
  const [glare] = isWritten() || settings.quill ? tableOffers("explain") : [];
  return glare && [" ", button("cited.why", qsTr("Say why you glared"), opens("explain"))];
}

function line(tab) {
  if (state.lostFor > PATIENCE_SECONDS) {
    return `${sentence(state.lostBecause)} ${qsTr("If the host's address has changed, scan the code again.")}`;
  }
  if (state.lostFor > QUIET_SECONDS) return qsTr("Reconnecting…");
  const { prompt } = state.view;
  const code = (state.ticket.cards.length && prompt.with_card) || prompt.code;
  const text = worded(words.prompts[code], prompt);
  const wayBack = (label) => label && button("way-back", `${label} ›`, goToTheTable);
  if (tab === "discussion") return wayBack(wanted()) || qsTr("What you say here is no part of the story.");
  if (tab !== "table" && !wide.matches && AT_THE_TABLE.includes(code)) return wayBack(wanted()) || text;
  return [text, code === "owes_interrupted" && interruption(), reasonButton()];
}

/** On a small screen it takes the room of the prompt that has been read, but not of a new one. */
function noteStyleBar(footer) {
  const prompt = footer.querySelector(".prompt")?.textContent;
  const open = footer.toggleAttribute("data-style-bar", Boolean(footer.querySelector(".styles")));
  if (!open) promptRead = prompt;
  footer.toggleAttribute("data-styling", open && prompt === promptRead);
}

export function dock(tab) {
  if (state.parted) return h("footer.dock", {}, trouble(), h(".actions", {}, storiesButton("plum"), againButton()));
  const urgent = may("tell") || may("plead") || may("summon") || may("pardon");
  // With the keyboard up, words in the box take the place of the prompt, unless it has news.
  const written = tab !== "discussion" && hasWords(goblinKey()) && may("tell") && !mySeat().owes;
  return h(
    "footer.dock",
    { "aria-busy": awaiting("play"), marks: { written }, after: noteStyleBar },
    decisionBanner(),
    h("p.prompt", { role: "status", marks: { urgent } }, line(tab)),
    tab === "discussion" ? chatControls() : controls(),
  );
}
