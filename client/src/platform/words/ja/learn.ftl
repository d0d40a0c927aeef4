learn-title = レッスンと練習
learn-newcomer = 初めての方へ
learn-start = レッスンを始める
learn-lessons = レッスン
learn-rules = ルール
learn-tips = コツ
learn-done = 完了
learn-place = レッスン{ $lesson }/{ $all }
learn-all = レッスン一覧
learn-next = 次のレッスン
learn-drill = 練習する
learn-play-today = 今日の盤面で遊ぶ
learn-better-bet = もっと有利なマスがあります。
learn-well-done = お見事！
learn-to-go = あと{ $count }マスです。
learn-already-open = そのマスはもう開いています。未開マスを選んでください。
learn-tap-a-number = コーディングでは、未開マスではなく数字を選びます。
learn-unproven-flag = コーディングは旗を信じて開きますが、その数字の隣に地雷と確定していない旗があります。選んで外しましょう。

tip-start-title = どこから始めるか
tip-start-text = 日替わりでは必ず中央からです。ほかのマスでは初手で失敗することがあります。通常モードの初手はどこでも安全で、真ん中あたりなら手がかりになる境目が多く取れます。
tip-certain-title = 確実なマスが先
tip-certain-text = 推測を考える前に、確定できるマスをすべて開きましょう。新しい数字が、行き詰まった場所を解いてくれることがあります。
tip-stuck-title = 詰まったら別の場所へ
tip-stuck-text = 一か所を見つめず、開いた範囲の境目をひと回りしましょう。次の確実なマスは遠くにあることが多く、難所も反対側から自然に解けます。
tip-diagonals-title = 斜めも数える
tip-diagonals-text = 数字は、斜めの4マスを含む8マスを見ています。斜めの見落としは最も多いミスです。開く前に確かめましょう。
tip-phone-title = スマホでのコツ
tip-phone-text = マスが指先ほどの大きさになるまで拡大しましょう。違うマスに触れても、指をずらしてから離せば何も起きません。旗を続けて立てるなら旗モードが便利です。
tip-no-guess-title = 「運ゲーなし」とは
tip-no-guess-text = 最初から最後まで、安全と確定できるマスが必ず1つはあります。複数の数字や残りの地雷数が必要なこともありますが、必ず見つかります。
tip-bbbv-title = 3BVとは
tip-bbbv-text = コーディングなしでクリアするのに必要な最小のクリック数です。空白の領域ごとに1、空白の領域では開かない数字ごとに1と数えます。効率は、3BVをクリック数で割った値です。
tip-history-title = ちょっと歴史
tip-history-text = 隠れた地雷を探すゲームは、1980年代初めの家庭用コンピューターにさかのぼります。ロバート・ドナーとカート・ジョンソンのマインスイーパーは1990年に登場し、2年後のWindows 3.1で何百万人にも広まりました。2000年にはリチャード・ケイが、局面が成り立つかどうかの判定はNP完全だと証明しました。

lesson-one-number-title = 数字1つで解く
lesson-one-number-idea = 数字と同じ数の未開マスにしか接していなければ、すべて地雷です。地雷がそろった数字の周りは、残りがすべて安全です。まず角の「1」を見ましょう。
lesson-one-number-task = 安全な2マスを選択。
lesson-one-number-why = 角の「1」に接する未開マスは1つなので、そこが地雷です。その地雷で両隣の「1」も満たされ、周りの残りは安全になります。
lesson-one-number-nudge = そのマスはどの数字にも接していないので、安全とは言えません。

lesson-two-numbers-title = 重なる2つの数字
lesson-two-numbers-idea = 隣り合う数字には共通のマスがあります。共通マスに入る地雷は小さいほうの数字までなので、大きいほうの残りの地雷は別のマスにあります。
lesson-two-numbers-task = 安全な3マスを選択。
lesson-two-numbers-why = 共通マスの地雷は多くても1個なので、「4」には自分側の3マスすべてと共通マスの1個が必要です。その1個で「1」が満たされます。
lesson-two-numbers-nudge = 4つの共通マスのうち1つは地雷で、外側の列はどの数字にも接していません。「1」だけに接するマスを見ましょう。

lesson-1-2-1-title = 1-2-1
lesson-1-2-1-idea = まっすぐな境目に並ぶ1-2-1は、答えが1通りです。「1」と「2」の共通の2マスには、どちらも地雷が1個までしか入りません。
lesson-1-2-1-task = 安全な3マスを選択。
lesson-1-2-1-why = 「1」の正面が地雷で、「2」の正面は安全です。それぞれの地雷で「1」が満たされ、外側のマスも安全になります。
lesson-1-2-1-nudge = 最後の行はどの数字にも接していないので、安全とは言えません。

lesson-1-2-2-1-title = 1-2-2-1
lesson-1-2-2-1-idea = 1-2が2つ向かい合った形です。1-2では、「2」の1つ先のマスが地雷、「1」の1つ先のマスが安全です。
lesson-1-2-2-1-task = 安全な4マスを選択。
lesson-1-2-2-1-why = 2つの「2」の正面が地雷です。それで両端の「1」が満たされ、周りの残りは安全になります。
lesson-1-2-2-1-nudge = 最後の行はどの数字にも接していないので、安全とは言えません。

lesson-walls-title = 壁と隅
lesson-walls-idea = 壁際の数字は接するマスが少なく、隅ならさらに少ないので、強い手がかりになります。壁から「1」が2つ並べば、必ず安全なマスがわかります。
lesson-walls-task = 安全な1マスを選択。
lesson-walls-why = 壁際の「1」の地雷は、最初の2マスのどちらかです。次の「1」はその両方に接するので、3つ目のマスは安全です。
lesson-walls-nudge = 壁際の「1」の2マスのどちらかは地雷です。次の「1」だけに接するマスはどれでしょう？

lesson-mine-count-title = 残りの地雷数
lesson-mine-count-idea = 終盤はカウンターも手がかりです。残りの地雷がすべて数字の周りにあるなら、数字に接していないマスは安全です。
lesson-mine-count-task = 地雷は残り2個。安全な2マスを選択。
lesson-mine-count-why = 左の「1」に1個、右の「1」にもう1個必要なので、真ん中に入る地雷は残りません。
lesson-mine-count-nudge = その「1」に接する2マスのどちらかは地雷です。数字が地雷をいくつ使うか数えましょう。

lesson-guessing-title = 推測するならどこか
lesson-guessing-idea = 「運ゲーなし」がオフだと、確実なマスがなくなることがあります。数字ごとに地雷と未開マスの数を比べ、次に余った地雷と余ったマスの数を比べましょう。
lesson-guessing-task = 地雷は6個。最も危険の少ないマスを選択。
lesson-guessing-why = 「4」と「1」で地雷を5個使うので、どちらにも接しない7マスには1個だけです。確率はそれぞれ14%です。
lesson-guessing-nudge = 地雷の確率は「4」の隣で8分の4、「1」の隣で3分の1です。ほかのマスには何個残るでしょう？

lesson-wrong-flag-title = クリアを妨げる旗
lesson-wrong-flag-idea = 開くマスがないのにゲームが終わらず、カウンターはマイナスです。安全なマスに旗が立っています。
lesson-wrong-flag-task = 間違った旗を選択。
lesson-wrong-flag-why = 空白マスの周りに地雷はないので、その隣の旗は必ず間違いです。旗を外してマスを開けばクリアです。
lesson-wrong-flag-nudge = 隣の「1」の地雷は、そこにしか入りません。空白マスに接している旗を探しましょう。

lesson-chording-title = コーディング
lesson-chording-idea = 通常モードでは、周りの旗の数がちょうど合った数字を選ぶと、周りの残りがまとめて開きます。旗を信じて開くので、間違っていると地雷が爆発します。
lesson-chording-task = マスが開く数字を選択。
lesson-chording-why = その数字は旗がそろっているので、周りの残りの未開マスが開きます。大きな盤面では、1回で何マスも開くことがよくあります。
lesson-chording-nudge = そこでは何も起きません。コーディングには、数字と同じ数の旗と、開ける未開マスが必要です。
