page-title = { $page } · Diplomat Solitaire
page-name-games = Игры
page-name-rules = Правила
page-name-strategy = Стратегия
page-name-rates = Доля побед
page-name-statistics = Статистика
page-name-progress = Успехи
page-name-transfer = Импорт и экспорт
page-name-review = Разбор

page-about-rules = Правила пасьянса «Дипломат» простыми словами и с картинками: расклад, ходы, дома, колода и свои правила. А потом играйте бесплатно.
page-about-strategy = Как выиграть пасьянс «Дипломат»: полезные принципы и частые ошибки на настоящих раскладах, проверенные в тысячах партий.
page-about-rates = Как часто сходится пасьянс «Дипломат»? Измеренная доля побед для него, «Сорока разбойников», «Конгресса» и ещё шести пасьянсов.

page-skip = Перейти к содержанию
page-back = Назад к столу
page-play = Играть в «Дипломата»
page-menu = Страницы
page-contents = На этой странице
page-licences = Лицензии
page-afresh = Открыть страницу заново
page-try-again = Повторить
page-unreachable = Игра не запущена или недоступна.
page-error = Игра ответила ошибкой { $status }.
