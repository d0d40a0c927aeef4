history-empty = Здесь можно будет пересмотреть каждую законченную партию, увидеть свои рекорды и прогресс.
history-export = Скачать CSV
history-trouble-blocked = Этот браузер не открывает историю. Прежних партий здесь может не быть, а пересмотреть можно только самые новые.
history-trouble-unreadable = Некоторые партии не читаются. Возможно, их сохранила более новая версия: обновите страницу.
history-under-way = Начатые партии: { $count }
history-give-up = Бросить
history-give-up-title = Бросить эту партию?
history-give-up-text = Партия «{ $game }» будет записана как брошенная, и доиграть её будет нельзя.

history-size = Размер
history-boards = Поля
history-all-boards = Все поля
history-no-flags = Без флагов

history-form = Время и прогресс
history-unlisted = Учтено здесь, но нет в списке партий: { $count }.
history-average = Среднее из { $count }
history-chart-soon = Победите дважды без помощи, и здесь появится график вашего времени.
history-trend = С { $first } до { $last }
history-chart = Ваши победы, от старых к новым
history-chart-win = Победа { $number } из { $count }, { $when }: { $value }

history-games = Партии
history-other-boards = Другие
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
history-speed = { $speed } 3BV/с
history-not-counted = Не учтена
history-time-not-counted = Время не в зачёт
history-standing-help = С помощью
history-standing-seen = Знакомое поле
history-standing-went-on = Доиграна после мины
history-standing-stopped-clock = Ход при остановленных часах
history-standing-one-click = Победа первым ходом
history-standing-reason-not-kept = Помощь, знакомое поле или остановка часов
history-standing-someone-else = Запись

history-guesses =
    { $avoidable ->
        [0] Вы ни разу не угадывали, когда был точный ход.
       *[other] Ходов наугад, когда был точный ход: { $avoidable } из { $reveals }, или { $rate } за партию.
    }

history-cannot-replay = Не удалось показать партию
history-no-game = Эта партия не сохранена в этом браузере.
history-no-moves = Её результат сохранён, а ходы — нет.
history-was-given-up = Эту партию бросили, не доиграв.
history-round-first = Эта партия идёт на том же поле, что и ваша незаконченная игра дня. Сначала закончите её.
