"""Qt networking: the server, the client, discovery and what is served over HTTP."""
