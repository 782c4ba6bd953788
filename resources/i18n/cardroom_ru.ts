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
      <source>A number, a title, or anything in the picture</source>
      <translation>Номер, название или что угодно с картинки</translation>
    </message>
    <message>
      <source>All cards</source>
      <translation>Все карты</translation>
    </message>
    <message>
      <source>Any of these could be to blame:</source>
      <translation>На что можно свалить вину:</translation>
    </message>
    <message>
      <source>Card room</source>
      <translation>Карты</translation>
    </message>
    <message>
      <source>Card {number}</source>
      <translation>Карта {number}</translation>
    </message>
    <message>
      <source>Cards: %1</source>
      <translation>Карт: %1</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>Всё равно закрыть</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Колода</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Удалить</translation>
    </message>
    <message>
      <source>Delete this excuse?</source>
      <translation>Удалить это оправдание?</translation>
    </message>
    <message>
      <source>Enter opens a card, Space makes it a favourite. Type to search.</source>
      <translation>Enter — открыть карту, пробел — в избранное. Для поиска просто печатайте.</translation>
    </message>
    <message>
      <source>Favourite</source>
      <translation>В избранном</translation>
    </message>
    <message>
      <source>Favourites</source>
      <translation>Избранное</translation>
    </message>
    <message>
      <source>Has your notes</source>
      <translation>Есть ваши записи</translation>
    </message>
    <message>
      <source>Hide sample excuses</source>
      <translation>Спрятать примеры</translation>
    </message>
    <message>
      <source>If you quit the game before they are saved, they will be lost.</source>
      <translation>Если выйти из игры раньше, чем они сохранятся, они пропадут.</translation>
    </message>
    <message>
      <source>It cannot be brought back.</source>
      <translation>Вернуть будет нельзя.</translation>
    </message>
    <message>
      <source>It was all going so well, Your Vileness, and then…</source>
      <translation>Всё шло как по маслу, Повелитель, и тут…</translation>
    </message>
    <message>
      <source>Keep this excuse</source>
      <translation>Записать оправдание</translation>
    </message>
    <message>
      <source>Kept with “{card}”. Try another card, or roll again.</source>
      <translation>Записано при карте «{card}». Возьмите другую или бросьте кости ещё раз.</translation>
    </message>
    <message>
      <source>Larger</source>
      <translation>Крупнее</translation>
    </message>
    <message>
      <source>Mission: {mission}</source>
      <translation>Задание: {mission}</translation>
    </message>
    <message>
      <source>My decks</source>
      <translation>Мои колоды</translation>
    </message>
    <message>
      <source>My excuses</source>
      <translation>Мои оправдания</translation>
    </message>
    <message>
      <source>My note</source>
      <translation>Моя заметка</translation>
    </message>
    <message>
      <source>Next card</source>
      <translation>Следующая карта</translation>
    </message>
    <message>
      <source>No favourites yet. Press the heart on a card that you like.</source>
      <translation>В избранном пока пусто. Нажмите сердечко на карте, которая приглянулась.</translation>
    </message>
    <message>
      <source>Not saved</source>
      <translation>Не сохранено</translation>
    </message>
    <message>
      <source>Nothing like that among your favourites.</source>
      <translation>В избранном ничего такого нет.</translation>
    </message>
    <message>
      <source>Only you will see it</source>
      <translation>Её увидите только вы</translation>
    </message>
    <message>
      <source>Practise with three cards and a mission</source>
      <translation>Размяться: три карты и задание</translation>
    </message>
    <message>
      <source>Previous card</source>
      <translation>Предыдущая карта</translation>
    </message>
    <message>
      <source>Rehearsal</source>
      <translation>Репетиция</translation>
    </message>
    <message>
      <source>Roll 3d{faces}</source>
      <translation>Бросить 3d{faces}</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>Сохранено</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Сохраняем…</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Поиск</translation>
    </message>
    <message>
      <source>Show only your favourites</source>
      <translation>Показать только избранное</translation>
    </message>
    <message>
      <source>Show sample excuses</source>
      <translation>Подсмотреть оправдания</translation>
    </message>
    <message>
      <source>Smaller</source>
      <translation>Мельче</translation>
    </message>
    <message>
      <source>Standard deck</source>
      <translation>Стандартная колода</translation>
    </message>
    <message>
      <source>That deck cannot be read ({error}).</source>
      <translation>Эту колоду не удаётся прочитать ({error}).</translation>
    </message>
    <message>
      <source>The card, large</source>
      <translation>Карта крупным планом</translation>
    </message>
    <message>
      <source>The disk may be full or read-only ({error}).</source>
      <translation>Возможно, диск заполнен или закрыт для записи ({error}).</translation>
    </message>
    <message>
      <source>The mission that you have failed</source>
      <translation>Задание, которое вы провалили</translation>
    </message>
    <message>
      <source>This deck has no cards yet. Add some in “My decks”.</source>
      <translation>В этой колоде пока нет карт. Добавить их можно в окне «Мои колоды».</translation>
    </message>
    <message>
      <source>We looked everywhere, Your Vileness. There is no such card.</source>
      <translation>Мы всё обыскали, Повелитель. Нет такой карты.</translation>
    </message>
    <message>
      <source>Your card: “{card}”. So why did the mission fail?</source>
      <translation>Ваша карта — «{card}». Так почему задание провалено?</translation>
    </message>
    <message>
      <source>Your excuse</source>
      <translation>Ваше оправдание</translation>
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
      <source>Your notes cannot be read yet.</source>
      <translation>Ваши заметки пока не удаётся прочитать.</translation>
    </message>
    <message>
      <source>Your practice hand</source>
      <translation>Ваши карты для репетиции</translation>
    </message>
    <message>
      <source>← → to leaf through, Enter for the picture alone, Space for a favourite</source>
      <translation>← → листать, Enter — только картинка, пробел — в избранное</translation>
    </message>
  </context>
</TS>
