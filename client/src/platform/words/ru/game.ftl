close = Закрыть
cancel = Отмена
copy-by-hand = Скопируйте этот текст
text-to-copy = Текст для копирования
try-later = Сервер недоступен или занят. Попробуйте чуть позже.
unreachable = Сервер недоступен. Пробуем снова…
not-found-title = Здесь ничего нет
not-found-text = Этот адрес никуда не ведёт. Возможно, ссылка обрезана или в ней опечатка.
play-today = Открыть поле дня

next-step = Следующий шаг
previous-step = Предыдущий шаг
helper-start = В центре и в восьми клетках вокруг него мин не бывает.
helper-none-reveal-safe = Сейчас ни про одну закрытую клетку не доказать, что она безопасна. Помощь не потрачена.
helper-none-flag-mine = Пока ни про одну клетку без флажка не доказать, что там мина. Помощь не потрачена.

lost = Поражение
daily-helped =
    { $helpers ->
        [0] без помощи
       *[other] помощь: { $helpers }
    }
daily-untimed = Времени нет: вы продолжали играть без связи с сервером.
daily-streak = Серия: { $days }
daily-cells = клеток
daily-train = Задачи
race-today = Гонка дня
daily-next-board = Новое через { $time }
share = Поделиться
result-copied = Результат скопирован
share-won = Победа: клеток { $opened }/{ $safe }
share-lost = Поражение: клеток { $opened }/{ $safe }

previous-month = Предыдущий месяц
next-month = Следующий месяц
day-won = { $date }, победа
day-lost = { $date }, поражение
day-abandoned = { $date }, не доиграно
day-open = { $date }, ещё можно доиграть
day-missed = { $date }, без игры
begun-round-counts = В зачёт идёт только начатое вчера поле.
past-is-practice = Прошлые поля — это практика: на серию они не влияют.

level = Уровень
level-beginner = Новичок
level-intermediate = Любитель
level-expert = Профи
level-custom = Особый
board-size =
    { $mines ->
        [one] { $width }×{ $height }, { $mines } мина
        [few] { $width }×{ $height }, { $mines } мины
       *[many] { $width }×{ $height }, { $mines } мин
    }
grade = Сложность
grade-any = Любая
grade-about = «Легко» — хватает одной цифры за раз, «Средне» — нужны две, «Сложно» — больше. Действует со следующего поля.
new-game = Новая игра
new-game-short = Новая
start-again = Начать заново
retry = Заново
review = Разбор
hint = Совет
odds = Риск
zoom-in = Увеличить
zoom-out = Уменьшить
more = Ещё
challenge = Бросить вызов другу
challenge-short = Вызов
link-copied = Ссылка на поле скопирована
open-file = Открыть файл
download-board = Скачать поле (MBF)
after-the-game = после конца игры
tap-anywhere = Начните с любой клетки: она откроет область.
open-anywhere = Начните с любой клетки: она откроет область.
dealing = Расставляем мины…
start-at-mark = Начните с отмеченной клетки: она безопасна.
no-start = На этом поле нет пустых областей, так что первый ход — наугад.
board-fair = Без угадывания · { $grade }
board-other-grade = Без угадывания · { $grade }. Поле выбранной сложности не нашлось.
may-need-guess = Возможно, придётся угадывать.
too-dense = Слишком много мин для поля без угадывания. Возможно, придётся рискнуть.
won = Победа!
won-best-time = Новый рекорд!
recorded-win = Победа в записи
recorded-loss = Поражение в записи
first-time = Ваш первый результат на этом уровне. Теперь побейте его.
ahead-by = На { $seconds } с быстрее остальных ваших побед на этом уровне.
place-among-bests = { $place }-е место среди ваших лучших. Рекорд: { $best }.
your-best-is = Ваш рекорд на этом уровне: { $best }.
no-best-time = Рекорды ставятся только в «Классике».
title-imported = Импорт
title-past-daily = Прошлое поле
cleared = пройдено
bbbv-cleared = 3BV { $cleared }/{ $bbbv }
bbbv-and-pace = 3BV { $cleared }/{ $bbbv } · темп на { $time }
time = Время
bbbv = 3BV
bbbv-rate = 3BV/с
efficiency = КПД
custom-board = Особое поле
field-width = Ширина
field-height = Высота
field-mine_count = Мины
field-range = { $least }–{ $most }
field-out-of-range = { $field }: нужно целое число от { $least } до { $most }.
why-nine = Девять клеток остаются свободными для первого хода.
first-move-wins = При таком числе мин можно выиграть первым же ходом. Такая победа не идёт в рекорды.
density = Мины занимают { $percent } % клеток, у «Профи» — 21 %. На очень плотном поле они могут лечь случайно, мы об этом предупредим.
start = Начать

cannot-open-board = Не удалось открыть поле
not-out-yet = У вас этот день ещё не наступил.
unknown-board = Сервер не знает такого поля. Возможно, ссылка обрезана или взята с другого сайта.
