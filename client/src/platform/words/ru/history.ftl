to-history = История и прогресс
history-empty = Здесь можно будет пересмотреть каждую законченную партию, увидеть свои рекорды и прогресс.
history-export = Скачать CSV
history-trouble-blocked = Браузер не открывает историю, поэтому хранятся лишь несколько последних партий.
history-trouble-unreadable = Некоторые партии не читаются. Возможно, их сохранила более новая версия: обновите страницу.

history-every-level = Все
history-links = Практика
history-guessing = Угадывание
history-guessing-off = Нет
history-guessing-on = Бывает

history-all-time = За всё время
history-won-of = Побед: { $won } из { $played }
history-form = Время и прогресс
history-average = Среднее из { $count }
history-ever = Всего побед на этом уровне: { $won } из { $played }.
history-ever-best = Всего побед на этом уровне: { $won } из { $played }. Ваш рекорд — { $time }.
history-chart-soon = Победите дважды без помощи, и здесь появится график вашего времени.
history-trend = С { $first } до { $last }
history-chart = Ваши победы, от старых к новым
history-chart-win = Победа { $number } из { $count }, { $when }: { $time }, { $speed } 3BV/с

history-games = Партии
history-list-all = Все
history-list-won = Победы
history-list-lost = Неудачи
history-list-best = Топ-10
history-none = Подходящих партий нет.
history-showing = Показаны { $from }–{ $to } из { $count }.
history-page = Страница, всего { $pages }
history-newer = Более новые партии
history-older = Более старые партии
history-daily-of = Поле дня, { $date }
history-with-guessing = Случайное
history-won = Победа
history-lost = Поражение
history-abandoned = Брошена
history-unranked = Вне зачёта
history-speed = { $speed } 3BV/с

history-techniques = Ваши приёмы
history-review-first = Откройте разбор партии, сыгранной без помощи, и здесь будет видно, сколько времени у вас уходит на каждый приём.
history-studied =
    { $games ->
        [1] Время на ход в одной разобранной партии.
        [one] Время на ход в { $games } последней разобранной партии.
        [few] Время на ход в { $games } последних разобранных партиях.
       *[many] Время на ход в { $games } последних разобранных партиях.
    } Выберите приём, чтобы потренироваться.
history-other-pairs = Другие пары
history-seconds = { $seconds } с
history-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
history-guesses =
    { $avoidable ->
        [0] Вы ни разу не угадывали, когда был точный ход.
       *[other] Ходов наугад, когда был точный ход: { $avoidable } из { $reveals }, или { $rate } за партию.
    }

history-cannot-replay = Не удалось показать партию
history-no-game = Её нет в истории этого браузера.
history-no-moves = Её результат сохранён, а ходы — нет.
