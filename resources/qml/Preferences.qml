import QtQuick

// Python's handle on the Theme singleton.
QtObject {
    property string serif
    property string sans
    property real textScale: 1
    property bool calm: false

    onSerifChanged: Theme.serif = serif
    onSansChanged: Theme.sans = sans
    onTextScaleChanged: Theme.textScale = textScale
    onCalmChanged: Theme.calm = calm
}
