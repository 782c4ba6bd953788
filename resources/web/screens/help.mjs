// Help for newcomers. The words, and the order of the tips, are those of tabletop/wording/help.py.

import { h } from "../dom.mjs";
import { button } from "../parts/controls.mjs";
import { changeSettings, settings, state } from "../table/state.mjs";
import { may, mySeat, openOffers } from "../table/view.mjs";
import { qsTr, words } from "../words.mjs";

export function example() {
  const panel = ([src, title, text]) =>
    h("li", {}, h("img", { src, alt: "" }), h("div", {}, h("h3", {}, title), h("p", {}, text)));
  return h("ol.example", {}, words.example.map(panel));
}

export function rulesSheet() {
  const sections = words.rules.map(([title, text]) => [h("h3", {}, title), h("p", {}, text)]);
  return { title: qsTr("Rules"), body: [example(), h(".rules", {}, sections)] };
}

function tipsDue() {
  const { view } = state;
  const me = mySeat();
  const blameRefused = (why) => view.offers.some((each) => each.do === "blame" && each.why === why);
  const due = {
    lord: {
      lord_verdict: view.pleading,
      lord_summon: view.phase === "summons",
      lord_take_back: may("take_back"),
      lord_glare: view.phase === "excuses",
    },
    goblin: {
      plea: view.pleading === view.you,
      silence: view.silence,
      owes: me.owes,
      duplicate: openOffers("interrupt").some((open) => open.free),
      no_more_than_two: blameRefused("no_more_than_two"),
      first_circle: blameRefused("first_circle"),
      blame: may("blame"),
      glared: me.glares,
      last_hint: view.hand.length === 1,
      hints: view.speaker === view.you || view.turn <= 1,
      interrupt: may("interrupt"),
      retold: view.retold.length,
    },
  }[me.role];
  return due && !["lobby", "over"].includes(view.phase) ? Object.keys(due).filter((tip) => due[tip]) : [];
}

const READING_MS = 6000;
let shown = null;

function learn(tip) {
  shown = null;
  changeSettings({ tips: [...settings.tips, tip] });
}

/** Each tip is shown until it is dismissed, or until its moment has passed and there was time to read it. */
export function tipNote() {
  const due = settings.showTips ? tipsDue().filter((tip) => words.tips[tip] && !settings.tips.includes(tip)) : [];
  if (shown && shown.tip !== due[0]) {
    if (performance.now() - shown.since > READING_MS) learn(shown.tip);
    shown = null;
  }
  if (!shown && due.length) shown = { tip: due[0], since: performance.now() };
  const tip = shown?.tip;
  const dismiss = button("close", "×", () => learn(tip), { props: { "aria-label": qsTr("Got it") } });
  return tip && h("aside.tip", {}, h("p", {}, words.tips[tip]), dismiss);
}
