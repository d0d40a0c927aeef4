to-history = 履歴と上達
history-empty = 終えたゲームはここで再生できます。ベストタイムや上達の様子も表示されます。
history-export = CSVで保存
history-trouble-blocked = このブラウザでは履歴を開けないため、直近の数ゲームだけが残ります。
history-trouble-unreadable = 読み込めないゲームがあります。新しい版で保存されたのかもしれません。再読み込みしてみてください。

history-every-level = 全レベル
history-links = 練習
history-guessing = 運ゲー
history-guessing-off = なし
history-guessing-on = あり

history-all-time = 全期間
history-won-of = { $played }戦{ $won }勝
history-form = タイムと上達
history-average = 直近{ $count }勝の平均
history-ever = このレベルの通算は{ $played }戦{ $won }勝です。
history-ever-best = このレベルの通算は{ $played }戦{ $won }勝、ベストタイムは{ $time }です。
history-chart-soon = 助けなしで2回クリアすると、ここにタイムのグラフが表示されます。
history-trend = { $first }から{ $last }へ
history-chart = クリアしたゲーム（古い順）
history-chart-win = { $count }勝中{ $number }勝目、{ $when }：{ $time }、{ $speed } 3BV/s

history-games = ゲーム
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
history-unranked = 参考記録
history-speed = { $speed } 3BV/s

history-techniques = 思考の傾向
history-review-first = 助けなしで遊んだゲームの振り返りを開くと、解き方ごとにかかった時間がここに表示されます。
history-studied = 振り返った直近{ $games }ゲームでの、1手あたりの時間です。解き方を選ぶと練習できます。
history-other-pairs = その他の数字2つ
history-seconds = { $seconds }秒
history-moves = { $moves }手
history-guesses =
    { $avoidable ->
        [0] 確実なマスがあるのに推測したことは、一度もありません。
       *[other] 確実なマスがあるのに推測したのは{ $reveals }手中{ $avoidable }手で、1ゲームあたり{ $rate }回です。
    }

history-cannot-replay = このゲームは再生できません
history-no-game = このブラウザの履歴にありません。
history-no-moves = 結果は残っていますが、手順は残っていません。
