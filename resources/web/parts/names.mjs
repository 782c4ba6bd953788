// Long names are shortened where they are alike, and never where they differ.

const SHORT_NAME = 7;
const SHORT_PIECE = 3;

/** With their accents and vowel points. */
function letters(name) {
  return name.match(/\P{M}\p{M}*/gu) ?? [];
}

/** `name`, cut before each letter at which it parts from one of `others`. The styles may shorten a `long` piece. */
export function pieces(name, others) {
  const own = letters(name);
  const partings = others.map(letters).map((other) => own.findIndex((letter, index) => letter !== other[index]));
  const cuts = own.length > SHORT_NAME ? partings.filter((index) => index > 1) : [];
  const starts = [...new Set([0, ...cuts])].sort((a, b) => a - b);
  return starts.map((start, index) => {
    const piece = own.slice(start, starts[index + 1]);
    return { text: piece.join(""), long: piece.length > SHORT_PIECE };
  });
}
