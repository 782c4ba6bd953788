pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Half of a theatre's curtain.
Row {
    id: curtain

    width: Math.ceil(parent.width / 2)
    height: parent.height

    Repeater {
        model: 6

        Rectangle {
            width: Math.ceil(curtain.width / 6)
            height: curtain.height
            gradient: Gradient {
                orientation: Gradient.Horizontal
                GradientStop { position: 0; color: Colour.wine }
                GradientStop { position: 0.55; color: Colour.lord_ink }
                GradientStop { position: 1; color: Colour.garnet }
            }

            Rectangle {
                y: parent.height * 0.93
                width: parent.width
                height: parent.height * 0.025
                color: Colour.gold
            }
        }
    }
}
