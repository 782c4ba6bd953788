"""`tabletop host`, `join` and `practice`: from arguments to launch options, for a window or a bot."""

from argparse import Namespace

from tabletop.rules.moves import Mode
from tabletop.session.launch_options import USUAL_PACE, HostOptions, JoinOptions

_HEADLESS_PACE = 0.2


def _pace(options: Namespace) -> float:
    usual = _HEADLESS_PACE if options.headless else USUAL_PACE
    return usual if options.pace is None else float(options.pace)


def host(options: Namespace) -> None:
    """Practice too, which is the one that has a role."""
    launch = HostOptions(
        name=options.name or "",
        code=options.code,
        bot=options.headless,
        port=options.port,
        mode=options.mode and Mode(options.mode),
        bots=options.bots,
        decks=tuple(options.deck),
        rules=options.rules,
        hand=options.hand,
        swap=options.swap,
        patience=options.patience,
        fresh=options.fresh,
        countdown=options.countdown,
        council=options.council,
        resume=options.resume,
        practice=options.role is not None,
        as_goblin=options.role == "goblin",
        pace=_pace(options),
    )
    _start(launch, options)


def join(options: Namespace) -> None:
    launch = JoinOptions(
        name=options.name or "",
        code=options.code or (options.address.code if options.address else ""),
        bot=options.headless,
        addresses=(options.address,) if options.address else (),
        watch=options.watch,
        pace=_pace(options),
    )
    _start(launch, options)


def _start(launch: HostOptions | JoinOptions, options: Namespace) -> None:
    if launch.bot:
        from tabletop.cli import headless

        headless.play(launch, options)
    else:
        from tabletop.cli import window

        window.play(launch)
