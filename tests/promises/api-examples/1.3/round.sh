server=${server:-http://127.0.0.1:8000}
post() { curl -sS --fail-with-body "$server/v1/$1" -H 'Content-Type: application/json' -d "$2"; }
board=$(curl -sS "$server/v1/daily?tz=Europe/Berlin" | jq -r .board.id)
moves='[{"action": "open", "x": 4, "y": 4}]'
position=$(post "boards/$board/moves" "{\"moves\": $moves}")
jq -r '.grid[]' <<<"$position"
analyse() { post analysis "$(jq '{grid, mine_count: 10}' <<<"$position")"; }
analyse | jq -r '.hint.steps[].text'
while [ "$(jq -r .status <<<"$position")" = playing ]; do
  safe=$(analyse | jq '[.safe[] + {action: "open"}]')
  position=$(post "boards/$board/moves" "$(jq "{grid, moves: $safe}" <<<"$position")")
  moves=$(jq -n "$moves + $safe")
done
jq -r '"\(.status), with \(.result.mines | length) mines shown"' <<<"$position"
post "boards/$board/review" "{\"moves\": $moves}" | jq -c '[.moves[].verdict] | unique'
dealt=$(post boards '{"level": "intermediate", "start": {"x": 8, "y": 8}}' | jq -r .board.id)
echo "$server/b/$dealt"
reading=$(curl -sS --fail-with-body "$server/v1/pictures" \
  -H 'Content-Type: image/png' --data-binary @examples/screenshot.png)
jq -r '"sure: \(.sure)", .grid[]' <<<"$reading"
post analysis "$(jq '{grid, cut}' <<<"$reading")" | jq -r '.conclusion.text, .hint.steps[]?.text'
