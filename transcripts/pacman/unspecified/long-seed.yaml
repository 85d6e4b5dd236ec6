name: The seed may have 64 bits
args: [12, 7, 9876543210123]
turns:
  - send: 1
  - send: 2
  - send: 2
  - expect: |
      {{scoring_rules}}
      ############
      #P.........#
      #-.........#
      #--.....*..#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
