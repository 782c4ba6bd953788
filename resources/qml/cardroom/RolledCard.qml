import QtQuick
import ".."

// A die that tumbles in, shows its number and becomes the card.
Item {
    id: place

    required property int index
    required property Face face
    property bool chosen
    property bool keyed // the hand has the keyboard
    property real tumbled: 1
    property real dealt: 1
    signal picked

    function roll(): void {
        stamping.stop();
        seal.opacity = 0;
        if (Theme.calm)
            return;
        dealing.stop();
        tumbled = dealt = 0;
        dealing.start();
    }

    function stamp(): void {
        stamping.restart();
    }

    height: card.height

    Accessible.role: Accessible.RadioButton
    Accessible.name: card.Accessible.name
    Accessible.description: card.Accessible.description
    Accessible.checked: chosen
    Accessible.onPressAction: picked()

    SequentialAnimation {
        id: dealing
        NumberAnimation { target: place; property: "tumbled"; to: 1; duration: 480 + 110 * place.index; easing.type: Easing.OutCubic }
        PauseAnimation { duration: 160 }
        NumberAnimation { target: place; property: "dealt"; to: 1; duration: 240; easing.type: Easing.OutBack }
    }

    Picture {
        x: (place.width - width) / 2 - (1 - place.tumbled) * place.width * 1.5
        y: (place.height - height) / 2 - Math.abs(Math.sin(place.tumbled * 3 * Math.PI)) * (1 - place.tumbled) * place.height * 0.5
        width: place.width * 0.5
        height: width
        visible: place.dealt < 0.5
        rotation: (place.tumbled - 1) * 720
        source: Theme.art("die")

        Words {
            anchors.centerIn: parent
            text: place.face.number
            color: Colour.ink
            font { family: Theme.serif; bold: true; pixelSize: Math.max(1, place.width * (text.length > 2 ? 0.11 : 0.17)) }
        }
    }

    Card {
        id: card
        y: place.chosen ? -12 : 0
        width: place.width
        visible: place.dealt > 0
        scale: place.dealt
        face: place.face
        Accessible.ignored: true

        Behavior on y { NumberAnimation { duration: Theme.quick } }

        Rectangle {
            anchors { fill: parent; margins: -7 }
            radius: card.radius + 7
            visible: place.chosen
            color: "transparent"
            border { color: place.keyed ? Colour.focus : Colour.gold; width: 5 }
        }

        Picture {
            id: seal
            x: -12
            y: card.height - height + 12
            width: 52
            height: 52
            opacity: 0
            source: "quill.svg"
        }
    }

    ParallelAnimation {
        id: stamping
        NumberAnimation { target: seal; property: "opacity"; from: 0; to: 1; duration: Theme.quick }
        NumberAnimation { target: seal; property: "scale"; from: 3; to: 1; duration: Theme.glide; easing.type: Easing.OutBack }
    }

    MouseArea {
        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor
        onClicked: place.picked()
    }
}
