name: A seed of 0 is refused
source: Main Menu, Game Start
args: [12, 7, 0]
points: 0.5
turns:
  - expect: |
      {{...}}
      {{any_refusal}}
exit: any
