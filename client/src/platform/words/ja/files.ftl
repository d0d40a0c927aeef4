file-opening = 開いています…
file-which = どのファイルを開きますか？
cannot-open-file = このファイルは開けません
file-is-unreadable = 読み込めません。フォルダーか、移動されたファイルかもしれません。
file-is-empty = 中身が空です。
file-too-large = 盤面・録画・局面の上限である1 MBを超えています。
file-is-picture = これは画像です。
file-is-text = これはテキストです。局面かもしれません。
file-is-backup = これはこのゲームのバックアップです。
file-is-mbf = これはプレイできる盤面です。
file-is-recording = これは録画です。
file-is-video = これは画面の動画で、マインスイーパーのソフトで記録した録画ファイルではありません。
file-is-archive = これは圧縮ファイルかオフィス文書です。ゲームが入っている場合は、先に展開してください。
file-is-document = これはPDF文書です。
file-is-rawvf = これは録画をテキストで書いたRAWVFファイルで、ここでは開けません。ある局面を調べたいときは、スクリーンショットを撮ってください。
file-is-several-games = これは複数の録画をまとめたEVFSファイルです。開けるのは1ゲームだけのファイルです。
file-no-position = テキストですが、局面ではありません。
file-is-unknown = 対応していない種類のファイルです。
file-kinds = 開けるのは、スクリーンショット、盤面（MBF）、録画（AVF、EVF、MVF、RMV）、局面（.mineまたはテキスト）、バックアップです。
file-bad-board = 盤面ファイルのようですが、使えません。
file-bad-recording = 録画のようですが、使えません。
file-cause =
    { $cause ->
        [cut-short] ファイルが途中で切れています。
        [unknown-format] 対応していない形式か、先頭が壊れています。
        [unknown-version] この形式のこのバージョンには対応していません。
        [board-size] 盤面は5×5から50×30までで、地雷と安全なマスが1つ以上必要です。
        [other-rules] コーディングが連鎖する別のルールでプレイされています。
        [no-moves] マスを開く前に録画が終わっています。
        [too-long] ゲームが長すぎます。上限は5000手です。
       *[damaged] ファイルが壊れています。
    }
file-needs-server = 盤面と録画はサーバーで読み込みます。
recording-unfinished = 録画はゲームの途中で終わっています。これが最後の局面です。

paste-position = 局面を貼り付け
paste-text = 局面（盤面の1行につき1行）
paste-help = 1行ずつ、開いたマスは0～8、未開マスはHかピリオド、旗はFを半角で書きます。先頭行を30x16x99のようにすると、幅・高さ・地雷数を指定できます。
paste-help-link = このゲームやPTTACG、LlamaSweeperのリンクも使えます。
paste-is-game = プレイできる盤面へのリンクです。
paste-play = この盤面で遊ぶ
paste-needs-mines = 盤面全体の地雷数（旗のあるものも含む）が書かれていません。0～{ $most }の数を入力するか、わからなければ空欄にします。
paste-mixed = 未開マスの記号が混在しています。数字のない開いたマスを表す記号はありますか？
paste-is-blank = 「{ $symbol }」は空白
paste-all-closed = すべて未開
position-size-no-total = { $width }×{ $height }、地雷数は不明
position-too-long = 局面としては長すぎるテキストです。
position-no-rows = マスの行がありません。
position-bad-symbol = { $line }行目の「{ $symbol }」はマスの記号ではありません。0～8、未開マスはHかピリオド、旗はFを半角で使ってください。
position-empty-cell = { $line }行目に空欄のマスがあります。数字のない開いたマスは0、未開マスはHと書いてください。
position-too-large = この局面は{ $width }×{ $height }ですが、最大は{ $mostWidth }×{ $mostHeight }です。
position-row-and-size = { $line }行目は{ $count }マスですが、サイズ行の幅は{ $width }です。
position-row-and-first = { $line }行目は{ $count }マスですが、最初の行は{ $width }マスです。
position-row-count = マスの行は{ $count }行ですが、サイズ行の高さは{ $height }です。
position-too-many-mines = 地雷数が、{ $width }×{ $height }の盤面のマス数を超えています。
board-link-damaged = この盤面リンクは途中で切れているか、壊れています。
board-link-size = この盤面は{ $width }×{ $height }です。遊べるのは{ $least }×{ $least }から{ $mostWidth }×{ $mostHeight }までです。
board-link-no-game = この盤面には地雷がないか、安全なマスがありません。
