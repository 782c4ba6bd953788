import QtQuick

// Words in the middle of their box, which shrink to fit it.
Words {
    fontSizeMode: Text.Fit
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter
}
