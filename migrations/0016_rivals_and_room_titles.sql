ALTER TABLE `games` ADD `rival_id` integer;--> statement-breakpoint
ALTER TABLE `games` ADD `is_reply` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `rooms` ADD `title` text;--> statement-breakpoint
ALTER TABLE `rooms` ADD `reset_titles` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `rooms` ADD `plan` text;--> statement-breakpoint
-- A challenge's games are played against its sender's, which is the one attempt that was on another board.
UPDATE `games` SET `rival_id` = (
  SELECT `sent`.`id` FROM `games` `sent`
  WHERE `sent`.`id` = (SELECT min(`game_id`) FROM `attempts` WHERE `board_id` = `games`.`board_id`)
    AND `sent`.`board_id` <> `games`.`board_id`
) WHERE `board_id` IN (SELECT `id` FROM `boards` WHERE `challenge` IS NOT NULL) AND `kind` = 'challenge';
