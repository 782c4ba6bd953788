import { deepStrictEqual as equal } from "node:assert";
import { BLANK, edited, joined, posted, runsOf, styleAt, STYLES, toggled } from "../../../resources/web/table/runs.mjs";

const { bold, italic, strike } = STYLES;

/** A text box. "|" in what it `becomes` is the caret. */
function box(draft = BLANK) {
  let now = { draft, pen: null };
  let caret = draft.text.length;
  const self = {
    becomes(...texts) {
      for (const text of texts) {
        caret = text.indexOf("|");
        now = edited(now.draft, text.replace("|", ""), caret, now.pen);
      }
      return self;
    },
    press(style, start = caret, end = start) {
      now = toggled(now.draft, start, end, style, now.pen);
      return self;
    },
    shows: (text, styles) => equal(now.draft, { text, styles }),
  };
  return self;
}

Deno.test("a switch styles what is typed next, until it is pressed again", () => {
  const typing = box().becomes("a|").press(bold).becomes("ab|").press(italic).becomes("abc|", "abcd|");
  typing.press(bold).press(italic).becomes("abcde|").shows("abcde", "01330");
});

Deno.test("a switch styles the whole selection, or takes the style off if all of it has it", () => {
  const words = box({ text: "abcd", styles: "0140" });
  words.press(bold, 1, 3).shows("abcd", "0150");
  words.press(bold, 1, 3).shows("abcd", "0040");
  words.press(strike, 2, 3).shows("abcd", "");
  equal(styleAt({ text: "abcd", styles: "0350" }, 1, 3), bold);
});

Deno.test("the caret tells which of two like letters is new, or gone", () => {
  box({ text: "aa", styles: "01" }).becomes("aa|a").shows("aaa", "001");
  box({ text: "aa", styles: "01" }).becomes("aaa|").shows("aaa", "011");
  box({ text: "aa", styles: "01" }).becomes("|a").shows("a", "1");
  box({ text: "aa", styles: "01" }).becomes("a|").shows("a", "");
});

Deno.test("autocorrect keeps the style of the word, its neighbours' and the switch", () => {
  box({ text: "a teh b", styles: "1022204" }).becomes("a the b|").shows("a the b", "1022204");
  box().becomes("teh|").press(bold).becomes("the |", "the x|").shows("the x", "00001");
  box({ text: "dont", styles: "2222" }).becomes("don't|").shows("don't", "22222");
});

Deno.test("an input method composes in the chosen style", () => {
  box().becomes("a|").press(bold).becomes("ak|", "aか|", "aかn|", "aかん|", "a漢|").shows("a漢", "01");
});

Deno.test("a switch is forgotten when the typing goes on elsewhere", () => {
  box().becomes("ab|").press(bold).becomes("ax|b", "axbc|").shows("axbc", "");
  box().becomes("ab|").press(bold).becomes("a|", "ac|").shows("ac", "");
});

Deno.test("what is typed stays text", () => {
  const text = "*a* <b>b</b> [s]c[/s] ~~d~~";
  equal(posted(edited(BLANK, text, text.length).draft), [{ text }]);
});

Deno.test("a post is trimmed with its styles in place, and cut and styled by whole characters", () => {
  equal(posted({ text: "  ab \n", styles: "110611" }), [{ text: "a" }, { text: "b", italic: true, strike: true }]);
  equal(posted({ text: " \n", styles: "11" }), []);
  equal(posted({ text: "a😀b ", styles: "01100" }, 2), [{ text: "😀", bold: true }, { text: "b" }]);
  equal(runsOf({ text: "😀", styles: "10" }), [{ text: "😀", bold: true }]);
});

Deno.test("drafts are joined with one space", () => {
  equal(joined({ text: "a", styles: "" }, { text: "b", styles: "1" }), { text: "a b", styles: "001" });
  equal(joined(BLANK, { text: "b", styles: "" }), { text: "b", styles: "" });
});
