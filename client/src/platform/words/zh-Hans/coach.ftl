thinking = 思考中…
too-tangled = 这个局面太复杂，无法精确计算。

first-click-is-safe = 随便翻开一格，第一下一定安全。
start-here = 从这里开始，这一格是安全的。
look-here =
    { $numbers ->
        [1] 从高亮数字
       *[other] 从这{ $numbers }个高亮数字
    }能推出一个安全格。再按“提示”查看位置和原因。
look-at-count = 从剩余雷数能推出一个安全格。再按“提示”查看位置和原因。
only-mines-left = 剩下的全是雷。
wrong-flags =
    { $count ->
        [1] 打叉的旗标错了：那一格肯定安全。再按“提示”查看原因。
       *[other] 至少有{ $count }面旗标错了。打叉的那一格肯定安全。再按“提示”查看原因。
    }
wrong-start = 打叉的旗标错了：那是起点，一定安全。
overflagged =
    { $number ->
        [0] 这个空格周围没有雷，所以它旁边的旗都标错了。再按“提示”继续查看。
       *[other] 这个“{ $number }”周围有{ $flags }面旗，太多了。再按“提示”继续查看。
    }
extra-flags = 你插了{ $flags }面旗，但全盘只有{ $mines }颗雷。再按“提示”继续查看。
hint-offline = 这一格肯定安全。查看推理需要联网。
hint-offline-flag = 打叉的旗标错了：那一格肯定安全。查看推理需要联网。
hint-offline-none = 没找到肯定安全的格子。计算最佳猜法需要联网。

guess-safest = 没有肯定安全的格子。这一格风险最低，有雷概率为{ $percent }%。
guess-least-risky = 没有肯定安全的格子。猜这一格最好，有雷概率为{ $percent }%。
guess-coin-flip = 没有肯定安全的格子。这里是二选一的死猜，任何数字都帮不上忙，不如现在就猜。有雷概率为{ $percent }%。
guess-follow-up = 没有肯定安全的格子。猜这一格最好：它的有雷概率为{ $percent }%，另有一格为{ $least }%，但这一格更可能打开局面。
guess-searched = 没有肯定安全的格子。猜这一格胜率最高，尽管它的有雷概率为{ $percent }%，另有一格为{ $least }%。
guess-win-chance = 从这里起按最佳玩法，胜率为{ $percent }%。
guess-is-flagged = 先取消旗才能翻开。

odds-shown = 每个数值都是精确的有雷概率（%）。本局不计入最佳用时。
odds-after-first-click = 点开第一格后才会显示概率。
odds-waiting = 正在计算概率…
odds-offline = 网络恢复后会显示概率。

about-start = 这是起点，一定安全。
helper-found-safe = 这一格确定安全。
helper-found-mine = 这一格确定是雷。
about-example = 可能是这样：浅色的雷符合所有数字，其中一颗就在这一格。它的有雷概率为{ $percent }%。

loss-thinking = 踩雷了。正在分析原因…
loss-offline = 踩雷了。网络恢复后会显示原因。
was-mine = 这一格当时就能确定是雷。
was-safe = 这一格当时就能确定安全。
was-missed = 本可以翻开这一格：它肯定安全。
flag-was-safe = 这面旗插在了肯定安全的格子上。
beside-start = 起点周围没有雷，由此可知。
did-nothing = 这一步没有改变局面。
uncertain-avoidable = 这一步是猜的，有雷概率为{ $percent }%。打勾的格子当时肯定安全。
uncertain-forced = 当时没有肯定安全的格子，只能猜。这一格的有雷概率为{ $percent }%。
uncertain-marked = 当时无法确定这一格是雷还是安全，有雷概率为{ $percent }%。
could-have-been = 当时无法排除这里有雷。浅色的雷是符合所有数字的一种摆法，其中一颗就在这一格。
chord-misled =
    { $count ->
        [1] 打叉的旗
       *[other] 打叉的{ $count }面旗
    }标错了，所以点这个数字时翻开了雷。
chord-unproven = 点这个数字时，依据了一面未经证实的旗。
chord-risk = 这次双击的风险为{ $percent }%。
better-guess-safer = 猜这一格更好：它的有雷概率只有{ $percent }%。
better-guess-follow-up = 猜这一格更好：它的有雷概率为{ $percent }%，但更有希望获胜。
better-guess-wins = 按最佳玩法，猜它的胜率为{ $best }%，实际那一步为{ $played }%。
sight-single = 逐个看数字就能推出。
sight-pair = 比较两个数字就能推出。
sight-pattern = 用{ $pattern }定式就能推出。
sight-pattern-too = 用附近的{ $pattern }定式也能推出。
sight-disguised = 用{ $pattern }定式的变形就能推出。
sight-frontier = 综合多个数字就能推出。
sight-count = 数一数剩余的雷就能推出。

go-on = 继续
going-on = 从踩雷前继续练习，不计入任何记录。
open-analysis = 分析盘
counts-as-help = 算作求助

review-offline = 网络恢复后会显示复盘。
too-long-to-review = 本局超过5000步，无法复盘。
summary = 总结
summary-guesses =
    { $count ->
       *[other] 猜雷
    }
key-moments = 关键时刻
no-key-moments = 干净利落：没有多余的猜雷，也没有长时间停顿。
moment-loss =
    { $percent ->
        [100] 致命一步：必定是雷
       *[other] 致命一步：风险{ $percent }%
    }
moment-fatal = 致命一步
moment-guess = 多余的冒险：{ $percent }%
moment-missed = 漏看：{ $needed }
moment-pause = 停顿{ $seconds }秒
move-number = 第{ $move }步
close-review = 关闭复盘
replay = 回放
why = 为什么
analyse-moment = 分析
drill = 练同类题

timeline = 选择步数。柱越高，用时越长。
play = 播放
pause = 暂停
previous-move = 上一步
next-move = 下一步
next-guess = 下次猜雷
move-label = { $move }/{ $moves }：{ $verdict }
end-won = 结束：胜利
end-lost = 结束：失败
verdict-proven = 确定安全
verdict-forced-guess = 被迫猜雷，{ $percent }%
verdict-avoidable-guess = 多余猜雷，{ $percent }%
verdict-mine = 必定是雷
verdict-wrong-flag = 标错的旗
verdict-misled = 标错旗后双击
verdict-no-effect = 无效操作
verdict-unknown = 太复杂，无法判断
played-flag = 标雷
played-question = 标问号
played-clear = 取消标记
needed-single = 单个数字
needed-pair = 两个数字
needed-pattern = { $pattern }定式
needed-frontier = 多个数字
needed-count = 剩余雷数
thinking-time = 思考{ $seconds }秒
ticked-was-safe = 打勾的格子当时肯定安全。
better-guess-existed = 当时有更好的猜法。
tally-proven = 确定 { $count }
tally-forced-guess = 被迫猜雷 { $count }
tally-avoidable-guess = 多余猜雷 { $count }
