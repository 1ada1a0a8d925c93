### Как называют части позиции, когда её набирают вручную.

typed-row = ряд, столбец, стопка, колонка
typed-rows = ряды, столбцы, стопки, колонки
typed-foundation = дом, база
typed-foundations = дом, дома, база, базы
typed-waste = сброс, отбой
typed-stock = колода, запас
typed-game = игра, пасьянс
typed-deal = расклад
typed-house-rules = правила, свои правила
typed-redeals-used = было пересдач
typed-redeals-left = осталось пересдач
typed-empty = пусто, пуст, пуста, нет
typed-unknown = неизвестно, неизвестна, закрыта
typed-cards-left = карта, карты, карт, осталось, осталась
typed-ranks = в, д, к, т
