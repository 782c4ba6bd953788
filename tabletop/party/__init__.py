"""The host's and the guest's logic: seats, admission and rounds. No sockets and no Qt."""
