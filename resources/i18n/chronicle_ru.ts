<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
  <context>
    <name>tabletop</name>
    <message>
      <source>Applause: {count}</source>
      <translation>Аплодисменты: {count}</translation>
    </message>
    <message>
      <source>Began</source>
      <translation>Начало</translation>
    </message>
    <message>
      <source>Blame given</source>
      <translation>Стрелки на других</translation>
    </message>
    <message>
      <source>Blame taken</source>
      <translation>Стрелки от других</translation>
    </message>
    <message>
      <source>Chronicle</source>
      <translation>Летопись</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>Copy as BBCode</source>
      <translation>Скопировать как BBCode</translation>
    </message>
    <message>
      <source>Dark Lord: {lord}. Goblins: {goblins}.</source>
      <translation>Тёмный Властелин: {lord}. Гоблины: {goblins}.</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Удалить</translation>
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
      <source>Discussion and dice</source>
      <translation>Обсуждение и Раздаточная</translation>
    </message>
    <message>
      <source>Executions</source>
      <translation>Казни</translation>
    </message>
    <message>
      <source>Finale</source>
      <translation>Финал</translation>
    </message>
    <message>
      <source>For a forum (BBCode)</source>
      <translation>Для форума (BBCode)</translation>
    </message>
    <message>
      <source>For printing (PDF)</source>
      <translation>Для печати (PDF)</translation>
    </message>
    <message>
      <source>Glares</source>
      <translation>Взоры</translation>
    </message>
    <message>
      <source>Goblin</source>
      <translation>Гоблин</translation>
    </message>
    <message>
      <source>Hall of shame</source>
      <translation>Доска позора</translation>
    </message>
    <message>
      <source>Host: {name}</source>
      <translation>Хозяин стола: {name}</translation>
    </message>
    <message>
      <source>Hosted by</source>
      <translation>Хозяин</translation>
    </message>
    <message>
      <source>Mission</source>
      <translation>Задание</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Ходы</translation>
    </message>
    <message>
      <source>No excuses on record</source>
      <translation>Ни одной отговорки в деле</translation>
    </message>
    <message>
      <source>No rounds are saved yet.</source>
      <translation>Сохранённых раундов пока нет.</translation>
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
      <source>Nobody said a word, and you rolled no dice.</source>
      <translation>В Обсуждении — ни слова, и кубик вы не бросали.</translation>
    </message>
    <message>
      <source>Nothing found</source>
      <translation>Ничего не нашлось</translation>
    </message>
    <message>
      <source>Only the host has every roll, so only the host can export a script.</source>
      <translation>Все броски знает только хозяин стола, поэтому сценарий может сохранить только он.</translation>
    </message>
    <message>
      <source>Open the file</source>
      <translation>Открыть файл</translation>
    </message>
    <message>
      <source>Pardons</source>
      <translation>Помилования</translation>
    </message>
    <message>
      <source>Paste it into a forum post.</source>
      <translation>Осталось вставить его в сообщение на форуме.</translation>
    </message>
    <message>
      <source>Plain text (Markdown)</source>
      <translation>Простой текст (Markdown)</translation>
    </message>
    <message>
      <source>Play a round, and every word of it will be kept here as evidence.</source>
      <translation>Сыграйте раунд — и каждое слово будет подшито сюда как улика.</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Тренировка</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Раунд</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Раунд {number}</translation>
    </message>
    <message>
      <source>Save the round</source>
      <translation>Сохранить раунд</translation>
    </message>
    <message>
      <source>Saved rounds</source>
      <translation>Сохранённые раунды</translation>
    </message>
    <message>
      <source>Search missions, names and posts</source>
      <translation>Поиск по заданиям, именам и репликам</translation>
    </message>
    <message>
      <source>Take it home…</source>
      <translation>Забрать на память…</translation>
    </message>
    <message>
      <source>That did not work</source>
      <translation>Не получилось</translation>
    </message>
    <message>
      <source>That round is no longer in the chronicle.</source>
      <translation>Этого раунда в летописи больше нет.</translation>
    </message>
    <message>
      <source>The best-loved line</source>
      <translation>Любимая реплика</translation>
    </message>
    <message>
      <source>The chronicle could not be read. The details are in the log.</source>
      <translation>Не удалось прочитать летопись. Подробности — в журнале ошибок.</translation>
    </message>
    <message>
      <source>The evening's hall of shame</source>
      <translation>Доска позора за весь вечер</translation>
    </message>
    <message>
      <source>The goblins deny ever having said that. Try fewer words.</source>
      <translation>Гоблины клянутся, что такого не говорили. Попробуйте покороче.</translation>
    </message>
    <message>
      <source>The round could not be deleted: {cause}.</source>
      <translation>Не удалось удалить раунд: {cause}.</translation>
    </message>
    <message>
      <source>The round is copied</source>
      <translation>Раунд скопирован</translation>
    </message>
    <message>
      <source>The round is saved</source>
      <translation>Раунд сохранён</translation>
    </message>
    <message>
      <source>The story</source>
      <translation>История</translation>
    </message>
    <message>
      <source>There is no round “{id}”: “tabletop games” lists those there are.</source>
      <translation>Раунда «{id}» нет: список покажет команда «tabletop games».</translation>
    </message>
    <message>
      <source>This round can still be resumed. Finish it or begin a new game, and then delete it.</source>
      <translation>Этот раунд ещё можно продолжить. Доиграйте его или начните новую игру, а потом удаляйте.</translation>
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
      <source>Web page (HTML)</source>
      <translation>Веб-страница (HTML)</translation>
    </message>
    <message>
      <source>Who blamed whom</source>
      <translation>Кто на кого перевёл стрелки</translation>
    </message>
    <message>
      <source>Yes, Dark Lord!</source>
      <translation>Да, Тёмный Властелин!</translation>
    </message>
    <message>
      <source>Your roll</source>
      <translation>Ваш бросок</translation>
    </message>
    <message>
      <source>unfinished</source>
      <translation>не доигран</translation>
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
  </context>
</TS>
