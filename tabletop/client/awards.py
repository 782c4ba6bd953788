"""The end of an evening: a title for everyone who took part, earned from the journal, and the best lines."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product

from tabletop.client.transcript import Post, Transcript
from tabletop.protocol import events as t
from tabletop.protocol import limits
from tabletop.protocol.journal import Entry
from tabletop.protocol.view import Award, Ceremony, Line
from tabletop.rules import events as e
from tabletop.text import Text, clipped, plain, words

# Given out in this order, so the rarer deeds come first.
EARNED = (
    "silver_tongue", "martyr", "nine_lives", "scapegoat", "heckler", "iron_fist", "grudge", "lightning_rod",
    "finger_pointer", "soft_heart", "untouchable", "storyteller", "best_audience", "survivor",
)  # fmt: skip
_A_FAIR_TIE = 2  # players
_Deeds = defaultdict[str, Counter[str]]  # by title, and then by player


def ceremony(entries: Iterable[Entry], most_lines: int = limits.BEST_LINES) -> Ceremony:
    entries, transcript = list(entries), Transcript()
    posts = [post for post in transcript.add(entries) if post.n not in transcript.tally.taken_back]
    ended = max((entry.n for entry in entries if isinstance(entry.lead, t.EveningEnded)), default=0)
    return Ceremony(ended, _awards(posts, transcript), _best_lines(posts, transcript)[:most_lines])


def _awards(posts: list[Post], transcript: Transcript) -> tuple[Award, ...]:
    deeds, rounds = _deeds(posts, transcript)
    blames = Counter((post.by, post.goblin) for post in posts if isinstance(post.event, e.Blamed))
    enemies: dict[str, str] = {}
    for (by, goblin), count in blames.most_common():
        if count > 1 and by not in enemies:
            enemies[by], deeds["grudge"][by] = goblin, count
    kicked = _kicked(posts)
    waiting = [p for p in transcript.players if (rounds[p] or deeds["best_audience"][p]) and p not in kicked]
    given: dict[str, Award] = {}

    def give(title: str, least: int, most_sharing: int) -> None:
        winners = [player for player in waiting if player not in given and deeds[title][player] >= max(1, least)]
        for player in winners if len(winners) <= most_sharing else ():
            given[player] = Award(player, title, deeds[title][player], enemies[player] if title == "grudge" else "")

    def best(title: str, among: Iterable[str]) -> int:
        return max((deeds[title][player] for player in among), default=0)

    # First to each title's champions, who share it in a tie. What no champion took goes to the best of the rest.
    # A title that a crowd would share waits, since each of them may have one of their own.
    for title in EARNED:
        give(title, best(title, waiting), _A_FAIR_TIE)
    for most_sharing, title in product((_A_FAIR_TIE, len(waiting)), EARNED):
        if all(award.title != title for award in given.values()):
            give(title, best(title, (player for player in waiting if player not in given)), most_sharing)
    spoke = {post.by for post in posts if post.is_move}
    rest = (Award(p, "accomplice" if p in spoke else "quiet_one", rounds[p]) for p in waiting if p not in given)
    return (*sorted(given.values(), key=lambda award: EARNED.index(award.title)), *rest)


def _kicked(posts: list[Post]) -> set[str]:
    return {post.goblin for post in posts if isinstance(post.event, t.Kicked)}


def _deeds(posts: list[Post], transcript: Transcript) -> tuple[_Deeds, Counter[str]]:
    """And how many rounds each player had a part in."""
    deeds: _Deeds = defaultdict(Counter)
    goblins, lords = set[tuple[str, int]](), set[tuple[str, int]]()
    for post in posts:
        if post.is_move:
            deeds["silver_tongue"][post.by] += transcript.tally.applause_for(post.n)
            deeds["best_audience"].update(transcript.tally.applause.get(post.n, ()))
        match event := post.event:
            case t.RoundBegan(setup=t.Setup() as setup):
                goblins.update((goblin, post.round) for goblin in setup.goblins)
                lords.add((setup.lord, post.round))
            case t.LordReplaced():
                lords.add((post.goblin, post.round))
            case e.Seated():
                goblins.add((post.goblin, post.round))
            case e.Told():
                deeds["storyteller"][post.by] += len(post.cards)
            case e.Interrupted():
                deeds["heckler"][post.by] += 1
            case e.Blamed():
                deeds["finger_pointer"][post.by] += 1
                deeds["scapegoat"][post.goblin] += 1
            case e.Glared():
                deeds["lightning_rod"][post.goblin] += 1
                deeds["iron_fist"][post.by] += not event.automatic
            case e.Pardoned():
                deeds["nine_lives"][post.goblin] += 1
                deeds["soft_heart"][post.by] += 1
            case e.Executed():
                deeds["martyr"][post.goblin] += 1
    for goblin, count in Counter(goblin for goblin, _ in goblins).items():
        if deeds["storyteller"][goblin]:  # sitting still earns neither
            deeds["survivor"][goblin] = 0 if deeds["martyr"][goblin] else count
            deeds["untouchable"][goblin] = 0 if deeds["lightning_rod"][goblin] else count
    return deeds, Counter(player for player, _ in goblins | lords)


def _best_lines(posts: list[Post], transcript: Transcript) -> tuple[Line, ...]:
    """The most applauded. Where applause runs out, people come before bots, and each round's last words first."""
    tally, players, nobody = transcript.tally, transcript.players, {"", *_kicked(posts)}

    def rank(post: Post) -> tuple[int, bool, bool, int]:
        is_bot = bool(post.versions) or (post.by in players and players[post.by].bot)  # or a stand-in
        return -tally.applause_for(post.n), is_bot, not isinstance(post.event, e.Pleaded), -post.n

    told = (post for post in posts if post.is_move and post.by not in nobody and post.n not in tally.hidden)
    worthy = (p for p in told if tally.applause_for(p.n) or (p.text and isinstance(p.event, e.Told | e.Pleaded)))
    return tuple(
        Line(
            post.n,
            post.round,
            post.by,
            post.goblin,
            post.kind,
            _quoted(post.text),
            {language: _quoted(text) for language, text in post.versions.items()},
            post.cards,
            transcript.decks.get(post.round, ""),
            tally.applause_for(post.n),
        )
        for post in sorted(worthy, key=rank)
    )


def _quoted(text: Text) -> Text:
    """Without its formatting, so that the view stays small."""
    whole = plain(text)
    return words(whole) if len(whole) <= limits.BEST_LINE else (*clipped(words(whole), limits.BEST_LINE), *words("…"))
