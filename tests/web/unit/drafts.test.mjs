import { deepStrictEqual as equal } from "node:assert";
import "./browser.mjs";
import { draftAt, draftKey, dropOldDrafts, keepDraft, spendDraft } from "../../../resources/web/table/drafts.mjs";
import { hasPassed } from "../../../resources/web/table/occasions.mjs";
import { recallTicket, state } from "../../../resources/web/table/state.mjs";
import { withDefaults } from "../../../resources/web/table/view.mjs";

const plain = (text) => ({ text, styles: "" });

Deno.test("a draft outlasts a reload, and only the discussion's outlasts the round", () => {
  Object.assign(state, { ticket: recallTicket("one"), view: withDefaults({ round: 1 }) });
  keepDraft(draftKey("blame", "bob"), plain("He did"));
  keepDraft("chat", plain("brb"));
  state.ticket = recallTicket("one");
  dropOldDrafts();
  equal(["bob", "ann"].map((id) => draftAt(draftKey("blame", id)).text), ["He did", ""]);
  state.view.round = 11;
  dropOldDrafts();
  equal(state.ticket.drafts, { chat: plain("brb") });
});

Deno.test("words typed while a post was on its way stay, in their styles", () => {
  state.ticket = recallTicket("two");
  keepDraft("chat", { text: "abc", styles: "102" });
  spendDraft("chat", "ab");
  spendDraft("chat", "other words");
  equal(draftAt("chat"), { text: "c", styles: "2" });
});

Deno.test("the first release's words are kept, and those that it had sent are cleared", () => {
  localStorage.setItem("v1/table/old", JSON.stringify({ post: "Mercy", aside: "Dull", chat: "hi" }));
  state.ticket = recallTicket("old");
  spendDraft("aside", "Dull");
  equal(recallTicket("old").drafts, { post: plain("Mercy"), chat: plain("hi") });
});

Deno.test("a sheet closes when its own occasion has gone, and for nothing else", () => {
  const me = (more) => [{ player: { id: "me" }, role: "goblin", ...more }];
  const offers = [{ do: "interrupt", goblin: "bob" }, { do: "glare", goblin: "bob" }, { do: "adjourn" }];
  const base = { you: "me", round: 1, phase: "excuses", speaker: "me", turn: 3, hand: [7], seats: me(), offers };
  const sheets = {
    menu: {},
    accuse: { goblin: "bob" },
    interrupt: { aimedAt: ["bob"] },
    warning: { moves: [["interrupt", "bob", 7]] },
    card: { number: 7, held: true },
    pick: { move: "glare" },
    seat: { id: "bob" },
    adjourn: {},
  };
  const closed = (changes) =>
    Object.keys(sheets)
      .filter((name) => hasPassed({ name, ...sheets[name] }, withDefaults(base), withDefaults({ ...base, ...changes })))
      .join(" ");
  equal(closed({ clock: 9, teller: "ann" }), "");
  equal(closed({ pleading: "me" }), Object.keys(sheets).join(" "));
  equal(closed({ pleading: "bob" }), "accuse interrupt warning card pick seat");
  equal(closed({ round: 2 }), "accuse interrupt warning card pick seat adjourn");
  equal(closed({ speaker: "bob", turn: 4 }), "accuse");
  equal(closed({ seats: me({ owes: "interrupted" }) }), "accuse warning");
  equal(closed({ offers: offers.slice(1) }), "interrupt warning");
  equal(closed({ hand: [8] }), "warning card");
});
