export const en = {
  howTo: "Open every cell that has no mine: a number counts the mines around it. Right-click or hold to flag one.",
  noGuess: "No-guess: you can win without luck.",
  firstLesson: "Learn to play",
  /** The menu has no room for the page's whole title. */
  help: "Help",
  yourBest: "Your best",
  toBeat: "Next to beat",
  leaders: "Today's leaders",
  noLeaders: "Nobody has won at this level today. Be the first.",
  dailyBoard: "The daily board",
  dailyTable: "The daily board's table",
  daily: {
    new: "One board for everyone, new each day, with no guessing.",
    begun: "You have begun today's board.",
    closing: "You have until 01:00 UTC to finish yesterday's board.",
    finished: "You have played today's board. The next comes at 00:00 UTC.",
  },
  dismiss: "Dismiss",
};

export const zh: typeof en = {
  howTo: "翻开所有没有雷的格子：数字表示周围有几颗雷。用右键或长按插旗。",
  noGuess: "无猜模式：不靠运气也一定能赢。",
  firstLesson: "学一学怎么玩",
  help: "帮助",
  yourBest: "你的最佳",
  toBeat: "下一个目标",
  leaders: "今日领先",
  noLeaders: "今天还没有人赢下这个难度。来当第一名吧。",
  dailyBoard: "每日一局",
  dailyTable: "每日一局排行榜",
  daily: {
    new: "所有人玩同一个雷区，每天一换，不需要猜。",
    begun: "今天的雷区你还没玩完。",
    closing: "昨天的雷区你还没玩完，可以玩到 UTC 01:00。",
    finished: "今天的雷区你已经玩过了。下一局在 UTC 00:00 开放。",
  },
  dismiss: "不再提示",
};
