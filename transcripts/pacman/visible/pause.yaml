name: Q pauses the game
source: Move Pacman, Exiting from the PACMAN Movement Menu
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: Q
  - expect: |
      Your game is paused and saved.
      {{main_menu}}
    prompt: "> "
    send: 3
  - send: Q
  - expect: |
      Your game is paused and saved.
      {{main_menu}}
    prompt: "> "
exit: waiting
