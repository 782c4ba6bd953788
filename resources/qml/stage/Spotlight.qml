import QtQuick
import QtQuick.Shapes
import ".."

// A cone of light that fills its box, narrow at the top.
Shape {
    id: light

    property real strength: 0.4

    ShapePath {
        strokeColor: "transparent"
        fillGradient: LinearGradient {
            y2: light.height
            GradientStop { position: 0; color: Qt.alpha(Colour.spotlight, 0.03) }
            GradientStop { position: 1; color: Qt.alpha(Colour.spotlight, light.strength) }
        }
        startX: light.width * 0.4
        PathLine { x: light.width * 0.6; y: 0 }
        PathLine { x: light.width; y: light.height }
        PathLine { x: 0; y: light.height }
    }
}
