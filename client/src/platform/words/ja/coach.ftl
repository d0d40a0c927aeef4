thinking = 考え中…
too-tangled = この局面は複雑すぎて、正確には計算できません。

first-click-is-safe = 好きなマスを開いてください。初手は必ず安全です。
start-here = ここから始めましょう。このマスは安全です。
look-here =
    { $numbers ->
        [1] 強調された数字
       *[other] 強調された{ $numbers }個の数字
    }から、安全なマスがわかります。もう一度「ヒント」で場所と理由を示します。
look-at-count = 残りの地雷数から、安全なマスがわかります。もう一度「ヒント」で場所と理由を示します。
only-mines-left = 残りはすべて地雷です。
wrong-flags =
    { $count ->
        [1] ×印の旗は間違いで、そのマスは確実に安全です。もう一度「ヒント」で理由を示します。
       *[other] 少なくとも{ $count }本の旗が間違いです。×印のマスは確実に安全です。もう一度「ヒント」で理由を示します。
    }
wrong-start = ×印の旗は間違いです。そこは開始マスなので、必ず安全です。
overflagged =
    { $number ->
        [0] この空白マスの周りに地雷はないので、隣の旗は間違いです。もう一度「ヒント」で続きを示します。
       *[other] この「{ $number }」の周りに旗が{ $flags }本あり、多すぎます。もう一度「ヒント」で続きを示します。
    }
extra-flags = 旗が{ $flags }本ありますが、地雷は全部で{ $mines }個だけです。もう一度「ヒント」で続きを示します。
hint-offline = このマスは確実に安全です。理由の表示には通信が必要です。
hint-offline-flag = ×印の旗は間違いで、そのマスは確実に安全です。理由の表示には通信が必要です。
hint-offline-none = 確実に安全なマスは見つかりませんでした。最善の推測を探すには通信が必要です。

guess-safest = 確実に安全なマスはありません。最も危険が少ないのはここで、地雷の確率は{ $percent }%です。
guess-least-risky = 確実に安全なマスはありません。ここが最善の推測で、地雷の確率は{ $percent }%です。
guess-coin-flip = 確実に安全なマスはありません。ここはどの数字でも決まらない二択なので、今選びましょう。地雷の確率は{ $percent }%です。
guess-follow-up = 確実に安全なマスはありません。ここが最善の推測です。地雷の確率は{ $percent }%で、{ $least }%のマスもありますが、こちらのほうが先へ進みやすくなります。
guess-searched = 確実に安全なマスはありません。ここの地雷の確率は{ $percent }%で、{ $least }%のマスもありますが、勝率はここが最高です。
guess-win-chance = ここから最善を尽くした場合の勝率は{ $percent }%です。
guess-is-flagged = 開くには旗を外してください。

odds-shown = 各数値は地雷の正確な確率（%）です。このゲームはベストタイムの対象外になります。
odds-after-first-click = 確率は初手のあとに表示されます。
odds-waiting = 確率を計算中…
odds-offline = 通信が戻ると確率が表示されます。

about-start = ここは開始マスなので、必ず安全です。
helper-found-safe = このマスは確実に安全です。
helper-found-mine = このマスは確実に地雷です。
about-example = たとえば薄い地雷の配置はすべての数字に合い、このマスも地雷になります。地雷の確率は{ $percent }%です。

loss-thinking = 地雷でした。理由を調べています…
loss-offline = 地雷でした。通信が戻ると理由が表示されます。
was-mine = このマスは確実に地雷でした。
was-safe = このマスは確実に安全でした。
was-missed = 代わりにこのマスを開くこともできました。ここは確実に安全でした。
flag-was-safe = 旗の下のマスは確実に安全でした。
beside-start = 開始マスの周りに地雷がないことからわかります。
did-nothing = この手では何も変わりませんでした。
uncertain-avoidable = この手は推測で、地雷の確率は{ $percent }%でした。チェック印のマスは確実に安全でした。
uncertain-forced = 確実に安全なマスがなく、推測するしかありませんでした。ここの地雷の確率は{ $percent }%でした。
uncertain-marked = このマスは地雷とも安全とも確定していませんでした。地雷の確率は{ $percent }%でした。
could-have-been = ここが地雷の可能性は残っていました。たとえば薄い地雷の配置はすべての数字に合い、このマスも地雷になります。
chord-misled =
    { $count ->
        [1] ×印の旗
       *[other] ×印の{ $count }本の旗
    }が間違っていたため、この数字のタップで地雷が開きました。
chord-unproven = この数字のタップは、未確定の旗に頼っていました。
chord-risk = このコーディングの危険度は{ $percent }%でした。
better-guess-safer = 推測するならこのマスのほうが有利でした。地雷の確率は{ $percent }%で済みました。
better-guess-follow-up = 推測するならこのマスのほうが有利でした。地雷の確率は{ $percent }%ですが、クリアにつながりやすい手でした。
better-guess-wins = 最善を尽くした場合の勝率は、このマスなら{ $best }%、実際の手では{ $played }%です。
sight-single = 数字を1つずつ見ればわかります。
sight-pair = 2つの数字を比べればわかります。
sight-pattern = { $pattern }の定石でわかります。
sight-pattern-too = 近くの{ $pattern }の定石でもわかります。
sight-disguised = 隠れた{ $pattern }の定石でわかります。
sight-frontier = 複数の数字を合わせればわかります。
sight-count = 残りの地雷を数えればわかります。

go-on = 続ける
going-on = 地雷を開く前からの練習です。記録には残りません。
open-analysis = 解析ボード
counts-as-help = ヒント扱い

review-offline = 通信が戻ると振り返りが表示されます。
too-long-to-review = このゲームは5,000手を超えているため、振り返れません。
summary = まとめ
summary-guesses =
    { $count ->
       *[other] 推測
    }
key-moments = 注目の場面
no-key-moments = 見事なプレイです。不要な推測も長考もありません。
moment-loss =
    { $percent ->
        [100] 敗因の手：確実な地雷
       *[other] 敗因の手：危険度{ $percent }%
    }
moment-fatal = 敗因の手
moment-guess = 不要な推測：危険度{ $percent }%
moment-missed = 見落とし：{ $needed }
moment-pause = { $seconds }秒の長考
move-number = { $move }手目
close-review = 振り返りを閉じる
replay = 再生
why = なぜ？
analyse-moment = 解析
drill = 類題

timeline = 手の選択。棒が高いほど時間がかかった手です。
play = 再生
pause = 一時停止
previous-move = 前の手
next-move = 次の手
next-guess = 次の推測
move-label = { $move }/{ $moves }：{ $verdict }
end-won = 終了：クリア
end-lost = 終了：失敗
verdict-proven = 安全確定
verdict-forced-guess = 必要な推測、{ $percent }%
verdict-avoidable-guess = 不要な推測、{ $percent }%
verdict-mine = 確実な地雷
verdict-wrong-flag = 間違った旗
verdict-misled = 誤った旗でコーディング
verdict-no-effect = 変化なし
verdict-unknown = 複雑で判定不能
played-flag = 旗
played-question = はてな
played-clear = 印を外す
needed-single = 数字1つ
needed-pair = 数字2つ
needed-pattern = { $pattern }の定石
needed-frontier = 複数の数字
needed-count = 残りの地雷数
thinking-time = 思考{ $seconds }秒
ticked-was-safe = チェック印のマスは確実に安全でした。
better-guess-existed = もっと有利な推測がありました。
tally-proven = 確定 { $count }
tally-forced-guess = 必要な推測 { $count }
tally-avoidable-guess = 不要な推測 { $count }
