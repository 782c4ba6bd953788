import QtQuick

// Use this and never a bare Text, which guesses at HTML and loads the files named in it.
Text {
    textFormat: Text.PlainText
    color: Colour.parchment
    font.family: Theme.sans
    font.features: Theme.figures
    font.pixelSize: Theme.px(17)
}
