"""Spoils a real message in one place, which reaches further into a reader than random bytes do."""

import copy

ODD_VALUES = [None, True, -1, 0, 1, 9, 2**31, 10**30, 0.5, "", "p1", "p99", "lord", "\ud800", "x" * 99, [], [0], {}]


def mangled(message, rng):
    message = copy.deepcopy(message)
    holder = message
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.8):
            break
        holder = holder[key]
    if rng.random() < 0.3:
        del holder[key]
    else:
        holder[key] = rng.choice(ODD_VALUES)
    return message
