pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// What all the rounds at a table add up to.
Column {
    id: evening

    required property EveningFacts facts
    readonly property alias lines: lines
    property int chosen: -1
    signal inspected(passage: PassageRow)
    signal pictureWanted(row: int)

    visible: !!facts.byline
    topPadding: 18 * Theme.zoom
    spacing: 8 * Theme.zoom

    Ribbon {
        width: parent.width
        text: qsTr("An evening of excuses")
        colour: Colour.gold
    }
    Caption {
        quiet: true
        text: evening.facts.byline
    }
    Caption {
        visible: evening.facts.awards.length > 0
        text: evening.facts.awards_caption
    }
    Grid {
        id: awards
        anchors.horizontalCenter: parent.horizontalCenter
        columns: Math.max(1, Math.floor(evening.width / Theme.px(320 * Theme.zoom)))
        spacing: evening.spacing

        Repeater {
            model: evening.facts.awards

            Award {
                width: (evening.width + awards.spacing) / awards.columns - awards.spacing
            }
        }
    }
    Caption {
        text: evening.facts.standings_caption
    }
    Hall {
        width: parent.width
        columns: evening.facts.columns
        culprits: evening.facts.standings
    }
    Caption {
        text: evening.facts.top_caption
    }
    Caption {
        visible: !lines.count
        quiet: true
        text: qsTr("Nobody applauded. Tough crowd.")
    }
    Repeater {
        id: lines
        model: evening.facts.top

        Passage {
            required property PassageRow modelData
            required property int index
            item: modelData
            width: evening.width
            framed: true
            chosen: index === evening.chosen
            onInspected: evening.inspected(item)
            onPictureWanted: evening.pictureWanted(index)
        }
    }
}
