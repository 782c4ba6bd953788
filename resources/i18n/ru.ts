<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
  <context>
    <name>tabletop</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 из %2</translation>
    </message>
    <message>
      <source>--paper, --backs and --kit go with --format pdf.</source>
      <translation>--paper, --backs и --kit работают только с --format pdf.</translation>
    </message>
    <message>
      <source>1. Make an excuse</source>
      <translation>1. Оправдайтесь</translation>
    </message>
    <message>
      <source>1. Summon a goblin</source>
      <translation>1. Вызовите гоблина</translation>
    </message>
    <message>
      <source>2. Glare</source>
      <translation>2. Испепеляйте</translation>
    </message>
    <message>
      <source>2. Shift the blame</source>
      <translation>2. Переведите стрелки</translation>
    </message>
    <message>
      <source>3. Dodge the glare</source>
      <translation>3. Избегите Взора</translation>
    </message>
    <message>
      <source>3. Pardon or execute</source>
      <translation>3. Милуйте или казните</translation>
    </message>
    <message>
      <source>A Council needs three people. Bots have no vote.</source>
      <translation>Для Совета нужны три человека. У ботов нет голоса.</translation>
    </message>
    <message>
      <source>A Council needs three people. Invite friends, or play with a Dark Lord.</source>
      <translation>Для Совета нужны три человека. Позовите друзей или играйте с Тёмным Властелином.</translation>
    </message>
    <message>
      <source>A Freeze lets you butt in on the speaker with one of your hints. They must wriggle out.</source>
      <translation>С картой «Минуточку!» можно перебить говорящего своим намёком. Пусть выкручивается.</translation>
    </message>
    <message>
      <source>A Wi-Fi password has 8 to 64 characters. Leave it empty if the network is open.</source>
      <translation>В пароле от Wi-Fi от 8 до 64 знаков. Если сеть открытая, оставьте поле пустым.</translation>
    </message>
    <message>
      <source>A bell rings after {countdown} s of a turn. It never glares by itself.</source>
      <translation>Через {countdown} с после начала хода звенит колокол. Взора за это не полагается.</translation>
    </message>
    <message>
      <source>A bell rings when the speaker's time is up. It never glares by itself.</source>
      <translation>Когда время хода выйдет, прозвенит колокол. Взора за это не полагается.</translation>
    </message>
    <message>
      <source>A bot stands in for {goblin}</source>
      <translation>{goblin} отлучается, играет бот</translation>
    </message>
    <message>
      <source>A deck's id is up to {most} letters, digits and hyphens.</source>
      <translation>Идентификатор колоды — это буквы, цифры и дефисы, не больше {most}.</translation>
    </message>
    <message>
      <source>A different table is open at that address now. Pick yours from the list.</source>
      <translation>По этому адресу теперь другой стол. Выберите свой из списка.</translation>
    </message>
    <message>
      <source>A duplicate, so it is free.</source>
      <translation>Такой же намёк, поэтому даром.</translation>
    </message>
    <message>
      <source>A d{faces} cannot roll {roll}.</source>
      <translation>На d{faces} не может выпасть {roll}.</translation>
    </message>
    <message>
      <source>A firewall only shows from outside. If guests cannot join, run this check on their computer.</source>
      <translation>Брандмауэр заметен только снаружи. Если гости не могут войти, запустите эту проверку у них.</translation>
    </message>
    <message>
      <source>A formula has left the error {error} in place of words.</source>
      <translation>Вместо слов формула оставила ошибку {error}.</translation>
    </message>
    <message>
      <source>A game can use at most {most_cards} cards. Leave a deck out.</source>
      <translation>В игре может быть не больше {most_cards} карт. Уберите одну из колод.</translation>
    </message>
    <message>
      <source>A game needs at least {fewest_cards} cards. Mix in another deck.</source>
      <translation>Для игры нужно хотя бы {fewest_cards} карт. Добавьте ещё колоду.</translation>
    </message>
    <message>
      <source>A glare brings a new hand and your token back. The third glare may be your last.</source>
      <translation>После Взора вы получаете новые намёки, а жетон «Минуточку!» возвращается. Третий Взор может стать последним.</translation>
    </message>
    <message>
      <source>A glare brings new hints and actions. The third glare may be your last.</source>
      <translation>После Взора вы получаете новые намёки и карты действий. Третий Взор может стать последним.</translation>
    </message>
    <message>
      <source>A glare replaces your hand and gives your token back. An empty hand earns a glare by itself, unless you are in the middle of your own story.</source>
      <translation>После Взора вы меняете все намёки, а жетон «Минуточку!» возвращается. За пустую руку Взор полагается сразу, если только вы не посреди своей истории.</translation>
    </message>
    <message>
      <source>A glare replaces your hints and actions, and ends your turn. Starting a turn with no hint earns a glare by itself.</source>
      <translation>После Взора вы меняете все намёки и карты действий, а ваш ход обрывается. Кто начинает ход без намёков, сразу получает Взор.</translation>
    </message>
    <message>
      <source>A glare replaces your hints and actions. If you were speaking, the Dark Lord summons any goblin. An empty hand earns a glare only when your turn starts.</source>
      <translation>Взор меняет все намёки и карты действий. Если вы говорили, Властелин вызывает любого гоблина. За пустую руку Взор полагается только в начале вашего хода.</translation>
    </message>
    <message>
      <source>A goblin has wandered off. Bench takes them out of play until you seat them again.</source>
      <translation>Гоблин куда-то ушёл. Отправьте его на скамью, а когда вернётся, посадите обратно.</translation>
    </message>
    <message>
      <source>A goblin is already speaking.</source>
      <translation>Один гоблин уже говорит.</translation>
    </message>
    <message>
      <source>A goblin is crawling along the cables. This takes a few seconds…</source>
      <translation>Гоблин ползёт вдоль проводов. Это займёт несколько секунд…</translation>
    </message>
    <message>
      <source>A hand holds {hands} hints, patience lasts {patiences} blames, and a countdown runs {countdowns} seconds.</source>
      <translation>Намёков на руках может быть {hands}, обвинений до конца терпения — {patiences}, секунд на ход — {countdowns}.</translation>
    </message>
    <message>
      <source>A hint goes on the table to tell, or onto the last teller to interrupt.</source>
      <translation>Намёк кладут на стол, чтобы рассказать, или на последнего рассказчика, чтобы перебить.</translation>
    </message>
    <message>
      <source>A host without a window cannot draw pictures.</source>
      <translation>Стол запущен без окна, поэтому картинку нарисовать некому.</translation>
    </message>
    <message>
      <source>A language's code has more than {most} characters.</source>
      <translation>Код языка длиннее {most} знаков.</translation>
    </message>
    <message>
      <source>A line or two, if you like</source>
      <translation>Строчка-другая, если хочется</translation>
    </message>
    <message>
      <source>A list of cards</source>
      <translation>Список карт</translation>
    </message>
    <message>
      <source>A list of cards…</source>
      <translation>Список карт…</translation>
    </message>
    <message>
      <source>A mission can have at most {mission} characters.</source>
      <translation>В задании может быть не больше {mission} знаков.</translation>
    </message>
    <message>
      <source>A mission that went wrong</source>
      <translation>Проваленное задание</translation>
    </message>
    <message>
      <source>A name can have at most {name} characters.</source>
      <translation>В имени может быть не больше {name} знаков.</translation>
    </message>
    <message>
      <source>A new line</source>
      <translation>Новая строка</translation>
    </message>
    <message>
      <source>A number, a title, or anything in the picture</source>
      <translation>Номер, название или что угодно с картинки</translation>
    </message>
    <message>
      <source>A pardon is a gamble: it turns up the top action card, and a skull executes the goblin after all.</source>
      <translation>Помилование — лотерея: открывается верхняя карта действия, и если на ней череп, гоблина всё-таки казнят.</translation>
    </message>
    <message>
      <source>A pardon turns up the top action card, and a skull executes the goblin after all.</source>
      <translation>При помиловании открывают верхнюю карту действия. Выпадет череп — гоблина всё равно казнят.</translation>
    </message>
    <message>
      <source>A photo…</source>
      <translation>Фото…</translation>
    </message>
    <message>
      <source>A picture can weigh at most {upload_mb} MB.</source>
      <translation>Картинка может весить не больше {upload_mb} МБ.</translation>
    </message>
    <message>
      <source>A picture for the card</source>
      <translation>Картинка для карты</translation>
    </message>
    <message>
      <source>A picture that is tied to no cell is left out.</source>
      <translation>Пропущена картинка, не привязанная к ячейке.</translation>
    </message>
    <message>
      <source>A poor excuse earns a Withering Glare. After three, only begging can save you.</source>
      <translation>За слабую отговорку — Испепеляющий Взор. После третьего спасёт только мольба.</translation>
    </message>
    <message>
      <source>A post can have at most {post} characters.</source>
      <translation>В реплике может быть не больше {post} знаков.</translation>
    </message>
    <message>
      <source>A quotation mark is not closed, or is not doubled inside a quoted cell.</source>
      <translation>Кавычка не закрыта или не удвоена внутри ячейки, взятой в кавычки.</translation>
    </message>
    <message>
      <source>A remark…</source>
      <translation>Ваше слово…</translation>
    </message>
    <message>
      <source>A round needs {fewest} cards: add more, or mix decks.</source>
      <translation>Для раунда нужно хотя бы {fewest} карт: добавьте ещё или смешайте колоды.</translation>
    </message>
    <message>
      <source>A script holds one round: leave out --evening, or choose another format.</source>
      <translation>В сценарий помещается один раунд: уберите --evening или выберите другой формат.</translation>
    </message>
    <message>
      <source>A skull!</source>
      <translation>Череп!</translation>
    </message>
    <message>
      <source>A skull! No mercy after all.</source>
      <translation>Череп! Пощады не будет.</translation>
    </message>
    <message>
      <source>A slip of the hand? Take back undoes your latest glare or verdict, until the next move.</source>
      <translation>Рука дрогнула? Последний Взор или приговор можно отменить, пока никто не сделал ход.</translation>
    </message>
    <message>
      <source>A title can have at most {title} characters.</source>
      <translation>В названии может быть не больше {title} знаков.</translation>
    </message>
    <message>
      <source>A verdict is due. Go to the table</source>
      <translation>Пора вынести приговор. К столу</translation>
    </message>
    <message>
      <source>A whole folder…</source>
      <translation>Целую папку…</translation>
    </message>
    <message>
      <source>A4 paper</source>
      <translation>Бумага A4</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Об игре</translation>
    </message>
    <message>
      <source>Access is denied. Another program may have the file open.</source>
      <translation>Нет доступа. Возможно, файл открыт в другой программе.</translation>
    </message>
    <message>
      <source>Action cards</source>
      <translation>Карты действий</translation>
    </message>
    <message>
      <source>Action cards in the pile: {count}</source>
      <translation>Карт действий в колоде: {count}</translation>
    </message>
    <message>
      <source>Action cards: {count}</source>
      <translation>Карт действий: {count}</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Добавить</translation>
    </message>
    <message>
      <source>Add a bot</source>
      <translation>Добавить бота</translation>
    </message>
    <message>
      <source>Add to this deck</source>
      <translation>Добавить в эту колоду</translation>
    </message>
    <message>
      <source>Address your servants</source>
      <translation>Обратитесь к слугам</translation>
    </message>
    <message>
      <source>Adjourn</source>
      <translation>Закончить раунд</translation>
    </message>
    <message>
      <source>Adjourn the round</source>
      <translation>Закончить раунд без казни</translation>
    </message>
    <message>
      <source>Adjourned</source>
      <translation>Обошлось без казни</translation>
    </message>
    <message>
      <source>After that many blames, everyone is put on two glares.</source>
      <translation>После стольких обвинений у всех станет по два Взора.</translation>
    </message>
    <message>
      <source>After the boxed game: blaming and interrupting each take a card, and a pardon may turn up a skull.</source>
      <translation>По мотивам настольной игры: чтобы обвинить или перебить, нужна карта, а при помиловании может выпасть череп.</translation>
    </message>
    <message>
      <source>After three glares a goblin begs. Pardon a plea that amuses you, or end the round.</source>
      <translation>После трёх Взоров гоблин молит о пощаде. Рассмешил — помилуйте, нет — казните, и раунду конец.</translation>
    </message>
    <message>
      <source>After two hints, pass the buck. It costs a card, but not until everyone has had a turn.</source>
      <translation>После двух намёков переводите стрелки. Пока не высказались все, это даром, а потом стоит карты.</translation>
    </message>
    <message>
      <source>Again</source>
      <translation>Ещё раз</translation>
    </message>
    <message>
      <source>All cards</source>
      <translation>Все карты</translation>
    </message>
    <message>
      <source>Allow the game in your antivirus or firewall, or let somebody else host.</source>
      <translation>Разрешите игру в антивирусе или брандмауэре — или пусть стол откроет кто-нибудь другой.</translation>
    </message>
    <message>
      <source>An entry of this round is damaged, and a script needs them all.</source>
      <translation>Одна из записей этого раунда повреждена, а для сценария нужны все.</translation>
    </message>
    <message>
      <source>An evening of excuses</source>
      <translation>Вечер отговорок</translation>
    </message>
    <message>
      <source>An unofficial fan implementation, with original cards, of Aye, Dark Overlord! by Fabrizio Bonifacio, Massimiliano Enrico, Chiara Ferlito and Riccardo Crosa.</source>
      <translation>Неофициальная любительская версия игры «Да, Тёмный Властелин!» (Aye, Dark Overlord!) со своими картами. Авторы игры: Фабрицио Бонифачо, Массимилиано Энрико, Кьяра Ферлито и Риккардо Кроза.</translation>
    </message>
    <message>
      <source>Another program holds UDP port {discovery}, so a table here would not show in the guests' lists.</source>
      <translation>UDP-порт {discovery} занят другой программой, поэтому гости не увидят ваш стол в списке.</translation>
    </message>
    <message>
      <source>Another program is holding the file of saved games. Close it and try again.</source>
      <translation>Файл с сохранёнными играми занят другой программой. Закройте её и попробуйте снова.</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Ответить</translation>
    </message>
    <message>
      <source>Any detail of a hint will do for an excuse: its title, its line, or anything in the picture.</source>
      <translation>Для отговорки сгодится любая деталь намёка: название, подпись или что угодно на картинке.</translation>
    </message>
    <message>
      <source>Any of these could be to blame:</source>
      <translation>Виновато может быть что угодно из этого:</translation>
    </message>
    <message>
      <source>Applaud</source>
      <translation>Похлопать</translation>
    </message>
    <message>
      <source>Applause</source>
      <translation>Аплодисменты</translation>
    </message>
    <message>
      <source>Applause earned: {count}</source>
      <translation>Сорвано аплодисментов: {count}</translation>
    </message>
    <message>
      <source>Applause given: {count}</source>
      <translation>Подарено аплодисментов: {count}</translation>
    </message>
    <message>
      <source>Applause is for another's excuse, once for each.</source>
      <translation>Хлопают только чужим отговоркам, каждой по одному разу.</translation>
    </message>
    <message>
      <source>Applause: %1</source>
      <translation>Аплодисменты: %1</translation>
    </message>
    <message>
      <source>Applause: {count}</source>
      <translation>Аплодисменты: {count}</translation>
    </message>
    <message>
      <source>Arabic</source>
      <translation>Арабская</translation>
    </message>
    <message>
      <source>Arrows move the frame, and Shift with an arrow sizes it.</source>
      <translation>Стрелки двигают рамку, а с Shift меняют её размер.</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Как в системе</translation>
    </message>
    <message>
      <source>Ask any goblin a question that they must answer.</source>
      <translation>Задать любому гоблину вопрос, от которого не уйти.</translation>
    </message>
    <message>
      <source>Ask the host to open the table, and compare the address with the one on their screen.</source>
      <translation>Попросите организатора открыть стол и сверьте адрес с тем, что у него на экране.</translation>
    </message>
    <message>
      <source>Ask the host to update, or open http://{address} in a browser and play there.</source>
      <translation>Попросите организатора обновиться или откройте http://{address} в браузере и играйте там.</translation>
    </message>
    <message>
      <source>Awards</source>
      <translation>Награды</translation>
    </message>
    <message>
      <source>B</source>
      <translation>Ж</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Назад</translation>
    </message>
    <message>
      <source>Back to the start</source>
      <translation>В начало</translation>
    </message>
    <message>
      <source>Back to your seat</source>
      <translation>Вернуться за стол</translation>
    </message>
    <message>
      <source>Baltic</source>
      <translation>Балтийская</translation>
    </message>
    <message>
      <source>Because I can.</source>
      <translation>Потому что могу.</translation>
    </message>
    <message>
      <source>Before you host</source>
      <translation>Прежде чем открыть стол</translation>
    </message>
    <message>
      <source>Beg</source>
      <translation>Молить</translation>
    </message>
    <message>
      <source>Beg for your life</source>
      <translation>Молите о пощаде</translation>
    </message>
    <message>
      <source>Began</source>
      <translation>Начало</translation>
    </message>
    <message>
      <source>Bench</source>
      <translation>На скамью</translation>
    </message>
    <message>
      <source>Bench a goblin</source>
      <translation>Отправить на скамью</translation>
    </message>
    <message>
      <source>Best Audience</source>
      <translation>Благодарный зритель</translation>
    </message>
    <message>
      <source>Best-loved line: {name}</source>
      <translation>Лучшая реплика: {name}</translation>
    </message>
    <message>
      <source>Big screen</source>
      <translation>Большой экран</translation>
    </message>
    <message>
      <source>Big screen: Esc closes it, and a double click makes it a window</source>
      <translation>Большой экран: Esc закрывает, двойной щелчок делает окном</translation>
    </message>
    <message>
      <source>Black</source>
      <translation>Чёрный</translation>
    </message>
    <message>
      <source>Blame</source>
      <translation>Обвинить</translation>
    </message>
    <message>
      <source>Blame another goblin.</source>
      <translation>Свалите вину на другого гоблина.</translation>
    </message>
    <message>
      <source>Blame for free!</source>
      <translation>Обвинить даром!</translation>
    </message>
    <message>
      <source>Blame given</source>
      <translation>Обвинений брошено</translation>
    </message>
    <message>
      <source>Blame or interrupt, as you please.</source>
      <translation>Обвиняйте или перебивайте — на выбор.</translation>
    </message>
    <message>
      <source>Blame taken</source>
      <translation>Обвинений получено</translation>
    </message>
    <message>
      <source>Blame the goblin whose fault it really was.</source>
      <translation>Переведите стрелки на настоящего виновника.</translation>
    </message>
    <message>
      <source>Blame!</source>
      <translation>Перевести стрелки</translation>
    </message>
    <message>
      <source>Blamed</source>
      <translation>Обвинения</translation>
    </message>
    <message>
      <source>Blames shifted: {count}</source>
      <translation>Переведено стрелок: {count}</translation>
    </message>
    <message>
      <source>Blames until patience runs out: {count}</source>
      <translation>Обвинений до конца терпения: {count}</translation>
    </message>
    <message>
      <source>Blank cells left out: {count}</source>
      <translation>Пропущено пустых клеток: {count}</translation>
    </message>
    <message>
      <source>Bold</source>
      <translation>Жирный</translation>
    </message>
    <message>
      <source>Bold (Ctrl+B)</source>
      <translation>Жирный (Ctrl+B)</translation>
    </message>
    <message>
      <source>Bold, italic and strike</source>
      <translation>Жирный, курсив и зачёркнутый</translation>
    </message>
    <message>
      <source>Both sides: flip on the long edge</source>
      <translation>С двух сторон: переворот по длинному краю</translation>
    </message>
    <message>
      <source>Bots</source>
      <translation>Боты</translation>
    </message>
    <message>
      <source>Bots: {count}</source>
      <translation>Ботов: {count}</translation>
    </message>
    <message>
      <source>Bravo!</source>
      <translation>Браво!</translation>
    </message>
    <message>
      <source>Bring back:</source>
      <translation>Вернуть:</translation>
    </message>
    <message>
      <source>Broad brush</source>
      <translation>Широкая кисть</translation>
    </message>
    <message>
      <source>Brown</source>
      <translation>Коричневый</translation>
    </message>
    <message>
      <source>Brush with an outline</source>
      <translation>Кисть с обводкой</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>Card</source>
      <translation>Карта</translation>
    </message>
    <message>
      <source>Card backs, for printing on both sides</source>
      <translation>Рубашки для двусторонней печати</translation>
    </message>
    <message>
      <source>Card by {credit}.</source>
      <translation>Автор карты — {credit}.</translation>
    </message>
    <message>
      <source>Card played: “{card}”.</source>
      <translation>Сыграно: «{card}».</translation>
    </message>
    <message>
      <source>Card room</source>
      <translation>Галерея</translation>
    </message>
    <message>
      <source>Card text</source>
      <translation>Текст карты</translation>
    </message>
    <message>
      <source>Card title</source>
      <translation>Название карты</translation>
    </message>
    <message>
      <source>Card turned up: “{card}”, with a skull.</source>
      <translation>Открыта карта: «{card}», с черепом.</translation>
    </message>
    <message>
      <source>Card turned up: “{card}”.</source>
      <translation>Открыта карта: «{card}».</translation>
    </message>
    <message>
      <source>Card {number}</source>
      <translation>Карта {number}</translation>
    </message>
    <message>
      <source>Card {number} has an id that belongs to another card.</source>
      <translation>У карты {number} чужой идентификатор.</translation>
    </message>
    <message>
      <source>Cards</source>
      <translation>Карты</translation>
    </message>
    <message>
      <source>Cards are mixed into the next round, and stay a surprise until then.</source>
      <translation>Карты попадут в колоду со следующего раунда, а до тех пор это сюрприз.</translation>
    </message>
    <message>
      <source>Cards to import</source>
      <translation>Карты для импорта</translation>
    </message>
    <message>
      <source>Cards: %1</source>
      <translation>Карт: %1</translation>
    </message>
    <message>
      <source>Cards: {cards}</source>
      <translation>Карт: {cards}</translation>
    </message>
    <message>
      <source>Cards: {cards}, blank cells: {blank}</source>
      <translation>Карт: {cards}, пустых клеток: {blank}</translation>
    </message>
    <message>
      <source>Cards: {cards}, missions: {missions}</source>
      <translation>Карт: {cards}, заданий: {missions}</translation>
    </message>
    <message>
      <source>Cards: {count}</source>
      <translation>Карт: {count}</translation>
    </message>
    <message>
      <source>Cards: {count} of the {fewest} that a round needs. A small deck can be mixed with another.</source>
      <translation>Карт: {count}, а для раунда нужно {fewest}. Малую колоду можно смешать с другой.</translation>
    </message>
    <message>
      <source>Cards: {count}. Ready to play: choose this deck when you host.</source>
      <translation>Карт: {count}. Можно играть: откройте стол и выберите эту колоду.</translation>
    </message>
    <message>
      <source>Cards: {count}. The deck is full.</source>
      <translation>Карт: {count}. Больше в колоду не влезет.</translation>
    </message>
    <message>
      <source>Castle deck</source>
      <translation>Замковая колода</translation>
    </message>
    <message>
      <source>Central European</source>
      <translation>Центральноевропейская</translation>
    </message>
    <message>
      <source>Change my name or face…</source>
      <translation>Сменить имя или лицо…</translation>
    </message>
    <message>
      <source>Change the join code</source>
      <translation>Сменить код</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>Чат</translation>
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
      <source>Check the network</source>
      <translation>Проверить сеть</translation>
    </message>
    <message>
      <source>Chief Heckler</source>
      <translation>В каждой бочке затычка</translation>
    </message>
    <message>
      <source>Chime on my turn</source>
      <translation>Звенеть, когда мой ход</translation>
    </message>
    <message>
      <source>Chinese</source>
      <translation>Китайская</translation>
    </message>
    <message>
      <source>Choose a name first.</source>
      <translation>Сначала назовитесь.</translation>
    </message>
    <message>
      <source>Choose two-sided printing, flipped on the long edge.</source>
      <translation>Выберите двустороннюю печать с переворотом по длинному краю.</translation>
    </message>
    <message>
      <source>Choose your face</source>
      <translation>Выберите себе лицо</translation>
    </message>
    <message>
      <source>Chronicle</source>
      <translation>Летопись</translation>
    </message>
    <message>
      <source>Click a player to see what can be done.</source>
      <translation>Щёлкните по игроку — откроется список действий.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>Всё равно закрыть</translation>
    </message>
    <message>
      <source>Close the table</source>
      <translation>Закрыть стол</translation>
    </message>
    <message>
      <source>Close the table?</source>
      <translation>Закрыть стол?</translation>
    </message>
    <message>
      <source>Close without saving?</source>
      <translation>Закрыть без сохранения?</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Столбцов</translation>
    </message>
    <message>
      <source>Columns left out: {names}</source>
      <translation>Пропущены столбцы: {names}</translation>
    </message>
    <message>
      <source>Compare the address with the one on the host's screen, the number after the colon too.</source>
      <translation>Сверьте адрес с экраном организатора, включая число после двоеточия.</translation>
    </message>
    <message>
      <source>Concede</source>
      <translation>Сдаться</translation>
    </message>
    <message>
      <source>Connect to the same Wi-Fi as the host, and turn off any VPN.</source>
      <translation>Подключитесь к тому же Wi-Fi, что и организатор, и выключите VPN.</translation>
    </message>
    <message>
      <source>Copy as BBCode</source>
      <translation>Скопировать как BBCode</translation>
    </message>
    <message>
      <source>Copy for dm.am</source>
      <translation>Скопировать для dm.am</translation>
    </message>
    <message>
      <source>Copy it, and paste it into any chat</source>
      <translation>Скопируйте и вставьте в любой чат</translation>
    </message>
    <message>
      <source>Copy link</source>
      <translation>Копировать ссылку</translation>
    </message>
    <message>
      <source>Copy of the castle deck</source>
      <translation>Копия замковой колоды</translation>
    </message>
    <message>
      <source>Copy of the standard deck</source>
      <translation>Копия стандартной колоды</translation>
    </message>
    <message>
      <source>Copy the picture</source>
      <translation>Скопировать картинку</translation>
    </message>
    <message>
      <source>Copy the picture itself, or save it and drop the file here.</source>
      <translation>Скопируйте саму картинку или сохраните её и перетащите файл сюда.</translation>
    </message>
    <message>
      <source>Copy this file into Tabletop Simulator's “Saves/Saved Objects” folder, and leave the pictures where they are. To play online, choose “Upload All” in its Cloud Manager.</source>
      <translation>Скопируйте этот файл в папку «Saves/Saved Objects» игры Tabletop Simulator, а картинки оставьте на месте. Для игры по сети нажмите «Upload All» в её Cloud Manager.</translation>
    </message>
    <message>
      <source>Countdown</source>
      <translation>Время на ход</translation>
    </message>
    <message>
      <source>Crop</source>
      <translation>Обрезать</translation>
    </message>
    <message>
      <source>Crop and turn</source>
      <translation>Обрезать и повернуть</translation>
    </message>
    <message>
      <source>Crop…</source>
      <translation>Обрезать…</translation>
    </message>
    <message>
      <source>Crown {name}</source>
      <translation>На трон — {name}</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>Разрезать</translation>
    </message>
    <message>
      <source>Cut into cards</source>
      <translation>Разрезать на карты</translation>
    </message>
    <message>
      <source>Cut into cards…</source>
      <translation>Разрезать на карты…</translation>
    </message>
    <message>
      <source>Cyrillic</source>
      <translation>Кириллица</translation>
    </message>
    <message>
      <source>Dark Lord</source>
      <translation>Властелин</translation>
    </message>
    <message>
      <source>Dark Lord: {lord}. Goblins: {goblins}.</source>
      <translation>Тёмный Властелин: {lord}. Гоблины: {goblins}.</translation>
    </message>
    <message>
      <source>Dark Lord: {name}</source>
      <translation>Тёмный Властелин: {name}</translation>
    </message>
    <message>
      <source>Deal</source>
      <translation>Сдать</translation>
    </message>
    <message>
      <source>Deal three cards</source>
      <translation>Сдать три карты</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Колода</translation>
    </message>
    <message>
      <source>Deck editor</source>
      <translation>Редактор колод</translation>
    </message>
    <message>
      <source>Deck name</source>
      <translation>Название колоды</translation>
    </message>
    <message>
      <source>Decks</source>
      <translation>Колоды</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Удалить</translation>
    </message>
    <message>
      <source>Delete card</source>
      <translation>Удалить карту</translation>
    </message>
    <message>
      <source>Delete deck</source>
      <translation>Удалить колоду</translation>
    </message>
    <message>
      <source>Delete this deck?</source>
      <translation>Удалить эту колоду?</translation>
    </message>
    <message>
      <source>Delete this excuse?</source>
      <translation>Удалить эту отговорку?</translation>
    </message>
    <message>
      <source>Delete this round?</source>
      <translation>Удалить этот раунд?</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Удалить…</translation>
    </message>
    <message>
      <source>Demand</source>
      <translation>К ответу</translation>
    </message>
    <message>
      <source>Demand an explanation from {name}</source>
      <translation>{name}, к ответу!</translation>
    </message>
    <message>
      <source>Discard these words</source>
      <translation>Стереть эти слова</translation>
    </message>
    <message>
      <source>Discarded action cards: {count}</source>
      <translation>Карт действий в сбросе: {count}</translation>
    </message>
    <message>
      <source>Discarded hints: {count}</source>
      <translation>Намёков в сбросе: {count}</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Убрать</translation>
    </message>
    <message>
      <source>Dismiss this table?</source>
      <translation>Убрать этот стол из списка?</translation>
    </message>
    <message>
      <source>Do it anyway</source>
      <translation>Будь что будет</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Готово</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Скачать</translation>
    </message>
    <message>
      <source>Download the story</source>
      <translation>Скачать историю</translation>
    </message>
    <message>
      <source>Download the whole evening</source>
      <translation>Скачать весь вечер</translation>
    </message>
    <message>
      <source>Download what you want before you close this page: it will not open without the host.</source>
      <translation>Скачайте нужное, прежде чем закрыть страницу: без организатора она не откроется.</translation>
    </message>
    <message>
      <source>Drag Blame onto the goblin whose fault it really was.</source>
      <translation>Перетащите стрелки на гоблина, который виноват на самом деле.</translation>
    </message>
    <message>
      <source>Drag Pass the Buck onto the goblin whose fault it really was.</source>
      <translation>Перетащите «Перевод стрелок» на того, кто на самом деле виноват.</translation>
    </message>
    <message>
      <source>Drag the frame, its edges or its corners.</source>
      <translation>Тяните рамку, её края или углы.</translation>
    </message>
    <message>
      <source>Drag the outer lines to the cards' edges, and an inner line to open the gaps.</source>
      <translation>Подведите внешние линии к краям карт. Потяните за внутреннюю, и появятся зазоры.</translation>
    </message>
    <message>
      <source>Drag the photo, and zoom in on what matters.</source>
      <translation>Подвиньте фото и приблизьте главное.</translation>
    </message>
    <message>
      <source>Draw something first, or take a photo.</source>
      <translation>Сначала нарисуйте что-нибудь или возьмите фото.</translation>
    </message>
    <message>
      <source>Draw with the graphics card</source>
      <translation>Рисовать видеокартой</translation>
    </message>
    <message>
      <source>Drop a hint here to tell</source>
      <translation>Положите сюда намёк</translation>
    </message>
    <message>
      <source>Drop another hint to tell more</source>
      <translation>Можно добавить ещё намёк</translation>
    </message>
    <message>
      <source>Drop another hint to use it instead</source>
      <translation>Можно заменить другим намёком</translation>
    </message>
    <message>
      <source>Drop photos, a folder, a ZIP or a spreadsheet on the table, or paste a list.</source>
      <translation>Перетащите на стол фотографии, папку, ZIP или таблицу либо вставьте список.</translation>
    </message>
    <message>
      <source>Drop to make new cards</source>
      <translation>Отпустите — будут новые карты</translation>
    </message>
    <message>
      <source>Drop to put it on this card</source>
      <translation>Отпустите — картинка ляжет на эту карту</translation>
    </message>
    <message>
      <source>Dull!</source>
      <translation>Скучно!</translation>
    </message>
    <message>
      <source>Dull, slow or nothing to do with the card? Glare. One every few turns keeps them lively.</source>
      <translation>Скучно, долго или не по карте? Испепелите взглядом. Один Взор в несколько ходов держит слуг в тонусе.</translation>
    </message>
    <message>
      <source>Each goblin has {hand} secret hints and one “Wait a Minute!” token.</source>
      <translation>У каждого гоблина есть тайные намёки, по {hand} на руках, и один жетон «Минуточку!».</translation>
    </message>
    <message>
      <source>Each goblin has {hand} secret hints and three secret action cards. An action is a Pass the Buck, a Freeze, or a card that is either.</source>
      <translation>У каждого гоблина есть тайные намёки, по {hand} на руках, и три тайные карты действий: «Перевод стрелок», «Минуточку!» или двойная карта.</translation>
    </message>
    <message>
      <source>Each goblin needs a different name, and none may be called “lord”.</source>
      <translation>У каждого гоблина должно быть своё имя, и никого нельзя звать «lord».</translation>
    </message>
    <message>
      <source>Earlier posts</source>
      <translation>Что было раньше</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Кодировка</translation>
    </message>
    <message>
      <source>End the evening</source>
      <translation>Завершить вечер</translation>
    </message>
    <message>
      <source>End the round</source>
      <translation>Закончить раунд</translation>
    </message>
    <message>
      <source>End the round with nobody executed.</source>
      <translation>Разойтись миром, никого не казнив.</translation>
    </message>
    <message>
      <source>End the round?</source>
      <translation>Закончить раунд?</translation>
    </message>
    <message>
      <source>End this round</source>
      <translation>Закончить этот раунд</translation>
    </message>
    <message>
      <source>Endless round</source>
      <translation>Раунд без конца</translation>
    </message>
    <message>
      <source>Enter opens a card, Space makes it a favourite. Type to search.</source>
      <translation>Enter — открыть карту, пробел — в избранное. Для поиска просто печатайте.</translation>
    </message>
    <message>
      <source>Enter the four digits shown on the host's screen.</source>
      <translation>Введите четыре цифры с экрана организатора.</translation>
    </message>
    <message>
      <source>Every seat is taken. You will watch until one is free.</source>
      <translation>Все места заняты. Пока одно не освободится, вы зритель.</translation>
    </message>
    <message>
      <source>Everyone gets a few turns before patience runs out.</source>
      <translation>Каждый успеет высказаться несколько раз, прежде чем терпение лопнет.</translation>
    </message>
    <message>
      <source>Everyone gets a turn first: blame a goblin who has not had one.</source>
      <translation>Сначала выскажутся все: переводите стрелки на того, кто ещё не ходил.</translation>
    </message>
    <message>
      <source>Everyone has had a turn: now anyone may be blamed</source>
      <translation>Все высказались: теперь стрелки можно переводить на любого</translation>
    </message>
    <message>
      <source>Everyone types their excuses, and the story is kept.</source>
      <translation>Отговорки печатают, и вся история сохраняется.</translation>
    </message>
    <message>
      <source>Excuses are told aloud in the room.</source>
      <translation>Отговорки рассказывают вслух.</translation>
    </message>
    <message>
      <source>Execute</source>
      <translation>Казнить</translation>
    </message>
    <message>
      <source>Executions</source>
      <translation>Казни</translation>
    </message>
    <message>
      <source>Export the deck</source>
      <translation>Экспорт колоды</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Экспорт…</translation>
    </message>
    <message>
      <source>Face {number}</source>
      <translation>Лицо {number}</translation>
    </message>
    <message>
      <source>Faithful Accomplice</source>
      <translation>Верный соучастник</translation>
    </message>
    <message>
      <source>Famous last words</source>
      <translation>Последнее слово</translation>
    </message>
    <message>
      <source>Favourite</source>
      <translation>В избранном</translation>
    </message>
    <message>
      <source>Favourite target: {other}. Blames: {count}</source>
      <translation>Любимая мишень — {other}. Обвинений: {count}</translation>
    </message>
    <message>
      <source>Favourites</source>
      <translation>Избранное</translation>
    </message>
    <message>
      <source>Fewer is harder; more gives a choice.</source>
      <translation>Меньше — труднее, больше — есть из чего выбрать.</translation>
    </message>
    <message>
      <source>Files left out ({count}): {names}</source>
      <translation>Пропущены файлы ({count}): {names}</translation>
    </message>
    <message>
      <source>Fill</source>
      <translation>Заливка</translation>
    </message>
    <message>
      <source>Finale</source>
      <translation>Финал</translation>
    </message>
    <message>
      <source>Find out why</source>
      <translation>Узнать причину</translation>
    </message>
    <message>
      <source>Fine</source>
      <translation>В порядке</translation>
    </message>
    <message>
      <source>Finger Pointer</source>
      <translation>Главный стрелочник</translation>
    </message>
    <message>
      <source>First glare at {goblin}</source>
      <translation>{goblin} получает первый Взор</translation>
    </message>
    <message>
      <source>First write the story of the hint on the table.</source>
      <translation>Сначала напишите историю к намёку на столе.</translation>
    </message>
    <message>
      <source>First write the story of your hint: {hints}.</source>
      <translation>Сначала напишите отговорку по намёку: {hints}.</translation>
    </message>
    <message>
      <source>First, the Wi-Fi</source>
      <translation>Сначала Wi-Fi</translation>
    </message>
    <message>
      <source>Flatter, weep, promise anything. A pardon takes you back to two glares.</source>
      <translation>Льстите, рыдайте, обещайте что угодно. После помилования у вас снова два Взора.</translation>
    </message>
    <message>
      <source>Flatter, weep, promise anything. Even a pardon turns up a card: pray for no skull.</source>
      <translation>Льстите, рыдайте, обещайте что угодно. Но и при помиловании откроют карту: лишь бы не череп!</translation>
    </message>
    <message>
      <source>For a forum (BBCode)</source>
      <translation>Для форума (BBCode)</translation>
    </message>
    <message>
      <source>For an empty hand.</source>
      <translation>За пустую руку.</translation>
    </message>
    <message>
      <source>For conceding.</source>
      <translation>За отказ оправдываться.</translation>
    </message>
    <message>
      <source>For dm.am</source>
      <translation>Для dm.am</translation>
    </message>
    <message>
      <source>For now.</source>
      <translation>Пока что.</translation>
    </message>
    <message>
      <source>For printing (PDF)</source>
      <translation>Для печати (PDF)</translation>
    </message>
    <message>
      <source>Forum rules</source>
      <translation>Форумные правила</translation>
    </message>
    <message>
      <source>Free</source>
      <translation>Даром</translation>
    </message>
    <message>
      <source>Freeze</source>
      <translation>«Минуточку!»</translation>
    </message>
    <message>
      <source>Freeze!</source>
      <translation>Минуточку!</translation>
    </message>
    <message>
      <source>Freeze, {name}!</source>
      <translation>Минуточку, {name}!</translation>
    </message>
    <message>
      <source>Fresh cards</source>
      <translation>Без повторов</translation>
    </message>
    <message>
      <source>Frown</source>
      <translation>Нахмуриться</translation>
    </message>
    <message>
      <source>Frown at a speaker who displeases you; watchers may too. Nobody learns who frowned. When more than half frown, a glare lands.</source>
      <translation>Не нравится отговорка — нахмурьтесь; зрителям тоже можно. Кто хмурится, не узнает никто. Как только нахмурится больше половины, говорящий получает Взор.</translation>
    </message>
    <message>
      <source>Frowning</source>
      <translation>Хмурюсь</translation>
    </message>
    <message>
      <source>Frowns: {count} of {needed}</source>
      <translation>Хмурятся: {count} из {needed}</translation>
    </message>
    <message>
      <source>Frowns: {frowns} of {needed}</source>
      <translation>Хмурятся: {frowns} из {needed}</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Во весь экран</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Игра</translation>
    </message>
    <message>
      <source>Gap between columns</source>
      <translation>Зазор между столбцами</translation>
    </message>
    <message>
      <source>Gap between rows</source>
      <translation>Зазор между рядами</translation>
    </message>
    <message>
      <source>Give it</source>
      <translation>Отдать</translation>
    </message>
    <message>
      <source>Give the card a title first.</source>
      <translation>Сначала дайте карте название.</translation>
    </message>
    <message>
      <source>Give this seat to {other}</source>
      <translation>Это место займёт {other}</translation>
    </message>
    <message>
      <source>Give up your token and play a hint to interrupt whoever told the last story. They must wriggle out. The turn stays where it was, and you draw nothing.</source>
      <translation>Отдайте жетон и сыграйте намёк, чтобы перебить того, кто рассказал последнюю историю: пусть выкручивается. Ход не переходит, и карт вы не добираете.</translation>
    </message>
    <message>
      <source>Glare</source>
      <translation>Взор</translation>
    </message>
    <message>
      <source>Glare at {name}</source>
      <translation>Испепелить Взором: {name}</translation>
    </message>
    <message>
      <source>Glare when a story is inconsistent, has nothing to do with the card, or is dull, insulting or too slow. About one glare every few turns keeps a round lively.</source>
      <translation>Испепеляйте, если история не сходится, не связана с картой, скучна, дерзка или затянулась. Один Взор в несколько ходов — и раунд не заскучает.</translation>
    </message>
    <message>
      <source>Glare, or frown in a Council</source>
      <translation>Взор (в Совете — нахмуриться)</translation>
    </message>
    <message>
      <source>Glares</source>
      <translation>Взоры</translation>
    </message>
    <message>
      <source>Glares dealt out: {count}</source>
      <translation>Брошено Взоров: {count}</translation>
    </message>
    <message>
      <source>Glares endured: {count}</source>
      <translation>Пережито Взоров: {count}</translation>
    </message>
    <message>
      <source>Glares, tokens, action cards, rules and missions</source>
      <translation>Взоры, жетоны, карты действий, правила и задания</translation>
    </message>
    <message>
      <source>Glares: {count} of 3</source>
      <translation>Взоров: {count} из 3</translation>
    </message>
    <message>
      <source>Goblin</source>
      <translation>Гоблин</translation>
    </message>
    <message>
      <source>Goblins</source>
      <translation>Гоблины</translation>
    </message>
    <message>
      <source>Goblins pardoned: {count}</source>
      <translation>Помиловано гоблинов: {count}</translation>
    </message>
    <message>
      <source>Goblins wanted</source>
      <translation>Требуются гоблины</translation>
    </message>
    <message>
      <source>Goblins: {goblins}.</source>
      <translation>Гоблины: {goblins}.</translation>
    </message>
    <message>
      <source>Good for a deck this small.</source>
      <translation>Пригодится: колода невелика.</translation>
    </message>
    <message>
      <source>Got it</source>
      <translation>Понятно</translation>
    </message>
    <message>
      <source>Greek</source>
      <translation>Греческая</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Зелёный</translation>
    </message>
    <message>
      <source>Grey</source>
      <translation>Серый</translation>
    </message>
    <message>
      <source>Grub</source>
      <translation>Хрящ</translation>
    </message>
    <message>
      <source>Guest, hotel and café Wi-Fi often keeps devices apart. Move everyone to the main network.</source>
      <translation>Гостевой Wi-Fi, как и сети отелей и кафе, часто прячет устройства друг от друга. Перейдите все в основную сеть.</translation>
    </message>
    <message>
      <source>Guests scan it to join your Wi-Fi without typing. Anyone who sees the code can read the password. The game never sends or saves it, and forgets it when the table closes.</source>
      <translation>Гости наведут камеру и подключатся к вашему Wi-Fi, ничего не вводя. Пароль сможет узнать любой, кто видит код. Игра никуда его не отправляет, не сохраняет и забудет, когда стол закроется.</translation>
    </message>
    <message>
      <source>Had enough of this mission? Adjourn ends the round with nobody executed.</source>
      <translation>Наскучило это задание? Раунд можно закончить, никого не казнив.</translation>
    </message>
    <message>
      <source>Hall of shame</source>
      <translation>Доска позора</translation>
    </message>
    <message>
      <source>Hand the role to {other}</source>
      <translation>Трон займёт {other}</translation>
    </message>
    <message>
      <source>Has your notes</source>
      <translation>Есть ваши записи</translation>
    </message>
    <message>
      <source>He has noticed you.</source>
      <translation>Вас заметили.</translation>
    </message>
    <message>
      <source>Headless Hero</source>
      <translation>Буйная головушка</translation>
    </message>
    <message>
      <source>Heads lost: {count}</source>
      <translation>Потеряно голов: {count}</translation>
    </message>
    <message>
      <source>Hebrew</source>
      <translation>Иврит</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Помощь</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Скрыть</translation>
    </message>
    <message>
      <source>Hide my card and words until I send them</source>
      <translation>Скрывать мою карту и слова до отправки</translation>
    </message>
    <message>
      <source>Hide sample excuses</source>
      <translation>Спрятать примеры</translation>
    </message>
    <message>
      <source>Hide this post?</source>
      <translation>Скрыть эту реплику?</translation>
    </message>
    <message>
      <source>Hide this post…</source>
      <translation>Скрыть эту реплику…</translation>
    </message>
    <message>
      <source>Hint {number}</source>
      <translation>Намёк {number}</translation>
    </message>
    <message>
      <source>Hints in a hand</source>
      <translation>Намёков на руках</translation>
    </message>
    <message>
      <source>Hints in the pile: {count}</source>
      <translation>Намёков в колоде: {count}</translation>
    </message>
    <message>
      <source>Hints turned into excuses: {count}</source>
      <translation>Намёков пущено на отговорки: {count}</translation>
    </message>
    <message>
      <source>Hints: {count}</source>
      <translation>Намёков: {count}</translation>
    </message>
    <message>
      <source>Hold the picture down to copy or share it.</source>
      <translation>Задержите палец на картинке, чтобы скопировать или отправить её.</translation>
    </message>
    <message>
      <source>Holding a hint that was just played? Interrupting with it costs no token.</source>
      <translation>У вас тот же намёк, что сейчас сыграли? Перебейте им: жетон не потратится.</translation>
    </message>
    <message>
      <source>Holds “Wait a Minute!”</source>
      <translation>Жетон «Минуточку!» в запасе</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>На главную</translation>
    </message>
    <message>
      <source>Host a table</source>
      <translation>Открыть стол</translation>
    </message>
    <message>
      <source>Host: {name}</source>
      <translation>Организатор: {name}</translation>
    </message>
    <message>
      <source>Host: {name} · at the table: {heads}</source>
      <translation>Организатор: {name} · за столом: {heads}</translation>
    </message>
    <message>
      <source>Hosted by</source>
      <translation>Организатор</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Свои правила</translation>
    </message>
    <message>
      <source>How excuses are told</source>
      <translation>Как оправдываемся</translation>
    </message>
    <message>
      <source>How long a round lasts</source>
      <translation>Сколько длится раунд</translation>
    </message>
    <message>
      <source>How stories are told</source>
      <translation>Как оправдываемся</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Как играть</translation>
    </message>
    <message>
      <source>I</source>
      <translation>К</translation>
    </message>
    <message>
      <source>I already have a seat</source>
      <translation>У меня уже есть место</translation>
    </message>
    <message>
      <source>I am {name}</source>
      <translation>Я — {name}</translation>
    </message>
    <message>
      <source>I shall rule</source>
      <translation>Править буду я</translation>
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
      <translation>Если стол открыт, введите адрес с экрана организатора и проверьте ещё раз.</translation>
    </message>
    <message>
      <source>If the address is right, the host's firewall blocks the game, or this Wi-Fi keeps devices apart. A phone's hotspot gets round the second.</source>
      <translation>Если адрес верный, значит, игру не пускает брандмауэр организатора или этот Wi-Fi прячет устройства друг от друга. Во втором случае выручит точка доступа на телефоне.</translation>
    </message>
    <message>
      <source>If the guess is wrong, import it again with --columns, such as title,skip,text, or with --header.</source>
      <translation>Если столбцы угаданы неверно, повторите импорт с --columns (например, title,skip,text) или с --header.</translation>
    </message>
    <message>
      <source>If the host's address has changed, scan the code again.</source>
      <translation>Если у организатора сменился адрес, отсканируйте код заново.</translation>
    </message>
    <message>
      <source>If the letters are wrong, import it again with --encoding, such as --encoding cp1250.</source>
      <translation>Если буквы не те, повторите импорт с --encoding, например --encoding cp1250.</translation>
    </message>
    <message>
      <source>If the poster offers another address, show that one.</source>
      <translation>Если на плакате можно показать другой адрес, попробуйте его.</translation>
    </message>
    <message>
      <source>If this computer has a firewall, open the table's TCP port and UDP port {discovery}.</source>
      <translation>Если на этом компьютере есть брандмауэр, откройте TCP-порт стола и UDP-порт {discovery}.</translation>
    </message>
    <message>
      <source>If you played from another device or address, the host can give you your seat back.</source>
      <translation>Если вы уже играли с другого устройства или адреса, организатор вернёт вам место.</translation>
    </message>
    <message>
      <source>If you quit the game before they are saved, they will be lost.</source>
      <translation>Если выйти из игры раньше, чем они сохранятся, они пропадут.</translation>
    </message>
    <message>
      <source>If you turned down the firewall's question, search the Start menu for “Allow an app through Windows Firewall” and tick the game, or Python, in both columns.</source>
      <translation>Если вы отказали брандмауэру, найдите в меню «Пуск» «Разрешение взаимодействия с приложением через брандмауэр Windows» и отметьте игру (или Python) в обоих столбцах.</translation>
    </message>
    <message>
      <source>Import cards</source>
      <translation>Импорт карт</translation>
    </message>
    <message>
      <source>Import takes pictures, ZIP, CSV, TSV, XLSX, XLS, ODS, TXT and deck files.</source>
      <translation>Для импорта годятся картинки, ZIP, CSV, TSV, XLSX, XLS, ODS, TXT и файлы колод.</translation>
    </message>
    <message>
      <source>Imported “{name}” with the id {id} (cards: {count}).</source>
      <translation>Колода «{name}» импортирована под идентификатором {id} (карт: {count}).</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Импорт…</translation>
    </message>
    <message>
      <source>In System Settings, allow the game under Network → Firewall → Options and under Privacy &amp; Security → Local Network.</source>
      <translation>В Системных настройках разрешите игру в разделах «Сеть» → «Брандмауэр» → «Параметры» и «Конфиденциальность и безопасность» → «Локальная сеть».</translation>
    </message>
    <message>
      <source>Inconsistent!</source>
      <translation>Не сходится!</translation>
    </message>
    <message>
      <source>Ink line</source>
      <translation>Чернильная линия</translation>
    </message>
    <message>
      <source>Insulting!</source>
      <translation>Дерзость!</translation>
    </message>
    <message>
      <source>Interrupt the speaker with a hint.</source>
      <translation>Перебейте говорящего своим намёком.</translation>
    </message>
    <message>
      <source>Interrupt {name} with which hint?</source>
      <translation>Минуточку, {name}! Каким намёком перебить?</translation>
    </message>
    <message>
      <source>Into the deck</source>
      <translation>В колоду</translation>
    </message>
    <message>
      <source>Invite: code and QR…</source>
      <translation>Пригласить: код и QR…</translation>
    </message>
    <message>
      <source>Iron Fist</source>
      <translation>Железная рука</translation>
    </message>
    <message>
      <source>Is that you?</source>
      <translation>Это не вы?</translation>
    </message>
    <message>
      <source>It bears a skull.</source>
      <translation>На ней череп.</translation>
    </message>
    <message>
      <source>It cannot be brought back.</source>
      <translation>Вернуть будет нельзя.</translation>
    </message>
    <message>
      <source>It ends here, with nobody executed.</source>
      <translation>На этом всё, никого не казнят.</translation>
    </message>
    <message>
      <source>It is in. Make another?</source>
      <translation>Готово! Сделаете ещё?</translation>
    </message>
    <message>
      <source>It is not your turn.</source>
      <translation>Сейчас не ваш ход.</translation>
    </message>
    <message>
      <source>It leaves this list. Its story stays in the chronicle.</source>
      <translation>Он исчезнет из списка, а его история останется в летописи.</translation>
    </message>
    <message>
      <source>It was all going so well, Your Vileness, and then…</source>
      <translation>Всё шло как по маслу, Ваше Темнейшество, и тут…</translation>
    </message>
    <message>
      <source>It was all their fault, because…</source>
      <translation>Вот кто во всём виноват, ведь…</translation>
    </message>
    <message>
      <source>It will not show in the list. Type that address and you can play.</source>
      <translation>В списке он не появится. Введите этот адрес — и можно играть.</translation>
    </message>
    <message>
      <source>Italic</source>
      <translation>Курсив</translation>
    </message>
    <message>
      <source>Italic (Ctrl+I)</source>
      <translation>Курсив (Ctrl+I)</translation>
    </message>
    <message>
      <source>Its words go from every screen and from the saved story. This cannot be taken back.</source>
      <translation>Её слова исчезнут со всех экранов и из сохранённой истории. Вернуть их будет нельзя.</translation>
    </message>
    <message>
      <source>Its words vanish from every screen, the chronicle and exports. This cannot be undone.</source>
      <translation>Её слова исчезнут со всех экранов, из летописи и из экспорта. Вернуть их будет нельзя.</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>Японская</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Войти</translation>
    </message>
    <message>
      <source>Join a table</source>
      <translation>Сесть за стол</translation>
    </message>
    <message>
      <source>Join again</source>
      <translation>Войти снова</translation>
    </message>
    <message>
      <source>Join at {address} with the code {code}</source>
      <translation>Адрес для входа: {address}, код {code}</translation>
    </message>
    <message>
      <source>Join at {address}.</source>
      <translation>Подключайтесь по адресу {address}.</translation>
    </message>
    <message>
      <source>Join code</source>
      <translation>Код стола</translation>
    </message>
    <message>
      <source>Join the game</source>
      <translation>Вступить в игру</translation>
    </message>
    <message>
      <source>Join the same Wi-Fi, turn mobile data off, and scan with the Camera app.</source>
      <translation>Нужен тот же Wi-Fi. Выключите мобильный интернет и сканируйте «Камерой».</translation>
    </message>
    <message>
      <source>Join this table</source>
      <translation>Садитесь за наш стол</translation>
    </message>
    <message>
      <source>Just watch</source>
      <translation>Только посмотреть</translation>
    </message>
    <message>
      <source>Keep as a deck</source>
      <translation>Сохранить как колоду</translation>
    </message>
    <message>
      <source>Keep the screen on</source>
      <translation>Не гасить экран</translation>
    </message>
    <message>
      <source>Keep the screen on (may stop your music)</source>
      <translation>Не гасить экран (может остановить музыку)</translation>
    </message>
    <message>
      <source>Keep this excuse</source>
      <translation>Записать отговорку</translation>
    </message>
    <message>
      <source>Keeper of Grudges</source>
      <translation>Хранитель обид</translation>
    </message>
    <message>
      <source>Kept among your decks as “{name}”.</source>
      <translation>Колода «{name}» теперь среди ваших.</translation>
    </message>
    <message>
      <source>Kept with “{card}”. Try another card, or deal again.</source>
      <translation>Записано к карте «{card}». Возьмите другую карту или сдайте заново.</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Клавиши</translation>
    </message>
    <message>
      <source>Knocking…</source>
      <translation>Стучимся…</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>Корейская</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Язык</translation>
    </message>
    <message>
      <source>Larger</source>
      <translation>Крупнее</translation>
    </message>
    <message>
      <source>Laying out the cards…</source>
      <translation>Раскладываем карты…</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Уйти</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>Пропустить</translation>
    </message>
    <message>
      <source>Leave the applause to the others.</source>
      <translation>Себе не хлопают: подождите оваций.</translation>
    </message>
    <message>
      <source>Leave the table</source>
      <translation>Выйти из-за стола</translation>
    </message>
    <message>
      <source>Leave the table?</source>
      <translation>Выйти из-за стола?</translation>
    </message>
    <message>
      <source>Leave whole</source>
      <translation>Не резать</translation>
    </message>
    <message>
      <source>Left out, above the header: {text}</source>
      <translation>Пропущено над шапкой таблицы: {text}</translation>
    </message>
    <message>
      <source>Left out: there are more cells than columns. Put text that has commas or semicolons in quotation marks.</source>
      <translation>Пропущена: ячеек больше, чем столбцов. Текст с запятыми или точками с запятой возьмите в кавычки.</translation>
    </message>
    <message>
      <source>Lend them the host's powers</source>
      <translation>Дать права организатора</translation>
    </message>
    <message>
      <source>Length of a round</source>
      <translation>Длина раунда</translation>
    </message>
    <message>
      <source>Let a bot play</source>
      <translation>Пусть играет бот</translation>
    </message>
    <message>
      <source>Let a latecomer or a benched goblin in.</source>
      <translation>Пустить в игру опоздавшего или вернуть гоблина со скамьи.</translation>
    </message>
    <message>
      <source>Lightning Rod</source>
      <translation>Громоотвод</translation>
    </message>
    <message>
      <source>Line no. {place}: {name}</source>
      <translation>Реплика № {place}: {name}</translation>
    </message>
    <message>
      <source>Line of the night: {name}</source>
      <translation>Реплика вечера: {name}</translation>
    </message>
    <message>
      <source>Lines of the night</source>
      <translation>Реплики вечера</translation>
    </message>
    <message>
      <source>Link and Wi-Fi code</source>
      <translation>Ссылка и код для Wi-Fi</translation>
    </message>
    <message>
      <source>Link and other addresses</source>
      <translation>Ссылка и другие адреса</translation>
    </message>
    <message>
      <source>Links are not downloaded. Save the picture beside the table and give its file name.</source>
      <translation>По ссылкам игра ничего не скачивает. Сохраните картинку рядом с таблицей и впишите имя файла.</translation>
    </message>
    <message>
      <source>Listen, or drag a Freeze onto {name} to interrupt.</source>
      <translation>Говорит {name}. Чтобы перебить, перетащите на говорящего «Минуточку!».</translation>
    </message>
    <message>
      <source>Listen, or drag a hint onto {name} to interrupt.</source>
      <translation>Рассказывает {name}. Чтобы перебить, перетащите на рассказчика намёк.</translation>
    </message>
    <message>
      <source>Listen, or interrupt {name} with a Freeze.</source>
      <translation>Говорит {name}. Слушайте или перебейте картой «Минуточку!».</translation>
    </message>
    <message>
      <source>Listen, or interrupt {name} with a hint.</source>
      <translation>Рассказывает {name}. Слушайте или перебейте намёком.</translation>
    </message>
    <message>
      <source>Lobby</source>
      <translation>Приёмная</translation>
    </message>
    <message>
      <source>Lock the table</source>
      <translation>Запереть стол</translation>
    </message>
    <message>
      <source>Look busy: the Dark Lord is choosing whom to summon.</source>
      <translation>Изобразите усердие: Властелин решает, кого вызвать.</translation>
    </message>
    <message>
      <source>Looking for tables on this network…</source>
      <translation>Ищем столы в этой сети…</translation>
    </message>
    <message>
      <source>Made</source>
      <translation>Уже сделано</translation>
    </message>
    <message>
      <source>Make Dark Lord</source>
      <translation>Сделать Властелином</translation>
    </message>
    <message>
      <source>Make a card</source>
      <translation>Своя карта</translation>
    </message>
    <message>
      <source>Make a new deck</source>
      <translation>Сделать новую колоду</translation>
    </message>
    <message>
      <source>Make your own card</source>
      <translation>Сделать свою карту</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Меню</translation>
    </message>
    <message>
      <source>Mercy</source>
      <translation>Пощада</translation>
    </message>
    <message>
      <source>Mind your last hint: a goblin left with an empty hand gets a glare.</source>
      <translation>Берегите последний намёк: за пустую руку полагается Взор.</translation>
    </message>
    <message>
      <source>Mind your last hint: a goblin who is blamed with an empty hand gets a glare.</source>
      <translation>Берегите последний намёк: кого обвинят с пустой рукой, тот получит Взор.</translation>
    </message>
    <message>
      <source>Mission</source>
      <translation>Задание</translation>
    </message>
    <message>
      <source>Mission {number} has more than {most} characters.</source>
      <translation>В задании {number} больше {most} знаков.</translation>
    </message>
    <message>
      <source>Mission {number} is too long: the table will show its first {most} characters.</source>
      <translation>Задание {number} длинновато: за столом покажут только первые {most} знаков.</translation>
    </message>
    <message>
      <source>Mission: {mission}</source>
      <translation>Задание: {mission}</translation>
    </message>
    <message>
      <source>Missions</source>
      <translation>Задания</translation>
    </message>
    <message>
      <source>Missions, and my cards</source>
      <translation>Задания и мои карты</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Ещё</translation>
    </message>
    <message>
      <source>More about this post</source>
      <translation>Что сделать с репликой</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Ещё…</translation>
    </message>
    <message>
      <source>Move between cards, goblins and buttons</source>
      <translation>Переход между картами, гоблинами и кнопками</translation>
    </message>
    <message>
      <source>Move my seat to the device of {other}</source>
      <translation>Перенести моё место туда, где сейчас {other}</translation>
    </message>
    <message>
      <source>Move the card earlier</source>
      <translation>Передвинуть карту к началу</translation>
    </message>
    <message>
      <source>Move the card later</source>
      <translation>Передвинуть карту к концу</translation>
    </message>
    <message>
      <source>Move {number} needs “{key}”.</source>
      <translation>В ходе {number} не хватает «{key}».</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Ходы</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Без звука</translation>
    </message>
    <message>
      <source>My cards</source>
      <translation>Мои карты</translation>
    </message>
    <message>
      <source>My deck</source>
      <translation>Моя колода</translation>
    </message>
    <message>
      <source>My decks</source>
      <translation>Мои колоды</translation>
    </message>
    <message>
      <source>My excuses</source>
      <translation>Мои отговорки</translation>
    </message>
    <message>
      <source>My note</source>
      <translation>Моя заметка</translation>
    </message>
    <message>
      <source>Name the next Dark Lord</source>
      <translation>Назначить преемника</translation>
    </message>
    <message>
      <source>Name the next Dark Lord: take the suggestion, or pick any goblin.</source>
      <translation>Назначьте нового Властелина: того, кого советует игра, или любого другого.</translation>
    </message>
    <message>
      <source>Name your deck</source>
      <translation>Назовите колоду</translation>
    </message>
    <message>
      <source>Network check</source>
      <translation>Проверка сети</translation>
    </message>
    <message>
      <source>Network name</source>
      <translation>Название сети</translation>
    </message>
    <message>
      <source>New card</source>
      <translation>Новая карта</translation>
    </message>
    <message>
      <source>New deck</source>
      <translation>Новая колода</translation>
    </message>
    <message>
      <source>New posts</source>
      <translation>Новые реплики</translation>
    </message>
    <message>
      <source>New posts ↓</source>
      <translation>Новые реплики ↓</translation>
    </message>
    <message>
      <source>New posts: {count}</source>
      <translation>Новых реплик: {count}</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Дальше</translation>
    </message>
    <message>
      <source>Next card</source>
      <translation>Следующая карта</translation>
    </message>
    <message>
      <source>Next hint</source>
      <translation>Следующий намёк</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Следующий раунд</translation>
    </message>
    <message>
      <source>Next sheet</source>
      <translation>Следующий лист</translation>
    </message>
    <message>
      <source>Nine Lives</source>
      <translation>Девять жизней</translation>
    </message>
    <message>
      <source>No Wi-Fi network has so long a name.</source>
      <translation>Таких длинных названий у сетей Wi-Fi не бывает.</translation>
    </message>
    <message>
      <source>No card comes back tonight until all have been seen.</source>
      <translation>За вечер карты не повторяются, пока не выйдет вся колода.</translation>
    </message>
    <message>
      <source>No cards were found.</source>
      <translation>Ни одной карты не нашлось.</translation>
    </message>
    <message>
      <source>No computer has that name. Type the numbers from the host's screen instead.</source>
      <translation>Компьютера с таким именем нет. Введите цифры с экрана организатора.</translation>
    </message>
    <message>
      <source>No excuses on record</source>
      <translation>Ни одной отговорки в деле</translation>
    </message>
    <message>
      <source>No favourites yet. Press the heart on a card that you like.</source>
      <translation>В избранном пока пусто. Нажмите сердечко на карте, которая приглянулась.</translation>
    </message>
    <message>
      <source>No glare is waiting for its reason.</source>
      <translation>Сейчас нет Взора, который нужно объяснить.</translation>
    </message>
    <message>
      <source>No hurry: only glares bring the end nearer.</source>
      <translation>Спешить некуда: к развязке ведут только Взоры.</translation>
    </message>
    <message>
      <source>No network: only this computer can join.</source>
      <translation>Сети нет: играть можно только с этого компьютера.</translation>
    </message>
    <message>
      <source>No new hints come after the very first turn. With an empty hand, you get a glare when you blame.</source>
      <translation>После самого первого хода намёки не добирают. Переведёте стрелки с пустой рукой — получите Взор.</translation>
    </message>
    <message>
      <source>No patience left</source>
      <translation>Терпение лопнуло</translation>
    </message>
    <message>
      <source>No picture</source>
      <translation>Без картинки</translation>
    </message>
    <message>
      <source>No rounds are saved yet.</source>
      <translation>Сохранённых раундов пока нет.</translation>
    </message>
    <message>
      <source>No skull!</source>
      <translation>Пронесло!</translation>
    </message>
    <message>
      <source>No skull. Spared!</source>
      <translation>Черепа нет. Пощада!</translation>
    </message>
    <message>
      <source>No skull: {goblin} is spared</source>
      <translation>Черепа нет: {goblin} остаётся в живых</translation>
    </message>
    <message>
      <source>No table answers: either none is open, or this network blocks the search.</source>
      <translation>Ни один стол не откликнулся: либо открытых нет, либо сеть не пропускает поиск.</translation>
    </message>
    <message>
      <source>No table was found on this network. Type the address from the host's screen.</source>
      <translation>В этой сети столов не нашлось. Введите адрес с экрана организатора.</translation>
    </message>
    <message>
      <source>No, I am new here</source>
      <translation>Нет, я здесь впервые</translation>
    </message>
    <message>
      <source>Noble, but you cannot blame or interrupt yourself.</source>
      <translation>Благородно, но себя нельзя ни обвинить, ни перебить.</translation>
    </message>
    <message>
      <source>Nobody applauded. Tough crowd.</source>
      <translation>Никто не хлопал. Суровая публика.</translation>
    </message>
    <message>
      <source>Nobody blamed anybody. Suspicious.</source>
      <translation>Никто не переводил стрелки. Подозрительно.</translation>
    </message>
    <message>
      <source>Nobody can connect?</source>
      <translation>Никто не может войти?</translation>
    </message>
    <message>
      <source>Nobody is Dark Lord: everyone plays, and glares and pardons go by vote. It takes three people.</source>
      <translation>Властелина нет: играют все, а Взоры и помилования решает голосование. Нужно хотя бы трое.</translation>
    </message>
    <message>
      <source>Nobody is waiting for a seat.</source>
      <translation>Места никто не ждёт.</translation>
    </message>
    <message>
      <source>Nobody said a word, and you were dealt no cards.</source>
      <translation>Никто не проронил ни слова, а карт вам не сдавали.</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>Пока без намёка</translation>
    </message>
    <message>
      <source>Not begun</source>
      <translation>Игра не начата</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Не сейчас</translation>
    </message>
    <message>
      <source>Not one glare all evening</source>
      <translation>Ни одного Взора за весь вечер</translation>
    </message>
    <message>
      <source>Not saved</source>
      <translation>Не сохранено</translation>
    </message>
    <message>
      <source>Notes on the import</source>
      <translation>Замечания об импорте</translation>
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
      <source>Nothing found</source>
      <translation>Ничего не нашлось</translation>
    </message>
    <message>
      <source>Nothing like that among your favourites.</source>
      <translation>В избранном ничего такого нет.</translation>
    </message>
    <message>
      <source>Nothing to say about these hints? Once a round you may swap them all.</source>
      <translation>Не идут намёки? Раз за раунд их можно сменить все разом.</translation>
    </message>
    <message>
      <source>Nothing was imported</source>
      <translation>Импорт не удался</translation>
    </message>
    <message>
      <source>Now pick a goblin.</source>
      <translation>Теперь выберите гоблина.</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Нет</translation>
    </message>
    <message>
      <source>Off the card!</source>
      <translation>Не по карте!</translation>
    </message>
    <message>
      <source>On an iPhone, turn off Limit IP Address Tracking in this Wi-Fi network's settings.</source>
      <translation>На iPhone выключите «Ограничение трекинга по IP-адресу» в настройках этой сети Wi-Fi.</translation>
    </message>
    <message>
      <source>On another's turn, drag this onto the speaker and interrupt with a hint.</source>
      <translation>В чужой ход перетащите эту карту на говорящего и перебейте его намёком.</translation>
    </message>
    <message>
      <source>On the bench: {names}</source>
      <translation>На скамье: {names}</translation>
    </message>
    <message>
      <source>On your turn, tell two hints, then drag this onto a goblin to blame them.</source>
      <translation>В свой ход обыграйте два намёка и перетащите эту карту на виноватого.</translation>
    </message>
    <message>
      <source>Once a round you may trade all your hints for new ones: on your own turn, only before you play one.</source>
      <translation>Раз за раунд можно сменить все свои намёки на новые. В свой ход — только пока не сыгран ни один.</translation>
    </message>
    <message>
      <source>Once a round, a goblin may trade all their hints for new ones.</source>
      <translation>Раз за раунд гоблин может сменить все намёки на новые.</translation>
    </message>
    <message>
      <source>Once the speaker has played a hint, spend a Freeze and a hint of your own to interrupt them.</source>
      <translation>Как только говорящий сыграл намёк, его можно перебить, потратив «Минуточку!» и свой намёк.</translation>
    </message>
    <message>
      <source>Once the speaker has played a hint, spend a Freeze and a hint of your own to interrupt them. The turn stays where it was. At a written table, the speaker must answer.</source>
      <translation>Когда говорящий сыграл намёк, его можно перебить, потратив «Минуточку!» и свой намёк. Ход остаётся за ним. В письменной игре он обязан ответить.</translation>
    </message>
    <message>
      <source>One of your hints has been told already. Play it with new facts.</source>
      <translation>Один из ваших намёков уже звучал. Играйте его с новыми подробностями.</translation>
    </message>
    <message>
      <source>One player is the Dark Lord, and keeps the glares. The other 2 to 12 are goblins: each takes a token and three secret hints from the shuffled pile. When the pile runs out, shuffle the discards.</source>
      <translation>Один игрок — Тёмный Властелин, Взоры лежат у него. Остальные (от 2 до 12) — гоблины: каждый берёт жетон и втайне тянет три намёка из перетасованной колоды. Кончилась колода — перетасуйте сброс.</translation>
    </message>
    <message>
      <source>One player is the Dark Lord, and the rest are goblins who botched his mission. He summons one of them to explain.</source>
      <translation>Один игрок — Тёмный Властелин, остальные — гоблины, провалившие его задание. Властелин вызывает одного из них для объяснений.</translation>
    </message>
    <message>
      <source>Only goblins seated at the table take part in that.</source>
      <translation>Это только для гоблинов, которые сидят за столом.</translation>
    </message>
    <message>
      <source>Only pictures can be cut into cards.</source>
      <translation>Разрезать на карты можно только картинки.</translation>
    </message>
    <message>
      <source>Only the host can do that.</source>
      <translation>Это может только организатор.</translation>
    </message>
    <message>
      <source>Only the host has every roll, so only the host can export a script.</source>
      <translation>Все броски знает только организатор, поэтому сценарий может сохранить только он.</translation>
    </message>
    <message>
      <source>Only watch, as the big screen</source>
      <translation>Только смотреть, как большой экран</translation>
    </message>
    <message>
      <source>Only you will see it</source>
      <translation>Её увидите только вы</translation>
    </message>
    <message>
      <source>Only {most} characters fit here.</source>
      <translation>Больше {most} знаков сюда не поместится.</translation>
    </message>
    <message>
      <source>Open the big screen</source>
      <translation>Открыть большой экран</translation>
    </message>
    <message>
      <source>Open the file</source>
      <translation>Открыть файл</translation>
    </message>
    <message>
      <source>Open the folder</source>
      <translation>Открыть папку</translation>
    </message>
    <message>
      <source>Open the table</source>
      <translation>Открыть стол</translation>
    </message>
    <message>
      <source>Or open this address in another browser.</source>
      <translation>Или откройте этот адрес в другом браузере.</translation>
    </message>
    <message>
      <source>Or type or paste the host's address</source>
      <translation>Или введите адрес организатора</translation>
    </message>
    <message>
      <source>Or: {addresses}</source>
      <translation>Или: {addresses}</translation>
    </message>
    <message>
      <source>Orange</source>
      <translation>Оранжевый</translation>
    </message>
    <message>
      <source>Our cards, {date}</source>
      <translation>Свои карты, {date}</translation>
    </message>
    <message>
      <source>Our own cards</source>
      <translation>Свои карты</translation>
    </message>
    <message>
      <source>Our own cards: {count}</source>
      <translation>Своих карт: {count}</translation>
    </message>
    <message>
      <source>Our own cards…</source>
      <translation>Свои карты…</translation>
    </message>
    <message>
      <source>Out of character</source>
      <translation>Разговор вне роли</translation>
    </message>
    <message>
      <source>Out of character…</source>
      <translation>Вне роли…</translation>
    </message>
    <message>
      <source>Out of excuses?</source>
      <translation>Отговорки кончились?</translation>
    </message>
    <message>
      <source>Paper colour</source>
      <translation>Цвет бумаги</translation>
    </message>
    <message>
      <source>Pardon</source>
      <translation>Помиловать</translation>
    </message>
    <message>
      <source>Pardon a plea that makes you laugh, and play goes on. An execution ends the round.</source>
      <translation>Мольба рассмешила? Помилуйте, и игра продолжится. Казнь завершает раунд.</translation>
    </message>
    <message>
      <source>Pardon {pardon} · execute {execute} · {seconds} s</source>
      <translation>Помиловать {pardon} · казнить {execute} · {seconds} с</translation>
    </message>
    <message>
      <source>Pardoned</source>
      <translation>Помилование</translation>
    </message>
    <message>
      <source>Pardons</source>
      <translation>Помилования</translation>
    </message>
    <message>
      <source>Pardons begged: {count}</source>
      <translation>Выпрошено помилований: {count}</translation>
    </message>
    <message>
      <source>Pardons: {count}</source>
      <translation>Помилований: {count}</translation>
    </message>
    <message>
      <source>Part of the file of saved games is damaged and cannot be read.</source>
      <translation>Часть файла сохранённых игр повреждена и не читается.</translation>
    </message>
    <message>
      <source>Pass or Freeze</source>
      <translation>Двойная карта</translation>
    </message>
    <message>
      <source>Pass the Buck</source>
      <translation>Перевод стрелок</translation>
    </message>
    <message>
      <source>Pass the buck to the goblin whose fault it really was.</source>
      <translation>Переведите стрелки на того, кто на самом деле виноват.</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>Пароль</translation>
    </message>
    <message>
      <source>Paste it into a forum post.</source>
      <translation>Осталось вставить его в сообщение на форуме.</translation>
    </message>
    <message>
      <source>Pasted lines cannot bring pictures. Import the table's file.</source>
      <translation>Со вставленными строками картинки не приходят. Импортируйте сам файл таблицы.</translation>
    </message>
    <message>
      <source>Patience has run out: everyone is on two glares</source>
      <translation>Терпение лопнуло: у всех по два Взора</translation>
    </message>
    <message>
      <source>Patience runs out</source>
      <translation>Терпение не бесконечно</translation>
    </message>
    <message>
      <source>Patience runs out at blame number {count}: then everyone has two glares.</source>
      <translation>Терпение лопнет на обвинении № {count}: тогда у всех станет по два Взора.</translation>
    </message>
    <message>
      <source>Patience soon runs out, and then any glare may be your last.</source>
      <translation>Терпение быстро лопнет, и тогда любой Взор может стать последним.</translation>
    </message>
    <message>
      <source>Patience: {count}</source>
      <translation>Терпение: {count}</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Пауза</translation>
    </message>
    <message>
      <source>Peach</source>
      <translation>Персиковый</translation>
    </message>
    <message>
      <source>Photos, a ZIP, a table or a deck…</source>
      <translation>Фотографии, ZIP, таблицу или колоду…</translation>
    </message>
    <message>
      <source>Pick a goblin and ask why the mission failed.</source>
      <translation>Выберите гоблина и спросите, почему задание провалено.</translation>
    </message>
    <message>
      <source>Pick a table from the list.</source>
      <translation>Выберите стол из списка.</translation>
    </message>
    <message>
      <source>Pick several to shuffle them together.</source>
      <translation>Выберите несколько колод, чтобы перемешать их.</translation>
    </message>
    <message>
      <source>Pick up a card, put it down, or send your words</source>
      <translation>Взять карту, положить её или отправить слова</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Картинка</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Картинки</translation>
    </message>
    <message>
      <source>Pictures in an XLS file are left out. Save it as XLSX to bring them.</source>
      <translation>Картинки из файла XLS пропущены. Чтобы перенести и их, сохраните его как XLSX.</translation>
    </message>
    <message>
      <source>Pictures outside the table's folder: {count}. To use them, add --outside-pictures.</source>
      <translation>Картинок вне папки с таблицей: {count}. Чтобы взять их, добавьте --outside-pictures.</translation>
    </message>
    <message>
      <source>Pictures, tables and decks</source>
      <translation>Картинки, таблицы и колоды</translation>
    </message>
    <message>
      <source>Pictures: {done} of {total}</source>
      <translation>Картинки: {done} из {total}</translation>
    </message>
    <message>
      <source>Picture…</source>
      <translation>Картинка…</translation>
    </message>
    <message>
      <source>Pink</source>
      <translation>Розовый</translation>
    </message>
    <message>
      <source>Place in the round</source>
      <translation>Место в раунде</translation>
    </message>
    <message>
      <source>Plain text (Markdown)</source>
      <translation>Простой текст (Markdown)</translation>
    </message>
    <message>
      <source>Play a hint before you shift the blame.</source>
      <translation>Прежде чем переводить стрелки, сыграйте намёк.</translation>
    </message>
    <message>
      <source>Play a round, and every word of it will be kept here as evidence.</source>
      <translation>Сыграйте раунд — и каждое слово будет подшито сюда как улика.</translation>
    </message>
    <message>
      <source>Play another hint, or blame a goblin who has not spoken yet.</source>
      <translation>Сыграйте ещё намёк или переведите стрелки на того, кто пока молчал.</translation>
    </message>
    <message>
      <source>Play another hint, or drag Blame onto a goblin who has not spoken yet.</source>
      <translation>Сыграйте ещё намёк или перетащите стрелки на того, кто ещё не говорил.</translation>
    </message>
    <message>
      <source>Play another hint, or drag Blame onto a goblin.</source>
      <translation>Сыграйте ещё намёк или перетащите стрелки на гоблина.</translation>
    </message>
    <message>
      <source>Play another hint, or shift the blame.</source>
      <translation>Сыграйте ещё намёк или переведите стрелки.</translation>
    </message>
    <message>
      <source>Play as someone new</source>
      <translation>Войти как новый игрок</translation>
    </message>
    <message>
      <source>Play hint {number}</source>
      <translation>Сыграть намёк {number}</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Играть дальше</translation>
    </message>
    <message>
      <source>Play one hint or more, and make an excuse from its title, its line or anything in its picture. Then blame another goblin, who speaks next, and draw back up to three hints. The round's very first speaker draws none. Until everyone has had a turn, blame someone who has not. Never blame the same goblin on three of your turns in a row.</source>
      <translation>Сыграйте один или несколько намёков и сочините отговорку по названию, подписи или любой мелочи на картинке. Потом переведите стрелки на другого гоблина — он говорит следующим — и доберите намёки до трёх. Кто говорил в раунде самым первым, не добирает. Пока не высказались все, стрелки переводят на тех, кто ещё не ходил. Три своих хода подряд на одного гоблина — нельзя.</translation>
    </message>
    <message>
      <source>Play one more hint before you pass the buck.</source>
      <translation>Прежде чем переводить стрелки, сыграйте ещё один намёк.</translation>
    </message>
    <message>
      <source>Play one more hint. Then you may pass the buck.</source>
      <translation>Сыграйте ещё один намёк — и можно переводить стрелки.</translation>
    </message>
    <message>
      <source>Play this hint</source>
      <translation>Сыграть этот намёк</translation>
    </message>
    <message>
      <source>Play with guests' cards and missions</source>
      <translation>Играть с картами и заданиями гостей</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Игроки</translation>
    </message>
    <message>
      <source>Players…</source>
      <translation>Игроки…</translation>
    </message>
    <message>
      <source>Plead</source>
      <translation>Молить о пощаде</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Тренировка</translation>
    </message>
    <message>
      <source>Practise against bots</source>
      <translation>Потренироваться с ботами</translation>
    </message>
    <message>
      <source>Practise as a goblin</source>
      <translation>Тренировка за гоблина</translation>
    </message>
    <message>
      <source>Practise with three cards and a mission</source>
      <translation>Размяться: три карты и задание</translation>
    </message>
    <message>
      <source>Prepare an excuse in secret</source>
      <translation>Заготовьте отговорку втайне</translation>
    </message>
    <message>
      <source>Previous card</source>
      <translation>Предыдущая карта</translation>
    </message>
    <message>
      <source>Previous hint</source>
      <translation>Предыдущий намёк</translation>
    </message>
    <message>
      <source>Previous sheet</source>
      <translation>Предыдущий лист</translation>
    </message>
    <message>
      <source>Print at actual size (100%)</source>
      <translation>Печатайте в масштабе 100%</translation>
    </message>
    <message>
      <source>Print it at actual size (100%), and cut along the marks.</source>
      <translation>Печатайте в масштабе 100% и режьте по меткам.</translation>
    </message>
    <message>
      <source>Print the deck</source>
      <translation>Печать колоды</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Печать…</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>Фиолетовый</translation>
    </message>
    <message>
      <source>Put it back</source>
      <translation>Вернуть на место</translation>
    </message>
    <message>
      <source>Put that hint on the table, or take it back</source>
      <translation>Положить этот намёк на стол или забрать его</translation>
    </message>
    <message>
      <source>Put the tokens away, and deal each goblin three secret action cards as well as three hints.</source>
      <translation>Уберите жетоны. Кроме трёх намёков, каждый гоблин втайне получает три карты действий.</translation>
    </message>
    <message>
      <source>QR code to join from a phone</source>
      <translation>QR-код для входа с телефона</translation>
    </message>
    <message>
      <source>QR code to join the Wi-Fi</source>
      <translation>QR-код для подключения к Wi-Fi</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Выход</translation>
    </message>
    <message>
      <source>Read as {text}, which the sheet may show in another way.</source>
      <translation>Прочитано как {text}; в таблице это может выглядеть иначе.</translation>
    </message>
    <message>
      <source>Read posts aloud on the big screen</source>
      <translation>Читать реплики вслух на большом экране</translation>
    </message>
    <message>
      <source>Reading aloud: this computer has no voice</source>
      <translation>Чтение вслух: на этом компьютере нет голосов</translation>
    </message>
    <message>
      <source>Reconnecting…</source>
      <translation>Восстанавливаем связь…</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Красный</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Вернуть</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation>Меньше анимации</translation>
    </message>
    <message>
      <source>Refuse</source>
      <translation>Отказать</translation>
    </message>
    <message>
      <source>Rehearsal</source>
      <translation>Репетиция</translation>
    </message>
    <message>
      <source>Remark</source>
      <translation>Высказаться</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Выгнать</translation>
    </message>
    <message>
      <source>Remove from the table</source>
      <translation>Выгнать из-за стола</translation>
    </message>
    <message>
      <source>Remove the code</source>
      <translation>Убрать код</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Пересмотреть</translation>
    </message>
    <message>
      <source>Replay: {mission}</source>
      <translation>Запись раунда: {mission}</translation>
    </message>
    <message>
      <source>Resume play</source>
      <translation>Продолжить игру</translation>
    </message>
    <message>
      <source>Resume your table</source>
      <translation>Продолжить свою игру</translation>
    </message>
    <message>
      <source>Rigor Mortis</source>
      <translation>Ригор Мортис</translation>
    </message>
    <message>
      <source>Roll a mission</source>
      <translation>Задание наугад</translation>
    </message>
    <message>
      <source>Roll one</source>
      <translation>Наугад</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Раунд</translation>
    </message>
    <message>
      <source>Round by round</source>
      <translation>Раунд за раундом</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Раунд {number}</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Раунд {round}</translation>
    </message>
    <message>
      <source>Round {round} has begun.</source>
      <translation>Раунд {round} начался.</translation>
    </message>
    <message>
      <source>Round {round} is over.</source>
      <translation>Раунд {round} окончен.</translation>
    </message>
    <message>
      <source>Round {round}. Dark Lord: {by}</source>
      <translation>Раунд {round}. На троне — {by}</translation>
    </message>
    <message>
      <source>Round {round}. The Council judges</source>
      <translation>Раунд {round}. Судит Совет</translation>
    </message>
    <message>
      <source>Round {round}: you drew</source>
      <translation>Раунд {round}: вам выпало</translation>
    </message>
    <message>
      <source>Round {round}: your new hints</source>
      <translation>Раунд {round}: ваши новые намёки</translation>
    </message>
    <message>
      <source>Rounds survived: {count}</source>
      <translation>Пережито раундов: {count}</translation>
    </message>
    <message>
      <source>Rounds: {count}</source>
      <translation>Раундов: {count}</translation>
    </message>
    <message>
      <source>Row of headings</source>
      <translation>Строка заголовков</translation>
    </message>
    <message>
      <source>Row {number} has more than {most} cells. Each card needs a row of its own.</source>
      <translation>В строке {number} больше {most} ячеек. Каждой карте нужна своя строка.</translation>
    </message>
    <message>
      <source>Row {number} was taken for headings.</source>
      <translation>Строка {number} принята за заголовки.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Рядов</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Правила</translation>
    </message>
    <message>
      <source>Run the table…</source>
      <translation>Навести порядок…</translation>
    </message>
    <message>
      <source>Running the table</source>
      <translation>Порядок за столом</translation>
    </message>
    <message>
      <source>S</source>
      <translation>З</translation>
    </message>
    <message>
      <source>SILENCE!</source>
      <translation>МОЛЧАТЬ!</translation>
    </message>
    <message>
      <source>Said nothing that could be used in evidence</source>
      <translation>Ни слова, которое можно пришить к делу</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Сохранить</translation>
    </message>
    <message>
      <source>Save as a picture…</source>
      <translation>Сохранить картинкой…</translation>
    </message>
    <message>
      <source>Save the picture</source>
      <translation>Сохранить картинку</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>Сохранено</translation>
    </message>
    <message>
      <source>Saved rounds</source>
      <translation>Сохранённые раунды</translation>
    </message>
    <message>
      <source>Saved to {file}</source>
      <translation>Сохранено в {file}</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Сохранить…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Сохраняем…</translation>
    </message>
    <message>
      <source>Say</source>
      <translation>Сказать</translation>
    </message>
    <message>
      <source>Say why</source>
      <translation>Объяснить</translation>
    </message>
    <message>
      <source>Say why you glared</source>
      <translation>Объяснить, за что Взор</translation>
    </message>
    <message>
      <source>Say why…</source>
      <translation>Своими словами…</translation>
    </message>
    <message>
      <source>Scan the code with your phone to join.</source>
      <translation>Чтобы войти, наведите камеру телефона на код.</translation>
    </message>
    <message>
      <source>Scan with a phone, or open in any browser:</source>
      <translation>Наведите камеру или откройте в браузере:</translation>
    </message>
    <message>
      <source>Scan with the Camera app itself. If the page opens but never connects, try another browser.</source>
      <translation>Сканируйте код приложением «Камера». Если страница открылась, но не подключается, попробуйте другой браузер.</translation>
    </message>
    <message>
      <source>Scanned sheets of cards…</source>
      <translation>Сканы листов с картами…</translation>
    </message>
    <message>
      <source>Scapegoat</source>
      <translation>Козёл отпущения</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Поиск</translation>
    </message>
    <message>
      <source>Search missions, names and posts</source>
      <translation>Поиск по заданиям, именам и репликам</translation>
    </message>
    <message>
      <source>Seat</source>
      <translation>За стол</translation>
    </message>
    <message>
      <source>Seat a player</source>
      <translation>Посадить за стол</translation>
    </message>
    <message>
      <source>Second glare at {goblin}</source>
      <translation>{goblin} получает второй Взор</translation>
    </message>
    <message>
      <source>Seconds left: %1</source>
      <translation>Осталось секунд: %1</translation>
    </message>
    <message>
      <source>Send this bot away</source>
      <translation>Убрать этого бота</translation>
    </message>
    <message>
      <source>Send to the bench</source>
      <translation>На скамью</translation>
    </message>
    <message>
      <source>Send {file} to a friend, who can drop it on this window.</source>
      <translation>Отправьте {file} друзьям: им достаточно перетащить его в это окно.</translation>
    </message>
    <message>
      <source>Sent with it:</source>
      <translation>Вместе с ходом уйдёт:</translation>
    </message>
    <message>
      <source>Set the table</source>
      <translation>Подготовка</translation>
    </message>
    <message>
      <source>Several files fit this name: {names}.</source>
      <translation>Под это имя подходит несколько файлов: {names}.</translation>
    </message>
    <message>
      <source>Several tables are open, so give an address: {tables}.</source>
      <translation>Открыто несколько столов, укажите адрес: {tables}.</translation>
    </message>
    <message>
      <source>Shape it for the card</source>
      <translation>По форме карты</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>Лист</translation>
    </message>
    <message>
      <source>Sheet {number} of {count}</source>
      <translation>Лист {number} из {count}</translation>
    </message>
    <message>
      <source>Sheets for Tabletop Simulator</source>
      <translation>Листы для Tabletop Simulator</translation>
    </message>
    <message>
      <source>Sheets of cards</source>
      <translation>Листы с картами</translation>
    </message>
    <message>
      <source>Short round</source>
      <translation>Короткий раунд</translation>
    </message>
    <message>
      <source>Show a text box, though we play aloud</source>
      <translation>Показывать поле для текста в устной игре</translation>
    </message>
    <message>
      <source>Show another address</source>
      <translation>Показать другой адрес</translation>
    </message>
    <message>
      <source>Show everyone's (spoils the surprise)</source>
      <translation>Показать чужие (сюрприза не будет)</translation>
    </message>
    <message>
      <source>Show only your favourites</source>
      <translation>Показать только избранное</translation>
    </message>
    <message>
      <source>Show sample excuses</source>
      <translation>Подсмотреть отговорки</translation>
    </message>
    <message>
      <source>Show the cards</source>
      <translation>Показать карты</translation>
    </message>
    <message>
      <source>Show the code</source>
      <translation>Показать код</translation>
    </message>
    <message>
      <source>Show the password</source>
      <translation>Показать пароль</translation>
    </message>
    <message>
      <source>Show the tips again</source>
      <translation>Снова показывать подсказки</translation>
    </message>
    <message>
      <source>Show tips</source>
      <translation>Показывать подсказки</translation>
    </message>
    <message>
      <source>Silence!</source>
      <translation>Тишина!</translation>
    </message>
    <message>
      <source>Silence! Wait until the Dark Lord lets play resume.</source>
      <translation>Тишина! Ждите, пока Властелин позволит продолжить.</translation>
    </message>
    <message>
      <source>Silver Tongue</source>
      <translation>Златоуст</translation>
    </message>
    <message>
      <source>Sky blue</source>
      <translation>Голубой</translation>
    </message>
    <message>
      <source>Smaller</source>
      <translation>Мельче</translation>
    </message>
    <message>
      <source>Soft Heart</source>
      <translation>Доброе сердце</translation>
    </message>
    <message>
      <source>Some letters of {file} are not {name}, and show as “�”.</source>
      <translation>Часть букв в файле {file} не в кодировке {name}: вместо них стоит «�».</translation>
    </message>
    <message>
      <source>Some other program answers at that address. Check it on the host's screen.</source>
      <translation>По этому адресу отвечает другая программа. Сверьте его с экраном организатора.</translation>
    </message>
    <message>
      <source>Some other program answers at {address}.</source>
      <translation>По адресу {address} отвечает какая-то другая программа.</translation>
    </message>
    <message>
      <source>Some saved entries of this table are damaged and were skipped. The rest is whole.</source>
      <translation>Несколько записей этого стола повреждены и пропущены. Остальное цело.</translation>
    </message>
    <message>
      <source>Somebody is waiting for a seat, and {name} is not using theirs.</source>
      <translation>Есть желающие сесть за стол, а {name} занимает место и не играет.</translation>
    </message>
    <message>
      <source>Somebody wants to play. Seat deals them in, even in the middle of a round.</source>
      <translation>Кто-то хочет играть. Посадить за стол можно и посреди раунда.</translation>
    </message>
    <message>
      <source>Something does not add up? Demand puts a question to any goblin, who must answer.</source>
      <translation>Что-то не сходится? Потребуйте объяснений у любого гоблина: он обязан ответить.</translation>
    </message>
    <message>
      <source>Something smells of burning.</source>
      <translation>Запахло палёным.</translation>
    </message>
    <message>
      <source>Something unexpected went wrong. The details are in the log.</source>
      <translation>Случилось что-то непредвиденное. Подробности в журнале ошибок.</translation>
    </message>
    <message>
      <source>Something was lost here: the saved entry is damaged</source>
      <translation>Здесь что-то пропало: запись повреждена</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Что-то пошло не так</translation>
    </message>
    <message>
      <source>Spare {spare} : {execute} Execute</source>
      <translation>Пощада {spare} : {execute} Казнь</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Скорость</translation>
    </message>
    <message>
      <source>Spend your token and a hint to interrupt whoever told the last story. The turn stays where it was. If you hold a hint that was played in that story, interrupting with it is free. At a written table, whoever is interrupted owes an answer.</source>
      <translation>Потратьте жетон «Минуточку!» и намёк, чтобы перебить того, кто рассказал последнюю историю. Ход при этом не переходит. Если у вас есть намёк, сыгранный в этой истории, перебить им можно даром. В письменной игре тот, кого перебили, обязан ответить.</translation>
    </message>
    <message>
      <source>Spinner of Yarns</source>
      <translation>Мастер небылиц</translation>
    </message>
    <message>
      <source>Standard deck</source>
      <translation>Стандартная колода</translation>
    </message>
    <message>
      <source>Start begging.</source>
      <translation>Пора молить.</translation>
    </message>
    <message>
      <source>Start the round</source>
      <translation>Начать раунд</translation>
    </message>
    <message>
      <source>Stay</source>
      <translation>Остаться</translation>
    </message>
    <message>
      <source>Steal the neighbour's Wi-Fi
Bring back last weekend</source>
      <translation>Украсть у соседа вайфай
Вернуть прошлые выходные</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>Шаг назад</translation>
    </message>
    <message>
      <source>Step on</source>
      <translation>Шаг вперёд</translation>
    </message>
    <message>
      <source>Stop frowning</source>
      <translation>Не хмуриться</translation>
    </message>
    <message>
      <source>Stop play while you speak.</source>
      <translation>Остановить игру, пока вы говорите.</translation>
    </message>
    <message>
      <source>Stories and finales</source>
      <translation>Истории и финалы</translation>
    </message>
    <message>
      <source>Stories interrupted: {count}</source>
      <translation>Перебито историй: {count}</translation>
    </message>
    <message>
      <source>Stories on this phone</source>
      <translation>Истории в этом телефоне</translation>
    </message>
    <message>
      <source>Story</source>
      <translation>История</translation>
    </message>
    <message>
      <source>Straighten</source>
      <translation>Выровнять наклон</translation>
    </message>
    <message>
      <source>Strike</source>
      <translation>Зачёркнутый</translation>
    </message>
    <message>
      <source>Strike out (Ctrl+S)</source>
      <translation>Зачёркнутый (Ctrl+S)</translation>
    </message>
    <message>
      <source>Stuck? Get a few words to start with</source>
      <translation>Нет слов? Вот несколько для начала</translation>
    </message>
    <message>
      <source>Summon</source>
      <translation>Вызвать</translation>
    </message>
    <message>
      <source>Survivor</source>
      <translation>Голова на плечах</translation>
    </message>
    <message>
      <source>Swap</source>
      <translation>Сменить</translation>
    </message>
    <message>
      <source>Swap a bad hand</source>
      <translation>Смена намёков</translation>
    </message>
    <message>
      <source>Swap all my hints</source>
      <translation>Сменить все намёки</translation>
    </message>
    <message>
      <source>Swap all your hints?</source>
      <translation>Сменить все намёки?</translation>
    </message>
    <message>
      <source>Swap hints</source>
      <translation>Сменить намёки</translation>
    </message>
    <message>
      <source>Switch between the table and your words</source>
      <translation>Переключиться между столом и своим текстом</translation>
    </message>
    <message>
      <source>TABLETOP_LOOPBACK is set, so only tables on this computer can be reached.</source>
      <translation>Задана переменная TABLETOP_LOOPBACK, поэтому доступны только столы на этом компьютере.</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Стол</translation>
    </message>
    <message>
      <source>Table talk and your cards</source>
      <translation>Разговоры и ваши карты</translation>
    </message>
    <message>
      <source>Tables on this network</source>
      <translation>Столы в этой сети</translation>
    </message>
    <message>
      <source>Take a goblin who has wandered off out of play.</source>
      <translation>Вывести из игры гоблина, который куда-то пропал.</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Взять ход назад</translation>
    </message>
    <message>
      <source>Take back the host's powers</source>
      <translation>Забрать права организатора</translation>
    </message>
    <message>
      <source>Take it home…</source>
      <translation>Забрать на память…</translation>
    </message>
    <message>
      <source>Take the evening home</source>
      <translation>Забрать вечер на память</translation>
    </message>
    <message>
      <source>Talk out of character here.</source>
      <translation>Здесь говорят вне роли.</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>Бирюзовый</translation>
    </message>
    <message>
      <source>Tell it</source>
      <translation>Рассказать</translation>
    </message>
    <message>
      <source>Tell two hints, or your last one, then spend a Pass the Buck to blame. You draw up to three hints, on the first turn too, and the blamed goblin draws an action. Until everyone has had a turn, blaming spends and brings no action. With no Pass left, concede and take a glare.</source>
      <translation>Обыграйте два намёка (или последний) и потратьте «Перевод стрелок». Вы добираете намёки до трёх, даже в первый ход, а обвинённый берёт карту действия. Пока не высказались все, карты действий при этом не тратят и не берут. Нечем перевести стрелки — сдавайтесь и получайте Взор.</translation>
    </message>
    <message>
      <source>Tell, then blame</source>
      <translation>Расскажите и переведите стрелки</translation>
    </message>
    <message>
      <source>Tell, then pass the buck</source>
      <translation>Расскажите и переведите стрелки</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Текст</translation>
    </message>
    <message>
      <source>Text size</source>
      <translation>Размер текста</translation>
    </message>
    <message>
      <source>That address cannot be reached from here. Connect to the same Wi-Fi as the host.</source>
      <translation>Отсюда этот адрес недоступен. Подключитесь к тому же Wi-Fi, что и организатор.</translation>
    </message>
    <message>
      <source>That cannot be done at this stage of the game.</source>
      <translation>Сейчас этого сделать нельзя.</translation>
    </message>
    <message>
      <source>That computer has no table open on this port. Check the address on the host's screen.</source>
      <translation>На том компьютере нет стола с таким портом. Сверьте адрес с экраном организатора.</translation>
    </message>
    <message>
      <source>That deck cannot be read ({error}).</source>
      <translation>Эту колоду не удаётся прочитать ({error}).</translation>
    </message>
    <message>
      <source>That did not work</source>
      <translation>Не получилось</translation>
    </message>
    <message>
      <source>That goblin has no story on the table to interrupt.</source>
      <translation>Этот гоблин сейчас ничего не рассказывает: перебивать нечего.</translation>
    </message>
    <message>
      <source>That goes onto a goblin.</source>
      <translation>Это нужно перетащить на гоблина.</translation>
    </message>
    <message>
      <source>That has to wait for a third glare.</source>
      <translation>С этим придётся подождать до третьего Взора.</translation>
    </message>
    <message>
      <source>That hint is not in your hand.</source>
      <translation>Такого намёка у вас нет.</translation>
    </message>
    <message>
      <source>That is not an address. It looks like 192.168.1.5 or 192.168.1.5:47713.</source>
      <translation>Это не адрес. Адрес выглядит так: 192.168.1.5 или 192.168.1.5:47713.</translation>
    </message>
    <message>
      <source>That is not how it happened.</source>
      <translation>Всё было совсем не так.</translation>
    </message>
    <message>
      <source>That is not the join code. Look for the four digits on the host's screen.</source>
      <translation>Код не тот. Четыре нужные цифры — на экране организатора.</translation>
    </message>
    <message>
      <source>That is too much for the host to take. Shorten it, or use less formatting.</source>
      <translation>Слишком длинно, стол столько не примет. Сократите текст или уберите часть оформления.</translation>
    </message>
    <message>
      <source>That makes {count} cards, and a deck holds at most {most}.</source>
      <translation>Карт выходит {count}, а в колоду помещается не больше {most}.</translation>
    </message>
    <message>
      <source>That makes {count} missions, and a deck holds at most {most}.</source>
      <translation>Заданий выходит {count}, а в колоде их может быть не больше {most}.</translation>
    </message>
    <message>
      <source>That move is not yours to make.</source>
      <translation>Такой ход вам не положен.</translation>
    </message>
    <message>
      <source>That picture is damaged, or has over {upload_megapixels} megapixels. Try another.</source>
      <translation>Картинка повреждена или в ней больше {upload_megapixels} мегапикселей. Попробуйте другую.</translation>
    </message>
    <message>
      <source>That player has asked for another's seat. Give it or refuse it first.</source>
      <translation>Этот игрок просит чужое место. Сначала отдайте его или откажите.</translation>
    </message>
    <message>
      <source>That player is not available.</source>
      <translation>Этот игрок недоступен.</translation>
    </message>
    <message>
      <source>That player is still here.</source>
      <translation>Этот игрок ещё здесь.</translation>
    </message>
    <message>
      <source>That player's version of the game lacks these rules. They can join in a browser.</source>
      <translation>В версии игры у этого игрока нет таких правил. Можно зайти через браузер.</translation>
    </message>
    <message>
      <source>That round is no longer in the chronicle.</source>
      <translation>Этого раунда в летописи больше нет.</translation>
    </message>
    <message>
      <source>That table could not prove that it is the one you sat at. If you trust its host, join in a browser.</source>
      <translation>Этот стол не смог доказать, что вы сидели именно за ним. Если доверяете организатору, зайдите через браузер.</translation>
    </message>
    <message>
      <source>That table is already open in another window.</source>
      <translation>Этот стол уже открыт в другом окне.</translation>
    </message>
    <message>
      <source>That takes someone who is not playing in this round.</source>
      <translation>Тут нужен тот, кто не играет в этом раунде.</translation>
    </message>
    <message>
      <source>That was {wrong_codes} wrong codes in a minute. Wait a minute and try again.</source>
      <translation>Неверных кодов за минуту: {wrong_codes}. Подождите минуту и попробуйте снова.</translation>
    </message>
    <message>
      <source>That would change nothing just now.</source>
      <translation>Сейчас это ничего не изменит.</translation>
    </message>
    <message>
      <source>That's me</source>
      <translation>Это я</translation>
    </message>
    <message>
      <source>The Council</source>
      <translation>Совет</translation>
    </message>
    <message>
      <source>The Council has spoken. Go on to the next round when everyone is ready.</source>
      <translation>Совет сказал своё слово. Когда все будут готовы, переходите к следующему раунду.</translation>
    </message>
    <message>
      <source>The Council is voting. You may beg some more.</source>
      <translation>Совет голосует. Можно поумолять ещё.</translation>
    </message>
    <message>
      <source>The Council summons {goblin}</source>
      <translation>{goblin}, на ковёр к Совету!</translation>
    </message>
    <message>
      <source>The Dark Lord</source>
      <translation>Тёмный Властелин</translation>
    </message>
    <message>
      <source>The Dark Lord calls for silence</source>
      <translation>Властелин требует тишины</translation>
    </message>
    <message>
      <source>The Dark Lord chooses this.</source>
      <translation>Это выбирает Тёмный Властелин.</translation>
    </message>
    <message>
      <source>The Dark Lord demands an explanation from {goblin}</source>
      <translation>{goblin}, Властелин ждёт объяснений!</translation>
    </message>
    <message>
      <source>The Dark Lord demands an explanation. Write it.</source>
      <translation>Властелин требует объяснений. Пишите.</translation>
    </message>
    <message>
      <source>The Dark Lord glares at anyone, at any time, for any reason.</source>
      <translation>Властелин испепеляет Взором кого угодно, когда угодно и за что угодно.</translation>
    </message>
    <message>
      <source>The Dark Lord glares at anyone, at any time, for any reason. Take your next glare card, three new hints in place of your hand, and your token back. An empty hand earns a glare by itself, unless you are in the middle of your own story.</source>
      <translation>Властелин испепеляет кого угодно, когда угодно и за что угодно. Возьмите очередную карту Взора, смените руку на три новых намёка и верните себе жетон. За пустую руку Взор полагается сам собой, если только вы не посреди своей истории.</translation>
    </message>
    <message>
      <source>The Dark Lord has called for silence.</source>
      <translation>Властелин потребовал тишины.</translation>
    </message>
    <message>
      <source>The Dark Lord is deciding. You may beg some more.</source>
      <translation>Властелин решает. Можно умолять дальше.</translation>
    </message>
    <message>
      <source>The Dark Lord judges the plea, and afterwards names his heir.</source>
      <translation>Мольбу судит Властелин, он же потом называет преемника.</translation>
    </message>
    <message>
      <source>The Dark Lord lets play resume</source>
      <translation>Властелин разрешает продолжать</translation>
    </message>
    <message>
      <source>The Dark Lord picks a mission from the list or makes one up, and summons any goblin to explain.</source>
      <translation>Властелин выбирает задание из списка или выдумывает своё и вызывает к ответу любого гоблина.</translation>
    </message>
    <message>
      <source>The Dark Lord summons {goblin}</source>
      <translation>{goblin}, на ковёр к Властелину!</translation>
    </message>
    <message>
      <source>The Dark Lord to {goblin}</source>
      <translation>Властелин: «И вот за что, {goblin}»</translation>
    </message>
    <message>
      <source>The Dark Lord's other moves</source>
      <translation>Что ещё может Властелин</translation>
    </message>
    <message>
      <source>The Quiet One</source>
      <translation>Тихий омут</translation>
    </message>
    <message>
      <source>The Withering Glare</source>
      <translation>Испепеляющий Взор</translation>
    </message>
    <message>
      <source>The address on the host's screen, if you know it</source>
      <translation>Адрес с экрана организатора, если знаете</translation>
    </message>
    <message>
      <source>The archive has a password. Unpack it and import the folder.</source>
      <translation>Архив под паролем. Распакуйте его и импортируйте папку.</translation>
    </message>
    <message>
      <source>The archive is damaged or was not copied to its end.</source>
      <translation>Архив повреждён или скопирован не до конца.</translation>
    </message>
    <message>
      <source>The archive is packed in an unusual way. Unpack it and import the folder.</source>
      <translation>Архив сжат необычным способом. Распакуйте его и импортируйте папку.</translation>
    </message>
    <message>
      <source>The best-loved line</source>
      <translation>Лучшая реплика</translation>
    </message>
    <message>
      <source>The boss's parrot
Last Friday
A very long meeting</source>
      <translation>Попугай начальника
Прошлая пятница
Очень долгое совещание</translation>
    </message>
    <message>
      <source>The card as it will look</source>
      <translation>Как будет выглядеть карта</translation>
    </message>
    <message>
      <source>The card's picture</source>
      <translation>Рисунок карты</translation>
    </message>
    <message>
      <source>The card's title</source>
      <translation>Название карты</translation>
    </message>
    <message>
      <source>The card, large</source>
      <translation>Карта крупным планом</translation>
    </message>
    <message>
      <source>The cards that you draw will appear here. Nobody else sees them.</source>
      <translation>Здесь появятся карты, которые вам выпадут. Кроме вас их никто не видит.</translation>
    </message>
    <message>
      <source>The chronicle could not be read. The details are in the log.</source>
      <translation>Не удалось прочитать летопись. Подробности — в журнале ошибок.</translation>
    </message>
    <message>
      <source>The columns were guessed: {columns}.</source>
      <translation>Столбцы угаданы так: {columns}.</translation>
    </message>
    <message>
      <source>The computer at {address} answers, but has no table open on that port.</source>
      <translation>Компьютер по адресу {address} отвечает, но стола на этом порту нет.</translation>
    </message>
    <message>
      <source>The connection broke before the picture arrived. Send it again.</source>
      <translation>Связь оборвалась, и картинка не дошла. Отправьте её ещё раз.</translation>
    </message>
    <message>
      <source>The connection to the host was lost. Check the Wi-Fi.</source>
      <translation>Связь с организатором пропала. Проверьте Wi-Fi.</translation>
    </message>
    <message>
      <source>The connection was too slow to say hello. Move nearer the router and try again.</source>
      <translation>Связь такая медленная, что не удалось поздороваться. Подойдите ближе к роутеру и попробуйте снова.</translation>
    </message>
    <message>
      <source>The deck file is damaged ({error}).</source>
      <translation>Файл колоды повреждён ({error}).</translation>
    </message>
    <message>
      <source>The deck file is not in UTF-8. Save it again as UTF-8.</source>
      <translation>Файл колоды не в кодировке UTF-8. Сохраните его заново в UTF-8.</translation>
    </message>
    <message>
      <source>The deck in {file} is damaged or needs a newer version of the game.</source>
      <translation>Колода в файле {file} повреждена, или ей нужна более новая версия игры.</translation>
    </message>
    <message>
      <source>The deck is packed</source>
      <translation>Колода упакована</translation>
    </message>
    <message>
      <source>The deck was not deleted</source>
      <translation>Колода не удалена</translation>
    </message>
    <message>
      <source>The deck was not exported</source>
      <translation>Экспорт не удался</translation>
    </message>
    <message>
      <source>The deck's cards</source>
      <translation>Карты колоды</translation>
    </message>
    <message>
      <source>The disk is full, so games cannot be saved. Free some space and try again.</source>
      <translation>Диск заполнен, и игры не сохраняются. Освободите место и попробуйте снова.</translation>
    </message>
    <message>
      <source>The disk may be full or read-only ({error}).</source>
      <translation>Возможно, диск заполнен или закрыт для записи ({error}).</translation>
    </message>
    <message>
      <source>The disk reports an error ({error}).</source>
      <translation>Диск сообщает об ошибке ({error}).</translation>
    </message>
    <message>
      <source>The evening</source>
      <translation>Весь вечер</translation>
    </message>
    <message>
      <source>The evening is over. Here is what everyone has earned.</source>
      <translation>Вечер окончен. Каждому — по заслугам.</translation>
    </message>
    <message>
      <source>The evening so far</source>
      <translation>Счёт вечера</translation>
    </message>
    <message>
      <source>The evening's best lines</source>
      <translation>Лучшие реплики вечера</translation>
    </message>
    <message>
      <source>The evening's disgraces</source>
      <translation>Позор вечера</translation>
    </message>
    <message>
      <source>The evening's standings</source>
      <translation>Итоги вечера</translation>
    </message>
    <message>
      <source>The excuses will be written down here.</source>
      <translation>Здесь будут записаны все отговорки.</translation>
    </message>
    <message>
      <source>The execution of {goblin} is taken back</source>
      <translation>Казнь отменена: {goblin} снова ждёт приговора</translation>
    </message>
    <message>
      <source>The file is larger than {most} MB.</source>
      <translation>Файл больше {most} МБ.</translation>
    </message>
    <message>
      <source>The file is saved</source>
      <translation>Файл сохранён</translation>
    </message>
    <message>
      <source>The file of saved games cannot be used.</source>
      <translation>Не удаётся работать с файлом сохранённых игр.</translation>
    </message>
    <message>
      <source>The file of saved games was damaged, so it was set aside and a new one begun.</source>
      <translation>Файл с сохранёнными играми повреждён. Он отложен в сторону, и заведён новый.</translation>
    </message>
    <message>
      <source>The first game follows the forum rules, and the second the boxed game. Neither is the official text.</source>
      <translation>Первый вариант — по форумным правилам, второй — по мотивам коробочной игры. Это не официальный текст правил.</translation>
    </message>
    <message>
      <source>The formula has no value yet. Open the spreadsheet and save it again.</source>
      <translation>Формула ещё не посчитана. Откройте таблицу и сохраните её заново.</translation>
    </message>
    <message>
      <source>The game is waiting for {name}, whose phone is asleep.</source>
      <translation>Игра стоит: {name} не отвечает, телефон спит.</translation>
    </message>
    <message>
      <source>The game is waiting: {name} is not at the table.</source>
      <translation>Игра стоит: {name} не за столом.</translation>
    </message>
    <message>
      <source>The game moved on before that arrived, so it did not count.</source>
      <translation>Игра ушла вперёд раньше, чем дошёл ваш ход, и он не засчитан.</translation>
    </message>
    <message>
      <source>The glare at {goblin} is taken back</source>
      <translation>Взор отменён: {goblin} может выдохнуть</translation>
    </message>
    <message>
      <source>The glare burned your waiting hint. Your words are safe.</source>
      <translation>Взор испепелил выложенный намёк. Ваши слова уцелели.</translation>
    </message>
    <message>
      <source>The glare burnt your hints. Your words are kept: put down a new hint for them.</source>
      <translation>Взор сжёг ваши намёки. Слова целы: положите к ним новый намёк.</translation>
    </message>
    <message>
      <source>The goblins are carrying it in…</source>
      <translation>Гоблины уже тащат…</translation>
    </message>
    <message>
      <source>The goblins are silent. Say your piece, then let play resume.</source>
      <translation>Гоблины притихли. Скажите своё веское слово и позвольте продолжить.</translation>
    </message>
    <message>
      <source>The goblins deny ever having said that. Try fewer words.</source>
      <translation>Гоблины клянутся, что такого не говорили. Попробуйте покороче.</translation>
    </message>
    <message>
      <source>The goblins have botched the Dark Lord's mission. Make excuses, shift the blame, and keep your head.</source>
      <translation>Гоблины провалили задание Тёмного Властелина. Оправдывайтесь, переводите стрелки и берегите голову.</translation>
    </message>
    <message>
      <source>The hints that you are dealt appear here. Nobody else sees them.</source>
      <translation>Здесь появятся ваши намёки. Больше их никто не видит.</translation>
    </message>
    <message>
      <source>The host chooses the decks.</source>
      <translation>Колоды выбирает организатор.</translation>
    </message>
    <message>
      <source>The host chooses this.</source>
      <translation>Это выбирает организатор.</translation>
    </message>
    <message>
      <source>The host could not understand this program. Update the game on both computers.</source>
      <translation>Стол не понял эту программу. Обновите игру на обоих компьютерах.</translation>
    </message>
    <message>
      <source>The host did not answer. Check that you are on the same Wi-Fi and that their firewall allows the game.</source>
      <translation>Организатор не отвечает. Проверьте, что у вас один Wi-Fi и что его брандмауэр пропускает игру.</translation>
    </message>
    <message>
      <source>The host draws the picture, and is out of reach.</source>
      <translation>Картинку рисует компьютер организатора, а связи с ним нет.</translation>
    </message>
    <message>
      <source>The host got more than {messages} messages in ten seconds and hung up.</source>
      <translation>Стол получил больше {messages} сообщений за десять секунд и оборвал связь.</translation>
    </message>
    <message>
      <source>The host has an older version of the game. Ask them to update, or join in a browser.</source>
      <translation>У организатора более старая версия игры. Попросите обновить её или войдите через браузер.</translation>
    </message>
    <message>
      <source>The host has closed the table.</source>
      <translation>Организатор закрыл стол.</translation>
    </message>
    <message>
      <source>The host has deleted this story.</source>
      <translation>Организатор удалил эту историю.</translation>
    </message>
    <message>
      <source>The host has removed you from this table. Talk to them if it was a mistake.</source>
      <translation>Организатор выгнал вас из-за стола. Если это ошибка, поговорите с ним.</translation>
    </message>
    <message>
      <source>The host has turned guests' cards and missions off.</source>
      <translation>Организатор отключил карты и задания гостей.</translation>
    </message>
    <message>
      <source>The host should allow the game in their firewall and antivirus, and on Windows make the network Private.</source>
      <translation>Организатору нужно разрешить игру в брандмауэре и антивирусе, а в Windows ещё и сделать сеть частной.</translation>
    </message>
    <message>
      <source>The host would not allow that.</source>
      <translation>Стол этого не разрешил.</translation>
    </message>
    <message>
      <source>The host's computer could not save that. Its screen says why.</source>
      <translation>Компьютер организатора не смог это сохранить. Причина указана на его экране.</translation>
    </message>
    <message>
      <source>The host's moves</source>
      <translation>Что может организатор</translation>
    </message>
    <message>
      <source>The host's version of the game cannot do that.</source>
      <translation>Версия игры у организатора так не умеет.</translation>
    </message>
    <message>
      <source>The latest changes could not be saved. Export the deck to another disk to keep them.</source>
      <translation>Последние правки сохранить не удалось. Чтобы они не пропали, экспортируйте колоду на другой диск.</translation>
    </message>
    <message>
      <source>The link is copied.</source>
      <translation>Ссылка скопирована.</translation>
    </message>
    <message>
      <source>The link to the host is lost. Your seat is safe: reconnecting…</source>
      <translation>Связь со столом пропала. Место за вами, подключаемся снова…</translation>
    </message>
    <message>
      <source>The mission has failed</source>
      <translation>Задание провалено</translation>
    </message>
    <message>
      <source>The mission has failed. It was somebody else's fault.</source>
      <translation>Задание провалено. Виноват кто-то другой.</translation>
    </message>
    <message>
      <source>The mission is still a secret…</source>
      <translation>Задание пока в тайне…</translation>
    </message>
    <message>
      <source>The mission that you have failed</source>
      <translation>Задание, которое вы провалили</translation>
    </message>
    <message>
      <source>The name “{wanted}” is taken at this table, so you are {name}.</source>
      <translation>Имя «{wanted}» за этим столом занято, поэтому вы — {name}.</translation>
    </message>
    <message>
      <source>The name “{wanted}” was taken.</source>
      <translation>Имя «{wanted}» было занято.</translation>
    </message>
    <message>
      <source>The next round is being prepared.</source>
      <translation>Готовится следующий раунд.</translation>
    </message>
    <message>
      <source>The others vote on the plea, and a tie pardons.</source>
      <translation>Мольбу судят остальные, голосованием. При ничьей гоблина милуют.</translation>
    </message>
    <message>
      <source>The page has loaded, but something in this browser stops it from reaching the table.</source>
      <translation>Страница загрузилась, но что-то в этом браузере не пускает её к столу.</translation>
    </message>
    <message>
      <source>The pardon of {goblin} is taken back</source>
      <translation>Помилование отменено: {goblin} снова ждёт приговора</translation>
    </message>
    <message>
      <source>The pardon turns up a skull: {goblin} is executed</source>
      <translation>Выпал череп: {goblin} всё-таки отправляется на казнь</translation>
    </message>
    <message>
      <source>The picture has more than {most} megapixels.</source>
      <translation>В картинке больше {most} мегапикселей.</translation>
    </message>
    <message>
      <source>The picture is damaged or was not copied to its end.</source>
      <translation>Картинка повреждена или скопирована не до конца.</translation>
    </message>
    <message>
      <source>The picture is over {most} MB.</source>
      <translation>Картинка весит больше {most} МБ.</translation>
    </message>
    <message>
      <source>The picture of card {number}, “{title}”, is damaged. Give it another.</source>
      <translation>Картинка карты {number} «{title}» повреждена. Выберите другую.</translation>
    </message>
    <message>
      <source>The picture of card {number}, “{title}”, is gone from this computer. Give it another.</source>
      <translation>Картинка карты {number} («{title}») пропала с этого компьютера. Дайте карте другую.</translation>
    </message>
    <message>
      <source>The plea for mercy must be judged first.</source>
      <translation>Сначала нужно вынести приговор.</translation>
    </message>
    <message>
      <source>The round ends and nobody is executed. This cannot be taken back.</source>
      <translation>Раунд закончится без казни. Отменить это будет нельзя.</translation>
    </message>
    <message>
      <source>The round goes on without you. To come back to your seat, join the table again.</source>
      <translation>Раунд продолжится без вас. Чтобы вернуться на своё место, снова сядьте за этот стол.</translation>
    </message>
    <message>
      <source>The round is adjourned, and nobody is executed</source>
      <translation>Раунд окончен, и все головы на месте</translation>
    </message>
    <message>
      <source>The round is over.</source>
      <translation>Раунд окончен.</translation>
    </message>
    <message>
      <source>The round is over. The Council has spoken.</source>
      <translation>Раунд окончен. Совет сказал своё слово.</translation>
    </message>
    <message>
      <source>The round is over. The Dark Lord is choosing an heir.</source>
      <translation>Раунд окончен. Властелин выбирает преемника.</translation>
    </message>
    <message>
      <source>The rules of this round</source>
      <translation>Правила этого раунда</translation>
    </message>
    <message>
      <source>The saved games are read-only. Allow writing to their folder and try again.</source>
      <translation>Сохранённые игры доступны только для чтения. Разрешите запись в их папку и попробуйте снова.</translation>
    </message>
    <message>
      <source>The saved games come from a newer version of the game. Update to open them.</source>
      <translation>Эти игры сохранены более новой версией. Обновите игру, чтобы их открыть.</translation>
    </message>
    <message>
      <source>The script needs more draws than the {count} it has.</source>
      <translation>Сценарию не хватает карт действий: в нём их только {count}.</translation>
    </message>
    <message>
      <source>The script needs more rolls than the {count} it has.</source>
      <translation>Сценарию не хватает бросков: в нём их всего {count}.</translation>
    </message>
    <message>
      <source>The sheet “{sheet}” is left out.</source>
      <translation>Лист «{sheet}» пропущен.</translation>
    </message>
    <message>
      <source>The simplest: blame whenever you have told a story, and interrupt once with your token.</source>
      <translation>Самые простые: рассказали историю — переводите стрелки. Перебить можно один раз.</translation>
    </message>
    <message>
      <source>The skull does no harm in your hand. It kills only when a pardon turns it up.</source>
      <translation>На руках череп безвреден. Он губит, только если выпадет при помиловании.</translation>
    </message>
    <message>
      <source>The speaker makes an excuse from one hint or more, then blames another goblin, who speaks next. After blaming you get a full hand again, except on the round's very first turn. Until everyone has had a turn, blame someone who has not. Never blame the same goblin three times running.</source>
      <translation>Говорящий сочиняет отговорку по одному или нескольким намёкам и переводит стрелки на другого гоблина, который говорит следующим. После этого он добирает намёки, кроме самого первого хода в раунде. Пока не высказались все, стрелки переводят на тех, кто ещё не ходил. Три раза подряд на одного гоблина — нельзя.</translation>
    </message>
    <message>
      <source>The speaker tells two hints, one at a time, then spends a Pass the Buck to blame another goblin, who draws an action and speaks next. You draw a full hand of hints again. Until everyone has had a turn, blaming is free, and goes to someone who has not. Never blame the same goblin three times running. With no Pass left, concede and take a glare.</source>
      <translation>Говорящий обыгрывает два намёка, по одному за раз, и тратит «Перевод стрелок» на другого гоблина: тот берёт карту действия и говорит следующим. Намёки после этого добирают. Пока не высказались все, стрелки переводят даром и только на тех, кто ещё не ходил. Три раза подряд на одного гоблина — нельзя. Нечем перевести стрелки — сдавайтесь и получайте Взор.</translation>
    </message>
    <message>
      <source>The story</source>
      <translation>История</translation>
    </message>
    <message>
      <source>The story is copied</source>
      <translation>История скопирована</translation>
    </message>
    <message>
      <source>The story that you have written is sent with it.</source>
      <translation>Написанная вами история уйдёт вместе с обвинением.</translation>
    </message>
    <message>
      <source>The story will be written here.</source>
      <translation>Здесь будет записана история.</translation>
    </message>
    <message>
      <source>The table at {address} answers, but has no room for another connection.</source>
      <translation>Стол по адресу {address} отвечает, но ещё одно подключение ему не вместить.</translation>
    </message>
    <message>
      <source>The table closes for everyone, and your guests are told. An unfinished round can be resumed.</source>
      <translation>Стол закроется для всех, и гости об этом узнают. Неоконченный раунд можно будет продолжить.</translation>
    </message>
    <message>
      <source>The table closes for everyone. To keep your guests' cards, first open Game → Our own cards.</source>
      <translation>Стол закроется для всех. Чтобы сохранить карты гостей, сначала откройте «Игра → Свои карты».</translation>
    </message>
    <message>
      <source>The table has not answered for two minutes. The host may have closed it.</source>
      <translation>Стол не отвечает уже две минуты. Возможно, организатор его закрыл.</translation>
    </message>
    <message>
      <source>The table has not reopened yet.</source>
      <translation>Стол пока не открылся.</translation>
    </message>
    <message>
      <source>The table is full, with {watchers} watching. Try again when somebody leaves.</source>
      <translation>Мест нет, зрителей уже {watchers}. Попробуйте, когда кто-нибудь уйдёт.</translation>
    </message>
    <message>
      <source>The table is locked.</source>
      <translation>Стол заперт.</translation>
    </message>
    <message>
      <source>The table is locked. Ask the host to unlock it.</source>
      <translation>Стол заперт. Попросите организатора его отпереть.</translation>
    </message>
    <message>
      <source>The table needs at least two goblins.</source>
      <translation>За столом должно быть хотя бы два гоблина.</translation>
    </message>
    <message>
      <source>The table needs your answer.</source>
      <translation>За столом ждут вашего ответа.</translation>
    </message>
    <message>
      <source>The table of {name}</source>
      <translation>Организатор — {name}</translation>
    </message>
    <message>
      <source>The table seats no more than {goblins} goblins.</source>
      <translation>За стол помещается не больше {goblins} гоблинов.</translation>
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
      <source>The third glare stops play, and that goblin pleads. A pardon takes them back to two glares. An execution ends the round.</source>
      <translation>Третий Взор останавливает игру, и гоблин молит о пощаде. Помилование оставляет ему два Взора. Казнь завершает раунд.</translation>
    </message>
    <message>
      <source>The whole evening</source>
      <translation>Весь вечер</translation>
    </message>
    <message>
      <source>The whole picture</source>
      <translation>Вся картинка</translation>
    </message>
    <message>
      <source>The words are hidden.</source>
      <translation>Слова скрыты.</translation>
    </message>
    <message>
      <source>The words in your text box would go with that. Check them, and try again.</source>
      <translation>С этим ходом уйдут слова из поля ввода. Проверьте их и повторите.</translation>
    </message>
    <message>
      <source>There are more than {most} files here.</source>
      <translation>Здесь больше {most} файлов.</translation>
    </message>
    <message>
      <source>There are more than {most} languages.</source>
      <translation>Языков больше {most}.</translation>
    </message>
    <message>
      <source>There are more than {rows} rows here, and a deck holds at most {most} cards.</source>
      <translation>Здесь больше {rows} строк, а в колоде может быть не больше {most} карт.</translation>
    </message>
    <message>
      <source>There are several lists of cards here: {names}. Import one of them.</source>
      <translation>Здесь несколько списков карт: {names}. Импортируйте какой-нибудь один.</translation>
    </message>
    <message>
      <source>There are several pictures here, and the first is taken.</source>
      <translation>Здесь несколько картинок, взята первая.</translation>
    </message>
    <message>
      <source>There are {count} characters, and only the first {most} fit.</source>
      <translation>Знаков здесь {count}, а помещаются только первые {most}.</translation>
    </message>
    <message>
      <source>There is already a deck with the id “{id}”. Choose another.</source>
      <translation>Колода с идентификатором «{id}» уже есть. Выберите другой.</translation>
    </message>
    <message>
      <source>There is no deck “{id}”: “tabletop deck list” shows those there are.</source>
      <translation>Колоды «{id}» нет. Какие есть, покажет «tabletop deck list».</translation>
    </message>
    <message>
      <source>There is no display to open a window on. To play without one, add --headless.</source>
      <translation>Нет экрана, чтобы открыть окно. Для игры без окна добавьте --headless.</translation>
    </message>
    <message>
      <source>There is no plea for you to judge just now.</source>
      <translation>Сейчас вам некого судить.</translation>
    </message>
    <message>
      <source>There is no round “{id}”: “tabletop games” lists those there are.</source>
      <translation>Раунда «{id}» нет: список покажет команда «tabletop games».</translation>
    </message>
    <message>
      <source>There is no such deck on the host's computer.</source>
      <translation>На компьютере организатора нет такой колоды.</translation>
    </message>
    <message>
      <source>There is no such file in the deck's folder.</source>
      <translation>В папке колоды нет такого файла.</translation>
    </message>
    <message>
      <source>There is no such file or folder.</source>
      <translation>Нет такого файла или папки.</translation>
    </message>
    <message>
      <source>There is no table to resume.</source>
      <translation>Нет стола, который можно продолжить.</translation>
    </message>
    <message>
      <source>There is nobody to frown at just now.</source>
      <translation>Сейчас хмуриться не на кого.</translation>
    </message>
    <message>
      <source>There is nothing to applaud just now.</source>
      <translation>Аплодировать пока нечему.</translation>
    </message>
    <message>
      <source>These are the forum rules, by which the game is played by post: there are no action cards to run out of. For Pass the Buck, Freeze and the skull of the boxed game, choose “Action cards” before a round.</source>
      <translation>Это форумные правила, по которым играют по переписке: карт действий нет, так что и кончиться они не могут. Нужны «Перевод стрелок», «Минуточку!» и череп, как в коробке, — выберите перед раундом «Карты действий».</translation>
    </message>
    <message>
      <source>These rules follow the boxed game, with our own rulings where its sources were silent, so they are not the official ones. For the simpler game that is played by post, choose “Forum rules” before a round.</source>
      <translation>Эти правила составлены по мотивам настольной игры. Где источники молчат, мы решили по-своему, так что официальными их считать нельзя. Игра попроще, как по переписке, — это «Форумные правила»: их выбирают перед раундом.</translation>
    </message>
    <message>
      <source>These words have been hidden.</source>
      <translation>Эти слова скрыты.</translation>
    </message>
    <message>
      <source>They are waiting for your answer. Just write it: no card is needed, even out of turn.</source>
      <translation>От вас ждут ответа. Просто напишите его: карта не нужна, даже не в ваш ход.</translation>
    </message>
    <message>
      <source>Third glare at {goblin}</source>
      <translation>{goblin} получает третий Взор</translation>
    </message>
    <message>
      <source>This browser cannot open that picture. Try another, or take a photo.</source>
      <translation>Браузер не может открыть эту картинку. Выберите другую или сделайте фото.</translation>
    </message>
    <message>
      <source>This computer can open a table.</source>
      <translation>На этом компьютере можно открыть стол.</translation>
    </message>
    <message>
      <source>This computer cannot save the story, but you can play on.</source>
      <translation>Этот компьютер не может сохранить историю, но играть можно.</translation>
    </message>
    <message>
      <source>This computer has no voice for: {languages}. Add one in the system's speech settings (on Linux, install speech-dispatcher and espeak-ng), and start the game again.</source>
      <translation>На этом компьютере не хватает голосов: {languages}. Добавьте их в системных настройках речи (в Linux установите speech-dispatcher и espeak-ng) и перезапустите игру.</translation>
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
      <source>This computer would not open a port for the table.</source>
      <translation>Этот компьютер не дал открыть порт для стола.</translation>
    </message>
    <message>
      <source>This deck has no cards yet.</source>
      <translation>В этой колоде пока нет карт.</translation>
    </message>
    <message>
      <source>This deck has no cards yet. Add some in “My decks”.</source>
      <translation>В этой колоде пока нет карт. Добавить их можно в окне «Мои колоды».</translation>
    </message>
    <message>
      <source>This deck was saved by a newer version of the game. Update the game to open it.</source>
      <translation>Эта колода сохранена в более новой версии игры. Обновите игру, чтобы её открыть.</translation>
    </message>
    <message>
      <source>This evening has no rounds in the chronicle.</source>
      <translation>В летописи нет ни одного раунда этого вечера.</translation>
    </message>
    <message>
      <source>This hint was told before: it needs new facts.</source>
      <translation>Этот намёк уже звучал: нужны новые подробности.</translation>
    </message>
    <message>
      <source>This is an earlier copy: the host did not send a newer one.</source>
      <translation>Это прежняя копия: новую организатор не прислал.</translation>
    </message>
    <message>
      <source>This is an office document. Save the cards as XLSX, ODS, CSV or TXT.</source>
      <translation>Это офисный документ. Сохраните карты как XLSX, ODS, CSV или TXT.</translation>
    </message>
    <message>
      <source>This is not a JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP or TIFF picture.</source>
      <translation>Это не картинка JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP или TIFF.</translation>
    </message>
    <message>
      <source>This is not a deck of this game.</source>
      <translation>Это колода не от нашей игры.</translation>
    </message>
    <message>
      <source>This is not a text file in {encoding}. Save it as UTF-8 text or CSV, or choose its encoding.</source>
      <translation>Это не текст в кодировке {encoding}. Сохраните файл как текст или CSV в UTF-8 либо выберите его кодировку.</translation>
    </message>
    <message>
      <source>This is not an ordinary file.</source>
      <translation>Это не обычный файл.</translation>
    </message>
    <message>
      <source>This is only a link</source>
      <translation>Это всего лишь ссылка</translation>
    </message>
    <message>
      <source>This is your last hint, and an empty hand earns a glare at once.</source>
      <translation>Это ваш последний намёк, а за пустую руку сразу полагается Взор.</translation>
    </message>
    <message>
      <source>This leaves you with no hints, and an empty hand draws a Withering Glare.</source>
      <translation>Вы останетесь без намёков, а за пустую руку полагается Испепеляющий Взор.</translation>
    </message>
    <message>
      <source>This line as a picture</source>
      <translation>Реплика картинкой</translation>
    </message>
    <message>
      <source>This network knows no computer called {address}.</source>
      <translation>В этой сети нет компьютера с именем {address}.</translation>
    </message>
    <message>
      <source>This path is too long.</source>
      <translation>Слишком длинный путь.</translation>
    </message>
    <message>
      <source>This path leads out of the deck's folder.</source>
      <translation>Этот путь ведёт за пределы папки колоды.</translation>
    </message>
    <message>
      <source>This picture is gone from this computer. Give the card another.</source>
      <translation>Этой картинки больше нет на компьютере. Дайте карте другую.</translation>
    </message>
    <message>
      <source>This picture will not do</source>
      <translation>Эта картинка не годится</translation>
    </message>
    <message>
      <source>This post</source>
      <translation>Эта реплика</translation>
    </message>
    <message>
      <source>This round</source>
      <translation>Этот раунд</translation>
    </message>
    <message>
      <source>This round can still be resumed. First finish it, or dismiss its table on the home page.</source>
      <translation>Этот раунд ещё можно продолжить. Сначала доиграйте его или уберите стол из списка на главной странице.</translation>
    </message>
    <message>
      <source>This round has no ending yet</source>
      <translation>Развязки пока нет</translation>
    </message>
    <message>
      <source>This round is still on the table. Delete it once the table has moved on or closed.</source>
      <translation>Этот раунд ещё на столе. Удалить его можно, когда стол перейдёт к следующему или закроется.</translation>
    </message>
    <message>
      <source>This spreadsheet is damaged or has a password. Save it again as XLSX, ODS or CSV.</source>
      <translation>Таблица повреждена или закрыта паролем. Сохраните её заново как XLSX, ODS или CSV.</translation>
    </message>
    <message>
      <source>This story has not reached your phone. Try again when the host is in reach, or ask them for it.</source>
      <translation>Эта история не дошла до вашего телефона. Попробуйте снова, когда появится связь с организатором, или попросите её у него.</translation>
    </message>
    <message>
      <source>This table holds {made_at_a_table} of these already. The host can make room.</source>
      <translation>За этим столом таких уже {made_at_a_table}. Организатор может убрать лишние.</translation>
    </message>
    <message>
      <source>This takes effect when you next start the game.</source>
      <translation>Это подействует при следующем запуске игры.</translation>
    </message>
    <message>
      <source>This version of the game cannot show these rules. To play, join in a browser.</source>
      <translation>Эта версия игры не знает таких правил. Чтобы играть, зайдите через браузер.</translation>
    </message>
    <message>
      <source>This will cost you a glare</source>
      <translation>Это будет стоить вам Взора</translation>
    </message>
    <message>
      <source>Three glares! Beg aloud for mercy, then press Plead.</source>
      <translation>Третий Взор! Молите о пощаде вслух, потом нажмите кнопку.</translation>
    </message>
    <message>
      <source>Three glares! Go to the table and plead</source>
      <translation>Третий Взор! К столу — молить о пощаде</translation>
    </message>
    <message>
      <source>Three glares! Write your plea for mercy, and make it good.</source>
      <translation>Третий Взор! Пишите мольбу о пощаде, да пожалобнее.</translation>
    </message>
    <message>
      <source>Throw away</source>
      <translation>Выбросить</translation>
    </message>
    <message>
      <source>Time!</source>
      <translation>Время!</translation>
    </message>
    <message>
      <source>Times blamed: {count}</source>
      <translation>Получено обвинений: {count}</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Название</translation>
    </message>
    <message>
      <source>Title. Enter starts the next card</source>
      <translation>Название. Enter — следующая карта</translation>
    </message>
    <message>
      <source>Titles from file names</source>
      <translation>Названия из имён файлов</translation>
    </message>
    <message>
      <source>To the end</source>
      <translation>В конец</translation>
    </message>
    <message>
      <source>To the table</source>
      <translation>К столу</translation>
    </message>
    <message>
      <source>Told aloud</source>
      <translation>Вслух</translation>
    </message>
    <message>
      <source>Too late to interrupt: {name}</source>
      <translation>Перебивать поздно: {name} уже не рассказывает</translation>
    </message>
    <message>
      <source>Too slow!</source>
      <translation>Не тяни!</translation>
    </message>
    <message>
      <source>Trouble</source>
      <translation>Неполадка</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Попробовать снова</translation>
    </message>
    <message>
      <source>Try again when somebody leaves.</source>
      <translation>Попробуйте снова, когда кто-нибудь уйдёт.</translation>
    </message>
    <message>
      <source>Try this deck</source>
      <translation>Опробовать колоду</translation>
    </message>
    <message>
      <source>Turkish</source>
      <translation>Турецкая</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>Повернуть</translation>
    </message>
    <message>
      <source>Turn left</source>
      <translation>Влево</translation>
    </message>
    <message>
      <source>Turn mobile data off on the phones. When the Wi-Fi has no internet, a phone goes around it.</source>
      <translation>Выключите на телефонах мобильный интернет. Если в сети Wi-Fi интернета нет, телефон идёт в обход неё.</translation>
    </message>
    <message>
      <source>Turn off any VPN, ad blocker or data saver.</source>
      <translation>Выключите VPN, блокировщик рекламы и экономию трафика.</translation>
    </message>
    <message>
      <source>Turn on Wi-Fi or plug in the cable, and connect to the same network as the others.</source>
      <translation>Включите Wi-Fi или вставьте кабель и подключитесь к той же сети, что и остальные.</translation>
    </message>
    <message>
      <source>Turn right</source>
      <translation>Вправо</translation>
    </message>
    <message>
      <source>Turn the picture</source>
      <translation>Повернуть</translation>
    </message>
    <message>
      <source>Type a title below, or drop or paste a picture here</source>
      <translation>Впишите название ниже, перетащите сюда картинку или вставьте её</translation>
    </message>
    <message>
      <source>Type or paste one card on each line.</source>
      <translation>Впишите или вставьте список: одна строка — одна карта.</translation>
    </message>
    <message>
      <source>Type the network's name, exactly as a phone lists it.</source>
      <translation>Введите название сети — точно как в списке на телефоне.</translation>
    </message>
    <message>
      <source>Type the numbers from the host's screen instead.</source>
      <translation>Введите вместо имени цифры с экрана организатора.</translation>
    </message>
    <message>
      <source>Typed</source>
      <translation>Письменно</translation>
    </message>
    <message>
      <source>US Letter paper</source>
      <translation>Бумага Letter (США)</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>Undo a glare or a verdict that slipped out.</source>
      <translation>Отменить случайный Взор или приговор.</translation>
    </message>
    <message>
      <source>Unfinished tables</source>
      <translation>Незаконченные игры</translation>
    </message>
    <message>
      <source>Unicode</source>
      <translation>Юникод</translation>
    </message>
    <message>
      <source>Unpacked, this is larger than {most} MB.</source>
      <translation>В распакованном виде это больше {most} МБ.</translation>
    </message>
    <message>
      <source>Until everyone has had a turn, the blame must go to someone who has not.</source>
      <translation>Пока не высказались все, стрелки переводят только на тех, кто ещё не ходил.</translation>
    </message>
    <message>
      <source>Untouchable</source>
      <translation>Как с гуся вода</translation>
    </message>
    <message>
      <source>Use the pictures that lie outside the table's folder ({count})</source>
      <translation>Взять картинки, лежащие вне папки с таблицей ({count})</translation>
    </message>
    <message>
      <source>Usual round</source>
      <translation>Обычный раунд</translation>
    </message>
    <message>
      <source>Version {version}. Free software under the MIT licence. It uses Qt under the LGPL.</source>
      <translation>Версия {version}. Свободная программа под лицензией MIT. Использует Qt под лицензией LGPL.</translation>
    </message>
    <message>
      <source>Vibrate on my turn</source>
      <translation>Вибрировать в мой ход</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Вид</translation>
    </message>
    <message>
      <source>Wait a Minute!</source>
      <translation>Минуточку!</translation>
    </message>
    <message>
      <source>Wait a Minute, {name}!</source>
      <translation>Минуточку, {name}!</translation>
    </message>
    <message>
      <source>Wait a Minute, {name}! (free)</source>
      <translation>Минуточку, {name}! (даром)</translation>
    </message>
    <message>
      <source>Wait for the Dark Lord, {name}, to start the round.</source>
      <translation>На троне {name}. Ждём начала раунда.</translation>
    </message>
    <message>
      <source>Wait for the host to start the round. You will all be the judges.</source>
      <translation>Подождите, пока организатор начнёт раунд. Судить будете все вместе.</translation>
    </message>
    <message>
      <source>Waiting for the table to come back…</source>
      <translation>Ждём, когда стол вернётся…</translation>
    </message>
    <message>
      <source>Want the last word? Silence stops play until you let it resume.</source>
      <translation>Хотите высказаться? Потребуйте тишины: игра замрёт, пока вы не разрешите продолжить.</translation>
    </message>
    <message>
      <source>Was there, and saw everything</source>
      <translation>Весь вечер в гуще событий</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Смотреть</translation>
    </message>
    <message>
      <source>Watching: {names}</source>
      <translation>Смотрят: {names}</translation>
    </message>
    <message>
      <source>We looked everywhere, Your Vileness. There is no such card.</source>
      <translation>Мы всё обыскали, Ваше Темнейшество. Нет такой карты.</translation>
    </message>
    <message>
      <source>Web page (HTML)</source>
      <translation>Веб-страница (HTML)</translation>
    </message>
    <message>
      <source>Western European</source>
      <translation>Западноевропейская</translation>
    </message>
    <message>
      <source>What did they do?</source>
      <translation>В чём вина?</translation>
    </message>
    <message>
      <source>What must they explain?</source>
      <translation>Что именно объяснить?</translation>
    </message>
    <message>
      <source>What really happened?</source>
      <translation>Как всё было на самом деле?</translation>
    </message>
    <message>
      <source>What was the glare for?</source>
      <translation>За что Взор?</translation>
    </message>
    <message>
      <source>What were the goblins sent to do?</source>
      <translation>Что поручили гоблинам?</translation>
    </message>
    <message>
      <source>What were the goblins sent to do? One mission on each line. With none, the standard ones serve.</source>
      <translation>Что поручили гоблинам? Одна строка — одно задание. Если своих нет, сгодятся стандартные.</translation>
    </message>
    <message>
      <source>What you say here is no part of the story.</source>
      <translation>Сказанное здесь в историю не попадёт.</translation>
    </message>
    <message>
      <source>Which edition is this?</source>
      <translation>Какая это редакция?</translation>
    </message>
    <message>
      <source>Which hint is your story about?</source>
      <translation>По какому намёку ваша история?</translation>
    </message>
    <message>
      <source>While the Dark Lord calls for silence, only the chat stays open.</source>
      <translation>Пока Властелин требует тишины, открыт только чат.</translation>
    </message>
    <message>
      <source>White</source>
      <translation>Белый</translation>
    </message>
    <message>
      <source>Who are you?</source>
      <translation>Кто вы?</translation>
    </message>
    <message>
      <source>Who blamed whom</source>
      <translation>Кто на кого перевёл стрелки</translation>
    </message>
    <message>
      <source>Who gets a seat?</source>
      <translation>Кого посадить за стол?</translation>
    </message>
    <message>
      <source>Whose fault was it?</source>
      <translation>Кто виноват?</translation>
    </message>
    <message>
      <source>Why the glare at {name}?</source>
      <translation>{name} получает Взор. За что?</translation>
    </message>
    <message>
      <source>Wi-Fi code</source>
      <translation>Код для Wi-Fi</translation>
    </message>
    <message>
      <source>Wi-Fi code…</source>
      <translation>Код для Wi-Fi…</translation>
    </message>
    <message>
      <source>Wi-Fi: {name}</source>
      <translation>Сеть: {name}</translation>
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
      <source>Wipe</source>
      <translation>Стереть</translation>
    </message>
    <message>
      <source>With action cards, hints are told one at a time.</source>
      <translation>С картами действий намёки играют по одному.</translation>
    </message>
    <message>
      <source>With action cards: what changes</source>
      <translation>С картами действий: что меняется</translation>
    </message>
    <message>
      <source>With no Pass the Buck you cannot blame. Conceding costs a glare, and brings new cards.</source>
      <translation>Без «Перевода стрелок» обвинить нельзя. Сдайтесь: получите Взор, зато и новые карты.</translation>
    </message>
    <message>
      <source>With the round's blame number {patience}, everyone is put on two glares. The next may be the last.</source>
      <translation>После обвинения № {patience} у всех становится по два Взора. Следующий может стать последним.</translation>
    </message>
    <message>
      <source>With tokens</source>
      <translation>С жетонами</translation>
    </message>
    <message>
      <source>Withering Glare</source>
      <translation>Испепеляющий Взор</translation>
    </message>
    <message>
      <source>Words, if you like…</source>
      <translation>Можно и написать…</translation>
    </message>
    <message>
      <source>Write a few words first.</source>
      <translation>Сначала напишите хоть пару слов.</translation>
    </message>
    <message>
      <source>Write a mission or roll one, and start when everyone is here.</source>
      <translation>Придумайте задание или бросьте кубик. Начинайте, когда все соберутся.</translation>
    </message>
    <message>
      <source>Write something…</source>
      <translation>Написать…</translation>
    </message>
    <message>
      <source>Write the story of this hint and press Enter. Click the card to take it back.</source>
      <translation>Напишите историю к намёку и нажмите Enter. Щелчок по карте вернёт её в руку.</translation>
    </message>
    <message>
      <source>Write the story of this hint. Tap the card to take it back.</source>
      <translation>Напишите историю к намёку. Передумали — коснитесь карты.</translation>
    </message>
    <message>
      <source>Yellow</source>
      <translation>Жёлтый</translation>
    </message>
    <message>
      <source>Yes, Dark Lord!</source>
      <translation>Да, Тёмный Властелин!</translation>
    </message>
    <message>
      <source>Yes, Dark Lord! A card table for a storytelling party game.</source>
      <translation>«Да, Тёмный Властелин!» Карточный стол для весёлой игры в отговорки.</translation>
    </message>
    <message>
      <source>You are all goblins who botched a mission, and you are also the Council that judges them. It summons whoever has waited longest.</source>
      <translation>Все вы — гоблины, провалившие задание, и вы же — Совет, который их судит. Совет вызывает того, кто дольше всех ждал.</translation>
    </message>
    <message>
      <source>You are dealt</source>
      <translation>Вам сдали</translation>
    </message>
    <message>
      <source>You are in the middle of a round. The others will be told that you have left.</source>
      <translation>Раунд ещё идёт. Остальные узнают, что вы ушли.</translation>
    </message>
    <message>
      <source>You are on the bench until the Dark Lord seats you again.</source>
      <translation>Вы на скамье, пока Властелин не вернёт вас за стол.</translation>
    </message>
    <message>
      <source>You are on the bench until the host seats you again.</source>
      <translation>Вы на скамье, пока организатор не вернёт вас за стол.</translation>
    </message>
    <message>
      <source>You are only watching. You can join the game at any time.</source>
      <translation>Вы только смотрите. Вступить в игру можно в любой момент.</translation>
    </message>
    <message>
      <source>You are the Dark Lord, and your mission has failed. Summon any goblin to explain.</source>
      <translation>Вы — Тёмный Властелин, и ваше задание провалено. Вызовите любого гоблина для объяснений.</translation>
    </message>
    <message>
      <source>You are watching. The Dark Lord can give you a seat.</source>
      <translation>Пока вы зритель. Властелин может посадить вас за стол.</translation>
    </message>
    <message>
      <source>You are watching. The host can give you a seat.</source>
      <translation>Пока вы зритель. Организатор может посадить вас за стол.</translation>
    </message>
    <message>
      <source>You blame {name}. What did they do?</source>
      <translation>Стрелки переведены: отвечает {name}. В чём вина?</translation>
    </message>
    <message>
      <source>You can come back while the table is open.</source>
      <translation>Пока стол открыт, можно вернуться.</translation>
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
      <source>You get as many new ones. You can do it only once in a round.</source>
      <translation>Вы получите столько же новых. Так можно только раз за раунд.</translation>
    </message>
    <message>
      <source>You get as many new ones. You may do this once a round.</source>
      <translation>Вы получите столько же новых. Это можно сделать один раз за раунд.</translation>
    </message>
    <message>
      <source>You have asked for the seat of {other}. The host or the Dark Lord will answer.</source>
      <translation>Вы просите место, где сидит {other}. Ответит организатор или Властелин.</translation>
    </message>
    <message>
      <source>You have blamed that goblin twice in a row. Pick another.</source>
      <translation>На этого гоблина вы уже дважды подряд переводили стрелки. Выберите другого.</translation>
    </message>
    <message>
      <source>You have left the table.</source>
      <translation>Вы вышли из-за стола.</translation>
    </message>
    <message>
      <source>You have made {made_by_a_guest} of these already. Remove one to make room.</source>
      <translation>У вас таких уже {made_by_a_guest}. Уберите что-нибудь, чтобы освободить место.</translation>
    </message>
    <message>
      <source>You have no card to pass the buck with. Concede, and take the glare.</source>
      <translation>Перевести стрелки нечем. Сдавайтесь и получайте Взор.</translation>
    </message>
    <message>
      <source>You hold no action card for that.</source>
      <translation>У вас нет подходящей карты действия.</translation>
    </message>
    <message>
      <source>You hold the very hint that {name} played. Interrupt with it for free!</source>
      <translation>{name} играет намёк, который есть и у вас. Перебейте им даром!</translation>
    </message>
    <message>
      <source>You interrupted. Now write what really happened.</source>
      <translation>Вы перебили. Теперь напишите, как всё было на самом деле.</translation>
    </message>
    <message>
      <source>You may not blame the same goblin on three of your turns in a row.</source>
      <translation>Нельзя три своих хода подряд переводить стрелки на одного гоблина.</translation>
    </message>
    <message>
      <source>You need two goblins or more. Invite friends, or add bots.</source>
      <translation>Нужно хотя бы два гоблина. Позовите друзей или добавьте ботов.</translation>
    </message>
    <message>
      <source>You owe an answer. Give it at the table</source>
      <translation>От вас ждут ответа. Дайте его за столом</translation>
    </message>
    <message>
      <source>You owe an answer. Write it before you shift the blame.</source>
      <translation>За вами ответ. Напишите его, прежде чем переводить стрелки.</translation>
    </message>
    <message>
      <source>You sit on the Council. Frown at a poor excuse: nobody learns who did.</source>
      <translation>Вы заседаете в Совете. Хмурьтесь на плохие отговорки: никто не узнает, что это вы.</translation>
    </message>
    <message>
      <source>You were interrupted. Write your answer.</source>
      <translation>Вас перебили. Напишите ответ.</translation>
    </message>
    <message>
      <source>Your action cards</source>
      <translation>Ваши карты действий</translation>
    </message>
    <message>
      <source>Your answer…</source>
      <translation>Ваш ответ…</translation>
    </message>
    <message>
      <source>Your card: “{card}”. So why did the mission fail?</source>
      <translation>Ваша карта — «{card}». Так почему задание провалено?</translation>
    </message>
    <message>
      <source>Your excuse</source>
      <translation>Ваша отговорка</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>Ваши карты</translation>
    </message>
    <message>
      <source>Your hints</source>
      <translation>Ваши намёки</translation>
    </message>
    <message>
      <source>Your latest changes are not saved</source>
      <translation>Последние изменения не сохранены</translation>
    </message>
    <message>
      <source>Your latest changes are not saved yet. The game keeps trying.</source>
      <translation>Последние изменения ещё не сохранены. Игра пробует снова и снова.</translation>
    </message>
    <message>
      <source>Your mission has failed. Pick a goblin to explain, and hear them blame each other.</source>
      <translation>Ваше задание провалено. Потребуйте объяснений у любого гоблина и слушайте, как они валят друг на друга.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Ваше имя</translation>
    </message>
    <message>
      <source>Your notes cannot be read yet.</source>
      <translation>Ваши заметки пока не удаётся прочитать.</translation>
    </message>
    <message>
      <source>Your practice hand</source>
      <translation>Ваши карты для репетиции</translation>
    </message>
    <message>
      <source>Your question…</source>
      <translation>Ваш вопрос…</translation>
    </message>
    <message>
      <source>Your seat is now open on another screen. Play on there, or join again here.</source>
      <translation>Ваше место открыто на другом экране. Играйте там или войдите здесь заново.</translation>
    </message>
    <message>
      <source>Your story goes first:</source>
      <translation>Сначала уйдёт отговорка:</translation>
    </message>
    <message>
      <source>Your story is put aside until after the plea.</source>
      <translation>Ваша история отложена до конца мольбы.</translation>
    </message>
    <message>
      <source>Your table</source>
      <translation>Ваш стол</translation>
    </message>
    <message>
      <source>Your turn ends only when you shift the blame. Say what the other goblin did wrong.</source>
      <translation>Ход кончается, только когда вы переведёте стрелки. Скажите, что натворил другой гоблин.</translation>
    </message>
    <message>
      <source>Your turn ends, and you get a glare and new cards.</source>
      <translation>Ваш ход закончится, и вы получите Взор и новые карты.</translation>
    </message>
    <message>
      <source>Your turn ends, and you get new hints and new action cards.</source>
      <translation>Ваш ход закончится, зато вы получите новые намёки и карты действий.</translation>
    </message>
    <message>
      <source>Your turn to prepare the next round!</source>
      <translation>Вам готовить следующий раунд!</translation>
    </message>
    <message>
      <source>Your turn!</source>
      <translation>Ваш ход!</translation>
    </message>
    <message>
      <source>Your turn! And you hold a hint that {name} played, so you may interrupt for free.</source>
      <translation>Ваш ход! А ещё у вас тот же намёк, что играет {name}: можно перебить даром.</translation>
    </message>
    <message>
      <source>Your turn! Drag a hint to the table and make an excuse of it.</source>
      <translation>Ваш ход! Перетащите намёк на стол и сочините по нему отговорку.</translation>
    </message>
    <message>
      <source>Your turn! Drag a hint to the table and tell your excuse aloud.</source>
      <translation>Ваш ход! Перетащите намёк на стол и оправдывайтесь вслух.</translation>
    </message>
    <message>
      <source>Your turn! Go to the table</source>
      <translation>Ваш ход! К столу</translation>
    </message>
    <message>
      <source>Your turn! Play a hint and tell your excuse aloud.</source>
      <translation>Ваш ход! Сыграйте намёк и оправдывайтесь вслух.</translation>
    </message>
    <message>
      <source>Your turn! Tap a hint and make an excuse of it.</source>
      <translation>Ваш ход! Коснитесь намёка и сочините отговорку.</translation>
    </message>
    <message>
      <source>Your verdict…</source>
      <translation>Ваш приговор…</translation>
    </message>
    <message>
      <source>Your vote is cast. The rest of the Council is deciding.</source>
      <translation>Ваш голос учтён. Остальные ещё думают.</translation>
    </message>
    <message>
      <source>Your words, if any…</source>
      <translation>Ваше слово, если угодно…</translation>
    </message>
    <message>
      <source>Your “Wait a Minute!” is spent. Only a glare brings it back.</source>
      <translation>Жетон «Минуточку!» потрачен. Вернёт его только Взор.</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>Масштаб</translation>
    </message>
    <message>
      <source>a bot stands in</source>
      <translation>играет бот</translation>
    </message>
    <message>
      <source>a join code is four digits</source>
      <translation>код состоит из четырёх цифр</translation>
    </message>
    <message>
      <source>a text file's encoding</source>
      <translation>кодировка текстового файла</translation>
    </message>
    <message>
      <source>action cards: {count}</source>
      <translation>карт действий: {count}</translation>
    </message>
    <message>
      <source>add glares, tokens, action cards, rules and missions to the PDF</source>
      <translation>добавить в PDF Взоры, жетоны, карты действий, правила и задания</translation>
    </message>
    <message>
      <source>add the cards' backs to the PDF, for printing on both sides</source>
      <translation>добавить в PDF рубашки для двусторонней печати</translation>
    </message>
    <message>
      <source>answering</source>
      <translation>отвечает</translation>
    </message>
    <message>
      <source>away</source>
      <translation>нет связи</translation>
    </message>
    <message>
      <source>bench</source>
      <translation>на скамью</translation>
    </message>
    <message>
      <source>benched</source>
      <translation>на скамье</translation>
    </message>
    <message>
      <source>blame</source>
      <translation>обвинить</translation>
    </message>
    <message>
      <source>blame for free</source>
      <translation>обвинить даром</translation>
    </message>
    <message>
      <source>blames to spare: {count}</source>
      <translation>обвинений в запасе: {count}</translation>
    </message>
    <message>
      <source>bot</source>
      <translation>бот</translation>
    </message>
    <message>
      <source>both decks</source>
      <translation>обе колоды</translation>
    </message>
    <message>
      <source>browse the cards</source>
      <translation>посмотреть карты</translation>
    </message>
    <message>
      <source>card {number}</source>
      <translation>карта {number}</translation>
    </message>
    <message>
      <source>cell {cell}</source>
      <translation>ячейка {cell}</translation>
    </message>
    <message>
      <source>column {letter}</source>
      <translation>столбец {letter}</translation>
    </message>
    <message>
      <source>cut each picture into cards</source>
      <translation>разрезать каждую картинку на карты</translation>
    </message>
    <message>
      <source>demand</source>
      <translation>к ответу</translation>
    </message>
    <message>
      <source>executed</source>
      <translation>казнь</translation>
    </message>
    <message>
      <source>fetching…</source>
      <translation>загружается…</translation>
    </message>
    <message>
      <source>few: try Fresh cards</source>
      <translation>мало: включите «Без повторов»</translation>
    </message>
    <message>
      <source>free interruption!</source>
      <translation>перебейте даром!</translation>
    </message>
    <message>
      <source>give a number of seconds from 0 to 3600</source>
      <translation>укажите число секунд от 0 до 3600</translation>
    </message>
    <message>
      <source>give a whole number from {least} to {most}</source>
      <translation>укажите целое число от {least} до {most}</translation>
    </message>
    <message>
      <source>give an address such as 192.168.1.5 or 192.168.1.5:47713</source>
      <translation>укажите адрес вроде 192.168.1.5 или 192.168.1.5:47713</translation>
    </message>
    <message>
      <source>give an encoding such as utf-8, cp1251 or cp1250</source>
      <translation>укажите кодировку, например utf-8, cp1251 или cp1250</translation>
    </message>
    <message>
      <source>give columns and rows, such as 10x7, and at most {most} of each</source>
      <translation>укажите число столбцов и рядов, например 10x7; тех и других не больше {most}</translation>
    </message>
    <message>
      <source>give forum or actions</source>
      <translation>укажите forum или actions</translation>
    </message>
    <message>
      <source>give title, text, picture, mission or skip for each, with commas between</source>
      <translation>укажите через запятую для каждого столбца title, text, picture, mission или skip</translation>
    </message>
    <message>
      <source>glare</source>
      <translation>испепелить</translation>
    </message>
    <message>
      <source>glares: {glares} of 3, hints: {hints}</source>
      <translation>Взоров: {glares} из 3, намёков: {hints}</translation>
    </message>
    <message>
      <source>goblin</source>
      <translation>гоблин</translation>
    </message>
    <message>
      <source>has left</source>
      <translation>нет за столом</translation>
    </message>
    <message>
      <source>has the token</source>
      <translation>жетон есть</translation>
    </message>
    <message>
      <source>house rules: F1</source>
      <translation>свои правила: F1</translation>
    </message>
    <message>
      <source>how long a bot thinks over a move</source>
      <translation>сколько бот думает над ходом</translation>
    </message>
    <message>
      <source>how many hints a hand holds</source>
      <translation>сколько намёков на руках</translation>
    </message>
    <message>
      <source>interrupt</source>
      <translation>перебить</translation>
    </message>
    <message>
      <source>interrupt for free</source>
      <translation>перебить даром</translation>
    </message>
    <message>
      <source>join a table; with no address, find one</source>
      <translation>сесть за стол; без адреса — найти его</translation>
    </message>
    <message>
      <source>join code {code}</source>
      <translation>код {code}</translation>
    </message>
    <message>
      <source>kept quiet</source>
      <translation>отмалчивается</translation>
    </message>
    <message>
      <source>line {number}</source>
      <translation>строка {number}</translation>
    </message>
    <message>
      <source>list the decks</source>
      <translation>перечислить колоды</translation>
    </message>
    <message>
      <source>list the saved rounds, newest first</source>
      <translation>перечислить сохранённые раунды, начиная с новых</translation>
    </message>
    <message>
      <source>list the tables on this network</source>
      <translation>перечислить столы в этой сети</translation>
    </message>
    <message>
      <source>list, show, import and export decks</source>
      <translation>список, просмотр, импорт и экспорт колод</translation>
    </message>
    <message>
      <source>macOS may now ask whether the game may accept incoming connections and find devices on the local network. Choose Allow, or your friends cannot reach the table. The game never uses the internet.</source>
      <translation>Сейчас macOS может спросить, можно ли игре принимать входящие подключения и искать устройства в локальной сети. Нажмите «Разрешить», иначе друзья не доберутся до стола. В интернет игра не выходит.</translation>
    </message>
    <message>
      <source>make a deck from pictures, a table, lines or a deck file</source>
      <translation>сделать колоду из картинок, таблицы, строк или файла колоды</translation>
    </message>
    <message>
      <source>mission {number}</source>
      <translation>задание {number}</translation>
    </message>
    <message>
      <source>no Dark Lord: the table votes</source>
      <translation>без Тёмного Властелина: всё решает голосование</translation>
    </message>
    <message>
      <source>no card returns until all have been seen</source>
      <translation>карты не повторяются, пока не выйдет вся колода</translation>
    </message>
    <message>
      <source>no token</source>
      <translation>жетона нет</translation>
    </message>
    <message>
      <source>no window: a bot plays this seat</source>
      <translation>без окна: за вас играет бот</translation>
    </message>
    <message>
      <source>none</source>
      <translation>нет</translation>
    </message>
    <message>
      <source>not everyone has had a turn yet</source>
      <translation>ещё не все держали ответ</translation>
    </message>
    <message>
      <source>on the bench</source>
      <translation>на скамье</translation>
    </message>
    <message>
      <source>on this phone</source>
      <translation>уже в телефоне</translation>
    </message>
    <message>
      <source>once a round, a goblin may swap their hints</source>
      <translation>раз за раунд гоблин может сменить намёки</translation>
    </message>
    <message>
      <source>only watch, on the big screen</source>
      <translation>только смотреть, как большой экран</translation>
    </message>
    <message>
      <source>open a table as the Dark Lord</source>
      <translation>открыть стол и стать Тёмным Властелином</translation>
    </message>
    <message>
      <source>or a shorter one</source>
      <translation>или покороче</translation>
    </message>
    <message>
      <source>or action cards</source>
      <translation>или карты действий</translation>
    </message>
    <message>
      <source>or forum rules</source>
      <translation>или форумные правила</translation>
    </message>
    <message>
      <source>or told aloud</source>
      <translation>или вслух</translation>
    </message>
    <message>
      <source>or typed</source>
      <translation>или письменно</translation>
    </message>
    <message>
      <source>owes an answer</source>
      <translation>ждём ответа</translation>
    </message>
    <message>
      <source>pardons: {count}</source>
      <translation>помилований: {count}</translation>
    </message>
    <message>
      <source>phone asleep</source>
      <translation>телефон спит</translation>
    </message>
    <message>
      <source>play a script through the rules</source>
      <translation>проверить сценарий по правилам</translation>
    </message>
    <message>
      <source>play alone against bots</source>
      <translation>сыграть в одиночку с ботами</translation>
    </message>
    <message>
      <source>players: {count}</source>
      <translation>игроков: {count}</translation>
    </message>
    <message>
      <source>pleading</source>
      <translation>молит</translation>
    </message>
    <message>
      <source>print JSON</source>
      <translation>вывести JSON</translation>
    </message>
    <message>
      <source>print a deck's cards</source>
      <translation>вывести карты колоды</translation>
    </message>
    <message>
      <source>reopen the last table, with its port and code</source>
      <translation>снова открыть последний стол с тем же портом и кодом</translation>
    </message>
    <message>
      <source>ring when a turn has run this long; 0 is never</source>
      <translation>звонок через столько секунд после начала хода; 0 — без звонка</translation>
    </message>
    <message>
      <source>row {number}</source>
      <translation>строка {number}</translation>
    </message>
    <message>
      <source>say why hosting or joining fails</source>
      <translation>объяснить, почему не удаётся открыть стол или войти</translation>
    </message>
    <message>
      <source>seat N bots</source>
      <translation>посадить N ботов</translation>
    </message>
    <message>
      <source>sheet “{sheet}”, cell {cell}</source>
      <translation>лист «{sheet}», ячейка {cell}</translation>
    </message>
    <message>
      <source>sheet “{sheet}”, row {number}</source>
      <translation>лист «{sheet}», строка {number}</translation>
    </message>
    <message>
      <source>show a deck file in the editor, ready to be added</source>
      <translation>открыть файл колоды в редакторе, чтобы добавить её к своим</translation>
    </message>
    <message>
      <source>speaking</source>
      <translation>говорит</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>советуем</translation>
    </message>
    <message>
      <source>summon</source>
      <translation>вызвать</translation>
    </message>
    <message>
      <source>the PDF's paper; A4 by default</source>
      <translation>бумага для PDF; по умолчанию A4</translation>
    </message>
    <message>
      <source>the TCP port; if it is busy, another is taken</source>
      <translation>порт TCP; если он занят, берётся другой</translation>
    </message>
    <message>
      <source>the castle deck</source>
      <translation>замковая колода</translation>
    </message>
    <message>
      <source>the deck; repeat to mix several</source>
      <translation>колода; повторите, чтобы смешать несколько</translation>
    </message>
    <message>
      <source>the file to write</source>
      <translation>в какой файл записать</translation>
    </message>
    <message>
      <source>the forum rules, or action cards</source>
      <translation>форумные правила или карты действий</translation>
    </message>
    <message>
      <source>the four-digit join code</source>
      <translation>код из четырёх цифр</translation>
    </message>
    <message>
      <source>the language to use</source>
      <translation>язык</translation>
    </message>
    <message>
      <source>the new deck's id</source>
      <translation>идентификатор новой колоды</translation>
    </message>
    <message>
      <source>the row of headings, or 0 for none</source>
      <translation>номер строки с заголовками или 0, если её нет</translation>
    </message>
    <message>
      <source>the standard deck</source>
      <translation>стандартная колода</translation>
    </message>
    <message>
      <source>time is up!</source>
      <translation>время вышло!</translation>
    </message>
    <message>
      <source>time's up!</source>
      <translation>время вышло!</translation>
    </message>
    <message>
      <source>token spent</source>
      <translation>потрачен</translation>
    </message>
    <message>
      <source>told before</source>
      <translation>уже звучал</translation>
    </message>
    <message>
      <source>tts is for Tabletop Simulator</source>
      <translation>tts — для Tabletop Simulator</translation>
    </message>
    <message>
      <source>type the stories, or tell them aloud</source>
      <translation>писать истории или рассказывать вслух</translation>
    </message>
    <message>
      <source>unfinished</source>
      <translation>не доигран</translation>
    </message>
    <message>
      <source>use pictures from outside the table's folder</source>
      <translation>брать картинки и вне папки с таблицей</translation>
    </message>
    <message>
      <source>waited longest</source>
      <translation>дольше всех ждёт</translation>
    </message>
    <message>
      <source>wants a seat</source>
      <translation>ждёт места</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>зритель</translation>
    </message>
    <message>
      <source>what each column is, from the left</source>
      <translation>что в каждом столбце, слева направо</translation>
    </message>
    <message>
      <source>whom you play</source>
      <translation>за кого вы играете</translation>
    </message>
    <message>
      <source>with --headless, start once N goblins are seated</source>
      <translation>с --headless: начать, когда соберётся N гоблинов</translation>
    </message>
    <message>
      <source>with --headless, stop after N rounds</source>
      <translation>с --headless: закончить после N раундов</translation>
    </message>
    <message>
      <source>with our own</source>
      <translation>вместе со своими</translation>
    </message>
    <message>
      <source>with the Nth blame, put everyone on two glares; 0 is never</source>
      <translation>после N-го обвинения у всех по два Взора; 0 — никогда</translation>
    </message>
    <message>
      <source>write a deck to one file</source>
      <translation>записать колоду в один файл</translation>
    </message>
    <message>
      <source>write a saved round to a file</source>
      <translation>записать сохранённый раунд в файл</translation>
    </message>
    <message>
      <source>write the whole evening that the round is part of</source>
      <translation>записать весь вечер, в который входит этот раунд</translation>
    </message>
    <message>
      <source>you</source>
      <translation>вы</translation>
    </message>
    <message>
      <source>your name</source>
      <translation>ваше имя</translation>
    </message>
    <message>
      <source>your turn</source>
      <translation>ваш ход</translation>
    </message>
    <message>
      <source>your vote</source>
      <translation>ваш голос</translation>
    </message>
    <message>
      <source>{address}:{port}  {name}  (players: {players})</source>
      <translation>{address}:{port}  {name}  (игроков: {players})</translation>
    </message>
    <message>
      <source>{by} arrives</source>
      <translation>А вот и {by}!</translation>
    </message>
    <message>
      <source>{by} blames {goblin}</source>
      <translation>{by}: «Это всё {goblin}!»</translation>
    </message>
    <message>
      <source>{by} is a new name at the table</source>
      <translation>Знакомьтесь заново: {by}</translation>
    </message>
    <message>
      <source>{by} passes the buck to {goblin}</source>
      <translation>{by} переводит стрелки: «Это всё {goblin}!»</translation>
    </message>
    <message>
      <source>{by} pleads for mercy</source>
      <translation>{by} молит о пощаде</translation>
    </message>
    <message>
      <source>{by} runs out of excuses</source>
      <translation>{by} сдаётся: отговорки кончились</translation>
    </message>
    <message>
      <source>{by} slips a new card into the deck</source>
      <translation>{by} подкладывает в колоду новую карту</translation>
    </message>
    <message>
      <source>{by} swaps a bad hand</source>
      <translation>{by} меняет намёки</translation>
    </message>
    <message>
      <source>{by} thinks up a mission</source>
      <translation>{by} придумывает задание</translation>
    </message>
    <message>
      <source>{by} to {goblin}: Freeze!</source>
      <translation>{by}: «Минуточку, {goblin}!»</translation>
    </message>
    <message>
      <source>{by} to {goblin}: Wait a Minute!</source>
      <translation>{by}: «Минуточку, {goblin}!»</translation>
    </message>
    <message>
      <source>{card}, with a skull</source>
      <translation>{card}, с черепом</translation>
    </message>
    <message>
      <source>{count} s</source>
      <translation>{count} с</translation>
    </message>
    <message>
      <source>{count} s to a turn</source>
      <translation>На ход: {count} с</translation>
    </message>
    <message>
      <source>{file} cannot be read: {cause}.</source>
      <translation>Не удаётся прочитать {file}: {cause}.</translation>
    </message>
    <message>
      <source>{file} is not Unicode text. Save it as UTF-8.</source>
      <translation>{file} не в Юникоде. Сохраните его в UTF-8.</translation>
    </message>
    <message>
      <source>{file} is not a script: {cause}.</source>
      <translation>{file} — не сценарий: {cause}.</translation>
    </message>
    <message>
      <source>{file} is not in Unicode, and was read as {name}.</source>
      <translation>Файл {file} не в Юникоде и прочитан как {name}.</translation>
    </message>
    <message>
      <source>{goblin} is back</source>
      <translation>{goblin} снова с нами</translation>
    </message>
    <message>
      <source>{goblin} is executed</source>
      <translation>{goblin} отправляется на казнь</translation>
    </message>
    <message>
      <source>{goblin} is pardoned</source>
      <translation>{goblin} сохраняет голову: помилование!</translation>
    </message>
    <message>
      <source>{goblin} is sent to the bench</source>
      <translation>{goblin} отправляется на скамью</translation>
    </message>
    <message>
      <source>{goblin} is shown the door</source>
      <translation>{goblin} вылетает за дверь</translation>
    </message>
    <message>
      <source>{goblin} is the next Dark Lord</source>
      <translation>Следующий Властелин — {goblin}</translation>
    </message>
    <message>
      <source>{goblin} leaves</source>
      <translation>{goblin} покидает замок</translation>
    </message>
    <message>
      <source>{goblin} moves to another device</source>
      <translation>{goblin} пересаживается за другой экран</translation>
    </message>
    <message>
      <source>{goblin} takes a seat</source>
      <translation>{goblin} садится за стол</translation>
    </message>
    <message>
      <source>{goblin} takes over as Dark Lord</source>
      <translation>{goblin} занимает трон</translation>
    </message>
    <message>
      <source>{id}  {name}  (cards: {cards})</source>
      <translation>{id}  {name}  (карт: {cards})</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name} (вы)</translation>
    </message>
    <message>
      <source>{name} asks for the seat of {other}.</source>
      <translation>{name} просит отдать место, где сидит {other}.</translation>
    </message>
    <message>
      <source>{name} can only watch: their version lacks these rules. A browser will do.</source>
      <translation>{name} может только смотреть: в этой версии игры нет таких правил. Подойдёт браузер.</translation>
    </message>
    <message>
      <source>{name} has left the game.</source>
      <translation>{name} выходит из игры.</translation>
    </message>
    <message>
      <source>{name} has the floor.</source>
      <translation>Говорит {name}.</translation>
    </message>
    <message>
      <source>{name} has the floor. Drag the Glare onto anyone who displeases you.</source>
      <translation>Говорит {name}. Перетащите Взор на любого, кто вам не угодил.</translation>
    </message>
    <message>
      <source>{name} has the floor. Frown if the excuse is a poor one.</source>
      <translation>Говорит {name}. Плохая отговорка? Нахмурьтесь.</translation>
    </message>
    <message>
      <source>{name} has the floor. Glare at anyone who displeases you.</source>
      <translation>Говорит {name}. Испепеляйте всех, кто вам не угодит.</translation>
    </message>
    <message>
      <source>{name} has three glares. Hear the plea, then pardon or execute.</source>
      <translation>{name} получает третий Взор. Выслушайте мольбу и решите: казнить или помиловать.</translation>
    </message>
    <message>
      <source>{name} has three glares. Hear the plea, then vote.</source>
      <translation>{name} получает третий Взор. Выслушайте мольбу и голосуйте.</translation>
    </message>
    <message>
      <source>{name} is away.</source>
      <translation>{name} не на связи.</translation>
    </message>
    <message>
      <source>{name} is explaining…</source>
      <translation>{name} оправдывается…</translation>
    </message>
    <message>
      <source>{name} is pardoned… if the card allows</source>
      <translation>{name} получит пощаду… если позволит карта</translation>
    </message>
    <message>
      <source>{name} is pardoned… unless it is a skull</source>
      <translation>{name} получит пощаду… если не выпадет череп</translation>
    </message>
    <message>
      <source>{name} is pleading for mercy. The Council will vote.</source>
      <translation>{name} молит о пощаде. Решит Совет.</translation>
    </message>
    <message>
      <source>{name} is pleading for mercy. The Dark Lord will decide.</source>
      <translation>{name} молит о пощаде. Решать Властелину.</translation>
    </message>
    <message>
      <source>{name} is pleading, and nobody is here to vote.</source>
      <translation>{name} молит о пощаде, а голосовать некому.</translation>
    </message>
    <message>
      <source>{name} is waiting for a seat. Press Seat to let them in.</source>
      <translation>{name} ждёт места. Чтобы впустить, нажмите «За стол».</translation>
    </message>
    <message>
      <source>{name} is waiting for a seat. Tap them to let them in.</source>
      <translation>{name} ждёт места. Коснитесь портрета, чтобы усадить.</translation>
    </message>
    <message>
      <source>{name} is writing…</source>
      <translation>{name} пишет…</translation>
    </message>
    <message>
      <source>{name} will be disconnected. To keep them out, also change the join code.</source>
      <translation>{name} потеряет связь со столом. Чтобы не пустить обратно, смените ещё и код.</translation>
    </message>
    <message>
      <source>{name}. Executions: {executions}. Glares: {glares}.</source>
      <translation>{name}. Казней: {executions}. Взоров: {glares}.</translation>
    </message>
    <message>
      <source>{other} is at the table on another device, and has been asked for the seat there.</source>
      <translation>{other} сидит за столом с другого устройства. Просьба отдать место отправлена туда.</translation>
    </message>
    <message>
      <source>“Wait a Minute!” is spent</source>
      <translation>Жетон «Минуточку!» потрачен</translation>
    </message>
    <message>
      <source>“Wait a Minute!” lets you butt in with a hint. You have one, until a glare brings it back.</source>
      <translation>Жетон «Минуточку!» позволяет встрять со своим намёком. Он один, и вернёт его только Взор.</translation>
    </message>
    <message>
      <source>“We had the Moon, master, but this troll called it oversized luggage…”</source>
      <translation>«Луна была у нас, Повелитель, но тролль объявил её негабаритным багажом…»</translation>
    </message>
    <message>
      <source>“{field}” has more than {most} characters.</source>
      <translation>В поле «{field}» больше {most} знаков.</translation>
    </message>
    <message>
      <source>“{field}” has more than {most} lines.</source>
      <translation>В поле «{field}» больше {most} строк.</translation>
    </message>
    <message>
      <source>“{file}” could not be written: {cause}.</source>
      <translation>Не удалось записать «{file}»: {cause}.</translation>
    </message>
    <message>
      <source>“{file}” is a folder: name a file to write.</source>
      <translation>«{file}» — это папка, а нужно имя файла.</translation>
    </message>
    <message>
      <source>“{mission}”

Its story will be erased from this computer for good. Others keep theirs.</source>
      <translation>«{mission}»

С этого компьютера история исчезнет навсегда. У других игроков она останется.</translation>
    </message>
    <message>
      <source>“{name}” (cards: {count}). On paper they are poker size, nine to a page.</source>
      <translation>«{name}» (карт: {count}). На бумаге они покерного размера, по девять на листе.</translation>
    </message>
    <message>
      <source>“{name}” is not saved yet. {cause}</source>
      <translation>Колода «{name}» пока не сохранена. {cause}</translation>
    </message>
    <message>
      <source>“{name}” will be gone for good. Rounds already played keep their cards.</source>
      <translation>Колода «{name}» исчезнет навсегда. В сыгранных раундах её карты останутся.</translation>
    </message>
    <message>
      <source>“{value}” will not do for “{key}”. Use one of these: {known}.</source>
      <translation>«{value}» не годится для «{key}». Подойдёт одно из этого: {known}.</translation>
    </message>
    <message>
      <source>“…and it was Grub who spent the toll money on pies!” Now Grub must explain.</source>
      <translation>«…а деньги на проезд Хрящ проел!» Теперь оправдывается Хрящ.</translation>
    </message>
    <message>
      <source>…or as the Dark Lord</source>
      <translation>…или за Властелина</translation>
    </message>
    <message>
      <source>← → to leaf through, Enter for a larger picture, Space for a favourite</source>
      <translation>← → листать, Enter — картинка крупнее, пробел — в избранное</translation>
    </message>
  </context>
</TS>
