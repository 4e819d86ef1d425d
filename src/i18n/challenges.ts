export const en = {
  title: "Challenge",
  preview: (board: string) => `Can you clear this Minesweeper board? (${board})`,
  intro: "The same board from the same first cell. Your first attempt goes in this table.",
  sender: "sender",
  unrankedWin: (time: string) => `${time}, unranked`,
};

export const zh: typeof en = {
  title: "挑战",
  preview: (board) => `你能扫清这个雷区吗？（${board}）`,
  intro: "同一个雷区，从同一格开始。你的第一次尝试会记入这个榜。",
  sender: "发起人",
  unrankedWin: (time) => `${time}，不计排名`,
};
