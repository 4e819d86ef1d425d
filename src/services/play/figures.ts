import { readLog } from "../../db/play/move-encoding.ts";
import { clickSplitOf, figuresOf } from "../../rules/figures.ts";
import { requireLayout } from "../../rules/minefield.ts";
import { remembered } from "./remembered.ts";

export const figuresOfGame = remembered((game) =>
  figuresOf(requireLayout(game), game.cells, readLog(game.log), game.elapsedMs),
);

export const clickSplitOfGame = remembered((game) => clickSplitOf(requireLayout(game), readLog(game.log)));
