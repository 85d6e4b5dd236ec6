name: Each new maze has its own walls and food
source: Maze, Food Generator
args: [12, 7, 333]
points: 2
turns:
  - send: 1
  - send: 2
  - send: 2
  - send: D
  - send: S
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - send: 1
  - send: 3
  - send: 2
  - expect: |
      {{...}}
      ############
      #P.........#
      #.--------.#
      #..*.......#
      #.--------.#
      #..........#
      ############
      {{move_menu}}
    prompt: "> "
    send: S
  - send: S
  - send: D
  - send: D
  - send: 1
  - send: 2
  - send: 2
  - expect: |
      {{...}}
      ############
      #P.........#
      #-.....*...#
      #--........#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
