cell-size = マスの大きさ
fit-screen = 画面に合わせる
fit-screen-about = スクロールせずに遊べる最大の盤面を入力します。地雷の密度は選んだレベルと同じです。
sitting = 今回のプレイ
sitting-won = { $played }回中{ $won }回クリア
sitting-mean = 直近5回のクリアの平均
switch-hideClock-name = タイマーを隠す
switch-hideClock-about = クラシックで、一時停止中と終了後にだけタイムを表示します
