pragma Translator: "tabletop"
import QtQuick
import ".."

// One card of the grid, with its marks.
Item {
    id: tile

    required property int index
    required property TileRow item
    property bool keyed // the grid has the keyboard
    readonly property bool current: GridView.isCurrentItem
    readonly property alias loading: card.loading
    readonly property string favouriteName: qsTr("Favourite")
    readonly property string annotatedName: qsTr("Has your notes")
    signal opened
    signal hearted

    Accessible.role: Accessible.ListItem
    Accessible.name: [card.Accessible.name, item.favourite ? favouriteName : "", item.annotated ? annotatedName : ""].filter(part => part).join(". ")
    Accessible.description: card.Accessible.description
    Accessible.onPressAction: opened()

    Rectangle {
        anchors.fill: card
        anchors.margins: -5 * Theme.zoom
        radius: card.radius + 5 * Theme.zoom
        visible: tile.current || hover.hovered
        color: "transparent"
        border.color: tile.current && tile.keyed ? Colour.focus : hover.hovered ? Colour.gold : Colour.plum
        border.width: 4 * Theme.zoom
    }

    Card {
        id: card
        x: 8 * Theme.zoom
        y: (hover.hovered && !Theme.calm ? 5 : 8) * Theme.zoom
        width: tile.width - 2 * x
        face: tile.item.face
        Accessible.ignored: true

        Behavior on y { NumberAnimation { duration: Theme.quick } }

        MouseArea {
            anchors.fill: parent
            cursorShape: Qt.PointingHandCursor
            onClicked: tile.opened()
        }

        Loader {
            x: -4
            y: heart.y
            width: heart.width
            height: width
            active: tile.item.annotated
            sourceComponent: Picture { source: "quill.svg" }
        }

        Heart {
            id: heart
            objectName: "heart"
            x: card.width - width + 4
            y: card.height - height + 4
            width: Math.round(16 + 16 * card.unit)
            visible: tile.item.favourite || hover.hovered || tile.current
            full: tile.item.favourite
            onPressed: tile.hearted()
        }
    }

    HoverHandler { id: hover }
}
