// The box in which a draft is written, with its bold, italic and strike.

import { h, redraw } from "../dom.mjs";
import { draftAt, hasWords, keepDraft, moveDraft } from "../table/drafts.mjs";
import { write } from "../table/moves.mjs";
import { BLANK, edited, posted, runsOf, sliced, styleAt, STYLES, toggled } from "../table/runs.mjs";
import { state } from "../table/state.mjs";
import { qsTr } from "../words.mjs";
import { button, richText, textBox } from "./controls.mjs";

const SHORTCUTS = { KeyB: STYLES.bold, KeyI: STYLES.italic };
const pens = new Map(); // these two by the draft's key
const styling = new Map();

document.addEventListener("selectionchange", () => document.querySelector(".styles") && redraw());

function fieldOf(id) {
  return /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
}

function apply(key, { draft, pen }) {
  pens.set(key, pen);
  write(key, draft);
}

function toggle(id, key, style) {
  const field = fieldOf(id);
  styling.set(key, true);
  apply(key, toggled(draftAt(key), field.selectionStart, field.selectionEnd, style, pens.get(key)));
  field.focus();
}

function isStyling(key) {
  return styling.get(key) ?? draftAt(key).styles !== "";
}

/** A text box can show no styles, so the words around the caret are shown again beside the switches. */
function styleBar(id, key) {
  const draft = draftAt(key);
  const start = fieldOf(id)?.selectionStart ?? draft.text.length;
  const end = fieldOf(id)?.selectionEnd ?? start;
  const now = styleAt(draft, start, end, pens.get(key));
  const names = { bold: qsTr("Bold"), italic: qsTr("Italic"), strike: qsTr("Strike") };
  const letters = { bold: qsTr("B"), italic: qsTr("I"), strike: qsTr("S") };
  const switches = Object.entries(STYLES).map(([name, style]) =>
    button(`style.${name}`, letters[name], () => toggle(id, key, style), {
      props: { "aria-label": names[name], title: names[name], "aria-pressed": Boolean(now & style) },
    }),
  );
  const after = (proof) => {
    const upToCaret = proof.firstChild;
    proof.scrollTop = upToCaret.offsetTop + upToCaret.offsetHeight - proof.clientHeight;
  };
  const halves = [sliced(draft, 0, end), sliced(draft, end)].map((half) => h("span", {}, richText(runsOf(half))));
  return h(".styles", { key: id }, switches, h("p.proof", { dir: "auto", "aria-hidden": true, after }, halves));
}

/** Words that were left without a target are only offered: they go into the box at a tap, or not at all. */
function leftover(key, prefixes) {
  const fits = (other) => other !== key && prefixes.some((prefix) => other.startsWith(prefix)) && hasWords(other);
  const found = Object.keys(state.ticket.drafts).filter(fits).pop();
  if (!found) return null;
  const bringBack = () => {
    moveDraft(found, key);
    write(key, draftAt(key));
  };
  return h(
    ".leftover",
    { key: found },
    button("unsent", `${qsTr("Bring back:")} ${draftAt(found).text}`, bringBack),
    button("discard", "×", () => keepDraft(found, BLANK), { props: { "aria-label": qsTr("Discard these words") } }),
  );
}

/**
 * `beside` are buttons for its row. `leftovers` are the beginnings of the keys of drafts that it offers to take over.
 * Another draft gets another element, so that typing does not run on from one into the next.
 */
export function draftBox(id, key, label, send = null, { beside = [], leftovers = [] } = {}) {
  const oninput = ({ target }) => apply(key, edited(draftAt(key), target.value, target.selectionEnd, pens.get(key)));
  const box = textBox(id, label, draftAt(key).text, null, send);
  const [field] = box.children;
  const enter = field.props.onkeydown;
  const onkeydown = (event) => {
    const style = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && SHORTCUTS[event.code];
    if (!style) return enter(event);
    event.preventDefault();
    return toggle(id, key, style);
  };
  const showStyles = () => {
    styling.set(key, !isStyling(key));
    redraw();
  };
  const name = qsTr("Bold, italic and strike");
  const props = { "aria-label": name, title: name, "aria-expanded": isStyling(key) };
  Object.assign(field.props, { oninput, onkeydown });
  box.children.push(button("styler", "Aa", showStyles, { props }));
  return h(
    ".writing",
    { key: `${id} ${key}` },
    leftover(key, leftovers),
    isStyling(key) && styleBar(id, key),
    h(".composer", {}, box, beside),
  );
}

/** For a sheet that sends words which were written under it. */
export function goesWithIt(key) {
  const text = h("p", { dir: "auto" }, richText(posted(draftAt(key))));
  return hasWords(key) && h(".going", {}, h("small", {}, qsTr("Sent with it:")), text);
}
