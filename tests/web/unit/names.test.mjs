import { deepStrictEqual as equal } from "node:assert";
import "./browser.mjs";
import { pieces } from "../../../resources/web/parts/names.mjs";
import { fill } from "../../../resources/web/words.mjs";

function cut(...names) {
  return names.map((name) => pieces(name, names).map(({ text }) => text).join("|"));
}

Deno.test("a long name is cut wherever it parts from another", () => {
  equal(cut("Alexandra K", "Alexandra M", "Alexander", "Bartholomew"), [
    "Alexand|ra |K",
    "Alexand|ra |M",
    "Alexand|er",
    "Bartholomew",
  ]);
  equal(cut("Bartholomew", "Bartholomew 2"), ["Bartholomew", "Bartholomew| 2"]);
});

Deno.test("short names, accents and emoji stay whole", () => {
  equal(cut("Anna", "Anne"), ["Anna", "Anne"]);
  equal(cut("Mary Rene\u0301", "Mary Rene"), ["Mary Ren|e\u0301", "Mary Ren|e"]);
  equal(cut("The goblin 😀", "The goblin 😁"), ["The goblin |😀", "The goblin |😁"]);
});

Deno.test("only a piece with letters to spare may be shortened", () => {
  equal(pieces("Bartholomew1", ["Bartholomew2"]).map(({ long }) => long), [true, false]);
});

Deno.test("a right-to-left name is isolated from its sentence", () => {
  equal(fill("{a} blames {b} ({n})", { a: "דוד!", b: "Ann", n: 3 }), "\u2068דוד!\u2069 blames Ann (3)");
});
