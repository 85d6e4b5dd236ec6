name: Walls and the boundary stop Pacman in a tall horizontal maze
source: Move Pacman, Invalid Moves
args: [7, 9, 1]
points: 2
turns:
  - send: 1
  - send: 3
  - send: 2
  - send: D
  - send: D
  - send: D
  - send: S
  - expect: |
      {{any_wall_hit}}
      #######
      #...P.#
      #.---.#
      #.....#
      #.---.#
      #...*.#
      #.---.#
      #.....#
      #######
      {{any_move_menu}}
    send: W
  - expect: |
      {{any_boundary_hit}}
      {{any_maze_row}}
      {{...}}
    send: D
  - send: S
  - send: D
  - expect: |
      {{any_boundary_hit}}
      {{any_maze_row}}
      {{...}}
    send: S
  - send: S
  - send: S
  - send: S
  - send: S
  - send: S
  - expect: |
      {{any_boundary_hit}}
      #######
      #.....#
      #.---.#
      #.....#
      #.---.#
      #...*.#
      #.---.#
      #....P#
      #######
      {{any_move_menu}}
    send: D
  - expect: |
      {{any_boundary_hit}}
      #######
      #.....#
      #.---.#
      #.....#
      #.---.#
      #...*.#
      #.---.#
      #....P#
      #######
      {{any_move_menu}}
    send: A
  - send: W
  - expect: |
      {{any_wall_hit}}
      #######
      #.....#
      #.---.#
      #.....#
      #.---.#
      #...*.#
      #.---.#
      #...P.#
      #######
      {{any_move_menu}}
    send: S
  - expect: |
      {{any_boundary_hit}}
      {{any_maze_row}}
      {{...}}
    send: A
  - send: A
  - send: A
  - send: W
  - send: A
  - expect: |
      {{any_boundary_hit}}
      {{any_maze_row}}
      {{...}}
    send: D
  - expect: |
      {{any_wall_hit}}
      #######
      #.....#
      #.---.#
      #.....#
      #.---.#
      #...*.#
      #P---.#
      #.....#
      #######
      {{any_move_menu}}
    send: W
  - expect: |
      #######
      #.....#
      #.---.#
      #.....#
      #.---.#
      #P..*.#
      #.---.#
      #.....#
      #######
      {{any_move_menu}}
exit: waiting
