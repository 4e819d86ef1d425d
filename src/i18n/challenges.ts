export const en = {
  title: "Challenge",
  table: "On this board",
  preview: (board: string) => `Can you clear this Minesweeper board? (${board})`,
  intro: "Same board, same first cell. Your first try counts.",
  sender: "sender",
  held: {
    own: "Your friends will see your time once it has been checked.",
    "sender's": "The sender's time is still being checked, so it is not here to beat yet.",
  },
  empty: "No time to beat yet. Set the first.",
  knewBoard: "You have played this board before, so your win is unranked here.",
  askName: "What do the others call you?",
  gone: "This challenge no longer exists.",
  unrankedWin: (time: string) => `${time}, unranked`,
};

export const zh: typeof en = {
  title: "挑战",
  table: "这个雷区的成绩",
  preview: (board) => `你能扫清这个雷区吗？（${board}）`,
  intro: "同一个雷区，同一格开始，只算第一次。",
  sender: "发起人",
  held: { own: "你的成绩审核通过后，朋友们就能看到。", "sender's": "发起人的成绩还在审核，所以暂时看不到。" },
  empty: "还没有成绩，来留下第一个吧。",
  knewBoard: "你玩过这个雷区，所以在这里不计排名。",
  askName: "大家怎么称呼你？",
  gone: "这个挑战已不存在。",
  unrankedWin: (time) => `${time}，不计排名`,
};
