name: In a small maze the food is in the last open cell
args: [6, 4, 1]
turns:
  - send: 1
  - send: 2
  - send: 2
  - expect: |
      {{scoring_rules}}
      ######
      #P...#
      #-..*#
      ######
      {{move_menu}}
    prompt: "> "
exit: waiting
