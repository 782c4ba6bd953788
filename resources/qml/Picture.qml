import QtQuick

// Drawn off the GUI thread, pixel for pixel at the size it is shown. During a resize it is stretched instead.
Image {
    id: picture

    property real sharpness: 1 // the largest scale it is shown at

    // Qt allows for a dense screen by itself only when it draws an SVG.
    readonly property real density: source.toString().endsWith(".svg") ? 1 : Screen.devicePixelRatio
    // At 125% or 150% it lands between pixels, which blurs thin lines unless there are pixels to spare.
    readonly property real spare: Number.isInteger(Screen.devicePixelRatio) || width > 400 ? 1 : 1.8
    readonly property int wanted: Math.max(1, Math.round(width * Math.max(sharpness, spare) * density))

    asynchronous: true
    retainWhileLoading: true
    fillMode: Image.PreserveAspectFit
    sourceSize.width: wanted

    Component.onCompleted: sourceSize.width = wanted // ends the binding
    onWantedChanged: {
        if (wanted > sourceSize.width * 1.3 || status === Image.Null)
            sourceSize.width = wanted;
        else if (wanted !== sourceSize.width)
            resized.restart();
    }

    Timer {
        id: resized
        interval: 120
        onTriggered: picture.sourceSize.width = picture.wanted
    }
}
