CREATE TABLE `puzzle_streaks` (
	`player_id` integer PRIMARY KEY NOT NULL,
	`seed` integer NOT NULL,
	`solved` integer NOT NULL,
	`missed` integer,
	`best` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `boards` ADD `grade` text;--> statement-breakpoint
-- The lesson on guessing was named for just those forced guesses that were clearly worse than the best.
UPDATE `studies` SET `verdict` = 'poorGuess' WHERE `verdict` = 'forcedGuess' AND `lesson` = 'guessing';
--> statement-breakpoint
-- There is an eleventh lesson now, and whoever had finished the ten keeps their badge.
INSERT OR IGNORE INTO `badges` (`player_id`, `badge`)
SELECT `id`, 'allLessons' FROM `players` WHERE json_array_length(`settings`, '$.lessons') >= 10;
