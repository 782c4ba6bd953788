import QtQuick
import ".."

Rectangle {
    gradient: Gradient {
        GradientStop { position: 0; color: Colour.night }
        GradientStop { position: 0.55; color: Colour.twilight }
        GradientStop { position: 1; color: Colour.night }
    }
}
