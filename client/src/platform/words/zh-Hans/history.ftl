to-history = 历史与进步
history-empty = 你完成的每一局都能在这里回放，还能看到最佳用时和进步情况。
history-export = 导出CSV
history-trouble-blocked = 这个浏览器无法打开历史，所以只保留最近几局。
history-trouble-unreadable = 部分对局无法读取，可能是新版本保存的。请试试刷新页面。

history-every-level = 所有级别
history-links = 练习
history-guessing = 猜雷
history-guessing-off = 无猜
history-guessing-on = 随机

history-all-time = 所有时间
history-won-of = { $played }局{ $won }胜
history-form = 用时与进步
history-average = 近{ $count }胜平均
history-ever = 你在这个级别累计{ $played }局{ $won }胜。
history-ever-best = 你在这个级别累计{ $played }局{ $won }胜，最佳用时为{ $time }。
history-chart-soon = 不求助赢下两局后，这里会显示用时图表。
history-trend = 从{ $first }到{ $last }
history-chart = 你的胜局，按时间先后排列
history-chart-win = 第{ $number }胜，共{ $count }胜，{ $when }：{ $time }，{ $speed } 3BV/s

history-games = 对局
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
history-unranked = 不计纪录
history-speed = { $speed } 3BV/s

history-techniques = 你的思考习惯
history-review-first = 复盘一局没有求助的对局后，这里会显示你用每种技巧所花的时间。
history-studied = 最近复盘的{ $games }局中每步的用时。选一种技巧即可训练。
history-other-pairs = 其他双数字
history-seconds = { $seconds }秒
history-moves = { $moves }步
history-guesses =
    { $avoidable ->
        [0] 有确定的格子时，你从没猜过雷。
       *[other] { $reveals }步中有{ $avoidable }步，你在有确定的格子时猜了雷，平均每局{ $rate }次。
    }

history-cannot-replay = 无法回放这一局
history-no-game = 这个浏览器的历史里没有这一局。
history-no-moves = 只保留了结果，没有保留操作过程。
