export const en = {
  title: "Badges",
  count: (earned: number, all: number) => `${earned} of ${all}`,
  isNew: "New badge:",
  notYet: "not yet",
  /** A name, and what earns it. */
  each: {
    firstWin: ["First win", "Outside practice and rooms"],
    intermediateWin: ["Intermediate", "Win at that level"],
    expertWin: ["Expert", "Win at that level"],
    quickBeginner: ["Under 10 s", "In the beginner table"],
    quickIntermediate: ["Under a minute", "In the intermediate table"],
    quickExpert: ["Under 3 minutes", "In the expert table"],
    noFlags: ["No flags", "In the intermediate or expert table"],
    efficient: ["100% efficient", "In the intermediate or expert table"],
    fiveInARow: ["Five in a row", "At one level and mode"],
    weekStreak: ["Week streak", "Seven dailies running"],
    raceWon: ["Race winner", "First, ahead of someone"],
    allLessons: ["All lessons", "Finish every one"],
  },
};

export const zh: typeof en = {
  title: "徽章",
  count: (earned, all) => `${earned}/${all}`,
  isNew: "新徽章：",
  notYet: "尚未获得",
  each: {
    firstWin: ["首胜", "练习和房间不算"],
    intermediateWin: ["中级", "赢下一局中级"],
    expertWin: ["高级", "赢下一局高级"],
    quickBeginner: ["10 秒以内", "初级榜上的成绩"],
    quickIntermediate: ["1 分钟以内", "中级榜上的成绩"],
    quickExpert: ["3 分钟以内", "高级榜上的成绩"],
    noFlags: ["不插旗", "中级或高级榜上的成绩"],
    efficient: ["效率 100%", "中级或高级榜上的成绩"],
    fiveInARow: ["五连胜", "同一难度和模式"],
    weekStreak: ["连续一周", "连续七天扫清每日一局"],
    raceWon: ["竞速冠军", "胜过对手，得第一"],
    allLessons: ["学完全部", "完成每一课"],
  },
};
