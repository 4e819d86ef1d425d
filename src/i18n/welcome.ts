export const en = {
  start: "Start anywhere",
  rule: "A number counts the mines around it. Open the rest.",
  newToThis: "New to this?",
  firstLesson: "First lesson",
  yourBest: (rank: number | null) => (rank === null ? "Your best" : `Your best, rank ${rank}`),
  keepStreak: (days: number) => `Keep your ${days}-day streak`,
  daily: {
    new: ["Today's daily", "One board for all"],
    begun: ["Today's daily", "Carry on"],
    closing: ["Yesterday's daily", "Finish it now"],
    finished: ["Today's daily", "See the table"],
  },
  carryOn: (board: string) => `Continue your game (${board})`,
  backToLast: "Back to your last game",
  dismiss: "Dismiss",
};

export const zh: typeof en = {
  start: "随便点一格",
  rule: "数字表示旁边有几颗雷。把其他格子都翻开。",
  newToThis: "第一次玩？",
  firstLesson: "从第一课开始",
  yourBest: (rank) => (rank === null ? "你的最佳" : `你的最佳，第 ${rank} 名`),
  keepStreak: (days) => `已连续 ${days} 天，别断了`,
  daily: {
    new: ["今日一局", "大家同一个雷区"],
    begun: ["今日一局", "接着玩"],
    closing: ["昨日一局", "抓紧玩完"],
    finished: ["今日一局", "看看排行榜"],
  },
  carryOn: (board) => `继续上一局（${board}）`,
  backToLast: "回到刚才那一局",
  dismiss: "不再提示",
};
