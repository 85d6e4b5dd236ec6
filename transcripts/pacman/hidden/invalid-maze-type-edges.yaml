name: The maze menu asks until it gets 1, 2 or 3
source: Maze, Invalid Input
turns:
  - send: 1
  - send: 0
  - expect: |
      Invalid Input.
      {{maze_menu}}
    prompt: "> "
    send: 4
  - expect: |
      Invalid Input.
      {{maze_menu}}
    prompt: "> "
    send: -1
  - expect: |
      Invalid Input.
      {{maze_menu}}
    prompt: "> "
    send: 5
  - expect: |
      Invalid Input.
      {{maze_menu}}
    prompt: "> "
    send: 12
  - expect: |
      Invalid Input.
      {{maze_menu}}
    prompt: "> "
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
      {{move_menu}}
    prompt: "> "
exit: waiting
