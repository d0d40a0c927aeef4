### Model-translated. Glossary: cell 格, closed 未开格, empty 空格, open 翻开, mine 雷, flag 旗/标雷,
### board 盘面, position 局面, guess 猜雷, no-guess 无猜, pattern 定式, chord 双击, helper 道具,
### review 复盘, recording 录像, highlighted 高亮, shared cells 公共格, counting mines 数雷.

date-locale = zh-Hans
page-title = Fair Mines · { $screen }
minesweeper = 扫雷
section-daily = 每日
section-classic = 经典
section-learn = 学习
title-practice = 练习
title-race = 竞速
title-analyse = 分析
title-picture = 截图
title-recording = 录像
title-not-found = 页面不存在
how-to-play = 玩法
statistics = 统计
settings = 设置
dismiss = 关闭
reload = 刷新
not-loaded = 这部分未能加载。
refusal =
    { $code ->
        [unknown-board] 服务器无法识别这个盘面。
        [grid-mismatch] 保存的局面与这个盘面不符。
        [game-over] 本局已经结束。
        [game-not-over] 本局尚未结束。
        [no-certain-cell] 这里没有能确定的格子。
        [too-large] 内容太大，服务器无法处理。
        [impossible-position] 没有任何布雷方式符合这个局面。
        [unknown-time-zone] 服务器无法识别你的时区。
        [bad-file] 文件的问题（英文）：{ $detail }
       *[other] 服务器未接受。原因（英文）：{ $detail }
    }
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
storage-unsaved = 存储被禁用或已满。可以继续玩，但进度不会保存。
storage-damaged = 部分数据已损坏，已单独存放。详见设置。
storage-newer = 这里有新版本保存的数据，刷新后即可使用。
storage-full = 此设备已没有空间保存你的对局。请先备份，再腾出一些空间。
storage-upgrading = 正在更新你的存档…
old-browser = 浏览器版本过旧，部分功能无法使用。请使用 Chrome 或 Edge 111、Firefox 121、Safari 16.4 或更新版本。

board = 雷区
cell-closed = 未开
cell-question = 问号
cell-empty = 空格
cell-flag = 旗
cell-wrong-flag = 标错的旗
cell-pending = 正在翻开
cell-exploded = 踩中的雷
cell-mine = 雷
cell-chance = { $name }，有雷概率{ $percent }%
mark-start = 安全起点
mark-clue = 高亮数字
mark-lit = 在高亮数字旁
opened-cells = 翻开了{ $count }格
opened-number = 翻开了1格：{ $number }
did-flag = 已标雷
did-flag-mines = 已标出的雷：{ $count }
did-question = 已标问号
did-clear = 已取消标记
ended-won = 你赢了：安全格已全部翻开。
ended-lost = 踩雷了，本局失败。

tap-mode = 点按的作用
tap-opens = 翻开
tap-flags = 标雷
mines-left = 剩余雷数：
flag-by-finger = 长按格子可以插旗。
flag-by-mouse = 右键单击格子可以插旗。
flag-by-keys = 按F插旗，按空格键翻开。
flag-mode-by-finger = 当前是标雷模式：点按插旗，长按翻开。
flag-mode-by-mouse = 当前是标雷模式：单击插旗。要翻开请切换到“翻开”。
lift-start-flag =
    安全起点上插着旗。请先{ $by ->
       *[hold] 长按它来取消。
        [tap] 点按它来取消。
        [mouse] 右键单击它来取消。
        [keys] 按F取消。
    }
paused = 已暂停
resume = 继续
waiting = 正在等待服务器。你的操作已保存，稍后生效，无法撤回。
waiting-to-begin = 正在等待服务器翻开第一格。在此之前无法翻开其他格。
waiting-unsaved = 正在等待服务器。你的操作未能保存，请不要关闭此页面。
refused-board = 服务器已无法识别这个盘面，本局无法继续，不计为失败。
refused = 服务器拒绝了本局，不计为失败。{ $detail }
try-again = 重试
start-afresh = 重新开始
game-replaced = 上一局已搁置。
undo-replace = 恢复上一局
standing-someone-else = 这是一局录像，不计入你的记录。
standing-went-on = 踩雷后继续了游戏，用时不计。
standing-seen = 你见过这个盘面，用时不计。
standing-help = 使用了帮助，用时不计。
standing-stopped-clock = 计时因等待服务器而暂停时你有操作，用时不计。
standing-one-click = 第一步就获胜了，用时不计。
standing-reason-not-kept = 因使用帮助、见过盘面或计时暂停，用时不计。

past-boards = 往期盘面
daily-begin = 从中心的标记开始，别处可能有雷。之后只靠推理就能通关。
daily-carry-on = 翻开所有安全格。
number-means = 这个{ $count }表示周围亮起的格子里正好有{ $count }颗雷。
teach-aim = 有十格藏着雷。把其余的全部翻开。
teach-another = 再点别的数字试试。
teach-mines = 如果1的周围只剩一格没翻开，那一格就是雷。
teach-more-mines = 如果{ $count }的周围只剩{ $count }格没翻开，它们都是雷。
teach-safe = 找齐一个数字的雷后，它周围其余的格子都安全，可以翻开。
teach-compare = 这里只看一个数字不够。比较挨着相同格子的数字。
teach-helper = 也可以按“{ $button }”看看怎么推理。
daily-flags-do-not-win = 只标雷不能获胜。有一面旗插在安全格上：取消它，再翻开那一格。
daily-needs-network = 今日盘面需要联网。
daily-fetching = 正在等待今日盘面…
daily-play-classic = 玩经典模式
daily-new-board = 玩今天的新盘面
daily-finish-yesterday = 继续昨天的一局
daily-still-counts = 这一局仍然算数。
daily-see-result = 查看上一局的结果
helper-reveal-safe = 翻开安全格
helper-flag-mine = 标出一颗雷
helper-left = 剩{ $count }次
