"""A hosted or joined table on its thread: host, guest, network, store and bots put together."""
