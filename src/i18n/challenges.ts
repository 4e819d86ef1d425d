export const en = {
  title: "Challenge",
  preview: (board: string) => `Can you clear this Minesweeper board? (${board})`,
  intro: "The same board from the same first cell. Your first attempt goes in this table.",
  sender: "sender",
  knewBoard: "You have played on this board before, so a win of yours is listed here as unranked.",
  askName: "Let the others know who you are",
  gone: "This challenge no longer exists.",
  unrankedWin: (time: string) => `${time}, unranked`,
};

export const zh: typeof en = {
  title: "挑战",
  preview: (board) => `你能扫清这个雷区吗？（${board}）`,
  intro: "同一个雷区，从同一格开始。你的第一次尝试会记入这个榜。",
  sender: "发起人",
  knewBoard: "你以前玩过这个雷区，所以你的胜局在这个榜上不计排名。",
  askName: "让大家知道你是谁",
  gone: "这个挑战已不存在。",
  unrankedWin: (time) => `${time}，不计排名`,
};
