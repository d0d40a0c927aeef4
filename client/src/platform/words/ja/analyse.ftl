analyse-blank = 数字を選び、マスをタップするかなぞります。
analyse-bad-link = リンクが途中で切れているか、壊れています。ここで局面を作るか、貼り付けてください。
analyse-open = 画像やファイルを開く
analyse-example = 例を見る
analyse-offline = 通信が戻ると解析が表示されます。
analyse-safe-move = 安全な手があります：{ $row }行{ $column }列。
analyse-maybe-more = 局面が複雑すぎて、確定マスをすべては見つけられません。
analyse-safe = { $count }マスが確実に安全です。
analyse-mines = { $count }マスが確実に地雷です。
analyse-wrong-flags = 旗{ $count }本が間違いです。
analyse-figures = 数値は地雷の確率です。
analyse-your-move = 枠は実際に打った手です。
analyse-win-chance = ここを開いて最善を尽くすと、勝率は{ $percent }%です。
analyse-whole-answer = 答えに戻る
analyse-give-total = 総数を入力
about-no-odds = 数字だけではこのマスは決まりません。薄い地雷は、ここが地雷になる配置の一例です。
analyse-number =
    { $mines ->
        [0] このマスの周りに地雷はありません。
       *[other] この数字の周りの未開マスのうち、ちょうど{ $mines }個が地雷です。
    }
analyse-number-at-cut = ギザギザの辺の外のマスも含みます。

analyse-number-at = { $row }行{ $column }列の「{ $number }」
analyse-clash =
    { $count ->
        [1] 矛盾：{ $numbers }の周りの未開マスが足りません。
       *[other] 矛盾：{ $numbers }を同時に満たす地雷の配置はありません。
    }
analyse-clash-many = 矛盾：赤い印の数字{ $count }個を同時に満たす地雷の配置はありません。
analyse-maybe-cut = 盤面が続くなら、その辺をタップします。
analyse-wrong-total = 矛盾：数字どうしは合っていますが、地雷の総数{ $count }個と合いません。
analyse-change-mines = 総数を変更

palette-closed = 未開マス
palette-flag = 旗
edge-goes-on =
    { $side ->
        [left] 盤面は左に続く
        [top] 盤面は上に続く
        [right] 盤面は右に続く
       *[bottom] 盤面は下に続く
    }
analyse-undo = 元に戻す
go-back = 戻る
analyse-size = サイズと地雷数
analyse-size-help = 旗の有無にかかわらず、盤面全体の地雷数を入力します。わからなければ空欄にします。
analyse-size-cut = ギザギザの辺は盤面の一部であることを表すため、地雷の総数は使えません。盤面がそこで終わるなら辺をタップします。
analyse-apply = 適用
analyse-copy-text = テキストでコピー
analyse-text-copied = 局面をコピーしました
analyse-copy-link = リンクをコピー
analyse-link-copied = この局面のリンクをコピーしました
analyse-close-all = すべてのマスを閉じる
analyse-open-all = すべてのマスを開く
