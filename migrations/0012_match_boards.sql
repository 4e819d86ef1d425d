DROP INDEX `games_by_invitation`;--> statement-breakpoint
DROP INDEX `scores_by_player_and_time`;--> statement-breakpoint
CREATE INDEX `scores_by_player_and_time` ON `scores` (`player_id`,`contest`,`ms`) WHERE not hidden;--> statement-breakpoint
ALTER TABLE `matches` ADD `size` text;