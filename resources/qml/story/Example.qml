pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The three-panel example, at the head of the story.
Column {
    id: example

    required property list<Panel> panels

    objectName: "example"
    padding: 10
    spacing: 8

    Repeater {
        model: example.panels

        Row {
            id: panel

            required property Panel modelData

            spacing: 10

            Picture {
                id: picture
                width: Theme.grown(70)
                height: Math.round(width * 0.8)
                source: panel.modelData.picture
            }

            Column {
                width: example.width - picture.width - 30

                Paragraph {
                    text: panel.modelData.title
                    color: Colour.plum
                    font.bold: true
                    font.pixelSize: Theme.grown(16)
                }

                Paragraph {
                    text: panel.modelData.words
                    color: Colour.ink
                    font.pixelSize: Theme.grown(15)
                }
            }
        }
    }
}
