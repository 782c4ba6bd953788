from qt_parts import needed_by

hiddenimports, binaries, datas = needed_by(__file__)
