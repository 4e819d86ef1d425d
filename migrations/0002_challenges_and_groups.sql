CREATE TABLE `seats` (
	`game_id` integer NOT NULL,
	`seat` integer NOT NULL,
	`player_id` integer NOT NULL,
	`has_left` integer NOT NULL,
	PRIMARY KEY(`game_id`, `seat`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `seats_by_player` ON `seats` (`player_id`,`game_id`);--> statement-breakpoint
DROP INDEX `attempts_by_board`;--> statement-breakpoint
ALTER TABLE `attempts` ADD `outcome` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `attempts` ADD `value` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `attempts_in_order` ON `attempts` (`board_id`,`finished`,`outcome`,`value`,`game_id`);--> statement-breakpoint
ALTER TABLE `boards` ADD `challenge` text;--> statement-breakpoint
CREATE UNIQUE INDEX `boards_challenge_unique` ON `boards` (`challenge`);--> statement-breakpoint
ALTER TABLE `games` ADD `invitation` text;--> statement-breakpoint
ALTER TABLE `games` ADD `next_id` text;--> statement-breakpoint
CREATE UNIQUE INDEX `games_by_invitation` ON `games` (`invitation`) WHERE invitation is not null;