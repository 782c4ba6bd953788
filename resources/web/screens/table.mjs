// The page once you are in: one tab at a time on a phone, and the table beside the story on a wide screen.

import { wide } from "../device.mjs";
import { h } from "../dom.mjs";
import { art, button, opens } from "../parts/controls.mjs";
import { change, changeTicket, state } from "../table/state.mjs";
import { may, nameOf } from "../table/view.mjs";
import { fill, inLanguage, qsTr } from "../words.mjs";
import { dock } from "./dock.mjs";
import { diceFeed, discussionFeed, storyFeed } from "./feeds.mjs";
import { finale, hasMovedOn } from "./finale.mjs";
import { tipNote } from "./help.mjs";
import { lobby } from "./lobby.mjs";
import { felt, hand, seatStrip } from "./stage.mjs";

const FEEDS = { story: storyFeed, discussion: discussionFeed, dice: diceFeed };

function header() {
  const { mission, lord } = state.view;
  const text = inLanguage(mission) ?? fill(qsTr("Dark Lord: {name}"), { name: nameOf(lord) });
  return h(
    "header.top",
    {},
    h("button.mission", { type: "button", onclick: opens("mission") }, art("lord", "face"), h("span", {}, text)),
    button("menu", "", opens("menu"), { props: { "aria-label": qsTr("Menu") } }),
  );
}

function unread(tab) {
  const fresh = state.story.entries.filter(({ n, events }) => n > state.ticket.chatRead && events[0].kind === "say");
  if (tab !== "discussion") return fresh.filter((entry) => entry.events[0].by !== state.view.you).length;
  if (fresh.length) changeTicket({ chatRead: state.story.n });
  return 0;
}

function tabs(current) {
  const all = [
    !wide.matches && ["table", qsTr("Table"), current !== "table" && (may("tell") || may("plead")) && "!"],
    ["story", qsTr("Story")],
    ["discussion", qsTr("Discussion"), unread(current)],
    ["dice", qsTr("Dice")],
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
      ),
    ),
  );
}

function board() {
  if (state.ticket.reading || state.view.phase === "over") return finale();
  return state.view.phase === "lobby" ? lobby() : [felt(), hand()];
}

export function table() {
  const { phase, you, lord } = state.view;
  const tab = wide.matches && state.tab === "table" ? "story" : state.tab;
  const shown = [(wide.matches || tab === "table") && board()].flat();
  // The table's seats and controls are not those of an earlier round's finale.
  const behind = (wide.matches || tab === "table") && hasMovedOn();
  const holding = shown.some((part) => part?.props?.class === "hand");
  return h(
    "main.table",
    { "data-phase": behind ? "over" : phase, "data-tab": tab, marks: { wide: wide.matches, lording: you === lord } },
    header(),
    h(".board", { marks: { holding } }, phase !== "lobby" && !behind && seatStrip(), shown),
    FEEDS[tab]?.(),
    (wide.matches || tab === "table") && !behind && tipNote(),
    (!behind || state.parted || tab === "discussion") && dock(tab),
    tabs(tab),
  );
}
