"""`tabletop host`, `join` and `practice`: from arguments to launch options, for a window or a bot."""

from argparse import Namespace

from tabletop.rules.moves import Mode
from tabletop.session.launch_options import USUAL_PACE, HostOptions, JoinOptions

_HEADLESS_PACE = 0.2


def _pace(options: Namespace) -> float:
    usual = _HEADLESS_PACE if getattr(options, "headless", False) else USUAL_PACE
    return usual if options.pace is None else float(options.pace)


def host(options: Namespace) -> int:
    launch = HostOptions(
        name=options.name or "",
        code=options.code,
        bot=options.headless,
        port=options.port,
        mode=options.mode and Mode(options.mode),
        bots=options.bots,
        decks=tuple(options.deck),
        resume=options.resume,
        pace=_pace(options),
    )
    return _start(launch, options)


def join(options: Namespace) -> int:
    launch = JoinOptions(
        name=options.name or "",
        code=options.code or (options.address.code if options.address else ""),
        bot=options.headless,
        addresses=(options.address,) if options.address else (),
        watch=options.watch,
        pace=_pace(options),
    )
    return _start(launch, options)


def practice(options: Namespace) -> int:
    launch = HostOptions(
        name=options.name or "",
        mode=options.mode and Mode(options.mode),
        bots=options.bots,
        decks=tuple(options.deck),
        practice=True,
        as_goblin=options.role == "goblin",
        pace=_pace(options),
    )
    return _start(launch, options)


def _start(launch: HostOptions | JoinOptions, options: Namespace) -> int:
    if launch.bot:
        from tabletop.cli import headless

        return headless.play(launch, options)
    from tabletop.cli import window

    return window.play(launch)
