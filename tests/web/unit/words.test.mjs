import { deepStrictEqual as equal, rejects } from "node:assert";
import { provide } from "./browser.mjs";
import { fill, inLanguage, loadWords, qsTr, sentence, words } from "../../../resources/web/words.mjs";

const languages = { en: "English", ru: "Русский" };
const SERVED = {
  "/words/en.json": { languages, phrases: {}, reasons: { full: "The table is full." } },
  "/words/ru.json": { languages, phrases: { Join: "Войти" }, reasons: { full: "Мест нет." } },
};

/** Returns the page's `lang`. */
async function load(chosen, ...preferred) {
  const page = new Map();
  provide({
    navigator: { languages: preferred },
    document: { documentElement: { dataset: { languages: "en ru" }, setAttribute: (name, value) => page.set(name, value) } },
    fetch: (path) => Promise.resolve(Response.json(SERVED[path])),
  });
  await loadWords(chosen);
  return page.get("lang");
}

Deno.test("the language is the chosen one, else the browser's first that is known, else English", async () => {
  equal(await load("", "uk-UA", "ru-RU", "en"), "ru");
  equal(await load("en", "ru"), "en");
  equal(await load("", "he"), "en");
});

Deno.test("a language that cannot be fetched leaves the words as they were", async () => {
  await load("en");
  provide({ fetch: () => Promise.reject(new TypeError("offline")) });
  await rejects(loadWords("ru"));
  equal([words.language, sentence("full")], ["en", "The table is full."]);
});

Deno.test("what has no translation stays English, and an unknown refusal still has a sentence", async () => {
  await load("ru");
  equal([qsTr("Join"), qsTr("Grovel"), sentence("full")], ["Войти", "Grovel", "Мест нет."]);
  equal(sentence("from_a_later_version"), "The host would not allow that.");
});

Deno.test("a name is filled in as typed", () => {
  equal(fill("{name} blames {other}", { name: "{other}", other: "$&" }), "{other} blames $&");
  equal(fill("{count} of {all}", { count: 0 }), "0 of {all}");
});

Deno.test("a card is read in the reader's language, else in English, else in any", async () => {
  await load("ru");
  const versions = [{ en: "Hat", ru: "Шляпа" }, { de: "Hut", en: "Hat" }, { de: "Hut" }, undefined];
  equal(versions.map(inLanguage), ["Шляпа", "Hat", "Hut", undefined]);
});
