name: The maze menu asks until it gets 1, 2 or 3
source: Maze, Invalid Input
turns:
  - send: 1
  - send: 0
  - expect: |
      {{any_refusal}}
      {{any_maze_menu}}
    send: 4
  - expect: |
      {{any_refusal}}
      {{any_maze_menu}}
    send: -1
  - expect: |
      {{any_refusal}}
      {{any_maze_menu}}
    send: 5
  - expect: |
      {{any_refusal}}
      {{any_maze_menu}}
    send: 12
  - expect: |
      {{any_refusal}}
      {{any_maze_menu}}
    send: 2
  - send: 2
  - expect: |
      {{...}}
      ############
      #P.........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{any_move_menu}}
exit: waiting
