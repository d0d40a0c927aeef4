speed = 速さ
cost-pauses = 最大のロスは長考です。遅い{ $count }手で計{ $seconds }秒かかりました。
cost-no_effect = 最大のロスは空振りのクリックです（{ $clicks }クリック中{ $count }）。
cost-unused_flags = 最大のロスはコーディングに使わなかった旗です（{ $clicks }クリック中{ $count }）。
cost-undone = 最大のロスは付け直した印です（{ $clicks }クリック中{ $count }）。
cost-needless = 最大のロスはどのみち開いたマスです（{ $clicks }クリック中{ $count }）。
cost-chords = 最大のロスはコーディングの見逃しです（{ $clicks }クリック中{ $count }）。
cost-nothing = 目立つ長考や無駄なクリックはありません。
slowest-moves = 時間のかかった手
slow-move = { $seconds }秒
pace-chart = 時間ごとの3BVの進み。点を選ぶとその手を表示します。
pace-this = このゲーム { $time }
pace-best = 自己ベスト { $time }
pace-next-best = 自己2位 { $time }
par = パー
clicks-made =
    { $count ->
       *[other] クリック
    }
par-about = パーは、地雷の位置を知って盤面全体を解く、見つかった中で最少のクリック数です。
par-waiting = パーを計算中…
par-offline = ネットワークが戻るとパーが表示されます。
par-watch = パーを再生
par-move = パー { $move }/{ $moves }：{ $action }
played-open = マスを開く
played-chord = コーディング
par-timeline = パーのクリック
waste-no_effect = 空振り
waste-unused_flags = 未使用の旗
waste-undone = 印の付け直し
waste-needless = 不要な開き
wasted-clicks = 無駄なクリック
wasted-click = 無駄なクリック
waste-not-kept = この古いゲームには、効果のあったクリックだけが残っています。
moment-chord = −{ $saves }クリック
missed-chords = 見逃したコーディング：計{ $count }クリック
missed-chord =
    { $flags ->
        [0] この数字には旗がそろっていたので、コーディング1回でチェックのマスが開きました。
        [1] 印の地雷は確定していました。旗を立ててこの数字でコーディングすれば、チェックのマスが開きました。
       *[other] 印の地雷は確定していました。旗を立ててこの数字でコーディングすれば、チェックのマスが開きました。
    }
missed-chord-saving = { $spent }クリックが{ $needed }クリックで済みます。
missed-chord-flagged-later = 後でどのみち立てた旗は数えていません。
