close = 閉じる
cancel = キャンセル
copy-by-hand = このテキストをコピー
text-to-copy = コピーするテキスト
try-later = サーバーにつながらないか、混み合っています。少し待ってからお試しください。
unreachable = サーバーにつながりません。再試行中…
not-found-title = ページがありません
not-found-text = このアドレスには何もありません。リンクが間違っているか、途中で切れているようです。
play-today = 今日の盤面で遊ぶ

next-step = 次のステップ
previous-step = 前のステップ
helper-start = 中央とその周りの8マスに地雷はありません。
helper-none-reveal-safe = 今は安全と確定できる未開マスがありません。回数は減っていません。
helper-none-flag-mine = 旗のないマスに、地雷と確定できるものはまだありません。回数は減っていません。

daily-won = クリア！
daily-lost = 失敗
daily-opened = { $opened }/{ $safe }マス
daily-cleared =
    { $helpers ->
        [0] お助けなしでクリア。今日の5問もどうぞ。
       *[other] お助け{ $helpers }回でクリア。今日の5問もどうぞ。
    }
daily-train = 問題
daily-next-board = 次の盤面まで
share = 共有
copy = コピー
result-copied = 結果をコピーしました
share-won = クリア：{ $opened }/{ $safe }マス
share-lost = 失敗：{ $opened }/{ $safe }マス

previous-month = 前の月
next-month = 次の月
day-won = { $date }、クリア
day-lost = { $date }、失敗
day-abandoned = { $date }、未完了
day-open = { $date }、続きを遊べます
past-is-practice = 過去の盤面は練習用です。連勝記録には影響しません。

level = レベル
level-beginner = 初級
level-intermediate = 中級
level-expert = 上級
level-custom = カスタム
board-size = { $width }×{ $height }、地雷{ $mines }個
grade = 難易度
grade-any = 指定なし
grade-about = 一度に見る数字は、「簡単」で1つ、「普通」で2つ、「難しい」でそれより多くなります。次の盤面から適用されます。
new-game = 新しいゲーム
new-game-short = 新規
start-again = 最初から
retry = 再挑戦
review = 振り返り
hint = ヒント
odds = 確率
zoom-in = 拡大
zoom-out = 縮小
more = その他
challenge = 友達に挑戦状を送る
challenge-short = 挑戦状
link-copied = この盤面のリンクをコピーしました
open-file = ファイルを開く
download-board = この盤面を保存（MBF）
tap-anywhere = 好きなマスをタップして開始。初手は必ず周りも開きます。
hold-anywhere = 旗モードです。マスを長押しするか、「開く」に切り替えて始めます。
dealing = 盤面を作成中…
start-at-mark = 印のマスから始めましょう。そこは安全です。
no-start = この盤面には空白がないため、初手は推測になります。
board-fair = 運ゲーなし · { $grade }
board-other-grade = 運ゲーなし · { $grade }。選んだ難易度の盤面は見つかりませんでした。
may-need-guess = この盤面は推測が必要かもしれません。
too-dense = 地雷が多すぎて運ゲーなしにできません。推測が必要かもしれません。
won = クリア！
won-best-time = ベストタイムでクリア！
time = タイム
bbbv = 3BV
bbbv-rate = 3BV/s
efficiency = 効率
custom-board = カスタム盤面
field-width = 幅
field-height = 高さ
field-mine_count = 地雷数
field-range = { $least }～{ $most }
field-out-of-range = { $field }は{ $least }～{ $most }の整数にしてください。
why-nine = 初手のために9マスは地雷なしで残します。
density = マスの{ $percent }%が地雷です（上級は21%）。多すぎる場合は、お知らせしたうえでランダムに配置することがあります。
start = 開始

time-to-beat = 目標タイムは{ $time }です。印のマスから始めましょう。
challenge-beaten = { $theirs }に{ $seconds }秒差で勝ちました！
challenge-tied = { $theirs }で引き分け！
challenge-missed = クリア。{ $theirs }には{ $seconds }秒届きませんでした。
cannot-open-board = この盤面は開けません
not-out-yet = お住まいの地域では、まだその日付になっていません。
unknown-board = このサーバーにはない盤面です。リンクが途中で切れているか、別のサイトのものかもしれません。
