"""What hosts and guests say to each other, and what is saved. See docs/protocol.md."""
