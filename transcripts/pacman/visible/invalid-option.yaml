name: An unknown menu option is refused
source: Main Menu, Invalid Command
points: 2
turns:
  - send: 7
  - expect: |
      Invalid Input.
      {{any_main_menu}}
    send: 9
  - expect: |
      Invalid Input.
      {{any_main_menu}}
exit: waiting
