// Which finale is in front of the reader. It stays there until they put it away, whatever the table does meanwhile.

/**
 * `reading` is that round, or 0, and `met` is the latest verdict that they have been shown, or null for a newcomer.
 * @param {{reading: number, met: number}} before
 * @param {Map<number, Wire.Finale>} finales
 * @param {Pick<Wire.View, "phase" | "round">} view
 */
export function readOn(before, finales, view) {
  const latest = [...finales.values()].filter((finale) => finale.summary).sort((a, b) => b.round - a.round)[0];
  const verdict = latest?.summary.verdict ?? 0;
  const met = before.met ?? verdict;
  if (finales.get(before.reading)?.summary) {
    return { reading: before.reading, met: before.reading === latest.round ? verdict : met };
  }
  const opens = latest && (verdict > met || (view.phase === "over" && latest.round === view.round));
  return { reading: opens ? latest.round : 0, met: Math.max(met, verdict) };
}
