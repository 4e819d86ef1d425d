-- A match with no length had rounds of up to an hour. A room's latest has three rounds more, and the others are over.
UPDATE `matches` SET `minutes` = 60, `rounds` = `played` + iif(
	`number` = (SELECT max(`number`) FROM `matches` AS `other` WHERE `other`.`room_id` = `matches`.`room_id`), 3, 0
) WHERE `rounds` IS NULL;--> statement-breakpoint
CREATE TABLE `__new_matches` (
	`id` integer PRIMARY KEY NOT NULL,
	`room_id` integer NOT NULL,
	`number` integer NOT NULL,
	`rounds` integer NOT NULL,
	`minutes` integer NOT NULL,
	`played` integer DEFAULT 0 NOT NULL,
	`size` text,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
INSERT INTO `__new_matches`("id", "room_id", "number", "rounds", "minutes", "played", "size") SELECT "id", "room_id", "number", "rounds", "minutes", "played", "size" FROM `matches`;--> statement-breakpoint
DROP TABLE `matches`;--> statement-breakpoint
ALTER TABLE `__new_matches` RENAME TO `matches`;--> statement-breakpoint
CREATE UNIQUE INDEX `matches_by_room` ON `matches` (`room_id`,`number`);--> statement-breakpoint
ALTER TABLE `games` DROP COLUMN `invitation`;--> statement-breakpoint
ALTER TABLE `games` DROP COLUMN `next_id`;--> statement-breakpoint
ALTER TABLE `members` DROP COLUMN `points`;