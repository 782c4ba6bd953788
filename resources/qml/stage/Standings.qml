pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The evening's most shameful so far.
Rectangle {
    id: board

    required property list<Ranked> standings
    required property real u

    objectName: "standings"
    width: 330 * u
    height: rows.height + 24 * u
    visible: standings.length > 0
    radius: 12 * u
    color: Colour.walnut
    border.color: Colour.ink
    border.width: 4 * u

    Column {
        id: rows
        x: 14 * board.u
        y: 10 * board.u
        width: board.width - 2 * x

        Lettering {
            width: parent.width
            height: 48 * board.u
            text: qsTranslate("tabletop", "Hall of shame")
        }

        Repeater {
            model: board.standings

            Row {
                id: row

                required property Ranked modelData

                spacing: 4 * board.u

                Picture {
                    width: 46 * board.u
                    height: width
                    source: Theme.art(row.modelData.portrait)
                }

                Words {
                    width: 118 * board.u
                    height: 46 * board.u
                    text: row.modelData.name
                    font.bold: true
                    font.pixelSize: 26 * board.u
                    elide: Text.ElideRight
                    verticalAlignment: Text.AlignVCenter
                }

                Repeater {
                    model: 2

                    Row {
                        id: tally

                        required property int index

                        Picture {
                            width: 32 * board.u
                            height: 46 * board.u
                            source: Theme.art(tally.index ? "eye-1" : "skull")
                        }

                        FittedWords {
                            width: 32 * board.u
                            height: 46 * board.u
                            text: tally.index ? row.modelData.glares : row.modelData.executions
                            font.bold: true
                            font.pixelSize: 28 * board.u
                        }
                    }
                }
            }
        }
    }
}
