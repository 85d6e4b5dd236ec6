name: A tall horizontal maze is drawn
source: Maze Types, Horizontal Maze
args: [6, 23, 42]
turns:
  - send: 1
  - send: 3
  - send: 2
  - expect: |
      {{scoring_rules}}
      ######
      #P...#
      #.--.#
      #....#
      #.--.#
      #....#
      #.--.#
      #....#
      #.--.#
      #....#
      #.--.#
      #..*.#
      #.--.#
      #....#
      #.--.#
      #....#
      #.--.#
      #....#
      #.--.#
      #....#
      #.--.#
      #....#
      ######
      {{move_menu}}
    prompt: "> "
exit: waiting
