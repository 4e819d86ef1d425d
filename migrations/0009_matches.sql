CREATE TABLE `matches` (
	`id` integer PRIMARY KEY NOT NULL,
	`room_id` integer NOT NULL,
	`number` integer NOT NULL,
	`rounds` integer,
	`minutes` integer,
	`played` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `matches_by_room` ON `matches` (`room_id`,`number`);--> statement-breakpoint
CREATE TABLE `results` (
	`room_id` integer NOT NULL,
	`round` integer NOT NULL,
	`racer_id` integer NOT NULL,
	`match_id` integer,
	`rank` integer,
	`points` integer NOT NULL,
	`opened` integer NOT NULL,
	`percent` integer NOT NULL,
	`finish_ms` integer,
	`number` integer NOT NULL,
	PRIMARY KEY(`room_id`, `round`, `racer_id`),
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`match_id`) REFERENCES `matches`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `results_by_match` ON `results` (`match_id`,`racer_id`,`points`);--> statement-breakpoint
ALTER TABLE `seats` ADD `was_removed` integer DEFAULT false NOT NULL;--> statement-breakpoint
-- Each room that has raced gets one open match, which has the room's id.
INSERT INTO `matches` (`id`, `room_id`, `number`, `played`)
SELECT `id`, `id`, 1, max(0, `round` - (`ends_at` IS NOT NULL))
FROM `rooms`
WHERE (`play` = 'race' AND `round` > 0) OR `id` IN (SELECT `room_id` FROM `members` WHERE `points` > 0);--> statement-breakpoint
-- The race that a room's podium shows becomes a record. In hex, only a cell that is not open has a digit from 9 to E.
WITH `played` AS (
	SELECT `rooms`.`id` AS `room_id`, `rooms`.`round`, `games`.`player_id`,
		length(`cells`) - `games`.`mines` AS `safe`,
		length(replace(replace(replace(replace(replace(replace(hex(`cells`), '9', ''), 'A', ''), 'B', ''), 'C', ''), 'D', ''), 'E', ''))
			- length(`cells`) AS `opened`,
		iif(`status` = 'won', `elapsed_ms`, NULL) AS `finish_ms`,
		-- The server made each game's opening, and the stop of each that was not won.
		`shelved_moves` + length(`log`) / 8 > iif(`status` = 'won', 1, 2) AS `has_moved`
	FROM `rooms`
	JOIN `round_games` ON `round_games`.`room_id` = `rooms`.`id` AND `round_games`.`round` = `rooms`.`round`
	JOIN `games` ON `games`.`id` = `round_games`.`game_id`
	WHERE `rooms`.`play` = 'race' AND `rooms`.`ends_at` IS NULL
), `placed` AS (
	SELECT *,
		rank() OVER (PARTITION BY `room_id` ORDER BY `has_moved` DESC, `opened` DESC, `finish_ms`) AS `place`,
		rank() OVER (PARTITION BY `room_id` ORDER BY `opened`, `finish_ms` DESC) AS `earned`
	FROM `played`
)
INSERT INTO `results` (`room_id`, `round`, `racer_id`, `match_id`, `rank`, `points`, `opened`, `percent`, `finish_ms`, `number`)
SELECT `placed`.`room_id`, `round`, `placed`.`player_id`, `placed`.`room_id`, `place`,
	-- Points that have been reset, or lost by leaving, do not come back.
	min(`earned`, coalesce(`members`.`points`, 0)), `opened`, 100 * `opened` / `safe`, `finish_ms`, `round`
FROM `placed`
LEFT JOIN `members` ON `members`.`room_id` = `placed`.`room_id` AND `members`.`player_id` = `placed`.`player_id` AND NOT `is_removed`
WHERE `has_moved`;--> statement-breakpoint
-- The rest of each member's points are carried in round 0.
INSERT INTO `results` (`room_id`, `round`, `racer_id`, `match_id`, `rank`, `points`, `opened`, `percent`, `number`)
SELECT `members`.`room_id`, 0, `player_id`, `members`.`room_id`, 0, `members`.`points` - coalesce(`results`.`points`, 0), 0, 0, 0
FROM `members`
LEFT JOIN `results` ON `results`.`room_id` = `members`.`room_id` AND `results`.`racer_id` = `player_id`
WHERE NOT `is_removed` AND `members`.`points` > coalesce(`results`.`points`, 0);
