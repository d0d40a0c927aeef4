picture-title = ほかのゲームで手詰まり？
picture-about = スクリーンショットを選ぶと、安全な手があるかわかります。
picture-privacy = 画像は読み取りのためこのサーバーに送られますが、保存はされません。
picture-paste = どのページでも、画像を貼り付けたりドロップしたりできます。
picture-choose = スクリーンショットを選ぶ
picture-another = 別の画像を選ぶ
picture-type-it = 盤面を手で入力
picture-yours = 選んだ画像
picture-too-large = 画像が{ $megabytes } MBを超えています。盤面のスクリーンショットを撮って選んでください。
picture-unreadable = このブラウザでは表示できないファイルです。壊れているか、特殊な形式かもしれません。PNG、JPEG、WebPが使えます。
picture-wait-reading = 画像を読み取っています…
picture-wait-slow = いつもより時間がかかっています。サーバーを待っています…
picture-wait-outage = サーバーが混雑しているか、つながりません。再試行しています…
picture-sure = 小さなラベルが読み取り結果です。違っていたら、そのマスをタップします。
picture-unsure = 枠が盤面全体を囲んでいるか確認してください。空のマス以外にはラベルがあります。違っていたらタップします。
picture-doubtful = 黄色の{ $count }マスは読み取りに自信がありません。
picture-check = 確認する
picture-which = { $row }行{ $column }列は何ですか？なぞるとマスを追加できます。
picture-which-several = この{ $count }マスは何ですか？
picture-symbols = マスの内容
picture-leave = 変更しない
picture-lookalikes = ピンクの{ $count }マスも同じ見た目です。
picture-mend-all = 同じく変更
picture-clash = 赤いマスが矛盾しています。ラベルの誤り、盤面が続く辺、大きすぎる枠がないか確認してください。
picture-total-clash = この地雷数は盤面と合いません。直すか空欄にしてください。
picture-is-cut = ギザギザの辺は盤面が続くことを表します。辺をタップすると切り替わります。
picture-total = 盤面全体の地雷数
picture-counter = 地雷カウンターの数は？
picture-total-check = 違う場合は変更してください。
picture-total-optional = 空欄でもかまいません。
picture-total-sum = 旗{ $flags }本と合わせて総数は{ $total }です。
picture-total-impossible = この盤面ではありえない数です。
picture-confirm = これで正しい
mark-doubtful = 読み取りが不確か
mark-alike = 同じ見た目
frame-title = 枠を調整
frame-help = 枠がマスだけを囲み、線がマスの間を通るように辺をドラッグします。
picture-no-board = 盤面が見つかりません。ある場合は、マスの角から対角までドラッグし、列数を入力します。
picture-bad-frame = この枠ではマスを読み取れません。辺の位置と列数、行数を確認してください。
frame-edge =
    { $side ->
        [left] 枠の左辺
        [top] 枠の上辺
        [right] 枠の右辺
       *[bottom] 枠の下辺
    }
frame-columns = 列
frame-rows = 行
frame-fewer = 1つ減らす
frame-more = 1つ増やす
frame-read = このマスを読み取る
