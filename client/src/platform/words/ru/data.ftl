data-title = Ваши данные
data-intro = История, статистика, настройки и сохранённые партии хранятся только в этом браузере. Резервная копия перенесёт их в другой.
back-up = Сохранить
restore = Восстановить
restore-checking = Проверяем файл…
restore-writing = Восстанавливаем…
restore-title = Объединить с этой копией?
restore-replace-title = Заменить всё?
restore-merges = Ваши партии и настройки этого устройства сохранятся.
restore-replaces = Партии, настройки и тренировки на этом устройстве будут стёрты без возврата.
restore-adds = Добавится
restore-afterwards = Станет
restore-row-games = Сыграно партий
restore-row-saved = Начатые партии
restore-row-lessons = Пройдено уроков
restore-row-mistakes = Мои ошибки
restore-merge = Объединить
restore-merge-instead = Лучше объединить
restore-replace-instead = Вместо этого заменить всё
restore-here = Сейчас
restore-confirm = Заменить данные
restore-done = Данные восстановлены из копии.
restore-failed = Не удалось восстановить
nothing-changed = Ничего не изменилось.
backup-too-large = Файл больше { $megabytes } МБ — это слишком много для резервной копии.
backup-cut-short = Эта копия обрезана или повреждена. Попробуйте другую.
backup-not-one = Это не резервная копия Fair Mines. Выберите файл, созданный кнопкой «Сохранить».
backup-newer = Эту копию создала более новая версия Fair Mines. Обновите страницу и повторите.
backup-unknown-record = В этой копии есть неизвестная запись «{ $place }».
backup-bad-record = Копия повреждена в этом месте: { $place }.
backup-impossible-mines = В копии ошибка: в { $place } мины не умещаются на поле.
backup-impossible-cell = В копии ошибка: в { $place } клетка лежит вне поля.
backup-impossible-grid = В копии ошибка: в { $place } открытые клетки не соответствуют полю.
backup-impossible-totals = В копии ошибка: в { $place } побед больше, чем позволяет число партий.
backup-cannot-read = Браузер не смог прочитать файл. Сохраните его на этом устройстве и повторите.
backup-cannot-write = Хранилище недоступно, или в нём нет места для этой копии.
set-aside =
    { $count ->
        [one] Отложена { $count } повреждённая запись.
        [few] Отложены { $count } повреждённые записи.
       *[many] Отложено { $count } повреждённых записей.
    }
set-aside-save = Скачать
set-aside-discard = Удалить
backup-without-history = Копия сохранена, но историю не удалось прочитать целиком.

backup-reminder = Браузер может стереть ваши партии, если ему не хватит места или вы долго не заходите. Резервная копия их сбережёт.
backup-not-now = Не сейчас
home-screen-before = На экране «Домой» у Fair Mines будет своё, пустое хранилище. Сначала сохраните копию здесь, потом восстановите её там.
home-screen-after = У этого приложения своё хранилище. Чтобы перенести партии из браузера, сохраните копию там и восстановите её здесь.
