import QtQuick
import ".."

// A player's title for the evening.
Rectangle {
    id: award

    required property AwardRow modelData

    objectName: "award"
    height: Math.max(lines.height, Theme.px(88 * Theme.zoom)) + 14 * Theme.zoom
    radius: 12 * Theme.zoom
    color: Colour.paper
    border.color: Colour.gold
    border.width: 3 * Theme.zoom
    Accessible.role: Accessible.StaticText
    Accessible.name: [modelData.title, modelData.name, modelData.citation].join(". ")

    Row {
        id: pictures
        x: 8 * Theme.zoom
        anchors.verticalCenter: parent.verticalCenter
        spacing: -10 * Theme.zoom

        Picture {
            width: 70 * Theme.zoom
            height: width
            source: award.modelData.portrait
        }
        Picture {
            anchors.bottom: parent.bottom
            width: 54 * Theme.zoom
            height: width
            source: award.modelData.trophy
        }
    }

    Column {
        id: lines
        x: pictures.x + pictures.width + 8 * Theme.zoom
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - 8 * Theme.zoom

        Paragraph {
            text: award.modelData.title
            color: Colour.wine
            font.family: Theme.serif
            font.bold: true
            font.pixelSize: Theme.px(20 * Theme.zoom)
        }
        Paragraph {
            text: award.modelData.name
            color: Colour.ink
            font.bold: true
            font.pixelSize: Theme.px(18 * Theme.zoom)
        }
        Paragraph {
            text: award.modelData.citation
            color: Colour.aside_ink
            font.pixelSize: Theme.px(15 * Theme.zoom)
        }
    }
}
