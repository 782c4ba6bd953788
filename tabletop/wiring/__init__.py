"""Puts the party, the network, the store and the bots together, for a window or the command line."""
