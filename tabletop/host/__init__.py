"""The host's logic: admission, seats and rounds. No sockets and no Qt."""
