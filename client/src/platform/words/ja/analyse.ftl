analyse-blank = 局面を作りましょう。下で数字を選び、続けてマスを選びます。
analyse-bad-link = リンクが途中で切れているか、壊れています。ここで局面を作るか、貼り付けてください。
analyse-example = 例を見る
analyse-offline = 通信が戻ると解析が表示されます。
analyse-safe = { $count }マスが確実に安全です。
analyse-mines = { $count }マスが確実に地雷です。
analyse-wrong-flags = 旗{ $count }本が間違いです。
analyse-cleared = 安全なマスはすべて開いています。
analyse-ask-why = 数値は地雷の確率です。「なぜ？」をオンにしてマスを選ぶと理由がわかります。
analyse-your-move = 枠は実際に打った手です。
analyse-win-chance = ここを開いて最善を尽くすと、勝率は{ $percent }%です。
analyse-all-odds = 確率に戻る
analyse-number =
    { $mines ->
        [0] このマスの周りに地雷はありません。
       *[other] この数字の周りの未開マスのうち、ちょうど{ $mines }個が地雷です。
    }

analyse-number-at = { $row }行{ $column }列の「{ $number }」
analyse-clash =
    { $count ->
        [1] 矛盾：{ $numbers }の周りの未開マスが足りません。
       *[other] 矛盾：{ $numbers }を同時に満たす地雷の配置はありません。
    }
analyse-clash-many = 矛盾：赤い印の数字{ $count }個を同時に満たす地雷の配置はありません。
analyse-wrong-total = 矛盾：数字どうしは合っていますが、地雷の総数{ $count }個と合いません。
analyse-change-mines = 総数を変更

palette-closed = 未開マス
palette-flag = 旗
analyse-undo = 元に戻す
go-back = 戻る
analyse-size = サイズと地雷数
analyse-size-help = 旗の有無にかかわらず、盤面全体の地雷数を入力します。新しいサイズに収まるマスは残ります。
analyse-apply = 適用
analyse-copy-text = テキストでコピー
analyse-text-copied = 局面をコピーしました
analyse-copy-link = リンクをコピー
analyse-link-copied = この局面のリンクをコピーしました
analyse-close-all = すべてのマスを閉じる
analyse-open-all = すべてのマスを開く
