// The one line that says what a player can do now: tabletop/wording/prompts.py, for fingers.

import { roundEntries } from "../parts/posts.mjs";
import { state } from "../table/state.mjs";
import { goblins, isWritten, may, mySeat, offer, openOffers, playerOf } from "../table/view.mjs";
import { fill, qsTr, words } from "../words.mjs";

function naming(id, template) {
  return fill(template, playerOf(id));
}

export function prompt() {
  const { phase, presides } = state.view;
  const me = mySeat();
  if (phase === "lobby") return inTheLobby();
  if (phase === "over") {
    return presides
      ? qsTr("Name the next Dark Lord: take the suggestion, or pick any goblin.")
      : qsTr("The round is over. The Dark Lord is choosing an heir.");
  }
  if (me.role === "lord") return forTheLord();
  if (me.role === "goblin") return forAGoblin(me);
  if (me.role === "benched") return qsTr("You are on the bench until the Dark Lord seats you again.");
  return me.player.watching ? announcement() : qsTr("You are watching. The Dark Lord can give you a seat.");
}

function announcement() {
  const { pleading, silence, speaker } = state.view;
  if (pleading) return naming(pleading, qsTr("{name} is pleading for mercy. The Dark Lord will decide."));
  if (silence) return qsTr("Silence! Wait until the Dark Lord lets play resume.");
  if (!speaker) return qsTr("Look busy: the Dark Lord is choosing whom to summon.");
  return naming(speaker, qsTr("{name} has the floor."));
}

function inTheLobby() {
  const { presides, lord } = state.view;
  if (!presides) return naming(lord, qsTr("Wait for the Dark Lord, {name}, to start the round."));
  if (goblins().length < words.fewest_goblins) {
    return qsTr("You need two goblins or more. Invite friends, or add bots.");
  }
  return qsTr("Write a mission or roll one, and start when everyone is here.");
}

function forTheLord() {
  const { pleading, silence, speaker, seats } = state.view;
  const newcomer = seats.find((seat) => seat.role === "watcher" && !seat.away && !offer("seat", seat.player.id).why);
  if (pleading) return naming(pleading, qsTr("{name} has three glares. Hear the plea, then pardon or execute."));
  if (silence) return qsTr("The goblins are silent. Say your piece, then let play resume.");
  if (!speaker) return qsTr("Pick a goblin and ask why the mission failed.");
  if (newcomer) return fill(qsTr("{name} is waiting for a seat. Tap them to let them in."), newcomer.player);
  return naming(speaker, qsTr("{name} has the floor. Glare at anyone who displeases you."));
}

function forAGoblin(me) {
  const { pleading, silence, speaker, you, teller } = state.view;
  const interruptions = openOffers("interrupt");
  const free = interruptions.find((open) => open.free);
  if (pleading === you) {
    const last = roundEntries().findLast((entry) => !["say", "applause"].includes(entry.events[0].kind));
    if (last?.events[0].kind === "plead") return qsTr("The Dark Lord is deciding. You may beg some more.");
    return isWritten()
      ? qsTr("Three glares! Write your plea for mercy, and make it good.")
      : qsTr("Three glares! Beg aloud for mercy, then press Plead.");
  }
  if (pleading || silence) return announcement();
  if (state.ticket.cards.length) return qsTr("Write the story of this hint. Tap the card to take it back.");
  if (me.owes === "words") return qsTr("You interrupted. Now write what really happened.");
  if (me.owes === "interrupted") return qsTr("You were interrupted. Write your answer.");
  if (me.owes) return qsTr("The Dark Lord demands an explanation. Write it.");
  if (free) {
    return naming(free.goblin, qsTr("You hold the very hint that {name} played. Interrupt with it for free!"));
  }
  if (speaker === you) return onYourTurn();
  if (!interruptions.length) return announcement();
  const target = interruptions.find((open) => open.goblin === teller) ?? interruptions[0];
  return naming(target.goblin, qsTr("Listen, or interrupt {name} with a hint."));
}

function onYourTurn() {
  if (!may("blame")) {
    return isWritten()
      ? qsTr("Your turn! Tap a hint and make an excuse of it.")
      : qsTr("Your turn! Play a hint and tell your excuse aloud.");
  }
  if (!state.view.hand.length) return qsTr("Blame the goblin whose fault it really was.");
  return state.view.first_circle
    ? qsTr("Play another hint, or blame a goblin who has not spoken yet.")
    : qsTr("Play another hint, or shift the blame.");
}
