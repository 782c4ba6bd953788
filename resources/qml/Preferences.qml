import QtQuick

// Keeps the Theme singleton in step with Python's settings.
QtObject {
    required property var chosen
    readonly property string serif: chosen.serif
    readonly property string sans: chosen.sans
    readonly property real textScale: chosen.textScale
    readonly property bool calm: chosen.calm

    onSerifChanged: Theme.serif = serif
    onSansChanged: Theme.sans = sans
    onTextScaleChanged: Theme.textScale = textScale
    onCalmChanged: Theme.calm = calm
}
