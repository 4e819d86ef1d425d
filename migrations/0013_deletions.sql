-- A restore may have given this table to a database of an earlier format.
CREATE TABLE IF NOT EXISTS `deletions` (
	`player_hash` text PRIMARY KEY NOT NULL
);
