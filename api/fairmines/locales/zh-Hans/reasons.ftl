empty = 空格周围没有雷，所以它旁边的{ $safe }个未开格是安全的。
satisfied = 这个“{ $number }”周围已有{ $number }颗确定的雷，所以它周围其余{ $safe }格是安全的。
full =
    { $number ->
        [1] 这个“1”周围只有1个未开格，所以那一格是雷。
       *[other] 这个“{ $number }”周围只有{ $number }个未开格，所以它们都是雷。
    }
full-after-safe =
    除去已证明安全的{ $safe }格，{ $number ->
        [1] 这个“1”周围只有1个未开格，所以那一格是雷。
       *[other] 这个“{ $number }”周围只有{ $number }个未开格，所以它们都是雷。
    }

pair-safe = “{ $number }”和“{ $other }”都还差{ $needs }颗雷，而“{ $number }”差的雷只能在公共格里。这样“{ $other }”的雷也够了，所以它周围其余{ $safe }格是安全的。
twins-safe =
    两个“{ $number }”{ $found ->
        [0] 都需要
       *[other] 都还差
    }{ $needs }颗雷，而其中一个所需的雷只能在公共格里。这样另一个的雷也够了，所以它周围其余{ $safe }格是安全的。
pair-mines =
    “{ $number }”{ $found ->
        [0] 需要
       *[other] 还差
    }{ $needs }颗雷，但受“{ $other }”限制，公共格里最多只能放{ $other_needs }颗，所以“{ $number }”的{ $mines }个非公共格是雷。
twins-mines =
    一个“{ $number }”{ $found ->
        [0] 需要
       *[other] 还差
    }{ $needs }颗雷，但受另一个“{ $number }”限制，公共格里最多只能放{ $other_needs }颗，所以前者的{ $mines }个非公共格是雷。
pair-both = { pair-mines }公共格里的{ $other_needs }颗雷正好满足“{ $other }”，所以它周围其余{ $safe }格是安全的。
twins-both = { twins-mines }公共格里的{ $other_needs }颗雷正好满足后一个“{ $number }”，所以它周围其余{ $safe }格是安全的。

pattern = { $pattern }定式：{ $sentences }
pattern-in-disguise = { $pattern }定式的变形：{ $sentences }

run =
    每次看一两个高亮数字，就能依次推出{ $safe ->
        [0] { $mines }颗雷的位置。
       *[other]
            { $mines ->
                [0] { $safe }个安全格。
               *[other] { $mines }颗雷和{ $safe }个安全格。
            }
    }
run-of-flags =
    每次看一两个高亮数字，就能推出{ $mines ->
        [1] 这面旗是对的。
       *[other] 这{ $mines }面旗都是对的。
    }

hub = 其他高亮数字合起来，必定让这一格旁边的“{ $number }”得到{ $needs }颗雷。这正是“{ $number }”还差的雷数，所以这一格是安全的。
suppose =
    { $mines ->
        [0] 假设这一格是雷，旁边“{ $first }”的雷就够了，它周围其余的格子都安全。
       *[other] 假设这一格安全，旁边“{ $first }”周围其余的格子就都得是雷。
    }
chain-clash =
    { suppose }推下去，一个高亮的“{ $number }”需要的雷会超过附近的“{ $other }”所允许的数量，所以这一格{ $mines ->
        [0] 是安全的。
       *[other] 是雷。
    }
chain-too-many =
    { suppose }推下去，一个高亮的“{ $number }”周围的雷就太多了，所以这一格{ $mines ->
        [0] 是安全的。
       *[other] 是雷。
    }
chain-too-few =
    { suppose }推下去，一个高亮的“{ $number }”就没有足够的格子放雷了，所以这一格{ $mines ->
        [0] 是安全的。
       *[other] 是雷。
    }
no-fit =
    { $mines ->
        [0] 假设这一格是雷，其他雷无论怎么放，都无法同时满足这{ $clues }个高亮数字。所以这一格是安全的。
       *[other] 假设这一格安全，雷无论怎么放，都无法同时满足这{ $clues }个高亮数字。所以这一格是雷。
    }

stock =
    { $unproven ->
        [0]
            { $found ->
                [0] 数雷：计数器显示还剩{ $counter }颗。
               *[other] 数雷：计数器显示{ $counter }，减去刚找到的{ $found }颗，还剩{ $left }颗。
            }
       *[other]
            数雷：计数器显示{ $counter }，加回{ $unproven }面未经证实的旗，{ $found ->
                [0] 还剩{ $left }颗。
               *[other] 再减去刚找到的{ $found }颗雷，还剩{ $left }颗。
            }
    }
count-all-found = { stock }雷已全部找到，所以其余未开格都是安全的。
count-all-mines =
    { $left ->
        [1] { stock }能放雷的未开格也只剩1个，所以那一格是雷。
       *[other] { stock }能放雷的未开格也只剩{ $left }个，所以它们都是雷。
    }
count-used-up =
    { stock }{ $clues ->
        [1] 高亮数字
       *[other] 这{ $clues }个高亮数字
    }{ $left ->
        [1] 要用掉这颗雷
       *[other] 要用掉所有这些雷
    }，所以不与任何高亮数字相邻的未定格是安全的。
count-overflow =
    { stock }{ $clues ->
        [1] 高亮数字
       *[other] 这{ $clues }个高亮数字
    }周围{ $room ->
        [0] 一颗也放不下
       *[other] 最多只能放{ $room }颗
    }，剩下的雷正好填满不与任何高亮数字相邻的未定格，所以那些格子都是雷。
count-too-many =
    { $mines ->
        [0] { stock }假设这一格是雷，剩下的雷就不够满足高亮数字，所以这一格是安全的。
       *[other] { stock }假设这一格安全，剩下的雷就不够满足高亮数字，所以这一格是雷。
    }
count-too-few =
    { $mines ->
        [0] { stock }假设这一格是雷，高亮数字会推出太多安全格，剩下的雷就放不下了，所以这一格是安全的。
       *[other] { stock }假设这一格安全，高亮数字会推出太多安全格，剩下的雷就放不下了，所以这一格是雷。
    }
count-no-fit =
    { $mines ->
        [0] { stock }假设这一格是雷，就无法恰好用这个雷数满足高亮数字，所以这一格是安全的。
       *[other] { stock }假设这一格安全，就无法恰好用这个雷数满足高亮数字，所以这一格是雷。
    }

beyond-cut =
    { $sentences }{ $cells ->
        [0] 截断边之外的格子也算在内，视为未开格。
       *[other] 这一步确定的格子中，有{ $cells }格在截断边之外。
    }

conclusion-safe = 有，这里有安全的一步。
conclusion-coin-flip = 没有肯定安全的格子，迟早得猜。有两格共有一颗雷，任何数字都无法区分它们，是真正的二选一。
conclusion-guess = 没有肯定安全的格子，只能猜了。
conclusion-needs-total = 只凭数字推不出安全的格子。如果知道总雷数，也许还能推出来。
conclusion-needs-rest = 只凭这一部分棋盘推不出安全的格子。如果知道棋盘的其余部分或总雷数，也许还能推出来。
conclusion-only-mines = 没有可以打开的格子了：所有未开格都是雷。
conclusion-unknown = 没有找到安全的格子，但这个局面太大，无法全部算完。
