"""Why a query failed, in one sentence."""

import logging

from tabletop.protocol.reasons import Failure
from tabletop.wording.language import tr
from tabletop.wording.reasons import sentence


class Trouble(Exception):
    """Already worded for the player."""


def explain(error: BaseException) -> str:
    if isinstance(error, Trouble):
        return str(error)
    if isinstance(error, Failure):
        return sentence(error.why, error.detail)
    logging.getLogger(__name__).error("The chronicle could not be read", exc_info=error)
    return tr("The chronicle could not be read. The details are in the log.")
