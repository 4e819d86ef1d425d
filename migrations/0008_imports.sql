CREATE TABLE `imports` (
	`game_id` integer PRIMARY KEY NOT NULL,
	`program` text NOT NULL,
	`player` text NOT NULL,
	`played_at` integer,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
