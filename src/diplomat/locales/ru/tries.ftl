new-game-title = Новая партия
new-game-deal = Новый расклад
new-game-restart = Этот же заново
new-game-number = Номер расклада или код вызова
new-game-open = Открыть
new-game-type-first = Сначала введите номер расклада, например 123, или вставьте код.
new-game-other-games = Другие игры
new-game-house-rules = Свои правила

way-back-offer = Передумали?
way-back = Вернуться
way-back-restarted = Вторая попытка с теми же картами.
way-back-left = Вы оставили эту партию, и она считается невыигранной. Но её можно продолжить.
way-back-resume = Продолжить
way-back-won = Эту партию вы уже выиграли.
way-back-see-win = Посмотреть победу

lines-menu = Другие попытки
tries-about = Вы играли эти карты по-разному. Все попытки сохранены, а партия считается один раз.
tries-ending =
    { $ending ->
        [won] Победа
        [stuck] Тупик
        [restarted] Начата заново
       *[open] Не окончена
    }
tries-facts =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    } · в домах { $up ->
        [one] { $up } карта
        [few] { $up } карты
       *[other] { $up } карт
    } · { DATE($at, dateStyle: "medium", timeStyle: "short") }
tries-choose = Перейти
tries-review = Разбор

result-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
result-timed = { result-moves } за { $time }
result-marks =
    { $marks ->
        [u] с отменами
        [h] с помощью тренера
        [uh] с отменами и помощью
        [s] со второй попытки
        [su] со второй попытки, с отменами
        [sh] со второй попытки, с помощью тренера
        [suh] со второй попытки, с отменами и помощью
       *[none] без отмен и помощи
    }
result-with-marks = { $result }, { result-marks }

contest-title = Оба результата
contest-you = Вы
contest-friend = Ваш друг
contest-result = Итог
contest-moves = Ходы
contest-time = Время
contest-undo = Отмены
contest-second-try = Вторая попытка
contest-help = Помощь
contest-won = Победа
contest-cards-up =
    В домах { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[other] { $count } карт
    }
contest-yes = Да
contest-no = Нет
contest-from = { $name } бросает вам вызов. Сыграйте эти карты и сравните результаты.
contest-from-friend = Друг бросает вам вызов. Сыграйте эти карты и сравните результаты.
contest-answer-from = { $name } присылает свой результат на этих картах.
contest-answer-from-friend = Друг тоже сыграл эти карты.
contest-compare = Оба результата
contest-broken = этот вызов обрезан, набран с ошибкой или сделан в более новой версии Diplomat Solitaire: попросите ссылку или код ещё раз и скопируйте целиком

share-challenge-title = Бросить вызов другу
share-deal-title = Передать этот расклад
share-challenge-about = Друг сыграет те же карты, а потом увидит ваш результат: { $result }. Ходы не раскрываются.
share-deal-about = Друг получит те же карты, с самого начала.
share-name = Ваше имя, если хотите
share-message = Сообщение
share-send = Отправить…
share-copy = Копировать
share-copied = Скопировано.
share-selected = Текст выделен: скопируйте его оттуда.
share-link-copied = Ссылка на расклад { $deal } скопирована.
share-no-number = У этой партии нет номера расклада. Чтобы передать её, сделайте экспорт.
share-needs-number = у этой партии нет номера расклада: чтобы передать её, сделайте экспорт
share-site = Куда ведут ссылки
share-site-about = Друг не сможет открыть адрес этого компьютера. Если Diplomat Solitaire есть на сайте, укажите его.
share-site-address = Адрес сайта
share-site-save = Сохранить
share-site-wrong = { $text } — не адрес сайта вроде example.org/diplomat
share-site-local = { $text } — это сам этот компьютер, друг его не откроет
share-offer-challenge = Сыграешь лучше меня в пасьянс «{ $game }»?
share-offer-deal = Попробуй этот расклад пасьянса «{ $game }».
share-with-link = { $offer } { $link }
share-with-code = { $offer } В Diplomat Solitaire нажми «Новая» и вставь этот код: { $code }
