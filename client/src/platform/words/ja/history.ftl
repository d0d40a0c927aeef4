history-empty = 終えたゲームはここで再生できます。ベストタイムや上達の様子も表示されます。
history-export = CSVで保存
history-trouble-blocked = このブラウザでは履歴を開けません。以前のゲームが表示されないことがあり、再生できるのは最近のゲームだけです。
history-trouble-unreadable = 読み込めないゲームがあります。新しい版で保存されたのかもしれません。再読み込みしてみてください。
history-under-way = 途中のゲーム：{ $count }件
history-give-up = あきらめる
history-give-up-title = このゲームをあきらめますか？
history-give-up-text = { $game } は中断として記録され、続きはプレイできなくなります。

history-size = サイズ
history-boards = 盤面
history-all-boards = すべての盤面
history-no-flags = 旗なし

history-form = タイムと上達
history-unlisted = このうち{ $count }ゲームは一覧にありません。
history-average = 直近{ $count }勝の平均
history-chart-soon = 助けなしで2回クリアすると、ここにタイムのグラフが表示されます。
history-trend = { $first }から{ $last }へ
history-chart = クリアしたゲーム（古い順）
history-chart-win = { $count }勝中{ $number }勝目、{ $when }：{ $value }

history-games = ゲーム
history-other-boards = その他
history-list-all = すべて
history-list-won = クリア
history-list-lost = 失敗
history-list-best = 上位10
history-none = 該当するゲームはありません。
history-showing = { $count }件中{ $from }～{ $to }件を表示
history-page = ページ（全{ $pages }ページ）
history-newer = 新しいゲームへ
history-older = 古いゲームへ
history-daily-of = 日替わり { $date }
history-with-guessing = ランダム
history-won = クリア
history-lost = 失敗
history-abandoned = 中断
history-speed = { $speed } 3BV/s
history-not-counted = 集計外
history-time-not-counted = タイムは参考
history-standing-help = 助けあり
history-standing-seen = 見たことのある盤面
history-standing-went-on = 地雷のあとに続行
history-standing-stopped-clock = 時計の停止中に操作
history-standing-one-click = 最初の1手でクリア
history-standing-reason-not-kept = 助け、既知の盤面、時計の停止のいずれか
history-standing-someone-else = 録画

history-guesses =
    { $avoidable ->
        [0] 確実なマスがあるのに推測したことは、一度もありません。
       *[other] 確実なマスがあるのに推測したのは{ $reveals }手中{ $avoidable }手で、1ゲームあたり{ $rate }回です。
    }

history-cannot-replay = このゲームは再生できません
history-no-game = このゲームはこのブラウザに保存されていません。
history-no-moves = 結果は残っていますが、手順は残っていません。
history-was-given-up = このゲームは途中で中断されました。
history-round-first = このゲームは、まだ終えていないデイリーと同じ盤面です。先にそちらを終えてください。
