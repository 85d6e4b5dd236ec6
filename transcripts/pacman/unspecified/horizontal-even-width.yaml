name: At an even width the horizontal maze ends in a row of walls
args: [8, 6, 123]
turns:
  - send: 1
  - send: 3
  - send: 2
  - expect: |
      {{scoring_rules}}
      ########
      #P.....#
      #.----.#
      #..*...#
      #.----.#
      ########
      {{move_menu}}
    prompt: "> "
exit: waiting
