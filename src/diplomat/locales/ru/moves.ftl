refusal-onto-waste = В сброс класть нельзя: туда идут только карты из колоды.
refusal-onto-stock = Вернуть карту в колоду нельзя.
refusal-unknown-stock = Порядок колоды неизвестен, поэтому взять из неё карту нельзя.
refusal-waste-full = Сыграйте { CARD($card, case: "acc") }, прежде чем брать новую карту.
refusal-no-stock = В игре «{ GAME($game) }» нет колоды.
refusal-redeal-first = Колода пуста: пересдайте, чтобы перевернуть сброс.
refusal-both-empty = Колода пуста, и сброс тоже.
refusal-stock-empty =
    Колода пуста, а пересдач { $redeals ->
        [0] нет.
       *[other] не осталось.
    }
refusal-no-redeal =
    { $redeals ->
        [0] В этой игре нет пересдач.
       *[other] Пересдач не осталось.
    }
refusal-draw-first = Перед пересдачей возьмите остальные карты из колоды.
refusal-empty-redeal = Сброс пуст, пересдавать нечего.
refusal-empty-pile = В { PILE($pile, case: "prep") } нет карт.
refusal-same-pile = Эта карта уже в { PILE($pile, case: "prep") }.
refusal-no-pile = { CAP(PILE($pile, case: "gen")) } нет: последний номер — { $last }.
refusal-buried = До { CARD($card, case: "gen") } не добраться: сначала уберите { CARD($top, case: "acc") }.
refusal-too-few = В этой стопке нет { $count } карт.
refusal-group-move = Карты переносят только по одной, даже из готовой цепочки.
refusal-run-needs-spaces = Карты переносят только по одной, поэтому для цепочки нужны пустые места.
refusal-no-building = Из стопки карта уходит только в дом.
refusal-kings-only = В этой игре на пустое место идёт только король.
refusal-king = { CAP(CARD($card, case: "acc")) } нельзя положить на { CARD($base, case: "acc") }: король идёт только на пустое место или в дом.
refusal-rank = { CAP(CARD($card, case: "acc")) } нельзя положить на { CARD($base, case: "acc") }, только на { RANK($rank, case: "acc") }.
refusal-suit = { CAP(CARD($card, case: "acc")) } нельзя положить на { CARD($base, case: "acc") }: в { ROW(case: "prep", form: "plural") } карты кладут в масть.
refusal-colour =
    { CAP(CARD($card, case: "acc")) } нельзя положить на { CARD($base, case: "acc") }: цвета чередуются, нужна { $red ->
        [true] чёрная
       *[false] красная
    } карта.
refusal-no-foundation = Дома с номером { $number } нет.
refusal-foundation-suit = Дома собирают в масть: в этот идут { SUIT($suit) }, а не { CARD($card) }.
refusal-foundation-complete = Этот дом уже собран.
refusal-this-foundation = { CAP(CARD($card, case: "acc")) } нельзя положить в этот дом: он ждёт { LIST($ranks, of: "RANK", case: "acc", type: "or") }.
refusal-foundation-start = { CAP(CARD($card, case: "acc")) } нельзя положить в дом: { SUIT($card) } начинаются с туза.
refusal-foundation-rank = { CAP(CARD($card, case: "acc")) } нельзя положить в дом: { SUIT($card) } ждут { LIST($ranks, of: "RANK", case: "acc", type: "or") }.
refusal-stock-known = Порядок колоды известен, называть карту не нужно.
refusal-not-in-stock = { CAP(CARD($card, case: "gen")) } не может быть в колоде: эта карта уже на столе.
refusal-not-turned = Этот ход не берёт карту из колоды.

announce-draw =
    Из колоды: { CARD($card) }, { $left ->
        [0] больше карт нет.
       *[other] осталось { $left }.
    }
announce-redeal = Сброс перевёрнут, карт в колоде: { $count }.
announce-cards =
    { $more ->
        [0] { CAP(CARD($card)) }
       *[other] { CAP(CARD($card)) } и ещё { $more }
    }
announce-move = { announce-cards } в { PILE($target, case: "acc") }.
announce-move-uncovering = { announce-cards } в { PILE($target, case: "acc") }, открывается { CARD($uncovered) }.
announce-move-emptying = { announce-cards } в { PILE($target, case: "acc") }, в { PILE($source, case: "prep") } пусто.
announce-refill = { announce-cards } заполняет { PILE($target, case: "acc") }.
announce-refill-uncovering = { announce-cards } заполняет { PILE($target, case: "acc") }, открывается { CARD($uncovered) }.
announce-refill-emptying = { announce-cards } заполняет { PILE($target, case: "acc") }, в { PILE($source, case: "prep") } пусто.
announce-back = { announce-cards } обратно в { PILE($target, case: "acc") }.
announce-redeal-back = Колода снова стала сбросом.
announce-many-back = Вернулось карт: { $count }.
announce-many-up = В дома ушло ещё карт: { $count }.
announce-many-moved = Переложено ещё карт: { $count }.
announce-top = В { PILE($pile, case: "prep") } сверху { CARD($card) }.
announce-empty = В { PILE($pile, case: "prep") } пусто.
