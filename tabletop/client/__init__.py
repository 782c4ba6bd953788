"""A seat's side of the conversation, and its reading of the journal. No sockets and no Qt."""
