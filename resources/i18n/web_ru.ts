<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
  <context>
    <name>tabletop</name>
    <message>
      <source>A duplicate, so it is free.</source>
      <translation>Это дубль, поэтому бесплатно.</translation>
    </message>
    <message>
      <source>A remark…</source>
      <translation>Замечание…</translation>
    </message>
    <message>
      <source>Add a bot</source>
      <translation>Добавить бота</translation>
    </message>
    <message>
      <source>Adjourn</source>
      <translation>Прервать</translation>
    </message>
    <message>
      <source>Adjourn the round</source>
      <translation>Прервать раунд</translation>
    </message>
    <message>
      <source>Applaud</source>
      <translation>Поаплодировать</translation>
    </message>
    <message>
      <source>Applause: {count}</source>
      <translation>Аплодисменты: {count}</translation>
    </message>
    <message>
      <source>Ask the host to give you the seat: {name}.</source>
      <translation>Попросите хозяина стола вернуть вам место: {name}.</translation>
    </message>
    <message>
      <source>Beg for your life</source>
      <translation>Молите о пощаде</translation>
    </message>
    <message>
      <source>Bench</source>
      <translation>На скамью</translation>
    </message>
    <message>
      <source>Blame</source>
      <translation>Обвинить</translation>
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
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>Change my name or face…</source>
      <translation>Сменить имя или лицо…</translation>
    </message>
    <message>
      <source>Choose your face</source>
      <translation>Выберите себе лицо</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>Dark Lord: {name}</source>
      <translation>Тёмный Властелин: {name}</translation>
    </message>
    <message>
      <source>Demand</source>
      <translation>Потребовать ответа</translation>
    </message>
    <message>
      <source>Dice</source>
      <translation>Раздаточная</translation>
    </message>
    <message>
      <source>Discussion</source>
      <translation>Обсуждение</translation>
    </message>
    <message>
      <source>Do it anyway</source>
      <translation>Будь что будет</translation>
    </message>
    <message>
      <source>Download the story</source>
      <translation>Скачать историю</translation>
    </message>
    <message>
      <source>Earlier posts</source>
      <translation>Что было раньше</translation>
    </message>
    <message>
      <source>Everyone types their excuses.</source>
      <translation>Отговорки пишут.</translation>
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
      <source>Face {number}</source>
      <translation>Лицо {number}</translation>
    </message>
    <message>
      <source>For an empty hand.</source>
      <translation>За пустую руку.</translation>
    </message>
    <message>
      <source>Glare</source>
      <translation>Взор</translation>
    </message>
    <message>
      <source>Glares: {count} of 3</source>
      <translation>Взоров: {count} из 3</translation>
    </message>
    <message>
      <source>Goblins</source>
      <translation>Гоблины</translation>
    </message>
    <message>
      <source>Got it</source>
      <translation>Понятно</translation>
    </message>
    <message>
      <source>Hide my card and words until I send them</source>
      <translation>Скрывать мою карту и слова до отправки</translation>
    </message>
    <message>
      <source>Hint {number}</source>
      <translation>Намёк {number}</translation>
    </message>
    <message>
      <source>Hints: {count}</source>
      <translation>Намёков: {count}</translation>
    </message>
    <message>
      <source>Holds “Wait a Minute!”</source>
      <translation>«Минуточку!» в запасе</translation>
    </message>
    <message>
      <source>Host: {name} · at the table: {heads}</source>
      <translation>Хозяин: {name} · за столом: {heads}</translation>
    </message>
    <message>
      <source>How stories are told</source>
      <translation>Как рассказываем</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Как играть</translation>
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
      <source>If the host's address has changed, scan the code again.</source>
      <translation>Если у хозяина сменился адрес, отсканируйте код заново.</translation>
    </message>
    <message>
      <source>If you played from another device or address, the host can give you your seat back.</source>
      <translation>Если вы уже играли с другого устройства или адреса, хозяин стола вернёт вам место.</translation>
    </message>
    <message>
      <source>Interrupt {name} with which hint?</source>
      <translation>Минуточку, {name}! Каким намёком перебить?</translation>
    </message>
    <message>
      <source>Is that you?</source>
      <translation>Это не вы?</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Войти</translation>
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
      <source>Join code</source>
      <translation>Код стола</translation>
    </message>
    <message>
      <source>Just watch</source>
      <translation>Только посмотреть</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Язык</translation>
    </message>
    <message>
      <source>Leave the table</source>
      <translation>Выйти из-за стола</translation>
    </message>
    <message>
      <source>Listen, or interrupt {name} with a hint.</source>
      <translation>Рассказывает {name}. Слушайте или перебейте намёком.</translation>
    </message>
    <message>
      <source>Look busy: the Dark Lord is choosing whom to summon.</source>
      <translation>Изобразите усердие: Властелин решает, кого вызвать.</translation>
    </message>
    <message>
      <source>Make Dark Lord</source>
      <translation>Сделать Властелином</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Меню</translation>
    </message>
    <message>
      <source>Mission</source>
      <translation>Задание</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Ещё</translation>
    </message>
    <message>
      <source>Name the next Dark Lord</source>
      <translation>Назначить преемника</translation>
    </message>
    <message>
      <source>Name the next Dark Lord: take the suggestion, or pick any goblin.</source>
      <translation>Назначьте нового Властелина: кого советуют или кого угодно.</translation>
    </message>
    <message>
      <source>Next hint</source>
      <translation>Следующий намёк</translation>
    </message>
    <message>
      <source>No, I am new here</source>
      <translation>Нет, я здесь впервые</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>Пока без намёка</translation>
    </message>
    <message>
      <source>Out of character…</source>
      <translation>Вне роли…</translation>
    </message>
    <message>
      <source>Pardon</source>
      <translation>Помиловать</translation>
    </message>
    <message>
      <source>Pardons: {count}</source>
      <translation>Помилований: {count}</translation>
    </message>
    <message>
      <source>Pick a goblin and ask why the mission failed.</source>
      <translation>Выберите гоблина и спросите, почему задание провалено.</translation>
    </message>
    <message>
      <source>Play another hint, or blame a goblin who has not spoken yet.</source>
      <translation>Сыграйте ещё намёк или переведите стрелки на того, кто пока молчал.</translation>
    </message>
    <message>
      <source>Play another hint, or shift the blame.</source>
      <translation>Сыграйте ещё намёк или переведите стрелки.</translation>
    </message>
    <message>
      <source>Play this hint</source>
      <translation>Сыграть этот намёк</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Игроки</translation>
    </message>
    <message>
      <source>Plead</source>
      <translation>Молить о пощаде</translation>
    </message>
    <message>
      <source>Previous hint</source>
      <translation>Предыдущий намёк</translation>
    </message>
    <message>
      <source>Put it back</source>
      <translation>Вернуть на место</translation>
    </message>
    <message>
      <source>Reconnecting…</source>
      <translation>Восстанавливаем связь…</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation>Меньше анимации</translation>
    </message>
    <message>
      <source>Remark</source>
      <translation>Изречь</translation>
    </message>
    <message>
      <source>Resume play</source>
      <translation>Продолжайте</translation>
    </message>
    <message>
      <source>Roll one</source>
      <translation>Наугад</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Раунд {round}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Правила</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Сохранить</translation>
    </message>
    <message>
      <source>Say</source>
      <translation>Сказать</translation>
    </message>
    <message>
      <source>Seat</source>
      <translation>За стол</translation>
    </message>
    <message>
      <source>Send this bot away</source>
      <translation>Отослать этого бота</translation>
    </message>
    <message>
      <source>Show tips</source>
      <translation>Показывать советы</translation>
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
      <source>Spoken</source>
      <translation>Вслух</translation>
    </message>
    <message>
      <source>Start the round</source>
      <translation>Начать раунд</translation>
    </message>
    <message>
      <source>Story</source>
      <translation>История</translation>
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
      <source>Table</source>
      <translation>Стол</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Взять ход назад</translation>
    </message>
    <message>
      <source>Talk out of character here.</source>
      <translation>Здесь говорят вне роли.</translation>
    </message>
    <message>
      <source>Tell it</source>
      <translation>Рассказать</translation>
    </message>
    <message>
      <source>The Dark Lord</source>
      <translation>Тёмный Властелин</translation>
    </message>
    <message>
      <source>The Dark Lord demands an explanation. Write it.</source>
      <translation>Властелин требует объяснений. Пишите.</translation>
    </message>
    <message>
      <source>The Dark Lord is deciding. You may beg some more.</source>
      <translation>Властелин решает. Можно умолять дальше.</translation>
    </message>
    <message>
      <source>The best-loved line</source>
      <translation>Любимая реплика</translation>
    </message>
    <message>
      <source>The glare burned your waiting hint. Your words are safe.</source>
      <translation>Взор испепелил выложенный намёк. Ваши слова уцелели.</translation>
    </message>
    <message>
      <source>The goblins are silent. Say your piece, then let play resume.</source>
      <translation>Гоблины притихли. Скажите своё Слово и позвольте продолжить.</translation>
    </message>
    <message>
      <source>The host would not allow that.</source>
      <translation>Стол этого не разрешил.</translation>
    </message>
    <message>
      <source>The round ends and nobody is executed. This cannot be taken back.</source>
      <translation>Раунд закончится без казни. Отменить это будет нельзя.</translation>
    </message>
    <message>
      <source>The round is over. The Dark Lord is choosing an heir.</source>
      <translation>Раунд окончен. Властелин выбирает преемника.</translation>
    </message>
    <message>
      <source>This hint was told before: it needs new facts.</source>
      <translation>Этот намёк уже звучал: нужны новые подробности.</translation>
    </message>
    <message>
      <source>This leaves you with no hints, and an empty hand draws a Withering Glare.</source>
      <translation>Вы останетесь без намёков, а за пустую руку полагается Испепеляющий Взор.</translation>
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
      <source>Three glares! Write your plea for mercy, and make it good.</source>
      <translation>Третий Взор! Пишите мольбу о пощаде, да пожалобнее.</translation>
    </message>
    <message>
      <source>Vibrate on my turn</source>
      <translation>Вибрировать в мой ход</translation>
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
      <translation>Ждём, когда Тёмный Властелин ({name}) начнёт раунд.</translation>
    </message>
    <message>
      <source>What did they do?</source>
      <translation>В чём вина?</translation>
    </message>
    <message>
      <source>What were the goblins sent to do?</source>
      <translation>Зачем посылали гоблинов?</translation>
    </message>
    <message>
      <source>Which hint is your story about?</source>
      <translation>По какому намёку ваша история?</translation>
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
      <source>Whose fault was it?</source>
      <translation>Кто виноват?</translation>
    </message>
    <message>
      <source>Why? You need not say.</source>
      <translation>За что? Можно и не объяснять.</translation>
    </message>
    <message>
      <source>Words, if you like…</source>
      <translation>Можно и написать…</translation>
    </message>
    <message>
      <source>Write a mission or roll one, and start when everyone is here.</source>
      <translation>Придумайте задание или бросьте кубик. Начинайте, когда все соберутся.</translation>
    </message>
    <message>
      <source>Write the story of this hint. Tap the card to take it back.</source>
      <translation>Напишите историю к намёку. Передумали — коснитесь карты.</translation>
    </message>
    <message>
      <source>Written</source>
      <translation>Письменно</translation>
    </message>
    <message>
      <source>Yes, Dark Lord!</source>
      <translation>Да, Тёмный Властелин!</translation>
    </message>
    <message>
      <source>You are on the bench until the Dark Lord seats you again.</source>
      <translation>Вы на скамейке, пока Властелин не вернёт вас за стол.</translation>
    </message>
    <message>
      <source>You are watching. The Dark Lord can give you a seat.</source>
      <translation>Пока вы зритель. Властелин может усадить вас за стол.</translation>
    </message>
    <message>
      <source>You have left the table.</source>
      <translation>Вы вышли из-за стола.</translation>
    </message>
    <message>
      <source>You hold the very hint that {name} played. Interrupt with it for free!</source>
      <translation>{name} играет намёк, который есть и у вас. Перебейте им бесплатно!</translation>
    </message>
    <message>
      <source>You interrupted. Now write what really happened.</source>
      <translation>Вы перебили. Теперь напишите, как всё было на самом деле.</translation>
    </message>
    <message>
      <source>You need two goblins or more. Invite friends, or add bots.</source>
      <translation>Нужно хотя бы два гоблина. Позовите друзей или добавьте ботов.</translation>
    </message>
    <message>
      <source>You were interrupted. Write your answer.</source>
      <translation>Вас перебили. Напишите ответ.</translation>
    </message>
    <message>
      <source>Your answer…</source>
      <translation>Ваш ответ…</translation>
    </message>
    <message>
      <source>Your excuse</source>
      <translation>Ваше оправдание</translation>
    </message>
    <message>
      <source>Your hints</source>
      <translation>Ваши намёки</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Ваше имя</translation>
    </message>
    <message>
      <source>Your rolls will appear here. Nobody else sees them.</source>
      <translation>Здесь появятся ваши броски. Больше их никто не видит.</translation>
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
      <source>Your waiting story is sent with the blame.</source>
      <translation>Ваша история отправится вместе с обвинением.</translation>
    </message>
    <message>
      <source>Your words, if any…</source>
      <translation>Ваше слово, если угодно…</translation>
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
      <source>benched</source>
      <translation>скамья</translation>
    </message>
    <message>
      <source>bot</source>
      <translation>бот</translation>
    </message>
    <message>
      <source>dozing</source>
      <translation>дремлет</translation>
    </message>
    <message>
      <source>executed</source>
      <translation>казнь</translation>
    </message>
    <message>
      <source>first circle</source>
      <translation>первый круг</translation>
    </message>
    <message>
      <source>free interruption!</source>
      <translation>перебейте даром!</translation>
    </message>
    <message>
      <source>overdue</source>
      <translation>пора бы</translation>
    </message>
    <message>
      <source>pleading</source>
      <translation>молит</translation>
    </message>
    <message>
      <source>stand-in</source>
      <translation>замена</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>советуем</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>зритель</translation>
    </message>
    <message>
      <source>you</source>
      <translation>вы</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name} (вы)</translation>
    </message>
    <message>
      <source>{name} has the floor.</source>
      <translation>Слово держит {name}.</translation>
    </message>
    <message>
      <source>{name} has the floor. Glare at anyone who displeases you.</source>
      <translation>Слово держит {name}. Испепеляйте всех, кто вам не угодит.</translation>
    </message>
    <message>
      <source>{name} has three glares. Hear the plea, then pardon or execute.</source>
      <translation>{name}: третий Взор. Выслушайте мольбу и помилуйте или казните.</translation>
    </message>
    <message>
      <source>{name} is pleading for mercy. The Dark Lord will decide.</source>
      <translation>{name} молит о пощаде. Решать Властелину.</translation>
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
      <source>“Wait a Minute!” is spent</source>
      <translation>«Минуточку!» потрачена</translation>
    </message>
  </context>
</TS>
