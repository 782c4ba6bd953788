"""The rules of the game, with no input or output. Numbers in comments are those of docs/rules.md."""
