import QtQuick

// Words that wrap at their parent's width.
Words {
    width: parent.width
    wrapMode: Text.Wrap
}
