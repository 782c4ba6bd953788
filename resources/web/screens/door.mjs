// Before the table: who are you, and what is the code?

import { h } from "../dom.mjs";
import { art, button, choice, goblinFace } from "../parts/controls.mjs";
import { isClosed, knock } from "../table/guest.mjs";
import { change, changeSettings, settings, state } from "../table/state.mjs";
import { fill, loadWords, qsTr, sentence, words } from "../words.mjs";
import { keptStories } from "./stories.mjs";

export function languageChoice() {
  const choose = (language) => loadWords(language).then(() => changeSettings({ language }), () => {});
  return choice(qsTr("Language"), words.languages, words.language, choose);
}

export function nameAndPortrait() {
  const portraits = Array.from({ length: words.limits.PORTRAITS }, (_, portrait) =>
    h(
      "button.portrait",
      {
        type: "button",
        "aria-pressed": portrait === settings.portrait,
        "aria-label": fill(qsTr("Face {number}"), { number: portrait + 1 }),
        onclick: () => changeSettings({ portrait }),
      },
      goblinFace(portrait),
    ),
  );
  return [
    h("input", {
      dir: "auto",
      id: "name",
      value: settings.name,
      maxlength: words.limits.NAME,
      placeholder: qsTr("Your name"),
      "aria-label": qsTr("Your name"),
      autocomplete: "nickname",
      enterkeyhint: "go",
      oninput: (event) => changeSettings({ name: event.target.value }),
    }),
    h(".portraits", { role: "group", "aria-label": qsTr("Choose your face") }, portraits),
  ];
}

function codeField() {
  return h("input.code", {
    id: "code",
    value: state.code,
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: qsTr("Join code"),
    "aria-label": qsTr("Join code"),
    oninput: (event) => change({ code: event.target.value.replace(/\D/g, "").slice(0, words.limits.CODE_DIGITS) }),
  });
}

function enter(watch) {
  if (!settings.name.trim()) change({ parted: "name_needed" });
  else if (state.code.length < words.limits.CODE_DIGITS) change({ parted: "wrong_code", askCode: true });
  else knock(watch);
}

function form() {
  const onsubmit = (event) => {
    event.preventDefault();
    enter(false);
  };
  return h(
    "form.column",
    { onsubmit },
    state.askCode && codeField(),
    nameAndPortrait(),
    trouble(),
    button("gold.big", qsTr("Join"), null, { props: { type: "submit", disabled: state.knocking } }),
    button("quiet", qsTr("Just watch"), () => enter(true), { props: { disabled: state.knocking } }),
  );
}

function blockedSocket() {
  const ways = [
    qsTr("The page has loaded, but something in this browser stops it from reaching the table."),
    qsTr("Turn off any VPN, ad blocker or data saver."),
    qsTr("On an iPhone, turn off Limit IP Address Tracking in this Wi-Fi network's settings."),
    qsTr("Or open this address in another browser."),
  ];
  return h(".trouble.column", { role: "alert" }, ways.map((way) => h("p", {}, way)));
}

export function trouble() {
  if (state.socketBlocked) return blockedSocket();
  const why = state.parted || state.lostBecause;
  return why && h("p.trouble", { role: "alert" }, sentence(why));
}

export function againButton() {
  const label = isClosed() ? qsTr("Try again") : qsTr("Join again");
  return button("gold.big", label, () => knock(), { props: { disabled: state.knocking } });
}

function afterLeaving() {
  const props = { disabled: state.knocking };
  return [
    h("p.note", {}, qsTr("You have left the table.")),
    button("gold.big", qsTr("Join again"), () => knock(false), { props }),
    button("quiet", qsTr("Just watch"), () => knock(true), { props }),
  ];
}

function comingBack() {
  const waiting = state.parted ? againButton() : art("hourglass", "waiting");
  return h(".column", {}, trouble(), state.ticket?.left ? afterLeaving() : waiting);
}

export function door() {
  const { greeting, ticket } = state;
  const isNew = greeting && !ticket.admitted;
  const title = { src: `/art/title-${words.language}.svg`, alt: qsTr("Yes, Dark Lord!") };
  return h(
    "main.door",
    {},
    h(".chamber", {}, art("lord-looming", "lord"), h("h1", {}, h("img.title", title))),
    isNew && h("p.note", {}, fill(qsTr("Host: {name} · at the table: {heads}"), greeting)),
    isNew ? form() : comingBack(),
    keptStories(),
    languageChoice(),
  );
}
