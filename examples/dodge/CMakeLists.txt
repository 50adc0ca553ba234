add_game(dodge)
