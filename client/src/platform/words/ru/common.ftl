### Model-translated. The player is «вы». A no-break space stands before %, units and dashes.
### board поле, daily поле дня, cell клетка, number цифра, flag флажок, safe безопасная,
### certainly точно, highlighted выделенная, guess ход наугад, hint совет,
### helper помощь, odds риск, review разбор, chord аккорд, pattern шаблон, puzzle задача,
### game партия, position позиция, streak серия, backup резервная копия.

date-locale = ru
page-title = Fair Mines · { $screen }
minesweeper = Сапёр
section-daily = День
section-classic = Классика
section-learn = Курс
title-practice = Практика
title-race = Гонка
title-analyse = Анализ
title-picture = Скриншот
title-recording = Запись
title-not-found = Не найдено
how-to-play = Как играть
statistics = Статистика
settings = Настройки
dismiss = Закрыть
reload = Обновить
not-loaded = Эта часть не загрузилась.
refusal =
    { $code ->
        [unknown-board] Сервер не знает такого поля.
        [grid-mismatch] Сохранённая позиция не подходит к этому полю.
        [game-over] Эта партия уже окончена.
        [game-not-over] Эта партия ещё не окончена.
        [no-certain-cell] Здесь ни одна клетка не известна точно.
        [too-large] Это слишком много данных для сервера.
        [impossible-position] К этой позиции не подходит ни одна расстановка мин.
        [unknown-time-zone] Сервер не знает ваш часовой пояс.
        [bad-file] Что не так с файлом (по-английски): { $detail }
       *[other] Сервер отказал. Причина (по-английски): { $detail }
    }
grade-easy = Легко
grade-medium = Средне
grade-hard = Сложно
storage-unsaved = Хранилище недоступно или заполнено. Играть можно, но без сохранения.
storage-damaged = Часть данных повреждена и отложена. См. настройки.
storage-newer = Здесь данные новой версии. Обновите страницу.
storage-full = На этом устройстве не осталось места для ваших партий. Сохраните копию, а затем освободите место.
storage-upgrading = Обновляем сохранённые партии…
old-browser = Браузер устарел, часть игры может не работать. Нужен Chrome или Edge 111, Firefox 121, Safari 16.4 или новее.

board = Минное поле
cell-closed = закрыта
cell-question = знак вопроса
cell-empty = пусто
cell-flag = флажок
cell-wrong-flag = неверный флажок
cell-pending = открывается
cell-exploded = взорванная мина
cell-mine = мина
cell-chance = { $name }, риск мины { $percent } %
mark-start = Безопасный старт
mark-clue = Выделенная цифра
mark-lit = Рядом с выделенной цифрой
opened-cells = Открыто клеток: { $count }
opened-number = Открыта клетка: { $number }
did-flag = Флажок
did-flag-mines = Отмечено мин: { $count }
did-question = Знак вопроса
did-clear = Метка снята
ended-won = Победа: все безопасные клетки открыты.
ended-lost = Это мина. Вы проиграли.

tap-mode = Действие нажатия
tap-opens = Открыть
tap-flags = Флажок
mines-left = Осталось мин:
flag-by-finger = Флажок ставится долгим нажатием.
flag-by-mouse = Флажок ставится правым кликом.
flag-by-keys = F ставит флажок, пробел открывает.
flag-mode-by-finger = Режим «Флажок»: нажатие ставит флажок, долгое — открывает.
flag-mode-by-mouse = Режим «Флажок»: клик ставит флажок, а не открывает клетку.
lift-start-flag =
    На безопасной стартовой клетке флажок. Сначала снимите его { $by ->
       *[hold] долгим нажатием.
        [tap] нажатием.
        [mouse] правым кликом.
        [keys] клавишей F.
    }
paused = Пауза
resume = Продолжить
waiting = Ждём сервер. Ходы сохранены и будут сделаны, отменить их нельзя.
waiting-to-begin = Ждём, пока сервер откроет первую клетку. До этого другие не откроются.
waiting-unsaved = Ждём сервер. Ходы не удалось сохранить: не закрывайте страницу.
refused-board = Сервер больше не знает это поле, продолжить нельзя. Это не поражение.
refused = Сервер отклонил партию. Это не поражение. { $detail }
try-again = Повторить
start-afresh = Начать заново
game-replaced = Прошлая партия отложена.
undo-replace = Вернуть
standing-someone-else = Это запись партии: в вашу статистику она не входит.
standing-went-on = Время не в зачёт: вы доиграли после мины.
standing-seen = Время не в зачёт: вы уже видели это поле.
standing-help = Время не в зачёт: вы пользовались помощью.
standing-stopped-clock = Время не в зачёт: вы ходили, пока часы ждали сервер.
standing-one-click = Время не в зачёт: игра выиграна первым же ходом.
standing-reason-not-kept = Время не в зачёт: помощь, знакомое поле или остановленные часы.

past-boards = Прошлые поля
daily-begin = Начните с метки в центре: вне её бывают мины. Дальше хватит логики.
daily-carry-on = Откройте все безопасные клетки.
number-means = Эта цифра — число мин в подсвеченных клетках вокруг: ровно { $count }.
teach-aim = В десяти клетках мины. Откройте все остальные.
teach-another = Теперь нажмите на другую цифру.
teach-mines = Если у цифры 1 одна закрытая соседка, там мина.
teach-more-mines = Если у цифры { $count } закрытых соседок ровно { $count }, во всех мины.
teach-safe = Когда все мины цифры найдены, остальные клетки рядом можно открыть.
teach-compare = Одной цифры здесь мало. Сравните цифры с общими соседними клетками.
teach-helper = Или нажмите «{ $button }» и посмотрите, как.
daily-flags-do-not-win = Флажки не дают победы. Один стоит на безопасной клетке: снимите его и откройте её.
daily-needs-network = Для поля дня нужна сеть.
daily-fetching = Ждём поле дня…
daily-play-classic = Играть в классику
daily-new-board = Открыть новое поле дня
daily-finish-yesterday = Доиграть вчерашнее поле
daily-still-counts = Эта игра ещё в зачёт.
daily-see-result = Итог прошлой игры
helper-reveal-safe = Верный ход
helper-flag-mine = Найти мину
helper-left = ещё { $count }
