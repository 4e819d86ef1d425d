CREATE TABLE `members` (
	`id` integer PRIMARY KEY NOT NULL,
	`room_id` integer NOT NULL,
	`player_id` integer NOT NULL,
	`points` integer DEFAULT 0 NOT NULL,
	`is_watching` integer DEFAULT false NOT NULL,
	`is_removed` integer DEFAULT false NOT NULL,
	`seen_at` integer NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `members_by_room` ON `members` (`room_id`,`is_removed`,`player_id`);--> statement-breakpoint
CREATE INDEX `members_by_player` ON `members` (`player_id`,`seen_at`);--> statement-breakpoint
CREATE TABLE `rooms` (
	`id` integer PRIMARY KEY NOT NULL,
	`code` text NOT NULL,
	`invitation` text,
	`host_id` integer,
	`play` text NOT NULL,
	`width` integer NOT NULL,
	`height` integer NOT NULL,
	`mines` integer NOT NULL,
	`mode` text NOT NULL,
	`round` integer DEFAULT 0 NOT NULL,
	`skipped_by` integer,
	`board_id` integer,
	`starts_at` integer,
	`ends_at` integer,
	`active_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `rooms_code_unique` ON `rooms` (`code`);--> statement-breakpoint
CREATE UNIQUE INDEX `rooms_invitation_unique` ON `rooms` (`invitation`);--> statement-breakpoint
CREATE INDEX `rooms_by_board` ON `rooms` (`board_id`) WHERE board_id is not null;--> statement-breakpoint
CREATE INDEX `rooms_racing` ON `rooms` (`ends_at`) WHERE ends_at is not null;--> statement-breakpoint
CREATE INDEX `rooms_to_prune` ON `rooms` (`active_at`);--> statement-breakpoint
CREATE TABLE `round_games` (
	`game_id` integer PRIMARY KEY NOT NULL,
	`room_id` integer NOT NULL,
	`round` integer NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `round_games_by_room` ON `round_games` (`room_id`,`round`);--> statement-breakpoint
-- Each stored group was a chain of games. It becomes a room, with the id of its latest game, which is its first round.
CREATE TEMP TABLE `chained` AS SELECT `id`, `public_id`, `next_id` FROM `games` WHERE `id` IN (SELECT `game_id` FROM `seats`);--> statement-breakpoint
CREATE INDEX `chained_by_next` ON `chained` (`next_id`);--> statement-breakpoint
-- These codes are longer than new ones, because they are not checked against each other.
INSERT INTO `rooms` (`id`, `code`, `invitation`, `host_id`, `play`, `width`, `height`, `mines`, `mode`, `round`, `active_at`)
SELECT `id`,
	substr('BCDFGHJKMNPQRSTVWXZ2346789', 1 + abs(random() % 26), 1) ||
	substr('BCDFGHJKMNPQRSTVWXZ2346789', 1 + abs(random() % 26), 1) ||
	substr('BCDFGHJKMNPQRSTVWXZ2346789', 1 + abs(random() % 26), 1) ||
	substr('BCDFGHJKMNPQRSTVWXZ2346789', 1 + abs(random() % 26), 1) ||
	substr('BCDFGHJKMNPQRSTVWXZ2346789', 1 + abs(random() % 26), 1) ||
	substr('BCDFGHJKMNPQRSTVWXZ2346789', 1 + abs(random() % 26), 1) ||
	substr('BCDFGHJKMNPQRSTVWXZ2346789', 1 + abs(random() % 26), 1) ||
	substr('BCDFGHJKMNPQRSTVWXZ2346789', 1 + abs(random() % 26), 1) ||
	substr('BCDFGHJKMNPQRSTVWXZ2346789', 1 + abs(random() % 26), 1),
	`invitation`, `player_id`, 'together', `width`, `height`, `mines`, `mode`, 1, max(`moved_at`, unixepoch() * 1000)
FROM `games`
WHERE `id` IN (SELECT `id` FROM `chained` WHERE `next_id` IS NULL OR `next_id` NOT IN (SELECT `public_id` FROM `chained`));--> statement-breakpoint
INSERT INTO `members` (`room_id`, `player_id`, `seen_at`)
SELECT `rooms`.`id`, `seats`.`player_id`, `rooms`.`active_at`
FROM `rooms` JOIN `seats` ON `seats`.`game_id` = `rooms`.`id`
WHERE NOT `seats`.`has_left`
ORDER BY `rooms`.`id`, `seats`.`seat`;--> statement-breakpoint
WITH RECURSIVE `link` (`game_id`, `public_id`, `room_id`, `round`) AS (
	SELECT `chained`.`id`, `chained`.`public_id`, `rooms`.`id`, 1 FROM `chained` JOIN `rooms` ON `rooms`.`id` = `chained`.`id`
	UNION ALL
	SELECT `chained`.`id`, `chained`.`public_id`, `link`.`room_id`, 0 FROM `link` JOIN `chained` ON `chained`.`next_id` = `link`.`public_id`
)
INSERT INTO `round_games` (`game_id`, `room_id`, `round`) SELECT `game_id`, `room_id`, `round` FROM `link`;--> statement-breakpoint
DROP TABLE `chained`;
