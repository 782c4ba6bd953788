import QtQuick
import ".."

Rectangle {
    gradient: Gradient {
        GradientStop { position: 0; color: Theme.night }
        GradientStop { position: 0.55; color: "#3a2150" }
        GradientStop { position: 1; color: Theme.night }
    }
}
