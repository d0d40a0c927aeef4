file-opening = 正在打开…
file-which = 要打开哪个文件？
cannot-open-file = 无法打开这个文件
file-is-unreadable = 无法读取。它可能是文件夹，或已被移走。
file-is-empty = 文件是空的。
file-too-large = 文件超过了1 MB，这是盘面、录像和局面的大小上限。
file-is-picture = 这是一张图片。
file-is-text = 这是文本，可能包含局面。
file-is-backup = 这是本游戏的数据备份。
file-is-mbf = 这是可以玩的盘面。
file-is-recording = 这是一段录像。
file-is-video = 这是录屏视频，不是扫雷软件保存的录像。
file-is-archive = 这是压缩包或办公文档。如果里面有对局，请先解压。
file-is-document = 这是PDF文档。
file-is-rawvf = 这是RAWVF文件，即文本形式的录像，这里无法打开。如果想问其中某个局面，请截图。
file-is-several-games = 这是包含多段录像的EVFS文件。这里只能打开单局录像。
file-no-position = 这是文本，但不是局面。
file-is-unknown = 游戏不支持这种文件。
file-kinds = 可以打开截图、盘面（MBF）、录像（AVF、EVF、MVF或RMV）、局面（.mine或纯文本）或备份。
file-bad-board = 这像是盘面文件，但无法使用。
file-bad-recording = 这像是录像，但无法使用。
file-cause =
    { $cause ->
        [cut-short] 文件不完整，缺少结尾。
        [unknown-format] 无法识别其格式，或文件开头已损坏。
        [unknown-version] 不支持该格式的这个版本。
        [board-size] 盘面须在5×5到50×30之间，且至少有一个雷和一个安全格。
        [other-rules] 这局采用了双击会连锁触发的其他规则。
        [no-moves] 录像在翻开任何格子之前就结束了。
        [too-long] 对局太长，上限为5000步。
       *[damaged] 文件已损坏。
    }
file-needs-server = 盘面和录像要由服务器读取。
recording-unfinished = 录像在对局结束前就中止了。这是最后的局面。

paste-position = 粘贴局面
paste-text = 局面，每行对应一行格子
paste-help = 每行对应一行格子：0到8表示已开格，H或英文句点表示未开格，F表示旗。首行可写成30x16x99，表示宽度、高度和雷数。
paste-help-link = 也可以用本游戏、PTTACG或LlamaSweeper的链接。
paste-is-game = 这是一个可以玩的盘面的链接。
paste-play = 玩这个盘面
paste-needs-mines = 文本没有写明全盘的雷数（包括已标出的）。请输入0到{ $most }之间的数，不知道就留空。
paste-mixed = 文本混用了几种表示未开格的符号。其中有表示已开空格的吗？
paste-is-blank = “{ $symbol }”是空格
paste-all-closed = 都是未开格
position-size-no-total = { $width }×{ $height }，雷数未知
position-too-long = 这段文本太长，不可能是局面。
position-no-rows = 没有找到任何一行格子。
position-bad-symbol = 第{ $line }行的“{ $symbol }”不是格子。请用0到8，未开格用H或英文句点，旗用F。
position-empty-cell = 第{ $line }行有一格没填。没有数字的已开格请写0，未开格请写H。
position-too-large = 这个局面是{ $width }×{ $height }，最大只支持{ $mostWidth }×{ $mostHeight }。
position-row-and-size = 第{ $line }行有{ $count }格，但尺寸行给出的宽度是{ $width }。
position-row-and-first = 第{ $line }行有{ $count }格，但第一行格子有{ $width }格。
position-row-count = 共有{ $count }行格子，但尺寸行给出的高度是{ $height }。
position-too-many-mines = 给出的雷数超过了{ $width }×{ $height }盘面的格数。
board-link-damaged = 这个盘面链接不完整或已损坏。
board-link-size = 这个盘面是{ $width }×{ $height }，可玩的范围是{ $least }×{ $least }到{ $mostWidth }×{ $mostHeight }。
board-link-no-game = 这个盘面没有雷，或者没有安全格。
