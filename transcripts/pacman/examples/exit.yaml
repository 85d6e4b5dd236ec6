name: Example of exiting
source: Main Menu, Exit Option
turns:
  - expect: |
      {{banner}}
      {{main_menu}}
    prompt: "> "
    send: 5
  - expect: |
      Pacman says - Bye Bye Player.
