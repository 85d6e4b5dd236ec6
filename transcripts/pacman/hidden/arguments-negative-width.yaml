name: A negative width is refused
source: Main Menu, Game Start
args: [12, -7, 111]
points: 0.5
turns:
  - expect: |
      {{...}}
      {{any_refusal}}
exit: any
