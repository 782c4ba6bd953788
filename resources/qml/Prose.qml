import QtQuick

// A player's words, with bold, italic and strike. `html` comes only from `as_html`, which escapes them.
Text {
    property string html

    text: html ? '<div style="white-space: pre-wrap">' + html + "</div>" : ""
    textFormat: Text.RichText
    wrapMode: Text.Wrap
    color: Colour.ink
    font.family: Theme.serif
    font.features: Theme.figures
    font.pixelSize: Theme.px(16)
}
