import QtQuick
import ".."

// A heading on parchment or, when quiet, a remark in place of something that is not there.
Paragraph {
    property bool quiet: false

    topPadding: quiet ? 4 * Theme.zoom : 14 * Theme.zoom
    bottomPadding: 4 * Theme.zoom
    color: quiet ? Colour.wood : Colour.wine
    font.family: Theme.serif
    font.bold: !quiet
    font.italic: quiet
    font.pixelSize: Theme.px((quiet ? 16 : 24) * Theme.zoom)
    horizontalAlignment: Text.AlignHCenter
    Accessible.role: quiet ? Accessible.StaticText : Accessible.Heading
    Accessible.name: text
}
