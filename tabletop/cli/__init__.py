"""The `tabletop` command. Each command is a function, loaded only when it is asked for."""
