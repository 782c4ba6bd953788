<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
  <context>
    <name>tabletop</name>
    <message>
      <source>A deck's id is up to {most} letters, digits and hyphens.</source>
      <translation>Идентификатор колоды — это буквы, цифры и дефисы, не больше {most}.</translation>
    </message>
    <message>
      <source>A formula has left the error {error} in place of words.</source>
      <translation>Вместо слов формула оставила ошибку {error}.</translation>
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
      <source>A picture for the card</source>
      <translation>Картинка для карты</translation>
    </message>
    <message>
      <source>A quotation mark is not closed, or is not doubled inside a quoted cell.</source>
      <translation>Кавычка не закрыта или не удвоена внутри ячейки, взятой в кавычки.</translation>
    </message>
    <message>
      <source>A round needs {fewest} cards: add more, or mix decks.</source>
      <translation>Для раунда нужно хотя бы {fewest} карт: добавьте ещё или смешайте колоды.</translation>
    </message>
    <message>
      <source>A whole folder…</source>
      <translation>Целую папку…</translation>
    </message>
    <message>
      <source>Access is denied. Another program may have the file open.</source>
      <translation>Нет доступа. Возможно, файл открыт в другой программе.</translation>
    </message>
    <message>
      <source>Add to this deck</source>
      <translation>Добавить в эту колоду</translation>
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
      <source>Card text</source>
      <translation>Текст карты</translation>
    </message>
    <message>
      <source>Card title</source>
      <translation>Название карты</translation>
    </message>
    <message>
      <source>Card {number} has an id that belongs to another card.</source>
      <translation>У карты {number} чужой идентификатор.</translation>
    </message>
    <message>
      <source>Cards to import</source>
      <translation>Карты для импорта</translation>
    </message>
    <message>
      <source>Cards: {cards}</source>
      <translation>Карт: {cards}</translation>
    </message>
    <message>
      <source>Cards: {cards}, missions: {missions}</source>
      <translation>Карт: {cards}, заданий: {missions}</translation>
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
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>Всё равно закрыть</translation>
    </message>
    <message>
      <source>Close without saving?</source>
      <translation>Закрыть без сохранения?</translation>
    </message>
    <message>
      <source>Columns left out: {names}</source>
      <translation>Пропущены столбцы: {names}</translation>
    </message>
    <message>
      <source>Copy of the standard deck</source>
      <translation>Копия стандартной колоды</translation>
    </message>
    <message>
      <source>Copy the picture itself, or save it and drop the file here.</source>
      <translation>Скопируйте саму картинку или сохраните её и перетащите файл сюда.</translation>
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
      <source>Done</source>
      <translation>Готово</translation>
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
      <source>Export the deck</source>
      <translation>Экспорт колоды</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Экспорт…</translation>
    </message>
    <message>
      <source>Files left out ({count}): {names}</source>
      <translation>Пропущены файлы ({count}): {names}</translation>
    </message>
    <message>
      <source>Import cards</source>
      <translation>Импорт карт</translation>
    </message>
    <message>
      <source>Import takes JPEG, PNG, WebP, ZIP, CSV, TSV, XLSX, ODS, TXT and deck files.</source>
      <translation>Для импорта годятся JPEG, PNG, WebP, ZIP, CSV, TSV, XLSX, ODS, TXT и файлы колод.</translation>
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
      <source>It has neither words nor a picture.</source>
      <translation>На ней нет ни слов, ни картинки.</translation>
    </message>
    <message>
      <source>Left out, above the header: {text}</source>
      <translation>Пропущено над шапкой таблицы: {text}</translation>
    </message>
    <message>
      <source>Links are not downloaded. Save the picture beside the table and give its file name.</source>
      <translation>По ссылкам игра ничего не скачивает. Сохраните картинку рядом с таблицей и впишите имя файла.</translation>
    </message>
    <message>
      <source>Make a new deck</source>
      <translation>Сделать новую колоду</translation>
    </message>
    <message>
      <source>Mission {number} is too long: the table will show its first {most} characters.</source>
      <translation>Задание {number} длинновато: за столом покажут только первые {most} знаков.</translation>
    </message>
    <message>
      <source>Missions</source>
      <translation>Задания</translation>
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
      <source>My deck</source>
      <translation>Моя колода</translation>
    </message>
    <message>
      <source>Name your deck</source>
      <translation>Назовите колоду</translation>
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
      <source>No cards were found.</source>
      <translation>Ни одной карты не нашлось.</translation>
    </message>
    <message>
      <source>No picture</source>
      <translation>Без картинки</translation>
    </message>
    <message>
      <source>Nothing was imported</source>
      <translation>Импорт не удался</translation>
    </message>
    <message>
      <source>Only {most} characters fit here.</source>
      <translation>Сюда помещается только {most} знаков.</translation>
    </message>
    <message>
      <source>Pasted lines cannot bring pictures. Import the table's file.</source>
      <translation>Со вставленными строками картинки не приходят. Импортируйте сам файл таблицы.</translation>
    </message>
    <message>
      <source>Photos, a ZIP, a table or a deck…</source>
      <translation>Фотографии, ZIP, таблицу или колоду…</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Картинки</translation>
    </message>
    <message>
      <source>Pictures pasted into the sheet are left out. Give their file names in a picture column.</source>
      <translation>Картинки, вставленные прямо в лист, пропущены. Впишите имена их файлов в столбец «картинка».</translation>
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
      <source>Redo</source>
      <translation>Вернуть</translation>
    </message>
    <message>
      <source>Row {row} should name the columns, such as title, text and picture, and names none of them.</source>
      <translation>В строке {row} должны быть имена столбцов — «название», «текст», «картинка», — а там нет ни одного.</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>Сохранено</translation>
    </message>
    <message>
      <source>Saved to {file}</source>
      <translation>Сохранено в {file}</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Сохраняем…</translation>
    </message>
    <message>
      <source>Send {file} to a friend, who can drop it on this window.</source>
      <translation>Отправьте {file} друзьям: им достаточно перетащить его в это окно.</translation>
    </message>
    <message>
      <source>Several files fit this name: {names}.</source>
      <translation>Под это имя подходит несколько файлов: {names}.</translation>
    </message>
    <message>
      <source>Show the cards</source>
      <translation>Показать карты</translation>
    </message>
    <message>
      <source>Standard deck</source>
      <translation>Стандартная колода</translation>
    </message>
    <message>
      <source>Steal the neighbour's Wi-Fi
Bring back last weekend</source>
      <translation>Украсть у соседа вайфай
Вернуть прошлые выходные</translation>
    </message>
    <message>
      <source>That makes {count} cards, and a deck holds at most {most}.</source>
      <translation>Карт выходит {count}, а в колоду помещается не больше {most}.</translation>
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
      <source>The columns “{0}” and “{1}” mean the same. Rename one of them.</source>
      <translation>Столбцы «{0}» и «{1}» означают одно и то же. Переименуйте один из них.</translation>
    </message>
    <message>
      <source>The deck file is damaged ({error}).</source>
      <translation>Файл колоды повреждён ({error}).</translation>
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
      <source>The disk reports an error ({error}).</source>
      <translation>Диск сообщает об ошибке ({error}).</translation>
    </message>
    <message>
      <source>The file is larger than {most} MB.</source>
      <translation>Файл больше {most} МБ.</translation>
    </message>
    <message>
      <source>The goblins are carrying it in…</source>
      <translation>Гоблины уже тащат…</translation>
    </message>
    <message>
      <source>The latest changes could not be saved. Export the deck to another disk to keep them.</source>
      <translation>Последние правки сохранить не удалось. Чтобы они не пропали, экспортируйте колоду на другой диск.</translation>
    </message>
    <message>
      <source>The mission has {count} characters, and at most {most} fit.</source>
      <translation>Знаков в задании: {count}, а помещается не больше {most}.</translation>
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
      <source>The picture of card {number}, “{title}”, is gone from this computer. Give it another.</source>
      <translation>Картинка карты {number} («{title}») пропала с этого компьютера. Дайте карте другую.</translation>
    </message>
    <message>
      <source>The sheet stretches to row {row} and column {column}. Copy the cards to a new spreadsheet.</source>
      <translation>Лист растянулся до строки {row} и столбца {column}. Скопируйте карты в новую таблицу.</translation>
    </message>
    <message>
      <source>The sheet “{sheet}” has no header and is left out.</source>
      <translation>Лист «{sheet}» пропущен: в нём нет шапки.</translation>
    </message>
    <message>
      <source>The text has {count} characters, and at most {most} fit.</source>
      <translation>Знаков в тексте: {count}, а помещается не больше {most}.</translation>
    </message>
    <message>
      <source>The title has {count} characters, and at most {most} fit.</source>
      <translation>Знаков в названии: {count}, а помещается не больше {most}.</translation>
    </message>
    <message>
      <source>There are more cells than columns. Put text that has commas or semicolons in quotation marks.</source>
      <translation>Ячеек больше, чем столбцов. Текст с запятыми или точками с запятой возьмите в кавычки.</translation>
    </message>
    <message>
      <source>There are more than {most} files here.</source>
      <translation>Здесь больше {most} файлов.</translation>
    </message>
    <message>
      <source>There are several lists of cards here: {names}. Import one of them.</source>
      <translation>Здесь несколько списков карт: {names}. Импортируйте какой-нибудь один.</translation>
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
      <source>There is no such file in the deck's folder.</source>
      <translation>В папке колоды нет такого файла.</translation>
    </message>
    <message>
      <source>There is no such file or folder.</source>
      <translation>Нет такого файла или папки.</translation>
    </message>
    <message>
      <source>This deck was saved by a newer version of the game. Update the game to open it.</source>
      <translation>Эта колода сохранена в более новой версии игры. Обновите игру, чтобы её открыть.</translation>
    </message>
    <message>
      <source>This is an office document. Save the cards as XLSX, ODS, CSV or TXT.</source>
      <translation>Это офисный документ. Сохраните карты как XLSX, ODS, CSV или TXT.</translation>
    </message>
    <message>
      <source>This is not a JPEG, PNG or WebP picture.</source>
      <translation>Это не картинка JPEG, PNG или WebP.</translation>
    </message>
    <message>
      <source>This is not a deck of this game.</source>
      <translation>Это колода не от нашей игры.</translation>
    </message>
    <message>
      <source>This is not a text file. Save it as UTF-8 text or CSV.</source>
      <translation>Это не текстовый файл. Сохраните его как текст или CSV в UTF-8.</translation>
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
      <source>This path is too long.</source>
      <translation>Слишком длинный путь.</translation>
    </message>
    <message>
      <source>This path leads out of the deck's folder.</source>
      <translation>Этот путь ведёт за пределы папки колоды.</translation>
    </message>
    <message>
      <source>This picture will not do</source>
      <translation>Эта картинка не годится</translation>
    </message>
    <message>
      <source>This spreadsheet is damaged or has a password. Save it again as XLSX, ODS or CSV.</source>
      <translation>Таблица повреждена или закрыта паролем. Сохраните её заново как XLSX, ODS или CSV.</translation>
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
      <source>Try again</source>
      <translation>Попробовать снова</translation>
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
      <source>Undo</source>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>Unpacked, this is larger than {most} MB.</source>
      <translation>В распакованном виде это больше {most} МБ.</translation>
    </message>
    <message>
      <source>What were the goblins sent to do? One mission on each line. With none, the standard ones serve.</source>
      <translation>За чем посылали гоблинов? Одна строка — одно задание. Если своих нет, сгодятся стандартные.</translation>
    </message>
    <message>
      <source>card {number}</source>
      <translation>карта {number}</translation>
    </message>
    <message>
      <source>line {number}</source>
      <translation>строка {number}</translation>
    </message>
    <message>
      <source>row {number}</source>
      <translation>строка {number}</translation>
    </message>
    <message>
      <source>sheet “{sheet}”, row {number}</source>
      <translation>лист «{sheet}», строка {number}</translation>
    </message>
    <message>
      <source>{id}  {name}  (cards: {cards})</source>
      <translation>{id}  {name}  (карт: {cards})</translation>
    </message>
    <message>
      <source>“{name}” is not saved yet. {cause}</source>
      <translation>Колода «{name}» пока не сохранена. {cause}</translation>
    </message>
    <message>
      <source>“{name}” will be gone for good. Rounds already played keep their cards.</source>
      <translation>Колода «{name}» исчезнет навсегда. В сыгранных раундах её карты останутся.</translation>
    </message>
  </context>
</TS>
