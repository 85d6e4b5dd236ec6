name: Example of an invalid command
source: Main Menu, Invalid Command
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
