// The page once you are in: one tab at a time on a phone, and the table beside the story on a wide screen.

import { isLowerThan, wide } from "../device.mjs";
import { h } from "../dom.mjs";
import { button, opens, throne } from "../parts/controls.mjs";
import { change, state } from "../table/state.mjs";
import { may } from "../table/view.mjs";
import { inLanguage, qsTr } from "../words.mjs";
import { ceremony } from "./ceremony.mjs";
import { dock, hasTextBox } from "./dock.mjs";
import { diceFeed, discussionFeed, storyFeed, unread } from "./feeds.mjs";
import { finale, hasMovedOn } from "./finale.mjs";
import { tipNote } from "./help.mjs";
import { ruler } from "./house.mjs";
import { lobby } from "./lobby.mjs";
import { felt, pinnedCards, seatStrip, shelf, tableEdge } from "./stage.mjs";

const FEEDS = { story: storyFeed, discussion: discussionFeed, dice: diceFeed };

function header(looms) {
  const text = state.view.ceremony ? qsTr("The evening's disgraces") : (inLanguage(state.view.mission) ?? ruler());
  return h(
    "header.top",
    {},
    h(
      "button.mission",
      { type: "button", onclick: opens("mission"), marks: { lengthy: text.length > 40 } },
      throne(looms),
      h("span.ribbon", {}, h("span", { dir: "auto" }, text)),
    ),
    button("menu", "", opens("menu"), { props: { "aria-label": qsTr("Menu") } }),
  );
}

function isChat(/** @type {Wire.Entry} */ entry) {
  return entry.events[0].kind === "say";
}

function newsDot() {
  return h("span.dot", { title: qsTr("New posts") });
}

function tabs(current) {
  const all = [
    !wide.matches && ["table", qsTr("Table"), current !== "table" && (may("tell") || may("plead")) && "!"],
    ["story", qsTr("Story")],
    ["discussion", qsTr("Chat"), current !== "discussion" && unread("discussion").filter(isChat).length],
    ["dice", qsTr("My cards")],
  ];
  return h(
    "nav.tabs",
    { role: "tablist" },
    all.filter(Boolean).map(([tab, label, badge]) =>
      h(
        "button.tab",
        { type: "button", key: tab, role: "tab", "aria-selected": tab === current, onclick: () => change({ tab }) },
        label,
        Boolean(badge) && h("span.count", {}, badge),
        // The table shows the latest words too, so a number would only nag.
        tab === "story" && tab !== current && unread(tab).length > 0 && newsDot(),
      ),
    ),
  );
}

function board() {
  if (state.view.ceremony) return ceremony();
  if (state.ticket.reading || state.view.phase === "over") return finale();
  return state.view.phase === "lobby" ? lobby() : [tableEdge(), felt(), shelf()];
}

export function table() {
  const { phase } = state.view;
  const tab = wide.matches && state.tab === "table" ? "story" : state.tab;
  const atTheTable = wide.matches || tab === "table";
  // The table's seats and controls are not those of an earlier round's finale.
  const behind = atTheTable && hasMovedOn();
  const shown = atTheTable ? board() : tab !== "discussion" && pinnedCards();
  const docked = !behind || state.parted || tab === "discussion";
  const writes = tab !== "table" || hasTextBox();
  const resting = phase === "over" || Boolean(state.ticket.reading || state.view.ceremony);
  const looms = tab === "table" && !resting && !writes && !isLowerThan(phase === "lobby" ? 500 : 760);
  const marks = { wide: wide.matches, short: isLowerThan(700), looms, writes, docked };
  return h(
    "main.table",
    { "data-phase": behind ? "over" : phase, "data-tab": tab, marks },
    header(looms),
    h(".board", {}, phase !== "lobby" && !(atTheTable && resting) && seatStrip(atTheTable), shown),
    FEEDS[tab]?.(),
    atTheTable && !behind && tipNote(),
    docked && dock(tab),
    tabs(tab),
  );
}
