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
      {{move_menu}}
    prompt: "> "
    send: s
  - expect: |
      ############
      #..........#
      #-P........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
    send: w
  - expect: |
      ############
      #.P........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
    send: a
  - expect: |
      ############
      #P.........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
    send: q
  - expect: |
      Your game is paused and saved.
      {{main_menu}}
    prompt: "> "
exit: waiting
