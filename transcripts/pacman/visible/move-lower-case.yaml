name: The keys work in lower case
source: Move Pacman
points: 2
turns:
  - send: 1
  - send: 2
  - send: 2
  - send: d
  - expect: |
      ############
      #.P........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{any_move_menu}}
    send: s
  - expect: |
      ############
      #..........#
      #-P........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{any_move_menu}}
    send: w
  - expect: |
      ############
      #.P........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{any_move_menu}}
    send: a
  - expect: |
      ############
      #P.........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{any_move_menu}}
    send: q
  - expect: |
      {{any_pause}}
      {{any_main_menu}}
exit: waiting
