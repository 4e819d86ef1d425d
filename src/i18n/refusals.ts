import { counted } from "./plural.ts";

export const en = {
  badWidth: (given: string, max: number) => `The width must be a whole number from 1 to ${max}, not “${given}”.`,
  badHeight: (given: string, max: number) => `The height must be a whole number from 1 to ${max}, not “${given}”.`,
  badMines: (given: string, max: number) =>
    `A board of this size takes from 1 to ${max} mines, not “${given}”: at least one cell must be safe.`,
  boardTooSmall: () => "A board needs at least 2 cells: 1 mine and 1 safe cell.",
  badField: (field: string, expected: string) => `“${field}” is missing or wrong. Expected: ${expected}.`,
  cellOffBoard: (given: string, last: number) => `Cell ${given} is off the board, whose cells go from 0 to ${last}.`,
  badMove: (given: string) => `“${given}” is not a move. A move is written action:cell:time, such as open:12:0.`,
  tooManyMoves: (max: number) => `One request may hold at most ${max} moves.`,
  gameTooLong: (max: number) => `A game may have at most ${max} moves. Start a new one.`,
  notYourGame: () => "This is someone else's game, so you can only watch. If it is yours, check that cookies are on.",
  unknownGame: () => "There is no such game. The link may be incomplete, or the game may have been deleted.",
  notOver: () => "This game has not ended yet.",
  unknownPage: () => "There is no such page.",
  nameEmpty: () => "A name needs at least one visible character.",
  nameTooLong: (max: number) => `A name may have at most ${max} characters.`,
  nameHasControls: () => "A name may not hold control characters, or ones that change the direction of text.",
  notHex: (found: string) => `A board in hex uses only 0 to 9 and A to F, but this one has “${found}”.`,
  oddHex: () => "The board has an odd number of hex digits, so part of it is missing.",
  boardTruncated: (bytes: number) => `The board is truncated: it stops after ${counted(bytes, "byte")}.`,
  mineCountDisagrees: (stated: number, found: number) =>
    `The board's mine count is ${stated}, but it lists ${found}${found < stated ? ": it may be truncated" : ""}.`,
  mineOffBoard: (x: number, y: number, width: number, height: number) =>
    `The mine at (${x}, ${y}) is off the ${width}×${height} board.`,
  mineTwice: (x: number, y: number) => `The mine at (${x}, ${y}) is listed twice.`,
  bodyTooLarge: (maxBytes: number) => `That is too large: the limit is ${maxBytes / 1024} KiB.`,
  foreignOrigin: () => "The request did not come from this site (its Origin header differs), so it was refused.",
};

export const zh: typeof en = {
  badWidth: (given, max) => `宽度必须是 1 到 ${max} 的整数，不能是“${given}”。`,
  badHeight: (given, max) => `高度必须是 1 到 ${max} 的整数，不能是“${given}”。`,
  badMines: (given, max) => `这个大小的雷区可以放 1 到 ${max} 颗雷，不能是“${given}”：至少要有一格安全。`,
  boardTooSmall: () => "雷区至少需要 2 格：1 颗雷和 1 个安全格。",
  badField: (field, expected) => `“${field}”缺失或有误。应为：${expected}。`,
  cellOffBoard: (given, last) => `第 ${given} 格不在雷区内，格子编号是 0 到 ${last}。`,
  badMove: (given) => `“${given}”不是有效的操作。操作应写成 动作:格子:时间，例如 open:12:0。`,
  tooManyMoves: (max) => `一次请求最多包含 ${max} 步。`,
  gameTooLong: (max) => `一局最多 ${max} 步。请开始新的一局。`,
  notYourGame: () => "这是别人的对局，你只能观看。如果是你的，请确认已启用 Cookie。",
  unknownGame: () => "没有这一局。链接可能不完整，或者对局已被删除。",
  notOver: () => "这一局还没有结束。",
  unknownPage: () => "没有这个页面。",
  nameEmpty: () => "名字至少要有一个看得见的字符。",
  nameTooLong: (max) => `名字最多 ${max} 个字符。`,
  nameHasControls: () => "名字不能包含控制字符或改变文字方向的字符。",
  notHex: (found) => `十六进制的雷区只能包含 0 到 9 和 A 到 F，但这里出现了“${found}”。`,
  oddHex: () => "十六进制数字的个数是奇数，雷区数据不完整。",
  boardTruncated: (bytes) => `雷区数据被截断了：只有 ${bytes} 个字节。`,
  mineCountDisagrees: (stated, found) =>
    `雷区声明有 ${stated} 颗雷，却列出了 ${found} 颗${found < stated ? "，可能被截断了" : ""}。`,
  mineOffBoard: (x, y, width, height) => `位于 (${x}, ${y}) 的雷不在 ${width}×${height} 的雷区内。`,
  mineTwice: (x, y) => `位于 (${x}, ${y}) 的雷被列出了两次。`,
  bodyTooLarge: (maxBytes) => `内容太大：上限是 ${maxBytes / 1024} KiB。`,
  foreignOrigin: () => "请求不是来自本站（Origin 头不符），已被拒绝。",
};
