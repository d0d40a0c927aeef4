openapi: 3.1.0
info:
  title: Fair Mines
  version: 1.3.0
  description: 'A board id names a fixed layout, the client holds the grid, and a
    move is a pure function of the two. There are no accounts or sessions, and every
    request is safe to retry.


    Cells count from 0 at the top left. Until a game is over, no answer tells more
    about a closed cell than the player could prove.


    Errors are `application/problem+json` with a stable `code`. A body may be 256
    KiB at most, a recording 1 MiB and a picture 8 MiB. On 429 and 503, wait for `Retry-After`
    seconds. Later releases may add fields to answers.'
paths:
  /v1/daily:
    get:
      operationId: getDaily
      summary: Today's board
      description: The day is the calendar date in `tz`, by the server's clock.
      parameters:
      - name: tz
        in: query
        description: An IANA time zone.
        schema:
          type: string
          default: UTC
        example: Europe/Berlin
      responses:
        '200':
          description: Daily
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Daily'
              example:
                date: '2026-03-04'
                next_at: '2026-03-04T23:00:00Z'
                now: '2026-03-04T09:30:00Z'
                board:
                  id: '2026-03-04'
                  kind: daily
                  width: 9
                  height: 9
                  mine_count: 10
                  start:
                    x: 4
                    y: 4
                  no_guess: true
                  grade: medium
                  rules:
                    chording: false
                    question_marks: false
                    flags_stop_cascade: true
                helpers:
                  reveal_safe: 2
                  flag_mine: 2
          links:
            getBoard:
              operationId: getBoard
              parameters:
                id: $response.body#/board/id
            playMoves:
              operationId: playMoves
              parameters:
                id: $response.body#/board/id
            revealSafe:
              operationId: revealSafe
              parameters:
                id: $response.body#/board/id
            flagMine:
              operationId: flagMine
              parameters:
                id: $response.body#/board/id
            reviewGame:
              operationId: reviewGame
              parameters:
                id: $response.body#/board/id
        '422':
          description: '`unknown-time-zone`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/levels:
    get:
      operationId: getLevels
      summary: The standard levels and the custom limits
      description: Pass a level's name to `dealBoard`.
      responses:
        '200':
          description: Levels
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Levels'
              example:
                levels:
                - name: beginner
                  width: 9
                  height: 9
                  mine_count: 10
                - name: intermediate
                  width: 16
                  height: 16
                  mine_count: 40
                - name: expert
                  width: 30
                  height: 16
                  mine_count: 99
                custom:
                  min_width: 5
                  max_width: 50
                  min_height: 5
                  max_height: 30
                  min_mine_count: 1
                  reserved_cells: 9
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/boards:
    post:
      operationId: dealBoard
      summary: Deal a classic board
      description: '`position` has `start` opened. If the work limit ends the search,
        `board.grade` is not the one asked for, or at worst the board is random and
        `board.no_guess` is false. With no `seed`, a retry gives another board.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DealRequest'
            example:
              level: beginner
              start:
                x: 4
                y: 4
      responses:
        '201':
          description: Deal
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deal'
              example:
                board:
                  id: c12Nt5LaiaEGG34QLBuuCUEQoPwLmDwOdcguWxx3w2NI27
                  kind: classic
                  width: 9
                  height: 9
                  mine_count: 10
                  start:
                    x: 4
                    y: 4
                  no_guess: true
                  grade: easy
                  rules:
                    chording: true
                    question_marks: true
                    flags_stop_cascade: false
                position:
                  status: playing
                  grid:
                  - '.........'
                  - '....21111'
                  - '....10000'
                  - '...310000'
                  - '...100000'
                  - ..2100000
                  - ..1000000
                  - ..3210000
                  - '....10000'
                  opened: 48
                  safe_count: 71
                  mines_left: 10
                  applied: 1
                  result: null
          links:
            getBoard:
              operationId: getBoard
              parameters:
                id: $response.body#/board/id
            playMoves:
              operationId: playMoves
              parameters:
                id: $response.body#/board/id
              requestBody:
                grid: $response.body#/position/grid
            revealSafe:
              operationId: revealSafe
              parameters:
                id: $response.body#/board/id
              requestBody:
                grid: $response.body#/position/grid
            flagMine:
              operationId: flagMine
              parameters:
                id: $response.body#/board/id
              requestBody:
                grid: $response.body#/position/grid
            reviewGame:
              operationId: reviewGame
              parameters:
                id: $response.body#/board/id
        '400':
          description: '`invalid-request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too-large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported-media-type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`outside-board`, `too-many-mines`, `bad-grade`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`busy`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /v1/boards/import:
    post:
      operationId: importBoard
      summary: Import an MBF board file
      description: Width and height (a byte each), the mine count (two bytes, big-endian),
        then x and y of each mine (a byte each, from 0). A `start` must be safe, and
        need not be a 0. By default it is the first 0 of the opening that reveals
        most, or null. `grade` and `no_guess` hold from there.
      parameters:
      - name: start
        in: query
        description: The first cell, as `x,y`.
        schema:
          type: string
          pattern: ^-?[0-9]{1,9},-?[0-9]{1,9}$
        example: 0,0
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: "\x05\x05\0\x01\x04\x04"
      responses:
        '201':
          description: Board
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Board'
              example:
                id: c1OQD0rcgO_B7qW_1sVLR2pjSHMqfOiebZLQ
                kind: classic
                width: 5
                height: 5
                mine_count: 1
                start:
                  x: 0
                  y: 0
                no_guess: true
                grade: easy
                rules:
                  chording: true
                  question_marks: true
                  flags_stop_cascade: false
          links:
            getBoard:
              operationId: getBoard
              parameters:
                id: $response.body#/id
            playMoves:
              operationId: playMoves
              parameters:
                id: $response.body#/id
            revealSafe:
              operationId: revealSafe
              parameters:
                id: $response.body#/id
            flagMine:
              operationId: flagMine
              parameters:
                id: $response.body#/id
            reviewGame:
              operationId: reviewGame
              parameters:
                id: $response.body#/id
        '400':
          description: '`invalid-request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too-large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported-media-type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`bad-file`, `outside-board`, `move-not-allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`busy`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /v1/boards/{id}:
    get:
      operationId: getBoard
      summary: A board's size and rules
      description: Dates run from 2000-01-01 to the latest date on Earth (UTC+14).
      parameters:
      - name: id
        in: path
        description: A date, for a daily board, or the id of a dealt or imported board.
        required: true
        schema:
          type: string
          minLength: 1
        example: '2026-03-04'
      responses:
        '200':
          description: Board
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Board'
              example:
                id: '2026-03-04'
                kind: daily
                width: 9
                height: 9
                mine_count: 10
                start:
                  x: 4
                  y: 4
                no_guess: true
                grade: medium
                rules:
                  chording: false
                  question_marks: false
                  flags_stop_cascade: true
          links:
            playMoves:
              operationId: playMoves
              parameters:
                id: $response.body#/id
        '404':
          description: '`unknown-board`, `not-found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/recordings:
    post:
      operationId: readRecording
      summary: Read a recorded game
      description: An AVF, EVF, MVF or RMV file of up to 1 MiB. `board.start` is the
        player's first cell, or null if that was a mine. `moves` and `clicks` can
        be sent to `playMoves` and `reviewGame`. Nothing about the player comes back.
      parameters:
      - name: format
        in: query
        description: It counts only where the content leaves a doubt.
        schema:
          enum:
          - avf
          - evf
          - mvf
          - rmv
        example: evf
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: "\x04\0\0\x05\x05\0\x01\x10\0\0\0\x02\0\0\0dXX\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x10\0\0\0\x02\0\0\b\0\b\x03\0\0\0\0\0\x022\0@\0@\x032\0\0\0\0\0\0\0"
      responses:
        '201':
          description: Recording
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recording'
              example:
                board:
                  id: c1eFe4i3JUo_jvQkPBtKgnevFI5c6W3kgMnA
                  kind: classic
                  width: 5
                  height: 5
                  mine_count: 1
                  start:
                    x: 0
                    y: 0
                  no_guess: true
                  grade: easy
                  rules:
                    chording: true
                    question_marks: true
                    flags_stop_cascade: false
                moves:
                - action: open
                  x: 0
                  y: 0
                  ms: 0
                - action: open
                  x: 4
                  y: 4
                  ms: 100
                status: won
                clicks:
                - action: open
                  x: 0
                  y: 0
                  ms: 0
                - action: open
                  x: 4
                  y: 4
                  ms: 100
          links:
            getBoard:
              operationId: getBoard
              parameters:
                id: $response.body#/board/id
            playMoves:
              operationId: playMoves
              parameters:
                id: $response.body#/board/id
            revealSafe:
              operationId: revealSafe
              parameters:
                id: $response.body#/board/id
            flagMine:
              operationId: flagMine
              parameters:
                id: $response.body#/board/id
            reviewGame:
              operationId: reviewGame
              parameters:
                id: $response.body#/board/id
        '400':
          description: '`invalid-request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too-large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported-media-type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`bad-file`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`busy`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /v1/pictures:
    post:
      operationId: readPicture
      summary: Read the position in a screenshot
      description: A PNG, JPEG or WebP file of any Minesweeper, of up to 8 MiB and
        20 million pixels. Its own `image/…` type may be the `Content-Type` too. Send
        `grid` and `cut` on to `analyseGrid`. If the board is not found, or found
        wrongly, give all six parameters to say where it is. The picture is never
        stored or logged.
      parameters:
      - name: left
        in: query
        description: That edge of the board's cells, in pixels from the picture's
          top left.
        schema:
          type: integer
          minimum: 0
          maximum: 20000000
      - name: top
        in: query
        description: That edge of the board's cells, in pixels from the picture's
          top left.
        schema:
          type: integer
          minimum: 0
          maximum: 20000000
      - name: right
        in: query
        description: That edge of the board's cells, in pixels from the picture's
          top left.
        schema:
          type: integer
          minimum: 0
          maximum: 20000000
      - name: bottom
        in: query
        description: That edge of the board's cells, in pixels from the picture's
          top left.
        schema:
          type: integer
          minimum: 0
          maximum: 20000000
      - name: columns
        in: query
        description: The cells in a row of that box.
        schema:
          type: integer
          minimum: 1
          maximum: 50
      - name: rows
        in: query
        description: The rows in that box.
        schema:
          type: integer
          minimum: 1
          maximum: 30
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: Reading
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reading'
        '400':
          description: '`invalid-request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too-large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported-media-type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`bad-file`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`busy`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /v1/boards/{id}/moves:
    post:
      operationId: playMoves
      summary: Play moves
      description: Moves apply in order until the game ends. One that does not fit
        its cell has no effect; an invalid one refuses the whole request.
      parameters:
      - name: id
        in: path
        description: A date, for a daily board, or the id of a dealt or imported board.
        required: true
        schema:
          type: string
          minLength: 1
        example: '2026-03-04'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MovesRequest'
            example:
              moves:
              - action: open
                x: 4
                y: 4
      responses:
        '200':
          description: Position
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
              example:
                status: playing
                grid:
                - '.........'
                - '.........'
                - '.........'
                - '...1112..'
                - '...1001..'
                - ..1100122
                - ..1000000
                - ..1111000
                - '.....1000'
                opened: 33
                safe_count: 71
                mines_left: 10
                applied: 1
                result: null
          links:
            getBoard:
              operationId: getBoard
              parameters:
                id: $request.path.id
            playMoves:
              operationId: playMoves
              parameters:
                id: $request.path.id
              requestBody:
                grid: $response.body#/grid
            revealSafe:
              operationId: revealSafe
              parameters:
                id: $request.path.id
              requestBody:
                grid: $response.body#/grid
            flagMine:
              operationId: flagMine
              parameters:
                id: $request.path.id
              requestBody:
                grid: $response.body#/grid
            reviewGame:
              operationId: reviewGame
              parameters:
                id: $request.path.id
        '400':
          description: '`invalid-request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`unknown-board`, `not-found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`grid-mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too-large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported-media-type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`bad-grid`, `outside-board`, `move-not-allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`busy`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /v1/boards/{id}/helpers/reveal-safe:
    post:
      operationId: revealSafe
      summary: Open a cell that is certainly safe
      description: Opens the start if it is closed, else a provable cell, lifting
        a wrong flag if need be. The server keeps no count of helpers.
      parameters:
      - name: id
        in: path
        description: A date, for a daily board, or the id of a dealt or imported board.
        required: true
        schema:
          type: string
          minLength: 1
        example: '2026-03-04'
      - name: lang
        in: query
        description: 'The language of the sentences: `en`, `de`, `es`, `fr`, `ru`,
          `ja` or `zh-Hans`. `de-AT` and `zh-TW` find theirs, and an unknown one gives
          English. `Accept-Language` is never used.'
        schema:
          type: string
          default: en
        example: en
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HelperRequest'
            example: {}
      responses:
        '200':
          description: Help
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Help'
              example:
                cell:
                  x: 2
                  y: 2
                steps:
                - technique: single
                  clues:
                  - x: 3
                    y: 5
                  safe: []
                  mines:
                  - x: 2
                    y: 4
                  text: This 1 touches only one closed cell, so that cell is a mine.
                  pattern: null
                  reason:
                    kind: full
                    counts:
                      number: 1
                    pattern: null
                    disguised: false
                    beyond_cut: null
                - technique: single
                  clues:
                  - x: 3
                    y: 3
                  safe:
                  - x: 2
                    y: 2
                  - x: 3
                    y: 2
                  - x: 4
                    y: 2
                  - x: 2
                    y: 3
                  mines: []
                  text: This 1 already touches a known mine, so its other closed neighbours
                    are safe.
                  pattern: null
                  reason:
                    kind: satisfied
                    counts:
                      number: 1
                      safe: 4
                    pattern: null
                    disguised: false
                    beyond_cut: null
                position:
                  status: playing
                  grid:
                  - 00001....
                  - 11002....
                  - .1002....
                  - .211112..
                  - '...1001..'
                  - ..1100122
                  - ..1000000
                  - ..1111000
                  - '.....1000'
                  opened: 49
                  safe_count: 71
                  mines_left: 10
                  applied: 1
                  result: null
          headers:
            Content-Language:
              description: The language of the sentences.
              schema:
                type: string
          links:
            getBoard:
              operationId: getBoard
              parameters:
                id: $request.path.id
            playMoves:
              operationId: playMoves
              parameters:
                id: $request.path.id
              requestBody:
                grid: $response.body#/position/grid
            revealSafe:
              operationId: revealSafe
              parameters:
                id: $request.path.id
              requestBody:
                grid: $response.body#/position/grid
            flagMine:
              operationId: flagMine
              parameters:
                id: $request.path.id
              requestBody:
                grid: $response.body#/position/grid
            reviewGame:
              operationId: reviewGame
              parameters:
                id: $request.path.id
        '400':
          description: '`invalid-request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`unknown-board`, `not-found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`grid-mismatch`, `game-over`, `no-certain-cell`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too-large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported-media-type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`bad-grid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`busy`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /v1/boards/{id}/helpers/flag-mine:
    post:
      operationId: flagMine
      summary: Flag a cell that is certainly a mine
      description: Flags one unflagged cell that any technique proves to be a mine.
        The server keeps no count of helpers.
      parameters:
      - name: id
        in: path
        description: A date, for a daily board, or the id of a dealt or imported board.
        required: true
        schema:
          type: string
          minLength: 1
        example: '2026-03-04'
      - name: lang
        in: query
        description: 'The language of the sentences: `en`, `de`, `es`, `fr`, `ru`,
          `ja` or `zh-Hans`. `de-AT` and `zh-TW` find theirs, and an unknown one gives
          English. `Accept-Language` is never used.'
        schema:
          type: string
          default: en
        example: en
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HelperRequest'
            example: {}
      responses:
        '200':
          description: Help
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Help'
              example:
                cell:
                  x: 2
                  y: 4
                steps:
                - technique: single
                  clues:
                  - x: 3
                    y: 5
                  safe: []
                  mines:
                  - x: 2
                    y: 4
                  text: This 1 touches only one closed cell, so that cell is a mine.
                  pattern: null
                  reason:
                    kind: full
                    counts:
                      number: 1
                    pattern: null
                    disguised: false
                    beyond_cut: null
                position:
                  status: playing
                  grid:
                  - '.........'
                  - '.........'
                  - '.........'
                  - '...1112..'
                  - ..F1001..
                  - ..1100122
                  - ..1000000
                  - ..1111000
                  - '.....1000'
                  opened: 33
                  safe_count: 71
                  mines_left: 9
                  applied: 1
                  result: null
          headers:
            Content-Language:
              description: The language of the sentences.
              schema:
                type: string
          links:
            getBoard:
              operationId: getBoard
              parameters:
                id: $request.path.id
            playMoves:
              operationId: playMoves
              parameters:
                id: $request.path.id
              requestBody:
                grid: $response.body#/position/grid
            revealSafe:
              operationId: revealSafe
              parameters:
                id: $request.path.id
              requestBody:
                grid: $response.body#/position/grid
            flagMine:
              operationId: flagMine
              parameters:
                id: $request.path.id
              requestBody:
                grid: $response.body#/position/grid
            reviewGame:
              operationId: reviewGame
              parameters:
                id: $request.path.id
        '400':
          description: '`invalid-request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`unknown-board`, `not-found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`grid-mismatch`, `game-over`, `no-certain-cell`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too-large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported-media-type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`bad-grid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`busy`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /v1/analysis:
    post:
      operationId: analyseGrid
      summary: Exact odds, certain cells and a hint
      description: Takes no board id, so it cannot peek, and never believes a flag.
        Past the work limit `exact` is false, `odds` is null, and the lists hold what
        was proven so far. With no `mine_count`, a cell is certain only if the numbers
        alone prove it, and there are no odds and no best guess.
      parameters:
      - name: lang
        in: query
        description: 'The language of the sentences: `en`, `de`, `es`, `fr`, `ru`,
          `ja` or `zh-Hans`. `de-AT` and `zh-TW` find theirs, and an unknown one gives
          English. `Accept-Language` is never used.'
        schema:
          type: string
          default: en
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnalysisRequest'
            example:
              grid:
              - '11211'
              - '.....'
              - '.....'
              mine_count: 4
      responses:
        '200':
          description: Analysis
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
              example:
                exact: true
                safe:
                - x: 0
                  y: 1
                - x: 2
                  y: 1
                - x: 4
                  y: 1
                mines:
                - x: 1
                  y: 1
                - x: 3
                  y: 1
                wrong_flags: []
                odds:
                - - null
                  - null
                  - null
                  - null
                  - null
                - - 0.0
                  - 1.0
                  - 0.0
                  - 1.0
                  - 0.0
                - - 0.4
                  - 0.4
                  - 0.4
                  - 0.4
                  - 0.4
                hint:
                  cell:
                    x: 0
                    y: 1
                  proven: true
                  risk: 0.0
                  steps:
                  - technique: pair
                    clues:
                    - x: 2
                      y: 0
                    - x: 1
                      y: 0
                    safe:
                    - x: 0
                      y: 1
                    mines:
                    - x: 3
                      y: 1
                    text: '1-2-1 pattern: The 2 needs 2 mines, but the cells it shares
                      with the 1 can hold only one, so the cell that only the 2 touches
                      is a mine. The shared mine is all that the 1 needs, so its other
                      closed neighbour is safe.'
                    pattern: 1-2-1
                    reason:
                      kind: pair-both
                      counts:
                        number: 2
                        needs: 2
                        found: 0
                        other: 1
                        safe: 1
                        other_needs: 1
                        mines: 1
                      pattern: 1-2-1
                      disguised: false
                      beyond_cut: null
                overflagged: []
                extra_flags: 0
                about: null
                best_guess: null
                conclusion:
                  kind: safe
                  cells:
                  - x: 0
                    y: 1
                  text: Yes, there is a safe move.
          headers:
            Content-Language:
              description: The language of the sentences.
              schema:
                type: string
        '400':
          description: '`invalid-request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too-large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported-media-type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`bad-grid`, `outside-board`, `impossible-position`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`busy`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /v1/boards/{id}/review:
    post:
      operationId: reviewGame
      summary: Judge each move of a finished game
      description: The board's start counts as known to be safe, and so do its neighbours
        if it is a 0. `turning_point` is null after a win.
      parameters:
      - name: id
        in: path
        description: A date, for a daily board, or the id of a dealt or imported board.
        required: true
        schema:
          type: string
          minLength: 1
        example: '2026-03-04'
      - name: lang
        in: query
        description: 'The language of the sentences: `en`, `de`, `es`, `fr`, `ru`,
          `ja` or `zh-Hans`. `de-AT` and `zh-TW` find theirs, and an unknown one gives
          English. `Accept-Language` is never used.'
        schema:
          type: string
          default: en
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReviewRequest'
            example:
              moves:
              - action: open
                x: 5
                y: 1
      responses:
        '200':
          description: Review
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                moves:
                - verdict: avoidable-guess
                  risk: 0.1388888888888889
                  opened: []
                  bbbv: 0
                  technique: null
                  pattern: null
                turning_point:
                  index: 0
                  grid:
                  - '.........'
                  - '.........'
                  - '.........'
                  - '.........'
                  - '.........'
                  - '.........'
                  - '.........'
                  - '.........'
                  - '.........'
                  hint:
                    cell:
                      x: 4
                      y: 4
                    proven: true
                    risk: 0.0
                    steps: []
                bbbv: 18
                clicks: 1
                efficiency: 0.0
                waste:
                  no_effect: []
                  unused_flags: []
                  undone: []
                  needless: []
                missed_chords: []
                par: null
                chords_would_save: 0
          headers:
            Content-Language:
              description: The language of the sentences.
              schema:
                type: string
        '400':
          description: '`invalid-request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`unknown-board`, `not-found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game-not-over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too-large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported-media-type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`outside-board`, `move-not-allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`busy`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /v1/review:
    post:
      operationId: reviewLayout
      summary: Judge a finished game on a layout of your own
      description: Like `reviewGame`, with no board id. So it works on any server,
        whatever its secret.
      parameters:
      - name: lang
        in: query
        description: 'The language of the sentences: `en`, `de`, `es`, `fr`, `ru`,
          `ja` or `zh-Hans`. `de-AT` and `zh-TW` find theirs, and an unknown one gives
          English. `Accept-Language` is never used.'
        schema:
          type: string
          default: en
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LayoutReviewRequest'
            example:
              layout:
              - '...*'
              - '....'
              start:
                x: 0
                y: 0
              moves:
              - action: open
                x: 0
                y: 0
              - action: open
                x: 3
                y: 1
              par: true
      responses:
        '200':
          description: Review
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                moves:
                - verdict: proven
                  risk: 0.0
                  opened:
                  - x: 0
                    y: 0
                  - x: 1
                    y: 0
                  - x: 2
                    y: 0
                  - x: 0
                    y: 1
                  - x: 1
                    y: 1
                  - x: 2
                    y: 1
                  bbbv: 1
                  technique: null
                  pattern: null
                - verdict: forced-guess
                  risk: 0.5
                  opened:
                  - x: 3
                    y: 1
                  bbbv: 2
                  technique: null
                  pattern: null
                turning_point: null
                bbbv: 2
                clicks: 2
                efficiency: 1.0
                waste:
                  no_effect: []
                  unused_flags: []
                  undone: []
                  needless: []
                missed_chords: []
                par:
                  clicks: 2
                  moves:
                  - action: open
                    x: 0
                    y: 0
                  - action: open
                    x: 3
                    y: 1
                chords_would_save: 0
          headers:
            Content-Language:
              description: The language of the sentences.
              schema:
                type: string
        '400':
          description: '`invalid-request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game-not-over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too-large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported-media-type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`bad-grid`, `outside-board`, `move-not-allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`busy`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /v1/puzzles:
    get:
      operationId: getPuzzles
      summary: Puzzles
      description: Small positions from real play, with their obvious mines flagged,
        in which the theme is the easiest way to a safe cell. Today's five have the
        date as their `seed`, and no `theme`. With no `seed`, they are random.
      parameters:
      - name: theme
        in: query
        description: What the easiest safe cell needs. With none, they get harder.
        schema:
          enum:
          - 1-1
          - 1-2
          - 1-2-1
          - 1-2-2-1
          - count
          - disguised
          - frontier
          - single
        example: 1-2-1
      - name: seed
        in: query
        description: Gives the same puzzles on every server of one release.
        schema:
          type: string
          maxLength: 100
        example: abc
      - name: count
        in: query
        description: How many.
        schema:
          type: integer
          minimum: 1
          maximum: 20
          default: 5
        example: 1
      - name: lang
        in: query
        description: 'The language of the sentences: `en`, `de`, `es`, `fr`, `ru`,
          `ja` or `zh-Hans`. `de-AT` and `zh-TW` find theirs, and an unknown one gives
          English. `Accept-Language` is never used.'
        schema:
          type: string
          default: en
        example: en
      responses:
        '200':
          description: Puzzles
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Puzzles'
              example:
                puzzles:
                - theme: 1-2-1
                  grid:
                  - .F3113F
                  - .FF11FF
                  - .32113.
                  - .10001.
                  - '.312121'
                  - '.......'
                  - '.......'
                  mine_count: 13
                  safe:
                  - x: 0
                    y: 2
                  - x: 1
                    y: 5
                  - x: 3
                    y: 5
                  - x: 5
                    y: 5
                  steps:
                  - technique: pair
                    clues:
                    - x: 3
                      y: 4
                    - x: 2
                      y: 4
                    safe:
                    - x: 1
                      y: 5
                    mines:
                    - x: 4
                      y: 5
                    text: '1-2-1 pattern: The 2 needs 2 mines, but the cells it shares
                      with the 1 can hold only one, so the cell that only the 2 touches
                      is a mine. The shared mine is all that the 1 needs, so its other
                      closed neighbour is safe.'
                    pattern: 1-2-1
                    reason:
                      kind: pair-both
                      counts:
                        number: 2
                        needs: 2
                        found: 0
                        other: 1
                        safe: 1
                        other_needs: 1
                        mines: 1
                      pattern: 1-2-1
                      disguised: false
                      beyond_cut: null
          headers:
            Content-Language:
              description: The language of the sentences.
              schema:
                type: string
        '400':
          description: '`invalid-request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate-limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`busy`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /healthz:
    get:
      operationId: getHealth
      summary: Version and key id
      description: Never rate limited.
      responses:
        '200':
          description: Health
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                version: 1.3.0
                key_id: 06632156bb37
        '500':
          description: '`internal-error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
    Daily:
      title: Daily
      description: '`next_at` is when the next date begins in the time zone, and `now`
        the server''s clock.'
      type: object
      properties:
        date:
          type: string
          format: date
        next_at:
          type: string
          format: date-time
        now:
          type: string
          format: date-time
        board:
          $ref: '#/components/schemas/Board'
        helpers:
          $ref: '#/components/schemas/Allowance'
      required:
      - date
      - next_at
      - now
      - board
      - helpers
    Board:
      title: Board
      description: A fixed layout. A daily board's id is its date; a classic one's
        is the layout, sealed.
      type: object
      properties:
        id:
          type: string
        kind:
          enum:
          - classic
          - daily
        width:
          type: integer
        height:
          type: integer
        mine_count:
          type: integer
        start:
          anyOf:
          - $ref: '#/components/schemas/Cell'
          - type: 'null'
        no_guess:
          type: boolean
        grade:
          anyOf:
          - enum:
            - easy
            - hard
            - medium
          - type: 'null'
        rules:
          $ref: '#/components/schemas/Rules'
      required:
      - id
      - kind
      - width
      - height
      - mine_count
      - start
      - no_guess
      - grade
      - rules
    Cell:
      title: Cell
      description: From 0 at the top left.
      type: object
      properties:
        x:
          type: integer
        y:
          type: integer
      required:
      - x
      - y
    Rules:
      title: Rules
      type: object
      properties:
        chording:
          type: boolean
        question_marks:
          type: boolean
        flags_stop_cascade:
          type: boolean
      required:
      - chording
      - question_marks
      - flags_stop_cascade
    Allowance:
      title: Allowance
      description: Uses of each helper a day. The client counts them.
      type: object
      properties:
        reveal_safe:
          type: integer
        flag_mine:
          type: integer
      required:
      - reveal_safe
      - flag_mine
    Levels:
      title: Levels
      type: object
      properties:
        levels:
          type: array
          items:
            $ref: '#/components/schemas/Level'
        custom:
          $ref: '#/components/schemas/CustomLimits'
      required:
      - levels
      - custom
    Level:
      title: Level
      type: object
      properties:
        name:
          type: string
        width:
          type: integer
        height:
          type: integer
        mine_count:
          type: integer
      required:
      - name
      - width
      - height
      - mine_count
    CustomLimits:
      title: CustomLimits
      description: A board takes at most width × height − `reserved_cells` mines.
      type: object
      properties:
        min_width:
          type: integer
        max_width:
          type: integer
        min_height:
          type: integer
        max_height:
          type: integer
        min_mine_count:
          type: integer
        reserved_cells:
          type: integer
      required:
      - min_width
      - max_width
      - min_height
      - max_height
      - min_mine_count
      - reserved_cells
    DealRequest:
      title: DealRequest
      description: 'Give either a `level`, or `width`, `height` and `mine_count`.


        A `first_click` of `opening` keeps `start` and its neighbours clear. `safe`
        keeps only `start`

        clear, and needs `no_guess: false`. The mines must fit in the other cells.
        A `grade` needs

        `no_guess`. A request with a `seed` gives the same layout on every server
        of one release.'
      type: object
      properties:
        start:
          $ref: '#/components/schemas/Start'
        level:
          enum:
          - beginner
          - expert
          - intermediate
        width:
          type: integer
          minimum: 5
          maximum: 50
        height:
          type: integer
          minimum: 5
          maximum: 30
        mine_count:
          type: integer
          minimum: 1
        no_guess:
          type: boolean
          default: true
        first_click:
          enum:
          - opening
          - safe
          default: opening
        grade:
          anyOf:
          - enum:
            - easy
            - hard
            - medium
          - type: 'null'
          default: null
        seed:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
          default: null
      required:
      - start
      additionalProperties: false
      if:
        required:
        - level
      then:
        properties:
          width: false
          height: false
          mine_count: false
      else:
        required:
        - width
        - height
        - mine_count
      dependentSchemas:
        first_click:
          if:
            properties:
              first_click:
                const: safe
          then:
            properties:
              no_guess:
                const: false
            required:
            - no_guess
    Start:
      title: Start
      description: The first click, which is never a mine.
      type: object
      properties:
        x:
          type: integer
        y:
          type: integer
      required:
      - x
      - y
      additionalProperties: false
    Deal:
      title: Deal
      type: object
      properties:
        board:
          $ref: '#/components/schemas/Board'
        position:
          $ref: '#/components/schemas/Position'
      required:
      - board
      - position
    Position:
      title: Position
      description: '`applied` counts the moves taken before the game ended. `result`
        is null until then.'
      type: object
      properties:
        status:
          enum:
          - lost
          - playing
          - won
        grid:
          description: 'One string a row: `.` closed, `F` flag, `?` question mark,
            `0`–`8` open, `X` a mine that went off.'
          type: array
          items:
            type: string
            maxLength: 50
            minLength: 1
            pattern: ^[0-8.F?X]+$
          maxItems: 30
          minItems: 1
        opened:
          type: integer
        safe_count:
          type: integer
        mines_left:
          type: integer
        applied:
          type: integer
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
      required:
      - status
      - grid
      - opened
      - safe_count
      - mines_left
      - applied
      - result
    Result:
      title: Result
      type: object
      properties:
        mines:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        bbbv:
          type: integer
      required:
      - mines
      - bbbv
    Recording:
      title: Recording
      description: '`status` is `playing` if the recording stops before the game''s
        end.


        `moves` had an effect. `clicks` are those and the ones that had none, 5,000
        at most.'
      type: object
      properties:
        board:
          $ref: '#/components/schemas/Board'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/TimedMove'
        status:
          enum:
          - lost
          - playing
          - won
        clicks:
          type: array
          items:
            $ref: '#/components/schemas/TimedMove'
      required:
      - board
      - moves
      - status
      - clicks
    TimedMove:
      title: TimedMove
      description: '`ms` counts from the first open. Marks made before it have 0.'
      type: object
      properties:
        action:
          enum:
          - chord
          - clear
          - flag
          - open
          - question
        x:
          type: integer
        y:
          type: integer
        ms:
          type: integer
      required:
      - action
      - x
      - y
      - ms
    Reading:
      title: Reading
      description: The answer of `POST /v1/pictures`, field for field.
      type: object
      properties:
        grid:
          type: array
          items:
            type: string
        box:
          $ref: '#/components/schemas/Box'
        cut:
          type: array
          items:
            enum:
            - bottom
            - left
            - right
            - top
        likely_mine_count:
          anyOf:
          - type: integer
          - type: 'null'
        doubtful:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        sure:
          type: boolean
        looks:
          type: array
          items:
            type: array
            items:
              type: integer
      required:
      - grid
      - box
      - cut
      - likely_mine_count
      - doubtful
      - sure
      - looks
    Box:
      title: Box
      description: In pixels from the top left of the picture, as a viewer shows it.
        It unpacks like a tuple.
      type: object
      properties:
        left:
          type: integer
        top:
          type: integer
        right:
          type: integer
        bottom:
          type: integer
      required:
      - left
      - top
      - right
      - bottom
    MovesRequest:
      title: MovesRequest
      description: No `grid` means all closed.
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          maxItems: 5000
        grid:
          anyOf:
          - description: 'One string a row: `.` closed, `F` flag, `?` question mark,
              `0`–`8` open, `X` a mine that went off.'
            type: array
            items:
              type: string
              maxLength: 50
              minLength: 1
              pattern: ^[0-8.F?X]+$
            maxItems: 30
            minItems: 1
          - type: 'null'
          default: null
      required:
      - moves
      additionalProperties: false
    Move:
      title: Move
      description: '`flag`, `question` and `clear` set a closed cell''s mark. None
        of them toggles.


        `ms` is ignored. It is allowed so that a recording''s moves can be sent as
        they came.'
      type: object
      properties:
        action:
          enum:
          - chord
          - clear
          - flag
          - open
          - question
        x:
          type: integer
        y:
          type: integer
        ms:
          type: integer
          default: 0
      required:
      - action
      - x
      - y
      additionalProperties: false
    HelperRequest:
      title: HelperRequest
      description: No `grid` means all closed.
      type: object
      properties:
        grid:
          anyOf:
          - description: 'One string a row: `.` closed, `F` flag, `?` question mark,
              `0`–`8` open, `X` a mine that went off.'
            type: array
            items:
              type: string
              maxLength: 50
              minLength: 1
              pattern: ^[0-8.F?X]+$
            maxItems: 30
            minItems: 1
          - type: 'null'
          default: null
      required: []
      additionalProperties: false
    Help:
      title: Help
      description: '`steps` prove `cell`. They are empty for the start, which is safe
        by rule.'
      type: object
      properties:
        cell:
          $ref: '#/components/schemas/Cell'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
        position:
          $ref: '#/components/schemas/Position'
      required:
      - cell
      - steps
      - position
    Step:
      title: Step
      description: 'Follows from its `clues` and the steps before it. `count` may
        also use the mine total.


        `text` puts `reason` into words. `pattern` is 1-1, 1-2, 1-2-1 or 1-2-2-1,
        if the step is one.

        `safe` and `mines` leave out any cells beyond a cut, so both may be empty.'
      type: object
      properties:
        technique:
          enum:
          - count
          - frontier
          - pair
          - single
        clues:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        safe:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        mines:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        text:
          type: string
        pattern:
          anyOf:
          - type: string
          - type: 'null'
        reason:
          $ref: '#/components/schemas/Reason'
      required:
      - technique
      - clues
      - safe
      - mines
      - text
      - pattern
      - reason
    Reason:
      title: Reason
      description: 'All that a step''s text says. A `disguised` pattern shows once
        known mines are taken off.


        `beyond_cut` is null unless the step''s numbers touch cells beyond a cut.
        `counts` include those.'
      type: object
      properties:
        kind:
          enum:
          - chain-clash
          - chain-too-few
          - chain-too-many
          - count-all-found
          - count-all-mines
          - count-no-fit
          - count-overflow
          - count-too-few
          - count-too-many
          - count-used-up
          - empty
          - full
          - full-after-safe
          - hub
          - no-fit
          - pair-both
          - pair-mines
          - pair-safe
          - run
          - run-of-flags
          - satisfied
          - twins-both
          - twins-mines
          - twins-safe
        counts:
          $ref: '#/components/schemas/Counts'
        pattern:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        disguised:
          type: boolean
          default: false
        beyond_cut:
          anyOf:
          - $ref: '#/components/schemas/BeyondCut'
          - type: 'null'
          default: null
      required:
      - kind
      - counts
    Counts:
      title: Counts
      description: The figures in a reason's sentences. docs/coach.md tells which
        each kind has.
      type: object
      properties:
        clues:
          type: integer
        counter:
          type: integer
        first:
          type: integer
        found:
          type: integer
        left:
          type: integer
        mines:
          type: integer
        needs:
          type: integer
        number:
          type: integer
        other:
          type: integer
        other_needs:
          type: integer
        room:
          type: integer
        safe:
          type: integer
        unproven:
          type: integer
      required: []
    BeyondCut:
      title: BeyondCut
      description: How many cells beyond a cut a step shows to be safe, and how many
        to be mines.
      type: object
      properties:
        safe:
          type: integer
        mines:
          type: integer
      required:
      - safe
      - mines
    AnalysisRequest:
      title: AnalysisRequest
      description: '`cut` names the sides where the board may go on. It cannot be
        given with `mine_count`.


        `start` is safe by rule: while it is closed it is the hint, with no steps.

        Among equally simple hints, the one nearest to `near` is given. `about` asks
        for the proof of

        one closed cell, or for an example in which it is a mine. `best_guess` asks
        for the cell most

        likely to win, when none is safe.'
      type: object
      properties:
        grid:
          description: 'One string a row: `.` closed, `F` flag, `?` question mark,
            `0`–`8` open, `X` a mine that went off.'
          type: array
          items:
            type: string
            maxLength: 50
            minLength: 1
            pattern: ^[0-8.F?X]+$
          maxItems: 30
          minItems: 1
        mine_count:
          anyOf:
          - description: All the board's mines, flagged or not.
            type: integer
            minimum: 0
          - type: 'null'
          default: null
        start:
          anyOf:
          - $ref: '#/components/schemas/Place'
          - type: 'null'
          default: null
        near:
          anyOf:
          - $ref: '#/components/schemas/Place'
          - type: 'null'
          default: null
        about:
          anyOf:
          - $ref: '#/components/schemas/Place'
          - type: 'null'
          default: null
        best_guess:
          type: boolean
          default: false
        cut:
          type: array
          items:
            enum:
            - bottom
            - left
            - right
            - top
          maxItems: 4
          default: []
      required:
      - grid
      additionalProperties: false
      not:
        required:
        - cut
        - mine_count
        properties:
          cut:
            minItems: 1
          mine_count:
            type: integer
    Place:
      title: Place
      description: A cell, from 0 at the top left.
      type: object
      properties:
        x:
          type: integer
        y:
          type: integer
      required:
      - x
      - y
      additionalProperties: false
    Analysis:
      title: Analysis
      description: '`odds[y][x]` is the exact chance of a mine, null where the cell
        is open.


        `exact` means that every certain cell was found. There are no `odds` unless
        the answer is exact

        and the total is known. `overflagged` has the numbers with more flags around
        them than they

        show, and `extra_flags` counts the flags beyond the mine total. `about` and
        `best_guess` are

        null unless asked for, and `best_guess` also while any cell is safe or there
        are no odds.'
      type: object
      properties:
        exact:
          type: boolean
        safe:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        mines:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        wrong_flags:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        odds:
          anyOf:
          - type: array
            items:
              type: array
              items:
                anyOf:
                - type: number
                - type: 'null'
          - type: 'null'
        hint:
          anyOf:
          - $ref: '#/components/schemas/Hint'
          - type: 'null'
        overflagged:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        extra_flags:
          type: integer
        about:
          anyOf:
          - $ref: '#/components/schemas/About'
          - type: 'null'
        best_guess:
          anyOf:
          - $ref: '#/components/schemas/BestGuess'
          - type: 'null'
        conclusion:
          $ref: '#/components/schemas/Conclusion'
      required:
      - exact
      - safe
      - mines
      - wrong_flags
      - odds
      - hint
      - overflagged
      - extra_flags
      - about
      - best_guess
      - conclusion
    Hint:
      title: Hint
      description: The safe cell with the simplest proof or, if none is `proven`,
        the least risky cell.
      type: object
      properties:
        cell:
          $ref: '#/components/schemas/Cell'
        proven:
          type: boolean
        risk:
          type: number
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
      required:
      - cell
      - proven
      - risk
      - steps
    About:
      title: About
      description: 'One cell. `steps` prove `safe` and `mine`. Past the work limit
        it is `unknown`.


        For `uncertain`, `example` has all the mines of one arrangement that fits,
        this cell among them.

        With no total, an uncertain cell has no `risk`, and `example` has only the
        mines that it needs.'
      type: object
      properties:
        cell:
          $ref: '#/components/schemas/Cell'
        verdict:
          enum:
          - mine
          - safe
          - uncertain
          - unknown
        risk:
          anyOf:
          - type: number
          - type: 'null'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
        example:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Cell'
          - type: 'null'
      required:
      - cell
      - verdict
      - risk
      - steps
      - example
    BestGuess:
      title: BestGuess
      description: '`win_chance` is exact, with best play, where the search was complete,
        and else null.


        `reason` says why this cell. `coin-flip`: if it is a mine, it is one side
        of a coin flip that no

        number will settle, which is a fifty-fifty only if `risk` is 0.5. `searched`:
        every way to play

        on was tried. `follow-up`: it is not the least risky, but leaves a better
        position.

        `least-risky`: no cell is safer.


        If `about` was given, `beats_about` tells whether this guess is clearly better
        than that cell,

        and `about_win_chance` is that cell''s `win_chance`. Each is null where it
        is not known.'
      type: object
      properties:
        cell:
          $ref: '#/components/schemas/Cell'
        risk:
          type: number
        win_chance:
          anyOf:
          - type: number
          - type: 'null'
        reason:
          enum:
          - coin-flip
          - follow-up
          - least-risky
          - searched
        beats_about:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        about_win_chance:
          anyOf:
          - type: number
          - type: 'null'
          default: null
      required:
      - cell
      - risk
      - win_chance
      - reason
    Conclusion:
      title: Conclusion
      description: 'Whether there is a safe move. `text` says it in a sentence or
        two.


        `safe`: there is one, and `cells` has the hint. In all the other kinds no
        cell is proven safe.

        `coin-flip`: the two `cells` hold one mine, and nothing could ever tell which
        has it.

        `guess`: the total is known, so the next move is a guess. `needs-total`: the
        total may still

        settle a cell. `needs-rest`: so may the cells beyond a cut. `only-mines`:
        every closed cell is a

        mine. `unknown`: the work limit was reached.'
      type: object
      properties:
        kind:
          enum:
          - coin-flip
          - guess
          - needs-rest
          - needs-total
          - only-mines
          - safe
          - unknown
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        text:
          type: string
      required:
      - kind
      - cells
      - text
    ReviewRequest:
      title: ReviewRequest
      description: 'A whole finished game from all closed, with its first click and
        those that had no effect.


        `par` asks for the fewest clicks that the server can find, which takes longer.'
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          maxItems: 5000
        par:
          type: boolean
          default: false
      required:
      - moves
      additionalProperties: false
    Review:
      title: Review
      description: '`clicks` counts every move, with an effect or not.


        `efficiency` is the 3BV cleared for each click; `bbbv` is the whole board''s.
        `missed_chords`

        has up to three, the largest saving first, and `chords_would_save` is the
        clicks that all of

        the game''s missed chords would have saved. `par` is null unless it was asked
        for.'
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/JudgedMove'
        turning_point:
          anyOf:
          - $ref: '#/components/schemas/TurningPoint'
          - type: 'null'
        bbbv:
          type: integer
        clicks:
          type: integer
        efficiency:
          type: number
        waste:
          $ref: '#/components/schemas/Waste'
        missed_chords:
          type: array
          items:
            $ref: '#/components/schemas/MissedChord'
        par:
          anyOf:
          - $ref: '#/components/schemas/Par'
          - type: 'null'
        chords_would_save:
          type: integer
      required:
      - moves
      - turning_point
      - bbbv
      - clicks
      - efficiency
      - waste
      - missed_chords
      - par
      - chords_would_save
    JudgedMove:
      title: JudgedMove
      description: '`opened` has safe cells only. `risk` is null for `mark`, `no-effect`
        and `unknown`.


        A chord''s `risk` is the chance that any of its cells is a mine. `technique`
        and `pattern` are

        what a proven move needed beyond what the proofs of earlier moves had settled,
        or else null.

        `bbbv` is the 3BV cleared so far.'
      type: object
      properties:
        verdict:
          enum:
          - avoidable-guess
          - forced-guess
          - mark
          - no-effect
          - proven
          - unknown
        risk:
          anyOf:
          - type: number
          - type: 'null'
        opened:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        bbbv:
          type: integer
        technique:
          anyOf:
          - enum:
            - count
            - frontier
            - pair
            - single
          - type: 'null'
          default: null
        pattern:
          anyOf:
          - type: string
          - type: 'null'
          default: null
      required:
      - verdict
      - risk
      - opened
      - bbbv
    TurningPoint:
      title: TurningPoint
      description: The fatal move's index, the grid before it, and that grid's hint.
      type: object
      properties:
        index:
          type: integer
        grid:
          type: array
          items:
            type: string
        hint:
          anyOf:
          - $ref: '#/components/schemas/Hint'
          - type: 'null'
      required:
      - index
      - grid
      - hint
    Waste:
      title: Waste
      description: 'Indices of moves, each in one list at most.


        `unused_flags` are marks that stood to the end, and that no chord needed.
        `undone` are marks

        that were changed or opened before a chord needed them, and the clicks that
        took marks off.

        `needless` moves opened only what a later opening would have.'
      type: object
      properties:
        no_effect:
          type: array
          items:
            type: integer
        unused_flags:
          type: array
          items:
            type: integer
        undone:
          type: array
          items:
            type: integer
        needless:
          type: array
          items:
            type: integer
      required:
      - no_effect
      - unused_flags
      - undone
      - needless
    MissedChord:
      title: MissedChord
      description: 'Before move `index`, the mines around `cell` were certain.


        Setting `flags` and chording there does the work of the moves at `replaces`,
        in `saves` fewer

        clicks. Those moves opened the cells around it, or set the same flags later.'
      type: object
      properties:
        index:
          type: integer
        cell:
          $ref: '#/components/schemas/Cell'
        saves:
          type: integer
        flags:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        replaces:
          type: array
          items:
            type: integer
      required:
      - index
      - cell
      - saves
      - flags
      - replaces
    Par:
      title: Par
      description: '`moves` win from all closed in `clicks` clicks. A player may still
        find fewer.'
      type: object
      properties:
        clicks:
          type: integer
        moves:
          type: array
          items:
            $ref: '#/components/schemas/ParMove'
      required:
      - clicks
      - moves
    ParMove:
      title: ParMove
      type: object
      properties:
        action:
          enum:
          - chord
          - clear
          - flag
          - open
          - question
        x:
          type: integer
        y:
          type: integer
      required:
      - action
      - x
      - y
    LayoutReviewRequest:
      title: LayoutReviewRequest
      description: A finished game with its board. `kind` names the rules, and `start`
        must be a safe cell.
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          maxItems: 5000
        par:
          type: boolean
          default: false
        layout:
          description: 'One string a row: `*` for a mine, `.` for a safe cell.'
          type: array
          items:
            type: string
            maxLength: 50
            minLength: 1
          maxItems: 30
          minItems: 1
        kind:
          enum:
          - classic
          - daily
          default: classic
        start:
          anyOf:
          - $ref: '#/components/schemas/Place'
          - type: 'null'
          default: null
      required:
      - moves
      - layout
      additionalProperties: false
    Puzzles:
      title: Puzzles
      type: object
      properties:
        puzzles:
          type: array
          items:
            $ref: '#/components/schemas/Puzzle'
      required:
      - puzzles
    Puzzle:
      title: Puzzle
      description: Tap a safe cell. `safe` has them all, and `steps` proves one from
        the numbers alone.
      type: object
      properties:
        theme:
          enum:
          - 1-1
          - 1-2
          - 1-2-1
          - 1-2-2-1
          - count
          - disguised
          - frontier
          - single
        grid:
          type: array
          items:
            type: string
        mine_count:
          type: integer
        safe:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
      required:
      - theme
      - grid
      - mine_count
      - safe
      - steps
    Health:
      title: Health
      description: Replicas that share a secret have the same `key_id`.
      type: object
      properties:
        version:
          type: string
        key_id:
          type: string
      required:
      - version
      - key_id
    Problem:
      title: Problem
      description: 'RFC 9457. `code` is stable. `index` is the place of a refused
        move in `moves`.


        `cells` are the cells at fault, such as the numbers that clash in an impossible
        position.

        `cause` says what is wrong with a `bad-file`. Later releases may add causes.'
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
        detail:
          type: string
        index:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        cells:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Cell'
          - type: 'null'
          default: null
        cause:
          anyOf:
          - enum:
            - archive
            - board-size
            - cut-short
            - damaged
            - empty
            - no-board
            - no-moves
            - other-rules
            - picture-too-large
            - rawvf
            - recording
            - several-games
            - too-long
            - unknown-format
            - unknown-version
          - type: 'null'
          default: null
      required:
      - type
      - title
      - status
      - code
      - detail
