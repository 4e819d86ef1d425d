import { counted } from "./plural.ts";

export const en = {
  title: "Playing together",
  invites: (host: string, board: string) => `${host} invites you to play Minesweeper together (${board})`,
  intro: "You all click on one board and see each other's moves. No account needed.",
  optionalName: "Your name (optional)",
  join: "Join the game",
  here: "here",
  away: "away",
  left: "left",
  movedLast: "last move",
  opened: (cells: number) => `opened ${counted(cells, "cell")}`,
  by: (name: string) => `${name}: `,
  next: "Next board for everyone",
  follow: "Go to the group's board",
};

export const zh: typeof en = {
  title: "一起玩",
  invites: (host, board) => `${host} 邀请你一起扫雷（${board}）`,
  intro: "大家在同一个雷区上操作，彼此都能看到。无需账号。",
  optionalName: "你的名字（可不填）",
  join: "加入对局",
  here: "在线",
  away: "离线",
  left: "已退出",
  movedLast: "走了上一步",
  opened: (cells) => `翻开了 ${cells} 格`,
  by: (name) => `${name}：`,
  next: "大家一起开下一局",
  follow: "前往小组的雷区",
};
