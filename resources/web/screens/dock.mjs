// Under the thumb: the line that says what you can do now, and the controls to do it.

import { h } from "../dom.mjs";
import { button, iconButton, offerButton, opens, textBox } from "../parts/controls.mjs";
import { ask, awaiting } from "../table/guest.mjs";
import { changeDraft, mayBlame, play, runs } from "../table/moves.mjs";
import { changeTicket, state, toast } from "../table/state.mjs";
import { isWritten, may, mySeat, offer, tableOffers, worded } from "../table/view.mjs";
import { qsTr, sentence, words } from "../words.mjs";
import { decisionBanner, decisionDue } from "./decision.mjs";
import { againButton, trouble } from "./door.mjs";
import { sendStory } from "./goblin-sheets.mjs";
import { startButton } from "./lobby.mjs";

const QUIET_SECONDS = 2; // a link that mends sooner is not worth a word
const PATIENCE_SECONDS = 15;

let starter = "";

function offerStarter() {
  const { post } = state.ticket;
  const before = starter && post.endsWith(starter) ? post.slice(0, -starter.length) : post;
  const others = words.starters.filter((other) => other !== starter);
  starter = others[Math.floor(Math.random() * others.length)];
  changeDraft({ post: before.replace(/\S$/, "$& ") + starter });
  document.getElementById("post").focus();
}

function say() {
  const { chat } = state.ticket;
  if (!chat.trim()) toast(sentence("text_needed"));
  else if (!awaiting("say")) ask({ type: "say", text: runs(chat) }, { chat });
}

function chatControls() {
  const box = textBox("chat", qsTr("Out of character…"), state.ticket.chat, (chat) => changeTicket({ chat }), say);
  return h(".composer", {}, box, button("plum", qsTr("Say"), say));
}

function postBox(label, send) {
  return textBox("post", label, state.ticket.post, (post) => changeDraft({ post }), send);
}

function placeholder() {
  if (may("plead")) return qsTr("Beg for your life");
  if (mySeat().owes) return qsTr("Your answer…");
  return isWritten() ? qsTr("Your excuse") : qsTr("Words, if you like…");
}

function goblinControls() {
  const { post, hidden } = state.ticket;
  const pleads = may("plead");
  const send = pleads ? () => play("plead", "", "post") : sendStory;
  const speaks = state.view.speaker === state.view.you && !state.view.pleading;
  const writes = pleads || may("tell") || post || document.activeElement.id === "post";
  const hide = () => changeDraft({ hidden: !hidden });
  const interrupts = button(speaks ? "gold.slim" : "gold", speaks ? "" : qsTr("Wait a Minute!"), opens("interrupt"), {
    icon: "token",
    dim: !may("interrupt"),
    props: { "aria-label": qsTr("Wait a Minute!") },
  });
  return [
    writes &&
      h(
        ".composer",
        {},
        postBox(placeholder(), send),
        iconButton("die", qsTr("Stuck? Get a few words to start with"), offerStarter),
        iconButton(hidden ? "eye-0" : "eye-1", qsTr("Hide my card and words until I send them"), hide, {
          "aria-pressed": hidden,
        }),
      ),
    h(
      ".actions",
      {},
      !state.view.pleading && (!speaks || may("interrupt")) && interrupts,
      speaks && button("blood", qsTr("Blame"), opens("blame"), { icon: "blame", dim: !mayBlame() }),
      pleads && button("plum", qsTr("Plead"), send),
      !pleads && writes && (isWritten() || post) && button("plum", qsTr("Tell it"), send, { dim: !may("tell") }),
    ),
  ];
}

export function takeBackButton() {
  return may("take_back") && button("quiet", qsTr("Take back"), () => play("take_back"));
}

function lordControls() {
  const remark = () => play("remark", "", "post");
  const verdict = (move) => () => play(move, "", "post");
  const hush = offer("resume").why ? ["silence", qsTr("Silence!")] : ["resume", qsTr("Resume play")];
  const actions = may("pardon")
    ? [
        button("green", qsTr("Pardon"), verdict("pardon"), { icon: "heart" }),
        button("blood", qsTr("Execute"), verdict("execute"), { icon: "axe" }),
      ]
    : [
        may("summon")
          ? button("gold", qsTr("Summon"), opens("pick", { move: "summon" }))
          : button("blood", qsTr("Glare"), opens("pick", { move: "glare" }), { icon: "eye-2" }),
        button("dusk", hush[1], () => play(hush[0])),
      ];
  return [
    h(".composer", {}, postBox(qsTr("A remark…"), remark), button("plum", qsTr("Remark"), remark)),
    h(".actions", {}, actions, button("dusk.slim", qsTr("More"), opens("lord"))),
  ];
}

function controls() {
  const { phase } = state.view;
  const { role } = mySeat();
  const [joins] = tableOffers("play");
  const crown = button("gold", qsTr("Name the next Dark Lord"), opens("crown"), { icon: "crown" });
  if (joins) return offerButton("gold", joins);
  if (phase === "lobby") return tableOffers("prepare").length > 0 && startButton();
  if (phase === "over") return h(".actions", {}, takeBackButton(), tableOffers("crown").length > 0 && crown);
  if (role === "lord") return lordControls();
  if (role === "goblin") return goblinControls();
  return !decisionDue() && claimButton("quiet");
}

export function claimButton(look) {
  return tableOffers("claim").length > 0 && button(look, qsTr("I already have a seat"), opens("claim"));
}

function line() {
  if (state.lostFor > PATIENCE_SECONDS) {
    return `${sentence(state.lostBecause)} ${qsTr("If the host's address has changed, scan the code again.")}`;
  }
  if (state.lostFor > QUIET_SECONDS) return qsTr("Reconnecting…");
  const { prompt } = state.view;
  return worded(words.prompts[(state.ticket.cards.length && prompt.with_card) || prompt.code], prompt);
}

export function dock(tab) {
  if (state.parted) return h("footer.dock", {}, trouble(), againButton());
  const urgent = may("tell") || may("plead") || may("summon") || may("pardon");
  return h(
    "footer.dock",
    { "aria-busy": awaiting("play"), marks: { written: tab !== "discussion" && state.ticket.post } },
    decisionBanner(),
    h("p.prompt", { role: "status", marks: { urgent } }, line()),
    tab === "discussion" ? chatControls() : controls(),
  );
}
