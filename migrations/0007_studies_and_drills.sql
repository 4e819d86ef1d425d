CREATE TABLE `drills` (
	`game_id` integer PRIMARY KEY NOT NULL,
	`player_id` integer NOT NULL,
	`cause` text NOT NULL,
	`width` integer NOT NULL,
	`height` integer NOT NULL,
	`mines` integer NOT NULL,
	`cells` blob NOT NULL,
	`lesson` text NOT NULL,
	`showings` integer DEFAULT 0 NOT NULL,
	`due_at` integer,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `drills_by_player` ON `drills` (`player_id`);--> statement-breakpoint
CREATE TABLE `studies` (
	`game_id` integer PRIMARY KEY NOT NULL,
	`player_id` integer NOT NULL,
	`contest` text,
	`won` integer NOT NULL,
	`ms` integer NOT NULL,
	`bbbv` integer NOT NULL,
	`solved_bbbv` integer NOT NULL,
	`clicks` integer NOT NULL,
	`verdict` text,
	`lesson` text,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `studies_by_player` ON `studies` (`player_id`,`contest`,`game_id`);--> statement-breakpoint
CREATE INDEX `games_by_player_and_status` ON `games` (`player_id`,`status`);--> statement-breakpoint
CREATE INDEX `scores_by_player_and_bbbv` ON `scores` (`player_id`,`contest`,`bbbv`,`ms`);