picture-title = 在别的扫雷里卡住了？
picture-about = 选一张截图，看看有没有安全的一步。
picture-privacy = 图片会发送到本服务器识别，不会在那里保存。
picture-paste = 也可以在任意页面粘贴或拖入图片。
picture-choose = 选择截图
picture-another = 换一张图片
picture-type-it = 手动输入盘面
picture-yours = 你的图片
picture-too-large = 图片超过{ $megabytes } MB。请截取盘面后再选。
picture-unreadable = 浏览器无法显示该文件，可能已损坏或格式少见。可以使用PNG、JPEG和WebP图片。
picture-wait-reading = 正在识别图片…
picture-wait-slow = 比平时慢，仍在等待服务器…
picture-wait-outage = 服务器繁忙或无法连接，正在重试…
picture-sure = 小标签是识别结果。如有错误，请点那一格。
picture-unsure = 请确认边框框住了整个盘面。除空白格外，每格都有小标签。如有错误，请点那一格。
picture-doubtful = 标黄的{ $count }格不易识别。
picture-check = 检查
picture-which = 第{ $row }行第{ $column }列是什么？划动可多选。
picture-which-several = 这{ $count }格是什么？
picture-symbols = 格子的内容
picture-leave = 不修改
picture-lookalikes = 标粉色的{ $count }格看起来一样。
picture-mend-all = 一并修改
picture-clash = 标红的格子有矛盾。请看看附近是否有错误的标签、盘面还有延续的边，或边框过大。
picture-total-clash = 这个雷数与盘面不符。请修改或留空。
picture-is-cut = 锯齿边表示盘面在那边还有延续。点一条边即可切换。
picture-total = 全盘雷数
picture-counter = 剩余雷数显示多少？
picture-total-check = 如与你的游戏不同，请修改。
picture-total-optional = 可以留空。
picture-total-sum = 加上{ $flags }面旗，共{ $total }个雷。
picture-total-impossible = 这个盘面不可能有这么多雷。
picture-confirm = 没问题
mark-doubtful = 不易识别
mark-alike = 看起来一样
frame-title = 调整边框
frame-help = 拖动四边，让边框恰好框住格子，线条落在格子之间。
picture-no-board = 没有找到盘面。如果有，请从格子区的一角拖到对角，再输入列数。
picture-bad-frame = 无法识别这个框里的格子。请检查四边以及列数和行数。
frame-edge =
    { $side ->
        [left] 边框左边
        [top] 边框上边
        [right] 边框右边
       *[bottom] 边框下边
    }
frame-columns = 列数
frame-rows = 行数
frame-fewer = 减一
frame-more = 加一
frame-read = 识别这些格子
