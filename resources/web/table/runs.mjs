// Words with styles, kept beside a plain text box so that autocorrect and input methods work as anywhere else.
//
// A draft is `{text, styles}`. `styles` has a digit, the sum of STYLES, for each UTF-16 unit; missing ones are plain.
// A pen is `{at, style}`: the style that was chosen for whatever is typed next at that place.

export const STYLES = { bold: 1, italic: 2, strike: 4 };
export const BLANK = { text: "", styles: "" };

function digits({ text, styles }) {
  return styles.padEnd(text.length, "0");
}

function draftOf(text, styles) {
  return { text, styles: /[1-7]/.test(styles) ? styles : "" };
}

export function sliced(draft, start, end = draft.text.length) {
  return draftOf(draft.text.slice(start, end), digits(draft).slice(start, end));
}

/** With a space between, unless there is one. */
export function joined(first, second) {
  const text = first.text.replace(/\S$/, "$& ");
  return draftOf(text + second.text, digits(first).padEnd(text.length, "0") + digits(second));
}

/** What became what. The caret tells which "l" of "hello" is the new one. */
function difference(old, text, caret) {
  const most = Math.min(old.length, text.length);
  let head = 0;
  let tail = 0;
  const findTail = (limit) => {
    while (tail < limit && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  };
  findTail(Math.min(most, text.length - caret));
  while (head < most - tail && old[head] === text[head]) head++;
  findTail(most - head);
  return { start: head, end: old.length - tail, added: text.length - tail - head };
}

/** The styles that the whole selection has, or that typing at the caret would get. */
export function styleAt(draft, start, end, pen = null) {
  const all = digits(draft);
  if (start < end) return [...all.slice(start, end)].reduce((shared, digit) => shared & Number(digit), 7);
  return pen?.at === start ? pen.style : Number(all[Math.max(start - 1, 0)] ?? 0);
}

/** After the box's text has changed, however that was done. A correction keeps the style of what it replaces. */
export function edited(draft, text, caret, pen = null) {
  const { start, end, added } = difference(draft.text, text, caret);
  const all = digits(draft);
  const style = start < end ? all[start] : String(styleAt(draft, start, end, pen));
  // The pen outlasts a correction of the word before it, but not rubbing out.
  const stays = pen && start <= pen.at && (added > 0 || start === end) && pen.at + text.length - all.length === caret;
  return {
    draft: draftOf(text, all.slice(0, start) + style.repeat(added) + all.slice(end)),
    pen: stays ? { at: caret, style: pen.style } : null,
  };
}

/** Turns one of STYLES on or off, for the selection or else for what is typed next. */
export function toggled(draft, start, end, style, pen = null) {
  const now = styleAt(draft, start, end, pen);
  if (start === end) return { draft, pen: { at: start, style: now ^ style } };
  const all = digits(draft);
  const turned = [...all.slice(start, end)].map((digit) => (now & style ? digit & ~style : digit | style));
  return { draft: draftOf(draft.text, all.slice(0, start) + turned.join("") + all.slice(end)), pen: null };
}

/** @returns {Wire.Run[]} No run ends in half an emoji. */
export function runsOf({ text, styles }) {
  const runs = [];
  let at = 0;
  let last = -1;
  for (const letter of text) {
    const style = Number(styles[at] ?? 0);
    const marks = Object.keys(STYLES).filter((name) => style & STYLES[name]);
    if (style !== last) runs.push(Object.fromEntries([["text", ""], ...marks.map((name) => [name, true])]));
    runs[runs.length - 1].text += letter;
    at += letter.length;
    last = style;
  }
  return runs;
}

/** As it is sent: without the space around it, and no more than its last `most` characters. */
export function posted(draft, most = Infinity) {
  const kept = [...draft.text.trim()].slice(-most).join("");
  const end = draft.text.trimEnd().length;
  return runsOf(sliced(draft, end - kept.length, end));
}
