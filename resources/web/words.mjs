// The reader's language. The host serves the words, from the same catalogues as the desktop's.
//
// Qt's lupdate collects each qsTr literal. It parses only .mjs as modules, and knows no async functions, object
// spread, class fields, `catch {` or `??=`, so the page does without them.

export const words = /** @type {Wire.Words} */ ({ language: "" });

export function loadWords(chosen) {
  const page = document.documentElement;
  const wanted = [chosen, ...navigator.languages].map((name) => name.split("-")[0]);
  const language = wanted.find((name) => page.dataset.languages.split(" ").includes(name)) ?? "en";
  const load = () =>
    fetch(`/words/${language}.json`)
      .then((response) => response.json())
      .then((loaded) => Object.assign(words, loaded, { language }));
  return Promise.resolve(language === words.language || load()).then(() => page.setAttribute("lang", language));
}

export function qsTr(text) {
  return words.phrases[text] ?? text;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** What `<bdi>` does, but in a string: a Hebrew name does not reorder the sentence around it. */
function isolated(value) {
  return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
}

/** In one pass, so that braces in a player's name stay as they are. */
export function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (slot, name) => isolated(values[name] ?? slot));
}

export function sentence(why) {
  return words.reasons[why] ?? qsTr("The host would not allow that.");
}

/** The reader's version, else the English one, else whichever there is. */
export function inLanguage(versions) {
  return versions?.[words.language] ?? versions?.en ?? Object.values(versions ?? {})[0];
}
