// Run in the page by tests/support/screens.py. Returns a line for each thing that a reader could not read or reach.
async ({ width, height, inSight }) => {
  const frame = () => new Promise(requestAnimationFrame);
  while (Math.round(visualViewport.width) !== width || Math.round(visualViewport.height) !== height) await frame();
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...document.querySelectorAll(selector)].filter(shown);
  await Promise.all(all(".shelf .picture, .in-play .picture, dialog .picture").map((each) => each.decode()));
  for (let settling = 0; settling < 3; settling++) await frame();

  const faults = new Set();
  const blame = (element, what) => faults.add(`${element.className || element.tagName} “${element.textContent.slice(0, 30)}” ${what}`);
  const box = (element) => element.getBoundingClientRect();
  const screen = { left: 0, top: 0, right: width, bottom: height };
  const AXES = [["overflowX", "left", "right", 1.5], ["overflowY", "top", "bottom", 3]]; // letters overhang their line

  /** What can be scrolled to is not cut off, unless it is wanted `now`. */
  function isCutOff(rect, from, now) {
    return AXES.some(([overflow, start, end, slack]) => {
      const leaves = (outer) => rect[start] < outer[start] - slack || rect[end] > outer[end] + slack;
      for (let around = from; around !== document.body; around = around.parentElement) {
        const style = getComputedStyle(around);
        if (style[overflow] === "auto" && !now && (start === "top" || around.matches(".row, .action-hand, .shelf[data-count='4'], .shelf[data-count='5']"))) return false;
        const holds = style[overflow] !== "visible" || (!now && around.matches("button, .post, .tag, .badge, .tip"));
        if (holds && leaves(box(around))) return true;
        if (around.matches(".tag, .badge")) around = around.closest("button"); // these overhang on purpose
        if (style.position === "fixed") break;
      }
      return leaves(screen);
    });
  }

  const texts = document.createTreeWalker(document.querySelector("dialog") ?? document.querySelector("#page"), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode, holder = text.parentElement;
    if (!shown(holder) || holder.matches(":is(.strip, .who) .name .long, .proof *, .unsent *")) continue; // excerpts
    for (const word of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const rects = [...range.getClientRects()].filter((rect) => rect.width);
      if (rects.some((rect) => isCutOff(rect, holder))) blame(holder, "is cut off");
      if (word[0].length < 20 && rects.some((rect) => rect.top > rects[0].top + 6)) blame(holder, `breaks “${word[0]}”`);
    }
  }
  for (const field of all("textarea:placeholder-shown")) {
    if (field.scrollHeight > field.clientHeight + 3) blame(field, `cuts off “${field.placeholder}”`);
  }
  for (const picture of all(".card .picture").filter((each) => each.naturalWidth)) {
    if (getComputedStyle(picture).objectFit !== "contain" || isCutOff(box(picture), picture)) blame(picture, "is cropped");
  }

  for (const selector of inSight) {
    if (!all(selector).length) faults.add(`no ${selector}`);
    for (const element of all(selector)) {
      const rect = box(element);
      const isBare = (part) => element.contains(document.elementFromPoint(rect.x + rect.width / 2, rect.y + rect.height * part));
      if (rect.width < 13) blame(element, "is a speck");
      if (isCutOff(rect, element.parentElement, true) || ![0.2, 0.5, 0.85].every(isBare)) blame(element, "is out of sight");
    }
  }
  for (const card of all(".shelf .card, .felt .waits .card:not(.back), .picks .card, .close-up .card")) {
    const title = card.querySelector(".title"), picture = card.querySelector(".picture");
    if (title && (!shown(title) || parseFloat(getComputedStyle(title).fontSize) < 10)) blame(card, "has no legible title");
    if (!picture) continue;
    const drawn = Math.min(picture.offsetHeight, (picture.offsetWidth * picture.naturalHeight) / picture.naturalWidth);
    if (card.offsetWidth < 88 || drawn < 56) blame(card, `is ${card.offsetWidth} wide, with a picture ${drawn} high`);
  }
  return [...faults];
}
