CREATE TABLE `bests` (
	`player_id` integer NOT NULL,
	`table_name` text NOT NULL,
	`value` integer NOT NULL,
	`score_id` integer NOT NULL,
	PRIMARY KEY(`player_id`, `table_name`)
);
--> statement-breakpoint
CREATE INDEX `bests_in_order` ON `bests` (`table_name`,`value`,`score_id`);--> statement-breakpoint
CREATE TABLE `boards` (
	`id` integer PRIMARY KEY NOT NULL,
	`width` integer NOT NULL,
	`height` integer NOT NULL,
	`mines` integer NOT NULL,
	`mode` text NOT NULL,
	`bits` blob NOT NULL,
	`start` integer
);
--> statement-breakpoint
CREATE TABLE `devices` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`player_id` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `devices_by_player` ON `devices` (`player_id`);--> statement-breakpoint
CREATE TABLE `games` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`public_id` text NOT NULL,
	`player_id` integer NOT NULL,
	`board_id` integer,
	`kind` text NOT NULL,
	`width` integer NOT NULL,
	`height` integer NOT NULL,
	`mines` integer NOT NULL,
	`mode` text NOT NULL,
	`status` text NOT NULL,
	`unranked` text,
	`clock_zero` integer NOT NULL,
	`elapsed_ms` integer NOT NULL,
	`moved_at` integer NOT NULL,
	`receipts` text NOT NULL,
	`cells` blob NOT NULL,
	`log` blob NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`board_id`) REFERENCES `boards`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `games_public_id_unique` ON `games` (`public_id`);--> statement-breakpoint
CREATE INDEX `games_by_player` ON `games` (`player_id`);--> statement-breakpoint
CREATE INDEX `games_by_board` ON `games` (`board_id`);--> statement-breakpoint
CREATE INDEX `games_unfinished` ON `games` (`player_id`) WHERE status in ('playing', 'paused');--> statement-breakpoint
CREATE TABLE `players` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`public_id` text NOT NULL,
	`name` text NOT NULL,
	`named` integer DEFAULT false NOT NULL,
	`settings` text DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `players_public_id_unique` ON `players` (`public_id`);--> statement-breakpoint
CREATE TABLE `runs` (
	`table_name` text NOT NULL,
	`value` integer NOT NULL,
	`score_id` integer NOT NULL,
	`length` integer NOT NULL,
	PRIMARY KEY(`table_name`, `value`, `score_id`)
);
--> statement-breakpoint
CREATE TABLE `scores` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`game_id` integer NOT NULL,
	`player_id` integer NOT NULL,
	`contest` text NOT NULL,
	`ms` integer NOT NULL,
	`bbbv` integer NOT NULL,
	`clicks` integer NOT NULL,
	`no_flag` integer NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `scores_game_id_unique` ON `scores` (`game_id`);--> statement-breakpoint
CREATE INDEX `scores_by_player` ON `scores` (`player_id`,`contest`);--> statement-breakpoint
CREATE TABLE `totals` (
	`player_id` integer NOT NULL,
	`category` text NOT NULL,
	`played` integer NOT NULL,
	`won` integer NOT NULL,
	`streak` integer NOT NULL,
	`best_streak` integer NOT NULL,
	`open_game_id` integer,
	PRIMARY KEY(`player_id`, `category`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
