// Whether the game waits for this seat.

export function isMyTurn(/** @type {Wire.View} */ view) {
  if (!view || ["lobby", "over"].includes(view.phase)) return false;
  const { you, lord, speaker, pleading } = view;
  if (pleading && view.pleaded && view.table_offers.some((each) => each.do === "vote_pardon")) return !view.council.vote;
  if (pleading) return you === (view.pleaded ? lord : pleading);
  if (view.silence || !speaker) return you === lord;
  return you === speaker || view.seats.some((seat) => seat.player.id === you && Boolean(seat.owes));
}
