### Model-translated. Glossary: cell マス, closed 未開, empty 空白, mine 地雷, flag 旗, board 盤面,
### position 局面, guess 推測, no-guess 運ゲーなし, pattern 定石, chord コーディング, helper お助け,
### review 振り返り, analysis 解析, recording 録画, highlighted 強調された, shared cells 共通マス.

date-locale = ja
page-title = Fair Mines · { $screen }
minesweeper = マインスイーパー
section-daily = 日替わり
section-classic = 通常
section-learn = 学ぶ
title-practice = 練習
title-race = レース
title-analyse = 解析
title-picture = スクリーンショット
title-recording = 録画
title-not-found = 見つかりません
how-to-play = 遊び方
statistics = 成績
settings = 設定
dismiss = 閉じる
reload = 再読み込み
not-loaded = 読み込めませんでした。
refusal =
    { $code ->
        [unknown-board] このサーバーにはない盤面です。
        [grid-mismatch] 保存された局面がこの盤面と合いません。
        [game-over] このゲームはすでに終わっています。
        [game-not-over] このゲームはまだ終わっていません。
        [no-certain-cell] 確定できるマスがありません。
        [too-large] サーバーで扱うには大きすぎます。
        [impossible-position] この局面に合う地雷の配置はありません。
        [unknown-time-zone] お使いのタイムゾーンをサーバーが認識できません。
        [bad-file] ファイルの問題点（英語）：{ $detail }
       *[other] サーバーが受け付けませんでした。理由（英語）：{ $detail }
    }
grade-easy = 簡単
grade-medium = 普通
grade-hard = 難しい
storage-unsaved = 保存領域が使えないか満杯です。遊べますが、保存されません。
storage-damaged = 壊れたデータを退避しました。設定をご覧ください。
storage-newer = 新しい版のデータがあります。再読み込みしてください。
storage-full = この端末にゲームを保存する空きがありません。バックアップしてから、空き容量を増やしてください。
storage-upgrading = 保存したゲームを更新しています…
old-browser = ブラウザが古いため、一部の機能が動きません。ChromeかEdge 111、Firefox 121、Safari 16.4以降をお使いください。

board = 盤面
cell-closed = 未開
cell-question = はてな
cell-empty = 空白
cell-flag = 旗
cell-wrong-flag = 間違った旗
cell-pending = 開いています
cell-exploded = 爆発した地雷
cell-mine = 地雷
cell-chance = { $name }、地雷の確率{ $percent }%
mark-start = 安全な開始マス
mark-clue = 強調された数字
mark-lit = 強調された数字の隣
opened-cells = { $count }マス開きました
opened-number = 1マス開きました：{ $number }
did-flag = 旗を立てました
did-flag-mines = 旗を立てた地雷：{ $count }
did-question = はてなを付けました
did-clear = 印を外しました
ended-won = 安全なマスをすべて開きました。クリアです。
ended-lost = 地雷でした。失敗です。

tap-mode = タップの動作
tap-opens = 開く
tap-flags = 旗
mines-left = 残りの地雷：
flag-by-finger = 長押しで旗を立てます。
flag-by-mouse = 右クリックで旗を立てます。
flag-by-keys = Fで旗を立て、Spaceで開きます。
flag-mode-by-finger = 旗モードです。タップで旗を立て、長押しで開きます。
flag-mode-by-mouse = 旗モードです。クリックで旗を立てます。開くには「開く」に切り替えます。
lift-start-flag =
    安全なスタートのマスに旗があります。先に{ $by ->
       *[hold] 長押しで外しましょう。
        [tap] タップで外しましょう。
        [mouse] 右クリックで外しましょう。
        [keys] Fキーで外しましょう。
    }
paused = 一時停止中
resume = 再開
waiting = サーバーを待っています。タップは保存され、あとで反映されます。取り消せません。
waiting-to-begin = サーバーが最初のマスを開くのを待っています。それまでほかのマスは開けません。
waiting-unsaved = サーバーを待っています。タップを保存できませんでした。このページを開いたままにしてください。
refused-board = サーバーにこの盤面がなく、続けられません。負けには数えません。
refused = サーバーがこのゲームを拒否しました。負けには数えません。{ $detail }
try-again = 再試行
start-afresh = 最初から
game-replaced = 前のゲームを中断しました。
undo-replace = 元に戻す
standing-someone-else = これは録画です。あなたの記録には入りません。
standing-went-on = 地雷のあとに続けたため、タイムは記録されません。
standing-seen = 見たことのある盤面のため、タイムは記録されません。
standing-help = 助けを借りたため、タイムは記録されません。
standing-stopped-clock = サーバー待ちで時計が止まっている間に操作したため、タイムは記録されません。
standing-one-click = 最初の1手でクリアしたため、タイムは記録されません。
standing-reason-not-kept = 助け、既知の盤面、時計の停止のいずれかにより、タイムは記録されません。

past-boards = 過去の盤面
daily-begin = 中央の印から始めましょう。ほかは地雷かもしれません。あとは論理だけで解けます。
daily-carry-on = 安全なマスをすべて開きましょう。
number-means = この{ $count }は、周りの光っているマスに地雷がちょうど{ $count }個あるという意味です。
teach-aim = 地雷は10個。それ以外のマスをすべて開きましょう。
teach-another = ほかの数字も押してみましょう。
teach-mines = 1の周りに閉じたマスが1つだけなら、それが地雷です。
teach-more-mines = { $count }の周りに閉じたマスが{ $count }つだけなら、すべて地雷です。
teach-safe = 数字の地雷がすべて見つかれば、周りの残りは安全です。開きましょう。
teach-compare = 数字1つでは決まりません。同じマスに接する数字を比べましょう。
teach-helper = 「{ $button }」を押すと考え方がわかります。
daily-flags-do-not-win = 旗ではクリアできません。安全なマスにある旗を外して開きましょう。
daily-needs-network = 今日の盤面には通信が必要です。
daily-fetching = 今日の盤面を待っています…
daily-play-classic = 通常モードで遊ぶ
daily-new-board = 今日の新しい盤面へ
daily-finish-yesterday = 昨日の続きへ
daily-still-counts = このゲームも記録されます。
daily-see-result = 前回の結果を見る
helper-reveal-safe = 安全マスを開く
helper-flag-mine = 地雷に旗
helper-left = 残り{ $count }回
