name: No arguments are refused
source: Main Menu, Game Start
args: []
points: 0.5
turns:
  - expect: |
      {{...}}
      {{any_refusal}}
exit: any
