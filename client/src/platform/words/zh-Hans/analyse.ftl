analyse-blank = 先选数字，再点按或划过格子。
analyse-bad-link = 这个链接不完整或已损坏。请在这里摆出局面，或直接粘贴。
analyse-open = 打开截图或文件
analyse-example = 查看示例
analyse-offline = 网络恢复后会显示分析。
analyse-safe-move = 有安全的一步：第{ $row }行第{ $column }列。
analyse-maybe-more = 局面太复杂，无法找出所有确定的格子。
analyse-safe = 有{ $count }格肯定安全。
analyse-mines = 有{ $count }格肯定是雷。
analyse-wrong-flags = 有{ $count }面旗标错了。
analyse-figures = 数值是有雷概率。
analyse-your-move = 圆环标出了实际走的那一步。
analyse-win-chance = 翻开它后按最佳玩法，胜率为{ $percent }%。
analyse-whole-answer = 返回结论
analyse-give-total = 输入总雷数
about-no-odds = 仅凭数字无法确定这一格。淡色的雷是此格有雷的一种可能。
analyse-number =
    { $mines ->
        [0] 这一格周围没有雷。
       *[other] 这个数字周围的未开格中，恰好有{ $mines }颗雷。
    }
analyse-number-at-cut = 锯齿边之外的格子也算在内。

analyse-number-at = 第{ $row }行第{ $column }列的“{ $number }”
analyse-clash =
    { $count ->
        [1] 局面矛盾：{ $numbers }周围的未开格不够。
       *[other] 局面矛盾：雷无论怎么放，都无法同时满足{ $numbers }。
    }
analyse-clash-many = 局面矛盾：雷无论怎么放，都无法同时满足标红的{ $count }个数字。
analyse-maybe-cut = 如果盘面还有延续，请点那条边。
analyse-wrong-total = 局面矛盾：数字之间没有冲突，但与总雷数{ $count }不符。
analyse-change-mines = 修改总雷数

palette-closed = 未开格
palette-flag = 旗
edge-goes-on =
    { $side ->
        [left] 盘面向左延续
        [top] 盘面向上延续
        [right] 盘面向右延续
       *[bottom] 盘面向下延续
    }
analyse-undo = 撤销
go-back = 返回
analyse-size = 尺寸和雷数
analyse-size-help = 填写全盘的雷数，无论是否已标出。不知道就留空。
analyse-size-cut = 锯齿边表示这只是盘面的一部分，因此无法使用总雷数。如果盘面到此为止，请点那条边。
analyse-apply = 应用
analyse-copy-text = 复制为文本
analyse-text-copied = 已复制局面
analyse-copy-link = 复制链接
analyse-link-copied = 已复制局面链接
analyse-close-all = 盖上所有格子
analyse-open-all = 翻开所有格子
