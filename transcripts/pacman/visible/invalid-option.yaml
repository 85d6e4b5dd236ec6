name: An unknown menu option is refused
source: Main Menu, Invalid Command
points: 2
turns:
  - send: 7
  - expect: |
      Invalid Input.
      {{main_menu}}
    prompt: "> "
    send: 9
  - expect: |
      Invalid Input.
      {{main_menu}}
    prompt: "> "
exit: waiting
