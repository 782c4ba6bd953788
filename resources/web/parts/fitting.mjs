// Fits each card's words and picture to the box that the styles give it.

const SMALLEST = { title: 10, line: 9.5 }; // pixels
const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.5];
const STANDARD_RATIO = 5 / 4;
const THUMBNAIL_PIXELS = 68; // a lower card is all picture

const observer = new ResizeObserver((entries) => fit(entries.map((entry) => entry.target)));
const watched = new WeakSet();

/** A card's `after`. */
export function fitted(card) {
  if (watched.has(card)) return;
  watched.add(card);
  observer.observe(card);
}

/** Words are shown at once in the phone's own font, which has other widths. */
export function refitWithFonts() {
  const refit = () => fit([...document.querySelectorAll(".card")]);
  document.fonts.forEach((face) => face.load().then(refit, () => {}));
}

/** Only now is its shape known. */
export function pictureLoaded({ target }) {
  const card = target.closest(".card");
  if (card) fit([card]);
}

function overflows(element) {
  return element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
}

function ratioOf(picture) {
  return picture?.naturalWidth / picture?.naturalHeight || STANDARD_RATIO;
}

/** All cards take each step together, so that the page is laid out once a step. Returns those that never fit. */
function shrink(cards, part, isTight) {
  return SCALES.reduce((left, scale) => {
    const size = `max(${SMALLEST[part]}px, ${scale} * var(--${part}-size))`;
    left.forEach((card) => card.style.setProperty(`--${part}`, size));
    return left.filter(isTight);
  }, cards.filter((card) => card.querySelector(`.${part}`)));
}

function fit(all) {
  all.filter((card) => !card.isConnected).forEach((card) => observer.unobserve(card));
  const cards = all.filter((card) => card.clientWidth);
  const low = cards.filter((card) => card.clientHeight < THUMBNAIL_PIXELS && card.querySelector(".picture"));
  const mark = (some, name) => some.forEach((card) => (card.dataset.fit += ` ${name}`));
  for (const card of cards) {
    card.dataset.fit = ratioOf(card.querySelector(".picture")) < 1.2 ? "upright" : "";
  }
  mark(low, "thumbnail");
  const titleOverflows = (card) => overflows(card.querySelector(".title"));
  const tight = shrink(cards, "title", titleOverflows);
  mark(tight, "tight");
  mark(tight.filter(titleOverflows), "broken");
  mark(shrink(cards, "line", overflows), "brief");
  mark(cards.filter((card) => overflows(card) && card.querySelector(".title")), "brief");
  const frames = cards.flatMap((card) => [...card.querySelectorAll(".frame")]);
  const sizes = frames.map((frame) => [frame.firstChild, frame.clientWidth, frame.clientHeight]);
  for (const [picture, width, height] of sizes) {
    picture.style.width = `${Math.min(width, height * ratioOf(picture))}px`;
    picture.style.height = `${Math.min(height, width / ratioOf(picture))}px`;
  }
}
