advice-title = 次に練習すること
advice-title-at = 次に練習すること · { $level }

advice-cost-pairs = 数字2つを比べる場面で、1ゲームあたり約{ $seconds }秒かかっています。
advice-cost-frontier = 複数の数字を読む場面で、1ゲームあたり約{ $seconds }秒かかっています。
advice-cost-count = 残りの地雷を数える場面で、1ゲームあたり約{ $seconds }秒かかっています。
advice-cost-searching = 簡単な手を探すのに、1ゲームあたり約{ $seconds }秒かかっています。
advice-cost-waste = 無駄なクリックに、1ゲームあたり約{ $seconds }秒かかっています。
advice-cost-chords = コーディングを使えば、1ゲームあたり約{ $seconds }秒縮められます。
advice-losing = ゲームの{ $share }を、うっかりミスか不要な推測で落としています。

advice-before = 以前のゲームでは{ $amount }でした。
advice-before-alike = 以前のゲームでは{ $amount }でしたが、この差は偶然かもしれません。
advice-seconds = { $seconds }秒

advice-tip-searching = 詰まったら、開いた範囲のふち全体から、地雷がそろった数字を探しましょう。
advice-tip-no_effect = 同じマスの2度押しなど、何も起きないクリックが多くあります。
advice-tip-unused_flags = 旗は、数字の周りをまとめて開くのに使うときだけ立てましょう。旗がなくても勝てます。
advice-tip-undone = 印を付けてから外すことが多くあります。確信できたマスにだけ付けましょう。
advice-tip-chords = コーディングとは、旗がそろった数字を押して、周りの残りのマスを一度に開くことです。
advice-tip-losing = マスを開く前に、安全だと数字から言えるか確かめましょう。
advice-practise = 練習する：{ $theme }
advice-solve-mistakes = ミスを復習する
advice-show-moment = 例を見る

advice-basis = 助けなしの直近{ $games }ゲームに基づきます。
advice-basis-older = 助けなしの{ $games }ゲームに基づきます。
advice-newer = 新しいゲームは分析中です。
advice-newer-offline = 新しいゲームは、サーバーが応答すると反映されます。
advice-none = 今のところ、はっきり大きなロスになっている解き方や癖はありません。
advice-too-few = 助けなしであと{ $more }ゲーム終えると、練習すべきことが分かります。
advice-studying = 最近のゲームを、勝ち負けを問わず分析しています…
advice-studying-offline = 未分析のゲームが残っていますが、サーバーが応答しません。応答が戻ると再開します。

advice-faster =
    { $grade ->
        [easy] 簡単な
        [medium] 普通の
        [hard] 難しい
       *[random] ランダムな
    }盤面で{ $gain }速くなりました。
advice-faster-figures = 直近{ $wins }勝の平均は{ $now } 3BV/sで、以前は{ $before }でした。

advice-costs = 原因ごとの、1ゲームあたりのロス
advice-cause-pairs = 数字2つ
advice-cause-frontier = 複数の数字
advice-cause-count = 残りの地雷数
advice-cause-searching = 簡単な手を探す時間
advice-cause-waste = 無駄なクリック
advice-cause-chords = 見逃したコーディング
advice-cause-losing = 避けられた負け
