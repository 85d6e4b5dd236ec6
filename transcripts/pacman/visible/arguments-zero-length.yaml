name: A length of 0 gets one line and no menu
source: Main Menu, Game Start
args: [0, 7, 111]
turns:
  - expect: |
      {{any_refusal}}
exit: any
