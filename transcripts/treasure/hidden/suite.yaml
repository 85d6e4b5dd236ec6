# Rarer turns of the game, most of them reached by treasure-player.
version: 1
hidden: true
