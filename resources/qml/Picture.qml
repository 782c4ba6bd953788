import QtQuick

// Drawn off the GUI thread, at the size it is shown. Sizes go in steps, so a resize does not redraw at every pixel.
Image {
    property real sharpness: 1 // the largest scale it is shown at
    readonly property int step: width * sharpness > 96 ? 32 : 8

    asynchronous: true
    retainWhileLoading: true
    fillMode: Image.PreserveAspectFit
    sourceSize.width: Math.max(1, Math.ceil(width * sharpness / step)) * step
}
