// Help for newcomers. The words are those of tabletop/wording/help.py, and the host says which tips fit.

import { h } from "../dom.mjs";
import { button } from "../parts/controls.mjs";
import { changeSettings, settings, state } from "../table/state.mjs";
import { fill, qsTr, words } from "../words.mjs";
import { decisionDue } from "./decision.mjs";

export function example() {
  const panel = ([src, title, text]) =>
    h("li", {}, h("img", { src, alt: "" }), h("div", {}, h("h3", {}, title), h("p", {}, text)));
  return h("ol.example", {}, (state.view.you === state.view.lord ? words.lords_example : words.example).map(panel));
}

/** Only the rules in force, as `lessons` in help.py picks them. */
export function rulesSheet() {
  const { rules, house, lord, you } = state.view;
  const inForce = [rules, lord ? "lord" : "council", ...Object.keys(house)];
  const figures = Object.assign({ hand: words.usual_hand }, house);
  const lessons = words.lessons.filter(([, , ...needs]) => needs.every((need) => inForce.includes(need)));
  const paragraph = (title) => lessons.filter(([other]) => other === title).map(([, text]) => fill(text, figures)).join(" ");
  const paragraphs = [...new Set(lessons.map(([title]) => title))].map((title) => [title, paragraph(title)]);
  const sections = [...paragraphs, ...(you === lord ? words.lords_moves : [])].map(([title, text]) => [h("h3", {}, title), h("p", {}, text)]);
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
