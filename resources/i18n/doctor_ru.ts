<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
  <context>
    <name>tabletop</name>
    <message>
      <source>A firewall only shows from outside. If guests cannot join, run this check on their computer.</source>
      <translation>Брандмауэр заметен только снаружи. Если гости не могут войти, запустите эту проверку у них.</translation>
    </message>
    <message>
      <source>A goblin is crawling along the cables. This takes a few seconds…</source>
      <translation>Гоблин ползёт вдоль проводов. Это займёт несколько секунд…</translation>
    </message>
    <message>
      <source>Allow the game in your antivirus or firewall, or let somebody else host.</source>
      <translation>Разрешите игру в антивирусе или брандмауэре — или пусть стол откроет кто-нибудь другой.</translation>
    </message>
    <message>
      <source>Another program holds UDP port {discovery}, so a table here would not show in the guests' lists.</source>
      <translation>UDP-порт {discovery} занят другой программой, поэтому гости не увидят ваш стол в списке.</translation>
    </message>
    <message>
      <source>Ask the host to open the table, and compare the address with the one on their screen.</source>
      <translation>Попросите хозяина открыть стол и сверьте адрес с тем, что у него на экране.</translation>
    </message>
    <message>
      <source>Ask the host to update, or open http://{address} in a browser and play there.</source>
      <translation>Попросите хозяина обновиться или откройте http://{address} в браузере и играйте там.</translation>
    </message>
    <message>
      <source>Check again</source>
      <translation>Проверить ещё раз</translation>
    </message>
    <message>
      <source>Check that everyone is on the same Wi-Fi, with VPNs off, and have them type the address from your screen.</source>
      <translation>Проверьте, что все в одной сети Wi-Fi и без VPN, и пусть гости введут адрес с вашего экрана.</translation>
    </message>
    <message>
      <source>Compare the address with the one on the host's screen, the number after the colon too.</source>
      <translation>Сверьте адрес с экраном хозяина, включая число после двоеточия.</translation>
    </message>
    <message>
      <source>Connect to the same Wi-Fi as the host, and turn off any VPN.</source>
      <translation>Подключитесь к тому же Wi-Fi, что и хозяин стола, и выключите VPN.</translation>
    </message>
    <message>
      <source>Fine</source>
      <translation>В порядке</translation>
    </message>
    <message>
      <source>Guest, hotel and café Wi-Fi often keeps devices apart. Move everyone to the main network.</source>
      <translation>Гостевой Wi-Fi, как и сети отелей и кафе, часто прячет устройства друг от друга. Перейдите все в основную сеть.</translation>
    </message>
    <message>
      <source>If a firewall asks about the game, allow it, or your friends cannot reach the table. The game never uses the internet.</source>
      <translation>Если брандмауэр спросит про игру, разрешите её, иначе друзья не доберутся до стола. В интернет игра не выходит.</translation>
    </message>
    <message>
      <source>If all else fails, turn on a phone's hotspot and all connect to it. The game uses no mobile data.</source>
      <translation>Если ничто не помогло, включите точку доступа на телефоне и подключитесь к ней все, и вы тоже. Мобильный трафик игра не тратит.</translation>
    </message>
    <message>
      <source>If one is open, check again with the address from the host's screen.</source>
      <translation>Если стол открыт, введите адрес с экрана хозяина и проверьте ещё раз.</translation>
    </message>
    <message>
      <source>If the address is right, the host's firewall blocks the game, or this Wi-Fi keeps devices apart. A phone's hotspot gets round the second.</source>
      <translation>Если адрес верный, значит, игру не пускает брандмауэр хозяина или этот Wi-Fi прячет устройства друг от друга. Во втором случае выручит точка доступа на телефоне.</translation>
    </message>
    <message>
      <source>If this computer has a firewall, open the table's TCP port and UDP port {discovery}.</source>
      <translation>Если на этом компьютере есть брандмауэр, откройте TCP-порт стола и UDP-порт {discovery}.</translation>
    </message>
    <message>
      <source>If you turned down the firewall's question, search the Start menu for “Allow an app through Windows Firewall” and tick the game, or Python, in both columns.</source>
      <translation>Если вы отказали брандмауэру, найдите в меню «Пуск» «Разрешение взаимодействия с приложением через брандмауэр Windows» и отметьте игру (или Python) в обоих столбцах.</translation>
    </message>
    <message>
      <source>In System Settings, allow the game under Network → Firewall → Options and under Privacy &amp; Security → Local Network.</source>
      <translation>В Системных настройках разрешите игру в разделах «Сеть» → «Брандмауэр» → «Параметры» и «Конфиденциальность и безопасность» → «Локальная сеть».</translation>
    </message>
    <message>
      <source>It will not show in the list. Type that address and you can play.</source>
      <translation>В списке он не появится. Введите этот адрес — и можно играть.</translation>
    </message>
    <message>
      <source>Join at {address}.</source>
      <translation>Подключайтесь по адресу {address}.</translation>
    </message>
    <message>
      <source>Network check</source>
      <translation>Проверка сети</translation>
    </message>
    <message>
      <source>No table answers: either none is open, or this network blocks the search.</source>
      <translation>Ни один стол не откликнулся: либо открытых нет, либо сеть не пропускает поиск.</translation>
    </message>
    <message>
      <source>Nothing answers at {address}, which is on a different network from this computer.</source>
      <translation>Адрес {address} молчит, и он не из той сети, в которой этот компьютер.</translation>
    </message>
    <message>
      <source>Nothing answers at {address}: neither the table's port nor the search.</source>
      <translation>Адрес {address} молчит: не отвечает ни порт стола, ни поиск.</translation>
    </message>
    <message>
      <source>Some other program answers at {address}.</source>
      <translation>По адресу {address} отвечает какая-то другая программа.</translation>
    </message>
    <message>
      <source>TABLETOP_LOOPBACK is set, so only tables on this computer can be reached.</source>
      <translation>Задана переменная TABLETOP_LOOPBACK, поэтому доступны только столы на этом компьютере.</translation>
    </message>
    <message>
      <source>That is not an address. It looks like 192.168.1.5 or 192.168.1.5:47713.</source>
      <translation>Это не адрес. Адрес выглядит так: 192.168.1.5 или 192.168.1.5:47713.</translation>
    </message>
    <message>
      <source>The address on the host's screen, if you know it</source>
      <translation>Адрес с экрана хозяина, если знаете</translation>
    </message>
    <message>
      <source>The computer at {address} answers, but has no table open on that port.</source>
      <translation>Компьютер по адресу {address} отвечает, но стола на этом порту нет.</translation>
    </message>
    <message>
      <source>The host should allow the game in their firewall and antivirus, and on Windows make the network Private.</source>
      <translation>Хозяину стола нужно разрешить игру в брандмауэре и антивирусе, а в Windows ещё и сделать сеть частной.</translation>
    </message>
    <message>
      <source>The table at {address} answers, but has no room for another connection.</source>
      <translation>Стол по адресу {address} отвечает, но ещё одно подключение ему не вместить.</translation>
    </message>
    <message>
      <source>The table “{name}” answers at {address}, but the search for tables is blocked.</source>
      <translation>Стол «{name}» отвечает по адресу {address}, но поиск столов заблокирован.</translation>
    </message>
    <message>
      <source>The table “{name}” at {address} answers. You can join it.</source>
      <translation>Стол «{name}» по адресу {address} отвечает. Можно садиться.</translation>
    </message>
    <message>
      <source>The table “{name}” at {address} has a newer version of the game.</source>
      <translation>У стола «{name}» по адресу {address} версия игры новее вашей.</translation>
    </message>
    <message>
      <source>The table “{name}” at {address} has an older version of the game.</source>
      <translation>У стола «{name}» по адресу {address} устаревшая версия игры.</translation>
    </message>
    <message>
      <source>The table “{name}” is on that computer, but on another port.</source>
      <translation>Стол «{name}» открыт на том компьютере, но на другом порту.</translation>
    </message>
    <message>
      <source>The table “{name}” is open at {address}, but its port is blocked.</source>
      <translation>Стол «{name}» открыт по адресу {address}, но его порт заблокирован.</translation>
    </message>
    <message>
      <source>The table “{name}” is open on this computer, at {address}.</source>
      <translation>Стол «{name}» открыт на этом компьютере, адрес: {address}.</translation>
    </message>
    <message>
      <source>This computer can open a table.</source>
      <translation>На этом компьютере можно открыть стол.</translation>
    </message>
    <message>
      <source>This computer is not on any network.</source>
      <translation>Этот компьютер не подключён ни к какой сети.</translation>
    </message>
    <message>
      <source>This computer is on a network, as {address}.</source>
      <translation>Этот компьютер в сети, его адрес: {address}.</translation>
    </message>
    <message>
      <source>This computer will not let the game open a port.</source>
      <translation>Этот компьютер не даёт игре открыть порт.</translation>
    </message>
    <message>
      <source>This network knows no computer called {address}.</source>
      <translation>В этой сети нет компьютера с именем {address}.</translation>
    </message>
    <message>
      <source>Trouble</source>
      <translation>Неполадка</translation>
    </message>
    <message>
      <source>Try again when somebody leaves.</source>
      <translation>Попробуйте снова, когда кто-нибудь уйдёт.</translation>
    </message>
    <message>
      <source>Turn on Wi-Fi or plug in the cable, and connect to the same network as the others.</source>
      <translation>Включите Wi-Fi или вставьте кабель и подключитесь к той же сети, что и остальные.</translation>
    </message>
    <message>
      <source>Type the numbers from the host's screen instead.</source>
      <translation>Введите вместо имени цифры с экрана хозяина.</translation>
    </message>
    <message>
      <source>Windows hides you on a Public network. Open Settings → Network &amp; internet → Wi-Fi, choose your network and make it Private.</source>
      <translation>В общедоступной сети Windows прячет ваш компьютер. Откройте «Параметры» → «Сеть и Интернет» → Wi-Fi, выберите свою сеть и сделайте её частной.</translation>
    </message>
    <message>
      <source>Windows may now ask whether to let the game through its firewall. Tick both Private and Public networks and choose Allow, or your friends cannot reach the table. The game never uses the internet.</source>
      <translation>Сейчас Windows может спросить, пропускать ли игру через брандмауэр. Отметьте и частные, и общедоступные сети и нажмите «Разрешить», иначе друзья не доберутся до стола. В интернет игра не выходит.</translation>
    </message>
    <message>
      <source>You can join it all the same. Update when you can.</source>
      <translation>Играть это не помешает. Обновитесь при случае.</translation>
    </message>
    <message>
      <source>You can still host: have the guests type the address from your screen.</source>
      <translation>Открыть стол всё равно можно: пусть гости введут адрес с вашего экрана.</translation>
    </message>
    <message>
      <source>macOS may now ask whether the game may accept incoming connections and find devices on the local network. Choose Allow, or your friends cannot reach the table. The game never uses the internet.</source>
      <translation>Сейчас macOS может спросить, можно ли игре принимать входящие подключения и искать устройства в локальной сети. Нажмите «Разрешить», иначе друзья не доберутся до стола. В интернет игра не выходит.</translation>
    </message>
  </context>
</TS>
