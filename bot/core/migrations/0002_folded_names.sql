-- `fold(name)`, by which staff sort and search. `people.fold_names` fills it in for the rows that are here already.
ALTER TABLE learners ADD COLUMN folded TEXT;
CREATE INDEX learners_unfolded ON learners (key) WHERE folded IS NULL;
