step-draw = карта из колоды
step-redeal = пересдача
step-cards =
    { $more ->
        [0] { CARD($card) } из { PILE($source, case: "gen") } в { PILE($target, case: "acc") }
       *[other] { CARD($card) } и ещё { $more } из { PILE($source, case: "gen") } в { PILE($target, case: "acc") }
    }

reason-wins = Так вы выиграете партию.
reason-frees =
    { $count ->
        [1] Так вы освободите { CARD($card, case: "acc") } в { PILE($pile, case: "prep") }, и карта уйдёт в дом.
       *[other] Так вы достанете { CARD($card, case: "acc") } из-под { $count } карт в { PILE($pile, case: "prep") }, и карта уйдёт в дом.
    }
reason-chain =
    { CAP(CARD($card)) } уходит в дом, а следом ещё { $count ->
        [one] { $count } карта.
        [few] { $count } карты.
       *[other] { $count } карт.
    }
reason-ace = { CAP(CARD($card)) } начинает дом.
reason-waste-up = { CAP(CARD($card)) } может уйти в дом, пока сверху не легла новая карта.
reason-up-for-space = { CAP(CARD($card)) } уходит в дом и оставляет пустое место в { PILE($pile, case: "prep") }.
reason-up-uncovers =
    { CAP(CARD($card)) } уходит в дом и открывает { $twin ->
        [true] { CARD($other, case: "acc", art: "other") }
       *[false] { CARD($other, case: "acc") }
    }.
reason-safe = { CAP(CARD($card)) } может уйти в дом, и победе это никак не повредит.
reason-up = { CAP(CARD($card)) } — следующая карта для своего дома.

reason-space-for-waste = Так вы освободите место для { CARD($card, case: "gen") } из сброса.
reason-base-for-waste = Сначала переложите { CARD($other, case: "acc") }, а сверху ляжет { CARD($card) } из сброса.
reason-landing-for-waste = Так вы откроете { CARD($other, case: "acc") } — место для { CARD($card, case: "gen") } из сброса.
reason-waste-as-landing = { CAP(CARD($card)) } из сброса станет местом для { CARD($other, case: "gen") }.
reason-waste-uncovers-needed =
    { CAP(CARD($card)) } уходит из сброса и открывает { $twin ->
        [true] { CARD($other, case: "acc", art: "other") }
       *[false] { CARD($other, case: "acc") }
    }: эта карта скоро понадобится в доме.
reason-waste-needed = { CAP(CARD($card)) } скоро понадобится в доме, а так эту карту не накроет следующая.
reason-waste-uncovers =
    { CAP(CARD($card)) } уходит из сброса и возвращает в игру { $twin ->
        [true] { CARD($other, case: "acc", art: "other") }
       *[false] { CARD($other, case: "acc") }
    }.
reason-waste-saved = Так { CARD($card, case: "acc") } не накроет следующая карта.
reason-waste-cleared = Если сыграть { CARD($card, case: "acc") }, сброс опустеет.

reason-refill-from-waste = Так вы освободите { PILE($pile, case: "acc") }, и туда перейдёт { CARD($card) } из сброса.
reason-refill-from-stock = Так вы освободите { PILE($pile, case: "acc") }, и туда ляжет новая карта из колоды.
reason-covers-nothing = На пустом месте { CARD($card) } ничего не накроет.
reason-covers-neighbour = Одному и тому же дому нужны сначала { CARD($card) }, потом { CARD($other) } снизу, так что они смогут уйти подряд.
reason-covers-late-cards = Ни одна карта в { PILE($pile, case: "prep") } не уйдёт в дом раньше { $count } других, поэтому { CARD($card, case: "acc") } можно положить сверху.
reason-covers =
    { CAP(CARD($card, case: "acc")) } надо убрать из сброса до следующей карты, и этот ход кладёт карту на { $twin ->
        [true] { CARD($other, case: "acc", art: "other") }
       *[false] { CARD($other, case: "acc") }
    }.

reason-opens-space =
    Так вы освободите { PILE($pile, case: "acc") }, а на пустое место идёт { $spaces ->
        [kings] король.
       *[any] любая карта.
    }
reason-towards-up = Это подготовка, чтобы отправить в дом { CARD($card, case: "acc") } из { PILE($pile, case: "gen") }.
reason-towards-waste = Это подготовка, чтобы сыграть { CARD($card, case: "acc") } из сброса.
reason-towards-space = Это подготовка, чтобы освободить { PILE($pile, case: "acc") }.
reason-prepares-landing = Так вы откроете { CARD($card, case: "acc") } — будущее место для { CARD($other, case: "gen") }.
reason-prepares-card = Так вы откроете { CARD($card, case: "acc") }, и позже этой картой можно будет пойти.
reason-uncovers-needed =
    Так вы откроете { CARD($card, case: "acc") }: { $count ->
        [0] эта карта — следующая для дома.
       *[other] эта карта скоро понадобится в доме.
    }
reason-digs =
    Так вы подберётесь к { CARD($card, case: "dat") } в { PILE($pile, case: "prep") }: сверху { $count ->
        [one] останется { $count } карта.
        [few] останутся { $count } карты.
       *[other] останется { $count } карт.
    }
reason-new-landing =
    Так вы откроете { CARD($card, case: "acc") } — новое место для { $build ->
        [any] { RANK($other, case: "gen") }
       *[other] { CARD($other, case: "gen") }
    }.
reason-untangles = Так вы наведёте порядок в { ROW(case: "prep", form: "plural") }: карт, лежащих не на своём месте, станет на { $count } меньше.
reason-uncovers = Так вы откроете { CARD($card, case: "acc") }.
reason-builds = Так { CARD($card) } ляжет на { CARD($other, case: "acc") }.
reason-new-row = Так вы заново начнёте { ROW(case: "acc") } с { CARD($card, case: "gen") }.
reason-idle = Сам по себе этот ход ничего не даёт, и { CARD($card) } может вернуться.
reason-no-change = После этих ходов карты лежат друг на друге так же, как раньше.
reason-rearranges = Это лишь перестановка карт в { ROW(case: "prep", form: "plural") }.

reason-redeal =
    Пересдайте, чтобы снова пройти { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[other] { $count } карт
    } сброса.
reason-only-draw = Ходов нет, берите из колоды.
reason-draw = Берите из колоды: сброс пуст, и новая карта ничего не накроет.
reason-draw-with-space = Берите из колоды: сброс пуст, а пустое место ещё есть.
reason-draw-holding-back =
    Берите из колоды, а { CARD($card, case: "acc") } пока придержите: это место для { $build ->
        [any] { RANK($other, case: "gen") }
       *[other] { CARD($other, case: "gen") }
    }.
reason-draw-before-up = Сначала возьмите из колоды: { CARD($card) } сможет уйти в дом и потом.
reason-draw-for-twin = Берите из колоды, хотя { CARD($card) } может уйти в дом: так дом останется для { CARD($card, case: "gen", art: "other") } в { PILE($pile, case: "prep") }.
reason-draw-over = Берите из колоды, хотя { CARD($card) } может уйти в дом.
reason-draw-no-place = { CAP(CARD($card, case: "acc")) } сейчас некуда положить, берите из колоды.
reason-draw-keeping-space = Берите из колоды и сохраните пустое место: никуда больше { CARD($card) } не ложится.
reason-draw-not-burying =
    Берите из колоды: в { PILE($pile, case: "prep") } { CARD($card) } станет ещё одной картой над { $twin ->
        [true] { CARD($other, case: "ins", art: "other") }, а эта карта скоро понадобится в доме.
       *[false]
            { CARD($other, case: "ins") }, { $count ->
                [0] а эта карта — следующая для дома.
               *[other] а эта карта скоро понадобится в доме.
            }
    }
reason-draw-not-pinning = Берите из колоды: иначе { CARD($card) } накроет { CARD($other, case: "acc") }, а этой картой сейчас можно ходить.
reason-draw-no-hurry =
    Берите из колоды: раньше { CARD($card, case: "gen") } в дом должны уйти ещё { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[other] { $count } карт
    }, так что спешить некуда.
reason-draw-not-lengthening = Берите из колоды: с { CARD($card, case: "ins") } в { PILE($pile, case: "prep") } придётся разбирать на одну карту больше.

reason-covers-playable = Новая карта накрывает { CARD($card, case: "acc") }, хотя этой картой можно было сыграть.
reason-covers-too-soon = Новая карта накрывает { CARD($card, case: "acc") }, а лучше было сначала подготовить для этой карты место.
reason-loses-landing = { CAP(CARD($card)) } уходит в дом, а { CARD($other, case: "dat") } нужно это место.
reason-wastes-space =
    { CAP(CARD($card)) } занимает пустое место, лишь чтобы открыть { $twin ->
        [true] { CARD($other, case: "acc", art: "other") }
       *[false] { CARD($other, case: "acc") }
    }, а эта карта ни на какую другую не ложится.
reason-buries =
    { $twin ->
        [true] { CAP(CARD($other)) } заваливает { CARD($card, case: "acc", art: "other") } в { PILE($pile, case: "prep") }, а эта карта скоро понадобится в доме.
       *[false]
            { CAP(CARD($other)) } — ещё одна карта над { CARD($card, case: "ins") } в { PILE($pile, case: "prep") }, { $count ->
                [0] а эта карта — следующая для дома.
               *[other] а эта карта скоро понадобится в доме.
            }
    }
reason-takes-only-space =
    { CAP(CARD($card)) } занимает единственное пустое место, а оно нужно { $twin ->
        [true] { CARD($other, case: "dat", art: "other") }
       *[false] { CARD($other, case: "dat") }
    }.
reason-takes-place =
    { CAP(CARD($card)) } занимает в { PILE($pile, case: "prep") } место, которое нужно { $twin ->
        [true] { CARD($other, case: "dat", art: "other") }
       *[false] { CARD($other, case: "dat") }
    }.
reason-covers-mover =
    { CAP(CARD($card)) } накрывает { $twin ->
        [true] { CARD($other, case: "acc", art: "other") }
       *[false] { CARD($other, case: "acc") }
    }, а этой картой лучше было пойти.
reason-better-place = Для { CARD($card, case: "gen") } есть место получше, в { PILE($pile, case: "prep") }.
reason-better-up = Лучше отправить в дом { CARD($card, case: "acc") } из { PILE($pile, case: "gen") }.
reason-better-waste = Лучше сыграть { CARD($card, case: "acc") } из сброса.
reason-better-space = Лучше освободить { PILE($pile, case: "acc") }.
reason-better-move = Лучше начать с { CARD($card, case: "gen") } в { PILE($pile, case: "prep") }.
reason-better-draw =
    { $count ->
        [0] Лучше пересдать.
       *[other] Лучше взять карту из колоды.
    }
