history-empty = 你完成的每一局都能在这里回放，还能看到最佳用时和进步情况。
history-export = 导出CSV
history-trouble-blocked = 此浏览器无法打开历史记录。这里可能缺少较早的对局，而且只有最近的对局可以回放。
history-trouble-unreadable = 部分对局无法读取，可能是新版本保存的。请试试刷新页面。
history-under-way = 未完成的对局：{ $count }
history-give-up = 放弃
history-give-up-title = 要放弃这一局吗？
history-give-up-text = { $game } 将记为放弃，之后无法继续。

history-size = 尺寸
history-boards = 盘面
history-all-boards = 所有盘面
history-no-flags = 不插旗

history-form = 用时与进步
history-unlisted = 其中{ $count }局不在对局列表中。
history-average = 近{ $count }胜平均
history-chart-soon = 不求助赢下两局后，这里会显示用时图表。
history-trend = 从{ $first }到{ $last }
history-chart = 你的胜局，按时间先后排列
history-chart-win = 第{ $number }胜，共{ $count }胜，{ $when }：{ $value }

history-games = 对局
history-other-boards = 其他
history-list-all = 全部
history-list-won = 胜利
history-list-lost = 失败
history-list-best = 前十
history-none = 没有符合条件的对局。
history-showing = 第{ $from }～{ $to }局，共{ $count }局。
history-page = 页码，共{ $pages }页
history-newer = 较新的对局
history-older = 较早的对局
history-daily-of = 每日 { $date }
history-with-guessing = 随机
history-won = 胜利
history-lost = 失败
history-abandoned = 放弃
history-speed = { $speed } 3BV/s
history-not-counted = 不计入
history-time-not-counted = 用时不计
history-standing-help = 用过帮助
history-standing-seen = 见过的盘面
history-standing-went-on = 踩雷后继续
history-standing-stopped-clock = 计时暂停时有操作
history-standing-one-click = 第一步就获胜
history-standing-reason-not-kept = 帮助、见过的盘面或计时暂停
history-standing-someone-else = 录像

history-guesses =
    { $avoidable ->
        [0] 有确定的格子时，你从没猜过雷。
       *[other] { $reveals }步中有{ $avoidable }步，你在有确定的格子时猜了雷，平均每局{ $rate }次。
    }

history-cannot-replay = 无法回放这一局
history-no-game = 这个浏览器里没有保存这一局。
history-no-moves = 只保留了结果，没有保留操作过程。
history-was-given-up = 这一局在结束前已被放弃。
history-round-first = 这一局与你尚未完成的每日一局是同一个盘面。请先完成那一局。
