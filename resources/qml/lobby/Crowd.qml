pragma ComponentBehavior: Bound
pragma Translator: "tabletop"
import QtQuick
import ".."

// The goblins who have come, in one row or two, and an empty place for a bot.
Item {
    id: crowd

    required property LobbyModel lobby
    required property real unit
    readonly property int places: Math.max(1, figures.count + (bot.visible ? 1 : 0))
    readonly property int rows: width / places < 100 * unit ? 2 : 1
    readonly property int columns: Math.ceil(places / rows)
    readonly property real step: Math.min(width / columns, 170 * unit)
    readonly property real tall: Math.floor(Math.min(height / rows, step * 1.3))
    signal picked(string key, Item figure)

    function across(place: int): real {
        const inRow = place < columns ? columns : places - columns;
        return Math.round((width - inRow * step) / 2 + place % columns * step);
    }

    function down(place: int): real {
        return Math.round((height - rows * tall) / 2 + Math.floor(place / columns) * tall);
    }

    Repeater {
        id: figures
        model: crowd.lobby.goblins

        Figure {
            id: figure

            required property int index

            x: crowd.across(index)
            y: crowd.down(index)
            width: Math.floor(crowd.step)
            height: crowd.tall
            onPressed: crowd.picked(item.key, figure)
        }
    }

    Thing {
        id: bot
        objectName: "add-bot"
        x: crowd.across(figures.count)
        y: crowd.down(figures.count)
        width: Math.floor(crowd.step)
        height: crowd.tall
        visible: crowd.lobby.scene.may_add_bot
        radius: 10
        color: "transparent"
        border.width: activeFocus ? 2 : 0
        spoken: qsTr("Add a bot")
        onPressed: crowd.lobby.choose("bot")

        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            y: caption.y - height - 4
            width: Math.round(Math.min(bot.width, caption.y) * 0.7)
            height: width
            radius: width / 2
            color: Qt.alpha(Colour.abyss, 0.5)
            border.color: bot.lit ? Colour.gold : Colour.faded
            border.width: Math.max(2, 3 * crowd.unit)

            FittedWords {
                anchors.fill: parent
                text: "+"
                color: bot.lit ? Colour.gold : Colour.lilac
                font.bold: true
                font.pixelSize: Math.max(1, parent.width * 0.8)
            }
        }

        FittedWords {
            id: caption
            y: bot.height - height - 3
            width: bot.width
            height: Math.max(22, bot.height * 0.21)
            text: bot.spoken
            color: bot.lit ? Colour.gold : Colour.lilac
            font.family: Theme.serif
            font.bold: true
            font.pixelSize: Math.max(12, height * 0.52)
            minimumPixelSize: 9
        }
    }
}
