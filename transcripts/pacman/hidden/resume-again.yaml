name: A paused game outlasts other options and more pauses
source: Move Pacman, Exiting from the PACMAN Movement Menu
args: [10, 9, 42]
points: 2
turns:
  - send: 1
  - send: 3
  - send: 2
  - send: D
  - send: D
  - send: Q
  - send: 4
  - send: 7
  - send: 3
  - expect: |
      {{...}}
      ##########
      #..P.....#
      #.------.#
      #........#
      #.------.#
      #.*......#
      #.------.#
      #........#
      ##########
      {{move_menu}}
    prompt: "> "
    send: D
  - expect: |
      ##########
      #...P....#
      #.------.#
      #........#
      #.------.#
      #.*......#
      #.------.#
      #........#
      ##########
      {{move_menu}}
    prompt: "> "
    send: Q
  - send: 3
  - expect: |
      {{...}}
      ##########
      #...P....#
      #.------.#
      #........#
      #.------.#
      #.*......#
      #.------.#
      #........#
      ##########
      {{move_menu}}
    prompt: "> "
    send: Q
  - send: 3
  - expect: |
      {{...}}
      ##########
      #...P....#
      #.------.#
      #........#
      #.------.#
      #.*......#
      #.------.#
      #........#
      ##########
      {{move_menu}}
    prompt: "> "
exit: waiting
