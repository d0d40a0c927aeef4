challenge-share-time = Моё время на этом поле «Сапёра» — { $time }. Получится быстрее?
challenge-share-answer = Твоё поле пройдено за { $time }. Посмотри, как это было:
challenge-share-board = Получится пройти это поле «Сапёра»?
challenge-copied = Ссылка скопирована вместе с временем { $time }
challenge-too-soon = Это поле дня ещё могут проходить другие. Его можно будет отправить, когда раунд закроется во всём мире.
challenge-invitation = Вам бросили вызов
challenge-invitation-lost = Друг проиграл. Ваш ход!
challenge-rules = Откройте все клетки без мин. Цифра — число мин вокруг неё.
challenge-to-beat = время друга
challenge-mines =
    { $count ->
        [one] мина
        [few] мины
       *[many] мин
    }
challenge-watch-first = Сначала посмотреть
challenge-watch-cost = время будет не в зачёт
time-to-beat = Время друга — { $time }.
challenge-pace = Клетки, открытые другом к этому времени
challenge-you = Вы
challenge-friend = Друг
challenge-beaten = Вы быстрее!
challenge-missed = Друг быстрее
challenge-tied = Ничья!
challenge-cleared = Поле пройдено
challenge-both-lost = Оба попали на мину
challenge-margin = На { $seconds } с.
challenge-margin-start = На { $seconds } с, в основном за счёт начала.
challenge-margin-middle = На { $seconds } с, в основном за счёт середины.
challenge-margin-end = На { $seconds } с, в основном за счёт концовки.
challenge-their-practice = Время друга не в зачёт.
challenge-their-loss = Друг попал на мину.
challenge-first-game = Ваша первая партия
challenge-own = Это ваша же ссылка
challenge-new-try = Новая попытка — не в зачёт.
challenge-seen = Вы уже видели это поле, так что это практика.
challenge-back = Ответить
challenge-watch = Смотреть
challenge-their-game = Партия друга
link-cut-short = Ссылка обрезана. Скопируйте её целиком или попросите прислать ещё раз.
link-damaged = Ссылка повреждена: в ней нет партии, которую можно сыграть. Попросите прислать ещё раз.
link-newer = Эта ссылка из более новой версии игры. Обновите страницу или попробуйте позже.
link-unknown = В этой ссылке нет вызова. Попросите прислать ещё раз.
link-gone = Этой партии нет на этом устройстве. Откройте присланную ссылку целиком.
