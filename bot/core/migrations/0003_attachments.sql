-- A card's picture and file, as they are. A row from before these columns has them in its `body`, in base64.
ALTER TABLE outbox ADD COLUMN image BYTEA;
ALTER TABLE outbox ADD COLUMN file BYTEA;
