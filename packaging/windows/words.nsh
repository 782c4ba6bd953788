; What the installer says.

!macro Say NAME ENGLISH RUSSIAN
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_RUSSIAN} "${RUSSIAN}"
!macroend

!insertmacro Say Title "Yes, Dark Lord!" "Да, Тёмный Властелин!"
!insertmacro Say Welcome \
  "A card table for a party of goblins with excuses.$\n$\nOnly the host needs the game: guests play from their phones. \
  It is installed for you alone, and needs no administrator.$\n$\nIf you have it already, it is updated, and your saved games and decks stay." \
  "Карточный стол для компании гоблинов, которым есть в чём оправдываться.$\n$\nИгра нужна только организатору: гости играют с телефонов. \
  Она ставится только для вас, права администратора не нужны.$\n$\nЕсли игра уже установлена, она обновится, а сохранённые партии и колоды останутся."
!insertmacro Say Choose "If in doubt, leave everything as it is." "Если сомневаетесь, оставьте всё как есть."
!insertmacro Say TheGame "The game" "Игра"
!insertmacro Say AboutGame "It goes in the Start menu, and opens .deck files." "Появится в меню «Пуск» и будет открывать файлы .deck."
!insertmacro Say OnDesktop "An icon on the desktop" "Значок на рабочем столе"
!insertmacro Say AboutDesktop "To open the game with a double click." "Чтобы открывать игру двойным щелчком."
!insertmacro Say Firewall "Let guests through the firewall" "Пускать гостей через брандмауэр"
!insertmacro Say AboutFirewall \
  "Phones on your network can then reach your table. Windows will ask you to confirm." \
  "Тогда телефоны из вашей сети смогут подключиться к столу. Windows попросит подтверждения."
!insertmacro Say NoRule \
  "The game is installed, and the firewall is unchanged. When you first host, Windows will ask about it: choose Allow." \
  "Игра установлена, а брандмауэр остался как был. Когда вы впервые откроете стол, Windows спросит о доступе: разрешите его."
!insertmacro Say Ready "The goblins are ready" "Гоблины готовы"
!insertmacro Say WhatNext \
  "Put everyone on the same Wi-Fi, open the game and host a table. Guests scan the QR code on your screen." \
  "Подключите всех к одной сети Wi-Fi, запустите игру и откройте стол. Гостям останется навести камеру на QR-код."
!insertmacro Say Open "Open the game now" "Запустить игру"
!insertmacro Say DeckFile "Yes, Dark Lord! deck" "Колода для игры «Да, Тёмный Властелин!»"
!insertmacro Say StillOpen \
  "The game is still open. Close it, then try again." \
  "Игра ещё открыта. Закройте её и повторите попытку."
!insertmacro Say TooOld "The game needs 64-bit Windows 10 or 11." "Игре нужна 64-разрядная Windows 10 или 11."
!insertmacro Say Farewell \
  "The game will be removed. Your saved games, decks and settings stay, in case you come back." \
  "Игра будет удалена. Сохранённые партии, колоды и настройки останутся: вдруг вы вернётесь."
