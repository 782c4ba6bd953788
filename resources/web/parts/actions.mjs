// An action card's face. The host names one by its kind, with "skull" after it if it bears one.

import { h } from "../dom.mjs";
import { fill, qsTr } from "../words.mjs";
import { art } from "./controls.mjs";

export function kindOf(action) {
  return action.split(" ")[0];
}

export function hasSkull(action) {
  return action.endsWith(" skull");
}

function titleOf(action) {
  return { pass: qsTr("Pass the Buck"), freeze: qsTr("Freeze"), either: qsTr("Pass or Freeze") }[kindOf(action)];
}

export function actionLabel(action) {
  return hasSkull(action) ? fill(qsTr("{card}, with a skull"), { card: titleOf(action) }) : titleOf(action);
}

export function actionCard(action) {
  return h(
    "span.action",
    { "data-kind": kindOf(action) },
    h("span.frame", {}, art(`actions/${kindOf(action)}`, "picture"), hasSkull(action) && art("actions/skull", "skull")),
    h("span.title", {}, titleOf(action).replace(/[«»]/g, "")), // a card does not quote its own name
  );
}
