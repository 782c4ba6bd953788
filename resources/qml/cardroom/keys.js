.pragma library

// Whether a key press writes a character, in any layout.
function writes(event) {
    return event.text > " " && event.text !== "\x7f" && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier));
}

function isEnter(event) {
    return event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
}
