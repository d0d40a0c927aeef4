cell-size = Размер клеток
fit-screen = Под мой экран
fit-screen-about = Подставит самое большое поле, которое помещается здесь без прокрутки. Плотность мин — как на выбранном уровне.
sitting = Недавние игры
sitting-won = Побед: { $won } из { $played }
sitting-mean = Среднее за пять последних побед
switch-hideClock-name = Скрыть таймер
switch-hideClock-about = В классике время видно только на паузе и в конце игры
