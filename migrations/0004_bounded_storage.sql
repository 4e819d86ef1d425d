CREATE TABLE `clock` (
	`boot` text NOT NULL,
	`origin` integer NOT NULL,
	`steady_since` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `leavers` (
	`player_id` integer PRIMARY KEY NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `shelves` (
	`game_id` integer NOT NULL,
	`version` integer NOT NULL,
	`cells` blob NOT NULL,
	`log` blob NOT NULL,
	PRIMARY KEY(`game_id`, `version`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `boards` ADD `offered_at` integer;--> statement-breakpoint
UPDATE `boards` SET `offered_at` = unixepoch() * 1000 WHERE `challenge` > '';--> statement-breakpoint
CREATE INDEX `boards_to_prune` ON `boards` (`offered_at`) WHERE offered_at is not null;--> statement-breakpoint
ALTER TABLE `games` ADD `shelved_moves` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `players` ADD `active_at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `players` ADD `kept_at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
UPDATE `players` SET `active_at` = unixepoch() * 1000, `kept_at` = unixepoch() * 1000;--> statement-breakpoint
CREATE INDEX `players_to_prune` ON `players` (`kept_at`);