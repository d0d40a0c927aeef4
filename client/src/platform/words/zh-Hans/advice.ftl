advice-title = 该练什么
advice-title-at = 该练什么 · { $level }

advice-cost-pairs = 比较两个数字让你每局多花约{ $seconds }秒。
advice-cost-frontier = 需要多个数字的推理让你每局多花约{ $seconds }秒。
advice-cost-count = 数剩余的雷让你每局多花约{ $seconds }秒。
advice-cost-searching = 寻找简单的下一步让你每局多花约{ $seconds }秒。
advice-cost-waste = 浪费的点击让你每局多花约{ $seconds }秒。
advice-cost-chords = 用双击每局可以省下约{ $seconds }秒。
advice-losing = 你有{ $share }的对局输在失误或多余的猜雷上。

advice-before = 在更早的对局中是{ $amount }。
advice-before-alike = 在更早的对局中是{ $amount }，这点差别可能只是偶然。
advice-seconds = { $seconds }秒

advice-tip-searching = 卡住时，沿着整条边界找一个雷已找全的数字。
advice-tip-no_effect = 你的很多点击没有任何效果，比如重复点同一格。
advice-tip-unused_flags = 只在能帮你翻开数字周围的格子时才插旗。不插旗也能赢。
advice-tip-undone = 你常常标记后又撤销。确定之后再标记。
advice-tip-chords = 双击是指点一个旗已标全的数字，一次翻开它周围其余的格子。
advice-tip-losing = 翻开之前，先确认数字能证明这一格安全。
advice-practise = 练习：{ $theme }
advice-solve-mistakes = 做错题
advice-show-moment = 看一个例子

advice-basis = 根据你最近{ $games }局未求助的对局。
advice-basis-older = 根据你{ $games }局未求助的对局。
advice-newer = 更新的对局正在复盘。
advice-newer-offline = 服务器响应后会计入更新的对局。
advice-none = 目前还没有哪种技巧或习惯明显拖累你。
advice-too-few = 再完成{ $more }局不求助的对局，就能看到该练什么。
advice-studying = 正在复盘你最近的对局，胜负都算…
advice-studying-offline = 还有最近的对局尚未复盘，但服务器没有响应。恢复后会继续。

advice-faster =
    你在{ $grade ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[random] 随机
    }盘面上快了{ $gain }。
advice-faster-figures = 最近{ $wins }场胜局平均{ $now } 3BV/s，以前是{ $before }。

advice-costs = 各项原因每局多花的时间
advice-cause-pairs = 两个数字
advice-cause-frontier = 多个数字
advice-cause-count = 数雷
advice-cause-searching = 寻找简单的下一步
advice-cause-waste = 浪费的点击
advice-cause-chords = 错过的双击
advice-cause-losing = 本可避免的失败
