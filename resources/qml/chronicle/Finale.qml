pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// How a round ended, its best-loved line, and who blamed whom.
Column {
    id: finale

    required property RoundFacts facts
    required property real room // the height that is in sight
    signal inspected(passage: PassageRow)
    signal pictureWanted

    spacing: 4 * Theme.zoom

    Caption {
        text: finale.facts.ending
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        width: scene.width + 6 * Theme.zoom
        height: scene.height + 6 * Theme.zoom
        radius: 4 * Theme.zoom
        color: Colour.ink

        Picture {
            id: scene
            anchors.centerIn: parent
            width: Math.round(Math.min(finale.width - 8, 0.6 * finale.room * finale.facts.scene_shape))
            height: width / finale.facts.scene_shape
            source: finale.facts.scene
        }
    }
    Caption {
        visible: !!text
        quiet: true
        text: finale.facts.scene_caption
        font.pixelSize: Theme.px(20 * Theme.zoom)
    }
    Caption {
        text: finale.facts.best_caption
    }
    Caption {
        visible: !best.count
        quiet: true
        text: qsTr("Nobody applauded. Tough crowd.")
    }
    Repeater {
        id: best
        model: finale.facts.best

        Passage {
            required property PassageRow modelData
            item: modelData
            width: finale.width
            framed: true
            onPictureWanted: finale.pictureWanted()
            onInspected: finale.inspected(item)
        }
    }
    Caption {
        text: finale.facts.blames_caption
    }
    Caption {
        visible: !blames.count
        quiet: true
        text: qsTr("Nobody blamed anybody. Suspicious.")
    }
    Repeater {
        id: blames
        model: finale.facts.blames

        Blames {
            required property BlameRing modelData
            drawn: modelData
            x: (finale.width - width) / 2
            width: Math.min(finale.width, 0.8 * drawn.side * Theme.zoom)
        }
    }
}
