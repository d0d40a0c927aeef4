cell-size = 格子大小
fit-screen = 适合我的屏幕
fit-screen-about = 填入在此屏幕上无需拖动就能玩的最大棋盘，雷的密度与所选级别相同。
sitting = 本次游玩
sitting-won = { $played }局胜{ $won }局
sitting-mean = 最近五场胜局的平均用时
switch-hideClock-name = 隐藏计时
switch-hideClock-about = 经典模式中，只在暂停和结束时显示用时
