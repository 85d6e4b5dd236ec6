name: Walking all round the food does not end the game
source: Move Pacman, Movement - Right/Left/Top/Bottom
args: [12, 7, 111]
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
  - expect: |
      ############
      #..........#
      #-....P....#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
    send: D
  - expect: |
      ############
      #..........#
      #-.....P...#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
    send: S
  - expect: |
      ############
      #..........#
      #-.........#
      #--...*P...#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
    send: S
  - expect: |
      ############
      #..........#
      #-.........#
      #--...*....#
      #---...P...#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
    send: A
  - expect: |
      ############
      #..........#
      #-.........#
      #--...*....#
      #---..P....#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
    send: A
  - expect: |
      ############
      #..........#
      #-.........#
      #--...*....#
      #---.P.....#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
    send: W
  - expect: |
      ############
      #..........#
      #-.........#
      #--..P*....#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
    send: W
  - expect: |
      ############
      #..........#
      #-...P.....#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
