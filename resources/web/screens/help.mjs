// Help for newcomers. The words are those of tabletop/wording/help.py, and the host says which tips fit.

import { h } from "../dom.mjs";
import { button } from "../parts/controls.mjs";
import { changeSettings, settings, state } from "../table/state.mjs";
import { qsTr, words } from "../words.mjs";
import { decisionDue } from "./decision.mjs";

export function example() {
  const panel = ([src, title, text]) =>
    h("li", {}, h("img", { src, alt: "" }), h("div", {}, h("h3", {}, title), h("p", {}, text)));
  return h("ol.example", {}, words.example.map(panel));
}

export function rulesSheet() {
  const sections = words.rules.map(([title, text]) => [h("h3", {}, title), h("p", {}, text)]);
  return { title: qsTr("Rules"), body: [example(), h(".rules", {}, sections)] };
}

const READING_MS = 6000;
let shown = null;

function learn(tip) {
  shown = null;
  changeSettings({ tips: [...settings.tips, tip] });
}

/** Each tip is shown until it is dismissed, or until its moment has passed and there was time to read it. */
export function tipNote() {
  const fitting = settings.showTips && !decisionDue() ? state.view.tips : [];
  const due = fitting.filter((tip) => words.tips[tip] && !settings.tips.includes(tip));
  if (shown && shown.tip !== due[0]) {
    if (performance.now() - shown.since > READING_MS) learn(shown.tip);
    shown = null;
  }
  if (!shown && due.length) shown = { tip: due[0], since: performance.now() };
  const tip = shown?.tip;
  const dismiss = button("close", "×", () => learn(tip), { props: { "aria-label": qsTr("Got it") } });
  return tip && h("aside.tip", {}, h("p", {}, words.tips[tip]), dismiss);
}
