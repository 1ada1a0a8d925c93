picture-kind-available = Свободны
picture-kind-legal = Можно
picture-kind-better = Хороший ход
picture-kind-illegal = Нельзя
picture-kind-unwise = Ошибка
picture-show =
    { $moves ->
        [1] Показать ход
       *[other] Показать ход { $number } из { $moves }
    }
picture-put-back = Вернуть карты

picture-empty = пусто
picture-cards = { LIST($cards, of: "CARD", type: "commas") }
picture-rows = Снизу вверх: { $piles }.
picture-foundations = Дома: { $piles }.
picture-stock = Сброс: { $waste }. Колода: { $count }.

picture-of-available-1 = <card>6C</card>, <card>6H</card>, <card>3C</card> и <card>JH</card> лежат сверху в своих { ROW(case: "prep", form: "plural") }, а <card>8H</card> — сверху в сбросе. Остальным картам придётся подождать.
picture-of-build-1 = <card>7C</card> ложится на <card>8S</card>. Подошла бы любая восьмёрка.
picture-of-build-2 = <card>7D</card> нельзя положить через одну, на <card>9H</card>.
picture-of-no-wrap-1 = <card>KD</card> не ложится на <card>AH</card>. Король идёт только на пустое место или в дом.
picture-of-run-1 = <card>5S</card> и <card>4S</card> нельзя вместе перенести на <card>6S</card>, хотя все три — пики.
picture-of-foundation-1 = <card>3S</card> ложится на <card>2S</card>.
picture-of-foundation-2 = <card>AS</card> начинает второй пиковый дом.
picture-of-foundation-suit-1 = <card>3D</card> нельзя положить на <card>2H</card>. Цвет тот же, но этого мало.
picture-of-foundation-suit-2 = <card>AD</card> начинает бубновый дом.
picture-of-stock-1 = <card>8H</card> идёт из сброса на <card>9D</card> и освобождает предыдущую карту.
picture-of-stock-2 = Вместо этого можно взять карту, даже если ход ещё есть.
picture-of-no-redeal-1 = Колода кончилась, а сброс не переворачивают. Его верхняя карта, <card>3D</card>, остаётся свободной.
picture-of-space-1 = <card>KC</card> идёт на пустое место.
picture-of-space-2 = Туда же может пойти <card>6H</card> или любая другая свободная карта.
picture-of-dig-1 = <card>5D</card> на <card>6D</card>, затем <card>9S</card> на <card>TH</card> — и <card>AH</card> свободен.
picture-of-waste-first-1 = <card>8H</card> на <card>9H</card>, а следом <card>7D</card> из-под неё: две карты спасены из сброса.
picture-of-keep-a-space-1 = <card>3S</card> ждёт на пустом месте, пока <card>4S</card> переходит на <card>5H</card>, и идёт следом. <card>AC</card> уходит в дом, а место снова свободно.
picture-of-landing-place-1 = <card>4H</card> ложится на <card>5D</card>, а <card>5H</card> уходит в дом.
picture-of-covered-waste-1 = Новая карта накрывает <card>8H</card>.
picture-of-covered-waste-2 = А для неё было место на <card>9D</card>.
picture-of-suit-confusion-1 = <card>3D</card> на <card>2H</card>: дому важна масть.
picture-of-suit-confusion-2 = <card>8H</card> на <card>9S</card>: а { ROW(case: "dat") } — нет.
picture-of-wasted-space-1 = <card>7D</card> занимает пустое место и открывает только <card>KC</card>.
picture-of-wasted-space-2 = <card>KS</card> больше некуда деть, и этот ход освобождает <card>AS</card>.
picture-of-buried-low-card-1 = <card>7S</card> на <card>8C</card> — уже третья карта над <card>2C</card>, которую ждёт <card>AC</card>.
picture-of-buried-low-card-2 = На <card>8D</card> она не закроет ничего, что нужно сейчас.
picture-of-group-move-1 = <card>4S</card> и <card>3S</card> нельзя вместе перенести на <card>5H</card>.
picture-of-group-move-2 = Три отдельных хода через пустое место дают то же самое.
picture-of-early-foundation-1 = <card>5D</card> уходит в дом, и <card>4H</card> некуда положить.
picture-of-early-foundation-2 = Сначала используйте её, чтобы освободить <card>5H</card>.
picture-of-lady-palk-run-1 = <card>8D</card> и <card>7C</card> вместе переходят на <card>9H</card>.
picture-of-rows-of-four-redeal-1 = Когда колода кончилась, сброс переворачивают, и он становится новой колодой в том же порядке.
picture-of-forty-thieves-suit-1 = <card>9S</card> ложится на <card>TS</card>.
picture-of-forty-thieves-suit-2 = На <card>TH</card> её положить нельзя.
picture-of-josephine-run-1 = <card>8D</card> и <card>7D</card> вместе переходят на <card>9D</card>.
picture-of-josephine-mixed-1 = <card>9H</card> и <card>8C</card> разной масти, поэтому это не цепочка.
picture-of-congress-refill-1 = <card>6C</card> ложится на <card>7H</card>, а <card>TC</card> из сброса сразу занимает пустое место.
picture-of-parliament-start-1 = <card>2C</card> можно положить на <card>AC</card> первым же ходом. Сброс пуст, поэтому место заполняется из колоды.
picture-of-castle-start-1 = <card>2H</card> ложится на <card>AH</card>.
picture-of-colorado-both-ways-1 = <card>2S</card> идёт вверх от <card>AS</card>.
picture-of-colorado-both-ways-2 = <card>QS</card> идёт вниз от <card>KS</card>.
picture-of-colorado-heap-1 = Взятую карту, <card>AC</card>, можно положить на любую стопку, даже на <card>KD</card>.
picture-of-colorado-heap-2 = <card>7S</card> нельзя переложить на <card>8S</card>: из стопки карта уходит только в дом.
picture-of-go-up-1 = <card>2D</card> уходит в дом, а следом <card>3D</card>, <card>4D</card> и <card>5D</card>.
picture-of-untangle-1 = На <card>KH</card> карта <card>TS</card> лежит не по порядку, а на <card>JS</card> — по порядку.
picture-of-low-cards-1 = Для <card>3C</card> нет другого места, а понадобится она рано. Она стоит пустого места.
picture-of-ending-1 = Перекладывать <card>TH</card> с валета на валета вроде бы незачем, но это освобождает <card>JD</card> и <card>QC</card>.
picture-of-different-ranks-1 = <card>KH</card> и <card>KC</card> ждут одно и то же. <card>QH</card> накрывает одного из них и открывает <card>5C</card>: сверху появилось новое достоинство.
