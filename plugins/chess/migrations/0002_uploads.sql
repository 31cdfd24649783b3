-- The hourly tidying finds old uploads without reading every game.
CREATE INDEX chess_games_uploads ON chess_games (at) WHERE side IS NULL;
