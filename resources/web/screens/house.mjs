// The rules in force, and choosing them for the next round.

import { h } from "../dom.mjs";
import { art, button, choice, opens } from "../parts/controls.mjs";
import { ask } from "../table/guest.mjs";
import { state } from "../table/state.mjs";
import { nameOf } from "../table/view.mjs";
import { fill, qsTr, words } from "../words.mjs";

const COUNTDOWNS = [30, 60, 90, 120];

export function ruler() {
  const { lord } = state.view;
  return lord ? fill(qsTr("Dark Lord: {name}"), { name: nameOf(lord) }) : words.house_rules.council.title;
}

function seconds(count) {
  return fill(qsTr("{count} s"), { count });
}

function houseRulesOn() {
  const { hand, countdown } = state.view.house;
  const figures = { hand, countdown: seconds(countdown) };
  const titled = ([id, rule]) => Object.assign({}, rule, { title: [rule.title, figures[id]].filter(Boolean).join(": ") });
  return Object.entries(words.house_rules).filter(([id]) => state.view.house[id]).map(titled);
}

function plaque({ icon, title, text }) {
  return h("li.law", {}, art(icon), h("div", {}, h("h3", {}, title), h("p", {}, text)));
}

export function inForce() {
  const { rules, mode, length, house } = state.view;
  const exact = house.patience && {
    icon: "hourglass",
    title: fill(qsTr("Patience: {count}"), { count: house.patience }),
    text: qsTr("After that many blames, everyone is put on two glares."),
  };
  const all = [words.rule_sets[rules], words.modes[mode], words.lengths[length] ?? exact, ...houseRulesOn()];
  return h("ul.laws", {}, all.filter(Boolean).map(plaque));
}

function chooser(label, field, /** @type {{[id: string]: {title: string, text: string}}} */ options) {
  const titles = Object.fromEntries(Object.entries(options).map(([id, { title }]) => [id, title]));
  const chosen = state.view[field];
  return [choice(label, titles, chosen, (id) => ask({ type: "prepare", [field]: id })), h("p.note", {}, options[chosen]?.text)];
}

export function choices() {
  return [
    chooser(qsTr("How stories are told"), "mode", words.modes),
    chooser(qsTr("Rules"), "rules", words.rule_sets),
    chooser(qsTr("Length of a round"), "length", words.lengths),
    button("dusk", qsTr("House rules"), opens("house"), { icon: "scroll" }),
    h("p.note", {}, houseRulesOn().map((rule) => rule.title).join(" · ")),
  ];
}

export function houseSheet() {
  const { house, suggests_fresh: suggestsFresh } = state.view;
  const set = (id, value) => ask({ type: "prepare", house: { [id]: value } });
  const toggle = (id) => {
    const { icon, title, text } = words.house_rules[id];
    const advice = id === "fresh" && suggestsFresh && !house.fresh && h("b", {}, " ", qsTr("Good for a deck this small."));
    const props = { type: "button", key: id, "aria-label": title, "aria-pressed": Boolean(house[id]), onclick: () => set(id, !house[id]) };
    return h("button.law", props, art(icon), h("div", {}, h("h3", {}, title), h("p", {}, text, advice)), h("span.switch"));
  };
  const figure = (id, options, chosen) => [
    h("ul.laws", {}, plaque(words.house_rules[id])),
    choice(words.house_rules[id].title, options, String(chosen), (value) => set(id, Number(value))),
  ];
  const times = [...COUNTDOWNS, house.countdown].filter(Boolean).map((count) => [count, seconds(count)]);
  return {
    title: qsTr("House rules"),
    body: [
      ["swap", "fresh", "council"].map(toggle),
      figure("hand", Object.fromEntries(words.hand_sizes.map((size) => [size, String(size)])), house.hand ?? words.usual_hand),
      figure("countdown", Object.fromEntries([[0, qsTr("Off")], ...times]), house.countdown ?? 0),
    ],
  };
}
