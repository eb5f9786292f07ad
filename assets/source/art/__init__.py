"""The pictures of the game, one module for each picture or part of the background."""
