"""Windows, panes, and the view models that QML binds to."""
