speed = 速度
cost-pauses = 停顿的代价最大：{ $count }步较慢的操作共用了{ $seconds }秒。
cost-no_effect = 无效点击的代价最大：{ $clicks }次点击中占{ $count }次。
cost-unused_flags = 双击没用上的旗代价最大：{ $clicks }次点击中占{ $count }次。
cost-undone = 撤销的标记代价最大：{ $clicks }次点击中占{ $count }次。
cost-needless = 多余的翻开代价最大：{ $clicks }次点击中占{ $count }次。
cost-chords = 错过的双击代价最大：{ $clicks }次点击中占{ $count }次。
cost-nothing = 没有明显的停顿或多余点击。
slowest-moves = 最慢的几步
slow-move = { $seconds }秒
pace-chart = 3BV随时间的进度。点选一处可查看那一步。
pace-this = 本局 { $time }
pace-best = 你的最佳 { $time }
pace-next-best = 你的次佳 { $time }
par = 标准杆
clicks-made =
    { $count ->
       *[other] 点击
    }
par-about = 标准杆是已知雷位时，目前找到的解完整个盘面的最少点击数。
par-waiting = 正在计算标准杆…
par-offline = 网络恢复后会显示标准杆。
par-watch = 观看标准杆
par-move = 标准杆 { $move }/{ $moves }：{ $action }
played-open = 翻开
played-chord = 双击
par-timeline = 标准杆的点击
waste-no_effect = 无效点击
waste-unused_flags = 没用上的旗
waste-undone = 撤销的标记
waste-needless = 多余的翻开
wasted-clicks = 浪费的点击
wasted-click = 浪费的点击
waste-not-kept = 这局较早的游戏只保留了有效点击。
moment-chord = 省{ $saves }次点击
missed-chords = 错过的双击：共{ $count }次点击
missed-chord =
    { $flags ->
        [0] 这个数字的旗已标全，双击一次就能翻开打勾的格子。
        [1] 标出的雷当时已能确定。标上旗再双击这个数字，就能翻开打勾的格子。
       *[other] 标出的雷当时已能确定。标上旗再双击这个数字，就能翻开打勾的格子。
    }
missed-chord-saving = 只需{ $needed }次点击，而不是{ $spent }次。
missed-chord-flagged-later = 后来反正要插的旗没有计入。
