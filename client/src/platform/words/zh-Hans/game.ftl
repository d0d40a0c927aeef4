close = 关闭
cancel = 取消
copy-by-hand = 请复制这段文字
text-to-copy = 要复制的文字
try-later = 无法连接服务器，或服务器正忙。请稍后再试。
unreachable = 无法连接服务器，正在重试…
not-found-title = 这里什么也没有
not-found-text = 这个地址不存在。链接可能有误或不完整。
play-today = 玩今日盘面

next-step = 下一步
previous-step = 上一步
helper-start = 中心及其周围8格一定没有雷。
helper-none-reveal-safe = 目前没有能确定安全的未开格。本次不扣次数。
helper-none-flag-mine = 未标记的格子里，还没有能确定是雷的。本次不扣次数。

daily-won = 你赢了！
daily-lost = 你输了
daily-opened = { $opened }/{ $safe }格
daily-cleared =
    { $helpers ->
        [0] 没用道具就通关了。还有五道题等着你。
       *[other] 用了{ $helpers }次道具通关。还有五道题等着你。
    }
daily-train = 做题
daily-next-board = 距下一盘
share = 分享
copy = 复制
result-copied = 已复制结果
share-won = 胜利：{ $opened }/{ $safe }格
share-lost = 失败：{ $opened }/{ $safe }格

previous-month = 上个月
next-month = 下个月
day-won = { $date }，胜利
day-lost = { $date }，失败
day-abandoned = { $date }，未完成
day-open = { $date }，还可以继续
past-is-practice = 往期盘面仅供练习，不影响连胜。

level = 级别
level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
level-custom = 自定义
board-size = { $width }×{ $height }，{ $mines }雷
grade = 难度
grade-any = 不限
grade-about = “简单”每次只需看一个数字，“中等”要看两个，“困难”要看更多。从下一盘起生效。
new-game = 新游戏
new-game-short = 新局
start-again = 重新开始
retry = 重玩
review = 复盘
hint = 提示
odds = 概率
zoom-in = 放大
zoom-out = 缩小
more = 更多
challenge = 向好友发起挑战
challenge-short = 挑战好友
link-copied = 已复制盘面链接
open-file = 打开文件
download-board = 下载此盘面（MBF）
tap-anywhere = 点任意一格开始。第一下总能翻开一片。
hold-anywhere = 当前是标雷模式。长按一格或切换到“翻开”即可开始。
dealing = 正在布雷…
start-at-mark = 从标记的格子开始，那里是安全的。
no-start = 这个盘面没有空格，第一下只能猜。
board-fair = 无猜 · { $grade }
board-other-grade = 无猜 · { $grade }。没找到你所选难度的盘面。
may-need-guess = 这个盘面可能需要猜雷。
too-dense = 雷太密，无法生成无猜盘面。这一盘可能需要猜雷。
won = 你赢了！
won-best-time = 你赢了，还刷新了最佳用时！
time = 用时
bbbv = 3BV
bbbv-rate = 3BV/s
efficiency = 效率
custom-board = 自定义盘面
field-width = 宽度
field-height = 高度
field-mine_count = 雷数
field-range = { $least }～{ $most }
field-out-of-range = { $field }必须是{ $least }到{ $most }之间的整数。
why-nine = 要为第一下留出9个无雷的格子。
density = { $percent }%的格子是雷，高级为21%。雷太密时可能改为随机布雷，届时会有提示。
start = 开始

time-to-beat = 要挑战的成绩是{ $time }。从标记的格子开始。
challenge-beaten = 你比{ $theirs }快了{ $seconds }秒！
challenge-tied = 同为{ $theirs }，打平了！
challenge-missed = 你通关了，但比{ $theirs }慢{ $seconds }秒。
cannot-open-board = 无法打开这个盘面
not-out-yet = 你所在的地区还没到这一天。
unknown-board = 服务器无法识别这个盘面。链接可能不完整，或来自其他网站。
