-- 1 when the last class that they left was a children's.
ALTER TABLE learners ADD COLUMN left_children INTEGER NOT NULL DEFAULT 0;
