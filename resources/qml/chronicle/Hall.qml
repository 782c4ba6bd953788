pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The hall of shame, on parchment.
Column {
    id: hall

    required property list<ShameColumn> columns
    required property list<ShameRow> culprits
    readonly property real names: width * 0.28
    readonly property real cell: (width - names) / Math.max(1, columns.length)

    spacing: 4 * Theme.zoom

    Row {
        x: hall.names
        bottomPadding: 4 * Theme.zoom

        Repeater {
            model: hall.columns

            Column {
                id: head

                required property ShameColumn modelData

                width: hall.cell
                spacing: 3 * Theme.zoom

                Picture {
                    anchors.horizontalCenter: parent.horizontalCenter
                    width: 40 * Theme.zoom
                    height: 40 * Theme.zoom
                    source: head.modelData.icon
                }
                Paragraph {
                    x: 2
                    width: parent.width - 4
                    text: head.modelData.caption
                    color: Colour.wood
                    font.bold: true
                    font.pixelSize: Theme.px(15 * Theme.zoom)
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 9
                    wrapMode: Text.WordWrap
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }

    Repeater {
        model: hall.culprits

        Rectangle {
            id: culprit

            required property ShameRow modelData
            required property int index

            objectName: "culprit"
            width: hall.width
            height: Math.max(64 * Theme.zoom, name.height + 12 * Theme.zoom)
            radius: 12 * Theme.zoom
            color: index ? Colour.vellum : Colour.interrupt_paper
            border.color: Colour.gold
            border.width: index ? 0 : 3 * Theme.zoom
            Accessible.role: Accessible.Row
            Accessible.name: modelData.name + ". " + hall.columns.map((column, at) => (column as ShameColumn).caption + ": " + modelData.figures[at]).join(", ")

            Picture {
                x: 10 * Theme.zoom
                anchors.verticalCenter: parent.verticalCenter
                width: 56 * Theme.zoom
                height: 56 * Theme.zoom
                source: culprit.modelData.portrait
            }
            Words {
                id: name
                x: 76 * Theme.zoom
                anchors.verticalCenter: parent.verticalCenter
                width: hall.names - x
                text: culprit.modelData.name
                color: Colour.ink
                font.family: Theme.serif
                font.bold: true
                font.pixelSize: Theme.px(18 * Theme.zoom)
                wrapMode: Text.Wrap
            }
            Row {
                x: hall.names
                anchors.verticalCenter: parent.verticalCenter

                Repeater {
                    model: culprit.modelData.figures

                    Words {
                        required property int modelData
                        width: hall.cell
                        text: modelData || "–"
                        color: modelData ? Colour.ink : Colour.wood
                        font.family: Theme.serif
                        font.bold: true
                        font.pixelSize: Theme.px(22 * Theme.zoom)
                        horizontalAlignment: Text.AlignHCenter
                    }
                }
            }
        }
    }
}
