learn-title = 学习与训练
learn-newcomer = 第一次玩扫雷？
learn-start = 开始学习
learn-lessons = 课程
learn-rules = 规则
learn-tips = 技巧
learn-done = 已完成
learn-place = 第{ $lesson }/{ $all }课
learn-all = 全部课程
learn-next = 下一课
learn-drill = 练一练
learn-play-today = 玩今日盘面
learn-better-bet = 还有更好的选择。
learn-well-done = 做得好！
learn-to-go = 还差{ $count }格。
learn-already-open = 那一格已经翻开了。请点未开格。
learn-tap-a-number = “双击”要点已翻开的数字，而不是未开格。
learn-unproven-flag = “双击”以你插的旗为准，而那个数字旁有一面旗还不能确定是雷。点一下那面旗即可取消。

tip-start-title = 从哪里开始
tip-start-text = 每日盘面一定要从中心开始，第一下点别处可能踩雷。经典模式的第一下总是安全的，点在中间附近，可供推理的边缘更长。
tip-certain-title = 先开确定的格子
tip-certain-text = 想猜之前，先把能推出来的格子都翻开。每个新数字都可能解开卡住你的地方。
tip-stuck-title = 卡住了？换个地方
tip-stuck-text = 别盯着一处不放。沿已翻开区域的边缘看一圈：下一个确定的格子常在远处，难点也会从另一侧迎刃而解。
tip-diagonals-title = 别漏了斜角
tip-diagonals-text = 一个数字管周围8格，包括四个斜角。漏看斜角是最常见的失误，点之前先检查一下。
tip-phone-title = 手机操作习惯
tip-phone-text = 把格子放大到指尖那么宽。按错了格子，先滑开再松手就不会触发。连续插旗时可用标雷模式。
tip-no-guess-title = 什么是无猜
tip-no-guess-text = 从起点开始，任何时候都至少有一格能推出是安全的。可能要同时看多个数字，或借助剩余雷数，但它一定存在。
tip-bbbv-title = 什么是3BV
tip-bbbv-text = 不用双击时，通关所需的最少点击数：每片空白区域算一次，每个不会随空白区域翻开的数字算一次。效率等于3BV除以你的点击数。
tip-history-title = 一点历史
tip-history-text = 寻找隐藏地雷的游戏可追溯到20世纪80年代初的家用电脑。罗伯特·唐纳和柯特·约翰逊的《扫雷》于1990年问世，两年后随Windows 3.1走进千家万户。2000年，理查德·凯证明了判断一个局面是否成立是NP完全问题。

lesson-one-number-title = 单个数字
lesson-one-number-idea = 数字周围的未开格数正好等于它时，这些格子都是雷。一个数字的雷找齐后，它周围其余的格子就是安全的。先看拐角上的“1”。
lesson-one-number-task = 点出2个安全格。
lesson-one-number-why = 拐角的“1”周围只有一个未开格，所以那是雷。这颗雷也满足了两侧的“1”，它们周围其余的格子都安全。
lesson-one-number-nudge = 那一格不与任何数字相邻，无法证明它安全。

lesson-two-numbers-title = 两个重叠的数字
lesson-two-numbers-idea = 相邻的数字有公共格。较小的数字限制了公共格里的雷数，较大的数字只能到别处找剩下的雷。
lesson-two-numbers-task = 点出3个安全格。
lesson-two-numbers-why = 公共格里最多有1颗雷，所以“4”独有的3格必须全是雷，还要加上公共格里的1颗。这颗雷满足了“1”。
lesson-two-numbers-nudge = 4个公共格里有1颗雷，最外侧的列不与任何数字相邻。看看只与“1”相邻的格子。

lesson-1-2-1-title = 1-2-1
lesson-1-2-1-idea = 直边上的1-2-1只有一种解。每个“1”与“2”的两个公共格里，最多只能有1颗雷。
lesson-1-2-1-task = 点出3个安全格。
lesson-1-2-1-why = 雷正对着两个“1”，正对“2”的格子是安全的。两颗雷各自满足一个“1”，所以外侧的格子也安全。
lesson-1-2-1-nudge = 最后一行不与任何数字相邻，无法证明它安全。

lesson-1-2-2-1-title = 1-2-2-1
lesson-1-2-2-1-idea = 这是两个相对的1-2。在1-2中，“2”再往外一格是雷，“1”再往外一格是安全的。
lesson-1-2-2-1-task = 点出4个安全格。
lesson-1-2-2-1-why = 雷正对着两个“2”。它们满足了定式两端的“1”，这两个“1”周围其余的格子都安全。
lesson-1-2-2-1-nudge = 最后一行不与任何数字相邻，无法证明它安全。

lesson-walls-title = 墙边与角落
lesson-walls-idea = 靠墙的数字相邻的格子更少，角落里的还要少，所以线索更强。从墙边起连着两个“1”，总能推出一个安全格。
lesson-walls-task = 点出唯一的安全格。
lesson-walls-why = 墙边“1”的雷在前两格里。下一个“1”与这两格都相邻，所以它的第三格是安全的。
lesson-walls-nudge = 墙边“1”的两格里有1颗雷。哪一格只与下一个“1”相邻？

lesson-mine-count-title = 数雷
lesson-mine-count-idea = 到了残局，计数器也是线索。如果剩下的雷全都在数字周围，不与数字相邻的格子就是安全的。
lesson-mine-count-task = 还剩2颗雷。点出2个安全格。
lesson-mine-count-why = 左边的“1”需要一颗雷，右边的“1”需要另一颗，中间就没有雷了。
lesson-mine-count-nudge = 那些“1”旁边的两格里有1颗雷。数一数这些数字要用掉几颗雷。

lesson-guessing-title = 非猜不可时猜哪里
lesson-guessing-idea = 关闭无猜模式后，可能没有任何确定的格子。先比较每个数字的雷数和它的未开格数，再比较剩下的雷数和剩下的格数。
lesson-guessing-task = 共有6颗雷。点一个风险最低的格子。
lesson-guessing-why = “4”和“1”用掉5颗雷，所以与两者都不相邻的7格里只有1颗，每格的概率为14%。
lesson-guessing-nudge = “4”旁边是8格4雷，“1”旁边是3格1雷。其他格子里还剩几颗雷？

lesson-wrong-flag-title = 妨碍通关的旗
lesson-wrong-flag-idea = 已经没有格子可开，本局却还没结束，计数器也成了负数。这说明有一面旗插在了安全格上。
lesson-wrong-flag-task = 点出标错的旗。
lesson-wrong-flag-why = 空格周围没有雷，所以它旁边的旗一定是错的。取消这面旗，翻开那一格，就赢了。
lesson-wrong-flag-nudge = 旁边有个“1”的雷只能在那里。找一找与空格相邻的旗。

lesson-chording-title = 双击
lesson-chording-idea = 经典模式中，数字周围的旗数正好等于它时，点一下就能翻开周围其余的格子，这叫“双击”。它以你插的旗为准，标错就会踩雷。
lesson-chording-task = 点一个能翻开格子的数字。
lesson-chording-why = 那个数字的旗已经插齐，所以它周围其余的未开格都会翻开。在大盘面上，一次双击常能翻开好几格。
lesson-chording-nudge = 点那里不会有反应。“双击”要求旗数等于数字，而且周围还有可以翻开的格子。
