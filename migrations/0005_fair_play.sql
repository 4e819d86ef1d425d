CREATE TABLE `act_changes` (
	`id` integer PRIMARY KEY NOT NULL,
	`act_id` integer NOT NULL,
	`player_id` integer,
	`score_id` integer,
	`before` text NOT NULL,
	`after` text NOT NULL,
	FOREIGN KEY (`act_id`) REFERENCES `acts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`score_id`) REFERENCES `scores`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `act_changes_by_act` ON `act_changes` (`act_id`);--> statement-breakpoint
CREATE INDEX `act_changes_by_player` ON `act_changes` (`player_id`);--> statement-breakpoint
CREATE INDEX `act_changes_by_score` ON `act_changes` (`score_id`);--> statement-breakpoint
CREATE TABLE `acts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`at` integer NOT NULL,
	`kind` text NOT NULL,
	`subject` text NOT NULL,
	`changes` integer NOT NULL,
	`undone_at` integer
);
--> statement-breakpoint
CREATE TABLE `blocks` (
	`source` text PRIMARY KEY NOT NULL,
	`until` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `days` (
	`day` text PRIMARY KEY NOT NULL,
	`players` integer NOT NULL,
	`returning_players` integer NOT NULL,
	`games` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `owner_tokens` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `reports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`player_id` integer NOT NULL,
	`score_id` integer,
	`source` text,
	`at` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`score_id`) REFERENCES `scores`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `reports_by_player` ON `reports` (`player_id`);--> statement-breakpoint
CREATE INDEX `reports_by_score` ON `reports` (`score_id`);--> statement-breakpoint
CREATE TABLE `site_values` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
ALTER TABLE `players` ADD `trusted` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `players` ADD `joined_at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `players` ADD `name_key` text;--> statement-breakpoint
ALTER TABLE `players` ADD `played_on` text;--> statement-breakpoint
CREATE INDEX `players_by_name_key` ON `players` (`name_key`);--> statement-breakpoint
ALTER TABLE `scores` ADD `held` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `scores` ADD `signals` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `scores` ADD `source` text;--> statement-breakpoint
CREATE INDEX `scores_held` ON `scores` (`id`) WHERE held;--> statement-breakpoint
CREATE INDEX `scores_by_source` ON `scores` (`source`,`at`) WHERE source is not null;--> statement-breakpoint
CREATE INDEX `scores_by_time` ON `scores` (`at`);--> statement-breakpoint
CREATE INDEX `scores_held_by_player` ON `scores` (`player_id`,`contest`,`ms`) WHERE held;--> statement-breakpoint
CREATE INDEX `scores_unchecked` ON `scores` (`id`) WHERE instr(signals, 'unchecked');--> statement-breakpoint
CREATE INDEX `scores_to_forget` ON `scores` (`at`) WHERE source is not null;