CREATE TABLE `badges` (
	`player_id` integer NOT NULL,
	`badge` text NOT NULL,
	`game_id` integer,
	PRIMARY KEY(`player_id`, `badge`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `cleared_days` (
	`player_id` integer NOT NULL,
	`day` text NOT NULL,
	PRIMARY KEY(`player_id`, `day`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `acts` ADD `left_alone` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `scores` ADD `released` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `scores_by_player_and_time` ON `scores` (`player_id`,`contest`,`ms`);--> statement-breakpoint
CREATE INDEX `results_won` ON `results` (`racer_id`) WHERE rank = 1 and points > 1;--> statement-breakpoint
-- Until now every day was a UTC day, and its board closed 25 hours after it began.
INSERT OR IGNORE INTO `cleared_days` (`player_id`, `day`)
SELECT `player_id`, `day`
FROM `boards` JOIN `games` ON `games`.`board_id` = `boards`.`id`
WHERE `day` IS NOT NULL AND `status` = 'won' AND `moved_at` < unixepoch(`day`, '+25 hours') * 1000;--> statement-breakpoint
-- Each week's ladder sums its daily tables. The value is that of `ladderValue`.
INSERT INTO `bests` (`player_id`, `table_name`, `value`, `score_id`)
SELECT `player_id`, 'ladder ' || date(substr(`table_name`, 11, 10), '-6 days', 'weekday 1') AS `ladder`,
	(7 - count(*)) * 1000000000 + sum(`value`), max(`score_id`)
FROM `bests`
WHERE `table_name` GLOB 'all daily/*'
GROUP BY `player_id`, `ladder`;--> statement-breakpoint
-- A leaderboard's first run starts above every row.
INSERT INTO `runs` (`table_name`, `value`, `score_id`, `length`)
SELECT `table_name`, iif(`above` = 0, -9007199254740991, `value`), iif(`above` = 0, 0, `score_id`), min(256, `rows` - `above`)
FROM (
	SELECT *, row_number() OVER (PARTITION BY `table_name` ORDER BY `value`, `score_id`) - 1 AS `above`,
		count(*) OVER (PARTITION BY `table_name`) AS `rows`
	FROM `bests` WHERE `table_name` GLOB 'ladder *'
)
WHERE `above` % 256 = 0;--> statement-breakpoint
-- The other badges follow from what is stored. Of a race from before format 10, only the games tell who won.
INSERT OR IGNORE INTO `badges` (`player_id`, `badge`)
SELECT `player_id`, 'raceWon'
FROM (
	SELECT `player_id`, `status`, count(*) OVER `race` AS `racers`,
		rank() OVER (`race` ORDER BY `status` <> 'won', `elapsed_ms`) AS `place`
	FROM `round_games` JOIN `games` ON `games`.`id` = `round_games`.`game_id`
	WHERE `kind` = 'race' AND `shelved_moves` + length(`log`) / 8 > iif(`status` = 'lost', 2, 1)
	WINDOW `race` AS (PARTITION BY `room_id`, `round`)
)
WHERE `status` = 'won' AND `place` = 1 AND `racers` > 1;
