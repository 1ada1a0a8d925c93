transfer-heading = Импорт и экспорт
transfer-lede = Перенесите партию с настоящих карт или другого устройства, передайте её или сохраните копию всего.
transfer-server-error = Diplomat Solitaire отвечает ошибкой { $status }.

transfer-import = Импорт
transfer-type = Введите или вставьте позицию или запись партии
transfer-game = Какая это игра
transfer-game-named = Из текста или «Дипломат»
transfer-game-name = { GAME($game) }
transfer-import-text = Импортировать текст
transfer-example = Вставить пример
transfer-file = Или выберите либо перетащите файл: позицию, запись или резервную копию
transfer-nothing = Импортировать пока нечего. Введите или вставьте позицию либо выберите файл.
transfer-importing = Идёт импорт…
transfer-importing-share = Импорт: { PERCENT($share) }. Пока можно играть.
transfer-busy = Предыдущий импорт ещё идёт. Дождитесь его конца.
transfer-text-refused = Не импортировано. { $reason }
transfer-file-refused = Файл { $file } не импортирован. { $reason }
transfer-partly = Файл { $file } импортирован лишь частично. { $reason } Импортируйте его ещё раз: ни одна партия не засчитается дважды.
transfer-interrupted = импорт прервался
transfer-imported-game =
    Импортирована партия пасьянса «{ $game }», { $moves ->
        [one] { $moves } ход.
        [few] { $moves } хода.
       *[other] { $moves } ходов.
    }
transfer-imported-position = Импортирована позиция пасьянса «{ $game }».
transfer-stock-unknown = Порядок колоды неизвестен.
transfer-open = Открыть партию
transfer-statistics = К вашей статистике
transfer-to-table = К последней партии

transfer-how = Как ввести позицию
transfer-how-piles = Пишите по стопке в строке, от нижней карты к верхней: <code>Ряд 1: 3♦ 8♦ 4♣ Т♣</code>.
transfer-how-cards = <code>10h</code> и <code>10♥</code> — одна и та же карта. Масти можно писать латинскими буквами: C — трефы, S — пики, H — черви, D — бубны. Разделяйте карты пробелами или запятыми.
transfer-how-foundations = Для домов достаточно верхних карт: <code>Дома: 3♣ Т♥</code>.
transfer-how-waste = Сброс пишите целиком, от нижней карты к верхней: <code>Сброс: 8♥ В♥ 4♦</code>. Без этой строки он пуст.
transfer-how-rules = Другую игру и свои правила укажите по-английски: <code>Game: Congress</code> и <code>House rules: one redeal, build in suit</code>. После пересдачи добавьте <code>Redeals used: 1</code>.
transfer-how-stock = Не пишите колоду, если не знаете её порядка. Советы всё равно работают, а стол будет каждый раз спрашивать, какую карту вы открыли.
transfer-how-others = Читаются и строки без подписей, и позиции из PySolFC, fc-solve и Solvitaire.
transfer-how-fails = Если импорт не удался, будет сказано, где и почему, и ничего не изменится.

transfer-export = Экспорт партии
transfer-no-game = Сделайте ход <table>на столе</table>, и партия появится здесь.
transfer-which = Партия
transfer-game-option = { $game } · { $when }
transfer-position = Её позиция, без порядка колоды
transfer-copy = Копировать текст
transfer-copied = Скопировано.
transfer-selected = Текст выделен: скопируйте его оттуда.
transfer-with-stock = Сохранять в позиции порядок колоды
transfer-save-text = Сохранить как текст
transfer-save-position = Сохранить как JSON
transfer-save-record = Сохранить запись
transfer-record-note = В записи есть весь расклад и все ходы.
transfer-record-needs-stock = запись нельзя воспроизвести без колоды: сохраните позицию
transfer-everything = Сберегите свои партии
transfer-everything-note = В резервной копии все ваши партии, результаты и настройки. Результаты отдельно можно открыть в электронной таблице.
transfer-save-backup = Сохранить копию
transfer-save-results = Сохранить результаты в CSV
transfer-saving = Готовим копию: { PERCENT($share) }

moving-heading = Перенос на другое устройство
moving-send = На устройстве с вашими партиями сделайте резервную копию и отправьте её на другое по почте, в сообщении или через облако.
moving-save = Сделать копию
moving-share = Отправить копию
moving-share-ready = Копия готова: отправить
moving-open = На другом устройстве откройте Diplomat Solitaire и выберите в меню <b>Перенос на другое устройство</b>.
moving-choose = Выберите там копию. Её партии добавятся к тем, что уже есть, и ни одна не засчитается дважды.
moving-choose-file = Выбрать копию
moving-apple = На iPhone, iPad и Mac установленное приложение и Safari хранят партии отдельно. Переносите их между ними так же.

install-button = Установить приложение
install-title = Установить как приложение
install-apple-empty = На устройствах Apple приложение запускается пустым: партий из браузера оно не видит. Вот как взять их с собой.
install-apple-backup = Сохраните резервную копию партий.
install-apple-home = Нажмите в браузере <b>Поделиться</b>, а затем <b>На экран «Домой»</b>.
install-apple-dock = В Safari 17 или новее выберите <b>Файл</b>, а затем <b>Добавить в Dock</b>.
install-apple-import = Откройте приложение. Когда оно спросит, выберите <b>Импортировать копию</b> и укажите сохранённый файл.
install-first-start = Уже играли в браузере?
install-import = Импортировать копию
