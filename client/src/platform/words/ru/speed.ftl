speed = Темп
cost-pauses =
    { $count ->
        [1] Дороже всего обошлась пауза: один ход занял { $seconds } с.
        [one] Дороже всего обошлись паузы: { $count } долгий ход, всего { $seconds } с.
        [few] Дороже всего обошлись паузы: { $count } долгих хода, всего { $seconds } с.
       *[many] Дороже всего обошлись паузы: { $count } долгих ходов, всего { $seconds } с.
    }
cost-no_effect = Дороже всего обошлись клики впустую. Кликов на это: { $count } из { $clicks }.
cost-unused_flags = Дороже всего обошлись флажки без аккорда. Кликов на это: { $count } из { $clicks }.
cost-undone = Дороже всего обошлись снятые пометки. Кликов на это: { $count } из { $clicks }.
cost-needless = Дороже всего обошлись лишние открытия. Кликов на это: { $count } из { $clicks }.
cost-chords = Дороже всего обошлись упущенные аккорды. Кликов на это: { $count } из { $clicks }.
cost-nothing = Заметных пауз и лишних кликов нет.
slowest-moves = Самые долгие ходы
slow-move = { $seconds } с
pace-chart = Пройденный 3BV по времени. Выберите точку, чтобы увидеть ход.
pace-this = Эта партия { $time }
pace-best = Ваш рекорд { $time }
pace-next-best = Ваше 2-е время { $time }
par = Пар
clicks-made =
    { $count ->
        [one] Клик
        [few] Клика
       *[many] Кликов
    }
par-about = Пар — наименьшее найденное число кликов для всего поля при известных минах.
par-waiting = Считаем пар…
par-offline = Пар появится, когда вернётся сеть.
par-watch = Смотреть пар
par-move = Пар { $move }/{ $moves }: { $action }
played-open = открыта клетка
played-chord = аккорд
par-timeline = Клик пара
waste-no_effect = Впустую
waste-unused_flags = Лишние флажки
waste-undone = Снятые пометки
waste-needless = Лишние открытия
wasted-clicks = Лишние клики
wasted-click = лишний клик
waste-not-kept = В этой старой партии сохранены только результативные клики.
moment-chord =
    { $saves ->
        [one] −{ $saves } клик
        [few] −{ $saves } клика
       *[many] −{ $saves } кликов
    }
missed-chords = Упущенные аккорды. Всего кликов: { $count }
missed-chord =
    { $flags ->
        [0] У этой цифры стояли все флажки: один аккорд открыл бы клетки с галочкой.
        [1] Отмеченная мина была известна точно. Флажок и аккорд на этой цифре открыли бы клетки с галочкой.
       *[other] Отмеченные мины были известны точно. Флажки и аккорд на этой цифре открыли бы клетки с галочкой.
    }
missed-chord-saving = Кликов: { $needed } вместо { $spent }.
missed-chord-flagged-later = Флажки, которые всё равно были поставлены позже, не считаются.
