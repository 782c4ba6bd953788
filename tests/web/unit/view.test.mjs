import { deepStrictEqual as equal } from "node:assert";
import "./browser.mjs";
import { state } from "../../../resources/web/table/state.mjs";
import { isMyTurn } from "../../../resources/web/table/turn.mjs";
import { faceOf, may, mySeat, nameOf, offer, withDefaults } from "../../../resources/web/table/view.mjs";

const seat = (id, more) => ({ player: { id, name: id.toUpperCase() }, role: "goblin", ...more });

Deno.test("an offer for this goblin beats one for this card, which beats one for any", () => {
  const offers = [{ why: "any" }, { goblin: "bob", why: "bob" }, { card: 7, why: "7" }, { goblin: "bob", card: 9 }];
  state.view = withDefaults({ offers: offers.map((each) => ({ do: "interrupt", ...each })) });
  const asked = [["ann", 1], ["ann", 7], ["bob", 7], ["bob", 9]];
  equal(asked.map((aim) => offer("interrupt", ...aim).why), ["any", "7", "bob", undefined]);
});

Deno.test("a move that is refused, or not offered, may not be made", () => {
  state.view = withDefaults({ offers: [{ do: "tell" }, { do: "blame", why: "play_a_hint_first" }] });
  equal(["tell", "blame", "glare"].map((move) => may(move)), [true, false, false]);
  equal(offer("glare").why, "not_your_move");
});

Deno.test("one who has no seat keeps their name, and watches", () => {
  state.view = withDefaults({ seats: [seat("ann")] });
  state.story.players.set("ann", { id: "ann", name: "Old name" }).set("bob", { id: "bob", name: "Bob" });
  state.story.you = "bob";
  equal([...["ann", "bob", "nobody"].map((id) => nameOf(id)), mySeat().role], ["ANN", "Bob", "?", "watcher"]);
});

Deno.test("a card's picture needs the pass, and one whose deck has not come has only its number", () => {
  state.view = withDefaults({ deck: "new" });
  state.pass = "secret";
  state.decks.set("old", [{ picture: "abc", words: { en: { title: "Hat" } } }]);
  const shown = ({ number, title, picture }) => [number, title, picture];
  equal(shown(faceOf(1, "old")), [1, "Hat", "/pictures/abc?pass=secret"]);
  equal(shown(faceOf(1)), [1, "", undefined]);
});

for (const [situation, awaited] of [
  [{ phase: "lobby" }, []],
  [{ phase: "summons" }, ["lord"]],
  [{ speaker: "ann" }, ["ann"]],
  [{ speaker: "ann", seats: [seat("bob", { owes: "words" })] }, ["ann", "bob"]],
  [{ speaker: "ann", silence: true }, ["lord"]],
  [{ speaker: "ann", pleading: "bob" }, ["bob"]],
  [{ speaker: "ann", pleading: "bob", pleaded: true }, ["lord"]],
  [{ speaker: "ann", phase: "over" }, []],
]) {
  Deno.test(`whose turn it is in ${JSON.stringify(situation)}`, () => {
    const viewOf = (you) => withDefaults({ you, lord: "lord", phase: "excuses", ...situation });
    equal(["lord", "ann", "bob"].filter((you) => isMyTurn(viewOf(you))), awaited);
  });
}
