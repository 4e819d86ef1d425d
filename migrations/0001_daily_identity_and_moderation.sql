CREATE TABLE `attempts` (
	`board_id` integer NOT NULL,
	`player_id` integer NOT NULL,
	`game_id` integer NOT NULL,
	`finished` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`player_id`, `board_id`),
	FOREIGN KEY (`board_id`) REFERENCES `boards`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `attempts_by_game` ON `attempts` (`game_id`);--> statement-breakpoint
CREATE INDEX `attempts_by_board` ON `attempts` (`board_id`);--> statement-breakpoint
ALTER TABLE `boards` ADD `day` text;--> statement-breakpoint
CREATE UNIQUE INDEX `boards_day_unique` ON `boards` (`day`);--> statement-breakpoint
ALTER TABLE `players` ADD `hidden` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `players` ADD `secret_link_hash` text;--> statement-breakpoint
CREATE UNIQUE INDEX `players_secret_link_hash_unique` ON `players` (`secret_link_hash`);--> statement-breakpoint
ALTER TABLE `scores` ADD `hidden` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `scores_by_player_in_order` ON `scores` (`player_id`);